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

pub use self::{
    join_page::own_name,
    session::{OnlineSession, join, return_to_room},
};
use crate::{
    platform::client::TicketFile,
    session::{
        launch,
        online::OnlineScreens,
        options_form::option_value_text,
        persistence::Saves,
        state::{AppState, Page},
    },
    ui::{Layout, View, column},
};

pub const JOIN_PAGE: Page = Page::Own(Checkers::ID, "online");
const LEAVE_PAGE: Page = Page::Own(Checkers::ID, "exit");
const CLOSE_PAGE: Page = Page::Own(Checkers::ID, "closing");
const MEMBERS_PAGE: Page = Page::Own(Checkers::ID, "members");
const REOPEN_PAGE: Page = Page::Own(Checkers::ID, "reopen");

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((join_page::plugin, sync::plugin, members::plugin))
        .add_systems(OnExit(REOPEN_PAGE), |mut commands: Commands| commands.remove_resource::<session::StoppedRoom>());
    let store = &app.world().resource::<Saves>().store;
    if !store.is_read_only() {
        TicketFile::restrict_all(store);
    }
}

pub(super) fn page(name: &'static str, world: &World) -> Option<View> {
    match Page::Own(Checkers::ID, name) {
        LEAVE_PAGE => Some(dialogs::confirm_leave(world.get_resource()?)),
        CLOSE_PAGE => Some(dialogs::confirm_close()),
        MEMBERS_PAGE => members::draw(world),
        REOPEN_PAGE => Some(dialogs::confirm_reopen()),
        _ => Some(join_page::draw(world)),
    }
}

fn online_screens(is_host: bool) -> OnlineScreens {
    OnlineScreens {
        front: draw_front_page,
        side_panel: draw_side_panel,
        exit_page: LEAVE_PAGE,
        quit_page: is_host.then_some(CLOSE_PAGE),
        give_up,
        ask_for_undo: prompts::ask_for_undo,
        start_chat: chat::start_typing,
        player_name: |world, seat| player_name(world.get_resource()?, seat),
        seat_problem: |world, seat| seat_problem(world.get_resource()?, seat),
    }
}

fn give_up(world: &mut World) {
    session::send(Request::Resign)(world);
    launch::resume(world);
}

fn draw_front_page(world: &World, state: AppState) -> Option<View> {
    let online_session = world.get_resource::<OnlineSession>()?;
    match state {
        AppState::MainMenu => {
            Some(lobby::draw(online_session, Layout::of(world)).unwrap_or_else(|| dialogs::waiting(online_session)))
        }
        AppState::Paused => Some(dialogs::pause(online_session)),
        AppState::Won | AppState::Lost | AppState::Drawn => dialogs::result(online_session, world.get_resource()?),
        AppState::Playing | AppState::Replaying | AppState::Exiting => None,
    }
}

fn draw_side_panel(world: &World) -> Option<View> {
    let online_session = world.get_resource::<OnlineSession>()?;
    let layout = Layout::of(world);
    let mut content = Vec::new();
    // A dialog shows the prompts and chat itself. Behind one, this panel is empty and only keeps the board in place.
    if AppState::of(world) == AppState::Playing {
        content.push(prompts::move_clock());
        content.extend(prompts::all(online_session));
        // A small window has the chat only on its pause screen.
        content.extend((!layout.is_compact()).then(|| chat::draw(online_session)));
    }
    let panel = column(content).gap(8.0);
    Some(if layout.is_compact() {
        panel.style(|node| node.max_width = layout.pick(Val::Auto, Val::Auto, px(200)))
    } else {
        panel.width(250.0)
    })
}

/// Returns the name of whoever began the game in a seat.
pub(super) fn player_name(online_session: &OnlineSession, seat: Seat) -> Option<LocalizedText> {
    let round = online_session.replica().round()?;
    let seat_state = round.seat_state(seat)?;
    Some(match round.settings.options().bot(seat) {
        Some(skill) => option_value_text(Checkers::ID, "rival", Options::player_key(Some(skill))),
        None if seat_state.control == SeatControl::Bot => tr!("online-stand-in", name = seat_state.name.as_str()),
        None => LocalizedText::verbatim(&seat_state.name),
    })
}

/// Returns the reason why a seat is not playing as usual, if there is one.
pub(super) fn seat_problem(online_session: &OnlineSession, seat: Seat) -> Option<LocalizedText> {
    let room_state = online_session.replica().state.as_ref()?;
    match room_state.game_under_way()?.seat_state(seat)?.control {
        SeatControl::Vacant => Some(tr!("online-has-left")),
        SeatControl::Resigns => Some(tr!("online-resigns")),
        SeatControl::Player if room_state.occupant(seat)?.presence != Presence::Present => Some(tr!("online-dropped")),
        SeatControl::Player | SeatControl::Bot => None,
    }
}
