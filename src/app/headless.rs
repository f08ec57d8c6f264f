//! The app that tests and benchmarks drive.

use bevy::{
    gilrs::GilrsPlugin,
    log::LogPlugin,
    prelude::*,
    render::{RenderPlugin, settings::WgpuSettings},
    winit::WinitPlugin,
};

use super::{DEFAULT_WINDOW, add_recess, bevy_plugins};
use crate::{
    platform::clipboard::FakeClipboard,
    session::{persistence::Saves, settings::Overrides},
};

/// Builds the whole interface, which is laid out and responds to input, but has no rendering or audio.
pub fn headless(saves: Saves, overrides: Overrides) -> App {
    let renderer = RenderPlugin { render_creation: WgpuSettings { backends: None, ..default() }.into(), ..default() };
    let mut app = App::new();
    app.add_plugins(
        bevy_plugins(Window { resolution: DEFAULT_WINDOW.into(), ..default() })
            .set(renderer)
            .disable::<WinitPlugin>()
            .disable::<GilrsPlugin>()
            .disable::<LogPlugin>(),
    );
    add_recess(&mut app, saves, overrides);
    app.init_resource::<FakeClipboard>();
    app.finish();
    app.cleanup();
    app
}
