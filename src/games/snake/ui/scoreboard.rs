//! The scoreboard above the arena.

use bevy::prelude::*;
use recess_rules::{
    Game, LocalizedText, Seat, SeatController,
    snake::{Mode, Options, ROUNDS_TO_WIN, Round, Snake, bot::SnakeBot, mazes::quota},
    tr,
};

use super::maps::mazes;
use crate::games::snake::ids;
use crate::{
    games::snake::view::snake_color,
    screens::hud::{board_slot, control_button, figure, pause_button, score_figure, time_figure, watch},
    session::{Session, bots::Bots, options_form::option_value_text},
    ui::{TextStyle, View, art::Art, column, live_text, picture, row, spacer, text, theme::ThemeColor},
};

pub(super) fn name_of(seat: Seat) -> LocalizedText {
    tr!("snake-seat", seat = seat.0)
}

pub(super) fn draw(snake: &Snake) -> View {
    let progress = match snake.options().mode {
        Mode::Mazes => {
            let eaten =
                |snake: &Snake, _| LocalizedText::verbatim(format!("{} / {}", snake.eaten(), quota(snake.level())));
            figure(tr!("snake-fruits"), watch(eaten))
        }
        _ => figure(tr!("snake-length"), watch(|snake: &Snake, _| LocalizedText::verbatim(snake.own().body().len()))),
    };
    let prompt = spacer()
        .centred()
        .child(live_text(TextStyle::Heading, ThemeColor::AccentText, prompt).justified_centre().named("prompt"));
    let top = match snake.options().mode {
        Mode::Duel => row([pause_button()])
            .children(snake.player_snakes().map(|(seat, _)| duel_player(snake, seat)))
            .child(prompt)
            .gap(16.0),
        _ => {
            let level =
                (snake.options().mode == Mode::Mazes && snake.is_built_in()).then(|| mazes().name_of(snake.level()));
            let setting =
                level.unwrap_or_else(|| option_value_text(Snake::ID, "speed", <&str>::from(snake.options().speed)));
            let autopilot = control_button("robot", ids::AUTOPILOT, row([])).while_playing();
            let setting = text(TextStyle::Label, ThemeColor::Muted, setting).on_one_line();
            row([pause_button(), score_figure(), progress, time_figure(), prompt, setting, autopilot]).gap(24.0)
        }
    };
    // The row has a minimum height, so that the arena does not move when the prompt takes two lines.
    column([top.style(|node| node.min_height = px(66)), board_slot()]).gap(4.0)
}

fn prompt(world: &World) -> Option<LocalizedText> {
    let snake = world.get_resource::<Session>()?.game::<Snake>()?;
    let bots = world.try_query::<&Bots<Snake>>()?.single(world).ok()?;
    let autopilot = bots.of_type::<SnakeBot>().find(|bot| snake.options().bot(bot.seat()).is_none());
    Some(match (snake.round(), autopilot) {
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
