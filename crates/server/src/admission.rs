//! Which room a `hello` is for, and whether its secret opens that room.

use std::collections::HashMap;

use recess_net::{
    DEFAULT_ROOM, Key, limits,
    protocol::{DisconnectReason, Hello, JoinMode, sanitize},
    room::Room,
};

pub(super) struct Policy {
    /// The digest of the secret in the operator's invite, which opens every room and makes new ones.
    pub operator: Key,
    pub accepts_knocks: bool,
    /// Whether only the default room may be created.
    pub has_one_room: bool,
}

/// How a client joins a room.
pub(super) enum Admission {
    Member,
    Invited,
    Knocking,
    /// The room has to be created.
    Creator,
}

pub(super) fn checked_name(text: &str) -> Result<String, DisconnectReason> {
    sanitize(text, limits::NAME_LENGTH).filter(|name| !name.is_empty()).ok_or(DisconnectReason::BadName)
}

impl Policy {
    /// Returns the room's name and how the client joins it. A wrong secret reveals nothing about which rooms exist.
    pub fn admit(&self, hello: &Hello, rooms: &HashMap<String, Room>) -> Result<(String, Admission), DisconnectReason> {
        let (secret, token) = (hello.secret.map(Key::digest), hello.token.digest());
        let is_operator = secret == Some(self.operator);
        let name = match (&hello.room, secret) {
            (Some(name), _) => checked_name(name)?.to_lowercase(),
            (None, Some(secret)) if !is_operator => {
                let by_secret = rooms.iter().find(|(_, room)| room.has_secret(secret));
                // A member's invite may have been renewed since.
                let found = by_secret.or_else(|| rooms.iter().find(|(_, room)| room.has_token(token)));
                found.map_or(DEFAULT_ROOM, |(name, _)| name).to_owned()
            }
            (None, _) => DEFAULT_ROOM.to_owned(),
        };
        let is_knock = secret.is_none() && self.accepts_knocks;
        let admission = match rooms.get(&name) {
            Some(room) if room.has_token(token) => Admission::Member,
            _ if hello.join_mode == JoinMode::Return => return Err(DisconnectReason::Gone),
            Some(room) if is_operator || secret.is_some_and(|secret| room.has_secret(secret)) => Admission::Invited,
            Some(_) if is_knock => Admission::Knocking,
            None if is_knock => return Err(DisconnectReason::Gone),
            None if is_operator && (!self.has_one_room || name == DEFAULT_ROOM) => Admission::Creator,
            _ => return Err(DisconnectReason::Secret),
        };
        Ok((name, admission))
    }
}
