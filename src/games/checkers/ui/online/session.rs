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
use recess_rules::{
    LocalizedText, Setup,
    checkers::{Checkers, Options},
    io_cause, tr,
};
use recess_server::{Server, ServerConfig, local_network};

use super::{REOPEN, chat::ChatLog, join_page::own_name, sync::record_if_decided, venue};
use crate::{
    platform::{
        client::{Client, RoomTicket, TicketFile},
        redraw::Waker,
    },
    session::{
        launch,
        online::{NetworkAllowed, OnlineScreens},
        persistence::Saves,
        registry::chosen,
        state::Page,
    },
};

#[derive(Resource)]
pub struct OnlineSession {
    pub(super) client: Client,
    pub ticket: RoomTicket,
    /// `None` if the saves cannot be written. Only a restart would then lose the seat.
    pocket: Option<TicketFile>,
    /// Whether the ticket is from an earlier stay.
    is_returning: bool,
    pub(super) server: Option<Server>,
    pub(super) talk: ChatLog,
    /// The index in the log of the last move that was sent.
    pub(super) sent: Option<usize>,
}

impl OnlineSession {
    pub fn mirror(&self) -> &RoomReplica {
        &self.client.mirror
    }

    pub(super) fn was_member(&self) -> bool {
        self.is_returning || self.mirror().me.is_some()
    }

    pub(super) fn keep_room_secret(&mut self, secret: Key) {
        if self.ticket.room_secret.replace(secret) != Some(secret)
            && let Some(pocket) = &self.pocket
        {
            pocket.keep(&self.ticket);
        }
    }
}

/// A hosted room that was left open on another network. It waits for the player's word.
#[derive(Resource)]
pub(super) struct StoppedRoom(TicketFile, RoomTicket);

/// An action that sends a request.
pub(super) fn send(request: Request) -> impl Fn(&mut World) {
    move |world| {
        world.get_resource_mut::<OnlineSession>().into_iter().for_each(|mut visit| visit.client.send(request.clone()))
    }
}

/// The rules of the setup page, for people only.
pub(super) fn usual_terms(world: &World) -> MatchSettings {
    MatchSettings::of(&Setup::new(
        Setup::fresh_seed(),
        Options { bots: [None; 6], ..chosen::<Checkers>(world.resource()) },
    ))
}

/// As the member that this computer was in that room, if it has not left it.
pub fn join(world: &mut World, fresh: RoomTicket, terms: MatchSettings) {
    let store = &world.resource::<Saves>().store;
    match TicketFile::find(store, |kept| !kept.hosts && kept.is_for_same_place(&fresh)) {
        Some((pocket, RoomTicket { token, .. })) => {
            enter(world, RoomTicket { token, ..fresh }, Some(pocket), None, Some(terms));
            world.resource_mut::<OnlineSession>().is_returning = true;
        }
        None => enter(world, fresh, TicketFile::empty(store), None, Some(terms)),
    }
}

pub(super) fn host(world: &mut World) -> Result<(), LocalizedText> {
    let store = &world.resource::<Saves>().store;
    let unwritable = || {
        tr!("server-disk", folder = store.folder().display().to_string(), cause = io_cause(ErrorKind::PermissionDenied))
    };
    let (pocket, name) = (TicketFile::empty(store).ok_or_else(unwritable)?, own_name(world));
    // A firewall may know the usual port, but any will do.
    let usual = if world.contains_resource::<NetworkAllowed>() { DEFAULT_PORT } else { 0 };
    let server = serve(world, &pocket, &name, usual).or_else(|_| serve(world, &pocket, &name, 0))?;
    let ticket = RoomTicket {
        hosts: true,
        network: current_network(world),
        ..RoomTicket::new(server.invite.clone(), DEFAULT_ROOM, &name)
    };
    enter(world, ticket, Some(pocket), Some(server), Some(usual_terms(world)));
    Ok(())
}

