//! What a client keeps on disk, to be the same member after its program restarts.

use recess_net::{
    DEFAULT_ROOM, Invite, Key, MatchSettings,
    protocol::{Hello, JoinMode, VERSION},
};
use recess_rules::Version;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RoomTicket {
    pub version: Version,
    pub invite: Invite,
    /// The room's name as it was typed. It is empty if none was given.
    pub room: String,
    pub name: String,
    pub token: Key,
    /// Whether the server runs in this program, and must be started again too.
    pub hosts: bool,
    /// The secret of the room's own invite, once the server has sent it.
    #[serde(default)]
    pub room_secret: Option<Key>,
    /// The network that a hosted room was opened to.
    #[serde(default)]
    pub network: Option<Key>,
    /// The port on which a hosted room was opened to phones.
    #[serde(default)]
    pub phone_port: Option<u16>,
    /// Whether this member only shows the room to the others.
    #[serde(default)]
    pub is_big_screen: bool,
}

impl RoomTicket {
    pub fn new(invite: Invite, room: &str, name: &str) -> Self {
        Self {
            version: Version::CURRENT,
            invite,
            room: room.into(),
            name: name.into(),
            token: Key::fresh(),
            hosts: false,
            room_secret: None,
            network: None,
            phone_port: None,
            is_big_screen: false,
        }
    }

    /// Whether a new ticket leads to the same room as this one.
    pub fn is_for_same_room(&self, other: &Self) -> bool {
        let name =
            |ticket: &Self| if ticket.room.is_empty() { DEFAULT_ROOM.into() } else { ticket.room.to_lowercase() };
        // Two invites with no name may each be for a room of its own.
        let name_identifies_room =
            self.invite.secret == other.invite.secret || !self.room.is_empty() && !other.room.is_empty();
        let has_room_secret = self.room_secret.is_some() && self.room_secret == other.invite.secret;
        self.invite.fingerprint == other.invite.fingerprint
            && (has_room_secret || name_identifies_room && name(self) == name(other))
    }

    /// The invite to share with others. It opens this room and no other.
    pub fn room_invite(&self) -> Option<Invite> {
        Some(Invite { secret: Some(self.room_secret?), ..self.invite.clone() })
    }

    /// How to join, for somebody who may not be a member yet.
    pub fn join_mode(&self) -> JoinMode {
        if self.invite.site.is_some() && self.invite.secret.is_none() {
            JoinMode::Create
        } else if self.is_big_screen {
            JoinMode::Watch
        } else {
            JoinMode::Any
        }
    }

    pub fn hello(&self, join_mode: JoinMode, settings: MatchSettings) -> Hello {
        let Self { invite, room, name, token, .. } = self.clone();
        let room = (!room.is_empty()).then_some(room);
        Hello { version: VERSION, secret: invite.secret, token, room, name, join_mode, settings, knows_all_games: true }
    }
}
