//! Rectangular boards, and cells and directions on them.

use std::{
    fmt,
    ops::{Index, IndexMut},
    str::FromStr,
};

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr};

/// A row and a column, from 0 at the top left. It may lie off the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(from = "[i32; 2]", into = "[i32; 2]")]
pub struct Cell {
    pub row: i32,
    pub col: i32,
}

impl Cell {
    pub const fn new(row: i32, col: i32) -> Self {
        Self { row, col }
    }

    pub const fn step(self, dir: Dir) -> Self {
        self.steps(dir, 1)
    }

    pub const fn steps(self, dir: Dir, count: i32) -> Self {
        match dir {
            Dir::Up => Self::new(self.row - count, self.col),
            Dir::Down => Self::new(self.row + count, self.col),
            Dir::Left => Self::new(self.row, self.col - count),
            Dir::Right => Self::new(self.row, self.col + count),
        }
    }

    /// Returns the Manhattan distance.
    pub const fn distance(self, other: Self) -> u32 {
        self.row.abs_diff(other.row) + self.col.abs_diff(other.col)
    }
}

impl From<[i32; 2]> for Cell {
    fn from([row, col]: [i32; 2]) -> Self {
        Self { row, col }
    }
}

impl From<Cell> for [i32; 2] {
    fn from(cell: Cell) -> Self {
        [cell.row, cell.col]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, EnumString, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Dir {
    Up,
    Right,
    Down,
    Left,
}

impl Dir {
    /// The directions in clockwise order from the top.
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    pub const fn clockwise(self) -> Self {
        Self::ALL[(self as usize + 1) % 4]
    }

    pub const fn opposite(self) -> Self {
        self.clockwise().clockwise()
    }
}

/// The columns and rows of a board, each from 1 to [`Size::MAX_SIDE`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Size {
    cols: i32,
    rows: i32,
}

#[derive(Debug, thiserror::Error)]
#[error("expected COLSxROWS, each from 1 to {}", Size::MAX_SIDE)]
pub struct BadSize;

impl Size {
    pub const MAX_SIDE: usize = 256;

    pub const fn new(cols: usize, rows: usize) -> Option<Self> {
        if cols == 0 || rows == 0 || cols > Self::MAX_SIDE || rows > Self::MAX_SIDE {
            return None;
        }
        Some(Self { cols: cols as i32, rows: rows as i32 })
    }

    pub const fn cols(self) -> i32 {
        self.cols
    }

    pub const fn rows(self) -> i32 {
        self.rows
    }

    pub const fn area(self) -> usize {
        (self.cols * self.rows) as usize
    }

    pub const fn centre(self) -> Cell {
        Cell::new(self.rows / 2, self.cols / 2)
    }

    pub const fn contains(self, cell: Cell) -> bool {
        cell.row >= 0 && cell.row < self.rows && cell.col >= 0 && cell.col < self.cols
    }

    /// Wraps a cell onto the board, as if opposite edges were joined.
    pub const fn wrap(self, cell: Cell) -> Cell {
        Cell::new(cell.row.rem_euclid(self.rows), cell.col.rem_euclid(self.cols))
    }

    /// Formats the size for display to a player.
    pub fn label(self) -> String {
        format!("{}×{}", self.cols, self.rows)
    }

    /// Encodes the size for a deal code as one number, which is never 0.
    pub const fn to_number(self) -> u64 {
        (self.cols as u64 - 1) * Self::MAX_SIDE as u64 + self.rows as u64
    }

    pub fn from_number(number: usize) -> Option<Self> {
        let index = number.checked_sub(1)?;
        Self::new(index / Self::MAX_SIDE + 1, index % Self::MAX_SIDE + 1)
    }

    /// Returns every cell, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.rows).flat_map(move |row| (0..self.cols).map(move |col| Cell::new(row, col)))
    }
}

impl FromStr for Size {
    type Err = BadSize;

    fn from_str(text: &str) -> Result<Self, BadSize> {
        let (cols, rows) = text.split_once(['x', 'X', '×']).ok_or(BadSize)?;
        let side = |text: &str| text.trim().parse().map_err(|_| BadSize);
        Self::new(side(cols)?, side(rows)?).ok_or(BadSize)
    }
}

impl TryFrom<String> for Size {
    type Error = BadSize;

    fn try_from(text: String) -> Result<Self, BadSize> {
        text.parse()
    }
}

impl fmt::Display for Size {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}x{}", self.cols, self.rows)
    }
}

impl From<Size> for String {
    fn from(size: Size) -> Self {
        size.to_string()
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Grid<T> {
    size: Size,
    squares: Vec<T>,
}

impl<T: Copy> Grid<T> {
    pub fn filled(size: Size, square: T) -> Self {
        Self { size, squares: vec![square; size.area()] }
    }

    pub fn from_fn(size: Size, square: impl FnMut(Cell) -> T) -> Self {
        Self { size, squares: size.cells().map(square).collect() }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// Returns `None` for a cell that is off the board.
    pub fn get(&self, cell: Cell) -> Option<T> {
        self.size.contains(cell).then(|| self[cell])
    }

    /// Returns every square, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = (Cell, T)> + '_ {
        self.size.cells().zip(self.squares.iter().copied())
    }

    /// Returns the squares of this grid that differ from those of `other`, which must have the same size.
    pub fn differences<'a>(&'a self, other: &'a Self) -> impl Iterator<Item = (Cell, T)> + 'a
    where
        T: PartialEq,
    {
        let cell_at = |index: usize| Cell::new(index as i32 / self.size.cols, index as i32 % self.size.cols);
        let pairs = self.squares.iter().zip(&other.squares).enumerate();
        pairs.filter(|(_, (own, other))| own != other).map(move |(index, (&own, _))| (cell_at(index), own))
    }

    pub fn cells_where(&self, wanted: impl Fn(T) -> bool) -> Vec<Cell> {
        self.iter().filter(|&(_, square)| wanted(square)).map(|(cell, _)| cell).collect()
    }

    pub fn map<U: Copy>(&self, convert: impl Fn(T) -> U) -> Grid<U> {
        Grid::from_fn(self.size, |cell| convert(self[cell]))
    }

    /// Returns the rows as they are written in a position file.
    pub fn to_rows(&self, symbol: impl Fn(T) -> char) -> Vec<String> {
        let rows = self.squares.chunks(self.size.cols as usize);
        rows.map(|row| row.iter().copied().map(&symbol).collect()).collect()
    }
}

impl<T> Index<Cell> for Grid<T> {
    type Output = T;

    fn index(&self, cell: Cell) -> &T {
        debug_assert!(self.size.contains(cell));
        &self.squares[(cell.row * self.size.cols + cell.col) as usize]
    }
}

impl<T> IndexMut<Cell> for Grid<T> {
    fn index_mut(&mut self, cell: Cell) -> &mut T {
        debug_assert!(self.size.contains(cell));
        &mut self.squares[(cell.row * self.size.cols + cell.col) as usize]
    }
}
