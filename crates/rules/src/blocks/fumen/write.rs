//! Writes fumen of version 115.

use fumen::{CellColor, Fumen, Page, PieceType, RotationState};

use crate::{
    blocks::{Block, Blocks, Field, Piece},
    common::{AnyPlaythrough, Playthrough},
};

/// By shape.
const KINDS: [PieceType; 7] =
    [PieceType::I, PieceType::O, PieceType::T, PieceType::L, PieceType::J, PieceType::S, PieceType::Z];
const TURNS: [RotationState; 4] =
    [RotationState::North, RotationState::East, RotationState::South, RotationState::West];

pub fn of_field(field: &Field) -> String {
    Fumen { pages: vec![page(field, None)], guideline: true }.encode()
}

/// A page for each piece that the first seat locked and did not take back, then the field as it stands.
pub fn of_game(play: &Playthrough<Blocks>) -> String {
    let (mut pages, mut again) = (Vec::new(), play.rewound());
    let well_of = |play: &dyn AnyPlaythrough| play.of::<Blocks>().map(|play| play.game().own().clone());
    let (mut before, mut standing) = (well_of(&*again), 0);
    while again.steps() < play.steps() && again.take_step(play.now()) {
        let Some((after, before)) = well_of(&*again).and_then(|after| Some((after.clone(), before.replace(after)?)))
        else {
            break;
        };
        standing = after.stats().pieces as usize;
        if after.stats().pieces > before.stats().pieces {
            pages.truncate(standing - 1);
            pages.push(page(before.field(), after.last_lock().map(|lock| lock.piece)));
        }
    }
    pages.truncate(standing);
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
