//! The ghost of each piece, and the place that the bot advises.

use bevy::prelude::*;
use recess_rules::{
    Seat,
    blocks::{Block, Blocks},
};

use super::color_of;
use crate::{
    games::blocks::entities::{Advice, WellRoot},
    session::{CurrentGame, board::centre_of, state::AppState},
    ui::art::{Art, placed},
};

/// The outline of one cell of a piece. The `usize` is the index of that cell.
#[derive(Component, Clone, Copy)]
pub enum Outline {
    Ghost(Seat, usize),
    Advised(usize),
}

pub(super) fn spawn(mut commands: Commands, blocks: CurrentGame<Blocks>, roots: Query<(Entity, &WellRoot)>) {
    for ((root, &WellRoot(seat)), index) in roots.iter().flat_map(|root| (0..4).map(move |index| (root, index))) {
        let ghost = blocks.mode().is_modern().then_some((Outline::Ghost(seat, index), "blocks/ghost", 1.2));
        let advised = (seat == Seat::FIRST).then_some((Outline::Advised(index), "blocks/advice", 1.4));
        for (outline, art, layer) in ghost.into_iter().chain(advised) {
            commands.entity(root).with_child((outline, Art::new(art).preloaded(1.0), placed(Vec2::ZERO, layer)));
        }
    }
}

pub(super) fn place(
    blocks: CurrentGame<Blocks>,
    state: Res<State<AppState>>,
    advice: Single<&Advice>,
    mut outlines: Query<(&Outline, &mut Transform, &mut Sprite, &mut Visibility)>,
) {
    for (&outline, mut transform, mut sprite, mut visibility) in &mut outlines {
        let (piece, index) = match outline {
            Outline::Ghost(seat, index) => (blocks.well(seat).ghost(), index),
            Outline::Advised(index) => (advice.0, index),
        };
        let piece = if *state == AppState::Paused { None } else { piece };
        visibility.set_if_neq(if piece.is_some() { Visibility::Inherited } else { Visibility::Hidden });
        if let Some(piece) = piece {
            transform.set_if_neq(placed(centre_of(piece.cells()[index]), transform.translation.z));
            sprite.reborrow().map_unchanged(|sprite| &mut sprite.color).set_if_neq(color_of(Block::Of(piece.shape)));
        }
    }
}
