//! What only a real window has: pixels, sound, a title bar and a sleep between frames.

mod audio;
mod display;
mod fonts;
pub mod raster;
mod sleep;
#[cfg(target_os = "linux")]
mod x11;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((raster::plugin, audio::plugin, display::plugin, fonts::plugin, sleep::plugin));
    #[cfg(target_os = "linux")]
    app.add_plugins(x11::plugin);
}
