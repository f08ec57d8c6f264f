//! Falling blocks' place in the shell: its options, scoreboard, controls and results.

mod controls;
mod scoreboard;

use bevy::prelude::*;

use super::rules::{Blocks, Options};
use crate::{
    kit::{Game, Ms, Phrase, phrase},
    shell::{
        catalogue::{Hosted, Verdict, hosting_plugin},
        input::{Binding, Control},
        settings::Settings,
        ui::{Form, View, figures},
    },
};

/// Whole frames at 60 a second, which is how players know these figures.
const DELAYS: [u16; 13] = [50, 67, 83, 100, 117, 133, 150, 167, 183, 200, 233, 267, 300];
const INTERVALS: [u16; 8] = [0, 8, 17, 25, 33, 50, 67, 100];

pub fn plugin(app: &mut App) {
    app.add_plugins((hosting_plugin::<Blocks>, controls::plugin));
}

impl Hosted for Blocks {
    const CONTROLS: &[(Control, Binding)] = &[
        Binding::LEFT,
        Binding::RIGHT,
        (Control::Turn, Binding::both(KeyCode::ArrowUp, KeyCode::KeyW).on_pad(GamepadButton::South)),
        (Control::TurnToo, Binding::both(KeyCode::KeyX, KeyCode::KeyE).on_pad(GamepadButton::North)),
        (Control::TurnBack, Binding::both(KeyCode::KeyZ, KeyCode::KeyQ).on_pad(GamepadButton::East)),
        (Control::SoftDrop, Binding::DOWN.1),
        (Control::HardDrop, Binding::both(KeyCode::Space, KeyCode::KeyF).on_pad(GamepadButton::DPadUp)),
        (Control::Speed, Binding::both(KeyCode::Tab, KeyCode::KeyR).on_pad(GamepadButton::RightTrigger)),
    ];
    const TIPS: &[Control] = &[Control::Left, Control::Right, Control::Turn, Control::SoftDrop, Control::HardDrop];
    const COUNTS_DOWN: bool = true;

    fn personalise(options: &mut Options, chosen: &Options) {
        options.handling = chosen.handling;
    }

    fn choices(form: &Form<Self>, _settings: &Settings) -> Vec<View> {
        vec![
            form.choice("level", &[1, 2, 3], u8::from, |options| &mut options.level),
            form.choice("das", &DELAYS, u16::from, |options| &mut options.handling.das),
            form.choice("arr", &INTERVALS, u16::from, |options| &mut options.handling.arr),
        ]
    }

    fn scoreboard(&self, settings: &Settings) -> View {
        scoreboard::draw(settings.look.symbols)
    }

    fn verdict(&self, now: Ms) -> Verdict {
        let details = figures(
            [
                (phrase!("score"), Phrase::verbatim(self.score())),
                (phrase!("blocks-rows"), Phrase::verbatim(self.lines())),
            ],
            now,
        );
        Verdict::new(phrase!("game-over"), details)
    }
}
