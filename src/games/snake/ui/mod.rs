//! Snake's place in the shell: its options, scoreboard, controls and results.

mod controls;
mod maps;
mod scoreboard;
mod setup;

use bevy::prelude::*;

use super::rules::{Mode, Snake};
use crate::{
    kit::{Game, Ms, Phrase, Status, phrase},
    shell::{
        catalogue::{Hosted, Verdict, hosting_plugin},
        editor::Paintbox,
        input::{Binding, Control},
        settings::Settings,
        ui::{Form, View, figures},
    },
};

pub fn plugin(app: &mut App) {
    app.add_plugins((hosting_plugin::<Snake>, controls::plugin));
}

impl Hosted for Snake {
    const CONTROLS: &[(Control, Binding)] = &[
        Binding::UP,
        Binding::DOWN,
        Binding::LEFT,
        Binding::RIGHT,
        (Control::Autopilot, Binding::both(KeyCode::F5, KeyCode::KeyR).on_pad(GamepadButton::North)),
    ];
    const COUNTS_DOWN: bool = true;
    const PAINTBOX: Option<Paintbox> = Some(Paintbox::of::<Self>());

    fn tips(&self) -> &'static [Control] {
        &[Control::Left, Control::Up, Control::Down, Control::Right]
    }

    fn page_buttons() -> Vec<View> {
        vec![maps::mazes().button()]
    }

    fn page(_name: &'static str, world: &World) -> Option<View> {
        Some(maps::mazes().draw(world))
    }

    fn choices(form: &Form<Self>, settings: &Settings) -> Vec<View> {
        setup::choices(form, settings.aids)
    }

    fn scoreboard(&self, _settings: &Settings) -> View {
        scoreboard::draw(self)
    }

    fn verdict(&self, now: Ms) -> Verdict {
        let mode = self.options().mode;
        let headline = match (self.status(), self.champion()) {
            (_, Some(seat)) => phrase!("snake-wins", seat = scoreboard::name_of(seat)),
            (Status::Won, _) if mode == Mode::Mazes => phrase!("snake-maze-cleared"),
            (Status::Won, _) => phrase!("snake-filled"),
            (Status::Drawn, _) => phrase!("snake-drawn"),
            _ => phrase!("game-over"),
        };
        let counts = match mode {
            Mode::Duel => {
                self.serpents().map(|(seat, serpent)| (scoreboard::name_of(seat), serpent.wins().into())).collect()
            }
            _ => vec![(phrase!("score"), self.score()), (phrase!("snake-length"), self.own().body().len() as u64)],
        };
        let verdict = Verdict::new(
            headline,
            figures(counts.into_iter().map(|(label, count)| (label, Phrase::verbatim(count))), now),
        );
        match mode == Mode::Mazes && self.is_built_in() {
            true => maps::mazes().verdict(verdict, self.level(), self.stage()),
            false => verdict,
        }
    }
}
