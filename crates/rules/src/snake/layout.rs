//! Builds the arena and the snakes that a level or a round begins with.

use std::collections::VecDeque;

use super::{Arena, Mode, Options, Snake, Square, Twist, mazes};
use crate::common::{Cell, Dir, InputError, Party, Setup, Size, tr};

const MAX_SNAKES: usize = 6;
/// A party's duel starts by itself, so each snake gets this many free steps where the maze allows.
const ROOM_AHEAD: i32 = 5;

/// An arena and the bodies of its snakes, each listed head first.
pub(super) type Layout = (Arena, Vec<VecDeque<Cell>>);

pub(super) fn check_options(setup: &Setup<Options>) -> Result<(), InputError> {
    let options = setup.options;
    if let Some(party) = &setup.party {
        party.check::<Snake>(&options)?;
    }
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
    if !Options::TARGETS.contains(&options.target) {
        return Err(tr!("snake-targets").into());
    }
    if options.size.is_some_and(|size| !options.has_room_on(size)) {
        return Err(tr!("snake-run-too-small").into());
    }
    if options.mode == Mode::Mazes && !options.twists.is_empty() {
        return Err(tr!("snake-maze-twists").into());
    }
    match (options.size, &setup.position) {
        (Some(_), Some(_)) => Err(tr!("option-with-position", option = "--size").into()),
        (Some(_), None) if options.mode == Mode::Mazes => Err(tr!("snake-maze-size").into()),
        _ => Ok(()),
    }
}

pub(super) fn build_layout(
    options: Options,
    party: Option<&Party>,
    position: Option<&str>,
    level: u8,
) -> Result<Layout, InputError> {
    let is_duel = options.mode == Mode::Duel;
    let max_snakes = match party {
        Some(_) => MAX_SNAKES,
        None if is_duel => Options::MAX_SEATS,
        None => 1,
    };
    let maze = if options.mode == Mode::Mazes { mazes::position(level) } else { None };
    let (mut arena, mut bodies) = match position.or(maze) {
        Some(text) => Arena::parse(text, options.wrap, max_snakes)?,
        None => (Arena::empty(options.size.unwrap_or(Options::DEFAULT_SIZE), options.wrap), Vec::new()),
    };
    let size = arena.squares.size();
    let seats = party.map_or(options.seats, Party::seat_count).into();
    // A maze for one player has its snake in a place that would not be fair.
    if party.is_some() && bodies.len() != seats {
        for cell in bodies.drain(..).flatten() {
            arena.set(cell, Square::Empty);
        }
    }
    // In the centre a snake would begin inside its twin.
    let lone_start = if options.twists.has(Twist::Twin) { duel_starts(size)[0] } else { (size.centre(), Dir::Right) };
    let starts = if is_duel { duel_starts(size)[..seats].to_vec() } else { vec![lone_start] };
    let room_ahead = if party.is_some() { ROOM_AHEAD } else { 0 };
    for (near, heading) in starts.into_iter().skip(bodies.len()) {
        let no_room = || InputError { line: position.map(|_| 1), cause: tr!("snake-no-room", length = options.length) };
        let body = (0..=room_ahead).rev().find_map(|room| arena.place_snake(options.length, near, heading, room));
        bodies.push(body.ok_or_else(no_room)?);
    }
    if party.is_some() {
        // The seats take turns at each start.
        bodies.rotate_left(usize::from(level - 1) % seats);
    }
    Ok((arena, bodies))
}

/// Every second start is the previous one rotated about the centre, and no two share a row.
fn duel_starts(size: Size) -> [(Cell, Dir); MAX_SNAKES] {
    let opposite = |cell: Cell| (Cell::new(size.rows() - 1 - cell.row, size.cols() - 1 - cell.col), Dir::Left);
    let [first, third, fifth] = [1, 3, 2].map(|fifths| Cell::new(size.rows() * fifths / 5, size.cols() / 5));
    [(first, Dir::Right), opposite(first), (third, Dir::Right), opposite(third), (fifth, Dir::Right), opposite(fifth)]
}
