//! The app that tests and benchmarks drive.

use bevy::{
    gilrs::GilrsPlugin,
    log::LogPlugin,
    prelude::*,
    render::{RenderPlugin, settings::WgpuSettings},
    winit::WinitPlugin,
};

use super::{DEFAULT_WINDOW, add_recess, engine};
use crate::{
    platform::clipboard::FakeClipboard,
    session::{persistence::Saves, settings::Overrides},
};

/// All that a player meets, laid out and answering to input, but never drawn or heard.
pub fn headless(saves: Saves, overrides: Overrides) -> App {
    let renderer = RenderPlugin { render_creation: WgpuSettings { backends: None, ..default() }.into(), ..default() };
    let mut app = App::new();
    app.add_plugins(
        engine(DEFAULT_WINDOW.into())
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
