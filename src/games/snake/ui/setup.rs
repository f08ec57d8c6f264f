//! The rows of the setup page.

use bevy::prelude::*;
use recess_rules::{
    Game, Seat, Size,
    snake::{Mode, Options, Skill, Snake, Speed},
    tr,
};
use strum::VariantArray;

use super::scoreboard::name_of;
use crate::{
    games::snake::ids,
    session::{
        options_form::{OptionsForm, option_value_text},
        settings::{Assists, Settings},
    },
    ui::{View, choice, note, switch},
};

/// Mazes is left out because it has a page of its own.
pub(super) const MODES: [Mode; 3] = [Mode::Classic, Mode::Fill, Mode::Duel];
const SIZES: [(usize, usize); 6] = [(6, 4), (10, 8), (16, 12), (22, 16), (30, 20), (30, 30)];

/// Options that are specific to the previous mode are reset to their defaults. A duel is against a bot by default.
pub(super) fn change_mode(options: &mut Options, mode: Mode) {
    let bots = std::array::from_fn(|index| (mode == Mode::Duel && index > 0).then_some(Skill::Careful));
    *options = Options { mode, speed: options.speed, bots, ..default() };
}

pub(super) fn choices(form: &OptionsForm<Snake>, assists: &Assists) -> Vec<View> {
    let chosen = form.options;
    let sizes: Vec<Size> = SIZES.into_iter().filter_map(|(cols, rows)| Size::new(cols, rows)).collect();

    let mut rows = vec![
        form.choice_with("mode", &MODES, chosen.mode, <&str>::from, change_mode),
        form.choice("speed", Speed::VARIANTS, <&str>::from, |options| &mut options.speed),
    ];
    if chosen.mode == Mode::Duel {
        rows.push(form.choice("seats", &[2, 3, 4], u8::from, |options| &mut options.seats));
        rows.extend((1..=chosen.seats.min(Options::MAX_SEATS as u8)).map(|seat| player_choice(form, Seat(seat))));
        rows.push(note(tr!("snake-duel-about")));
        return rows;
    }
    if chosen.mode == Mode::Fill {
        let size = chosen.size.unwrap_or(Options::DEFAULT_SIZE);
        rows.extend([
            form.choice_with("size", &sizes, size, Size::label, |options, size| options.size = Some(size)),
            form.choice("start", &[1, 3, 5], u16::from, |options| &mut options.length),
            form.choice("fruits", &[1, 3, 5], u16::from, |options| &mut options.fruits),
            form.choice("wrap", &[false, true], bool::from, |options| &mut options.wrap),
        ]);
    }
    rows.extend([
        switch(tr!("snake-ghost"), assists.is_on(ids::GHOST), |world, on| {
            world.resource_mut::<Settings>().aids.set(ids::GHOST, on)
        }),
        switch(tr!("snake-route"), assists.is_on(ids::ROUTE), |world, on| {
            world.resource_mut::<Settings>().aids.set(ids::ROUTE, on)
        }),
    ]);
    rows
}

pub(super) fn match_choices(form: &OptionsForm<Snake>) -> Vec<View> {
    vec![
        form.choice("speed", Speed::VARIANTS, <&str>::from, |options| &mut options.speed),
        form.choice("fruits", &[1, 3, 5], u16::from, |options| &mut options.fruits),
    ]
}

fn player_choice(form: &OptionsForm<Snake>, seat: Seat) -> View {
    let players: Vec<Option<Skill>> = [None].into_iter().chain(Skill::VARIANTS.iter().copied().map(Some)).collect();
    let options = form.options;
    let edit = form.edit;
    let set = move |world: &mut World, player| edit(world, &|options| options.bots[seat.index()] = player);
    choice(
        name_of(seat),
        &players,
        options.bot(seat),
        |player| option_value_text(Snake::ID, "player", Options::player_key(player)),
        set,
    )
}
