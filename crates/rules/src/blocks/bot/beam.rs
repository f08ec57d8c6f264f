//! Looks through all the pieces in sight, keeping only the best stacks after each.

use std::{collections::HashMap, sync::atomic::AtomicBool, time::Duration};

use multiversion::multiversion;
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::{BotView, MoveGenerator, Placement, Style, Turns, Weights, features::Position, simd::LANES};
use crate::{
    blocks::{COLS, Chain, Column, MAX_RISING_ROWS, Piece, RuleSet, SKYLINE, Shape, Spin, Stack},
    common::SearchLimit,
};

/// A lock is worth this share of what the same lock would be worth one piece sooner.
pub const DISCOUNT: f32 = 0.96;
/// After the first piece, a placement that covers more is not evaluated unless it clears a row. The roof of a T-spin
/// triple covers this many.
const MAX_COVERED_CELLS: i8 = 4;
const MAX_DEPTH: usize = 12;
/// A fast processor needs about this long for each stack that is kept, over a whole search.
const TIME_PER_STACK: Duration = Duration::from_micros(26);
const MAX_WIDTH: usize = 100_000;
/// This many stacks at a time are grouped by their held piece, to fill the SIMD lanes.
const BATCH: usize = 8 * LANES;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct SearchEffort {
    /// How many stacks are kept after each piece.
    width: usize,
    time: Option<Duration>,
}

impl SearchEffort {
    /// This search takes a millisecond or two.
    pub const QUICK: Self = Self::of_width(64);

    /// Gives the same placement on every computer.
    pub const fn of_width(width: usize) -> Self {
        Self { width, time: None }
    }

    pub fn for_duration(time: Duration) -> Self {
        Self { width: (time.div_duration_f32(TIME_PER_STACK) as usize).clamp(1, MAX_WIDTH), time: Some(time) }
    }
}

/// With an empty hold the falling piece counts as held, so that every path takes one queued piece at each depth.
#[derive(Clone, Copy)]
struct Node {
    stack: Stack,
    held: Option<Shape>,
    chain: Chain,
    waiting: u8,
    risen: u8,
    /// The index of the first placement on the path to this node.
    first: u16,
    reward: f32,
    value: f32,
}

/// The best stacks after one more piece.
struct Layer<'a> {
    weights: &'a Weights,
    rules: RuleSet,
    /// A stack of this height in the middle columns ends the game.
    top_out_height: i8,
    width: usize,
    discount: f32,
    nodes: Vec<Node>,
    /// A node must beat this value to be kept.
    threshold: f32,
    values: HashMap<u64, f32>,
}

impl Node {
    #[inline(always)]
    fn position(&self) -> Position {
        Position { stack: self.stack, garbage_rows: self.risen + self.waiting, chain: self.chain, held: self.held }
    }

    fn key(&self) -> u64 {
        let rest = u64::from(self.chain.combo) << 8
            | u64::from(self.chain.is_back_to_back()) << 4
            | self.held.map_or(7, |shape| shape as u64);
        self.stack
            .0
            .iter()
            .fold(rest << 44, |key, column| (key ^ column).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(29))
    }
}

