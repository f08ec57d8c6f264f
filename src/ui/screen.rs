//! The root node of the interface.

use bevy::prelude::*;

use super::{animation::AnimationTime, theme::Palette};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Redraw>()
        .init_resource::<Palette>()
        .add_systems(Startup, |mut commands: Commands| {
            commands.spawn((Camera2d, Msaa::Off));
        })
        .add_systems(Update, slide_in.after(DrawScreen));
}

/// The system that draws the screen runs in this set.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct DrawScreen;

/// Asks for the screen to be brought up to date. A change of state or page does so by itself.
#[derive(Message)]
pub struct Redraw;

/// The root node.
#[derive(Component)]
pub struct Screen {
    /// Whether the world is still as this screen's widgets expect.
    pub is_current: Box<dyn Fn(&World) -> bool + Send + Sync>,
}

/// Runs a widget's action, unless an earlier input of the same frame has made its screen out of date.
pub fn run_widget_action(world: &mut World, action: impl FnOnce(&mut World)) {
    if world.query::<&Screen>().iter(world).any(|screen| (screen.is_current)(world)) {
        action(world);
    }
}

/// Makes a node rise into place when its page opens. It holds the seconds that have passed.
#[derive(Component, Default)]
pub(super) struct SlideIn(f32);

fn slide_in(
    mut commands: Commands,
    mut time: AnimationTime,
    mut nodes: Query<(Entity, &mut SlideIn, &mut UiTransform)>,
) {
    for (entity, mut slide, mut transform) in &mut nodes {
        let progress = time.advance(&mut slide.0, 0.16);
        transform.translation.y = px(14.0 * (1.0 - EaseFunction::CubicOut.sample_clamped(progress)));
        if progress >= 1.0 {
            commands.entity(entity).remove::<SlideIn>();
        }
    }
}
