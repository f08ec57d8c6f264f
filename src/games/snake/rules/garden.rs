//! The board that the snake lives on, and its text form.

use std::collections::{HashMap, VecDeque};

use crate::kit::{BadInput, Cell, Dir, Grid, Rows, Size, phrase};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Square {
    Empty,
    Wall,
    Fruit,
    Bug,
    Head,
    /// Points at the next segment towards the head.
    Body(Dir),
    /// Numbered 0 to 9, like its twin.
    Portal(u8),
}

impl Square {
    /// In the order of [`Dir::ALL`].
    const ARROWS: &str = "^>v<";

    fn from_symbol(symbol: char) -> Option<Self> {
        match symbol {
            '.' => Some(Self::Empty),
            '#' => Some(Self::Wall),
            '*' => Some(Self::Fruit),
            '!' => Some(Self::Bug),
            '@' => Some(Self::Head),
            '0'..='9' => Some(Self::Portal(symbol as u8 - b'0')),
            _ => Self::ARROWS.find(symbol).map(|index| Self::Body(Dir::ALL[index])),
        }
    }

    pub fn symbol(self) -> char {
        match self {
            Self::Empty => '.',
            Self::Wall => '#',
            Self::Fruit => '*',
            Self::Bug => '!',
            Self::Head => '@',
            Self::Body(dir) => Self::ARROWS.as_bytes()[dir as usize].into(),
            Self::Portal(number) => (b'0' + number).into(),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Garden {
    pub squares: Grid<Square>,
    twins: HashMap<Cell, Cell>,
    wraps: bool,
}

impl Garden {
    pub fn bare(size: Size, wraps: bool) -> Self {
        Self { squares: Grid::filled(size, Square::Empty), twins: HashMap::new(), wraps }
    }

    /// The garden and its snake, head first. The snake is empty if the position has none.
    pub fn parse(text: &str, wraps: bool) -> Result<(Self, VecDeque<Cell>), BadInput> {
        let rows = Rows::parse(text, ". # * ! @ ^ v < > 0-9", Square::from_symbol)?;
        let garden = Self { squares: rows.grid.clone(), twins: pair_portals(&rows)?, wraps };
        let body = garden.trace_snake(&rows)?;
        Ok((garden, body))
    }

    pub fn wraps(&self) -> bool {
        self.wraps
    }

    pub fn cells_of(&self, wanted: Square) -> Vec<Cell> {
        self.squares.cells_where(|square| square == wanted)
    }

    /// Where a step leads, through portals and joined edges. It may be off the board.
    pub fn beyond(&self, mut cell: Cell, dir: Dir) -> Cell {
        // No two cells lead to the same one, so a walk that starts outside a portal cannot circle.
        loop {
            cell = if self.wraps { self.squares.size().wrap(cell.step(dir)) } else { cell.step(dir) };
            match self.twins.get(&cell) {
                Some(&twin) => cell = twin,
                None => return cell,
            }
        }
    }

    /// Lays a straight snake that heads right, as near the centre as it fits. Head first.
    pub fn place_snake(&mut self, length: u16) -> Option<VecDeque<Cell>> {
        let size = self.squares.size();
        let body_at = |head: Cell| (0..length).map(move |behind| head.steps(Dir::Left, behind.into()));
        let fits = |head: &Cell| body_at(*head).all(|cell| self.squares.get(cell) == Some(Square::Empty));
        let head = size.cells().filter(fits).min_by_key(|head| head.distance(size.centre()))?;
        body_at(head).for_each(|cell| self.squares[cell] = Square::Body(Dir::Right));
        self.squares[head] = Square::Head;
        Some(body_at(head).collect())
    }

    /// Whether a bug here could help to close off a region.
    pub fn is_beside_obstacle(&self, cell: Cell) -> bool {
        let around = Dir::ALL.into_iter().flat_map(|dir| [cell.step(dir), cell.step(dir).step(dir.clockwise())]);
        around
            .map(|cell| self.squares.get(cell))
            .any(|square| matches!(square, None | Some(Square::Wall | Square::Bug)))
    }

    fn trace_snake(&self, rows: &Rows<Square>) -> Result<VecDeque<Cell>, BadInput> {
        let heads = self.cells_of(Square::Head);
        if let Some(&second) = heads.get(1) {
            return Err(rows.fault(second, phrase!("snake-two-heads")));
        }
        let loose = |cell: Cell| rows.fault(cell, phrase!("snake-loose-segment", column = cell.col as usize + 1));
        let mut follower_of = HashMap::new();
        for (cell, square) in self.squares.iter() {
            if let Square::Body(dir) = square
                && follower_of.insert(self.beyond(cell, dir), cell).is_some()
            {
                return Err(loose(cell));
            }
        }
        let body = std::iter::successors(heads.first().copied(), |cell| follower_of.remove(cell)).collect();
        follower_of.into_values().min().map_or(Ok(body), |cell| Err(loose(cell)))
    }
}

fn pair_portals(rows: &Rows<Square>) -> Result<HashMap<Cell, Cell>, BadInput> {
    let mut twins = HashMap::new();
    for number in 0..10 {
        match rows.grid.cells_where(|square| square == Square::Portal(number))[..] {
            [] => {}
            [a, b] => twins.extend([(a, b), (b, a)]),
            [.., last] => return Err(rows.fault(last, phrase!("snake-unpaired-portal", digit = number))),
        }
    }
    Ok(twins)
}
