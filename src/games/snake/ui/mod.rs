//! Snake's place in the shell: its options, scoreboard, controls and results.

use bevy::prelude::*;
use strum::VariantArray;

use super::rules::{Mode, Options, Snake, Speed};
use crate::{
    kit::{Game, Ms, Phrase, Status, phrase},
    shell::{
        board::{Board, SetBoard},
        catalogue::{Hosted, Verdict, hosting_plugin},
        input::{Binding, Control, Controlled},
        settings::Settings,
        step::act,
        theme::Tone,
        ui::{
            Style, View, board_slot, column, figure, figures, live_text, option_choice, pause_button, row,
            score_figure, spacer, term, text, time_figure, watch,
        },
    },
};

pub fn plugin(app: &mut App) {
    app.add_plugins(hosting_plugin::<Snake>).add_systems(
        SetBoard(Snake::ID),
        |mut commands: Commands, board: Single<Entity, With<Board>>| {
            commands.entity(*board).observe(steer);
        },
    );
}

fn steer(used: On<Controlled>, mut commands: Commands) {
    if let Some(dir) = used.control.dir().filter(|_| used.stroke.is_press()) {
        commands.queue(act::<Snake>(dir));
    }
}

impl Hosted for Snake {
    const CONTROLS: &[(Control, Binding)] = &[Binding::UP, Binding::DOWN, Binding::LEFT, Binding::RIGHT];
    const TIPS: &[Control] = &[Control::Left, Control::Up, Control::Down, Control::Right];
    const COUNTS_DOWN: bool = true;

    fn choices(chosen: &Options) -> Vec<View> {
        vec![
            option_choice::<Self, _, _>("mode", Mode::VARIANTS, chosen.mode, <&str>::from, |options, mode| {
                options.mode = mode
            }),
            option_choice::<Self, _, _>("speed", Speed::VARIANTS, chosen.speed, <&str>::from, |options, speed| {
                options.speed = speed
            }),
        ]
    }

    fn scoreboard(&self, _settings: &Settings) -> View {
        let prompt = |snake: &Self, _| if snake.has_started() { Phrase::verbatim("") } else { phrase!("snake-ready") };
        let top = row([
            pause_button(),
            score_figure(),
            figure(phrase!("snake-length"), watch(|snake: &Self, _| Phrase::verbatim(snake.body().len()))),
            time_figure(),
            spacer().centred().child(live_text(Style::Heading, Tone::AccentText, watch(prompt)).justified_centre()),
            text(Style::Label, Tone::Muted, term(Self::ID, "speed", <&str>::from(self.options().speed))).on_one_line(),
        ]);
        column([top.gap(28.0), board_slot()]).gap(8.0)
    }

    fn verdict(&self, now: Ms) -> Verdict {
        let headline = if self.status() == Status::Won { phrase!("snake-filled") } else { phrase!("game-over") };
        let counts = [
            (phrase!("score"), Phrase::verbatim(self.score())),
            (phrase!("snake-length"), Phrase::verbatim(self.body().len())),
        ];
        Verdict::new(headline, figures(counts, now))
    }
}
