//! Solves a board without a shift by choosing which tile is paired with which.
//!
//! There a match only ever opens paths, so the order of the moves does not matter once every tile has
//! its partner. Each time that play gets stuck, the search learns the few pairs that could have been the
//! first to leave the tiles that are left. Any solution uses one of them, so the next try reserves one
//! pair from every such constraint. If that cannot be done, the board cannot be cleared.

use super::{blocked_cells::BlockedCells, constraints::Constraints, solver::Solution};
use crate::{
    common::Cell,
    link::{Board, Kind, Pair, board::tiles},
};

/// Playing the board out and learning from it costs about as much as this many positions.
const TRY_COST: usize = 20;

/// One bit for each [`Kind`].
type Kinds = u64;

/// Tiles of one kind that are to be paired among themselves.
#[derive(Clone)]
struct Group {
    kind: Kinds,
    cells: Vec<Cell>,
}

impl Group {
    /// Among four tiles, choosing one pair chooses the other too. The one with the first tile then stands for both.
    fn canonical(&self, pair: Pair) -> Pair {
        match self.cells[..] {
            [first, second, third, fourth] if pair[0] != first => {
                [first, [second, third, fourth].into_iter().find(|cell| !pair.contains(cell)).unwrap_or(second)]
            }
            _ => pair,
        }
    }
}

fn bit_of(kind: Kind) -> Kinds {
    1 << kind.index()
}

fn groups_of(board: &Board) -> Vec<Group> {
    let mut all: Vec<_> = tiles(board).collect();
    all.sort_by_key(|&(_, kind)| kind);
    let group = |same_kind: &[(Cell, Kind)]| Group {
        kind: bit_of(same_kind[0].1),
        cells: same_kind.iter().map(|tile| tile.0).collect(),
    };
    all.chunk_by(|a, b| a.1 == b.1).map(group).collect()
}

/// Whether tiles would be left even if each could be matched with an equal tile that has already been removed.
pub(super) fn is_locked(board: &Board) -> bool {
    BlockedCells::of(board).is_some_and(|mut blocked| !remove_singly(&mut blocked, &groups_of(board)))
}

/// Removes each tile by itself, as soon as a path joins it to the cell of another in its group.
/// Returns true if no tile is left.
fn remove_singly<'a>(board: &mut BlockedCells, groups: impl IntoIterator<Item = &'a Group>) -> bool {
    let members = groups.into_iter().flat_map(|group| group.cells.iter().map(move |&cell| (cell, group)));
    let mut remaining: Vec<_> = members.filter(|&(cell, _)| board.is_blocked(cell)).collect();
    loop {
        let count = remaining.len();
        remaining.retain(|&(cell, group)| {
            let is_removable = group.cells.iter().any(|&other| other != cell && board.joins(cell, other));
            if is_removable {
                board.flip(cell);
            }
            !is_removable
        });
        if remaining.len() == count {
            return count == 0;
        }
    }
}

/// Shrinks a stuck board to a core that is still stuck, by switching one kind after another from the `strict` groups
/// to the `loose` ones.
fn stuck_core(mut stuck: BlockedCells, strict: &[Group], loose: &[Group]) -> BlockedCells {
    let mut untested_kinds = loose
        .iter()
        .filter(|group| open_pairs(&stuck, group).next().is_some())
        .fold(0, |kinds, group| kinds | group.kind);
    let mut loosened = !untested_kinds;
    while untested_kinds != 0 {
        let kind = 1 << untested_kinds.trailing_zeros();
        let is_loose = |group: &&Group| group.kind & (loosened | kind) != 0;
        let mut trial = stuck.clone();
        if !remove_singly(
            &mut trial,
            loose.iter().filter(is_loose).chain(strict.iter().filter(|group| !is_loose(group))),
        ) {
            stuck = trial;
            loosened |= kind;
        }
        untested_kinds &= !kind;
    }
    stuck
}

/// Returns the pairs of a group that a path joins, and of which at least one tile is still on the board.
fn open_pairs<'a>(board: &'a BlockedCells, Group { cells, .. }: &'a Group) -> impl Iterator<Item = Pair> + 'a {
    let pairs = (0..cells.len()).flat_map(move |second| (0..second).map(move |first| [cells[first], cells[second]]));
    pairs.filter(|&[a, b]| (board.is_blocked(a) || board.is_blocked(b)) && board.joins(a, b))
}

/// `spend_budget` is called with each piece of work, counted in positions, and returns whether to continue.
/// Returns `None` if the board is too large for this search.
pub(super) fn decide(board: &Board, spend_budget: &mut dyn FnMut(usize) -> bool) -> Option<Solution> {
    let full = BlockedCells::of(board)?;
    let whole = groups_of(board);
    let mut constraints = Constraints::default();
    let mut reserved: Vec<Pair> = Vec::new();
    while spend_budget(TRY_COST) {
        let mut groups = whole.clone();
        for group in &mut groups {
            group.cells.retain(|cell| !reserved.as_flattened().contains(cell));
        }
        let group = |&pair: &Pair| Some(Group { kind: bit_of(board[pair[0]].tile()?), cells: pair.into() });
        groups.extend(reserved.iter().filter_map(group));
        let mut stuck = full.clone();
        let order = play_greedily(&mut stuck, &mut groups);
        if groups.iter().all(|group| group.cells.is_empty()) {
            return Some(Solution::Clearable(order));
        }
        let core = stuck_core(stuck, &groups, &whole);
        constraints.add(whole.iter().flat_map(|group| open_pairs(&core, group).map(|pair| group.canonical(pair))));
        match constraints.choose(spend_budget) {
            Some(pairs) => reserved = pairs,
            None if spend_budget(0) => return Some(Solution::Unclearable),
            None => break,
        }
    }
    Some(Solution::Unknown)
}

/// Removes pairs within the groups for as long as there is one.
fn play_greedily(board: &mut BlockedCells, groups: &mut [Group]) -> Vec<Pair> {
    let mut order = Vec::new();
    loop {
        // Small groups go first, since the last pair of a group cannot be wrong and playing it may avoid a guess.
        groups.sort_by_key(|group| group.cells.len());
        let found =
            groups.iter().enumerate().find_map(|(index, group)| Some((index, open_pairs(board, group).next()?)));
        let Some((index, pair)) = found else { return order };
        for cell in pair {
            board.flip(cell);
        }
        groups[index].cells.retain(|cell| !pair.contains(cell));
        order.push(pair);
    }
}
