//! Chinese checkers between computers. Nothing here knows Bevy.
//!
//! A [`room`] decides, with no clock or socket of its own. A [`server`] keeps many rooms on a disk
//! and a port, and a [`client`] mirrors one.

pub mod client;
mod invite;
mod key;
pub mod limits;
pub mod local_network;
pub mod nearby;
pub mod protocol;
pub mod room;
pub mod server;
mod table;
mod tls;

pub use self::{
    invite::{Address, AddressScope, Invite},
    key::Key,
    table::{MatchSettings, Member, MemberId, Presence, RoomState, Round, SeatControl, SeatState, UndoRequest},
};

/// What a server listens on, and the room that is joined, unless another is named.
pub const DEFAULT_PORT: u16 = 7621;
pub const DEFAULT_ROOM: &str = "main";