impl Layer<'_> {
    #[inline(always)]
    fn add_child(&mut self, parent: &Node, piece: Piece, spin: Spin, held: Option<Shape>) {
        let (stack, rows) = parent.stack.with(piece);
        let mut node = Node { stack, held, ..*parent };
        let clear = node.chain.lock(self.rules, rows, spin, rows > 0 && parent.risen == 0 && stack.height() == 0);
        let rising = if rows == 0 { node.waiting.min(MAX_RISING_ROWS as u8) } else { 0 };
        node.risen += rising;
        node.waiting = (node.waiting - rising).saturating_sub(clear.garbage.try_into().unwrap_or(u8::MAX));
        let middle = stack.0[3] | stack.0[4] | stack.0[5] | stack.0[6];
        if middle >> (self.top_out_height - node.risen as i8).max(0) != 0
            || piece.y + parent.risen as i8 >= self.top_out_height
        {
            return;
        }
        node.reward += self.discount * self.weights.garbage * clear.garbage as f32;

        node.value = node.reward + self.discount * self.weights.value(&node.position());
        if node.value > self.threshold {
            self.keep(node);
        }
    }

    fn keep(&mut self, node: Node) {
        let best = self.values.entry(node.key()).or_insert(f32::MIN);
        if node.value > *best {
            *best = node.value;
            self.nodes.push(node);
        }
        if self.nodes.len() > 2 * self.width {
            self.threshold = self.nodes.select_nth_unstable_by(self.width, |a, b| b.value.total_cmp(&a.value)).1.value;
            self.nodes.truncate(self.width);
        }
    }

    /// Returns the nodes, best first, and resets the layer for the next piece.
    fn take_best(&mut self) -> Vec<Node> {
        let mut nodes = std::mem::take(&mut self.nodes);
        nodes.retain(|node| self.values[&node.key()] == node.value);
        nodes.sort_unstable_by(|a, b| b.value.total_cmp(&a.value));
        nodes.truncate(self.width);
        self.values.clear();
        self.threshold = f32::MIN;
        self.discount *= DISCOUNT;
        nodes
    }
}

/// Counts the open cells that a piece would cover.
#[inline(always)]
fn covered_cells(heights: &[i8; COLS], piece: Piece) -> i8 {
    let mut gaps = [i8::MAX; 4];
    for [x, y] in piece.points() {
        let gap = &mut gaps[x as usize % 4];
        *gap = (y - heights[x as usize]).clamp(0, *gap);
    }
    gaps.into_iter().map(|gap| if gap == i8::MAX { 0 } else { gap }).sum()
}

/// Places `shape` on each of the parents. `swapped` takes the place of their held piece.
#[multiversion(targets("x86_64+avx2+bmi2+lzcnt+popcnt"))]
fn expand(layer: &mut Layer, generator: &mut MoveGenerator, parents: &[&Node], shape: Shape, swapped: Option<Shape>) {
    for batch in parents.chunks(LANES) {
        generator.search(&batch.iter().map(|node| node.stack).collect::<Vec<_>>(), shape);
        for (lane, parent) in batch.iter().enumerate() {
            let heights = parent.stack.0.map(Column::bit_length);
            generator.for_each_placement(lane, |piece| {
                if covered_cells(&heights, piece) > MAX_COVERED_CELLS && parent.stack.with(piece).1 == 0 {
                    return;
                }
                // Only a turn can bring a piece to where it cannot move.
                let spin = generator.spin_of(lane, &parent.stack, piece);
                let spin = spin.max(layer.rules.immobile_spin_of(&parent.stack, piece));
                layer.add_child(parent, piece, spin, swapped.or(parent.held))
            });
        }
    }
}

/// Returns the best placement, or the lowest one if no placement is safe.
pub fn choose(view: &BotView, style: Style, effort: SearchEffort, stop: &AtomicBool) -> Placement {
    let placements = first_placements(view);
    let lowest =
        || placements.iter().copied().min_by_key(|first| (view.stack.with(first.piece).0.height(), first.piece.y));
    let dropped = Placement { piece: view.stack.landing(view.piece).canonical(), spin: Spin::None };
    let beam = search(view, &placements, style.weights(view.rules), effort, Depth::UntilDecided, stop);
    beam.first().map(|best| placements[usize::from(best.first)]).or_else(lowest).unwrap_or(dropped)
}

/// Returns what the game is worth after a placement, or `None` if that ends it.
pub(super) fn value_of(view: &BotView, placement: Placement, style: Style, effort: SearchEffort) -> Option<f32> {
    let beam = search(view, &[placement], style.weights(view.rules), effort, Depth::Full, &AtomicBool::new(false));
    Some(beam.first()?.value)
}

