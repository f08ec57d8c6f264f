//! Keeps a screen from taking keys that were meant for the one before it.

use std::time::Duration;

use bevy::{platform::collections::HashSet, prelude::*};

use super::{HeldButtons, InputButton, PressKind, keymap};
use crate::session::{
    Session,
    celebration::ResultDelay,
    state::{AppState, Page},
};

/// After play has stopped by itself, the game's keys are ignored until none has been pressed for this long.
const QUIET_PERIOD: Duration = Duration::from_secs(1);
/// A player who keeps pressing for this long has seen the screen, so the keys count again.
const LONGEST_GUARD: Duration = Duration::from_secs(4);

pub(super) fn plugin(app: &mut App) {
    let has_screen_changed =
        on_message::<StateTransitionEvent<AppState>>.or_eager(on_message::<StateTransitionEvent<Page>>);
    app.init_resource::<LateKeys>()
        .add_systems(Update, record_held_keys.run_if(has_screen_changed))
        .add_systems(OnEnter(AppState::Playing), |mut late: ResMut<LateKeys>| late.guard = None);
    for ending in AppState::ENDINGS {
        app.add_systems(OnEnter(ending), start_guard);
    }
}

#[derive(Resource, Default)]
pub(super) struct LateKeys {
    /// These were pressed on an earlier screen, so their repeats are ignored.
    held_over: HashSet<InputButton>,
    guard: Option<Guard>,
}

/// A period in which the game's keys are ignored. Both fields are in real time.
#[derive(Clone, Copy)]
struct Guard {
    began: Duration,
    last_press: Duration,
}

fn record_held_keys(held: Res<HeldButtons>, mut late: ResMut<LateKeys>) {
    late.held_over = held.buttons.iter().map(|&(button, _)| button).collect();
}

/// Starts to ignore the game's keys. Call it when play stops without the player asking.
pub(super) fn start_guard(world: &mut World) {
    let now = world.resource::<Time<Real>>().elapsed();
    world.resource_mut::<LateKeys>().guard = Some(Guard { began: now, last_press: now });
}

/// Returns whether the button event must be dropped. Call it once for each event.
pub(super) fn is_late(world: &mut World, button: InputButton, kind: PressKind) -> bool {
    let now = world.resource::<Time<Real>>().elapsed();
    let is_game_key = is_game_key_after_play(world, button);
    let mut late = world.resource_mut::<LateKeys>();
    if kind == PressKind::Repeat {
        return late.held_over.contains(&button);
    }
    late.held_over.remove(&button);
    late.guard.take_if(|guard| now >= guard.last_press + QUIET_PERIOD || now >= guard.began + LONGEST_GUARD);
    match &mut late.guard {
        Some(guard) if is_game_key && kind.is_press() => {
            guard.last_press = now;
            late.held_over.insert(button);
            true
        }
        _ => false,
    }
}

fn is_game_key_after_play(world: &World, button: InputButton) -> bool {
    let Some(session) = world.get_resource::<Session>() else { return false };
    // These only move the focus, which is wanted as soon as there is a result to see.
    let is_arrow = matches!(
        button,
        InputButton::Key(KeyCode::ArrowUp | KeyCode::ArrowDown | KeyCode::ArrowLeft | KeyCode::ArrowRight)
            | InputButton::Pad(
                GamepadButton::DPadUp | GamepadButton::DPadDown | GamepadButton::DPadLeft | GamepadButton::DPadRight
            )
    );
    !matches!(AppState::of(world), AppState::Playing | AppState::Replaying)
        && (!is_arrow || world.contains_resource::<ResultDelay>())
        && keymap(world, Some(session.id())).controls_of(button).next().is_some()
}
