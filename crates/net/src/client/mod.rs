//! What a client knows about its room, and what its connection reports.

pub mod bot;
mod reconnection;
mod replica;

use recess_rules::{LocalizedText, tr};

pub use self::{reconnection::Reconnection, replica::RoomReplica};
use crate::protocol::{DisconnectReason, Reply};

#[derive(Clone, Debug, PartialEq)]
pub enum ClientEvent {
    Reply(Reply),
    /// The connection broke, and the client is reconnecting by itself.
    Dropped,
    /// The connection has ended for good. No event follows this one.
    Ended(ClientError),
}

#[derive(Clone, Debug, PartialEq)]
pub enum ClientError {
    /// No server answered at these addresses.
    Unreachable(String),
    Fingerprint,
    /// No authority that this computer trusts has signed the site's certificate.
    Certificate,
    /// A web server answered, but opened no WebSocket.
    HttpStatus(u16),
    /// The server sent what the rules do not allow.
    InvalidReply,
    Disconnected(DisconnectReason),
}

impl ClientError {
    /// Whether a member may still belong to the room after this error, and so needs to keep their ticket.
    pub fn may_keep_membership(&self) -> bool {
        use DisconnectReason::{Busy, Flooding, Malformed, OldPage, Replaced, Version};
        matches!(
            self,
            Self::Unreachable(_)
                | Self::Fingerprint
                | Self::Certificate
                | Self::HttpStatus(_)
                | Self::Disconnected(Busy | Flooding | Malformed | OldPage | Replaced | Version)
        )
    }

    pub fn message(&self) -> LocalizedText {
        match self {
            Self::Unreachable(addresses) => tr!("online-unreachable", places = addresses.as_str()),
            Self::Fingerprint => tr!("online-fingerprint"),
            Self::Certificate => tr!("online-certificate"),
            Self::HttpStatus(status) => tr!("online-http-status", status = *status),
            Self::InvalidReply => tr!("online-nonsense"),
            Self::Disconnected(reason) => reason.message(),
        }
    }
}
