//! Tiles and walls on a grid, and their text form.

use serde::{Deserialize, Serialize};

use crate::common::{Cell, Grid, InputError, PositionRows, tr};

/// Which picture a tile shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Kind(u8);

impl Kind {
    pub const COUNT: usize = 36;
    const SYMBOLS: &[u8; Self::COUNT] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

    /// After the last kind they repeat.
    pub const fn nth(number: usize) -> Self {
        Self((number % Self::COUNT) as u8)
    }

    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub const fn symbol(self) -> char {
        Self::SYMBOLS[self.index()] as char
    }

    fn from_symbol(symbol: char) -> Option<Self> {
        let known = |&known: &u8| symbol.eq_ignore_ascii_case(&known.into());
        Self::SYMBOLS.iter().position(known).map(Self::nth)
    }
}

/// `T` is what is known of a tile: its kind in play, nothing on a map, its origin to the dealer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Square<T> {
    Empty,
    Wall,
    Tile(T),
}

impl<T: Copy> Square<T> {
    pub fn tile(self) -> Option<T> {
        match self {
            Self::Tile(tile) => Some(tile),
            _ => None,
        }
    }

    pub fn is_tile(self) -> bool {
        matches!(self, Self::Tile(_))
    }

    pub fn is_wall(self) -> bool {
        matches!(self, Self::Wall)
    }

    /// The same square, with its tile replaced or taken away.
    pub fn and_then<U>(self, replace: impl FnOnce(T) -> Option<U>) -> Square<U> {
        match self {
            Self::Empty => Square::Empty,
            Self::Wall => Square::Wall,
            Self::Tile(tile) => replace(tile).map_or(Square::Empty, Square::Tile),
        }
    }
}

pub type Board = Grid<Square<Kind>>;
/// Where tiles are to be dealt.
pub type Map = Grid<Square<()>>;

pub fn tiles(board: &Board) -> impl Iterator<Item = (Cell, Kind)> {
    board.iter().filter_map(|(cell, square)| Some((cell, square.tile()?)))
}

pub fn shape_of<T: Copy>(board: &Grid<Square<T>>) -> Map {
    board.map(|square| square.and_then(|_| Some(())))
}

pub fn to_rows(board: &Board) -> Vec<String> {
    board.to_rows(|square| match square {
        Square::Empty => '.',
        Square::Wall => '#',
        Square::Tile(kind) => kind.symbol(),
    })
}

/// What a position file holds.
pub enum Position {
    Board(Board),
    /// A map, with the error to report if it cannot be dealt.
    Map(Map, InputError),
}

impl Position {
    pub fn parse(text: &str) -> Result<Self, InputError> {
        let rows = PositionRows::parse(text, ". # ? A-Z 0-9", |symbol| match symbol {
            '.' => Some(Square::Empty),
            '#' => Some(Square::Wall),
            '?' => Some(Square::Tile(None)),
            _ => Kind::from_symbol(symbol).map(|kind| Square::Tile(Some(kind))),
        })?;
        let board = rows.grid.map(|square| square.and_then(|kind| kind));
        let blanks = rows.grid.cells_where(|square| square == Square::Tile(None));
        let first_tile = tiles(&board).next();
        match (blanks.last(), first_tile) {
            (None, None) => Err(rows.error_at(Cell::default(), tr!("link-no-tiles"))),
            (Some(_), Some((tile, _))) => Err(rows.error_at(tile.max(blanks[0]), tr!("link-mixed-map"))),
            (Some(&last), None) if blanks.len() % 2 == 1 => {
                Err(rows.error_at(last, tr!("link-odd-cells", count = blanks.len())))
            }
            (Some(_), None) => Ok(Self::Map(shape_of(&rows.grid), rows.error_at(blanks[0], tr!("link-undealable")))),
            (None, Some(_)) => match unpaired_tile(&board) {
                Some((cell, kind)) => Err(rows.error_at(cell, tr!("link-odd-kind", kind = kind.symbol()))),
                None => Ok(Self::Board(board)),
            },
        }
    }
}

fn unpaired_tile(board: &Board) -> Option<(Cell, Kind)> {
    let mut waiting = [None; Kind::COUNT];
    for (cell, kind) in tiles(board) {
        waiting[kind.index()] = waiting[kind.index()].xor(Some((cell, kind)));
    }
    waiting.into_iter().flatten().min()
}
