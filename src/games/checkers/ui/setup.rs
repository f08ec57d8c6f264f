//! The rows of the setup page and of a lobby.

use bevy::prelude::World;
use recess_rules::{
    Game, Seat,
    checkers::{Checkers, Colour, HopRule, Options, Skill},
};
use strum::VariantArray;

use super::scoreboard::marble;
use crate::{
    games::checkers::view::name_of,
    session::options_form::{OptionsForm, option_value_text},
    ui::{View, choice, pressable, row, theme::ThemeColor},
};

pub(super) fn choices(form: &OptionsForm<Checkers>) -> Vec<View> {
    let chosen = form.options;
    let seatings = [(2, false), (3, false), (4, false), (4, true), (6, false), (6, true)];
    let seating = form.choice_with(
        "seats",
        &seatings,
        (chosen.seats, chosen.teams),
        |(seats, teams)| Options { seats, teams, ..chosen }.seating_key(),
        |options, (seats, teams)| *options = Options { seats, teams, turn: Seat::FIRST, ..*options },
    );
    let players = chosen.seats_from(Seat::FIRST).take(chosen.bots.len()).map(|seat| player_choice(form, seat));
    [seating].into_iter().chain(rule_choices(form)).chain(players).collect()
}

pub(super) fn rule_choices(form: &OptionsForm<Checkers>) -> [View; 2] {
    [
        form.choice("hop", HopRule::VARIANTS, <&str>::from, |options| &mut options.hop),
        form.choice("blocking", &[true, false], bool::from, |options| &mut options.anti_blocking),
    ]
}

/// A press gives the seat the next colour, and whichever seat had that one takes its old one.
pub(super) fn colour_button(form: &OptionsForm<Checkers>, seat: Seat) -> View {
    let edit = form.edit;
    let recolour = move |options: &mut Options| {
        let wanted = Colour::ALL[(options.colour(seat) as usize + 1) % Colour::ALL.len()];
        if let Some(other) = options.colours.iter().position(|&colour| colour == wanted) {
            options.colours.swap(seat.index(), other);
        }
    };
    let swatch = row([marble(form.options.colour(seat), 34.0, false)]).pad(5.0, 5.0).round(22.0);
    pressable(swatch, format!("colour-{seat}"), ThemeColor::Clear).action(move |world| edit(world, &recolour))
}

fn player_choice(form: &OptionsForm<Checkers>, seat: Seat) -> View {
    let players: Vec<Option<Skill>> = [None].into_iter().chain(Skill::ALL.map(Some)).collect();
    let show = |player| option_value_text(Checkers::ID, "rival", Options::player_key(player));
    let edit = form.edit;
    let set = move |world: &mut World, player| edit(world, &|options| options.bots[seat.index()] = player);
    choice(name_of(form.options.colour(seat)), &players, form.options.bot(seat), show, set)
}
