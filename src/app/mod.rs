//! The one Bevy app, in three sizes. Each is the one before it and more.

mod headless;
mod panics;
mod scripted;

use bevy::{
    app::{PluginGroupBuilder, TerminalCtrlCHandlerPlugin},
    ecs::schedule::SingleThreadedExecutor,
    log::{Level, LogPlugin},
    prelude::*,
    render::{
        RenderPlugin,
        pipelined_rendering::PipelinedRenderingPlugin,
        settings::{MemoryHints, WgpuSettings},
    },
    state::app::StatesPlugin,
    time::TimePlugin,
    window::{WindowResizeConstraints, WindowResolution},
};
use recess_rules::{LocalizedText, tr};

pub use self::headless::headless;
pub use self::scripted::{final_state, play_script, run_script_line, state_of};
use crate::{
    app::panics::catch_panic,
    games,
    platform::redraw,
    screens,
    session::{self, persistence::Saves, settings::Overrides},
    ui, window,
};

pub const DEFAULT_WINDOW: UVec2 = UVec2::new(1280, 720);
/// This is the smallest size that wgpu allows. One small picture keeps a whole block of graphics memory from being
/// freed.
const GRAPHICS_BLOCK_BYTES: u64 = 4 << 20;

/// Builds an app with only the states, entities and step systems, which is enough to play a script.
pub fn core() -> App {
    let mut app = App::new();
    app.add_plugins((TaskPoolPlugin::default(), TimePlugin, StatesPlugin, session::core_plugin, games::core_plugin));
    run_on_one_thread(&mut app);
    app
}

/// Builds the whole program. The error says what this computer lacks.
pub fn windowed(saves: Saves, overrides: Overrides, resolution: WindowResolution) -> Result<App, LocalizedText> {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    return_large_blocks_when_freed();
    let memory_hints =
        MemoryHints::Manual { suballocated_device_memory_block_size: GRAPHICS_BLOCK_BYTES..GRAPHICS_BLOCK_BYTES };
    let renderer = RenderPlugin {
        render_creation: WgpuSettings { memory_hints, ..default() }.into(),
        // The window sleeps as soon as it can, and would not wake for a shader that was ready later.
        synchronous_pipeline_compilation: true,
        ..default()
    };
    let log = LogPlugin { level: Level::ERROR, ..default() };
    let plugins = bevy_plugins(resolution).set(renderer).set(log);
    let mut app = App::new();
    // Bevy reports a missing display or graphics driver only by panicking while it is set up.
    catch_panic(|| {
        app.add_plugins(plugins);
    })
    .map_err(|cause| {
        if cause.contains("event loop") || cause.contains("xkb") { tr!("no-display") } else { tr!("no-graphics") }
    })?;
    add_recess(&mut app, saves, overrides);
    app.add_plugins(window::plugin);
    Ok(app)
}

/// Left alone, glibc raises this threshold to the largest block yet freed, and so keeps over 20 MiB
/// of pictures that have long been handed to the graphics driver.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
fn return_large_blocks_when_freed() {
    // SAFETY: it takes no pointer, and only sets a parameter of the allocator.
    unsafe { libc::mallopt(libc::M_MMAP_THRESHOLD, 128 << 10) };
}

fn bevy_plugins(resolution: WindowResolution) -> PluginGroupBuilder {
    let window = Window {
        name: Some("recess".into()),
        resolution,
        resize_constraints: WindowResizeConstraints { min_width: 640.0, min_height: 480.0, ..default() },
        desired_maximum_frame_latency: Some(std::num::NonZero::<u32>::MIN),
        ..default()
    };
    // Bevy's own exit handling would skip `Exiting`, and pipelining would show each key a frame late.
    let windows = WindowPlugin { primary_window: Some(window), close_when_requested: false, ..default() };
    DefaultPlugins.set(windows).disable::<TerminalCtrlCHandlerPlugin>().disable::<PipelinedRenderingPlugin>()
}

fn add_recess(app: &mut App, saves: Saves, overrides: Overrides) {
    app.insert_resource(saves).insert_resource(overrides);
    app.add_plugins((session::core_plugin, games::core_plugin, redraw::plugin, ui::plugin));
    app.add_plugins((session::interface_plugin, screens::plugin, games::interface_plugin));
    run_on_one_thread(app);
}

/// These systems are so short that handing them to other threads costs more than it saves.
fn run_on_one_thread(app: &mut App) {
    for (_, schedule) in app.world_mut().resource_mut::<Schedules>().iter_mut() {
        schedule.set_executor(SingleThreadedExecutor::new());
    }
}
