//! The scoreboard above the arena.

use bevy::prelude::*;
use recess_rules::{
    Game, LocalizedText, Seat, SeatController,
    snake::{Mode, Options, ROUNDS_TO_WIN, Round, Snake, bot::SnakeBot, mazes::quota},
    tr,
};

use super::maps::mazes;
use crate::{
    games::snake::{ids, view::snake_color},
    screens::{
        hud::{
            CompactHud, best_figure, between, board_slot, control_button, figure, pause_button, score_figure,
            time_figure, watch,
        },
        stars,
    },
    session::{Session, bots::Bots, options_form::option_value_text},
    ui::{Layout, TextStyle, View, art::Art, column, live_text, picture, row, spacer, text, theme::ThemeColor},
};

pub(super) fn name_of(seat: Seat) -> LocalizedText {
    tr!("snake-seat", seat = seat.0)
}

pub(super) fn draw(snake: &Snake, layout: Layout) -> View {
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

fn prompt(world: &World) -> Option<LocalizedText> {
    let snake = world.get_resource::<Session>()?.game::<Snake>()?;
    let bots = world.try_query::<&Bots<Snake>>()?.single(world).ok()?;
    let autopilot = bots.of_type::<SnakeBot>().find(|bot| snake.options().bot(bot.seat()).is_none());
    Some(match (snake.round(), autopilot) {
        _ if !snake.has_started() && Layout::of(world).is_touch => tr!("snake-ready-touch"),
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
    let color = ThemeColor::Custom(snake_color(seat));
    let who = match people.iter().position(|&person| person == seat) {
        Some(_) if people.len() == 1 => tr!("you"),
        Some(index @ (0 | 1)) => tr!("snake-keys", set = index + 1),
        Some(index) => tr!("snake-pad", pad = people.len() - index),
        None => option_value_text(Snake::ID, "player", Options::player_key(snake.options().bot(seat))),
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
    let badge =
        row([picture(Art::symbol(seat.index())).size(18.0, 18.0)]).centred().size(32.0, 32.0).round(16.0).fill(color);
    row([badge, column([text(TextStyle::Small, ThemeColor::Text, who).on_one_line(), pips]).gap(3.0)]).gap(7.0)
}
