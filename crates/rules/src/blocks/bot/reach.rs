//! Every place that a piece can get to, on many stacks at once, a whole column at a time.

use std::sync::LazyLock;

use strum::VariantArray;

use super::simd::{LANES, Lanes, Word};
use crate::blocks::{COLS, Piece, ROWS, Shape, Stack, Turn};

/// A set of y for each stack, indexed by turns and then by x.
type Places<W> = [[Lanes<W>; COLS]; 4];

/// Where each kick test takes a piece at the origin, indexed by shape, turns and direction.
static KICK_TESTS: LazyLock<Vec<[[[Piece; 5]; 2]; 4]>> = LazyLock::new(|| {
    let tests = |shape, turns| Turn::QUARTERS.map(|turn| turn.kick_tests(Piece { shape, turns, x: 0, y: 0 }));
    Shape::VARIANTS.iter().map(|&shape| [0, 1, 2, 3].map(|turns| tests(shape, turns))).collect()
});

#[derive(Default)]
pub struct Reach<W> {
    columns: [Lanes<W>; COLS],
    /// Where the piece fits.
    free: Places<W>,
    reached: Places<W>,
    /// The places from which rotations have been tried already.
    turned: Places<W>,
    /// Where the piece can lock, as bits from the floor up. Equal sets of cells are stored under the fewest turns.
    resting: Places<W>,
}

/// Returns the number of x positions that the shape has in this orientation.
#[inline(always)]
fn span(shape: Shape, turns: u8) -> usize {
    (COLS + 1 - shape.outline(turns).width as usize).min(COLS)
}

impl<W: Word> Reach<W> {
    /// A word that is shorter than the field must have its top two rows empty: the piece then
    /// gets there at every x and turn, and nothing higher makes a difference.
    #[inline(always)]
    pub fn search(&mut self, stacks: &[Stack], shape: Shape) {
        let orientations = if shape == Shape::O { 1 } else { 4 };
        self.find_free_places(stacks, shape, orientations);
        if W::ROWS as usize > ROWS {
            for (lane, piece) in
                stacks.iter().enumerate().filter_map(|(lane, stack)| Some((lane, stack.spawn_position(shape)?)))
            {
                self.reached[0][piece.x as usize].0[lane] = W::from_column(1 << piece.y).reversed();
            }
        }
        let spans = [0, 1, 2, 3].map(|turns| span(shape, turns));
        let tests = &KICK_TESTS[shape as usize];
        // With all the slides made first, fewer places have to be turned from twice.
        for (turns, span) in spans.into_iter().enumerate().take(orientations).skip(1) {
            self.slide(turns, span);
        }
        let mut idle_passes = 0;
        let mut turns = 0;
        while idle_passes < orientations {
            self.slide(turns, spans[turns]);
            let has_found = self.turn(turns, spans, &tests[turns][..if orientations == 1 { 0 } else { 2 }]);
            idle_passes = if has_found { 0 } else { idle_passes + 1 };
            turns = (turns + 1) % orientations;
        }
        let distinct = usize::from(shape.distinct_turns());
        for (turns, x) in (0..orientations).flat_map(|turns| (0..COLS).map(move |x| (turns, x))) {
            let resting = (self.reached[turns][x] & !self.free[turns][x].map(|free| free >> 1)).map(W::reversed);
            self.resting[turns % distinct][x] =
                if turns < distinct { resting } else { resting | self.resting[turns % distinct][x] };
        }
    }

