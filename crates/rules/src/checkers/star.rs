//! The star of 121 holes, and sets of them.

use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

use serde::{Deserialize, Serialize};

pub const ROW_LENGTHS: [usize; 17] = [1, 2, 3, 4, 13, 12, 11, 10, 9, 10, 11, 12, 13, 4, 3, 2, 1];
const COUNT: usize = 121;
/// Where a line of holes leads past the edge. No set holds it, and it leads only to itself.
const OFF_BOARD: Hole = Hole(127);
/// The six directions to a neighbour, in half-holes across and rows down.
const DIRECTIONS: [[i8; 2]; 6] = [[-1, -1], [1, -1], [-2, 0], [2, 0], [-1, 1], [1, 1]];

/// Each hole's offset from the centre, in half-holes across and rows down.
static OFFSETS: [[i8; 2]; COUNT] = {
    let mut offsets = [[0; 2]; COUNT];
    let mut hole = 0;
    let mut row = 0;
    let mut along = 0;
    while hole < COUNT {
        offsets[hole] = [2 * along as i8 + 1 - ROW_LENGTHS[row] as i8, row as i8 - 8];
        hole += 1;
        along += 1;
        if along == ROW_LENGTHS[row] {
            row += 1;
            along = 0;
        }
    }
    offsets
};

static NEXT: [[Hole; 6]; 128] = {
    let mut next = [[OFF_BOARD; 6]; 128];
    let mut case = 0;
    while case < COUNT * COUNT * 6 {
        let from = case / 6 / COUNT;
        let to = case / 6 % COUNT;
        let direction = case % 6;
        if OFFSETS[to][0] - OFFSETS[from][0] == DIRECTIONS[direction][0]
            && OFFSETS[to][1] - OFFSETS[from][1] == DIRECTIONS[direction][1]
        {
            next[from][direction] = Hole(to as u8);
        }
        case += 1;
    }
    next
};

/// The table is padded to a power of two, which avoids a bounds check.
static NEIGHBOURS: [Holes; 128] = {
    let mut neighbours = [Holes::NONE; 128];
    let mut case = 0;
    while case < COUNT * 6 {
        neighbours[case / 6].0 |= Holes::of(NEXT[case / 6][case % 6]).0 & Holes::ALL.0;
        case += 1;
    }
    neighbours
};

/// For each corner and each row from -8 to 8, the holes that are no nearer to the corner.
static NOT_BEHIND: [[Holes; 17]; 6] = {
    let mut sets = [[Holes::NONE; 17]; 6];
    let mut case = 0;
    while case < COUNT * 6 * 17 {
        let hole = Hole((case / 17 / 6) as u8);
        let corner = case / 17 % 6;
        let row = case % 17;
        if hole.rows_towards(corner) <= row as i8 - 8 {
            sets[corner][row].0 |= Holes::of(hole).0;
        }
        case += 1;
    }
    sets
};

/// A board: the whole star, or a smaller one in its middle.
pub struct Star {
    pub holes: Holes,
    /// The holes of each corner, clockwise from the top.
    pub corners: [Holes; 6],
}

impl Star {
    pub const FULL: &Self = &Self::with_corner_rows(4);
    /// It has 73 holes, and six in a corner.
    pub const SMALL: &Self = &Self::with_corner_rows(3);

    /// A star is two triangles, each of which ends `rows` from the centre towards every second corner.
    const fn with_corner_rows(rows: i8) -> Self {
        let mut star = Self { holes: Holes::NONE, corners: [Holes::NONE; 6] };
        let mut rest = Holes::ALL;
        while let Some(hole) = rest.pop_first() {
            let mut corners_entered = 0;
            let mut corner = 0;
            let mut last_entered = 0;
            while corner < 6 {
                if hole.rows_towards(corner) > rows {
                    corners_entered += 1;
                    last_entered = corner;
                }
                corner += 1;
            }
            if corners_entered <= 1 {
                star.holes.0 |= Holes::of(hole).0;
            }
            if corners_entered == 1 {
                star.corners[last_entered].0 |= Holes::of(hole).0;
            }
        }
        star
    }
}

