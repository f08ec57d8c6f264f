//! Tries every way to place the pieces of a lesson or puzzle.

use std::{collections::HashSet, sync::atomic::AtomicBool};

use serde::{Deserialize, Serialize};

use super::{MoveGenerator, Placement, ReachablePlacements, Turns, perfect_clear::count_overhangs};
use crate::{
    Job, SearchLimit,
    blocks::{Blocks, COLS, Chain, Goal, RuleSet, Shape, Stack},
};

/// Its output is the placements of one solution, or `None` if there is none.
#[derive(Clone, Serialize, Deserialize)]
pub struct SolveExercise {
    pub goal: Goal,
    pub stack: Stack,
    /// The rows that have garbage, as the bits of a column.
    pub garbage: u64,
    /// The falling piece comes first. It is placed as if it had just entered.
    pub queue: Vec<Shape>,
    pub hold: Option<Shape>,
    pub may_hold: bool,
    pub chain: Chain,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Node {
    stack: Stack,
    garbage: u64,
    held: Option<Shape>,
    /// How many pieces have left the queue.
    used: usize,
    chain: Chain,
}

struct Search<'a> {
    problem: &'a SolveExercise,
    turns: Turns,
    generator: Box<MoveGenerator>,
    limit: &'a SearchLimit<'a>,
    seen: HashSet<Node>,
    path: Vec<Placement>,
    solutions: Vec<Vec<Placement>>,
    wanted: usize,
}

impl Job for SolveExercise {
    type Output = Option<Vec<Placement>>;

    fn run(self, stop: &AtomicBool) -> Self::Output {
        let solve = |turns| self.solutions(1, turns, &SearchLimit::nodes(u64::MAX, stop)).pop();
        // The search without half turns is far quicker, and its solutions are easier to follow.
        solve(Turns::Quarters).or_else(|| solve(Turns::QuartersAndHalves))
    }
}

impl SolveExercise {
    /// Returns `None` unless an exercise without a guide is being played.
    pub fn of(blocks: &Blocks) -> Option<Self> {
        let well = blocks.own();
        Some(Self {
            goal: blocks.exercise().filter(|exercise| exercise.guide.is_empty())?.goal,
            stack: *well.field().stack(),
            garbage: well.field().garbage_row_bits(),
            queue: [well.piece()?.shape].into_iter().chain(well.piece_queue().known()).collect(),
            hold: well.hold(),
            may_hold: well.may_hold(),
            chain: well.chain(),
        })
    }

    /// Returns up to `wanted` solutions. Orders that lead through the same position count once.
    pub fn solutions(&self, wanted: usize, turns: Turns, limit: &SearchLimit) -> Vec<Vec<Placement>> {
        let mut search = Search {
            problem: self,
            turns,
            generator: MoveGenerator::new(),
            limit,
            seen: HashSet::new(),
            path: Vec::new(),
            solutions: Vec::new(),
            wanted,
        };
        search.expand(Node { stack: self.stack, garbage: self.garbage, held: self.hold, used: 0, chain: self.chain });
        search.solutions
    }
}

impl Search<'_> {
    fn expand(&mut self, node: Node) {
        if self.limit.should_stop() || !self.has_enough_pieces(&node) || !self.seen.insert(node) {
            return;
        }
        let queue = &self.problem.queue;
        let falling = queue.get(node.used).copied();
        let mut choices = vec![(falling, node.held, node.used + 1)];
        if self.problem.may_hold || node.used > 0 {
            choices.push(match node.held {
                Some(_) => (node.held, falling, node.used + 1),
                None => (queue.get(node.used + 1).copied(), falling, node.used + 2),
            });
        }
        for (shape, held, used) in choices {
            let Some(shape) = shape else { continue };
            for placement in self.placements(&node.stack, shape) {
                if self.solutions.len() < self.wanted {
                    self.place(Node { held, used, ..node }, placement);
                }
            }
        }
    }

    /// Placements that cover no empty cell come first, since they are the most promising.
    fn placements(&mut self, stack: &Stack, shape: Shape) -> Vec<Placement> {
        let mut placements = Vec::new();
        if self.turns == Turns::Quarters {
            self.generator.search(&[*stack], shape);
            self.generator.for_each_placement(0, |piece| {
                placements.push(Placement { piece, spin: self.generator.spin_of(0, stack, piece) });
            });
        } else if let Some(start) = stack.spawn_position(shape) {
            let rules = Some(RuleSet::Standard);
            placements.extend(ReachablePlacements::from(start, None, stack, rules, false, self.turns).placements());
        }
        placements.sort_by_cached_key(|placement| count_overhangs(&stack.with(placement.piece).0));
        placements
    }

    fn place(&mut self, mut node: Node, placement: Placement) {
        node.stack.add(placement.piece);
        let full = node.stack.full_rows();
        for y in (0..node.stack.height()).rev().filter(|y| full >> y & 1 == 1) {
            let below = (1 << y) - 1;
            node.garbage = node.garbage & below | node.garbage >> 1 & !below;
        }
        let rows = node.stack.collapse();
        let clear = node.chain.lock(RuleSet::Standard, rows, placement.spin, node.stack.height() == 0);
        self.path.push(placement);
        if !self.problem.goal.is_met_by(clear, node.garbage != 0) {
            self.expand(node);
        } else if self.seen.insert(node) {
            self.solutions.push(self.path.clone());
        }
        self.path.pop();
    }

    /// Whether the pieces that are left have as many cells as the goal still needs.
    fn has_enough_pieces(&self, node: &Node) -> bool {
        let queue = self.problem.queue.get(node.used..).unwrap_or_default();
        let pieces = queue.len() + usize::from(node.held.is_some());
        let gaps_in = |y: i8| node.stack.0.iter().filter(|&column| column >> y & 1 == 0).count();
        let rows = 0..node.stack.height();
        let gaps_in_fullest = |count: usize| {
            let mut gaps: Vec<usize> = rows.clone().map(gaps_in).collect();
            gaps.sort_unstable();
            gaps.resize(count, COLS);
            gaps.into_iter().sum()
        };
        let cells: usize = match self.problem.goal {
            Goal::Quad if node.held == Some(Shape::I) || queue.contains(&Shape::I) => gaps_in_fullest(4),
            Goal::Spin(rows) if node.held == Some(Shape::T) || queue.contains(&Shape::T) => {
                gaps_in_fullest(rows.into())
            }
            Goal::Combo(length) => {
                let clears = usize::from(length).saturating_sub(node.chain.combo as usize);
                gaps_in_fullest(clears).max(4 * clears)
            }
            Goal::AllClear => rows.map(gaps_in).sum(),
            Goal::Dig => rows.filter(|y| node.garbage >> y & 1 == 1).map(gaps_in).sum(),
            Goal::Quad | Goal::Spin(_) | Goal::Follow | Goal::Finesse => return false,
        };
        pieces > 0 && cells <= 4 * pieces
    }
}
