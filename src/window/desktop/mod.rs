//! The parts of a window that only a desktop has.

mod accessibility;
mod audio;
mod display;
mod file_dialog;
mod fonts;
mod pacing;
pub mod size;
mod wakers;
#[cfg(target_os = "linux")]
mod x11;
#[cfg(target_os = "linux")]
pub mod x11_output;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        accessibility::plugin,
        audio::plugin,
        display::plugin,
        file_dialog::plugin,
        fonts::plugin,
        pacing::plugin,
        wakers::plugin,
    ));
    #[cfg(target_os = "linux")]
    app.add_plugins(x11::plugin);
}
