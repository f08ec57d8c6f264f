//! Which room a `hello` is for, and whether its secret opens that room.

use std::{collections::HashMap, net::IpAddr};

use recess_net::{
    DEFAULT_ROOM, Key, Site, limits,
    protocol::{DisconnectReason, Hello, JoinMode, Reply, sanitize},
    room::Room,
};

/// The names that visitors' rooms are given.
const ROOM_NUMBERS: std::ops::Range<u32> = 100_000..1_000_000;

pub(super) struct Policy {
    /// The digest of the secret in the operator's invite, which opens every room and makes new ones.
    pub operator: Key,
    pub accepts_knocks: bool,
    /// Whether only the default room may be created.
    pub has_one_room: bool,
    /// The site that the server has, if any.
    pub site: Option<(Site, Listener)>,
}

/// Which of the server's ports a client has connected to.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Listener {
    Tls,
    PublicSite {
        anyone_creates_rooms: bool,
    },
    /// Anybody on the network can read what passes here, so only the short secret does.
    LocalSite,
}

#[derive(Clone, Copy)]
pub(super) struct Peer {
    pub address: IpAddr,
    pub listener: Listener,
}

/// How a client joins a room.
#[derive(PartialEq)]
pub(super) enum Admission {
    Member,
    Invited,
    Knocking,
    /// In these two the room has to be created.
    CreatesAsOperator,
    CreatesAsVisitor,
}

pub(super) fn checked_name(text: &str) -> Result<String, DisconnectReason> {
    sanitize(text, limits::NAME_LENGTH).filter(|name| !name.is_empty()).ok_or(DisconnectReason::BadName)
}

impl Policy {
    /// Returns the room's name and how the client joins it. A wrong secret reveals nothing about which rooms exist.
    pub fn admit(
        &self,
        hello: &Hello,
        listener: Listener,
        rooms: &HashMap<String, Room>,
    ) -> Result<(String, Admission), DisconnectReason> {
        let (secret, token) = (hello.secret.map(Key::digest), hello.token.digest());
        let is_operator = secret == Some(self.operator) && listener != Listener::LocalSite;
        let has_secret = |room: &Room| match secret {
            Some(secret) if listener == Listener::LocalSite => room.has_short_secret(secret),
            Some(secret) => room.has_secret(secret),
            None => false,
        };
        let name = match &hello.room {
            _ if listener == Listener::LocalSite => DEFAULT_ROOM.to_owned(),
            Some(name) => checked_name(name)?.to_lowercase(),
            None if is_operator => DEFAULT_ROOM.to_owned(),
            None => {
                let by_secret = rooms.iter().find(|(_, room)| has_secret(room));
                // A member's invite may have been renewed since.
                let found = by_secret.or_else(|| rooms.iter().find(|(_, room)| room.has_token(token)));
                found.map_or(DEFAULT_ROOM, |(name, _)| name).to_owned()
            }
        };
        let is_knock = secret.is_none() && self.accepts_knocks && listener == Listener::Tls;
        let admission = match rooms.get(&name) {
            Some(room) if room.has_token(token) => Admission::Member,
            _ if hello.join_mode == JoinMode::Return => return Err(DisconnectReason::Gone),
            _ if hello.join_mode == JoinMode::Create => return admit_creator(listener, rooms),
            Some(room) if is_operator || has_secret(room) => Admission::Invited,
            Some(_) if is_knock => Admission::Knocking,
            None if is_knock => return Err(DisconnectReason::Gone),
            None if is_operator && (!self.has_one_room || name == DEFAULT_ROOM) => Admission::CreatesAsOperator,
            _ => return Err(DisconnectReason::Secret),
        };
        Ok((name, admission))
    }

    /// A room's invite, for a member who has connected to this listener.
    pub fn invite(&self, room: &str, secret: Key, listener: Listener) -> Reply {
        let secret_for = |listener| if listener == Listener::LocalSite { secret.short() } else { secret };
        let link = self.site.as_ref().map(|(site, site_listener)| site.link(secret_for(*site_listener)));
        Reply::Invite { room: room.to_owned(), secret: secret_for(listener), link }
    }
}

fn admit_creator(listener: Listener, rooms: &HashMap<String, Room>) -> Result<(String, Admission), DisconnectReason> {
    if listener != (Listener::PublicSite { anyone_creates_rooms: true }) {
        return Err(DisconnectReason::CannotCreate);
    }
    loop {
        let name = rand::random_range(ROOM_NUMBERS).to_string();
        if !rooms.contains_key(&name) {
            return Ok((name, Admission::CreatesAsVisitor));
        }
    }
}
