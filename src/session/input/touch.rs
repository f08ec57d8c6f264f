//! Follows each finger during play, and makes of it a tap, a drag, a pinch, a gesture or an on-screen button.

use std::time::Duration;

use bevy::{input::touch::TouchPhase, prelude::*, ui_widgets::Button, window::PrimaryWindow};

use super::{Control, ControlEvent, HeldButtons, PointerEvent, PointerGesture, PressKind, route::board_in_play};
use crate::{
    session::{board::BoardLayout, celebration, registry::game_entry},
    ui::{layout::set_touch, touch_scroll::TAP_SLOP},
};

/// A quick tap on a board that cannot pan may slide this many logical pixels.
const SLIDING_TAP: f32 = 30.0;

/// On the on-screen buttons, the mouse counts as a finger with this ID.
const MOUSE_ID: u64 = u64::MAX;

/// What fingers do on a game's board.
#[derive(Clone, Copy, PartialEq)]
pub enum TouchStyle {
    /// A tap is a [`PointerGesture::Press`]. Two fingers zoom, and one then pans.
    Taps,
    /// One finger is the pointer. Two zoom and pan.
    Drags,
    /// The game reads [`FingerEvent`]s, from anywhere in the window.
    Gestures,
}

/// A finger came down, moved or lifted, in a game of [`TouchStyle::Gestures`].
#[derive(EntityEvent, Clone, Copy)]
pub struct FingerEvent {
    /// The board.
    pub entity: Entity,
    pub id: u64,
    pub phase: TouchPhase,
    /// In logical pixels, with y growing downward.
    pub position: Vec2,
    pub time: Duration,
}

/// A node that holds a control down for as long as a finger is on it.
#[derive(Component, Clone, Copy)]
pub struct HoldsControl(pub Control);

/// The fingers that came down during play.
#[derive(Resource, Default)]
pub(super) struct Fingers(pub Vec<Finger>);

#[derive(Clone, Copy)]
pub(super) struct Finger {
    id: u64,
    start: Vec2,
    position: Vec2,
    role: Role,
}

#[derive(Clone, Copy, PartialEq)]
enum Role {
    /// It may slide from one on-screen button to another.
    Button(Option<Control>),
    Board,
    /// It zooms or pans, and no longer plays.
    Pinch,
}

pub(super) fn read_touch(world: &mut World, touch: TouchInput) {
    set_touch(world, true);
    follow_finger(world, touch);
}

/// Returns whether the gesture was for an on-screen button.
pub(super) fn press_button_by_mouse(world: &mut World, position: Vec2, gesture: PointerGesture) -> bool {
    let is_down = world.resource::<Fingers>().0.iter().any(|finger| finger.id == MOUSE_ID);
    let phase = match gesture {
        PointerGesture::Press if !is_down && button_at(world, position).is_some() => TouchPhase::Started,
        PointerGesture::Move if is_down => TouchPhase::Moved,
        PointerGesture::Release if is_down => TouchPhase::Ended,
        _ => return false,
    };
    follow_finger(world, TouchInput { phase, position, window: Entity::PLACEHOLDER, force: None, id: MOUSE_ID });
    true
}

fn follow_finger(world: &mut World, touch: TouchInput) {
    if touch.phase == TouchPhase::Started {
        add_finger(world, touch);
    }
    let Some(index) = world.resource::<Fingers>().0.iter().position(|finger| finger.id == touch.id) else { return };
    let finger = world.resource::<Fingers>().0[index];
    let is_down = matches!(touch.phase, TouchPhase::Started | TouchPhase::Moved);
    match (finger.role, board_in_play(world)) {
        (Role::Button(held), _) => {
            let control = if is_down { button_at(world, touch.position) } else { None };
            world.resource_mut::<Fingers>().0[index].role = Role::Button(control);
            change_button(world, held, control);
        }
        (_, Some((board, game))) => match game_entry(world, game).touch_style {
            TouchStyle::Gestures => {
                let time = world.resource::<Time<Real>>().elapsed();
                world.trigger(FingerEvent {
                    entity: board,
                    id: touch.id,
                    phase: touch.phase,
                    position: touch.position,
                    time,
                });
            }
            style => touch_board(world, board, style, finger, touch),
        },
        (_, None) => {}
    }
    let fingers = &mut world.resource_mut::<Fingers>().into_inner().0;
    fingers.retain_mut(|finger| {
        if finger.id == touch.id {
            finger.position = touch.position;
        }
        finger.id != touch.id || is_down
    });
    let is_pinched = fingers.iter().any(|finger| finger.role == Role::Pinch);
    for mut layout in world.query::<&mut BoardLayout>().iter_mut(world) {
        layout.is_pinched = is_pinched;
    }
}

