//! The scoreboard above the arena.

use bevy::prelude::*;
use recess_rules::{
    Game, LocalizedText, Ms, Seat, SeatController,
    snake::{Mode, Options, ROUNDS_TO_WIN, Round, SPLITS, Snake, bot::SnakeBot, mazes::quota},
    tr,
};

use super::{
    maps::mazes,
    rival_program::{self, RivalProgram},
    setup::twist_icon,
};
use crate::{
    games::snake::{ids, view::symbol_of},
    screens::{
        hud::{
            CompactHud, best_figure, between, board_slot, control_button, figure, pause_button, player_name,
            player_status, round_text, score_figure, seat_color, split_gap, stopwatch_text, time_figure, watch,
        },
        stars, touch_buttons,
    },
    session::{Session, bots::Bots, options_form::option_value_text, persistence::PersonalBest},
    ui::{Layout, TextStyle, View, column, icon, live_text, picture, row, spacer, text, theme::ThemeColor},
};

pub(super) fn name_of(seat: Seat) -> LocalizedText {
    tr!("snake-seat", seat = seat.0)
}

pub(super) fn draw(snake: &Snake, layout: Layout) -> View {
    if snake.match_state().is_some() {
        return draw_match(snake, layout);
    }
    let mode = snake.options().mode;
    let number =
        |label, read: fn(&Snake) -> String| figure(label, watch(move |snake, _| LocalizedText::verbatim(read(snake))));
    let mut figures = match mode {
        Mode::Duel => snake.player_snakes().map(|(seat, _)| duel_player(snake, seat)).collect(),
        Mode::Mazes => vec![
            number(tr!("snake-fruits"), |snake| format!("{} / {}", snake.eaten(), quota(snake.level()))),
            number(tr!("snake-steps"), |snake| snake.steps_and_par().0.to_string()),
            number(tr!("snake-par"), |snake| snake.steps_and_par().1.to_string()),
            row([]).live_children(watch(|snake: &Snake, _| snake.stars_so_far()), |&count| [stars(count, 20.0)]),
        ],
        Mode::Run => vec![
            number(tr!("snake-fruits"), |snake| format!("{} / {}", snake.eaten(), snake.options().target)),
            time_figure(),
            best_figure(),
            last_split(),
        ],
        Mode::Classic | Mode::Fill => {
            vec![
                score_figure(),
                number(tr!("snake-length"), |snake| snake.own().body().len().to_string()),
                time_figure(),
                best_figure(),
            ]
        }
    };
    let style = layout.pick(TextStyle::Heading, TextStyle::Label, TextStyle::Label);
    let prompt = live_text(style, ThemeColor::AccentText, prompt).justified_centre().named("prompt");
    let autopilot = (mode != Mode::Duel).then(|| control_button("robot", ids::AUTOPILOT, None).while_playing());
    if layout.is_compact() {
        // The row has a least height, so that the arena does not move when a prompt comes or goes.
        let status = row([prompt.grow()]).gap(6.0).style(|node| node.min_height = px(50));
        let (heading, status) =
            if layout.is_upright() { (None, status.children(autopilot)) } else { (autopilot, status) };
        return CompactHud { heading, figures, status: vec![status], buttons: Vec::new(), board: board_slot() }
            .arrange(layout, 150.0);
    }
    figures.push(spacer().centred().child(prompt));
    let twists = snake.options().twists.iter().map(|twist| twist_icon(twist, ThemeColor::Muted, 20.0));
    figures.push(row(twists).gap(3.0));
    if mode != Mode::Duel {
        let level = (mode == Mode::Mazes && snake.is_built_in()).then(|| mazes().name_of(snake.level()));
        let setting =
            level.unwrap_or_else(|| option_value_text(Snake::ID, "speed", <&str>::from(snake.options().speed)));
        figures.push(text(TextStyle::Label, ThemeColor::Muted, setting).on_one_line());
    }
    let top =
        row([pause_button()]).children(figures).children(autopilot).gap(if mode == Mode::Duel { 16.0 } else { 22.0 });
    let board = between(column([]), [0.0; 2], board_slot(), column([])).grow();
    column([top.style(|node| node.min_height = px(66)), board]).gap(4.0)
}

/// Shows how the last split compares with the best run's.
fn last_split() -> View {
    let read = |world: &World| {
        let splits = world.get_resource::<Session>()?.game::<Snake>()?.splits();
        Some(splits.last().copied().zip(world.resource::<PersonalBest>().score_at(splits.len() as u64)))
    };
    row([]).live_children(read, |times| times.map(|(time, best)| split_gap(time, best, TextStyle::Heading)))
}