/// A hole of the board, numbered 0 to 120 in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Hole(u8);

impl Hole {
    pub const CENTRE: Self = Self(60);

    pub fn new(number: u8) -> Option<Self> {
        (usize::from(number) < COUNT).then_some(Self(number))
    }

    pub const fn number(self) -> u8 {
        self.0
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The offset from the centre, in half-holes across and rows down.
    pub const fn offset(self) -> [i8; 2] {
        OFFSETS[self.0 as usize]
    }

    /// How many rows from the centre it lies, when that corner is turned to the top.
    pub const fn rows_towards(self, corner: usize) -> i8 {
        let [across, down] = self.offset();
        let towards = [-down, (across - down) / 2, (across + down) / 2][corner % 3];
        if corner < 3 { towards } else { -towards }
    }

    pub fn steps_from_centre(self) -> i8 {
        (0..6).map(|corner| self.rows_towards(corner)).fold(0, i8::max)
    }

    #[inline]
    pub fn neighbours(self) -> Holes {
        NEIGHBOURS[usize::from(self.0) % NEIGHBOURS.len()]
    }

    /// The next hole in one of the six directions. Past the edge, the result is in no set of holes.
    pub(super) const fn next(self, direction: usize) -> Self {
        NEXT[(self.0 & OFF_BOARD.0) as usize][direction]
    }
}

/// A set of holes, a bit for each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Holes(u128);

impl Holes {
    pub const NONE: Self = Self(0);
    pub const ALL: Self = Self((1 << COUNT) - 1);

    pub const fn of(hole: Hole) -> Self {
        Self(1 << hole.0)
    }

    /// The holes that a marble of the seat that starts in `corner` can go to without going backwards.
    #[inline]
    pub fn not_behind(corner: usize, hole: Hole) -> Self {
        NOT_BEHIND[corner][(hole.rows_towards(corner) + 8) as usize]
    }

    /// Returns the set with `from` removed and `to` added.
    pub const fn moved(self, from: Hole, to: Hole) -> Self {
        Self(self.0 & !Self::of(from).0 | Self::of(to).0)
    }

    pub const fn contains(self, hole: Hole) -> bool {
        self.0 >> hole.0 & 1 == 1
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub const fn len(self) -> u32 {
        self.0.count_ones()
    }

    /// Folds the set into one word. Each hole keeps a bit of its own if the holes lie within four rows.
    pub const fn folded(self) -> u64 {
        self.0 as u64 | (self.0 >> 64) as u64
    }

    /// Mixes the set into a hash. The result is the same on every computer.
    pub const fn mix_into_hash(self, hash: u64) -> u64 {
        let low = (self.0 as u64 ^ hash).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let both = (low ^ low >> 32 ^ (self.0 >> 64) as u64).wrapping_mul(0xd6e8_feb8_6659_fd93);
        (both ^ both >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15)
    }

    pub const fn pop_first(&mut self) -> Option<Hole> {
        if self.is_empty() {
            return None;
        }
        let first = Hole(self.0.trailing_zeros() as u8);
        self.0 &= self.0 - 1;
        Some(first)
    }

    /// This is faster than summing over [`Self::iter`], because it takes one word at a time.
    #[inline(always)]
    pub fn sum(self, of: impl Fn(Hole) -> u32) -> u32 {
        let mut sum = 0;
        for (first, mut word) in [(0, self.0 as u64), (64, (self.0 >> 64) as u64)] {
            while word != 0 {
                sum += of(Hole(first + word.trailing_zeros() as u8));
                word &= word - 1;
            }
        }
        sum
    }

    pub fn iter(mut self) -> impl Iterator<Item = Hole> {
        std::iter::from_fn(move || self.pop_first())
    }
}

impl FromIterator<Hole> for Holes {
    fn from_iter<I: IntoIterator<Item = Hole>>(holes: I) -> Self {
        holes.into_iter().map(Self::of).fold(Self::NONE, Self::bitor)
    }
}

impl BitOr for Holes {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for Holes {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl BitAnd for Holes {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Sub for Holes {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
