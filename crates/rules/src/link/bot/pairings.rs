//! Decides a board without a shift, by who goes with whom.
//!
//! There a match only ever opens paths, so the order of the moves does not matter once every tile has
//! its partner. Each time that play gets stuck, the search learns the few pairs that could have been the
//! first to leave the tiles that are left. Any solution uses one of them, so the next try reserves one
//! pair from every such lesson. If that cannot be done, the board cannot be cleared.

use super::{blocked_cells::BlockedCells, solver::Solution};
use crate::{
    common::Cell,
    link::{Board, Kind, Pair, board::tiles},
};

/// Playing the board out and learning from it costs about as much as so many positions.
const TRY_COST: usize = 20;

/// One bit for each [`Kind`].
type Kinds = u64;

/// Tiles of one kind that are to be paired among themselves.
#[derive(Clone)]
struct Group {
    kind: Kinds,
    cells: Vec<Cell>,
}

fn bit_of(kind: Kind) -> Kinds {
    1 << kind.index()
}

fn groups_of(board: &Board) -> Vec<Group> {
    let mut all: Vec<_> = tiles(board).collect();
    all.sort_by_key(|&(_, kind)| kind);
    let group =
        |twins: &[(Cell, Kind)]| Group { kind: bit_of(twins[0].1), cells: twins.iter().map(|twin| twin.0).collect() };
    all.chunk_by(|a, b| a.1 == b.1).map(group).collect()
}

/// Whether tiles would be left even if each could go with a twin that has already gone.
pub(super) fn is_locked(board: &Board) -> bool {
    BlockedCells::of(board).is_some_and(|mut footprint| !wear_down(&mut footprint, &groups_of(board)))
}

/// Lets each tile leave alone, as soon as it joins the cell of another in its group. True if none is left.
fn wear_down<'a>(board: &mut BlockedCells, groups: impl IntoIterator<Item = &'a Group>) -> bool {
    let members = groups.into_iter().flat_map(|group| group.cells.iter().map(move |&cell| (cell, group)));
    let mut standing: Vec<_> = members.filter(|&(cell, _)| board.holds(cell)).collect();
    loop {
        let count = standing.len();
        standing.retain(|&(cell, group)| {
            let goes = group.cells.iter().any(|&twin| twin != cell && board.joins(cell, twin));
            if goes {
                board.flip(cell);
            }
            !goes
        });
        if standing.len() == count {
            return count == 0;
        }
    }
}

/// As little of a stuck board as stays stuck, when one kind after another goes by the `loose` groups.
fn core_of(mut stuck: BlockedCells, strict: &[Group], loose: &[Group]) -> BlockedCells {
    let mut suspects = loose
        .iter()
        .filter(|group| ways_out(&stuck, group).next().is_some())
        .fold(0, |kinds, group| kinds | group.kind);
    let mut loosened = !suspects;
    while suspects != 0 {
        let kind = 1 << suspects.trailing_zeros();
        let is_loose = |group: &&Group| group.kind & (loosened | kind) != 0;
        let mut trial = stuck.clone();
        if !wear_down(&mut trial, loose.iter().filter(is_loose).chain(strict.iter().filter(|group| !is_loose(group)))) {
            (stuck, loosened) = (trial, loosened | kind);
        }
        suspects &= !kind;
    }
    stuck
}

/// The pairs of a group that are joined, and of which at least one tile still stands.
fn ways_out<'a>(board: &'a BlockedCells, Group { cells, .. }: &'a Group) -> impl Iterator<Item = Pair> + 'a {
    let pairs = (0..cells.len()).flat_map(move |second| (0..second).map(move |first| [cells[first], cells[second]]));
    pairs.filter(|&[a, b]| (board.holds(a) || board.holds(b)) && board.joins(a, b))
}

/// `may_go_on` is told of each piece of work, counted in positions. `None` if the board is too wide for this search.
pub(super) fn decide(board: &Board, may_go_on: &mut dyn FnMut(usize) -> bool) -> Option<Solution> {
    let full = BlockedCells::of(board)?;
    let (whole, mut lessons, mut reserved) = (groups_of(board), Vec::new(), Vec::new());
    while may_go_on(TRY_COST) {
        let mut groups = whole.clone();
        groups.iter_mut().for_each(|group| group.cells.retain(|cell| !reserved.as_flattened().contains(cell)));
        let group = |&pair: &Pair| Some(Group { kind: bit_of(board[pair[0]].tile()?), cells: pair.into() });
        groups.extend(reserved.iter().filter_map(group));
        let mut stuck = full.clone();
        let order = play_on(&mut stuck, &mut groups);
        if groups.iter().all(|group| group.cells.is_empty()) {
            return Some(Solution::Clearable(order));
        }
        let core = core_of(stuck, &groups, &whole);
        lessons.push(whole.iter().flat_map(|group| ways_out(&core, group)).collect());
        match reserve(&lessons, &reserved, may_go_on) {
            Some(pairs) => reserved = pairs,
            None if may_go_on(0) => return Some(Solution::Spoiled),
            None => break,
        }
    }
    Some(Solution::Unsure)
}

/// Takes pairs within the groups for as long as there is one.
fn play_on(board: &mut BlockedCells, groups: &mut [Group]) -> Vec<Pair> {
    let mut order = Vec::new();
    loop {
        // A last pair cannot be wrong, and waiting for it may spare a guess.
        groups.sort_by_key(|group| group.cells.len());
        let found = groups.iter().enumerate().find_map(|(index, group)| Some((index, ways_out(board, group).next()?)));
        let Some((index, pair)) = found else { return order };
        pair.into_iter().for_each(|cell| board.flip(cell));
        groups[index].cells.retain(|cell| !pair.contains(cell));
        order.push(pair);
    }
}

/// One pair from each lesson, with no tile in two. It keeps to the `former` ones where it can.
fn reserve(lessons: &[Vec<Pair>], former: &[Pair], may_go_on: &mut dyn FnMut(usize) -> bool) -> Option<Vec<Pair>> {
    let Some(shortest) = lessons.iter().min_by_key(|lesson| lesson.len()) else { return Some(Vec::new()) };
    let mut choices = shortest.clone();
    choices.sort_by_key(|pair| !former.contains(pair));
    (0..choices.len()).find_map(|index| {
        let (pair, failed) = (choices[index], &choices[..index]);
        let is_free = |other: &Pair| !other.iter().any(|cell| pair.contains(cell)) && !failed.contains(other);
        let unmet = may_go_on(1).then(|| lessons.iter().filter(|lesson| !lesson.contains(&pair)))?;
        let rest: Vec<Vec<Pair>> = unmet.map(|lesson| lesson.iter().copied().filter(is_free).collect()).collect();
        reserve(&rest, former, may_go_on).map(|others| [others, vec![pair]].concat())
    })
}
