//! The rows of the setup page.

use bevy::prelude::World;
use strum::VariantArray;

use crate::{
    games::checkers::{
        rules::{Checkers, HopRule, Options, Skill},
        view::name_of,
    },
    kit::{Game, Seat},
    shell::{
        catalogue::edit_chosen,
        ui::{View, choice, option_choice, term},
    },
};

pub(super) fn choices(chosen: &Options) -> Vec<View> {
    let tables = [(2, false), (3, false), (4, false), (4, true), (6, false), (6, true)];
    let table_word = |(seats, teams)| Options { seats, teams, ..Options::default() }.table_word();
    let set_table =
        |options: &mut Options, (seats, teams)| *options = Options { seats, teams, turn: Seat::FIRST, ..*options };
    let rules = [
        option_choice::<Checkers, _, _>("seats", &tables, (chosen.seats, chosen.teams), table_word, set_table),
        option_choice::<Checkers, _, _>("hop", HopRule::VARIANTS, chosen.hop, <&str>::from, |options, hop| {
            options.hop = hop
        }),
        option_choice::<Checkers, _, _>("blocking", &[true, false], chosen.anti_blocking, bool::from, |options, on| {
            options.anti_blocking = on
        }),
    ];
    rules
        .into_iter()
        .chain(chosen.seats_from(Seat::FIRST).take(chosen.bots.len()).map(|seat| player_choice(chosen, seat)))
        .collect()
}

fn player_choice(chosen: &Options, seat: Seat) -> View {
    let players: Vec<Option<Skill>> = [None].into_iter().chain(Skill::ALL.map(Some)).collect();
    let show = |player| term(Checkers::ID, "rival", Options::player_word(player));
    let set =
        move |world: &mut World, player| edit_chosen::<Checkers>(world, |options| options.bots[seat.index()] = player);
    choice(name_of(seat), &players, chosen.bot(seat), show, set)
}
