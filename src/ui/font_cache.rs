//! Bounds the memory that text takes. Bevy makes a glyph atlas for each font and size, and never frees one.

use std::any::Any;

use bevy::{
    platform::collections::{HashMap, HashSet},
    prelude::*,
    text::{ComputedTextBlock, FontAtlas, FontAtlasSet, FontCx, TextLayoutInfo},
};

/// Up to this many unused fonts and sizes are kept for the next screen. Each takes a megabyte or more.
const SPARE_SIZES: usize = 8;

pub(super) fn plugin(app: &mut App) {
    // A shared cache finds a font again for as long as anybody holds it.
    app.world_mut().resource_mut::<FontCx>().source_cache.make_shared();
    app.add_systems(Last, (hold_fonts, drop_spare_atlases));
}

/// Bevy drops a font two frames after its last use, and makes new atlases when it is loaded again. That would happen at
/// each tick of a clock.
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

fn drop_spare_atlases(mut sizes: ResMut<FontAtlasSet>, texts: Query<&TextLayoutInfo>, mut count: Local<usize>) {
    if sizes.len() > *count {
        let shown: HashSet<_> =
            texts.iter().flat_map(|text| &text.glyphs).map(|glyph| glyph.atlas_info.texture).collect();
        let is_spare = |atlases: &[FontAtlas]| !atlases.iter().any(|atlas| shown.contains(&atlas.texture.id()));
        if sizes.values().filter(|atlases| is_spare(atlases)).count() > SPARE_SIZES {
            sizes.retain(|_, atlases| !is_spare(atlases));
        }
    }
    *count = sizes.len();
}
