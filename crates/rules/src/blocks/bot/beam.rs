//! Looks through all the pieces in sight, keeping only the best stacks after each.

use std::{collections::HashMap, sync::atomic::AtomicBool, time::Duration};

use multiversion::multiversion;
use strum::VariantArray;

use super::{BotView, Finder, Placement, Weights, simd::LANES};
use crate::{
    blocks::{Chain, MOST_RISING, Piece, SKYLINE, Shape, Spin, Stack},
    common::SearchLimit,
};

/// What a lock is worth, beside the same lock one piece sooner.
const PATIENCE: f32 = 0.97;
const DEEPEST: usize = 12;
/// A fast processor needs about this long for each stack that is kept, over a whole search.
const TIME_A_STACK: Duration = Duration::from_micros(14);
const WIDEST: usize = 100_000;
/// Stacks are sorted by their held piece so many at a time, to fill the lanes.
const BATCH: usize = 8 * LANES;

#[derive(Clone, Copy, Debug)]
pub struct SearchEffort {
    /// The stacks that are kept after each piece.
    width: usize,
    time: Option<Duration>,
}

impl SearchEffort {
    /// A millisecond or two.
    pub const QUICK: Self = Self::of_width(64);

    /// Gives the same placement on every computer.
    pub const fn of_width(width: usize) -> Self {
        Self { width, time: None }
    }

    pub fn lasting(time: Duration) -> Self {
        Self { width: (time.div_duration_f32(TIME_A_STACK) as usize).clamp(1, WIDEST), time: Some(time) }
    }
}

/// With an empty hold the falling piece counts as held, so that every line takes one piece from the queue at each depth.
#[derive(Clone, Copy)]
struct Node {
    stack: Stack,
    held: Option<Shape>,
    chain: Chain,
    waiting: u8,
    risen: u8,
    /// The index of the placement that its line began with.
    first: u16,
    earned: f32,
    value: f32,
}

/// The best stacks after one more piece.
struct Layer<'a> {
    weights: &'a Weights,
    /// The height in the middle that ends a game.
    fatal: i8,
    width: usize,
    discount: f32,
    nodes: Vec<Node>,
    /// What a node must beat to have a chance.
    bar: f32,
    values: HashMap<u64, f32>,
}

impl Node {
    fn key(&self) -> u64 {
        let rest = u64::from(self.chain.combo) << 8
            | u64::from(self.chain.back_to_back) << 4
            | self.held.map_or(7, |shape| shape as u64);
        self.stack
            .0
            .iter()
            .fold(rest << 44, |key, column| (key ^ column).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(29))
    }
}

impl Layer<'_> {
    #[inline(always)]
    fn offer(&mut self, parent: &Node, piece: Piece, spin: Spin, held: Option<Shape>) {
        let (stack, rows) = parent.stack.with(piece);
        let mut node = Node { stack, held, ..*parent };
        let clear = node.chain.lock(rows, spin, rows > 0 && parent.risen == 0 && stack.height() == 0);
        let rising = if rows == 0 { node.waiting.min(MOST_RISING as u8) } else { 0 };
        (node.risen, node.waiting) =
            (node.risen + rising, (node.waiting - rising).saturating_sub(clear.garbage() as u8));
        let middle = stack.0[3] | stack.0[4] | stack.0[5] | stack.0[6];
        if middle >> (self.fatal - node.risen as i8).max(0) != 0 || piece.y + parent.risen as i8 >= self.fatal {
            return;
        }
        node.earned += self.discount * self.weights.of_lock(piece.shape, clear);
        node.value = node.earned
            + self.discount * self.weights.of_stack(&stack, (node.risen + node.waiting) as i8, node.chain, held);
        if node.value > self.bar {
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
            self.bar = self.nodes.select_nth_unstable_by(self.width, |a, b| b.value.total_cmp(&a.value)).1.value;
            self.nodes.truncate(self.width);
        }
    }

    /// Best first. The layer is then ready for the next piece.
    fn take(&mut self) -> Vec<Node> {
        let mut nodes = std::mem::take(&mut self.nodes);
        nodes.retain(|node| self.values[&node.key()] == node.value);
        nodes.sort_unstable_by(|a, b| b.value.total_cmp(&a.value));
        nodes.truncate(self.width);
        self.values.clear();
        (self.bar, self.discount) = (f32::MIN, self.discount * PATIENCE);
        nodes
    }
}

