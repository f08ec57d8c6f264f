//! On a phone, a bot's well is drawn small, below the player's held piece.

use bevy::prelude::*;
use recess_rules::{
    Seat,
    blocks::{Blocks, RIVAL},
};

use crate::{
    games::blocks::entities::{SIDE_PANEL_WIDTH, WellRoot, extent_of, origin_of, well_area},
    session::{CurrentGame, board::BoardLayout},
    ui::Layout,
};

const SMALL_SCALE: f32 = 0.32;

pub fn has_small_rival(blocks: &Blocks, layout: Layout) -> bool {
    layout.is_compact() && blocks.wells().len() > blocks.people().len()
}

pub(super) fn arrange_wells(
    blocks: CurrentGame<Blocks>,
    layout: Res<Layout>,
    mut board: Single<&mut BoardLayout>,
    mut roots: Query<(&WellRoot, &mut Transform)>,
) {
    let Some((_, mut rival)) = roots.iter_mut().find(|(root, _)| root.0 == RIVAL) else { return };
    let mut extent = extent_of(&blocks);
    let mut transform = Transform::from_translation(origin_of(RIVAL).extend(0.0));
    if has_small_rival(&blocks, *layout) {
        let own = well_area(Seat::FIRST);
        extent.max.x = own.max.x + SIDE_PANEL_WIDTH;
        transform.translation = (extent.min - own.min * SMALL_SCALE).extend(0.0);
        transform.scale = Vec2::splat(SMALL_SCALE).extend(1.0);
    }
    rival.set_if_neq(transform);
    if board.extent != extent {
        board.extent = extent;
    }
}