/// Returns the best positions after all the pieces in sight, best first, each with the value of the line to it.
pub fn best_lines(view: &BotView, weights: &Weights, effort: SearchEffort) -> Vec<(Position, f32)> {
    let beam = search(view, &first_placements(view), weights, effort, Depth::Full, &AtomicBool::new(false));
    beam.iter().map(|node| (node.position(), node.value)).collect()
}

#[derive(Clone, Copy, PartialEq)]
enum Depth {
    /// The search ends when all its paths begin with one placement.
    UntilDecided,
    Full,
}

/// Returns the piece that Hold would bring, and the queue after it.
fn held_and_queue(view: &BotView) -> (Option<Shape>, &[Shape]) {
    match (view.hold, view.next.split_first()) {
        (None, Some((&next, later))) if view.may_hold => (Some(next), later),
        _ => (view.hold, &view.next[..]),
    }
}

fn first_placements(view: &BotView) -> Vec<Placement> {
    let swapped =
        if held_and_queue(view).0 == Some(view.piece.shape) { None } else { view.routes_after_hold(Turns::Quarters) };
    view.routes_without_hold(Turns::Quarters)
        .placements()
        .chain(swapped.iter().flat_map(|routes| routes.placements()))
        .collect()
}

/// Returns the last layer, best first. It is empty if every line ends the game. Later pieces turn by SRS and fall slowly, whatever the rules.
fn search(
    view: &BotView,
    root_placements: &[Placement],
    weights: &Weights,
    effort: SearchEffort,
    wanted_depth: Depth,
    stop: &AtomicBool,
) -> Vec<Node> {
    let limit = effort.time.map_or(SearchLimit::nodes(u64::MAX, stop), |time| SearchLimit::time(time, stop));
    let top_out_height = if view.rules.is_some() { SKYLINE } else { SKYLINE - 2 };
    let mut layer = Layer {
        rules: view.rules.unwrap_or_default(),
        weights,
        top_out_height,
        width: effort.width,
        discount: 1.0,
        nodes: Vec::new(),
        threshold: f32::MIN,
        values: HashMap::new(),
    };
    let (held_shape, queue) = held_and_queue(view);
    for (first, &Placement { piece, spin }) in (0..).zip(root_placements) {
        let waiting = view.waiting.min(SKYLINE as u32) as u8;
        let root = Node {
            stack: view.stack,
            held: None,
            chain: view.chain,
            waiting,
            risen: 0,
            first,
            reward: 0.0,
            value: 0.0,
        };
        layer.add_child(
            &root,
            piece,
            spin,
            if piece.shape == view.piece.shape { held_shape } else { Some(view.piece.shape) },
        );
    }
    let mut beam = layer.take_best();
    let mut generator = MoveGenerator::new();
    let queue = &queue[..queue.len().min(MAX_DEPTH)];
    for (depth, &next) in queue.iter().enumerate() {
        if beam.is_empty() || wanted_depth == Depth::UntilDecided && beam.iter().all(|node| node.first == beam[0].first)
        {
            break;
        }
        let depth_limit = limit.part((queue.len() - depth) as u32);
        for (index, batch) in beam.chunks(BATCH).enumerate() {
            if index > 0 && depth_limit.should_stop() {
                break;
            }
            expand(&mut layer, &mut generator, &batch.iter().collect::<Vec<_>>(), next, None);
            for &held in Shape::VARIANTS.iter().filter(|&&held| held != next) {
                let holders: Vec<&Node> = batch.iter().filter(|node| node.held == Some(held)).collect();
                expand(&mut layer, &mut generator, &holders, held, Some(next));
            }
        }
        let deeper = layer.take_best();
        // A move must be made even so, and the line that lasts longest may yet be saved.
        if deeper.is_empty() && wanted_depth == Depth::UntilDecided {
            break;
        }
        beam = deeper;
    }
    beam
}
