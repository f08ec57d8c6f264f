//! Writes fumen of version 115.

use fumen::{CellColor, Fumen, Page, PieceType, RotationState};

use crate::{
    blocks::{Block, Blocks, Field, Piece},
    common::{AnyPlaythrough, Playthrough},
};

/// These are indexed by shape.
const KINDS: [PieceType; 7] =
    [PieceType::I, PieceType::O, PieceType::T, PieceType::L, PieceType::J, PieceType::S, PieceType::Z];
const TURNS: [RotationState; 4] =
    [RotationState::North, RotationState::East, RotationState::South, RotationState::West];

pub fn of_field(field: &Field) -> String {
    Fumen { pages: vec![page(field, None)], guideline: true }.encode()
}

/// Writes a page for each piece that the first seat locked and did not undo, then one for the current field.
pub fn of_game(play: &Playthrough<Blocks>) -> String {
    let mut pages = Vec::new();
    let mut replay = play.rewound();
    let well_of = |play: &dyn AnyPlaythrough| play.of::<Blocks>().map(|play| play.game().own().clone());
    let mut previous = well_of(&*replay);
    let mut locked_count = 0;
    while replay.steps() < play.steps() && replay.take_step(play.now()) {
        let Some(after) = well_of(&*replay) else { break };
        let Some(before) = previous.replace(after.clone()) else { break };
        locked_count = after.stats().pieces as usize;
        if after.stats().pieces > before.stats().pieces {
            pages.truncate(locked_count - 1);
            pages.push(page(before.field(), after.last_lock().map(|lock| lock.piece)));
        }
    }
    pages.truncate(locked_count);
    pages.push(page(play.game().own().field(), None));
    Fumen { pages, guideline: true }.encode()
}

/// A page is 23 rows high, and what lies above them is left out.
fn page(field: &Field, piece: Option<Piece>) -> Page {
    let colour = |block| match block {
        None => CellColor::Empty,
        Some(Block::Garbage) => CellColor::Grey,
        Some(Block::Of(shape)) => KINDS[shape as usize].into(),
    };
    let mut page = Page { field: std::array::from_fn(|y| field.rows()[y].map(colour)), ..Page::default() };
    page.piece =
        piece.filter(|piece| piece.points().iter().all(|&[_, y]| (y as usize) < page.field.len())).map(|piece| {
            let [x, y] = piece.centre().map(|place| place as u32);
            fumen::Piece { kind: KINDS[piece.shape as usize], rotation: TURNS[usize::from(piece.turns)], x, y }
        });
    page
}
