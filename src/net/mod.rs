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
    invite::{Address, Invite, Reach},
    key::Key,
    table::{Chair, Control, Member, MemberId, Presence, Round, Table, Terms, UndoAsked},
};

/// What a server listens on, and the room that is joined, unless another is named.
pub const USUAL_PORT: u16 = 7621;
pub const USUAL_ROOM: &str = "main";
