//! What a room asks of the player: consent to an undo, the fate of a seat, and whom to let in.

use std::time::Instant;

use bevy::prelude::*;
use recess_net::{
    Member, Presence, RoomState, SeatControl,
    protocol::{AbsentSeatChoice, Request},
};
use recess_rules::{LocalizedText, Seat, tr};

use super::{OnlineSession, session::send};
use crate::{
    screens::hud::clock_text,
    ui::{Emphasis, TextStyle, View, button, column, icon, panel, row, text, theme::ThemeColor},
};

/// The move clock turns red when this many seconds are left.
const LOW_TIME_SECONDS: u64 = 10;

pub fn ask_for_undo(world: &mut World) {
    send(Request::Undo)(world);
}

/// Returns the prompts to show. While the connection is down, there is only a warning.
pub(super) fn all(online_session: &OnlineSession) -> Vec<View> {
    let replica = online_session.replica();
    let (true, Some(room_state), Some(own)) = (replica.is_connected, replica.state.as_ref(), replica.own_member())
    else {
        return vec![card(tr!("online-reconnecting"), []).border(2.0, ThemeColor::Danger)];
    };
    let undo = replica.seat_in_play().and_then(|seat| undo_prompt(room_state, seat));
    let seat_votes = (1..=6).filter_map(|seat| seat_vote_prompt(room_state, own, Seat(seat)));
    let applicants = room_state
        .members
        .iter()
        .filter(|member| member.presence == Presence::Knocking && room_state.first_present() == Some(own.id));
    // One of each kind at a time leaves room for the chat.
    undo.into_iter().chain(seat_votes.take(1)).chain(applicants.take(1).map(admission_prompt)).collect()
}

fn card(words: LocalizedText, answers: impl IntoIterator<Item = View>) -> View {
    let answers = row(answers.into_iter().map(|answer| answer.pad(10.0, 8.0).style(|node| node.flex_grow = 1.0)))
        .wrapping()
        .gap(8.0);
    panel([text(TextStyle::Body, ThemeColor::Text, words).breaking_anywhere(), answers])
        .gap(6.0)
        .border(2.0, ThemeColor::Accent)
        .style(|node| node.flex_shrink = 0.0)
}

fn yes_or_no([yes, no]: [LocalizedText; 2], answer: impl Fn(bool) -> Request) -> [View; 2] {
    [
        button(Emphasis::Primary, "check", yes).action(send(answer(true))),
        button(Emphasis::Plain, "close", no).action(send(answer(false))),
    ]
}

fn undo_prompt(room_state: &RoomState, own: Seat) -> Option<View> {
    let round = room_state.game_under_way()?;
    let request = round.undo.as_ref()?;
    if request.agreed.contains(&own) {
        return Some(card(tr!("online-undo-waiting"), []));
    }
    let answers = yes_or_no([tr!("online-agree"), tr!("online-refuse")], |agree| Request::Consent { agree });
    Some(card(tr!("online-undo-asked", name = round.seat_state(request.seat)?.name.as_str()), answers))
}

fn seat_vote_prompt(room_state: &RoomState, own: &Member, seat: Seat) -> Option<View> {
    let seat_state = room_state.game_under_way()?.seat_state(seat)?;
    if own.seat.is_none() || !room_state.needs_decision(seat) {
        return None;
    }
    let vote = |choice| send(Request::Vote { seat, choice });
    let bot = button(Emphasis::Primary, "play", tr!("online-vote-bot")).action(vote(AbsentSeatChoice::Bot));
    let name = seat_state.name.as_str();
    Some(match seat_state.control {
        SeatControl::Vacant if seat_state.votes.contains(&own.id) => card(tr!("online-voted", name = name), [bot]),
        SeatControl::Vacant => card(
            tr!("online-seat-left", name = name),
            [bot, button(Emphasis::Plain, "flag", tr!("online-vote-resign")).action(vote(AbsentSeatChoice::Resign))],
        ),
        _ => card(tr!("online-seat-absent", name = name), [bot]),
    })
}

fn admission_prompt(applicant: &Member) -> View {
    let answers =
        yes_or_no([tr!("online-admit"), tr!("online-decline")], |allow| Request::Admit { member: applicant.id, allow });
    card(tr!("online-knocks", name = applicant.name.as_str()), answers)
}

/// Draws the mover's remaining time, if the game has a move clock.
pub(super) fn move_clock() -> View {
    let seconds = |world: &World| {
        let left = world
            .get_resource::<OnlineSession>()?
            .replica()
            .deadline
            .map(|end| end.saturating_duration_since(Instant::now()));
        Some(left.map(|left| (left.as_millis() as u64).div_ceil(1_000)))
    };
    let clock = |seconds: u64| {
        let tone = if seconds <= LOW_TIME_SECONDS { ThemeColor::Danger } else { ThemeColor::Text };
        row([
            icon("clock", tone, 26.0),
            text(TextStyle::Title, tone, clock_text(seconds)).on_one_line().named("move-clock"),
        ])
        .centred()
        .gap(8.0)
    };
    column([]).live_children(seconds, move |seconds| seconds.map(clock))
}
