//! What stands above the lawn.

use bevy::prelude::*;

use super::maps::mazes;
use crate::{
    games::snake::{
        play::Pilots,
        rules::{Mode, Options, ROUNDS_TO_WIN, Round, Snake, mazes::quota},
        view::skin_of,
    },
    kit::{Game, Phrase, Seat, phrase},
    shell::{
        art::Art,
        input::Control,
        session::Session,
        theme::Tone,
        ui::{
            Style, View, board_slot, column, control_button, figure, live_text, pause_button, picture, row,
            score_figure, spacer, term, text, time_figure, watch,
        },
    },
};

pub(super) fn name_of(seat: Seat) -> Phrase {
    phrase!("snake-seat", seat = seat.0)
}

pub(super) fn draw(snake: &Snake) -> View {
    let progress = match snake.options().mode {
        Mode::Mazes => {
            let eaten = |snake: &Snake, _| Phrase::verbatim(format!("{} / {}", snake.eaten(), quota(snake.level())));
            figure(phrase!("snake-fruits"), watch(eaten))
        }
        _ => figure(phrase!("snake-length"), watch(|snake: &Snake, _| Phrase::verbatim(snake.own().body().len()))),
    };
    let prompt = spacer()
        .centred()
        .child(live_text(Style::Heading, Tone::AccentText, prompt).justified_centre().named("prompt"));
    let top = match snake.options().mode {
        Mode::Duel => row([pause_button()])
            .children(snake.serpents().map(|(seat, _)| contender(snake, seat)))
            .child(prompt)
            .gap(16.0),
        _ => {
            let level =
                (snake.options().mode == Mode::Mazes && snake.is_built_in()).then(|| mazes().name_of(snake.level()));
            let setting = level.unwrap_or_else(|| term(Snake::ID, "speed", <&str>::from(snake.options().speed)));
            let autopilot = control_button("robot", Control::Autopilot, row([])).while_playing();
            let setting = text(Style::Label, Tone::Muted, setting).on_one_line();
            row([pause_button(), score_figure(), progress, time_figure(), prompt, setting, autopilot]).gap(24.0)
        }
    };
    // Its height is kept, so that the lawn does not move when the prompt takes two lines.
    column([top.style(|node| node.min_height = px(66)), board_slot()]).gap(4.0)
}

fn prompt(world: &World) -> Option<Phrase> {
    let snake = world.get_resource::<Session>()?.game::<Snake>()?;
    let pilots = world.try_query::<&Pilots>()?.single(world).ok()?;
    let autopilot = pilots.iter().find(|pilot| snake.options().bot(pilot.seat()).is_none());
    Some(match (snake.round(), autopilot) {
        _ if !snake.has_started() => phrase!("snake-ready"),
        (Round::Over(Some(seat)), _) => phrase!("snake-round-won", seat = name_of(seat)),
        (Round::Over(None), _) => phrase!("snake-round-drawn"),
        (_, Some(pilot)) if pilot.is_sure() => phrase!("snake-autopilot-sure"),
        (_, Some(_)) => phrase!("snake-autopilot-trying"),
        _ if snake.options().mode == Mode::Duel => phrase!("snake-round", round = snake.level()),
        _ => Phrase::verbatim(""),
    })
}

/// Who steers a snake of a duel, and the rounds that it has won.
fn contender(snake: &Snake, seat: Seat) -> View {
    let (people, skin) = (snake.people().collect::<Vec<_>>(), Tone::Exactly(skin_of(seat)));
    let who = match people.iter().position(|&person| person == seat) {
        Some(_) if people.len() == 1 => phrase!("you"),
        Some(index @ (0 | 1)) => phrase!("snake-keys", set = index + 1),
        Some(index) => phrase!("snake-pad", pad = people.len() - index),
        None => term(Snake::ID, "player", Options::player_word(snake.options().bot(seat))),
    };
    let pip = move |is_won: bool| {
        View::default().size(13.0, 13.0).round(7.0).edge(2.0, skin).fill(if is_won { skin } else { Tone::Clear })
    };
    let wins = watch(move |snake: &Snake, _| snake.serpent(seat).wins());
    let pips = row([]).gap(3.0).live_children(wins, move |&wins| (0..ROUNDS_TO_WIN).map(move |nth| pip(nth < wins)));
    let badge =
        row([picture(Art::symbol(seat.index())).size(18.0, 18.0)]).centred().size(32.0, 32.0).round(16.0).fill(skin);
    row([badge, column([text(Style::Small, Tone::Text, who).on_one_line(), pips]).gap(3.0)]).gap(7.0)
}