    #[inline(always)]
    fn find_free_places(&mut self, stacks: &[Stack], shape: Shape, orientations: usize) {
        // A lane without a stack is full, so that nothing happens in it.
        self.columns = [Lanes([!W::default(); LANES]); COLS];
        for (lane, stack) in stacks.iter().take(LANES).enumerate() {
            // Plain loads are faster than the gathers that the compiler would choose.
            for (lanes, column) in self.columns.iter_mut().zip(std::hint::black_box(stack).0) {
                lanes.0[lane] = W::from_column(column | u64::MAX << ROWS);
            }
        }
        for column in &mut self.columns {
            *column = column.map(W::reversed);
        }
        for turns in 0..orientations {
            let cells = &shape.outline(turns as u8).cells;
            let span = span(shape, turns as u8);
            let free = &mut self.free[turns];
            let reached = &mut self.reached[turns];
            free[..span].fill(Lanes([!W::default(); LANES]));
            free[span..].fill(Lanes::default());
            for &[dx, dy] in cells {
                for (free, column) in free[..span].iter_mut().zip(&self.columns[dx as usize..]) {
                    *free = *free & !column.map(|column| column << (dy as u32 % 4));
                }
            }
            // Start from the rows that are open to the top. A 64-bit column begins with its ceiling, so it has none.
            for (reached, free) in reached.iter_mut().zip(free) {
                *reached = free.map(|free| free & !free.plus(W::TOP));
            }
            self.turned[turns] = [Lanes::default(); COLS];
        }
    }

    /// Spreads the reached places to the right and then to the left, dropping wherever the piece can.
    #[inline(always)]
    fn slide(&mut self, turns: usize, span: usize) {
        let free = &self.free[turns];
        let reached = &mut self.reached[turns];
        let mut beside = Lanes::default();
        for x in 0..span {
            beside = (reached[x] | beside & free[x]).fill_down(free[x]);
            reached[x] = beside;
        }
        for x in (0..span - 1).rev() {
            beside = (reached[x] | beside & free[x]).fill_down(free[x]);
            reached[x] = beside;
        }
    }

    /// Tries the rotations from each newly reached place. Returns false if there was no such place.
    #[inline(always)]
    fn turn(&mut self, turns: usize, spans: [usize; 4], directions: &[[Piece; 5]]) -> bool {
        let mut has_found = false;
        for x in 0..spans[turns] {
            let fresh = self.reached[turns][x] & !self.turned[turns][x];
            if fresh.is_empty() {
                continue;
            }
            has_found = true;
            self.turned[turns][x] = self.reached[turns][x];
            for tests in directions {
                let mut blocked = fresh;
                for to in tests {
                    let to_turns = usize::from(to.turns % 4);
                    let to_x = x.wrapping_add_signed(to.x.into());
                    if to_x >= spans[to_turns] {
                        continue;
                    }
                    let free = self.free[to_turns][to_x];
                    let rows = u32::from(to.y.unsigned_abs() % 8);
                    let reached = &mut self.reached[to_turns][to_x];
                    if to.y < 0 {
                        *reached = *reached | blocked.map(|word| word << rows) & free;
                        blocked = blocked & !free.map(|word| word >> rows);
                    } else {
                        // All rows above the word are free.
                        *reached = *reached | blocked.map(|word| word >> rows) & free;
                        blocked = blocked & free.map(|word| !word << rows);
                    }
                }
            }
        }
        has_found
    }

    #[inline(always)]
    pub fn count(&self, shape: Shape) -> u64 {
        let mut sums = Lanes::<W>::default();
        for &resting in self.resting[..shape.distinct_turns().into()].as_flattened() {
            sums = sums.zip(resting, |sum, word| sum.plus(word.popcount()));
        }
        sums.0.into_iter().map(W::into).sum()
    }

    /// Returns the rows where the piece can lock, as the bits of a stack's column.
    #[inline(always)]
    pub fn resting(&self, lane: usize, turns: u8, x: usize) -> u64 {
        self.resting[usize::from(turns)][x].0[lane].into()
    }

    pub fn has_reached(&self, lane: usize, piece: Piece) -> bool {
        let rows = self.reached[usize::from(piece.turns)]
            .get(piece.x as usize)
            .map_or(0, |lanes| lanes.0[lane].reversed().into());
        rows.checked_shr(piece.y as u32).is_some_and(|rows| rows & 1 == 1)
    }
}