/// Goes back to the room that the program was in when it last stopped, if any.
pub fn return_to_room(world: &mut World) {
    let Some((pocket, ticket)) = TicketFile::find(&world.resource::<Saves>().store, |_| true) else { return };
    // Hosting tells the player's name to all around, which they agreed to only where they did it.
    if ticket.hosts && ticket.network != current_network(world) {
        world.insert_resource(StoppedRoom(pocket, ticket));
        REOPEN.open(world);
    } else {
        go_back_in(world, pocket, ticket);
    }
}

pub(super) fn reopen_stopped_room(world: &mut World) {
    if let Some(StoppedRoom(pocket, ticket)) = world.remove_resource() {
        go_back_in(world, pocket, RoomTicket { network: current_network(world), ..ticket });
    }
}

pub(super) fn close_stopped_room(world: &mut World) {
    if let Some(StoppedRoom(pocket, _)) = world.remove_resource() {
        pocket.clear();
    }
    Page::Front.open(world);
}

/// `None` if only this computer could reach a room.
fn current_network(world: &World) -> Option<Key> {
    world.contains_resource::<NetworkAllowed>().then(local_network::identity)
}

fn go_back_in(world: &mut World, pocket: TicketFile, ticket: RoomTicket) {
    match ticket.hosts.then(|| serve(world, &pocket, &ticket.name, 0)).transpose() {
        Ok(server) => {
            let invite = server.as_ref().map_or(ticket.invite.clone(), |server| server.invite.clone());
            enter(world, RoomTicket { invite, ..ticket }, Some(pocket), server, None);
        }
        Err(failure) => super::join_page::turn_away(world, failure),
    }
}

fn serve(world: &World, pocket: &TicketFile, name: &str, port: u16) -> Result<Server, LocalizedText> {
    let is_open = world.contains_resource::<NetworkAllowed>();
    let listen = SocketAddr::from((if is_open { Ipv4Addr::UNSPECIFIED } else { Ipv4Addr::LOCALHOST }, port));
    let (folder, announce) = (pocket.server_folder(), is_open.then(|| name.to_owned()));
    let plan =
        ServerConfig { listen, advertise: None, folder: folder.clone(), announce, has_one_room: true, log: |_| {} };
    Server::start(plan).map_err(|failure| failure.message(listen, &folder))
}

/// With no terms it only returns, and waits for a server that is down.
fn enter(
    world: &mut World,
    ticket: RoomTicket,
    pocket: Option<TicketFile>,
    server: Option<Server>,
    terms: Option<MatchSettings>,
) {
    pocket.iter().for_each(|pocket| pocket.keep(&ticket));
    // A host stays connected to itself whatever becomes of its network.
    let loopback = server.as_ref().map(|server| vec![SocketAddr::from((Ipv4Addr::LOCALHOST, server.port)).into()]);
    let invite = Invite { addresses: loopback.unwrap_or(ticket.invite.addresses.clone()), ..ticket.invite };
    let (is_returning, waker) = (terms.is_none(), world.resource::<Waker>().clone());
    let hello = ticket.hello(if is_returning { JoinMode::Return } else { JoinMode::Any }, terms.unwrap_or_default());
    let client = Client::connect(invite, hello, is_returning, move || waker.0());
    launch::leave(world);
    world.insert_resource(venue(ticket.hosts));
    world.insert_resource(OnlineSession {
        client,
        ticket,
        pocket,
        is_returning,
        server,
        talk: ChatLog::default(),
        sent: None,
    });
    Page::Front.open(world);
}

/// For good: the seat is given up, and a host's room is closed.
pub(super) fn leave(world: &mut World) {
    let Some(OnlineSession { client, pocket, server, .. }) = step_out(world) else { return };
    match server {
        Some(server) => server.close(),
        None => _ = client.leave(),
    }
    pocket.into_iter().for_each(TicketFile::clear);
}

/// Hangs up, with the ticket kept for the next start.
pub(super) fn step_out(world: &mut World) -> Option<OnlineSession> {
    record_if_decided(world);
    world.remove_resource::<OnlineScreens>();
    launch::leave(world);
    Page::Front.open(world);
    world.remove_resource()
}