fn add_finger(world: &mut World, touch: TouchInput) {
    if celebration::skip(world) || board_in_play(world).is_none() || node_at::<Button>(world, touch.position).is_some()
    {
        return;
    }
    let role = if button_at(world, touch.position).is_some() { Role::Button(None) } else { Role::Board };
    world.resource_mut::<Fingers>().0.push(Finger {
        id: touch.id,
        start: touch.position,
        position: touch.position,
        role,
    });
}

fn node_at<Marker: Component>(world: &mut World, position: Vec2) -> Option<Entity> {
    let scale_factor = world.query_filtered::<&Window, With<PrimaryWindow>>().single(world).ok()?.scale_factor();
    let mut nodes = world.query_filtered::<(Entity, &ComputedNode, &UiGlobalTransform), With<Marker>>();
    let covers = |(_, node, transform): &(Entity, &ComputedNode, &UiGlobalTransform)| {
        Rect::from_center_size(transform.translation, node.size()).contains(position * scale_factor)
    };
    nodes.iter(world).find(covers).map(|(entity, ..)| entity)
}

fn button_at(world: &mut World, position: Vec2) -> Option<Control> {
    let node = node_at::<HoldsControl>(world, position)?;
    world.get::<HoldsControl>(node).map(|button| button.0)
}

fn change_button(world: &mut World, before: Option<Control>, after: Option<Control>) {
    if before == after {
        return;
    }
    let held = world.resource::<Fingers>().0.iter().filter_map(|finger| match finger.role {
        Role::Button(control) => control,
        Role::Board | Role::Pinch => None,
    });
    world.resource_mut::<HeldButtons>().touched = held.collect::<Vec<_>>();
    for (control, kind) in [(before, PressKind::Release), (after, PressKind::Press)] {
        if let Some((control, (entity, _))) = control.zip(board_in_play(world)) {
            world.trigger(ControlEvent { entity, control, kind, device: None });
        }
    }
}

/// `finger` is as it was before this event.
fn touch_board(world: &mut World, board: Entity, style: TouchStyle, finger: Finger, touch: TouchInput) {
    let Some(&layout) = world.get::<BoardLayout>(board) else { return };
    let point = |world: &mut World, position, gesture| {
        world.trigger(PointerEvent { entity: board, point: layout.to_board(position), gesture, is_touch: true });
    };
    let other = world.resource::<Fingers>().0.iter().copied().find(|other| other.id != finger.id);
    let distance = touch.position.distance(finger.start);
    // Two thumbs may tap at once, so among taps a second finger alone makes no pinch.
    let begins_pinch = match style {
        TouchStyle::Taps => distance > TAP_SLOP && (other.is_some() || layout.is_zoomed()),
        _ => other.is_some(),
    };
    if finger.role == Role::Board && begins_pinch {
        for finger in &mut world.resource_mut::<Fingers>().0 {
            finger.role = Role::Pinch;
        }
        if style == TouchStyle::Drags {
            point(world, touch.position, PointerGesture::Cancel);
        }
    }
    if finger.role == Role::Pinch || begins_pinch {
        return pinch(world, board, [finger.position, touch.position], other.map(|other| other.position));
    }
    match (style, touch.phase) {
        _ if !layout.covers(finger.start) => {}
        (TouchStyle::Taps, TouchPhase::Ended) if distance < SLIDING_TAP => {
            point(world, finger.start, PointerGesture::Press)
        }
        (TouchStyle::Drags, TouchPhase::Started) => point(world, touch.position, PointerGesture::Press),
        (TouchStyle::Drags, TouchPhase::Moved) if distance > TAP_SLOP => {
            point(world, touch.position, PointerGesture::Move)
        }
        (TouchStyle::Drags, TouchPhase::Ended) => point(world, touch.position, PointerGesture::Release),
        (TouchStyle::Drags, TouchPhase::Canceled) => point(world, touch.position, PointerGesture::Cancel),
        _ => {}
    }
}

/// One finger has moved, while any other stayed still.
fn pinch(world: &mut World, board: Entity, [from, to]: [Vec2; 2], still: Option<Vec2>) {
    let Some(mut layout) = world.get_mut::<BoardLayout>(board) else { return };
    match still {
        Some(still) => {
            layout.pinch(to.distance(still) / from.distance(still).max(1.0), from.midpoint(still), to.midpoint(still))
        }
        None => layout.pinch(1.0, from, to),
    }
}
