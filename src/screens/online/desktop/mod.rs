//! What only a desktop does with rooms: it hosts them, and finds others on its network. `browser` has the same items.

mod hosting;
mod nearby;

use bevy::prelude::*;
use recess_net::Invite;
use recess_rules::{GameId, LocalizedText, tr};

pub use self::hosting::{PhoneSite, return_to_room};
pub(super) use self::{
    hosting::{close_hosted_room, invite_phones},
    nearby::draw as draw_other_rooms,
};
use super::{
    dialogs::message_dialog,
    join_page::{card, own_name, show_error},
    session::{self, first_settings},
};
use crate::{
    platform::client::{RoomTicket, TicketFile},
    session::{input::go_back, persistence::Saves},
    ui::{Emphasis, View, button, spacer},
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((hosting::plugin, nearby::plugin));
    let store = &app.world().resource::<Saves>().store;
    if !store.is_read_only() {
        TicketFile::restrict_all(store);
    }
}

pub(super) fn draw_new_room(game: Option<GameId>) -> View {
    let start =
        move |world: &mut World| hosting::host(world, game).unwrap_or_else(|failure| show_error(world, failure));
    let start = button(Emphasis::Primary, "online", tr!("online-host")).focused_first().action(start);
    card(tr!("online-host-title"), tr!("online-host-about")).children([spacer(), start])
}

pub(super) fn join_typed(world: &mut World, typed: &str, room: &str) -> Result<(), LocalizedText> {
    let invite: Invite = typed.parse()?;
    session::join(world, RoomTicket::new(invite, room, &own_name(world)), first_settings(None));
    Ok(())
}

/// Only a page is ever older than its server.
pub(super) fn update_button(_ticket: &RoomTicket) -> Option<View> {
    None
}

/// Asks whether to open a room again on another network.
pub(super) fn draw_own_page(_world: &World) -> View {
    message_dialog(
        tr!("online-reopen-title"),
        tr!("online-reopen-question"),
        [
            button(Emphasis::Primary, "back", tr!("online-reopen-later")).focused_first().action(go_back),
            button(Emphasis::Plain, "online", tr!("online-reopen")).action(hosting::reopen_stopped_room),
            button(Emphasis::Plain, "trash", tr!("online-reopen-never")).action(hosting::close_stopped_room),
        ],
    )
}
