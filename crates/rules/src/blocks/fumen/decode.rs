//! The pages of a fumen. The `fumen` crate reads neither version 110 nor every flag.
//!
//! A page is its field, as runs of differences from the page before, then its piece and flags, then any comment.
//! Numbers are in base 64, low digit first.

use percent_encoding::percent_decode;

use crate::blocks::{Block, COLS, Field, Shape};

const DIGITS: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
/// Fumen numbers these from 1. A cell may also be 0 for empty or 8 for garbage.
const SHAPES: [Shape; 7] = [Shape::I, Shape::L, Shape::O, Shape::Z, Shape::T, Shape::J, Shape::S];
/// Differences are stored with this added.
const NO_CHANGE: usize = 8;
const HAS_COMMENT: usize = 1 << 3;
const DOES_NOT_LOCK: usize = 1 << 4;

pub(super) fn digit(letter: u8) -> Option<u8> {
    DIGITS.iter().position(|&known| known == letter).map(|value| value as u8)
}

#[derive(Clone, Copy)]
pub(super) enum Version {
    V110,
    V115,
}

impl Version {
    pub fn from_name(name: &[u8; 3]) -> Option<Self> {
        match name {
            b"110" => Some(Self::V110),
            b"115" => Some(Self::V115),
            _ => None,
        }
    }

    /// The number of cells in a field, including one row under the floor.
    fn cells(self) -> usize {
        match self {
            Self::V110 => 22 * COLS,
            Self::V115 => 24 * COLS,
        }
    }
}

/// What a game can start from.
pub(super) struct Fumen {
    /// The field of the first page.
    pub field: Field,
    pub comment: String,
    /// The pieces that the pages lock.
    pub locked: Vec<Shape>,
}

impl Fumen {
    /// Words may follow the fumen, so it ends with the last page after which `may_end` allows it to.
    pub fn decode(version: Version, digits: &[u8], may_end: impl Fn(usize) -> bool) -> Option<Self> {
        let mut reader = Reader { rest: digits, cells: version.cells(), unchanged_pages: 0 };
        let field = first_field(&reader.runs()?)?;
        let first = reader.page()?;
        let mut locked = Vec::from_iter(first.locked);
        let mut locked_at_end = None;
        loop {
            if reader.unchanged_pages == 0 && may_end(digits.len() - reader.rest.len()) {
                locked_at_end = Some(locked.len());
            }
            let Some(page) = reader.runs().and_then(|_| reader.page()) else { break };
            locked.extend(page.locked);
        }
        locked.truncate(locked_at_end?);
        Some(Self { field, comment: first.comment, locked })
    }
}

/// Cells in a row, in reading order, that differ from the page before by the same amount.
struct Run {
    change: usize,
    length: usize,
}

struct Page {
    locked: Option<Shape>,
    comment: String,
}

struct Reader<'a> {
    rest: &'a [u8],
    cells: usize,
    /// This many of the following pages have no field of their own.
    unchanged_pages: usize,
}

impl Reader<'_> {
    fn number(&mut self, digits: usize) -> Option<usize> {
        let digits = self.rest.split_off(..digits)?;
        Some(digits.iter().rev().fold(0, |number, &digit| number * 64 + usize::from(digit)))
    }

    fn runs(&mut self) -> Option<Vec<Run>> {
        let mut runs = Vec::new();
        if self.unchanged_pages > 0 {
            self.unchanged_pages -= 1;
            return Some(runs);
        }
        let mut cells_left = self.cells;
        while cells_left > 0 {
            let number = self.number(2)?;
            let run = Run { change: number / self.cells, length: number % self.cells + 1 };
            cells_left = cells_left.checked_sub(run.length)?;
            runs.push(run);
        }
        if matches!(runs[..], [Run { change: NO_CHANGE, .. }]) {
            self.unchanged_pages = self.number(1)?;
        }
        Some(runs)
    }

    fn page(&mut self) -> Option<Page> {
        // From the low end: one of 8 shapes, one of 4 turns, a cell, and the flags.
        let number = self.number(3)?;
        let shape = (number % 8).checked_sub(1).map(|index| SHAPES[index]);
        let flags = number / (8 * 4 * self.cells);
        let comment = if flags & HAS_COMMENT == 0 { String::new() } else { self.comment()? };
        let locked = if flags & DOES_NOT_LOCK == 0 { shape } else { None };
        Some(Page { locked, comment })
    }

    /// Five digits hold four printable ASCII characters, in base 96.
    fn comment(&mut self) -> Option<String> {
        let length = self.number(2)?;
        let mut escaped = Vec::new();
        while escaped.len() < length {
            let mut number = self.number(5)?;
            for _ in 0..4 {
                escaped.push(b' ' + (number % 96) as u8);
                number /= 96;
            }
        }
        Some(percent_decode(&escaped[..length]).decode_utf8_lossy().into_owned())
    }
}

/// The first page differs from an empty field.
fn first_field(runs: &[Run]) -> Option<Field> {
    let mut cells = Vec::new();
    for run in runs {
        let block = match run.change.checked_sub(NO_CHANGE)? {
            0 => None,
            number @ 1..=7 => Some(Block::Of(SHAPES[number - 1])),
            8 => Some(Block::Garbage),
            _ => return None,
        };
        cells.extend(std::iter::repeat_n(block, run.length));
    }
    let (rows, _) = cells.as_chunks::<COLS>();
    Some(Field::from_rows(rows.iter().rev().skip(1).copied()))
}
