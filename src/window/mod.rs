//! What only a real window has: pixels, sound, a title bar and a sleep between frames.

#[cfg(target_family = "wasm")]
pub mod browser;
#[cfg(not(target_family = "wasm"))]
pub mod desktop;
mod mixing;
pub mod raster;
pub mod rasterise;
pub mod renderer;
mod sleep;

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.add_plugins((raster::plugin, renderer::plugin, sleep::plugin));
    #[cfg(target_family = "wasm")]
    app.add_plugins(browser::plugin);
    #[cfg(not(target_family = "wasm"))]
    app.add_plugins(desktop::plugin);
}
