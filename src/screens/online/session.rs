//! A stay in a room, from hosting or joining to leaving.

use std::{
    io::ErrorKind,
    net::{Ipv4Addr, SocketAddr},
};

use bevy::prelude::*;
use recess_net::{
    DEFAULT_PORT, DEFAULT_ROOM, Invite, Key, MatchSettings,
    client::RoomReplica,
    protocol::{JoinMode, Request},
};
use recess_rules::{GameId, LocalizedText, MatchPlan, Setup, describe_io_error, tr};
use recess_server::{Server, ServerConfig, local_network};

use super::{REOPEN_PAGE, chat::ChatLog, join_page::own_name, online_screens, sync::record_if_decided};
use crate::{
    platform::{
        client::{Client, RoomTicket, TicketFile},
        redraw::Waker,
    },
    session::{
        launch,
        online::{NetworkAllowed, OnlineScreens},
        persistence::Saves,
        state::Page,
    },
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
    pub(super) server: Option<Server>,
    pub(super) chat_log: ChatLog,
}

impl OnlineSession {
    pub fn replica(&self) -> &RoomReplica {
        &self.client.replica
    }

    pub(super) fn was_member(&self) -> bool {
        self.is_returning || self.replica().me.is_some()
    }

    pub(super) fn save_room_secret(&mut self, secret: Key) {
        if self.ticket.room_secret.replace(secret) != Some(secret)
            && let Some(ticket_file) = &self.ticket_file
        {
            ticket_file.save(&self.ticket);
        }
    }
}

/// A hosted room that was left open on another network. It is not reopened until the player confirms.
#[derive(Resource)]
pub(super) struct StoppedRoom(TicketFile, RoomTicket);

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
    match TicketFile::find(store, |saved| !saved.hosts && saved.is_for_same_room(&new_ticket)) {
        Some((ticket_file, RoomTicket { token, .. })) => {
            enter(world, RoomTicket { token, ..new_ticket }, Some(ticket_file), None, Some(settings));
            world.resource_mut::<OnlineSession>().is_returning = true;
        }
        None => enter(world, new_ticket, TicketFile::find_empty(store), None, Some(settings)),
    }
}

pub(super) fn host(world: &mut World, game: Option<GameId>) -> Result<(), LocalizedText> {
    let store = &world.resource::<Saves>().store;
    let unwritable = || {
        tr!(
            "server-disk",
            folder = store.folder().display().to_string(),
            cause = describe_io_error(ErrorKind::PermissionDenied)
        )
    };
    let ticket_file = TicketFile::find_empty(store).ok_or_else(unwritable)?;
    let name = own_name(world);
    // A firewall may already allow the default port, so it is tried first, but any port works.
    let preferred_port = if world.contains_resource::<NetworkAllowed>() { DEFAULT_PORT } else { 0 };
    let server = start_server(world, &ticket_file, &name, preferred_port)
        .or_else(|_| start_server(world, &ticket_file, &name, 0))?;
    let ticket = RoomTicket {
        hosts: true,
        network: current_network(world),
        ..RoomTicket::new(server.invite.clone(), DEFAULT_ROOM, &name)
    };
    enter(world, ticket, Some(ticket_file), Some(server), Some(first_settings(game)));
    Ok(())
}

/// Goes back to the room that the program was in when it last stopped, if any.
pub fn return_to_room(world: &mut World) {
    let Some((ticket_file, ticket)) = TicketFile::find(&world.resource::<Saves>().store, |_| true) else { return };
    // Hosting announces the player's name on the local network, and they agreed to that only on the original network.
    if ticket.hosts && ticket.network != current_network(world) {
        world.insert_resource(StoppedRoom(ticket_file, ticket));
        REOPEN_PAGE.open(world);
    } else {
        rejoin(world, ticket_file, ticket);
    }
}

pub(super) fn reopen_stopped_room(world: &mut World) {
    if let Some(StoppedRoom(ticket_file, ticket)) = world.remove_resource() {
        rejoin(world, ticket_file, RoomTicket { network: current_network(world), ..ticket });
    }
}

pub(super) fn close_stopped_room(world: &mut World) {
    if let Some(StoppedRoom(ticket_file, _)) = world.remove_resource() {
        ticket_file.clear();
    }
    Page::Front.open(world);
}

/// Identifies the local network. Returns `None` if only this computer could reach a room.
fn current_network(world: &World) -> Option<Key> {
    world.contains_resource::<NetworkAllowed>().then(local_network::identity)
}

fn rejoin(world: &mut World, ticket_file: TicketFile, ticket: RoomTicket) {
    match ticket.hosts.then(|| start_server(world, &ticket_file, &ticket.name, 0)).transpose() {
        Ok(server) => {
            let invite = server.as_ref().map_or(ticket.invite.clone(), |server| server.invite.clone());
            enter(world, RoomTicket { invite, ..ticket }, Some(ticket_file), server, None);
        }
        Err(failure) => super::join_page::show_error(world, failure),
    }
}

fn start_server(world: &World, ticket_file: &TicketFile, name: &str, port: u16) -> Result<Server, LocalizedText> {
    let is_network_allowed = world.contains_resource::<NetworkAllowed>();
    let listen = SocketAddr::from((if is_network_allowed { Ipv4Addr::UNSPECIFIED } else { Ipv4Addr::LOCALHOST }, port));
    let folder = ticket_file.server_folder();
    let announce = is_network_allowed.then(|| name.to_owned());
    let config =
        ServerConfig { listen, advertise: None, folder: folder.clone(), announce, has_one_room: true, log: |_| {} };
    Server::start(config).map_err(|failure| failure.message(listen, &folder))
}

/// Connects to a room. Without `settings` it only returns to an earlier membership, and waits for a server that is
/// down.
fn enter(
    world: &mut World,
    ticket: RoomTicket,
    ticket_file: Option<TicketFile>,
    server: Option<Server>,
    settings: Option<MatchSettings>,
) {
    if let Some(ticket_file) = &ticket_file {
        ticket_file.save(&ticket);
    }
    // A host connects through loopback, so that it stays connected whatever happens to its network.
    let loopback = server.as_ref().map(|server| vec![SocketAddr::from((Ipv4Addr::LOCALHOST, server.port)).into()]);
    let invite = Invite { addresses: loopback.unwrap_or(ticket.invite.addresses.clone()), ..ticket.invite };
    let is_returning = settings.is_none();
    let waker = world.resource::<Waker>().clone();
    let hello = ticket.hello(if is_returning { JoinMode::Return } else { JoinMode::Any }, settings.unwrap_or_default());
    let client = Client::connect(invite, hello, is_returning, move || waker.0());
    launch::leave(world);
    world.insert_resource(online_screens(ticket.hosts));
    world.insert_resource(OnlineSession {
        client,
        ticket,
        ticket_file,
        is_returning,
        server,
        chat_log: ChatLog::default(),
    });
    Page::Front.open(world);
}

/// Leaves the room permanently: the seat is given up, and a host's room is closed.
pub(super) fn leave(world: &mut World) {
    let Some(OnlineSession { client, ticket_file, server, .. }) = disconnect(world) else { return };
    if let Some(server) = server {
        server.close();
    } else {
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
