//! Turns the buttons and left stick of every pad into button events. The stick counts as the d-pad.

use std::time::Duration;

use bevy::{input::gamepad::GamepadEvent, platform::collections::HashMap, prelude::*};
use recess_rules::tr;

use super::{InputButton, PressKind, late_keys, pause_timed_game, route};
use crate::{platform::redraw::RedrawPolicy, session::settings::Settings, ui::Notice};

/// A stick presses only this far beyond its dead zone, so that one that trembles does not press again and again.
const STICK_HYSTERESIS: f32 = 0.25;
/// A contact that closes again within this long has bounced.
const DEBOUNCE_TIME: Duration = Duration::from_millis(50);
const REPEAT_DELAY: Duration = Duration::from_millis(350);
const REPEAT_INTERVAL: Duration = Duration::from_millis(90);

const DIRECTIONS: [(GamepadButton, Vec2); 4] = [
    (GamepadButton::DPadUp, Vec2::Y),
    (GamepadButton::DPadDown, Vec2::NEG_Y),
    (GamepadButton::DPadLeft, Vec2::NEG_X),
    (GamepadButton::DPadRight, Vec2::X),
];

#[derive(Default)]
pub(super) struct Pad {
    stick: Vec2,
    stick_direction: Option<(GamepadButton, Vec2)>,
    down: Vec<GamepadButton>,
    /// The directions that were pressed since the pad was last centred, which happened at `centred_at`.
    used_directions: Vec<GamepadButton>,
    centred_at: Option<Duration>,
    repeating: Option<(GamepadButton, Duration)>,
}

type Presses = Vec<(GamepadButton, PressKind)>;

fn is_direction(button: GamepadButton) -> bool {
    DIRECTIONS.iter().any(|&(direction, _)| direction == button)
}

impl Pad {
    fn press(&mut self, button: GamepadButton, now: Duration, presses: &mut Presses) {
        self.down.push(button);
        if !is_direction(button) {
            presses.push((button, PressKind::Press));
            return;
        }
        if self.centred_at.take().is_some_and(|at| now - at > DEBOUNCE_TIME) {
            self.used_directions.clear();
        }
        let was_used = self.used_directions.contains(&button);
        if !was_used {
            self.used_directions.push(button);
        }
        self.repeating = Some((button, now + REPEAT_DELAY));
        presses.push((button, if was_used { PressKind::Wobble } else { PressKind::Press }));
    }

    fn release(&mut self, button: GamepadButton, presses: &mut Presses) {
        self.down.retain(|&down| down != button);
        self.repeating.take_if(|(repeating, _)| *repeating == button);
        presses.push((button, PressKind::Release));
    }

    /// Turns the stick's position into d-pad presses. Call it after both axes of a frame have been read.
    fn follow_stick(&mut self, dead_zone: f32, now: Duration, presses: &mut Presses) {
        let push = |direction: Vec2| self.stick.dot(direction);
        let strongest = DIRECTIONS
            .into_iter()
            .max_by(|a, b| push(a.1).total_cmp(&push(b.1)))
            .filter(|direction| push(direction.1) > dead_zone + STICK_HYSTERESIS);
        let is_overtaken = |direction: Vec2| strongest.is_some_and(|other| push(other.1) > push(direction) + 0.25);
        let stick_direction = self
            .stick_direction
            .filter(|&(_, direction)| push(direction) > dead_zone && !is_overtaken(direction))
            .or(strongest);
        let before = std::mem::replace(&mut self.stick_direction, stick_direction);
        if before != stick_direction {
            if let Some((button, _)) = before {
                self.release(button, presses);
            }
            if let Some((button, _)) = stick_direction {
                self.press(button, now, presses);
            }
        }
        if self.stick.length() < dead_zone && !self.down.iter().any(|&button| is_direction(button)) {
            self.centred_at.get_or_insert(now);
        }
    }
}

pub(super) fn read_pads(
    mut commands: Commands,
    mut events: MessageReader<GamepadEvent>,
    (time, settings): (Res<Time<Real>>, Res<Settings>),
    mut redraw: ResMut<RedrawPolicy>,
    mut pads: Local<HashMap<Entity, Pad>>,
) {
    let now = time.elapsed();
    let presses = &mut Presses::new();
    for event in events.read() {
        match event {
            GamepadEvent::Button(change) => {
                let pad = pads.entry(change.entity).or_default();
                match (change.state.is_pressed(), pad.down.contains(&change.button)) {
                    (true, false) => pad.press(change.button, now, presses),
                    (false, true) => pad.release(change.button, presses),
                    _ => {}
                }
                dispatch(&mut commands, change.entity, presses);
            }
            GamepadEvent::Axis(change) => match change.axis {
                GamepadAxis::LeftStickX => pads.entry(change.entity).or_default().stick.x = change.value,
                GamepadAxis::LeftStickY => pads.entry(change.entity).or_default().stick.y = change.value,
                _ => {}
            },
            GamepadEvent::Connection(change) => {
                let still_down = pads.remove(&change.gamepad).into_iter().flat_map(|pad| pad.down);
                presses.extend(still_down.map(|button| (button, PressKind::Release)));
                dispatch(&mut commands, change.gamepad, presses);
                if change.disconnected() {
                    commands.queue(pause_for_lost_pad);
                }
            }
        }
    }
    for (&entity, pad) in &mut *pads {
        pad.follow_stick(f32::from(settings.access.stick_dead_zone()) / 100.0, now, presses);
        if let Some((button, due)) = &mut pad.repeating {
            if *due <= now {
                *due = now + REPEAT_INTERVAL;
                presses.push((*button, PressKind::Repeat));
            }
            redraw.wake_in(*due - now);
        }
        dispatch(&mut commands, entity, presses);
    }
}

fn dispatch(commands: &mut Commands, pad: Entity, presses: &mut Presses) {
    for (button, kind) in presses.drain(..) {
        commands.queue(move |world: &mut World| {
            route::route_button(world, InputButton::Pad(button), kind, Some(pad));
        });
    }
}

fn pause_for_lost_pad(world: &mut World) {
    if pause_timed_game(world) {
        late_keys::start_guard(world);
        world.write_message(Notice::info(tr!("pad-disconnected")).long_lasting());
    }
}
