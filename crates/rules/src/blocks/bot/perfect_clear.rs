//! Searches for a way to empty the field within four rows.

use std::collections::HashSet;

use super::{BotView, Finder};
use crate::{
    blocks::{COLS, Piece, Shape, Stack},
    common::SearchLimit,
};

const HIGHEST: i8 = 4;

#[derive(Clone, Debug, PartialEq)]
pub enum PerfectClear {
    /// Each piece on the stack as it is by then.
    Found(Vec<Piece>),
    /// With the pieces that are known.
    Impossible,
    OutOfTime,
}

struct Search<'a> {
    finder: Box<Finder>,
    /// The falling piece first.
    queue: &'a [Shape],
    limit: &'a SearchLimit<'a>,
    failed: HashSet<(Stack, Option<Shape>, usize)>,
    /// Whether the first piece must be the falling one.
    is_hold_spent: bool,
}

/// `known` are the pieces after the falling one. It places that one from the top.
pub fn sweep(sight: &BotView, known: &[Shape], limit: &SearchLimit) -> PerfectClear {
    let queue = [&[sight.piece.shape], known].concat();
    let filled: u32 = sight.stack.0.iter().map(|column| column.count_ones()).sum();
    for rows in sight.stack.height().max(1)..=HIGHEST {
        let empty = rows as usize * COLS - filled as usize;
        let mut search = Search {
            finder: Finder::new(),
            queue: &queue,
            limit,
            failed: HashSet::new(),
            is_hold_spent: !sight.may_hold,
        };
        if empty.is_multiple_of(4)
            && empty / 4 <= queue.len() + usize::from(sight.hold.is_some())
            && let Some(mut pieces) = search.fill(sight.stack, rows, sight.hold, 0)
        {
            pieces.reverse();
            return PerfectClear::Found(pieces);
        }
    }
    if limit.is_late() { PerfectClear::OutOfTime } else { PerfectClear::Impossible }
}

impl Search<'_> {
    /// The last piece first.
    fn fill(&mut self, stack: Stack, rows: i8, held: Option<Shape>, used: usize) -> Option<Vec<Piece>> {
        if rows == 0 {
            return Some(Vec::new());
        }
        if self.limit.is_late() || has_odd_pocket(&stack, rows) || !self.failed.insert((stack, held, used)) {
            return None;
        }
        let falling = self.queue.get(used).copied();
        let swap = match held {
            Some(_) => (held, falling, used + 1),
            None => (self.queue.get(used + 1).copied(), falling, used + 2),
        };
        let choices =
            [(falling, held, used + 1), swap].into_iter().take(if used == 0 && self.is_hold_spent { 1 } else { 2 });
        for (shape, held, used) in choices.filter_map(|(shape, held, used)| Some((shape?, held, used))) {
            let mut pieces = Vec::new();
            self.finder.search(&[stack], shape);
            self.finder.each(0, |piece| pieces.extend(piece.points().iter().all(|&[_, y]| y < rows).then_some(piece)));
            // Those that cover nothing up are the likeliest.
            pieces.sort_by_key(|&piece| (covered(&stack.with(piece).0), piece.y));
            for piece in pieces {
                let (after, cleared) = stack.with(piece);
                if let Some(mut later) = self.fill(after, rows - cleared as i8, held, used) {
                    later.push(piece);
                    return Some(later);
                }
            }
        }
        None
    }
}

fn covered(stack: &Stack) -> u32 {
    stack.0.iter().map(|column| (!column & column >> 1).count_ones()).sum()
}

/// No piece can lie across two columns that have no empty cells side by side, however rows clear.
fn has_odd_pocket(stack: &Stack, rows: i8) -> bool {
    let (empty, mut count) = (stack.0.map(|column| !column & !(u64::MAX << rows)), 0);
    empty.windows(2).any(|pair| {
        count += pair[0].count_ones();
        pair[0] & pair[1] == 0 && count % 4 != 0
    })
}
