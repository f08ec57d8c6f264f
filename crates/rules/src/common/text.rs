//! Positions and scripts as people type and save them.

use std::io::{self, ErrorKind, Read};

use super::{Cell, Grid, LocalizedText, Size, letters::normalize_char, tr};

/// The size limit for files that people write, and for any stream.
pub const MAX_FILE_BYTES: u64 = 16 << 20;

/// What is wrong with a setup or a script.
#[derive(Clone, Debug, PartialEq)]
pub struct InputError {
    /// The line with the error, counted from 1. It is `None` when the error is in the options and not in a file.
    pub line: Option<usize>,
    pub cause: LocalizedText,
}

impl InputError {
    pub fn at(line: usize, cause: LocalizedText) -> Self {
        Self { line: Some(line), cause }
    }
}

impl From<LocalizedText> for InputError {
    fn from(cause: LocalizedText) -> Self {
        Self { line: None, cause }
    }
}

/// Reads no further than the limit, so that an endless stream is refused too.
pub fn read_text(source: impl Read) -> io::Result<String> {
    read_text_up_to(source, MAX_FILE_BYTES)
}

pub fn read_text_up_to(source: impl Read, limit: u64) -> io::Result<String> {
    let mut bytes = Vec::new();
    if source.take(limit + 1).read_to_end(&mut bytes)? as u64 > limit {
        return Err(io::ErrorKind::FileTooLarge.into());
    }
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}

/// A line that is not blank, in lower case and without its comment.
#[derive(Clone, Debug)]
pub struct TextLine {
    pub number: usize,
    pub text: String,
}

impl TextLine {
    pub fn all(text: &str) -> impl Iterator<Item = Self> {
        Self::with_blanks(text).filter(|line| !line.text.trim().is_empty())
    }

    fn with_blanks(text: &str) -> impl Iterator<Item = Self> {
        let lines = text.trim_start_matches('\u{feff}').lines().flat_map(|line| line.split('\r'));
        (1..).zip(lines).map(|(number, line)| {
            let mut text: String = line.chars().map(normalize_char).collect();
            if let Some((before, _)) = text.split_once(';') {
                text = before.trim_end().to_owned();
            }
            Self { number, text }
        })
    }

    /// Returns one symbol for each cell.
    pub fn symbols(&self) -> impl Iterator<Item = char> {
        self.text.chars().filter(|symbol| !symbol.is_whitespace())
    }

    pub fn unknown_symbol(&self, symbol: char, allowed: &str) -> InputError {
        let symbol = symbol.escape_debug().to_string();
        InputError::at(self.number, tr!("bad-symbol", symbol = symbol, allowed = allowed))
    }
}

/// Refuses a position in which white space may stand for empty cells, since it would be read as if they were not there.
/// White space only separates cells if the position has a `.`, or if all its rows are evenly spaced alike.
pub fn check_gaps(position: &str) -> Result<(), InputError> {
    if TextLine::all(position).any(|line| line.text.contains('.')) {
        return Ok(());
    }
    let mut first_row: Option<Vec<usize>> = None;
    let mut blank_row = None;
    for line in TextLine::with_blanks(position) {
        let symbols = line.text.chars().enumerate().filter(|(_, symbol)| !symbol.is_whitespace());
        let columns: Vec<usize> = symbols.map(|(column, _)| column).take(Size::MAX_SIDE).collect();
        if columns.is_empty() {
            if first_row.is_some() && !line.text.is_empty() {
                blank_row.get_or_insert(line.number);
            }
            continue;
        }
        let is_even = columns.windows(3).all(|three| three[1] - three[0] == three[2] - three[1]);
        let is_aligned = first_row.iter().flatten().zip(&columns).all(|(first, own)| first == own);
        if blank_row.is_some() || !is_even || !is_aligned || line.text.trim().contains("\t\t") {
            return Err(InputError::at(blank_row.unwrap_or(line.number), tr!("position-gaps")));
        }
        first_row.get_or_insert(columns);
    }
    Ok(())
}

/// A rectangular position, which remembers the line of each row for messages.
pub struct PositionRows<T> {
    pub grid: Grid<T>,
    lines: Vec<usize>,
}

impl<T: Copy> PositionRows<T> {
    /// `allowed` lists the symbols that `square` knows.
    pub fn parse(text: &str, allowed: &str, square: impl Fn(char) -> Option<T>) -> Result<Self, InputError> {
        let mut rows: Vec<Vec<T>> = Vec::new();
        let mut lines = Vec::new();
        for line in TextLine::all(text) {
            let symbols = line.symbols().take(Size::MAX_SIDE + 1);
            let row = symbols
                .map(|symbol| square(symbol).ok_or_else(|| line.unknown_symbol(symbol, allowed)))
                .collect::<Result<Vec<T>, _>>()?;
            let expected = rows.first().map_or(row.len(), Vec::len);
            if Size::new(row.len(), rows.len() + 1).is_none() {
                return Err(InputError::at(line.number, tr!("board-too-large", limit = Size::MAX_SIDE)));
            }
            if row.len() != expected {
                let cause = tr!("row-length", found = row.len(), expected = expected);
                return Err(InputError::at(line.number, cause));
            }
            rows.push(row);
            lines.push(line.number);
        }
        let size = Size::new(rows.first().map_or(0, Vec::len), rows.len())
            .ok_or_else(|| InputError::at(1, tr!("position-empty")))?;
        let grid = Grid::from_fn(size, |cell| rows[cell.row as usize][cell.col as usize]);
        Ok(Self { grid, lines })
    }

    pub fn error_at(&self, cell: Cell, cause: LocalizedText) -> InputError {
        InputError::at(self.lines[cell.row as usize], cause)
    }
}

/// Tells the player why a file could not be read or written.
pub fn describe_io_error(kind: ErrorKind) -> LocalizedText {
    match kind {
        ErrorKind::NotFound => tr!("io-not-found"),
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => tr!("io-full"),
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => tr!("io-denied"),
        ErrorKind::FileTooLarge => tr!("io-too-large"),
        ErrorKind::IsADirectory => tr!("io-folder"),
        ErrorKind::NotADirectory | ErrorKind::AlreadyExists => tr!("io-not-folder"),
        other => tr!("io-other", detail = other.to_string()),
    }
}
