//! The players of a match, on a scoreboard.

use bevy::prelude::*;
use recess_rules::{LocalizedText, Seat, tr};

use crate::{
    session::{Session, online::OnlineScreens, party::seat_name, registry::game_entry},
    ui::{
        TextStyle, View, live_text, row, text,
        theme::{ThemeColor, hex},
    },
};

/// A ping from this many milliseconds is shown as a warning.
const HIGH_PING: u64 = 250;

pub fn seat_color(seat: Seat) -> Color {
    hex([0x4fae60, 0x4f95e0, 0xe8913c, 0xc873d6, 0xe0605c, 0xd4bd3c, 0x3fb8b0, 0xa08468][seat.index()])
}

/// The name of a seat's player. It is dimmed while they are out of the round.
pub fn player_name(seat: Seat, color: ThemeColor) -> View {
    let read = move |world: &World| {
        let is_out = world.get_resource::<Session>()?.play.match_state().is_some_and(|state| state.is_out(seat));
        Some((seat_name(world, seat).unwrap_or_else(|| tr!("match-player-name", seat = seat.0)), is_out))
    };
    let show = move |(name, is_out): &(LocalizedText, bool)| {
        let name = text(TextStyle::Small, if *is_out { ThemeColor::Muted } else { color }, name.clone());
        [name.on_one_line().named(format!("player-{seat}"))]
    };
    // A long name is cut off, so that it moves nothing else.
    row([]).live_children(read, show).style(|node| {
        node.overflow = Overflow::clip_x();
        node.min_width = px(0);
        node.flex_shrink = 1.0;
    })
}

/// A seat's team, the rounds that it has won, and its ping or whatever keeps it from playing.
pub fn player_status(seat: Seat) -> View {
    let read = move |world: &World| {
        let play = &world.get_resource::<Session>()?.play;
        let state = play.match_state().filter(|state| state.party().has_seat(seat))?;
        let party = state.party();
        let team = (game_entry(world, play.id()).team_of)(party, seat).map(|team| tr!("match-team", team = team));
        let wins = (party.wins > 1).then(|| LocalizedText::verbatim(format!("{}/{}", state.wins(seat), party.wins)));
        let words = team
            .into_iter()
            .map(|team| (team, ThemeColor::Muted))
            .chain(wins.map(|wins| (wins, ThemeColor::AccentText)));
        Some(words.chain(connection_of(world, seat)).collect::<Vec<_>>())
    };
    let show = |words: &Vec<(LocalizedText, ThemeColor)>| {
        words
            .iter()
            .map(|(words, color)| text(TextStyle::Small, *color, words.clone()).on_one_line())
            .collect::<Vec<_>>()
    };
    row([]).gap(6.0).live_children(read, show).named(format!("status-{seat}"))
}

/// In a room, why a seat is not playing as usual, or else its ping.
pub fn connection_of(world: &World, seat: Seat) -> Option<(LocalizedText, ThemeColor)> {
    let screens = world.get_resource::<OnlineScreens>()?;
    match (screens.seat_problem)(world, seat) {
        Some(problem) => Some((problem, ThemeColor::Danger)),
        None => (screens.ping)(world, seat).map(ping_text),
    }
}

pub fn ping_text(ping: u64) -> (LocalizedText, ThemeColor) {
    (tr!("online-ping", ms = ping), if ping >= HIGH_PING { ThemeColor::Danger } else { ThemeColor::Muted })
}

/// Says which round it is, or who has just won one.
pub fn round_text(style: TextStyle) -> View {
    let read = |world: &World| {
        let state = world.get_resource::<Session>()?.play.match_state()?;
        Some(match state.round_end() {
            Some((_, Some(_))) if state.is_cooperative() => tr!("match-won-together"),
            Some((_, Some(winner))) if state.party().teams => tr!("match-team-scores", team = winner.index() % 2 + 1),
            Some((_, Some(winner))) => tr!("match-scores", name = seat_name(world, winner)?),
            Some((_, None)) => tr!("match-nobody-scores"),
            None => tr!("match-round", round = state.round(), wins = state.party().wins),
        })
    };
    live_text(style, ThemeColor::AccentText, read).justified_centre().breaking_anywhere().named("round")
}
