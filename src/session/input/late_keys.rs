//! Keeps a screen from taking keys that were meant for the one before it.

use std::time::Duration;

use bevy::{platform::collections::HashSet, prelude::*};

use super::{HeldButtons, InputButton, PressKind, keymap};
use crate::session::{
    Session,
    celebration::ResultDelay,
    state::{AppState, Page},
};

/// After play has stopped by itself, the game's keys do nothing until they have rested this long.
const REST: Duration = Duration::from_secs(1);
/// Whoever goes on pressing for so long has seen the screen, and means it.
const LONGEST_GUARD: Duration = Duration::from_secs(4);

pub(super) fn plugin(app: &mut App) {
    let has_screen_changed =
        on_message::<StateTransitionEvent<AppState>>.or_eager(on_message::<StateTransitionEvent<Page>>);
    app.init_resource::<LateKeys>()
        .add_systems(Update, note_held_keys.run_if(has_screen_changed))
        .add_systems(OnEnter(AppState::Playing), |mut late: ResMut<LateKeys>| late.guard = None);
    for ending in AppState::ENDINGS {
        app.add_systems(OnEnter(ending), guard_against_game_keys);
    }
}

#[derive(Resource, Default)]
pub(super) struct LateKeys {
    /// These went down for an earlier screen, so their repeats count for nothing.
    held_over: HashSet<InputButton>,
    guard: Option<Guard>,
}

/// In real time.
#[derive(Clone, Copy)]
struct Guard {
    began: Duration,
    last_press: Duration,
}

fn note_held_keys(held: Res<HeldButtons>, mut late: ResMut<LateKeys>) {
    late.held_over = held.switches.iter().map(|&(switch, _)| switch).collect();
}

/// For when play stops without the player asking.
pub(super) fn guard_against_game_keys(world: &mut World) {
    let now = world.resource::<Time<Real>>().elapsed();
    world.resource_mut::<LateKeys>().guard = Some(Guard { began: now, last_press: now });
}

/// Whether the stroke must be dropped. Call it once for each.
pub(super) fn is_late(world: &mut World, switch: InputButton, stroke: PressKind) -> bool {
    let now = world.resource::<Time<Real>>().elapsed();
    let is_game_key = is_game_key_after_play(world, switch);
    let mut late = world.resource_mut::<LateKeys>();
    if stroke == PressKind::Repeat {
        return late.held_over.contains(&switch);
    }
    late.held_over.remove(&switch);
    late.guard.take_if(|guard| now >= guard.last_press + REST || now >= guard.began + LONGEST_GUARD);
    match &mut late.guard {
        Some(guard) if is_game_key && stroke.is_press() => {
            guard.last_press = now;
            late.held_over.insert(switch);
            true
        }
        _ => false,
    }
}

fn is_game_key_after_play(world: &World, switch: InputButton) -> bool {
    let Some(session) = world.get_resource::<Session>() else { return false };
    // These only move the focus, which is wanted as soon as there is a result to see.
    let is_arrow = matches!(
        switch,
        InputButton::Key(KeyCode::ArrowUp | KeyCode::ArrowDown | KeyCode::ArrowLeft | KeyCode::ArrowRight)
            | InputButton::Pad(
                GamepadButton::DPadUp | GamepadButton::DPadDown | GamepadButton::DPadLeft | GamepadButton::DPadRight
            )
    );
    !matches!(AppState::of(world), AppState::Playing | AppState::Replaying)
        && (!is_arrow || world.contains_resource::<ResultDelay>())
        && keymap(world, Some(session.id())).controls_of(switch).next().is_some()
}
