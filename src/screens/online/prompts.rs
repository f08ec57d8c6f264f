//! What a room asks of the player: consent to an undo, the fate of a seat, and whom to let in.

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
    let seats = room_state.settings.all_seats();
    let seat_votes = seats.clone().filter_map(|seat| seat_vote_prompt(room_state, own, seat));
    let returns = seats.filter_map(|seat| return_prompt(room_state, own, seat));
    let is_stopped = replica.real_time.as_ref().is_some_and(|real_time| real_time.countdown(0).is_none());
    let status = match own.seat {
        _ if room_state.game_under_way().is_none() => None,
        _ if is_stopped => Some(tr!("online-awaiting-return")),
        None if online_session.ticket.is_big_screen => None,
        None if own.wants_seat => Some(tr!("online-spectator-waiting")),
        None => Some(tr!("online-spectator")),
        Some(_) => None,
    };
    let status = status.map(|words| panel([text(TextStyle::Body, ThemeColor::Text, words)]).named("room-status"));
    let applicants = room_state
        .members
        .iter()
        .filter(|member| member.presence == Presence::Knocking && room_state.first_present() == Some(own.id));
    let unlock = (room_state.may_unlock_for_owner(own.id) && room_state.game_under_way().is_none()).then(|| {
        let unlock =
            button(Emphasis::Plain, "lock", tr!("online-unlock")).action(send(Request::Lock { locked: false }));
        card(tr!("online-locked-owner-away"), [unlock])
    });
    // One of each kind at a time leaves room for the chat.
    status
        .into_iter()
        .chain(undo)
        .chain(unlock)
        .chain(returns.chain(seat_votes).take(1))
        .chain(applicants.take(1).map(admission_prompt))
        .collect()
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

/// Offers a seat that was left to a spectator who has its player's name. The page of members offers it to anybody.
fn return_prompt(room_state: &RoomState, own: &Member, seat: Seat) -> Option<View> {
    if !room_state.is_abandoned(seat) || own.seat.is_none() && room_state.owner() != Some(own.id) {
        return None;
    }
    let name = &room_state.game_under_way()?.seat_state(seat)?.name;
    let is_returned =
        |member: &&Member| member.name == *name && member.seat.is_none() && member.presence == Presence::Present;
    let member = room_state.members.iter().find(is_returned)?.id;
    let give =
        button(Emphasis::Primary, "check", tr!("online-give-seat-back")).action(send(Request::Reseat { seat, member }));
    Some(card(tr!("online-came-back", name = name.as_str()), [give]))
}

fn admission_prompt(applicant: &Member) -> View {
    let answers =
        yes_or_no([tr!("online-admit"), tr!("online-decline")], |allow| Request::Admit { member: applicant.id, allow });
    card(tr!("online-knocks", name = applicant.name.as_str()), answers)
}

/// Draws the mover's remaining time, if the game has a move clock.
pub(super) fn move_clock() -> View {
    let seconds = |world: &World| {
        let client = &world.get_resource::<OnlineSession>()?.client;
        Some(client.replica.deadline.map(|end| end.saturating_sub(client.now()).div_ceil(1_000)))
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
