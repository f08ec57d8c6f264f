//! What a client knows about its room, and what its connection reports.

pub mod bot;
mod replica;

use recess_rules::{LocalizedText, tr};

pub use self::replica::RoomReplica;
use crate::protocol::{DisconnectReason, Reply};

#[derive(Clone, Debug, PartialEq)]
pub enum ClientEvent {
    Reply(Reply),
    /// It is trying again by itself.
    Dropped,
    /// The last.
    Ended(ClientError),
}

#[derive(Clone, Debug, PartialEq)]
pub enum ClientError {
    /// With the addresses that were tried.
    Unreachable(String),
    Fingerprint,
    /// The server sent what the rules do not allow.
    Nonsense,
    Told(DisconnectReason),
}

impl ClientError {
    /// Whether somebody who was a member before it may still be one, and so needs their ticket.
    pub fn may_keep_membership(&self) -> bool {
        use DisconnectReason::{Busy, Flooding, Malformed, Replaced, Version};
        matches!(
            self,
            Self::Unreachable(_) | Self::Fingerprint | Self::Told(Busy | Flooding | Malformed | Replaced | Version)
        )
    }

    pub fn message(&self) -> LocalizedText {
        match self {
            Self::Unreachable(places) => tr!("online-unreachable", places = places.as_str()),
            Self::Fingerprint => tr!("online-fingerprint"),
            Self::Nonsense => tr!("online-nonsense"),
            Self::Told(reason) => reason.message(),
        }
    }
}
