//! Steers by swipes. One stroke may turn again and again without the finger lifting.

use bevy::{input::touch::TouchPhase, platform::collections::HashMap, prelude::*};
use recess_rules::Dir;

use crate::session::{
    input::{Control, ControlEvent, FingerEvent, PressKind},
    settings::TouchButton,
};

/// A finger must move this many logical pixels to turn the snake.
const SWIPE_LENGTH: f32 = 18.0;
/// It must move this many times as far along one axis as along the other, so that a diagonal does not zigzag.
const STRAIGHTNESS: f32 = 1.3;

pub(super) const BUTTONS: &[TouchButton] = &[
    TouchButton { control: Control::Up, icon: "up", place: Vec2::new(-1.6, 1.7) },
    TouchButton { control: Control::Left, icon: "left", place: Vec2::new(-2.6, 1.2) },
    TouchButton { control: Control::Right, icon: "right", place: Vec2::new(-0.6, 1.2) },
    TouchButton { control: Control::Down, icon: "down", place: Vec2::new(-1.6, 0.7) },
];

/// For each finger, where its current swipe began and the direction of the one before. It is kept on the board entity.
#[derive(Component, Default)]
pub(super) struct Swipes(HashMap<u64, (Vec2, Option<Dir>)>);

pub(super) fn steer_by_swipe(finger: On<FingerEvent>, mut commands: Commands, mut swipes: Single<&mut Swipes>) {
    if finger.phase == TouchPhase::Started {
        swipes.0.insert(finger.id, (finger.position, None));
    }
    if let Some((start, last)) = swipes.0.get_mut(&finger.id)
        && let Some((dir, control)) = direction_of(finger.position - *start)
    {
        *start = finger.position;
        if last.replace(dir) != Some(dir) {
            commands.trigger(ControlEvent { entity: finger.entity, control, kind: PressKind::Press, device: None });
        }
    }
    if matches!(finger.phase, TouchPhase::Ended | TouchPhase::Canceled) {
        swipes.0.remove(&finger.id);
    }
}

fn direction_of(swipe: Vec2) -> Option<(Dir, Control)> {
    let length = swipe.abs();
    if length.max_element() < SWIPE_LENGTH || length.max_element() < length.min_element() * STRAIGHTNESS {
        return None;
    }
    Some(match (length.x > length.y, swipe.x > 0.0, swipe.y > 0.0) {
        (true, true, _) => (Dir::Right, Control::Right),
        (true, false, _) => (Dir::Left, Control::Left),
        (false, _, true) => (Dir::Down, Control::Down),
        (false, _, false) => (Dir::Up, Control::Up),
    })
}
