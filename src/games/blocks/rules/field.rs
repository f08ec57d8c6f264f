//! The locked cells, and their text form.

use super::{Piece, Shape};
use crate::kit::{BadInput, Cell, Line, Size, phrase};

pub const VISIBLE: Size = Size::new(COLS, 20).unwrap();
const COLS: usize = 10;
/// As many again lie above the visible ones.
const ROWS: usize = 40;
const FLOOR_ROW: i32 = VISIBLE.rows() - 1;

/// What a locked cell was part of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Block {
    Of(Shape),
    Garbage,
}

type Row = [Option<Block>; COLS];
const EMPTY_ROW: Row = [None; COLS];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Field {
    /// From the floor up.
    rows: [Row; ROWS],
}

impl Default for Field {
    fn default() -> Self {
        Self { rows: [EMPTY_ROW; ROWS] }
    }
}

impl Field {
    pub fn parse(text: &str) -> Result<Self, BadInput> {
        let mut rows = Vec::new();
        for (count, line) in (1..).zip(Line::all(text)) {
            let row = parse_row(&line)?;
            // Empty rows on top say nothing, and full ones vanish.
            if !(is_full(&row) || rows.is_empty() && row == EMPTY_ROW) {
                rows.push(row);
            }
            if rows.len() > ROWS || count > Size::MAX_SIDE {
                return Err(BadInput::at(line.number, phrase!("blocks-too-tall", limit = ROWS)));
            }
        }
        rows.reverse();
        Ok(Self { rows: std::array::from_fn(|height| rows.get(height).copied().unwrap_or(EMPTY_ROW)) })
    }

    /// `None` in a wall or the floor.
    fn get(&self, cell: Cell) -> Option<Option<Block>> {
        let row = self.rows.get(usize::try_from(FLOOR_ROW - cell.row).ok()?)?;
        row.get(usize::try_from(cell.col).ok()?).copied()
    }

    pub fn fits(&self, piece: Piece) -> bool {
        piece.cells().iter().all(|&cell| self.get(cell) == Some(None))
    }

    /// The piece must fit.
    pub fn lock(&mut self, piece: Piece) {
        for cell in piece.cells() {
            self.rows[(FLOOR_ROW - cell.row) as usize][cell.col as usize] = Some(Block::Of(piece.shape));
        }
    }

    pub fn blocks(&self) -> impl Iterator<Item = (Cell, Block)> {
        self.numbered_rows().flat_map(|(number, row)| {
            (0..).zip(row).filter_map(move |(col, block)| Some((Cell::new(number, col), (*block)?)))
        })
    }

    /// From the floor up.
    pub fn full_rows(&self) -> Vec<i32> {
        self.numbered_rows().filter(|(_, row)| is_full(row)).map(|(number, _)| number).collect()
    }

    /// Takes out the full rows, and brings down those above.
    pub fn collapse(&mut self) {
        let mut kept = self.rows.into_iter().filter(|row| !is_full(row));
        self.rows = std::array::from_fn(|_| kept.next().unwrap_or(EMPTY_ROW));
    }

    pub fn reaches_top_row(&self) -> bool {
        self.rows[FLOOR_ROW as usize..].iter().any(|row| *row != EMPTY_ROW)
    }

    /// The visible rows, from the top.
    pub fn to_rows(&self) -> Vec<String> {
        let symbol = |block: &Option<Block>| match block {
            None => '.',
            Some(Block::Garbage) => '#',
            Some(Block::Of(shape)) => shape.letter(),
        };
        self.rows[..=FLOOR_ROW as usize].iter().rev().map(|row| row.iter().map(symbol).collect()).collect()
    }

    fn numbered_rows(&self) -> impl Iterator<Item = (i32, &Row)> {
        (0..).map(|height| FLOOR_ROW - height).zip(&self.rows)
    }
}

fn is_full(row: &Row) -> bool {
    row.iter().all(Option::is_some)
}

fn parse_row(line: &Line) -> Result<Row, BadInput> {
    let block = |symbol: char| match (symbol, Shape::from_letter(symbol)) {
        ('.', _) => Ok(None),
        ('#', _) => Ok(Some(Block::Garbage)),
        (_, Some(shape)) => Ok(Some(Block::Of(shape))),
        (_, None) => Err(line.unknown_symbol(symbol, ". # I O T L J S Z")),
    };
    let blocks = line.symbols().map(block).collect::<Result<Vec<_>, _>>()?;
    let cause = phrase!("row-length", found = blocks.len(), expected = COLS);
    blocks.try_into().map_err(|_| BadInput::at(line.number, cause))
}
