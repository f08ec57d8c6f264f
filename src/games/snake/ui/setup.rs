//! The rows of the setup page.

use bevy::prelude::*;
use recess_rules::{
    Game, Seat, Size,
    snake::{Mode, Options, Skill, Snake, Speed, Twist},
    tr,
};
use strum::VariantArray;

use super::scoreboard::name_of;
use crate::{
    games::snake::ids,
    session::{
        options_form::{OptionsForm, option_value_text},
        settings::{self, Settings},
    },
    ui::{
        TextStyle, View,
        accessibility::Role,
        appearance::{Lawn, SnakeColor},
        choice, column, icon, note, pressable, row, switch, text,
        theme::ThemeColor,
    },
};

/// Mazes is left out because it has a page of its own.
pub(super) const MODES: [Mode; 4] = [Mode::Classic, Mode::Fill, Mode::Duel, Mode::Run];
/// This lawn can be filled in a minute.
const TINY_SIZE: Size = Size::new(6, 4).unwrap();

/// Options that are specific to the previous mode are reset to their defaults. A duel is against a bot by default.
pub(super) fn change_mode(options: &mut Options, mode: Mode) {
    let bots = std::array::from_fn(|index| (mode == Mode::Duel && index > 0).then_some(Skill::Careful));
    let twists = if mode == Mode::Mazes { default() } else { options.twists };
    *options = Options { mode, speed: options.speed, bots, twists, ..default() };
}

/// A lawn that is too small for the new target gives way to the next size.
fn change_target(options: &mut Options, target: u8) {
    options.target = target;
    if options.size.is_some_and(|size| !options.has_room_on(size)) {
        options.size = Options::RANKED_SIZES.into_iter().find(|&size| options.has_room_on(size));
    }
}

pub(super) fn choices(form: &OptionsForm<Snake>, settings: &Settings) -> Vec<View> {
    let chosen = form.options;
    let assists = &settings.aids;
    let lawn = choice(
        tr!("snake-lawn"),
        Lawn::VARIANTS,
        settings.look.lawn,
        |lawn| option_value_text(Snake::ID, "lawn", <&str>::from(lawn)),
        |world, lawn| settings::change(world, |settings| settings.look.lawn = lawn),
    );

    let mut rows = vec![
        form.choice_with("mode", &MODES, chosen.mode, <&str>::from, change_mode),
        form.choice("speed", Speed::VARIANTS, <&str>::from, |options| &mut options.speed),
    ];
    if chosen.mode == Mode::Duel {
        rows.push(form.choice("seats", &[2, 3, 4], u8::from, |options| &mut options.seats));
        rows.extend((1..=chosen.seats.min(Options::MAX_SEATS as u8)).map(|seat| player_choice(form, Seat(seat))));
        rows.extend([note(tr!("snake-duel-about")), twists(form), lawn]);
        return rows;
    }
    let mut sizes = Options::RANKED_SIZES.to_vec();
    match chosen.mode {
        Mode::Fill => sizes.insert(0, TINY_SIZE),
        Mode::Run => {
            sizes.retain(|&size| chosen.has_room_on(size));
            rows.push(form.choice_with("target", &Options::TARGETS, chosen.target, u8::from, change_target));
        }
        _ => {}
    }
    let size = chosen.size.unwrap_or(Options::DEFAULT_SIZE);
    rows.push(form.choice_with("size", &sizes, size, Size::label, |options, size| options.size = Some(size)));
    if chosen.mode == Mode::Fill {
        rows.extend([
            form.choice("start", &[1, 3, 5], u16::from, |options| &mut options.length),
            form.choice("fruits", &[1, 3, 5], u16::from, |options| &mut options.fruits),
            form.choice("wrap", &[false, true], bool::from, |options| &mut options.wrap),
        ]);
    }
    rows.extend([
        twists(form),
        choice(
            tr!("snake-colour"),
            SnakeColor::VARIANTS,
            settings.look.snake,
            |color| option_value_text(Snake::ID, "colour", <&str>::from(color)),
            |world, color| settings::change(world, |settings| settings.look.snake = color),
        ),
        lawn,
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
        twists(form),
    ]
}

pub(super) fn twist_icon(twist: Twist, color: ThemeColor, side: f32) -> View {
    let names = [
        "twist-walls",
        "twist-moving",
        "twist-poison",
        "twist-keys",
        "twist-twin",
        "twist-swap",
        "twist-dark",
        "twist-peaceful",
        "twist-bonus",
    ];
    icon(names[twist as usize], color, side)
}

/// A button for each twist, and a line of help for each that is on.
fn twists(form: &OptionsForm<Snake>) -> View {
    let chosen = form.options.twists;
    let edit = form.edit;
    let toggle = |&twist: &Twist| {
        let name = <&str>::from(twist);
        let is_on = chosen.has(twist);
        let (ink, border) = if is_on { (ThemeColor::AccentText, 2.0) } else { (ThemeColor::Muted, 0.0) };
        let label = text(
            TextStyle::Small,
            if is_on { ThemeColor::Text } else { ink },
            option_value_text(Snake::ID, "twist", name),
        );
        let content =
            column([twist_icon(twist, ink, 26.0), label.on_one_line()]).centred().pad(4.0 - border, 7.0 - border);
        pressable(content.round(12.0).border(border, ThemeColor::Accent), format!("twist-{name}"), ThemeColor::Raised)
            .checkable(Role::Switch, is_on)
            .tooltip(tr!("snake-twist-help", twist = name))
            .action(move |world| edit(world, &|options| options.twists.set(twist, !is_on)))
    };
    let help = chosen.iter().map(|twist| {
        let words = text(TextStyle::Small, ThemeColor::Muted, tr!("snake-twist-help", twist = <&str>::from(twist)));
        row([twist_icon(twist, ThemeColor::AccentText, 18.0), words.grow()])
            .gap(8.0)
            .named(format!("help-{}", <&str>::from(twist)))
    });
    let buttons = row(Twist::VARIANTS.iter().map(toggle)).in_grid(3).gap(6.0);
    column([text(TextStyle::Label, ThemeColor::Text, tr!("snake-twists")), buttons])
        .children(help)
        .gap(6.0)
        .pad(16.0, 8.0)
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
