//! Builds the arena and the snakes that a level or a round begins with.

use std::collections::VecDeque;

use super::{Arena, Mode, Options, mazes};
use crate::common::{Cell, Dir, InputError, Setup, Size, tr};

/// An arena and the bodies of its snakes, each listed head first.
pub(super) type Layout = (Arena, Vec<VecDeque<Cell>>);

pub(super) fn check_options(setup: &Setup<Options>) -> Result<(), InputError> {
    let options = setup.options;
    let levels = if options.mode == Mode::Mazes { mazes::count() } else { 1 };
    let ranges = [
        ("--length", options.length, 1..=u16::MAX),
        ("--fruits", options.fruits, 1..=u16::MAX),
        ("--level", options.level.into(), 1..=levels.into()),
        ("--seats", options.seats.into(), 2..=Options::MAX_SEATS as u16),
    ];
    if let Some((option, _, range)) = ranges.into_iter().find(|(_, value, range)| !range.contains(value)) {
        return Err(tr!("option-range", option = option, least = *range.start(), most = *range.end()).into());
    }
    match (options.size, &setup.position) {
        (Some(_), Some(_)) => Err(tr!("option-with-position", option = "--size").into()),
        (Some(_), None) if options.mode == Mode::Mazes => Err(tr!("snake-maze-size").into()),
        _ => Ok(()),
    }
}

pub(super) fn build_layout(options: Options, position: Option<&str>, level: u8) -> Result<Layout, InputError> {
    let is_duel = options.mode == Mode::Duel;
    let maze = if options.mode == Mode::Mazes { mazes::position(level) } else { None };
    let (mut arena, mut bodies) = match position.or(maze) {
        Some(text) => Arena::parse(text, options.wrap, if is_duel { Options::MAX_SEATS } else { 1 })?,
        None => (Arena::empty(options.size.unwrap_or(Options::DEFAULT_SIZE), options.wrap), Vec::new()),
    };
    let size = arena.squares.size();
    let starts =
        if is_duel { duel_starts(size)[..options.seats.into()].to_vec() } else { vec![(size.centre(), Dir::Right)] };
    for (near, heading) in starts.into_iter().skip(bodies.len()) {
        let no_room = || InputError { line: position.map(|_| 1), cause: tr!("snake-no-room", length = options.length) };

        bodies.push(arena.place_snake(options.length, near, heading).ok_or_else(no_room)?);
    }
    Ok((arena, bodies))
}

/// Every second start is the previous one rotated about the centre, and no two share a row.
fn duel_starts(size: Size) -> [(Cell, Dir); Options::MAX_SEATS] {
    let opposite = |cell: Cell| (Cell::new(size.rows() - 1 - cell.row, size.cols() - 1 - cell.col), Dir::Left);
    let [first, third] = [size.rows() / 5, size.rows() * 3 / 5].map(|row| Cell::new(row, size.cols() / 5));
    [(first, Dir::Right), opposite(first), (third, Dir::Right), opposite(third)]
}
