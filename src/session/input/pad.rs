//! Turns the buttons and left stick of every pad into strokes. The stick counts as the d-pad.

use std::time::Duration;

use bevy::{input::gamepad::GamepadEvent, platform::collections::HashMap, prelude::*};
use recess_rules::tr;

use super::{InputButton, PressKind, late_keys, pause_timed_game, route};
use crate::{platform::redraw::RedrawPolicy, ui::Notice};

/// The gap between the two keeps a trembling stick from pressing again and again.
const STICK_ENGAGES: f32 = 0.6;
const STICK_RELEASES: f32 = 0.35;
/// A contact that closes again within this long has bounced.
const BOUNCE: Duration = Duration::from_millis(50);
const REPEAT_DELAY: Duration = Duration::from_millis(350);
const REPEAT_INTERVAL: Duration = Duration::from_millis(90);

const WAYS: [(GamepadButton, Vec2); 4] = [
    (GamepadButton::DPadUp, Vec2::Y),
    (GamepadButton::DPadDown, Vec2::NEG_Y),
    (GamepadButton::DPadLeft, Vec2::NEG_X),
    (GamepadButton::DPadRight, Vec2::X),
];

#[derive(Default)]
pub(super) struct Pad {
    stick: Vec2,
    leaning: Option<(GamepadButton, Vec2)>,
    down: Vec<GamepadButton>,
    /// The directions pressed since all were last let go, and when that was.
    spent: Vec<GamepadButton>,
    centred_at: Option<Duration>,
    repeating: Option<(GamepadButton, Duration)>,
}

type Strokes = Vec<(GamepadButton, PressKind)>;

fn is_direction(button: GamepadButton) -> bool {
    WAYS.iter().any(|&(way, _)| way == button)
}

impl Pad {
    fn press(&mut self, button: GamepadButton, now: Duration, strokes: &mut Strokes) {
        self.down.push(button);
        if !is_direction(button) {
            return strokes.push((button, PressKind::Press));
        }
        if self.centred_at.take().is_some_and(|at| now - at > BOUNCE) {
            self.spent.clear();
        }
        let is_spent = self.spent.contains(&button);
        self.spent.extend((!is_spent).then_some(button));
        self.repeating = Some((button, now + REPEAT_DELAY));
        strokes.push((button, if is_spent { PressKind::Wobble } else { PressKind::Press }));
    }

    fn release(&mut self, button: GamepadButton, strokes: &mut Strokes) {
        self.down.retain(|&down| down != button);
        self.repeating.take_if(|(repeating, _)| *repeating == button);
        strokes.push((button, PressKind::Release));
    }

    /// Call it once both axes of a frame are in.
    fn follow_stick(&mut self, now: Duration, strokes: &mut Strokes) {
        let push = |way: Vec2| self.stick.dot(way);
        let strongest =
            WAYS.into_iter().max_by(|a, b| push(a.1).total_cmp(&push(b.1))).filter(|way| push(way.1) > STICK_ENGAGES);
        let is_outdone = |way: Vec2| strongest.is_some_and(|other| push(other.1) > push(way) + 0.25);
        let leaning = self.leaning.filter(|&(_, way)| push(way) > STICK_RELEASES && !is_outdone(way)).or(strongest);
        let before = std::mem::replace(&mut self.leaning, leaning);
        if before != leaning {
            before.into_iter().for_each(|(button, _)| self.release(button, strokes));
            leaning.into_iter().for_each(|(button, _)| self.press(button, now, strokes));
        }
        if self.stick.length() < STICK_RELEASES && !self.down.iter().any(|&button| is_direction(button)) {
            self.centred_at.get_or_insert(now);
        }
    }
}

pub(super) fn read_pads(
    mut commands: Commands,
    mut events: MessageReader<GamepadEvent>,
    time: Res<Time<Real>>,
    mut pace: ResMut<RedrawPolicy>,
    mut pads: Local<HashMap<Entity, Pad>>,
) {
    let now = time.elapsed();
    let strokes = &mut Strokes::new();
    for event in events.read() {
        match event {
            GamepadEvent::Button(change) => {
                let pad = pads.entry(change.entity).or_default();
                match (change.state.is_pressed(), pad.down.contains(&change.button)) {
                    (true, false) => pad.press(change.button, now, strokes),
                    (false, true) => pad.release(change.button, strokes),
                    _ => {}
                }
                hand_on(&mut commands, change.entity, strokes);
            }
            GamepadEvent::Axis(change) => match change.axis {
                GamepadAxis::LeftStickX => pads.entry(change.entity).or_default().stick.x = change.value,
                GamepadAxis::LeftStickY => pads.entry(change.entity).or_default().stick.y = change.value,
                _ => {}
            },
            GamepadEvent::Connection(change) => {
                let left_down = pads.remove(&change.gamepad).into_iter().flat_map(|pad| pad.down);
                strokes.extend(left_down.map(|button| (button, PressKind::Release)));
                hand_on(&mut commands, change.gamepad, strokes);
                if change.disconnected() {
                    commands.queue(pause_for_lost_pad);
                }
            }
        }
    }
    for (&entity, pad) in &mut *pads {
        pad.follow_stick(now, strokes);
        if let Some((button, due)) = &mut pad.repeating {
            if *due <= now {
                *due = now + REPEAT_INTERVAL;
                strokes.push((*button, PressKind::Repeat));
            }
            pace.wake_in(*due - now);
        }
        hand_on(&mut commands, entity, strokes);
    }
}

fn hand_on(commands: &mut Commands, pad: Entity, strokes: &mut Strokes) {
    for (button, stroke) in strokes.drain(..) {
        commands.queue(move |world: &mut World| _ = route::strike(world, InputButton::Pad(button), stroke, Some(pad)));
    }
}

fn pause_for_lost_pad(world: &mut World) {
    if pause_timed_game(world) {
        late_keys::guard_against_game_keys(world);
        world.write_message(Notice::news(tr!("pad-disconnected")).lingering());
    }
}
