//! The placements of a piece, by the modern rules, with the processor's widest instructions.

use multiversion::multiversion;

use super::{reach::Reach, simd::LANES};
use crate::blocks::{COLS, Kick, Piece, SKYLINE, Shape, Spin, Stack, Turn};

/// The highest stack that sixteen bits serve.
const LOW: i8 = 14;

/// Holds the answer for up to [`LANES`] stacks.
pub struct Finder {
    low: Reach<u16>,
    tall: Reach<u64>,
    is_low: bool,
    shape: Shape,
    count: u64,
}

#[multiversion(targets("x86_64+avx512bw+avx512vl+avx512bitalg+gfni", "x86_64+avx2"))]
fn search(finder: &mut Finder, stacks: &[Stack], shape: Shape) {
    let mut filled = 0;
    for stack in stacks {
        // Or else the compiler gathers across the stacks, which is slower than plain loads.
        filled = std::hint::black_box(stack).0.iter().fold(filled, |filled, column| filled | column);
    }
    (finder.shape, finder.is_low) = (shape, filled >> LOW == 0);
    if finder.is_low {
        finder.low.search(stacks, shape);
        finder.count = finder.low.count(shape);
    } else {
        finder.tall.search(stacks, shape);
        finder.count = finder.tall.count(shape);
    }
}

impl Finder {
    pub fn new() -> Box<Self> {
        Box::new(Self { low: Reach::default(), tall: Reach::default(), is_low: true, shape: Shape::I, count: 0 })
    }

    /// Gives the number of placements on all the stacks together.
    pub fn search(&mut self, stacks: &[Stack], shape: Shape) -> u64 {
        search(self, stacks, shape);
        self.count
    }

    /// Those on one of the stacks that do not end the game. Each set of cells comes once.
    #[inline(always)]
    pub fn each(&self, lane: usize, mut visit: impl FnMut(Piece)) {
        for (turns, x) in (0..self.shape.distinct_turns()).flat_map(|turns| (0..COLS).map(move |x| (turns, x))) {
            let rows = if self.is_low { self.low.resting(lane, turns, x) } else { self.tall.resting(lane, turns, x) };
            let mut rows = rows & !(u64::MAX << SKYLINE);
            while rows != 0 {
                visit(Piece { shape: self.shape, turns, x: x as i8, y: rows.trailing_zeros() as i8 });
                rows &= rows - 1;
            }
        }
    }

    /// The best that a placement can be made as.
    #[inline]
    pub fn spin_of(&self, lane: usize, stack: &Stack, piece: Piece) -> Spin {
        if piece.shape != Shape::T || stack.spin_of(piece, Kick::Last) == Spin::None {
            return Spin::None;
        }
        let has_reached =
            |from| if self.is_low { self.low.has_reached(lane, from) } else { self.tall.has_reached(lane, from) };
        let [there, back] = Turn::QUARTERS;
        let sources = [(there, back), (back, there)]
            .into_iter()
            .flat_map(|(turn, undoing)| undoing.tries(piece).map(|from| (turn, from)));
        let turns =
            sources.filter(|&(_, from)| has_reached(from)).filter_map(|(turn, from)| turn.of(from, stack, true));
        turns.filter(|&(to, _)| to == piece).map(|(_, kick)| stack.spin_of(piece, kick)).max().unwrap_or_default()
    }
}

/// How many sequences of placements there are for these pieces, without hold.
pub fn perft(stack: Stack, queue: &[Shape]) -> u64 {
    count(&mut Finder::new(), &[stack], queue, &mut vec![Vec::new(); queue.len()])
}

/// `spare` has a list for each depth, so that none is allocated twice.
fn count(finder: &mut Finder, stacks: &[Stack], queue: &[Shape], spare: &mut [Vec<Stack>]) -> u64 {
    let (Some((&shape, later)), Some((children, spare))) = (queue.split_first(), spare.split_first_mut()) else {
        return 1;
    };
    let count_batch = |batch: &[Stack]| {
        let placements = finder.search(batch, shape);
        if later.is_empty() {
            return placements;
        }
        place_all(finder, batch, children);
        count(finder, children, later, spare)
    };
    stacks.chunks(LANES).map(count_batch).sum()
}

#[multiversion(targets("x86_64+avx2+bmi2+lzcnt+popcnt"))]
fn place_all(finder: &Finder, stacks: &[Stack], children: &mut Vec<Stack>) {
    children.clear();
    for (lane, stack) in stacks.iter().enumerate() {
        finder.each(lane, |piece| children.push(stack.with(piece).0));
    }
}
