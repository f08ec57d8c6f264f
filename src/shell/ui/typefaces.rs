//! Keeps each system font loaded once it has been used.
//!
//! Bevy lets go of a font two frames after its last use, and gives it new glyph atlases when it is loaded
//! again. The old ones are never freed, so each tick of a clock would cost a megabyte.

use std::any::Any;

use bevy::{
    platform::collections::HashMap,
    prelude::*,
    text::{ComputedTextBlock, FontCx},
};

pub(super) fn plugin(app: &mut App) {
    // A shared cache finds a font again for as long as anybody holds it.
    app.world_mut().resource_mut::<FontCx>().source_cache.make_shared();
    app.add_systems(Last, hold_fonts);
}

fn hold_fonts(
    blocks: Query<&ComputedTextBlock, Changed<ComputedTextBlock>>,
    mut held: Local<HashMap<u64, Box<dyn Any + Send + Sync>>>,
) {
    for line in blocks.iter().flat_map(|block| block.buffer().lines()) {
        for run in line.runs() {
            held.entry(run.font().data.id()).or_insert_with(|| Box::new(run.font().clone()));
        }
    }
}
