//! The rows of the setup page.

use bevy::prelude::World;
use recess_rules::{
    Game, Seat,
    checkers::{Checkers, HopRule, Options, Skill},
    tr,
};
use strum::VariantArray;

use crate::{
    games::checkers::view::name_of,
    session::{options_form::option_value_text, registry::edit_chosen_options},
    ui::{View, choice},
};

pub(super) fn choices(chosen: &Options) -> Vec<View> {
    let rules =
        rule_choices(*chosen, |world, options| edit_chosen_options::<Checkers>(world, |chosen| *chosen = options));
    let players = chosen.seats_from(Seat::FIRST).take(chosen.bots.len()).map(|seat| player_choice(chosen, seat));
    rules.into_iter().chain(players).collect()
}

/// Returns the rows for the rules, which a room's lobby shows too.
pub(super) fn rule_choices(current: Options, set: fn(&mut World, Options)) -> [View; 3] {
    let seat_layouts = [(2, false), (3, false), (4, false), (4, true), (6, false), (6, true)];
    let show_layout =
        |(seats, teams)| option_value_text(Checkers::ID, "seats", Options { seats, teams, ..current }.seating_key());
    let hop = |hop| option_value_text(Checkers::ID, "hop", <&str>::from(hop));
    let blocking = |on| option_value_text(Checkers::ID, "blocking", on);
    [
        choice(
            tr!("checkers-seats"),
            &seat_layouts,
            (current.seats, current.teams),
            show_layout,
            move |world, (seats, teams)| set(world, Options { seats, teams, turn: Seat::FIRST, ..current }),
        ),
        choice(tr!("checkers-hop"), HopRule::VARIANTS, current.hop, hop, move |world, hop| {
            set(world, Options { hop, ..current })
        }),
        choice(
            tr!("checkers-blocking"),
            &[true, false],
            current.anti_blocking,
            blocking,
            move |world, anti_blocking| set(world, Options { anti_blocking, ..current }),
        ),
    ]
}

fn player_choice(chosen: &Options, seat: Seat) -> View {
    let players: Vec<Option<Skill>> = [None].into_iter().chain(Skill::ALL.map(Some)).collect();
    let show = |player| option_value_text(Checkers::ID, "rival", Options::player_key(player));
    let set = move |world: &mut World, player| {
        edit_chosen_options::<Checkers>(world, |options| options.bots[seat.index()] = player)
    };
    choice(name_of(chosen.colour(seat)), &players, chosen.bot(seat), show, set)
}
