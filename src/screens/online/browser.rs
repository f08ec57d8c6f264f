//! What only a page does with rooms: it follows their links, and reaches no server but its own. `desktop` has the same
//! items.

use bevy::prelude::*;
use recess_net::{Invite, Key, Site};
use recess_rules::{GameId, LocalizedText, tr};

use super::{
    OnlineSession,
    join_page::{card, name_field, own_name, show_error},
    session::{self, first_settings},
};
use crate::{
    platform::{
        client::{RoomTicket, TicketFile},
        host,
    },
    session::{
        launch,
        persistence::Saves,
        state::{OnlinePage, Page},
    },
    ui::{
        Emphasis, TextStyle, View, art::Art, button, column, page, panel, picture, row, spacer, text, theme::ThemeColor,
    },
};

const GUEST_PAGE: Page = Page::Online(OnlinePage::Guest);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnExit(GUEST_PAGE), |mut commands: Commands| commands.remove_resource::<OpenedLink>());
}

/// The link that waits for the guest's name.
#[derive(Resource)]
struct OpenedLink(Invite);

fn own_site() -> Result<Site, LocalizedText> {
    host::site_address().parse().map_err(|_| tr!("online-no-server"))
}

/// The link that brings this tab back to where it is after a reload, if that has to do with a room.
pub fn current_link(world: &World) -> Option<String> {
    match world.get_resource::<OnlineSession>() {
        Some(online_session) => Some(link_of(&online_session.ticket).to_string()),
        None => world.get_resource::<OpenedLink>().map(|OpenedLink(link)| link.to_string()),
    }
}

fn link_of(ticket: &RoomTicket) -> Invite {
    ticket.room_invite().unwrap_or_else(|| ticket.invite.clone())
}

/// A member goes straight back to their seat. Anybody else is asked for a name.
pub fn open_link(world: &mut World, link: &str) {
    let invite: Invite = match link.parse() {
        Ok(invite) => invite,
        Err(_) if world.contains_resource::<OnlineSession>() => return,
        Err(error) => return show_error(world, error),
    };
    let new_ticket = RoomTicket::new(invite.clone(), "", "");
    if let Some(online_session) = world.get_resource::<OnlineSession>() {
        if online_session.ticket.is_for_same_room(&new_ticket) {
            return;
        }
        // The link may be wrong, or an earlier one to this same room, so the seat is not given up.
        session::disconnect(world);
    }
    match TicketFile::find(&world.resource::<Saves>().store, |saved| saved.is_for_same_room(&new_ticket)) {
        Some((_, saved)) => {
            session::join(world, RoomTicket { invite, room: String::new(), ..saved }, first_settings(None))
        }
        None => {
            launch::leave(world);
            world.insert_resource(OpenedLink(invite));
            GUEST_PAGE.open(world);
        }
    }
}

/// A room's link changes when it is renewed, so only the server can tell whether it is to this browser's last room.
/// With that room's token, a member is recognised if it is.
fn ticket_for(world: &World, invite: Invite, room: &str) -> RoomTicket {
    let mut ticket = RoomTicket::new(invite, room, &own_name(world));
    if let Some((_, last)) = TicketFile::find(&world.resource::<Saves>().store, |_| true) {
        ticket.token = last.token;
    }
    ticket
}

/// Asks a guest for their name.
pub(super) fn draw_own_page(world: &World) -> View {
    let join = |is_big_screen| {
        move |world: &mut World| {
            let Some(OpenedLink(invite)) = world.remove_resource() else { return };
            let ticket = RoomTicket { is_big_screen, ..ticket_for(world, invite, "") };
            session::join(world, ticket, first_settings(None));
        }
    };
    let welcome = text(TextStyle::Heading, ThemeColor::Text, tr!("online-invited")).grow();
    let form = panel([
        row([picture(Art::new("icon")).size(64.0, 64.0), welcome]).gap(14.0),
        column([
            text(TextStyle::Body, ThemeColor::Muted, tr!("your-name")),
            name_field(world).focused_first().action(join(false)),
        ])
        .gap(6.0),
        button(Emphasis::Primary, "play", tr!("online-join")).action(join(false)),
    ]);
    let big_screen = button(Emphasis::Quiet, "screen", tr!("online-big-screen")).action(join(true));
    page(tr!("online"), 480.0, None, [form.pad(18.0, 18.0).gap(16.0), big_screen])
}

pub(super) fn draw_new_room(game: Option<GameId>) -> View {
    let create = move |world: &mut World| match own_site() {
        Ok(site) => {
            session::join(world, RoomTicket::new(site.invite(None), "", &own_name(world)), first_settings(game))
        }
        Err(error) => show_error(world, error),
    };
    let create = button(Emphasis::Primary, "online", tr!("online-create")).focused_first().action(create);
    card(tr!("online-create-title"), tr!("online-create-about")).children([spacer(), create])
}

/// Offers the room that a closed tab was in.
pub(super) fn draw_other_rooms(world: &World) -> Option<View> {
    let (_, ticket) = TicketFile::find(&world.resource::<Saves>().store, |ticket| ticket.room_secret.is_some())?;
    let link = link_of(&ticket).to_string();
    let back = button(Emphasis::Plain, "right", tr!("online-return")).action(move |world| open_link(world, &link));
    Some(card(tr!("online-return-title"), tr!("online-return-about", name = ticket.name)).child(back))
}

/// The code at the end of a link is enough for a room of this site.
pub(super) fn join_typed(world: &mut World, typed: &str, room: &str) -> Result<(), LocalizedText> {
    let site = own_site()?;
    let invite = match Key::from_code(typed) {
        Some(secret) => site.invite(Some(secret)),
        None => typed.parse().map_err(|_| tr!("invite-link-missing"))?,
    };
    match &invite.site {
        None => return Err(tr!("invite-for-desktop")),
        Some(other) if *other != site => host::go_to(&invite.to_string()),
        Some(_) => session::join(world, ticket_for(world, invite, room), first_settings(None)),
    }
    Ok(())
}

pub(super) fn update_button(ticket: &RoomTicket) -> Option<View> {
    let link = link_of(ticket).to_string();
    Some(button(Emphasis::Primary, "restart", tr!("online-update")).action(move |_| host::load_newest_version(&link)))
}

/// A page hosts nothing.
pub(super) fn close_hosted_room(_world: &mut World) {}

pub(super) fn invite_phones(_world: &mut World) -> Result<(), LocalizedText> {
    Ok(())
}
