//! A bitboard for hops over a neighbour, which are most of what a search asks for.
//!
//! Such a hop goes two holes along a line, so a marble never leaves a quarter of the star. Each
//! quarter fits one word, in which a hop is a shift and a whole chain is a few rounds of shifts.

use serde::{Deserialize, Serialize};

use super::star::{Hole, Holes};

/// Bits between one row of a quarter and the next.
const STRIDE: i8 = 7;
/// The three lines through a hole, in holes along a row and rows down.
const LINES: [[i8; 2]; 3] = [[1, 0], [0, 1], [-1, 1]];

/// A hole's quarter, and its bit there.
const fn locate([along, down]: [i8; 2]) -> (usize, i8) {
    ((along & 1 | (down & 1) << 1) as usize, 32 + (along >> 1) + STRIDE * (down >> 1))
}

const fn coordinates(hole: Hole) -> [i8; 2] {
    let [across, down] = hole.offset();
    [(across - down) / 2, down]
}

struct Tables {
    places: [(u8, u8); 128],
    holes: [[Holes; 64]; 4],
    /// For each quarter and line, the bits from which a hop along that line stays on the board.
    hop_origins: [[u64; 3]; 4],
}

static TABLES: Tables = {
    let mut tables = Tables { places: [(0, 0); 128], holes: [[Holes::NONE; 64]; 4], hop_origins: [[0; 3]; 4] };
    let mut rest = Holes::ALL;
    while let Some(hole) = rest.pop_first() {
        let (quarter, bit) = locate(coordinates(hole));
        assert!(tables.holes[quarter][bit as usize].is_empty(), "two holes share a bit");
        tables.places[hole.index()] = (quarter as u8, bit as u8);
        tables.holes[quarter][bit as usize] = Holes::of(hole);
        let mut line = 0;
        while line < 3 {
            let direction = [3, 5, 4][line];
            tables.hop_origins[quarter][line] |=
                (Holes::ALL.contains(hole.next(direction).next(direction)) as u64) << bit;
            line += 1;
        }
    }
    tables
};

#[inline]
fn place_of(hole: Hole) -> (usize, u64) {
    let (quarter, bit) = TABLES.places[hole.index() % 128];
    (usize::from(quarter % 4), 1 << (bit % 64))
}

/// The marbles of each quarter.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lattice([u64; 4]);

/// For one quarter: its empty holes, and for each line the holes from which it can be hopped along.
#[derive(Clone, Copy)]
struct Quarter {
    empty: u64,
    hop_masks: [u64; 3],
}

/// The masks of a [`Lattice`], computed once for many hop queries.
#[derive(Clone, Copy)]
pub struct HopMasks([Quarter; 4]);

impl Lattice {
    pub fn of(marbles: Holes) -> Self {
        let mut lattice = Self::default();
        for hole in marbles.iter() {
            lattice.toggle(hole);
        }
        lattice
    }

    #[inline]
    pub fn toggle(&mut self, hole: Hole) {
        let (quarter, bit) = place_of(hole);
        self.0[quarter] ^= bit;
    }

    #[inline(always)]
    pub fn hop_masks(&self) -> HopMasks {
        let quarter = |own: usize| {
            let along = own as i8 & 1;
            let down = own as i8 >> 1;
            let hop_mask = |line: usize| {
                let (crossed, bit) = locate([along + LINES[line][0], down + LINES[line][1]]);
                self.0[crossed].rotate_right((bit + 32) as u32) & TABLES.hop_origins[own][line]
            };
            Quarter { empty: !self.0[own], hop_masks: [hop_mask(0), hop_mask(1), hop_mask(2)] }
        };
        HopMasks([quarter(0), quarter(1), quarter(2), quarter(3)])
    }
}

impl HopMasks {
    /// Where the marble's chains can end, as bits of its quarter. It need not be lifted first, since
    /// a chain never hops over a hole of its own quarter.
    #[inline]
    pub fn chain_bits(&self, from: Hole) -> u64 {
        let (quarter, start) = place_of(from);
        let Quarter { empty, hop_masks } = self.0[quarter];
        let spread = |holes: u64| {
            let along = |line: usize, shift: i8| (holes & hop_masks[line]) << shift | holes >> shift & hop_masks[line];
            (along(0, 1) | along(1, STRIDE) | along(2, STRIDE - 1)) & empty
        };
        let mut reached = 0;
        let mut frontier = spread(start);
        while frontier != 0 {
            reached |= frontier;
            frontier = spread(frontier) & !reached;
        }
        reached
    }

    #[inline]
    pub fn chain_ends(&self, from: Hole) -> Holes {
        let holes = &TABLES.holes[place_of(from).0];
        let mut bits = self.chain_bits(from);
        let mut ends = Holes::NONE;
        while bits != 0 {
            ends |= holes[bits.trailing_zeros() as usize];
            bits &= bits - 1;
        }
        ends
    }
}
