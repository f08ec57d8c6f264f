//! Deals and shuffles, every one of which can be cleared.

use serde::{Deserialize, Serialize};

use super::{
    board::{Board, Kind, Map, Square, shape_of, tiles},
    clearing::{Clearing, Tracker, find_clearing, partial_clearing},
    difficulty::Difficulty,
    path::{Pair, equal_neighbours},
    shift::{Shift, Slide},
    special::{self, Special, has_specials},
};
use crate::common::{Cell, Memo, SeededRng};

/// A larger board takes more than a frame to deal. With special tiles, so does one larger than the second limit.
pub(super) const MAX_QUICK_CELLS: usize = 2_000;
pub(super) const MAX_QUICK_SPECIAL_CELLS: usize = 200;

/// From this many tiles on, a rectangle may have at most one pair of equal neighbours for every six tiles.
const MIN_TILES_FOR_NEIGHBOUR_LIMIT: usize = 24;
/// How many cells the search for a new place for the tiles may draw at random, in all.
const RELOCATION_BUDGET: usize = 4_000;

/// A board, with the proof that it can be cleared.
#[derive(Clone, Debug, Serialize, Deserialize)]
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
    // The kinds repeat, so the first few stand for the function.
    let kinds: Vec<Kind> = (0..2 * Kind::COUNT).map(kind_of).collect();
    let inputs = ("deal", map, shift, kinds, difficulty);
    remembered_if_slow(map, &inputs, rng, |rng| deal_now(map, shift, kind_of, difficulty, rng))
}

/// Rearranges the tiles, on the same cells if walls allow. Returns `None` if no clearable arrangement is found.
/// What is special stays on its cell, unless the board can be cleared only without it.
pub fn shuffle(board: &Board, shift: Shift, rng: &mut SeededRng) -> Option<Deal> {
    remembered_if_slow(&shape_of(board), &("shuffle", board, shift), rng, |rng| shuffle_now(board, shift, rng))
}

fn remembered_if_slow(
    map: &Map,
    inputs: &impl Serialize,
    rng: &mut SeededRng,
    work: impl FnOnce(&mut SeededRng) -> Option<Deal>,
) -> Option<Deal> {
    if map.size().area() <= if has_specials(map) { MAX_QUICK_SPECIAL_CELLS } else { MAX_QUICK_CELLS } {
        return work(rng);
    }
    let (deal, rng_after) = Memo::get_or_compute(&(inputs, rng.clone()), || (work(rng), rng.clone()));
    *rng = rng_after;
    deal
}

fn deal_now(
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
        let is_large_rectangle =
            count == map.size().area() && count >= MIN_TILES_FOR_NEIGHBOUR_LIMIT && !has_specials(map);
        if !is_large_rectangle || equal_neighbours(&deal.board).count() * 6 <= count {
            return Some(deal);
        }
    }
}

fn shuffle_now(board: &Board, shift: Shift, rng: &mut SeededRng) -> Option<Deal> {
    let map = shape_of(board);
    let tiles = by_kind(board).into_iter().filter(|(_, kind)| !kind.is_joker());
    let mut kinds: Vec<Kind> = tiles.step_by(2).map(|(_, kind)| kind.with(Special::Plain)).collect();
    let clearing = match find_clearing(&map, shift, rng) {
        Some(clearing) => clearing,
        None if has_specials(&map) => {
            let plain = board.map(|square| square.and_then(|kind| Some(kind.with(Special::Plain))));
            return shuffle_now(&plain, shift, rng);
        }
        None => relocate(&map, kinds.len() * 2, shift, rng)?,
    };
    rng.shuffle(&mut kinds);
    if let Some(index) = clearing.iter().rposition(|&pair| has_joker(&map, pair)) {
        kinds.insert(index, Kind::nth(0));
    }
    Some(assign_kinds(&map, clearing, kinds))
}

/// Puts new pairs on empty cells. They can be removed again with the other tiles standing.
pub fn refill(board: &mut Board, rng: &mut SeededRng) {
    let gaps = board.map(|square| if square == Square::Empty { Square::Tile(Special::Plain) } else { Square::Wall });
    let first_kind = rng.below(Kind::COUNT);
    let mut pairs = partial_clearing(&gaps, rng);
    rng.shuffle(&mut pairs);
    for (index, pair) in pairs.into_iter().enumerate() {
        for cell in pair {
            board[cell] = Square::Tile(Kind::nth(first_kind + index / 2));
        }
    }
}

fn has_joker(map: &Map, pair: Pair) -> bool {
    pair.iter().any(|&cell| map[cell] == Square::Tile(Special::Joker))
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
    tiles.sort_by_key(|&(_, kind)| (kind.is_joker(), kind.index()));
    tiles
}

/// The clearing says where the tiles are, and the map where walls and special tiles are.
fn assign_kinds(map: &Map, clearing: Clearing, kinds: Vec<Kind>) -> Deal {
    let mut board = map.map(|square| square.and_then(|_| None));
    let mut taken_by_joker = None;
    for (&pair, mut kind) in clearing.iter().zip(kinds) {
        // The second joker takes the picture of the tile that the first one matched.
        if has_joker(map, pair) {
            kind = *taken_by_joker.get_or_insert(kind);
        }
        for cell in pair {
            let special = map[cell].tile().unwrap_or_default();
            board[cell] = Square::Tile(if special == Special::Joker { Kind::nth(0) } else { kind }.with(special));
        }
    }
    special::release(&mut board);
    Deal { board, clearing }
}

/// Finds `count` open cells from which tiles can be cleared.
fn relocate(map: &Map, count: usize, shift: Shift, rng: &mut SeededRng) -> Option<Clearing> {
    let mut open = map.cells_where(|square| !square.is_wall());
    let with_tiles_on = |cells: &[Cell]| {
        let mut map = map.map(|square| square.and_then(|_| None));
        for &cell in cells {
            map[cell] = Square::Tile(Special::Plain);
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
