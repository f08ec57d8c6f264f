//! How Lianliankan looks and sounds.

mod backdrop;
mod effects;
mod faces;
mod line;
mod race;
mod tile_text;
mod tiles;
mod tutorial;

use bevy::prelude::*;
use recess_rules::link::Link;

pub use self::faces::{Faces, Side};
use crate::{screens::effects::AnimationSet, session::in_game};

pub fn plugin(app: &mut App) {
    app.configure_sets(Update, ViewSet.before(AnimationSet).run_if(in_game::<Link>));
    app.add_plugins((
        tiles::plugin,
        line::plugin,
        effects::plugin,
        race::plugin,
        faces::plugin,
        backdrop::plugin,
        tutorial::plugin,
    ));
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct ViewSet;
