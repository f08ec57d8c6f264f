//! The result of a match, whichever game it was.

use bevy::prelude::*;
use recess_rules::{AnyPlaythrough, LocalizedText, Party, Seat, tr};

use super::plan_form::score_badge;
use crate::{
    session::{party::name_in, registry::game_entry},
    ui::{TextStyle, View, column, row, text, theme::ThemeColor},
};

/// Returns `None` if nobody has won.
pub fn headline(play: &dyn AnyPlaythrough, party: &Party) -> Option<LocalizedText> {
    if !play.outcome().is_won() {
        return None;
    }
    if play.match_state().is_some_and(|state| state.is_cooperative()) {
        return Some(tr!("match-won-together"));
    }
    let winners = party.seats().zip(play.ranks()).filter(|&(_, rank)| rank == 1);
    let names: Vec<LocalizedText> = winners.map(|(seat, _)| name_in(party, seat)).collect();
    Some(tr!("match-winners", count = names.len(), names = LocalizedText::list(names)))
}

/// Draws a line for each seat, in the order of the places. `score_of` gives a seat's running score.
pub fn table(world: &World, play: &dyn AnyPlaythrough, party: &Party, score_of: impl Fn(Seat) -> Option<u32>) -> View {
    let mut places: Vec<(u8, Seat)> = play.ranks().into_iter().zip(party.seats()).collect();
    places.sort();
    let line = |(rank, seat): (u8, Seat)| {
        let wins = play
            .match_state()
            .filter(|_| party.wins > 1)
            .map(|state| tr!("match-rounds-won", rounds = state.wins(seat)));
        let result = (game_entry(world, play.id()).seat_result)(play, seat);
        let details = LocalizedText::list(wins.into_iter().chain(result).collect());
        let words = [
            text(TextStyle::Label, ThemeColor::Text, name_in(party, seat)).breaking_anywhere(),
            text(TextStyle::Small, ThemeColor::Muted, details),
        ];
        let words = row(words).wrapping().grow().style(|node| node.column_gap = px(8));
        row([text(TextStyle::Label, ThemeColor::AccentText, LocalizedText::verbatim(rank)).width(16.0), words])
            .children(score_of(seat).map(|score| score_badge(score).named(format!("score-{seat}"))))
            .gap(8.0)
    };
    column(places.into_iter().map(line)).gap(3.0).named("standings")
}
