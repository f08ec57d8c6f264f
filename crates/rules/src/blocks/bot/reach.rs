//! Every place that a piece can get to, on many stacks at once, a whole column at a time.

use std::sync::LazyLock;

use strum::VariantArray;

use super::simd::{LANES, Lanes, Word};
use crate::blocks::{COLS, Piece, ROWS, Shape, Stack, Turn};

/// By turns and by x: a set of y for each stack.
type Places<W> = [[Lanes<W>; COLS]; 4];

/// By shape, by turns and by way: where each try of a turn takes a piece at the origin.
static TRIES: LazyLock<Vec<[[[Piece; 5]; 2]; 4]>> = LazyLock::new(|| {
    let tries = |shape, turns| Turn::QUARTERS.map(|turn| turn.tries(Piece { shape, turns, x: 0, y: 0 }));
    Shape::VARIANTS.iter().map(|&shape| [0, 1, 2, 3].map(|turns| tries(shape, turns))).collect()
});

#[derive(Default)]
pub struct Reach<W> {
    columns: [Lanes<W>; COLS],
    /// Where the piece fits.
    free: Places<W>,
    reached: Places<W>,
    /// Where it has been turned from already.
    turned: Places<W>,
    /// Where it can lock, from the floor up, under the least turns that cover those cells.
    resting: Places<W>,
}

/// How many x there are for it.
#[inline(always)]
fn span(shape: Shape, turns: u8) -> usize {
    (COLS + 1 - shape.outline(turns).width as usize).min(COLS)
}

impl<W: Word> Reach<W> {
    /// A word that is shorter than the field must have its top two rows empty: the piece then
    /// gets there at every x and turn, and nothing higher makes a difference.
    #[inline(always)]
    pub fn search(&mut self, stacks: &[Stack], shape: Shape) {
        let kinds = if shape == Shape::O { 1 } else { 4 };
        self.find_room(stacks, shape, kinds);
        if W::ROWS as usize > ROWS {
            for (lane, piece) in
                stacks.iter().enumerate().filter_map(|(lane, stack)| Some((lane, stack.entrance(shape)?)))
            {
                self.reached[0][piece.x as usize].0[lane] = W::cut(1 << piece.y).reversed();
            }
        }
        let spans = [0, 1, 2, 3].map(|turns| span(shape, turns));
        let (tries, mut quiet, mut turns) = (&TRIES[shape as usize], 0, 0);
        // With all the slides made first, fewer places have to be turned from twice.
        for (turns, span) in spans.into_iter().enumerate().take(kinds).skip(1) {
            self.slide(turns, span);
        }
        while quiet < kinds {
            self.slide(turns, spans[turns]);
            let has_found = self.turn(turns, spans, &tries[turns][..if kinds == 1 { 0 } else { 2 }]);
            (quiet, turns) = (if has_found { 0 } else { quiet + 1 }, (turns + 1) % kinds);
        }
        let distinct = usize::from(shape.distinct_turns());
        for (turns, x) in (0..kinds).flat_map(|turns| (0..COLS).map(move |x| (turns, x))) {
            let resting = (self.reached[turns][x] & !self.free[turns][x].map(|free| free >> 1)).map(W::reversed);
            self.resting[turns % distinct][x] =
                if turns < distinct { resting } else { resting | self.resting[turns % distinct][x] };
        }
    }

    #[inline(always)]
    fn find_room(&mut self, stacks: &[Stack], shape: Shape, kinds: usize) {
        // A lane without a stack is full, so that nothing happens in it.
        self.columns = [Lanes([!W::default(); LANES]); COLS];
        for (lane, stack) in stacks.iter().take(LANES).enumerate() {
            // Plain loads are faster than the gathers that the compiler would choose.
            for (lanes, column) in self.columns.iter_mut().zip(std::hint::black_box(stack).0) {
                lanes.0[lane] = W::cut(column | u64::MAX << ROWS);
            }
        }
        for column in &mut self.columns {
            *column = column.map(W::reversed);
        }
        for turns in 0..kinds {
            let (cells, span) = (&shape.outline(turns as u8).cells, span(shape, turns as u8));
            let (free, reached) = (&mut self.free[turns], &mut self.reached[turns]);
            free[..span].fill(Lanes([!W::default(); LANES]));
            free[span..].fill(Lanes::default());
            for &[across, up] in cells {
                for (free, column) in free[..span].iter_mut().zip(&self.columns[across as usize..]) {
                    *free = *free & !column.map(|column| column << (up as u32 % 4));
                }
            }
            // The rows that are open to the top. A whole column begins with its ceiling, and has none.
            for (reached, free) in reached.iter_mut().zip(free) {
                *reached = free.map(|free| free & !free.plus(W::TOP));
            }
            self.turned[turns] = [Lanes::default(); COLS];
        }
    }

    /// To the right and back, falling wherever it can.
    #[inline(always)]
    fn slide(&mut self, turns: usize, span: usize) {
        let (free, reached, mut beside) = (&self.free[turns], &mut self.reached[turns], Lanes::default());
        for x in 0..span {
            beside = (reached[x] | beside & free[x]).fallen(free[x]);
            reached[x] = beside;
        }
        for x in (0..span - 1).rev() {
            beside = (reached[x] | beside & free[x]).fallen(free[x]);
            reached[x] = beside;
        }
    }

    /// False if there was no new place to turn from.
    #[inline(always)]
    fn turn(&mut self, turns: usize, spans: [usize; 4], ways: &[[Piece; 5]]) -> bool {
        let mut has_found = false;
        for x in 0..spans[turns] {
            let fresh = self.reached[turns][x] & !self.turned[turns][x];
            if fresh.is_empty() {
                continue;
            }
            (has_found, self.turned[turns][x]) = (true, self.reached[turns][x]);
            for tries in ways {
                let mut blocked = fresh;
                for to in tries {
                    let (after, across) = (usize::from(to.turns % 4), x.wrapping_add_signed(to.x.into()));
                    if across >= spans[after] {
                        continue;
                    }
                    let free = self.free[after][across];
                    let (rows, reached) = (u32::from(to.y.unsigned_abs() % 8), &mut self.reached[after][across]);
                    if to.y < 0 {
                        *reached = *reached | blocked.map(|word| word << rows) & free;
                        blocked = blocked & !free.map(|word| word >> rows);
                    } else {
                        // Above the word all is free.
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
            sums = sums.zip(resting, |sum, word| sum.plus(word.ones()));
        }
        sums.0.into_iter().map(W::into).sum()
    }

    /// As the bits of a stack's column.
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
