//! The board that the snake lives on, and its text form.

use std::collections::{HashMap, VecDeque};

use crate::common::{Cell, Dir, Grid, InputError, PositionRows, SeededRng, Size, tr};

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
pub struct Arena {
    /// Changed only by [`Self::set`].
    pub squares: Grid<Square>,
    /// For each row, so that no step looks at the whole lawn.
    empty_counts: Vec<usize>,
    twins: HashMap<Cell, Cell>,
    wraps: bool,
}

impl Arena {
    pub fn bare(size: Size, wraps: bool) -> Self {
        Self::of(Grid::filled(size, Square::Empty), HashMap::new(), wraps)
    }

    fn of(squares: Grid<Square>, twins: HashMap<Cell, Cell>, wraps: bool) -> Self {
        let mut empty_counts = vec![0; squares.size().rows() as usize];
        squares
            .iter()
            .for_each(|(cell, square)| empty_counts[cell.row as usize] += usize::from(square == Square::Empty));
        Self { squares, empty_counts, twins, wraps }
    }

    /// The garden and its snakes, each head first, in the reading order of their heads.
    pub fn parse(text: &str, wraps: bool, most_snakes: usize) -> Result<(Self, Vec<VecDeque<Cell>>), InputError> {
        let rows = PositionRows::parse(text, ". # * ! @ ^ v < > 0-9", Square::from_symbol)?;
        let arena = Self::of(rows.grid.clone(), pair_portals(&rows)?, wraps);
        let bodies = arena.trace_snakes(&rows, most_snakes)?;
        Ok((arena, bodies))
    }

    pub(super) fn set(&mut self, cell: Cell, square: Square) {
        let was = std::mem::replace(&mut self.squares[cell], square);
        let count = &mut self.empty_counts[cell.row as usize];
        *count = *count + usize::from(square == Square::Empty) - usize::from(was == Square::Empty);
    }

    /// Any empty cell, each as likely as another.
    pub(super) fn pick_empty(&self, rng: &mut SeededRng) -> Option<Cell> {
        let mut nth = rng.below(self.empty_counts.iter().sum());
        let row =
            self.empty_counts.iter().position(|&count| nth.checked_sub(count).map(|rest| nth = rest).is_none())?;
        let cells = (0..self.squares.size().cols()).map(|col| Cell::new(row as i32, col));
        cells.filter(|&cell| self.squares[cell] == Square::Empty).nth(nth)
    }

    /// The fewest steps to each cell, through snakes but not through walls or bugs.
    pub fn distances(&self, from: Cell) -> Grid<Option<u32>> {
        let (mut distances, mut frontier) = (self.squares.map(|_| None), VecDeque::from([(from, 0)]));
        while let Some((cell, distance)) = frontier.pop_front() {
            let is_open = self.squares.get(cell).is_some_and(|square| !matches!(square, Square::Wall | Square::Bug));
            if is_open && distances[cell].is_none() {
                distances[cell] = Some(distance);
                frontier.extend(Dir::ALL.map(|dir| (self.beyond(cell, dir), distance + 1)));
            }
        }
        distances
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

    /// Lays a straight snake, with its head as near a cell as it fits. Head first.
    pub(super) fn place_snake(&mut self, length: u16, near: Cell, heading: Dir) -> Option<VecDeque<Cell>> {
        let body_at = |head: Cell| (0..length).map(move |behind| head.steps(heading.opposite(), behind.into()));
        let fits = |head: &Cell| body_at(*head).all(|cell| self.squares.get(cell) == Some(Square::Empty));
        let head = self.squares.size().cells().filter(fits).min_by_key(|head| head.distance(near))?;
        body_at(head).for_each(|cell| self.set(cell, Square::Body(heading)));
        self.set(head, Square::Head);
        Some(body_at(head).collect())
    }

    /// Whether a bug here could help to close off a region.
    pub fn is_beside_obstacle(&self, cell: Cell) -> bool {
        let around = Dir::ALL.into_iter().flat_map(|dir| [cell.step(dir), cell.step(dir).step(dir.clockwise())]);
        around
            .map(|cell| self.squares.get(cell))
            .any(|square| matches!(square, None | Some(Square::Wall | Square::Bug)))
    }

    fn trace_snakes(&self, rows: &PositionRows<Square>, most: usize) -> Result<Vec<VecDeque<Cell>>, InputError> {
        let heads = self.cells_of(Square::Head);
        if let Some(&extra) = heads.get(most) {
            return Err(rows
                .fault(extra, if most == 1 { tr!("snake-two-heads") } else { tr!("snake-many-heads", most = most) }));
        }
        let loose = |cell: Cell| rows.fault(cell, tr!("snake-loose-segment", column = cell.col as usize + 1));
        let mut follower_of = HashMap::new();
        for (cell, square) in self.squares.iter() {
            if let Square::Body(dir) = square
                && follower_of.insert(self.beyond(cell, dir), cell).is_some()
            {
                return Err(loose(cell));
            }
        }
        let bodies = heads
            .iter()
            .map(|&head| std::iter::successors(Some(head), |cell| follower_of.remove(cell)).collect())
            .collect();
        follower_of.into_values().min().map_or(Ok(bodies), |cell| Err(loose(cell)))
    }
}

fn pair_portals(rows: &PositionRows<Square>) -> Result<HashMap<Cell, Cell>, InputError> {
    let mut twins = HashMap::new();
    for number in 0..10 {
        match rows.grid.cells_where(|square| square == Square::Portal(number))[..] {
            [] => {}
            [a, b] => twins.extend([(a, b), (b, a)]),
            [.., last] => return Err(rows.fault(last, tr!("snake-unpaired-portal", digit = number))),
        }
    }
    Ok(twins)
}
