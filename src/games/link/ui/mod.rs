//! Lianliankan's place in the shell: its options, scoreboard, controls and results.

mod controls;
mod scoreboard;

use bevy::prelude::*;
use strum::VariantArray;

use super::rules::{Link, Mode, Options, Shift};
use crate::{
    kit::{Game, Ms, Phrase, Status, phrase},
    shell::{
        catalogue::{Hosted, Verdict, hosting_plugin},
        input::{Binding, Control},
        settings::Settings,
        ui::{View, figures, option_choice},
    },
};

pub fn plugin(app: &mut App) {
    app.add_plugins((hosting_plugin::<Link>, controls::plugin));
}

impl Hosted for Link {
    const CONTROLS: &[(Control, Binding)] = &[
        Binding::UP,
        Binding::DOWN,
        Binding::LEFT,
        Binding::RIGHT,
        (Control::Pick, Binding::both(KeyCode::Enter, KeyCode::Space).on_pad(GamepadButton::South)),
        (Control::Cancel, Binding::both(KeyCode::Backspace, KeyCode::KeyQ).on_pad(GamepadButton::East)),
        (Control::Hint, Binding::both(KeyCode::F5, KeyCode::KeyE).on_pad(GamepadButton::North)),
        (Control::Shuffle, Binding::both(KeyCode::F6, KeyCode::KeyR).on_pad(GamepadButton::West)),
    ];
    const TIPS: &[Control] = &[Control::Left, Control::Right, Control::Pick];
    const COUNTS_DOWN: bool = false;

    fn choices(chosen: &Options) -> Vec<View> {
        let levels: Vec<u8> = (1..=chosen.mode.last_level()).collect();
        let set_mode = |options: &mut Options, mode| *options = Options { mode, level: 1, ..*options };
        vec![
            option_choice::<Self, _, _>("mode", Mode::VARIANTS, chosen.mode, <&str>::from, set_mode),
            option_choice::<Self, _, _>("level", &levels, chosen.level, u8::from, |options, level| {
                options.level = level
            }),
            option_choice::<Self, _, _>("shift", Shift::VARIANTS, chosen.shift, <&str>::from, |options, shift| {
                options.shift = shift
            }),
        ]
    }

    fn scoreboard(&self, _settings: &Settings) -> View {
        scoreboard::draw()
    }

    fn verdict(&self, now: Ms) -> Verdict {
        let headline = match self.status() {
            Status::Won if self.can_continue() => phrase!("link-level-cleared", level = self.level()),
            Status::Won => phrase!("link-all-cleared"),
            _ if self.time_left(now) == 0 => phrase!("link-time-up"),
            _ => phrase!("game-over"),
        };
        let details = figures(
            [(phrase!("score"), Phrase::verbatim(self.score())), (phrase!("level"), Phrase::verbatim(self.level()))],
            now,
        );
        Verdict { onward: phrase!("link-next-level"), ..Verdict::new(headline, details) }
    }
}
