//! Deals and shuffles, every one of which can be cleared.

use super::{
    board::{Board, Kind, Map, Square, shape_of, tiles},
    clearing::{Clearing, Tracker, find_clearing, partial_clearing},
    difficulty::Difficulty,
    path::{Pair, equal_neighbours},
    shift::{Shift, Slide},
};
use crate::common::{Cell, SeededRng};

/// From this many tiles on, a rectangle may have at most one pair of equal neighbours for every six tiles.
const MIN_TILES_FOR_NEIGHBOUR_LIMIT: usize = 24;
/// How many cells the search for a new place for the tiles may draw at random, in all.
const RELOCATION_BUDGET: usize = 4_000;

/// A board, with the proof that it can be cleared.
#[derive(Clone, Debug)]
pub struct Deal {
    pub board: Board,
    pub clearing: Clearing,
}

/// `kind_of` gives the kind of the nth pair. Returns `None` if the map cannot be cleared.
pub fn deal(
    map: &Map,
    shift: Shift,
    kind_of: fn(usize) -> Kind,
    difficulty: Difficulty,
    rng: &mut SeededRng,
) -> Option<Deal> {
    loop {
        let clearing = find_clearing(map, shift, rng)?;
        let mut kinds: Vec<Kind> = (0..clearing.len()).map(kind_of).collect();
        difficulty.arrange(&mut kinds, map, &clearing, shift, rng);
        let deal = assign_kinds(map, clearing, kinds);
        let count = deal.clearing.len() * 2;
        let is_large_rectangle = count == map.size().area() && count >= MIN_TILES_FOR_NEIGHBOUR_LIMIT;
        if !is_large_rectangle || equal_neighbours(&deal.board).count() * 6 <= count {
            return Some(deal);
        }
    }
}

/// Rearranges the tiles, on the same cells if walls allow. Returns `None` if no clearable arrangement is found.
pub fn shuffle(board: &Board, shift: Shift, rng: &mut SeededRng) -> Option<Deal> {
    let mut kinds: Vec<Kind> = by_kind(board).iter().step_by(2).map(|&(_, kind)| kind).collect();
    let map = shape_of(board);
    let clearing = find_clearing(&map, shift, rng).or_else(|| relocate(&map, kinds.len() * 2, shift, rng))?;
    rng.shuffle(&mut kinds);
    Some(assign_kinds(&map, clearing, kinds))
}

/// Converts a clearing to moves, each with the cells that its tiles are on when it is played.
pub fn moves_of(board: &Board, clearing: &Clearing, shift: Shift) -> Vec<Pair> {
    let mut tracker = Tracker::new(&shape_of(board), shift);
    clearing.iter().map(|&origins| tracker.remove(origins)).collect()
}

/// Works out which tile goes where, between two boards that hold the same tiles.
pub fn slides_between(before: &Board, after: &Board) -> Vec<Slide> {
    let ends = by_kind(before).into_iter().zip(by_kind(after));
    ends.map(|((from, _), (to, _))| Slide { from, to }).collect()
}

fn by_kind(board: &Board) -> Vec<(Cell, Kind)> {
    let mut tiles: Vec<_> = tiles(board).collect();
    tiles.sort_by_key(|&(_, kind)| kind);
    tiles
}

/// Only the walls of the map count; the clearing says where the tiles are.
fn assign_kinds(map: &Map, clearing: Clearing, kinds: Vec<Kind>) -> Deal {
    let mut board = map.map(|square| square.and_then(|()| None));
    for (&[a, b], kind) in clearing.iter().zip(kinds) {
        board[a] = Square::Tile(kind);
        board[b] = Square::Tile(kind);
    }
    Deal { board, clearing }
}

/// Finds `count` open cells from which tiles can be cleared.
fn relocate(map: &Map, count: usize, shift: Shift, rng: &mut SeededRng) -> Option<Clearing> {
    let mut open = map.cells_where(|square| !square.is_wall());
    let with_tiles_on = |cells: &[Cell]| {
        let mut map = map.map(|square| square.and_then(|()| None));
        for &cell in cells {
            map[cell] = Square::Tile(());
        }
        map
    };
    let try_cells =
        |cells: &[Cell], rng: &mut SeededRng| find_clearing(&with_tiles_on(cells.get(..count)?), shift, rng);

    let joinable = partial_clearing(&with_tiles_on(&open), rng);
    // In a packed stretch, an even number of tiles can always be cleared, neighbour with neighbour.
    let ends = open.iter().filter(|&&cell| shift.is_stretch_end(map, cell));
    let packed: Vec<Cell> = ends.flat_map(|&end| shift.stretch(map, end).as_chunks::<2>().0.concat()).collect();
    try_cells(joinable.as_flattened(), rng).or_else(|| try_cells(&packed, rng)).or_else(|| {
        (0..RELOCATION_BUDGET / open.len()).find_map(|_| {
            rng.shuffle(&mut open);
            try_cells(&open, rng)
        })
    })
}
