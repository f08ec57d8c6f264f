//! Scrolls a page by dragging it with a finger, and lets it glide on afterwards.

use bevy::{prelude::*, ui::Pressed, ui_widgets::ScrollArea};

use super::{
    animation::AnimationTime,
    containers::{can_scroll, scroll_by},
};

/// A finger that moves less than this many logical pixels is tapping.
pub const TAP_SLOP: f32 = 10.0;
/// The share of its speed that a gliding page keeps after a second.
const GLIDE_DECAY: f32 = 0.03;
/// In units a second.
const SLOWEST_GLIDE: f32 = 30.0;
/// A finger that has rested for this many seconds before it lifts leaves the page still.
const REST_SECONDS: f32 = 0.1;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(drag).add_observer(release).add_systems(Update, glide);
}

#[derive(Component, Default)]
struct Glide {
    speed: f32,
    /// When the finger last moved, in seconds. It is `None` once the finger has lifted.
    moved_at: Option<f32>,
}

fn drag(
    drag: On<Pointer<Drag>>,
    mut commands: Commands,
    mut areas: Query<(&mut ScrollPosition, &ComputedNode, Option<&Glide>), With<ScrollArea>>,
    pressed: Query<Entity, With<Pressed>>,
    (scale, time): (Res<UiScale>, Res<Time<Real>>),
) {
    let Ok((mut position, node, glide)) = areas.get_mut(drag.entity) else { return };
    let moved_at = glide.and_then(|glide| glide.moved_at);
    if !drag.pointer_id.is_touch() || !can_scroll(node) || moved_at.is_none() && drag.distance.y.abs() < TAP_SLOP {
        return;
    }
    // The button on which the drag began must not be clicked when it ends.
    for button in &pressed {
        commands.entity(button).try_remove::<Pressed>();
    }
    let distance = -drag.delta.y / scale.0;
    scroll_by(&mut position, node, distance);
    let now = time.elapsed_secs();
    let seconds = moved_at.map_or(f32::MAX, |moved_at| now - moved_at).max(1.0 / 120.0);
    let speed = glide.map_or(0.0, |glide| glide.speed).lerp(distance / seconds, 0.5);
    commands.entity(drag.entity).try_insert(Glide { speed, moved_at: Some(now) });
}

fn release(end: On<Pointer<DragEnd>>, mut glides: Query<&mut Glide>, time: Res<Time<Real>>) {
    if let Ok(mut glide) = glides.get_mut(end.entity)
        && glide.moved_at.take().is_some_and(|moved_at| time.elapsed_secs() - moved_at > REST_SECONDS)
    {
        glide.speed = 0.0;
    }
}

fn glide(
    mut commands: Commands,
    mut time: AnimationTime,
    touches: Res<Touches>,
    mut areas: Query<(Entity, &mut Glide, &mut ScrollPosition, &ComputedNode)>,
) {
    for (entity, mut glide, mut position, node) in &mut areas {
        if glide.moved_at.is_some() && touches.iter().next().is_some() {
            continue;
        }
        if glide.speed.abs() < SLOWEST_GLIDE || touches.any_just_pressed() || time.is_reduced() {
            commands.entity(entity).try_remove::<Glide>();
            continue;
        }
        let seconds = time.seconds();
        scroll_by(&mut position, node, glide.speed * seconds);
        glide.speed *= GLIDE_DECAY.powf(seconds);
    }
}
