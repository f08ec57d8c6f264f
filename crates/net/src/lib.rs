//! The protocol, and a room and a client as state machines. This crate uses neither Bevy nor sockets.

pub mod client;
mod invite;
mod key;
pub mod limits;
mod match_settings;
pub mod protocol;
pub mod real_time;
pub mod room;
mod room_state;
mod site;

pub use self::{
    invite::{Address, AddressScope, Invite, is_private_address},
    key::Key,
    match_settings::MatchSettings,
    room_state::{Member, MemberId, Presence, RoomState, Round, SeatControl, SeatState, UndoRequest},
    site::Site,
};

/// The port that a server listens on, and the room that a client joins, unless another is named.
pub const DEFAULT_PORT: u16 = 7621;
pub const DEFAULT_ROOM: &str = "main";
