//! Playing in a room on a server: the way in, the lobby, chat, and keeping the board true to the server's.

mod chat;
mod dialogs;
mod join_page;
mod lobby;
mod members;
mod prompts;
mod session;
mod sync;

use bevy::prelude::*;
use recess_net::{Presence, SeatControl, protocol::Request};
use recess_rules::{
    Game, LocalizedText, Seat,
    checkers::{Checkers, Options},
    tr,
};

use crate::{
    platform::client::TicketFile,
    session::{
        launch,
        online::OnlineScreens,
        options_form::term,
        persistence::Saves,
        state::{AppState, Page},
    },
    ui::{View, column},
};

pub(super) use self::{chat::start_typing, prompts::ask_for_undo};
pub use self::{
    join_page::own_name,
    session::{OnlineSession, join, return_to_room},
};

pub const DOOR: Page = Page::Own(Checkers::ID, "online");
const EXIT: Page = Page::Own(Checkers::ID, "exit");
const CLOSING: Page = Page::Own(Checkers::ID, "closing");
const MEMBERS: Page = Page::Own(Checkers::ID, "members");
const REOPEN: Page = Page::Own(Checkers::ID, "reopen");

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((join_page::plugin, sync::plugin, members::plugin))
        .add_systems(OnExit(REOPEN), |mut commands: Commands| commands.remove_resource::<session::StoppedRoom>());
    let store = &app.world().resource::<Saves>().store;
    if !store.is_read_only() {
        TicketFile::restrict_all(store);
    }
}

pub(super) fn page(name: &'static str, world: &World) -> Option<View> {
    match Page::Own(Checkers::ID, name) {
        EXIT => Some(dialogs::before_leaving(world.get_resource()?)),
        CLOSING => Some(dialogs::before_closing()),
        MEMBERS => members::draw(world),
        REOPEN => Some(dialogs::before_reopening()),
        _ => Some(join_page::draw(world)),
    }
}

fn venue(hosts: bool) -> OnlineScreens {
    OnlineScreens { front, aside, exit: EXIT, closing: hosts.then_some(CLOSING), give_up }
}

fn give_up(world: &mut World) {
    session::send(Request::Resign)(world);
    launch::resume(world);
}

fn front(world: &World, state: AppState) -> Option<View> {
    let visit = world.get_resource::<OnlineSession>()?;
    match state {
        AppState::MainMenu => Some(lobby::draw(visit).unwrap_or_else(|| dialogs::waiting(visit))),
        AppState::Paused => Some(dialogs::pause(visit)),
        AppState::Won | AppState::Lost | AppState::Drawn => dialogs::result(visit, world.get_resource()?),
        AppState::Playing | AppState::Replaying | AppState::Exiting => None,
    }
}

fn aside(world: &World) -> Option<View> {
    let visit = world.get_resource::<OnlineSession>()?;
    // Behind a dialog, which has them too, it only keeps the board in its place.
    let content = (AppState::of(world) == AppState::Playing)
        .then(|| [prompts::move_clock()].into_iter().chain(prompts::all(visit)).chain([chat::draw(visit)]));
    Some(column(content.into_iter().flatten()).gap(8.0).width(250.0))
}

/// Who began the game in a seat.
pub(super) fn player_in(visit: &OnlineSession, seat: Seat) -> Option<LocalizedText> {
    let round = visit.mirror().round()?;
    let chair = round.chair(seat)?;
    Some(match round.terms.options().bot(seat) {
        Some(skill) => term(Checkers::ID, "rival", Options::player_word(Some(skill))),
        None if chair.control == SeatControl::Bot => tr!("online-stand-in", name = chair.name.as_str()),
        None => LocalizedText::verbatim(&chair.name),
    })
}

/// Why a seat is not playing as usual.
pub(super) fn trouble_of(visit: &OnlineSession, seat: Seat) -> Option<LocalizedText> {
    let table = visit.mirror().table.as_ref()?;
    match table.game_under_way()?.chair(seat)?.control {
        SeatControl::Vacant => Some(tr!("online-has-left")),
        SeatControl::Resigns => Some(tr!("online-resigns")),
        SeatControl::Player if table.sitter(seat)?.presence != Presence::Present => Some(tr!("online-dropped")),
        SeatControl::Player | SeatControl::Bot => None,
    }
}
