//! Draws only the parts of the window that have changed, and shows no frame that looks like the last.
//!
//! The camera's texture keeps its picture between frames. Bevy prepares its sprites, meshes and nodes as usual, and the
//! camera's schedule here then draws them within a few scissor rectangles.

pub mod damage;
mod drawn_items;
mod passes;
pub mod pipeline;

use bevy::{
    ecs::schedule::{ScheduleLabel, SingleThreadedExecutor},
    prelude::*,
    render::{Extract, Render, RenderApp, RenderSystems, camera::CameraRenderGraph, view::screenshot::Screenshot},
    window::WindowEvent,
};

use self::{damage::Damage, drawn_items::DrawnItems};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<WindowExposed>().add_observer(|added: On<Add, Camera2d>, mut commands: Commands| {
        commands.entity(added.entity).insert(CameraRenderGraph::new(DrawDamage));
    });
    let Some(renderer) = app.get_sub_app_mut(RenderApp) else { return };
    renderer
        .init_resource::<DrawnItems>()
        .init_resource::<PendingFrame>()
        .add_systems(ExtractSchedule, (drawn_items::extract_meshes, extract_requests))
        .add_systems(Render, drawn_items::find_damage.in_set(RenderSystems::Queue))
        .add_systems(
            DrawDamage,
            (passes::take_damage.pipe(passes::draw_areas), passes::show_picture).chain_ignore_deferred(),
        );
    // These systems are so short that handing them to other threads costs more than it saves.
    for (_, schedule) in renderer.world_mut().resource_mut::<Schedules>().iter_mut() {
        schedule.set_executor(SingleThreadedExecutor::new());
    }
}

#[derive(ScheduleLabel, Clone, Debug, PartialEq, Eq, Hash)]
struct DrawDamage;

/// The system has lost the window's pixels, and needs them again.
#[derive(Message)]
pub struct WindowExposed;

/// What is still to be done. It outlasts a frame in which the window could not be drawn to.
#[derive(Resource, Default)]
pub(super) struct PendingFrame {
    /// The area to draw again in the camera's texture.
    damage: Damage,
    /// The area of that texture that the window does not have yet.
    pub unshown: Damage,
}

fn extract_requests(
    mut frame: ResMut<PendingFrame>,
    (mut images, mut materials): (
        Extract<MessageReader<AssetEvent<Image>>>,
        Extract<MessageReader<AssetEvent<ColorMaterial>>>,
    ),
    (mut window_events, mut exposures): (Extract<MessageReader<WindowEvent>>, Extract<MessageReader<WindowExposed>>),
    (background, screenshots): (Extract<Res<ClearColor>>, Extract<Query<(), With<Screenshot>>>),
    mut last_background: Local<Color>,
) {
    let modified = images.read().filter(|event| matches!(event, AssetEvent::Modified { .. })).count()
        + materials.read().filter(|event| matches!(event, AssetEvent::Modified { .. })).count();
    if modified > 0 || *last_background != background.0 {
        *last_background = background.0;
        frame.damage.add_everything();
    }
    // A compositor may wait for a new picture before it shows a change to the window's state.
    let changes_state = |event: &&WindowEvent| {
        matches!(event, WindowEvent::WindowFocused(_) | WindowEvent::WindowOccluded(_) | WindowEvent::WindowResized(_))
    };
    let requests = window_events.read().filter(changes_state).count() + exposures.read().count();
    if requests > 0 || !screenshots.is_empty() {
        frame.unshown.add_everything();
    }
}