/// Shows every split of a run.
pub(super) fn splits(snake: &Snake) -> View {
    let fruits_per_split = u32::from(snake.options().target) / SPLITS;
    let split = |(nth, &time): (u32, &Ms)| {
        let gap = row([]).live_children(
            move |world: &World| Some(world.resource::<PersonalBest>().score_at(nth.into())),
            move |best| best.map(|best| split_gap(time, best, TextStyle::Small)),
        );
        let fruits =
            text(TextStyle::Small, ThemeColor::Muted, option_value_text(Snake::ID, "target", nth * fruits_per_split))
                .on_one_line();
        column([
            fruits,
            text(TextStyle::Small, ThemeColor::Text, stopwatch_text(time)).on_one_line().named("split"),
            gap,
        ])
        .centred()
    };
    row((1..).zip(snake.splits()).map(split)).centred().wrapping().gap(10.0).style(|node| node.column_gap = px(18))
}

fn draw_match(snake: &Snake, layout: Layout) -> View {
    let player = |(seat, _)| {
        let dodges = watch(move |snake: &Snake, _| snake.player_snake(seat).dodges());
        let dodges =
            row([]).live_children(dodges, |&left| (0..left).map(|_| icon("star", ThemeColor::AccentText, 14.0)));
        let words = column([row([player_name(seat, ThemeColor::Text), dodges]).gap(4.0), player_status(seat)]);
        row([badge(snake, seat, layout.pick(32.0, 22.0, 22.0)), words.grow()]).gap(6.0)
    };
    let count = snake.player_snakes().count() as u16;
    let players = row(snake.player_snakes().map(player)).in_grid(layout.pick(if count > 4 { 3 } else { count }, 2, 1));
    // Six players fill the height of a phone on its side.
    let players = players.gap(layout.pick(4.0, 4.0, 0.0));
    let round = round_text(layout.pick(TextStyle::Label, TextStyle::Label, TextStyle::Small));
    if layout.is_compact() {
        return CompactHud {
            heading: Some(round.grow()),
            figures: Vec::new(),
            status: vec![players],
            buttons: Vec::new(),
            board: board_slot(),
        }
        .arrange(layout, 170.0);
    }
    // Unclipped, the text would count as tall as it is at its narrowest.
    let round = column([round.full_width()]).width(220.0).style(|node| node.overflow = Overflow::clip());
    let top = row([pause_button(), players.grow(), round]).gap(16.0);
    let board = between(column([]), [0.0; 2], board_slot(), column([])).grow();
    column([top.style(|node| node.min_height = px(66)), board]).gap(4.0)
}

fn badge(snake: &Snake, seat: Seat, side: f32) -> View {
    let symbol = picture(symbol_of(snake, seat)).size(side * 0.56, side * 0.56);
    row([symbol]).centred().size(side, side).round(side / 2.0).fill(ThemeColor::Custom(seat_color(seat)))
}

fn prompt(world: &World) -> Option<LocalizedText> {
    let snake = world.get_resource::<Session>()?.game::<Snake>()?;
    let bots = world.try_query::<&Bots<Snake>>()?.single(world).ok()?;
    let autopilot = bots.of_type::<SnakeBot>().find(|bot| snake.options().bot(bot.seat()).is_none());
    Some(match (snake.round(), autopilot) {
        _ if !snake.has_started() && touch_buttons::uses_gestures(world) => tr!("snake-ready-touch"),
        _ if !snake.has_started() => tr!("snake-ready"),
        (Round::Over(Some(seat)), _) => tr!("snake-round-won", seat = name_of(seat)),
        (Round::Over(None), _) => tr!("snake-round-drawn"),
        (_, Some(bot)) if bot.is_fill_guaranteed() => tr!("snake-autopilot-sure"),
        (_, Some(_)) => tr!("snake-autopilot-trying"),
        _ if snake.options().mode == Mode::Duel => tr!("snake-round", round = snake.level()),
        _ => LocalizedText::verbatim(""),
    })
}

/// Shows who steers a snake in a duel, and the rounds that it has won.
fn duel_player(snake: &Snake, seat: Seat) -> View {
    let people: Vec<Seat> = snake.people().collect();
    let color = ThemeColor::Custom(seat_color(seat));
    let who = match people.iter().position(|&person| person == seat) {
        Some(_) if people.len() == 1 => tr!("you"),
        Some(index @ (0 | 1)) => tr!("snake-keys", set = index + 1),
        Some(index) => tr!("snake-pad", pad = people.len() - index),
        None => option_value_text(Snake::ID, "player", Options::player_key(snake.options().bot(seat))),
    };
    let who = move |world: &World| {
        let is_program = seat == rival_program::SEAT && world.contains_resource::<RivalProgram>();
        Some(if is_program && !people.contains(&seat) { tr!("snake-program") } else { who.clone() })
    };
    let pip = move |is_won: bool| {
        View::default().size(13.0, 13.0).round(7.0).border(2.0, color).fill(if is_won {
            color
        } else {
            ThemeColor::Clear
        })
    };
    let wins = watch(move |snake: &Snake, _| snake.player_snake(seat).wins());
    let pips = row([]).gap(3.0).live_children(wins, move |&wins| (0..ROUNDS_TO_WIN).map(move |nth| pip(nth < wins)));
    row([
        badge(snake, seat, 32.0),
        column([live_text(TextStyle::Small, ThemeColor::Text, who).on_one_line(), pips]).gap(3.0),
    ])
    .gap(7.0)
}
