//! Puts each well in its place for the window's shape.

use bevy::prelude::*;
use recess_rules::blocks::Blocks;

use crate::{
    games::blocks::entities::{WellLayout, WellRoot},
    session::{CurrentGame, board::BoardLayout},
    ui::Layout,
};

pub(super) fn arrange_wells(
    blocks: CurrentGame<Blocks>,
    layout: Res<Layout>,
    mut board: Single<&mut BoardLayout>,
    mut roots: Query<(&WellRoot, &mut Transform)>,
) {
    let wells = WellLayout::of(&blocks, *layout);
    for (root, mut transform) in &mut roots {
        if let Some(place) = wells.place_of(root.0) {
            transform.set_if_neq(
                Transform::from_translation(place.origin.extend(0.0)).with_scale(Vec2::splat(place.scale).extend(1.0)),
            );
        }
    }
    if board.extent != wells.extent {
        board.extent = wells.extent;
    }
}
