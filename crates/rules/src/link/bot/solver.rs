//! Finds an order that clears a board, or proves that there is none.
//!
//! A depth-first search in random order. A wrong move early on shows only near the end, so the search
//! starts again after a growing number of setbacks; it keeps the positions that it has proved dead.
//! Most boards without a shift go to [`pairings`] instead.

use std::collections::HashSet;

use super::pairings;
use crate::{
    common::{Cell, SearchLimit, SeededRng},
    link::{Board, Kind, Pair, Shift, Slide, Square, board::tiles, path::legal_pairs},
};

/// The first attempt gives up after so many setbacks, and each later one after as many more.
const PATIENCE: usize = 12;
const MOST_REMEMBERED_BYTES: usize = 48 << 20;
/// Tiles, since that search costs their square.
const MOST_PAIRED: usize = 600;

#[derive(Clone, Debug, PartialEq)]
pub enum Solution {
    /// With the cells as they stand at each move.
    Clearable(Vec<Pair>),
    /// Proved.
    Spoiled,
    Unsure,
}

impl Solution {
    pub fn moves(&self) -> &[Pair] {
        if let Self::Clearable(moves) = self { moves } else { &[] }
    }
}

/// The limit counts one node for each cell of each position.
pub fn solve(board: &Board, shift: Shift, limit: &SearchLimit) -> Solution {
    let mut search = Search {
        board: board.clone(),
        left: [0; Kind::COUNT],
        shift,
        limit,
        rng: SeededRng::new(0),
        dead: HashSet::new(),
        work: 0,
    };
    tiles(board).for_each(|(_, kind)| search.left[kind.index()] += 1);
    if search.is_for_pairings()
        && let Some(solution) = pairings::decide(board, &mut |positions| search.spend(positions))
    {
        return solution;
    }
    (1..).find_map(|attempt| search.attempt(attempt * PATIENCE)).unwrap_or(Solution::Unsure)
}

struct Search<'a> {
    board: Board,
    /// Tiles of each kind.
    left: [usize; Kind::COUNT],
    shift: Shift,
    limit: &'a SearchLimit<'a>,
    rng: SeededRng,
    /// Whole boards, since a hash could make a proof false.
    dead: HashSet<Vec<u8>>,
    work: u64,
}

/// A move of the line being tried.
struct Made {
    pair: Pair,
    tile: Square<Kind>,
    slides: Vec<Slide>,
    /// The others that could have been made.
    untried: Vec<Pair>,
}

impl Search<'_> {
    /// `None` if it ran out of patience. The board is then as it was.
    fn attempt(&mut self, mut patience: usize) -> Option<Solution> {
        let mut line: Vec<Made> = Vec::new();
        while self.left.iter().any(|&count| count > 0) {
            if !self.spend(1) {
                return Some(Solution::Unsure);
            }
            let mut untried = self.moves_worth_trying();
            let is_setback = untried.is_empty();
            while untried.is_empty() {
                if self.dead.len() * (self.board.size().area() + 48) < MOST_REMEMBERED_BYTES {
                    self.dead.insert(self.key());
                }
                let Some(last) = line.pop() else { return Some(Solution::Spoiled) };
                untried = self.rejoin(last);
                if !untried.is_empty() && self.is_locked() {
                    untried.clear();
                }
            }
            patience -= usize::from(is_setback);
            if patience == 0 {
                line.into_iter().rev().for_each(|made| _ = self.rejoin(made));
                return None;
            }
            let pair = untried.swap_remove(self.rng.below(untried.len()));
            line.push(self.make(pair, untried, !line.is_empty()));
        }
        Some(Solution::Clearable(line.into_iter().map(|made| made.pair).collect()))
    }

    fn key(&self) -> Vec<u8> {
        self.board.iter().map(|(_, square)| square.tile().map_or(u8::MAX, |kind| kind.index() as u8)).collect()
    }

    fn kind_at(&self, cell: Cell) -> usize {
        self.board[cell].tile().map_or(0, Kind::index)
    }

    fn moves_worth_trying(&self) -> Vec<Pair> {
        if !self.dead.is_empty() && self.dead.contains(&self.key()) {
            return Vec::new();
        }
        let pairs: Vec<Pair> = legal_pairs(&self.board).collect();
        // Without a shift a removal only ever opens paths, so being rid of a whole kind cannot be wrong.
        let finishes_kind = |&&[a, b]: &&Pair| match self.left[self.kind_at(a)] {
            2 => true,
            4 => pairs
                .iter()
                .any(|other| self.board[other[0]] == self.board[a] && !other.contains(&a) && !other.contains(&b)),
            _ => false,
        };
        let safe = (self.shift == Shift::None).then(|| pairs.iter().find(finishes_kind).copied()).flatten();
        safe.map_or(pairs, |pair| vec![pair])
    }

    fn make(&mut self, pair: Pair, untried: Vec<Pair>, was_packed: bool) -> Made {
        self.left[self.kind_at(pair[0])] -= 2;
        let [tile, _] = pair.map(|cell| std::mem::replace(&mut self.board[cell], Square::Empty));
        Made { pair, tile, slides: self.shift.pack_after(&mut self.board, pair, was_packed), untried }
    }

    fn rejoin(&mut self, Made { pair, tile, slides, untried }: Made) -> Vec<Pair> {
        for slide in slides.into_iter().rev() {
            self.board[slide.from] = std::mem::replace(&mut self.board[slide.to], Square::Empty);
        }
        pair.into_iter().for_each(|cell| self.board[cell] = tile);
        self.left[self.kind_at(pair[0])] += 2;
        untried
    }

    fn is_locked(&self) -> bool {
        self.is_for_pairings() && pairings::is_locked(&self.board)
    }

    fn is_for_pairings(&self) -> bool {
        self.shift == Shift::None && self.left.iter().sum::<usize>() <= MOST_PAIRED
    }

    /// False if that was too much.
    fn spend(&mut self, positions: usize) -> bool {
        self.work += (positions * self.board.size().area()) as u64;
        self.work <= self.limit.nodes && !self.limit.is_late()
    }
}
