//! Pieces drawn in the interface.

use bevy::prelude::*;
use recess_rules::{
    Seat,
    blocks::{Block, Blocks, Piece, Shape, Well},
};

use crate::{
    games::blocks::view::{SYMBOL_SIDE, cell_art, symbol_art},
    session::{Session, state::AppState},
    ui::{View, picture, row},
};

/// In cells: the longest piece across, and a little more than the highest.
const FRAME: Vec2 = Vec2::new(4.0, 2.6);

/// One cell of a grid of `size` that fills its parent, `corner` cells from the top left.
pub(super) fn mino(block: Block, corner: Vec2, size: Vec2, symbols: bool) -> View {
    let symbol = if let (Block::Of(shape), true) = (block, symbols) { Some(symbol(shape)) } else { None };
    picture(cell_art(block)).centred().children(symbol).style(|node| place(node, corner, size))
}

fn symbol(shape: Shape) -> View {
    picture(symbol_art(shape))
        .style(|node| (node.width, node.height) = (percent(100.0 * SYMBOL_SIDE), percent(100.0 * SYMBOL_SIDE)))
}

fn place(node: &mut Node, corner: Vec2, size: Vec2) {
    let (place, side) = (100.0 * corner / size, 100.0 / size);
    (node.position_type, node.left, node.top) = (PositionType::Absolute, percent(place.x), percent(place.y));
    (node.width, node.height) = (percent(side.x), percent(side.y));
}

pub(super) fn next(seat: Seat, index: usize, symbols: bool) -> View {
    preview("next", seat, symbols, move |well| {
        well.supply().previews().nth(index).map(|shape| (shape, Block::Of(shape)))
    })
}

/// Grey while it cannot be had.
pub(super) fn held(seat: Seat, symbols: bool) -> View {
    preview("hold", seat, symbols, |well| {
        well.hold().map(|shape| (shape, if well.may_hold() { Block::Of(shape) } else { Block::Garbage }))
    })
}

/// A frame as wide as its parent, with a piece in the middle. A pause hides it.
fn preview(
    name: &'static str,
    seat: Seat,
    symbols: bool,
    read: impl Fn(&Well) -> Option<(Shape, Block)> + Copy + Send + Sync + 'static,
) -> View {
    let shown = move |world: &World| {
        let session = world.get_resource::<Session>()?;
        Some(
            read(session.game::<Blocks>()?.wells().get(seat.index())?)
                .filter(|_| AppState::of(world) != AppState::Paused),
        )
    };
    // The cells stay and are moved, since each new piece changes all five previews.
    let cell = |index: usize| {
        let symbol = symbols.then(|| {
            symbol(Shape::T).live(shown, |symbol, shown| match shown {
                Some((_, Block::Of(shape))) => _ = symbol.insert((symbol_art(*shape), Visibility::Inherited)),
                _ => _ = symbol.insert(Visibility::Hidden),
            })
        });
        mino(Block::Garbage, Vec2::ZERO, FRAME, false).children(symbol).live(shown, move |cell, &shown| {
            let Some((shape, block)) = shown else { return };
            cell.insert(cell_art(block));
            cell.get_mut::<Node>().into_iter().for_each(|mut node| place(&mut node, corners(shape)[index], FRAME));
        })
    };
    let frame = row((0..4).map(cell)).full_width().style(|node| node.aspect_ratio = Some(FRAME.x / FRAME.y));
    frame.live(shown, move |frame, shown| match shown {
        Some((shape, _)) => _ = frame.insert((Name::new(format!("{name}-{}", shape.letter())), Visibility::Inherited)),
        None => _ = frame.insert((Name::default(), Visibility::Hidden)),
    })
}

fn corners(shape: Shape) -> [Vec2; 4] {
    let points = Piece::appearing(shape, 0).points().map(|[x, y]| Vec2::new(x.into(), (-y).into()));
    let bounds = points.iter().fold(Rect::EMPTY, |bounds, &point| bounds.union_point(point));
    points.map(|point| point - bounds.center() + (FRAME - 1.0) / 2.0)
}
