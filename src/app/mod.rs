//! The one Bevy app, in three sizes. Each is the one before it and more.

#[cfg(target_family = "wasm")]
pub mod browser;
#[cfg(not(target_family = "wasm"))]
mod headless;
#[cfg(not(target_family = "wasm"))]
mod panics;
mod scripted;
#[cfg(not(target_family = "wasm"))]
mod windowed;

use bevy::{
    app::PluginGroupBuilder,
    core_pipeline::CorePipelinePlugin,
    ecs::schedule::{ScheduleCleanupPolicy, SingleThreadedExecutor},
    prelude::*,
    state::app::StatesPlugin,
    time::TimePlugin,
};

pub use self::scripted::{final_state, play_script, run_script_line, state_of};
#[cfg(not(target_family = "wasm"))]
pub use self::{headless::headless, windowed::windowed};
use crate::{
    games,
    platform::redraw,
    screens,
    session::{self, persistence::Saves, settings::Overrides},
    ui, window,
};

pub const DEFAULT_WINDOW: UVec2 = UVec2::new(1280, 720);

/// Builds an app with only the states, entities and step systems, which is enough to play a script.
pub fn core() -> App {
    let mut app = App::new();
    app.add_plugins((TaskPoolPlugin::default(), TimePlugin, StatesPlugin, session::core_plugin, games::core_plugin));
    run_on_one_thread(&mut app);
    app
}

/// Bevy's own ways out would skip `Exiting`, and pipelining would show each key a frame late.
fn bevy_plugins(primary: Window) -> PluginGroupBuilder {
    let plugins = DefaultPlugins
        .set(WindowPlugin { primary_window: Some(primary), close_when_requested: false, ..default() })
        .add_before::<CorePipelinePlugin>(window::renderer::pipeline::plugin)
        .disable::<CorePipelinePlugin>();
    #[cfg(not(target_family = "wasm"))]
    let plugins = plugins
        .disable::<bevy::app::TerminalCtrlCHandlerPlugin>()
        .disable::<bevy::render::pipelined_rendering::PipelinedRenderingPlugin>();
    plugins
}

fn add_recess(app: &mut App, saves: Saves, overrides: Overrides) {
    drop_needless_work(app);
    app.insert_resource(saves).insert_resource(overrides);
    app.add_plugins((session::core_plugin, games::core_plugin, redraw::plugin, ui::plugin));
    app.add_plugins((session::interface_plugin, screens::plugin, games::interface_plugin));
    run_on_one_thread(app);
}

fn drop_needless_work(app: &mut App) {
    // It visits every node in every frame to set `Interaction`, but our widgets use picking.
    app.remove_systems_in_set(PreUpdate, bevy::ui::ui_focus_system, ScheduleCleanupPolicy::RemoveSystemsOnly)
        .expect("the interface's plugin is added first");
    // Finding the transforms that changed wakes another thread, which costs more than updating all of a board's.
    #[cfg(not(target_family = "wasm"))]
    app.insert_resource(bevy::transform::systems::StaticTransformOptimizations::Disabled);
}

/// These systems are so short that handing them to other threads costs more than it saves.
fn run_on_one_thread(app: &mut App) {
    for (_, schedule) in app.world_mut().resource_mut::<Schedules>().iter_mut() {
        schedule.set_executor(SingleThreadedExecutor::new());
    }
}
