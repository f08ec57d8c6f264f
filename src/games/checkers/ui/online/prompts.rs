//! What a room asks of the player: consent to an undo, the fate of a seat, and whom to let in.

use std::time::Instant;

use bevy::prelude::*;
use recess_net::{
    Member, Presence, RoomState, SeatControl,
    protocol::{Request, SeatVote},
};
use recess_rules::{LocalizedText, Seat, tr};

use super::{OnlineSession, session::send};
use crate::{
    screens::hud::clock_text,
    ui::{Emphasis, TextStyle, View, button, column, icon, panel, row, text, theme::ThemeColor},
};

/// From here on the move clock is red.
const HURRY_SECONDS: u64 = 10;

pub fn ask_for_undo(world: &mut World) {
    send(Request::Undo)(world);
}

/// With a warning first, while the connection is down.
pub(super) fn all(visit: &OnlineSession) -> Vec<View> {
    let mirror = visit.mirror();
    let Some((table, own)) = mirror.table.as_ref().zip(mirror.own()).filter(|_| mirror.is_connected) else {
        return vec![card(tr!("online-reconnecting"), []).edge(2.0, ThemeColor::Danger)];
    };
    let undo = mirror.seat_in_play().and_then(|seat| undo(table, seat));
    let fates = (1..=6).filter_map(|seat| fate(table, own, Seat(seat)));
    let knockers = table
        .members
        .iter()
        .filter(|member| member.presence == Presence::Knocking && table.first_present() == Some(own.id));
    // One of each kind at a time leaves room for the chat.
    undo.into_iter().chain(fates.take(1)).chain(knockers.take(1).map(knock)).collect()
}

fn card(words: LocalizedText, answers: impl IntoIterator<Item = View>) -> View {
    let answers = row(answers.into_iter().map(|answer| answer.pad(10.0, 8.0).style(|node| node.flex_grow = 1.0)))
        .wrapping()
        .gap(8.0);
    panel([text(TextStyle::Body, ThemeColor::Text, words).breaking_anywhere(), answers])
        .gap(6.0)
        .edge(2.0, ThemeColor::Accent)
        .style(|node| node.flex_shrink = 0.0)
}

fn yes_or_no([yes, no]: [LocalizedText; 2], answer: impl Fn(bool) -> Request) -> [View; 2] {
    [
        button(Emphasis::Primary, "check", yes).action(send(answer(true))),
        button(Emphasis::Plain, "close", no).action(send(answer(false))),
    ]
}

fn undo(table: &RoomState, own: Seat) -> Option<View> {
    let round = table.game_under_way()?;
    let asked = round.undo.as_ref()?;
    if asked.agreed.contains(&own) {
        return Some(card(tr!("online-undo-waiting"), []));
    }
    let answers = yes_or_no([tr!("online-agree"), tr!("online-refuse")], |agree| Request::Consent { agree });
    Some(card(tr!("online-undo-asked", name = round.chair(asked.seat)?.name.as_str()), answers))
}

fn fate(table: &RoomState, own: &Member, seat: Seat) -> Option<View> {
    let chair = table.game_under_way()?.chair(seat).filter(|_| own.seat.is_some() && table.needs_decision(seat))?;
    let vote = |fate| send(Request::Vote { seat, fate });
    let bot = button(Emphasis::Primary, "play", tr!("online-vote-bot")).action(vote(SeatVote::Bot));
    let name = chair.name.as_str();
    Some(match chair.control {
        SeatControl::Vacant if chair.votes.contains(&own.id) => card(tr!("online-voted", name = name), [bot]),
        SeatControl::Vacant => card(
            tr!("online-seat-left", name = name),
            [bot, button(Emphasis::Plain, "flag", tr!("online-vote-resign")).action(vote(SeatVote::Resign))],
        ),
        _ => card(tr!("online-seat-absent", name = name), [bot]),
    })
}

fn knock(knocker: &Member) -> View {
    let answers =
        yes_or_no([tr!("online-admit"), tr!("online-decline")], |allow| Request::Admit { member: knocker.id, allow });
    card(tr!("online-knocks", name = knocker.name.as_str()), answers)
}

/// What is left of the mover's time, if the game has a move clock.
pub(super) fn move_clock() -> View {
    let seconds = |world: &World| {
        let left = world
            .get_resource::<OnlineSession>()?
            .mirror()
            .deadline
            .map(|end| end.saturating_duration_since(Instant::now()));
        Some(left.map(|left| (left.as_millis() as u64).div_ceil(1_000)))
    };
    let face = |seconds: u64| {
        let tone = if seconds <= HURRY_SECONDS { ThemeColor::Danger } else { ThemeColor::Text };
        row([
            icon("clock", tone, 26.0),
            text(TextStyle::Title, tone, clock_text(seconds)).on_one_line().named("move-clock"),
        ])
        .centred()
        .gap(8.0)
    };
    column([]).live_children(seconds, move |seconds| seconds.map(face))
}
