//! Playing in a room on a server: the way in, the lobby, chat, and keeping the board true to the server's.

mod big_screen;
#[cfg(target_family = "wasm")]
pub mod browser;
mod chat;
#[cfg(not(target_family = "wasm"))]
mod desktop;
mod dialogs;
mod join_page;
mod lobby;
mod members;
mod phones;
mod prompts;
mod real_time;
mod session;
pub mod sync;

use bevy::prelude::*;
use recess_net::{Presence, SeatControl, protocol::Request};
use recess_rules::{LocalizedText, Ms, Seat, tr};

#[cfg(target_family = "wasm")]
use self::browser as this_platform;
#[cfg(not(target_family = "wasm"))]
use self::desktop as this_platform;
#[cfg(not(target_family = "wasm"))]
pub use self::desktop::{PhoneSite, return_to_room};
pub use self::{
    join_page::own_name,
    session::{OnlineSession, join},
};
use crate::{
    session::{
        launch,
        online::OnlineScreens,
        state::{AppState, OnlinePage, Page},
    },
    ui::{Layout, View, column},
};

pub const JOIN_PAGE: Page = Page::Online(OnlinePage::Join(None));
const LEAVE_PAGE: Page = Page::Online(OnlinePage::Leave);
const CLOSE_PAGE: Page = Page::Online(OnlinePage::Close);
const MEMBERS_PAGE: Page = Page::Online(OnlinePage::Members);
const PHONES_PAGE: Page = Page::Online(OnlinePage::Phones);

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((join_page::plugin, sync::plugin, real_time::plugin, members::plugin, this_platform::plugin))
        .add_observer(chat::open_by_key);
}

pub(super) fn draw_page(page: OnlinePage, world: &World) -> Option<View> {
    match page {
        OnlinePage::Join(game) => Some(join_page::draw(world, game)),
        OnlinePage::Phones => phones::draw(world),
        OnlinePage::Members => members::draw(world),
        OnlinePage::Leave => Some(dialogs::confirm_leave(world.get_resource()?)),
        OnlinePage::Close => Some(dialogs::confirm_close()),
        OnlinePage::Guest | OnlinePage::Reopen => Some(this_platform::draw_own_page(world)),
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
        edit_plan: lobby::propose_plan,
        next_game: |world| Some(world.get_resource::<OnlineSession>()?.replica().state.as_ref()?.settings.game),
        stand_in_name: |world, seat| stand_in_name(world.get_resource()?, seat),
        ping: |world, seat| ping_of(world.get_resource()?, seat),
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
            let draw = if online_session.ticket.is_big_screen { big_screen::draw_lobby } else { lobby::draw };
            Some(draw(world, online_session).unwrap_or_else(|| dialogs::waiting(online_session)))
        }
        AppState::Paused => Some(dialogs::pause(online_session, world.get_resource()?, Layout::of(world))),
        AppState::Won | AppState::Lost | AppState::Drawn => dialogs::result(world, online_session),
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
        content.extend((!layout.is_compact()).then(|| chat_or_scores(online_session, layout)));
    }
    let panel = column(content).gap(8.0);
    Some(if layout.is_compact() {
        panel.style(|node| node.max_width = layout.pick(Val::Auto, Val::Auto, px(200)))
    } else {
        panel.width(250.0)
    })
}

/// Nobody types on a big screen.
fn chat_or_scores(online_session: &OnlineSession, layout: Layout) -> View {
    if online_session.ticket.is_big_screen {
        big_screen::draw_side(online_session)
    } else {
        chat::draw(online_session, layout)
    }
}

fn stand_in_name(online_session: &OnlineSession, seat: Seat) -> Option<LocalizedText> {
    let seat_state = online_session.replica().round()?.seat_state(seat)?;
    let stands_in = seat_state.control == SeatControl::Bot && seat_state.member.is_some();
    stands_in.then(|| tr!("online-stand-in", name = seat_state.name.as_str()))
}

fn ping_of(online_session: &OnlineSession, seat: Seat) -> Option<Ms> {
    let replica = online_session.replica();
    replica.ping_of(replica.state.as_ref()?.occupant(seat).filter(|member| member.presence == Presence::Present)?.id)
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
