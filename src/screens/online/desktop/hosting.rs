//! A room whose server runs in this program.

use std::{
    io::ErrorKind,
    net::{Ipv4Addr, SocketAddr},
};

use bevy::prelude::*;
use recess_net::{DEFAULT_PORT, DEFAULT_ROOM, Invite, Key, MatchSettings};
use recess_rules::{GameId, LocalizedText, describe_io_error, tr};
use recess_server::{Audience, BrowserBuild, Server, ServerConfig, ServerError, SiteConfig, local_network};

use crate::{
    platform::client::{RoomTicket, TicketFile},
    screens::online::{
        OnlineSession,
        join_page::{own_name, show_error},
        session::{self, first_settings},
    },
    session::{
        online::NetworkAllowed,
        persistence::Saves,
        state::{FrameSet, OnlinePage, Page},
    },
    ui::Notice,
};

const REOPEN_PAGE: Page = Page::Online(OnlinePage::Reopen);
/// A browser keeps a player's name and games by address, so phones get this port whenever it is free.
const PHONE_PORT: u16 = 7622;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, watch_server.before(FrameSet::Receive).run_if(resource_exists::<HostedServer>))
        .add_systems(OnExit(REOPEN_PAGE), |mut commands: Commands| commands.remove_resource::<StoppedRoom>());
}

#[derive(Resource)]
struct HostedServer(Server);

/// A hosted room that was left open on another network. It is not reopened until the player confirms.
#[derive(Resource)]
struct StoppedRoom(TicketFile, RoomTicket);

/// The browser build that phones get, in place of the one that came with the program.
#[derive(Resource)]
pub struct PhoneSite(pub BrowserBuild);

fn watch_server(world: &mut World) {
    if !world.contains_resource::<OnlineSession>() {
        world.remove_resource::<HostedServer>();
    } else if world.resource::<HostedServer>().0.has_failed() {
        session::disconnect(world);
        show_error(world, tr!("online-host-disk"));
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
    let server = start_server(world, &ticket_file, &name, listen_address(world, DEFAULT_PORT))
        .or_else(|_| start_server(world, &ticket_file, &name, listen_address(world, 0)))?;
    let ticket = RoomTicket {
        hosts: true,
        network: current_network(world),
        ..RoomTicket::new(server.invite.clone(), DEFAULT_ROOM, &name)
    };
    enter_own_room(world, server, ticket, ticket_file, Some(first_settings(game)));
    Ok(())
}

pub fn close_hosted_room(world: &mut World) {
    if let Some(HostedServer(server)) = world.remove_resource() {
        server.close();
    }
}

/// Opens the hosted room to browsers on the local network, unless it is open to them already.
pub fn invite_phones(world: &mut World) -> Result<(), LocalizedText> {
    match world.get_resource::<OnlineSession>() {
        Some(online_session) if online_session.ticket.phone_port.is_none() => serve_phones(world, None),
        _ => Ok(()),
    }
}

fn serve_phones(world: &mut World, earlier_port: Option<u16>) -> Result<(), LocalizedText> {
    let Some(HostedServer(server)) = world.get_resource() else { return Ok(()) };
    let build = match world.get_resource::<PhoneSite>() {
        Some(PhoneSite(build)) => build.clone(),
        None => BrowserBuild::beside_program().ok_or_else(|| tr!("server-no-build"))?,
    };
    let serve =
        |listen| server.serve_site(SiteConfig { listen, build: build.clone(), audience: Audience::LocalNetwork });
    let any_port = listen_address(world, 0);
    let preferred = earlier_port.map_or(listen_address(world, PHONE_PORT), |port| SocketAddr::new(any_port.ip(), port));
    let (_, bound) = serve(preferred)
        .or_else(|_| serve(any_port))
        .map_err(|error| ServerError::Listen(error).message(any_port, "".as_ref()))?;
    world.resource_mut::<OnlineSession>().edit_ticket(|ticket| ticket.phone_port = Some(bound.port()));
    Ok(())
}

/// Goes back to the room that the program was in when it last stopped, if any.
pub fn return_to_room(world: &mut World) {
    let Some((ticket_file, ticket)) = TicketFile::find(&world.resource::<Saves>().store, |_| true) else { return };
    // Hosting announces the player's name on the local network, and they agreed to that only on the original network.
    if ticket.hosts && ticket.network != current_network(world) {
        world.insert_resource(StoppedRoom(ticket_file, ticket));
        REOPEN_PAGE.open(world);
    } else if ticket.hosts {
        reopen(world, ticket_file, ticket);
    } else {
        let invite = ticket.invite.clone();
        session::enter(world, ticket, Some(ticket_file), invite, None);
    }
}

/// Phones were invited only on the earlier network.
pub(super) fn reopen_stopped_room(world: &mut World) {
    if let Some(StoppedRoom(ticket_file, ticket)) = world.remove_resource() {
        reopen(world, ticket_file, RoomTicket { network: current_network(world), phone_port: None, ..ticket });
    }
}

pub(super) fn close_stopped_room(world: &mut World) {
    if let Some(StoppedRoom(ticket_file, _)) = world.remove_resource() {
        ticket_file.clear();
    }
    Page::Front.open(world);
}

fn reopen(world: &mut World, ticket_file: TicketFile, mut ticket: RoomTicket) {
    let server = match start_server(world, &ticket_file, &ticket.name, listen_address(world, 0)) {
        Ok(server) => server,
        Err(failure) => return show_error(world, failure),
    };
    ticket.invite = server.invite.clone();
    let phone_port = ticket.phone_port.take();
    enter_own_room(world, server, ticket, ticket_file, None);
    if phone_port.is_some()
        && let Err(failure) = serve_phones(world, phone_port)
    {
        world.write_message(Notice::warning(failure));
    }
}

/// Identifies the local network. Returns `None` if only this computer could reach a room.
fn current_network(world: &World) -> Option<Key> {
    world.contains_resource::<NetworkAllowed>().then(local_network::identity)
}

/// A firewall may already allow the usual port. Without the network there is no reason to take it.
fn listen_address(world: &World, usual_port: u16) -> SocketAddr {
    if world.contains_resource::<NetworkAllowed>() {
        (Ipv4Addr::UNSPECIFIED, usual_port).into()
    } else {
        (Ipv4Addr::LOCALHOST, 0).into()
    }
}

fn start_server(
    world: &World,
    ticket_file: &TicketFile,
    name: &str,
    listen: SocketAddr,
) -> Result<Server, LocalizedText> {
    let folder = ticket_file.server_folder();
    let announce = world.contains_resource::<NetworkAllowed>().then(|| name.to_owned());
    let config =
        ServerConfig { listen, advertise: None, folder: folder.clone(), announce, has_one_room: true, log: |_| {} };
    Server::start(config).map_err(|failure| failure.message(listen, &folder))
}

fn enter_own_room(
    world: &mut World,
    server: Server,
    ticket: RoomTicket,
    ticket_file: TicketFile,
    settings: Option<MatchSettings>,
) {
    // A host connects through loopback, so that it stays connected whatever happens to its network.
    let addresses = vec![SocketAddr::from((Ipv4Addr::LOCALHOST, server.port)).into()];
    session::enter(world, ticket, Some(ticket_file), Invite { addresses, ..server.invite.clone() }, settings);
    world.insert_resource(HostedServer(server));
}
