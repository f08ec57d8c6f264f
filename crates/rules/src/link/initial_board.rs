//! Turns a setup into the board that a level begins with.

use super::{
    Board, Level, Mode, Options, Pair, Shift, Special, Square,
    board::{Map, Position},
    clearing::Clearing,
    dealer::{self, Deal},
    word_list::WordList,
};
use crate::common::{Grid, InputError, SeededRng, Setup, tr};

/// The result of validating a setup.
pub struct InitialBoard {
    /// The board exactly as it was given or dealt.
    pub board: Board,
    pub shift: Shift,
    /// The map that later levels are dealt on.
    pub map: Map,
    clearing: Option<Clearing>,
}

impl InitialBoard {
    pub fn of(setup: &Setup<Options>) -> Result<Self, InputError> {
        let options @ Options { mode, level, size, shift, .. } = setup.options;
        if !(1..=mode.last_level()).contains(&level) {
            return Err(tr!("option-range", option = "--level", least = 1u8, most = mode.last_level()).into());
        }
        if size.is_some() && setup.position.is_some() {
            return Err(tr!("option-with-position", option = "--size").into());
        }
        let rectangle = Grid::filled(options.size(), Square::Tile(Special::Plain));
        if mode == Mode::Journey {
            let is_plain = setup.position.is_none() && options == Options { mode, level, ..Options::default() };
            if !is_plain {
                return Err(tr!("link-journey-fixed").into());
            }
            return Ok(Self::of_level(options, setup.seed, &rectangle, level));
        }
        if mode == Mode::Arcade && (shift != Shift::None || setup.position.is_some()) {
            return Err(tr!("link-arcade-fixed").into());
        }
        if mode == Mode::Study && size.is_some() {
            return Err(tr!("link-study-fixed").into());
        }
        let position = match setup.position.as_deref() {
            Some(words) if mode == Mode::Study => {
                WordList::parse(words)?;
                None
            }
            board => board.map(Position::parse).transpose()?,
        };
        let (map, error) = match position {
            Some(Position::Board(board)) => return Ok(Self { board, shift, map: rectangle, clearing: None }),
            Some(Position::Map(map, error)) => (map, error),
            // A rectangle has no walls, so only its count can be wrong.
            None => (rectangle, tr!("link-odd-cells", count = options.size().area()).into()),
        };
        let options = Options { shift: options.shift_of(level), ..options };
        Self::deal(options, &map, &mut SeededRng::stream(setup.seed, level.into())).ok_or(error)
    }

    /// Deals a level on a map that is known to be clearable. A tight map may need several attempts.
    pub(super) fn of_level(options: Options, seed: u64, map: &Map, level: u8) -> Self {
        let (options, map) = match (options.mode == Mode::Journey).then(|| Level::nth(level)) {
            Some(level) => (Options { shift: level.shift, grade: level.grade, ..options }, &level.map),
            None => (Options { shift: options.shift_of(level), ..options }, map),
        };
        let rng = &mut SeededRng::stream(seed, level.into());
        loop {
            if let Some(initial) = Self::deal(options, map, rng) {
                return initial;
            }
        }
    }

    fn deal(Options { mode, shift, grade, .. }: Options, map: &Map, rng: &mut SeededRng) -> Option<Self> {
        // A grade couples two pairs of one picture, and `study` has only one of each.
        let grade = if mode == Mode::Study { super::Difficulty::Normal } else { grade };
        let Deal { board, clearing } = dealer::deal(map, shift, mode.kinds(), grade, rng)?;
        Some(Self { board, shift, map: map.clone(), clearing: Some(clearing) })
    }

    pub(super) fn is_dealt(&self) -> bool {
        self.clearing.is_some()
    }

    /// Returns the solution that the dealer built the board from, if the board was dealt.
    pub fn dealers_order(&self) -> Option<Vec<Pair>> {
        self.clearing.as_ref().map(|clearing| dealer::moves_of(&self.board, clearing, self.shift))
    }
}
