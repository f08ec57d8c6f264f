//! A stay in a room, from joining to leaving.

use bevy::prelude::*;
use recess_net::{
    Invite, MatchSettings,
    client::RoomReplica,
    protocol::{JoinMode, Request},
};
use recess_rules::{GameId, MatchPlan, Setup};

use super::{chat::ChatLog, online_screens, sync::record_if_decided, this_platform};
use crate::{
    platform::{
        client::{Client, RoomTicket, TicketFile},
        redraw::Waker,
    },
    session::{launch, online::OnlineScreens, persistence::Saves, state::Page},
};

#[derive(Resource)]
pub struct OnlineSession {
    pub client: Client,
    pub ticket: RoomTicket,
    /// The file that stores the ticket, or `None` if the saves cannot be written. In that case only a restart loses the
    /// seat.
    ticket_file: Option<TicketFile>,
    /// Whether the ticket is from an earlier session in this room.
    is_returning: bool,
    pub(super) chat_log: ChatLog,
}

impl OnlineSession {
    pub fn replica(&self) -> &RoomReplica {
        &self.client.replica
    }

    pub(super) fn was_member(&self) -> bool {
        self.is_returning || self.replica().me.is_some()
    }

    pub(super) fn edit_ticket(&mut self, change: impl FnOnce(&mut RoomTicket)) {
        let before = self.ticket.clone();
        change(&mut self.ticket);
        if self.ticket != before
            && let Some(ticket_file) = &self.ticket_file
        {
            ticket_file.save(&self.ticket);
        }
    }
}

/// Returns an action that sends a request.
pub(super) fn send(request: Request) -> impl Fn(&mut World) {
    move |world| {
        if let Some(mut online_session) = world.get_resource_mut::<OnlineSession>() {
            online_session.client.send(request.clone());
        }
    }
}

/// The terms of a new room: the game's usual match, or else the protocol's default.
pub(super) fn first_settings(game: Option<GameId>) -> MatchSettings {
    MatchSettings::new(&MatchPlan::new(game.unwrap_or(MatchSettings::default().game)), Setup::fresh_seed())
}

/// Joins a room. If this computer was a member of it and has not left, it returns as that member.
pub fn join(world: &mut World, new_ticket: RoomTicket, settings: MatchSettings) {
    let store = &world.resource::<Saves>().store;
    let invite = new_ticket.invite.clone();
    let is_new_room = new_ticket.join_mode() == JoinMode::Create;
    match TicketFile::find(store, |saved| !is_new_room && !saved.hosts && saved.is_for_same_room(&new_ticket)) {
        Some((ticket_file, RoomTicket { token, .. })) => {
            enter(world, RoomTicket { token, ..new_ticket }, Some(ticket_file), invite, Some(settings));
            world.resource_mut::<OnlineSession>().is_returning = true;
        }
        None => enter(world, new_ticket, TicketFile::find_empty(store), invite, Some(settings)),
    }
}

/// Connects to a room by way of `invite`. Without `settings` it only returns to an earlier membership, and waits for a
/// server that is down.
pub(super) fn enter(
    world: &mut World,
    ticket: RoomTicket,
    ticket_file: Option<TicketFile>,
    invite: Invite,
    settings: Option<MatchSettings>,
) {
    if let Some(ticket_file) = &ticket_file {
        ticket_file.save(&ticket);
    }
    let is_returning = settings.is_none();
    let waker = world.resource::<Waker>().clone();
    let hello =
        ticket.hello(if is_returning { JoinMode::Return } else { ticket.join_mode() }, settings.unwrap_or_default());
    let client = Client::connect(invite, hello, is_returning, move || waker.0());
    launch::leave(world);
    world.insert_resource(online_screens(ticket.hosts));
    world.insert_resource(OnlineSession { client, ticket, ticket_file, is_returning, chat_log: ChatLog::default() });
    Page::Front.open(world);
}

/// Leaves the room permanently: the seat is given up, and a host's room is closed.
pub(super) fn leave(world: &mut World) {
    this_platform::close_hosted_room(world);
    let Some(OnlineSession { client, ticket, ticket_file, .. }) = disconnect(world) else { return };
    if !ticket.hosts {
        client.leave();
    }
    if let Some(ticket_file) = ticket_file {
        ticket_file.clear();
    }
}

/// Disconnects from the room, but keeps the ticket for the next start.
pub(super) fn disconnect(world: &mut World) -> Option<OnlineSession> {
    record_if_decided(world);
    world.remove_resource::<OnlineScreens>();
    launch::leave(world);
    Page::Front.open(world);
    world.remove_resource()
}
