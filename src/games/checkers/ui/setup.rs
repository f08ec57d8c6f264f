//! The rows of the setup page.

use strum::VariantArray;

use crate::{
    games::checkers::rules::{Checkers, HopRule, Options},
    kit::Seat,
    shell::ui::{View, option_choice},
};

pub(super) fn choices(chosen: &Options) -> Vec<View> {
    let tables = [(2, false), (3, false), (4, false), (4, true), (6, false), (6, true)];
    let table_word = |(seats, teams)| Options { seats, teams, ..Options::default() }.table_word();
    let set_table =
        |options: &mut Options, (seats, teams)| *options = Options { seats, teams, turn: Seat::FIRST, ..*options };
    vec![
        option_choice::<Checkers, _, _>("seats", &tables, (chosen.seats, chosen.teams), table_word, set_table),
        option_choice::<Checkers, _, _>("hop", HopRule::VARIANTS, chosen.hop, <&str>::from, |options, hop| {
            options.hop = hop
        }),
        option_choice::<Checkers, _, _>("blocking", &[true, false], chosen.anti_blocking, bool::from, |options, on| {
            options.anti_blocking = on
        }),
    ]
}
