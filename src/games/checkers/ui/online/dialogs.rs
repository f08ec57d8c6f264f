//! What a room shows in place of the pause screen and the result, and before it is entered or left.

use bevy::prelude::*;
use recess_rules::{Game, LocalizedText, checkers::Checkers, tr};

use super::{
    EXIT, OnlineSession, chat, lobby, members, player_in, prompts,
    session::{close_stopped_room, leave, reopen_stopped_room},
};
use crate::{
    games::checkers::ui::{headline, scoreboard::places},
    screens::ending,
    session::{
        Session,
        input::go_back,
        launch,
        state::{Page, quit},
    },
    ui::{Emphasis, TextStyle, View, button, column, dialog, live_text, row, text, theme::ThemeColor},
};

fn plain(symbol: &'static str, label: LocalizedText) -> View {
    button(Emphasis::Plain, symbol, label)
}

fn exit_button() -> View {
    plain("quit", tr!("online-leave")).action(|world| EXIT.open(world))
}

fn brief(title: LocalizedText, words: LocalizedText, buttons: impl IntoIterator<Item = View>) -> View {
    let words = [text(TextStyle::Title, ThemeColor::Text, title), text(TextStyle::Body, ThemeColor::Muted, words)];
    dialog(480.0, words.map(View::justified_centre).into_iter().chain(buttons))
}

fn beside_chat(visit: &OnlineSession, width: f32, body: impl IntoIterator<Item = View>) -> View {
    let chat = column([chat::draw(visit).pad(0.0, 0.0).fill(ThemeColor::Clear)]).width(260.0);
    dialog(
        width,
        [row([column(body).gap(12.0).grow(), chat]).level().gap(24.0).style(|node| node.min_height = px(300))],
    )
}

pub(super) fn waiting(visit: &OnlineSession) -> View {
    let words = if visit.mirror().is_knocking {
        tr!("online-knocking")
    } else {
        tr!("online-connecting", places = visit.ticket.invite.places())
    };
    // A key that was meant for the lobby must not cancel. Escape leads out.
    brief(tr!("online"), words, [plain("close", tr!("cancel")).for_mouse_only().action(leave)])
}

pub(super) fn pause(visit: &OnlineSession) -> View {
    let state = |world: &World| {
        Some(if world.get_resource::<Session>()?.awaits_player() {
            tr!("online-your-turn")
        } else {
            tr!("online-goes-on")
        })
    };
    let resign =
        visit.mirror().seat_in_play().map(|_| plain("flag", tr!("give-up")).action(|world| Page::GiveUp.open(world)));
    let pair = |buttons: Vec<View>| {
        row(buttons.into_iter().map(|button| button.style(|node| node.flex_grow = 1.0))).gap(12.0).wrapping()
    };
    let head = [live_text(TextStyle::Title, ThemeColor::Text, state).justified_centre(), prompts::move_clock()];
    let buttons = [
        button(Emphasis::Primary, "play", tr!("resume")).focused_first().action(launch::resume),
        pair(vec![
            plain("help", tr!("help")).action(|world| Page::Help(Checkers::ID).open(world)),
            plain("settings", tr!("settings")).action(|world| Page::Settings.open(world)),
        ]),
        pair(resign.into_iter().chain(members::page_button(visit)).chain([exit_button()]).collect()),
    ];
    beside_chat(visit, 740.0, head.into_iter().chain(prompts::all(visit)).chain(buttons))
}

pub(super) fn result(visit: &OnlineSession, session: &Session) -> Option<View> {
    let (checkers, (table, own)) =
        (session.game::<Checkers>()?, visit.mirror().table.as_ref().zip(visit.mirror().own())?);
    let name = |seat| player_in(visit, seat).unwrap_or_default();
    let summary = ending(session.status(), headline(checkers, name), places(checkers, name));
    let ways_on = [plain("sliders", tr!("online-to-lobby")).action(launch::leave), exit_button()];
    let rest = [
        lobby::prospect(table, own),
        row(ways_on.map(|button| button.style(|node| node.flex_grow = 1.0))).gap(12.0).wrapping(),
        text(TextStyle::Small, ThemeColor::Muted, tr!("online-recorded")).justified_centre(),
    ];
    let rematch = lobby::ready_button(table, own, tr!("online-rematch"));
    Some(beside_chat(visit, 920.0, [summary].into_iter().chain(prompts::all(visit)).chain(rematch).chain(rest)))
}

fn stay_button() -> View {
    button(Emphasis::Primary, "back", tr!("online-stay")).focused_first().action(go_back)
}

pub(super) fn before_leaving(visit: &OnlineSession) -> View {
    let words = match visit.mirror().seat_in_play() {
        _ if visit.ticket.hosts => tr!("online-leave-host"),
        Some(_) => tr!("online-leave-player"),
        None => tr!("online-leave-guest"),
    };
    brief(tr!("online-leave-title"), words, [stay_button(), plain("quit", tr!("online-leave")).action(leave)])
}

pub(super) fn before_reopening() -> View {
    brief(
        tr!("online-reopen-title"),
        tr!("online-reopen-question"),
        [
            button(Emphasis::Primary, "back", tr!("online-reopen-later")).focused_first().action(go_back),
            plain("online", tr!("online-reopen")).action(reopen_stopped_room),
            plain("trash", tr!("online-reopen-never")).action(close_stopped_room),
        ],
    )
}

pub(super) fn before_closing() -> View {
    brief(
        tr!("online-close-title"),
        tr!("online-close-host"),
        [stay_button(), plain("quit", tr!("online-close")).action(quit)],
    )
}
