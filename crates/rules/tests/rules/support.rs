//! Short ways to write a position.

use recess_rules::{GameOptions, Setup};

/// The rows of the position are separated by `/`.
pub fn setup<O: GameOptions>(options: O, position: &str) -> Setup<O> {
    Setup { position: (!position.is_empty()).then(|| position.replace('/', "\n")), ..Setup::new(1, options) }
}

/// Builds a checkers position from the holes of each seat in turn.
pub fn star(seats: &[&[usize]]) -> String {
    let owner =
        |hole| seats.iter().position(|holes| holes.contains(&hole)).map_or('.', |seat| (b'1' + seat as u8).into());
    (0..121).map(owner).collect()
}