/// Places `shape` on each of the parents. `swapped` takes the place of their held piece.
#[multiversion(targets("x86_64+avx2+bmi2+lzcnt+popcnt"))]
fn expand(layer: &mut Layer, finder: &mut Finder, parents: &[&Node], shape: Shape, swapped: Option<Shape>) {
    for batch in parents.chunks(LANES) {
        finder.search(&batch.iter().map(|node| node.stack).collect::<Vec<_>>(), shape);
        for (lane, parent) in batch.iter().enumerate() {
            finder.each(lane, |piece| {
                layer.offer(parent, piece, finder.spin_of(lane, &parent.stack, piece), swapped.or(parent.held))
            });
        }
    }
}

/// Where no placement is safe, it is the lowest one.
pub fn choose(sight: &BotView, weights: &Weights, effort: SearchEffort, stop: &AtomicBool) -> Placement {
    let limit = effort.time.map_or(SearchLimit::nodes(u64::MAX, stop), |time| SearchLimit::time(time, stop));
    let fatal = if sight.is_modern { SKYLINE } else { SKYLINE - 2 };
    let mut layer = Layer {
        weights,
        fatal,
        width: effort.width,
        discount: 1.0,
        nodes: Vec::new(),
        bar: f32::MIN,
        values: HashMap::new(),
    };
    let (reserve, queue) = match (sight.hold, sight.next.split_first()) {
        (None, Some((&next, later))) if sight.is_modern => (Some(next), later),
        _ => (sight.hold, &sight.next[..]),
    };
    let swapped = sight.routes_after_hold().filter(|_| reserve != Some(sight.piece.shape));
    let firsts: Vec<Placement> =
        sight.own_routes().placements().chain(swapped.iter().flat_map(|routes| routes.placements())).collect();
    for (first, &Placement { piece, spin }) in (0..).zip(&firsts) {
        let waiting = sight.waiting.min(SKYLINE as u32) as u8;
        let root = Node {
            stack: sight.stack,
            held: None,
            chain: sight.chain,
            waiting,
            risen: 0,
            first,
            earned: 0.0,
            value: 0.0,
        };
        layer.offer(
            &root,
            piece,
            spin,
            if piece.shape == sight.piece.shape { reserve } else { Some(sight.piece.shape) },
        );
    }
    let (mut beam, mut finder, queue) = (layer.take(), Finder::new(), &queue[..queue.len().min(DEEPEST)]);
    for (depth, &next) in queue.iter().enumerate() {
        if beam.iter().all(|node| node.first == beam[0].first) {
            break;
        }
        let share = limit.part((queue.len() - depth) as u32);
        for batch in beam
            .chunks(BATCH)
            .enumerate()
            .take_while(|&(index, _)| index == 0 || !share.is_late())
            .map(|(_, batch)| batch)
        {
            expand(&mut layer, &mut finder, &batch.iter().collect::<Vec<_>>(), next, None);
            for &held in Shape::VARIANTS.iter().filter(|&&held| held != next) {
                let holders: Vec<&Node> = batch.iter().filter(|node| node.held == Some(held)).collect();
                expand(&mut layer, &mut finder, &holders, held, Some(next));
            }
        }
        beam = Some(layer.take()).filter(|deeper| !deeper.is_empty()).unwrap_or_else(|| vec![beam[0]]);
    }
    let lowest =
        || firsts.iter().copied().min_by_key(|first| (sight.stack.with(first.piece).0.height(), first.piece.y));
    let dropped = Placement { piece: sight.stack.landing(sight.piece).plain(), spin: Spin::None };
    beam.first().map(|best| firsts[usize::from(best.first)]).or_else(lowest).unwrap_or(dropped)
}
