//! Positions and scripts as people type and save them.

use std::io::{self, Read};

use super::{Cell, Grid, Phrase, Size, letters::plain, phrase};

pub const MAX_FILE_BYTES: u64 = 16 << 20;

/// What is wrong with a setup or a script.
#[derive(Clone, Debug, PartialEq)]
pub struct BadInput {
    /// The line at fault, from 1. `None` when the options are at fault, not a file.
    pub line: Option<usize>,
    pub cause: Phrase,
}

impl BadInput {
    pub fn at(line: usize, cause: Phrase) -> Self {
        Self { line: Some(line), cause }
    }
}

impl From<Phrase> for BadInput {
    fn from(cause: Phrase) -> Self {
        Self { line: None, cause }
    }
}

/// Reads no further than the limit, so that an endless stream is refused too.
pub fn read_text(source: impl Read) -> io::Result<String> {
    let mut bytes = Vec::new();
    if source.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes)? as u64 > MAX_FILE_BYTES {
        return Err(io::ErrorKind::FileTooLarge.into());
    }
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}

/// A line that is neither blank nor a comment, in lower case.
#[derive(Clone, Debug)]
pub struct Line {
    pub number: usize,
    pub text: String,
}

impl Line {
    pub fn all(text: &str) -> impl Iterator<Item = Self> {
        let lines = text.lines().flat_map(|line| line.split('\r'));
        (1..).zip(lines).filter_map(|(number, line)| {
            let text: String = line.chars().map(plain).collect();
            let first = text.trim_start().chars().next()?;
            (first != ';').then_some(Self { number, text })
        })
    }

    /// One symbol for each cell.
    pub fn symbols(&self) -> impl Iterator<Item = char> {
        self.text.chars().filter(|symbol| !symbol.is_whitespace())
    }

    pub fn unknown_symbol(&self, symbol: char, allowed: &str) -> BadInput {
        let symbol = symbol.escape_debug().to_string();
        BadInput::at(self.number, phrase!("bad-symbol", symbol = symbol, allowed = allowed))
    }
}

/// A rectangular position, which remembers the line of each row for messages.
pub struct Rows<T> {
    pub grid: Grid<T>,
    lines: Vec<usize>,
}

impl<T: Copy> Rows<T> {
    /// `allowed` lists the symbols that `square` knows.
    pub fn parse(text: &str, allowed: &str, square: impl Fn(char) -> Option<T>) -> Result<Self, BadInput> {
        let mut rows: Vec<Vec<T>> = Vec::new();
        let mut lines = Vec::new();
        for line in Line::all(text) {
            let symbols = line.symbols().take(Size::MAX_SIDE + 1);
            let row = symbols
                .map(|symbol| square(symbol).ok_or_else(|| line.unknown_symbol(symbol, allowed)))
                .collect::<Result<Vec<T>, _>>()?;
            let expected = rows.first().map_or(row.len(), Vec::len);
            if Size::new(row.len(), rows.len() + 1).is_none() {
                return Err(BadInput::at(line.number, phrase!("board-too-large", limit = Size::MAX_SIDE)));
            }
            if row.len() != expected {
                let cause = phrase!("row-length", found = row.len(), expected = expected);
                return Err(BadInput::at(line.number, cause));
            }
            rows.push(row);
            lines.push(line.number);
        }
        let size = Size::new(rows.first().map_or(0, Vec::len), rows.len())
            .ok_or_else(|| BadInput::at(1, phrase!("position-empty")))?;
        let grid = Grid::from_fn(size, |cell| rows[cell.row as usize][cell.col as usize]);
        Ok(Self { grid, lines })
    }

    pub fn fault(&self, cell: Cell, cause: Phrase) -> BadInput {
        BadInput::at(self.lines[cell.row as usize], cause)
    }
}
