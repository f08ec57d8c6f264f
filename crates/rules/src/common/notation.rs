//! The names that players say and type for cells: letters for the row, then the number of the column, as in `C7`.

use super::Cell;

const LETTERS: i32 = 26;

/// The rows after `Z` are `AA`, `AB` and so on.
pub fn row_name(row: i32) -> String {
    let letter = char::from(b'A' + row.rem_euclid(LETTERS) as u8);
    if row < LETTERS { letter.to_string() } else { format!("{}{letter}", row_name(row / LETTERS - 1)) }
}

pub fn cell_name(cell: Cell) -> String {
    format!("{}{}", row_name(cell.row), cell.col + 1)
}

/// Reads the cells of a typed move, such as `c7 e9`, `C7-E9` or `c7e9`. It is `None` if anything else is there.
pub fn parse_cells(typed: &str) -> Option<Vec<Cell>> {
    let text: String = typed.chars().map(to_half_width).collect();
    let mut rest = text.as_str();
    let mut cells = Vec::new();
    loop {
        let letters = take_run(&mut rest, char::is_ascii_alphabetic);
        let digits = take_run(&mut rest, char::is_ascii_digit);
        if letters.is_empty() {
            return (digits.is_empty() && rest.is_empty()).then_some(cells);
        }
        if letters.len() > 2 {
            return None;
        }
        let row =
            letters.bytes().fold(0, |row, letter| row * LETTERS + i32::from(letter.to_ascii_uppercase() - b'A') + 1);
        cells.push(Cell::new(row - 1, i32::from(digits.parse::<u16>().ok()?) - 1));
    }
}

/// A Chinese input method may type full-width letters and digits.
fn to_half_width(symbol: char) -> char {
    match symbol {
        '！'..='～' => char::from((u32::from(symbol) - 0xfee0) as u8),
        _ => symbol,
    }
}

/// Skips spaces and punctuation, and takes the wanted characters that follow.
fn take_run<'a>(rest: &mut &'a str, is_wanted: fn(&char) -> bool) -> &'a str {
    let text = rest.trim_start_matches(|symbol: char| !symbol.is_alphanumeric());
    let (run, after) = text.split_at(text.find(|symbol| !is_wanted(&symbol)).unwrap_or(text.len()));
    *rest = after;
    run
}
