//! The game being played: its states, clock, steps, input, bots and saves. It knows a game only through traits.

pub mod badges;
pub mod board;
pub mod bots;
pub mod celebration;
mod current_game;
pub mod input;
pub mod launch;
pub mod links;
pub mod online;
pub mod options_form;
pub mod party;
pub mod persistence;
pub mod playback;
pub mod precompute;
pub mod registry;
pub mod retry;
pub mod settings;
pub mod state;
pub mod step;

use bevy::prelude::*;

pub use self::current_game::{CurrentGame, OnlineSeat, Session, in_game};
use self::state::AppState;
use crate::ui::sound::{PlaySound, Sound};

/// The states, the clock and the step, which are enough to play a script.
pub fn core_plugin(app: &mut App) {
    app.add_plugins((state::plugin, step::plugin));
}

/// Adds what a player needs on top of [`core_plugin`]: controls, saves and replays. It needs no window.
pub fn interface_plugin(app: &mut App) {
    let play = |sound: Sound| {
        move |mut sounds: MessageWriter<PlaySound>| {
            sounds.write(sound.into());
        }
    };
    app.init_resource::<registry::GameRegistry>()
        .add_plugins((
            persistence::plugin,
            settings::plugin,
            board::plugin,
            input::plugin,
            playback::plugin,
            launch::plugin,
            precompute::plugin,
            celebration::plugin,
        ))
        .add_systems(PostUpdate, step::wake_for_rules.run_if(in_state(AppState::Playing)))
        .add_systems(OnTransition { exited: AppState::Playing, entered: AppState::Paused }, play(Sound::Pause))
        .add_systems(OnTransition { exited: AppState::Paused, entered: AppState::Playing }, play(Sound::Resume));
}
