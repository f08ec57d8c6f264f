//! The app in a desktop's window.

use std::{sync::Mutex, thread};

use bevy::{
    log::{Level, LogPlugin},
    prelude::*,
    render::{
        RenderPlugin,
        settings::{MemoryHints, WgpuSettings},
    },
    text::{FontCx, TextPlugin},
    window::{WindowResizeConstraints, WindowResolution},
};
use recess_rules::{LocalizedText, tr};

use super::{add_recess, bevy_plugins, panics::catch_panic};
use crate::{
    session::{persistence::Saves, settings::Overrides},
    ui::layout::SMALLEST_SIDE,
    window,
};

/// Bytes, and the least that wgpu allows. One small picture keeps a whole block of graphics memory from being freed.
const GRAPHICS_BLOCK_BYTES: u64 = 4 << 20;

/// The whole program. The error says what this computer lacks.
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
    let window = Window {
        name: Some("recess".into()),
        resolution,
        resize_constraints: WindowResizeConstraints {
            min_width: SMALLEST_SIDE,
            min_height: SMALLEST_SIDE,
            ..default()
        },
        desired_maximum_frame_latency: Some(std::num::NonZero::<u32>::MIN),
        ..default()
    };
    let plugins = bevy_plugins(window).set(renderer).set(LogPlugin { level: Level::ERROR, ..default() });
    let plugins = plugins.add_before::<TextPlugin>(find_fonts_in_background());
    let mut app = App::new();
    // Bevy reports a missing display or graphics driver only by panicking while it is set up.
    catch_panic(|| {
        app.add_plugins(plugins);
    })
    .map_err(|cause| {
        if !cfg!(target_os = "linux") {
            tr!("no-graphics-driver")
        } else if cause.contains("event loop") || cause.contains("xkb") {
            tr!("no-display")
        } else {
            tr!("no-graphics")
        }
    })?;
    add_recess(&mut app, saves, overrides);
    app.add_plugins(window::plugin);
    Ok(app)
}

/// Lists the system's fonts while the graphics driver loads. The plugin waits for the list.
fn find_fonts_in_background() -> impl Plugin {
    let search = Mutex::new(Some(thread::spawn(FontCx::default)));
    move |app: &mut App| {
        if let Some(fonts) = search.lock().ok().and_then(|mut search| search.take()?.join().ok()) {
            app.insert_resource(fonts);
        }
    }
}

/// Left alone, glibc raises this threshold to the largest block yet freed, and so keeps over 20 MiB
/// of pictures that have long been handed to the graphics driver.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
fn return_large_blocks_when_freed() {
    // SAFETY: these take no pointer, and only set parameters of the allocator.
    unsafe {
        libc::mallopt(libc::M_MMAP_THRESHOLD, 512 << 10);
        // The driver's working memory would otherwise go back to the kernel after every frame.
        libc::mallopt(libc::M_TRIM_THRESHOLD, 2 << 20);
    }
}
