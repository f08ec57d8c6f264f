//! From a setup to the board that a level begins with.

use super::{
    Board, Level, Mode, Options, Pair, Shift, Square,
    board::{Map, Position},
    clearing::Clearing,
    dealer::{self, Deal},
};
use crate::common::{Grid, InputError, SeededRng, Setup, tr};

/// A checked setup.
pub struct InitialBoard {
    /// Exactly as given or dealt.
    pub board: Board,
    pub shift: Shift,
    /// What later levels are dealt on.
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
        let rectangle = Grid::filled(options.size(), Square::Tile(()));
        if mode == Mode::Journey {
            let is_plain = setup.position.is_none() && options == Options { mode, level, ..Options::default() };
            let opening = is_plain.then(|| Self::of_level(options, setup.seed, &rectangle, level));
            return opening.ok_or_else(|| tr!("link-journey-fixed").into());
        }
        let (map, complaint) = match setup.position.as_deref().map(Position::parse).transpose()? {
            Some(Position::Board(board)) => return Ok(Self { board, shift, map: rectangle, clearing: None }),
            Some(Position::Map(map, complaint)) => (map, complaint),
            // A rectangle has no walls, so only its count can be wrong.
            None => (rectangle, tr!("link-odd-cells", count = options.size().area()).into()),
        };
        Self::deal(options, &map, &mut SeededRng::stream(setup.seed, level.into())).ok_or(complaint)
    }

    /// For a map that is known to be good, though a tight one may take several draws.
    pub(super) fn of_level(options: Options, seed: u64, map: &Map, level: u8) -> Self {
        let (options, map) = match (options.mode == Mode::Journey).then(|| Level::nth(level)) {
            Some(level) => (Options { shift: level.shift, grade: level.grade, ..options }, &level.map),
            None => (options, map),
        };
        let rng = &mut SeededRng::stream(seed, level.into());
        loop {
            if let Some(opening) = Self::deal(options, map, rng) {
                return opening;
            }
        }
    }

    fn deal(Options { mode, shift, grade, .. }: Options, map: &Map, rng: &mut SeededRng) -> Option<Self> {
        let Deal { board, clearing } = dealer::deal(map, shift, mode.kinds(), grade, rng)?;
        Some(Self { board, shift, map: map.clone(), clearing: Some(clearing) })
    }

    /// The order that the dealer had in mind, if the board was dealt.
    pub fn dealers_order(&self) -> Option<Vec<Pair>> {
        self.clearing.as_ref().map(|clearing| dealer::moves_of(&self.board, clearing, self.shift))
    }
}
