//! The rows of the setup page and of a lobby.

use bevy::prelude::World;
use recess_rules::{
    Game, Seat,
    checkers::{Checkers, Colour, HopRule, Mode, Options, Skill},
    tr,
};
use strum::VariantArray;

use super::{rating, scoreboard::marble};
use crate::{
    games::checkers::view::name_of,
    session::options_form::{OptionsForm, option_value_text},
    ui::{TextStyle, View, choice, column, live_text, pressable, row, switch, theme::ThemeColor},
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
    let mode = form.choice("mode", &[Mode::Classic, Mode::Quick], <&str>::from, |options| &mut options.mode);
    let edit = form.edit;
    let follow = switch(tr!("checkers-follow"), chosen.rating.is_some(), move |world, is_on| {
        let rating = is_on.then(|| rating::current(world).points());
        edit(world, &|options| options.rating = rating);
    });
    let about = live_text(TextStyle::Small, ThemeColor::Muted, |world| Some(rating::describe(world))).named("rating");
    let rating_rows = [follow, column([about]).pad(16.0, 4.0)];
    [mode, seating].into_iter().chain(rule_choices(form)).chain(players).chain(rating_rows).collect()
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
    pressable(swatch, format!("colour-{seat}"), ThemeColor::Clear)
        .accessible_name(tr!("checkers-colour-of", seat = seat.0, colour = name_of(form.options.colour(seat))))
        .action(move |world| edit(world, &recolour))
}

fn player_choice(form: &OptionsForm<Checkers>, seat: Seat) -> View {
    let is_matched = form.options.rating.is_some();
    let skills = if is_matched { vec![form.options.bot(seat).unwrap_or(Skill::DEFAULT)] } else { Skill::ALL.to_vec() };
    let players: Vec<Option<Skill>> = [None].into_iter().chain(skills.into_iter().map(Some)).collect();
    let show = |player: Option<Skill>| {
        let key = if is_matched && player.is_some() { "matched".into() } else { Options::player_key(player) };
        option_value_text(Checkers::ID, "rival", key)
    };
    let edit = form.edit;
    let set = move |world: &mut World, player| edit(world, &|options| options.bots[seat.index()] = player);
    choice(name_of(form.options.colour(seat)), &players, form.options.bot(seat), show, set)
}
