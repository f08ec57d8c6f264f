//! The parts of a window that only a web page has.

mod accessibility;
mod audio;
mod display;
mod events;
mod fields;
mod fonts;
mod inspect;
mod lifecycle;

use bevy::prelude::*;

pub use self::lifecycle::{save_now, wake};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        accessibility::plugin,
        audio::plugin,
        display::plugin,
        events::plugin,
        fields::plugin,
        fonts::plugin,
        lifecycle::plugin,
    ));
}
