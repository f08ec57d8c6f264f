//! One-way lanes on which a snake can never trap itself.
//!
//! The board is cut into blocks of 2×2 cells. From each cell one lane goes on round its block, and
//! one crosses to the next. A cell touches two posts: the middle of its block, and the corner that
//! the block shares with others; the whole edge of the board is one post. Each step leaves one post
//! for another. While the body comes to no post twice, it winds round a tree of blocks that can grow
//! to span the board, and the way round that tree passes every free cell and ends at the tail.

use crate::common::{Cell, Dir, Size};

/// A cell, by its number in reading order.
pub type Spot = u32;

/// A count of steps from now.
pub type Time = i32;

#[derive(Clone, Copy)]
pub struct Lane {
    pub to: Spot,
    /// The other cell with a lane to `to`. While the body is there, this lane is the way back beside it.
    sibling: Spot,
    /// The post that `to` touches and the cell before it does not.
    post: u32,
}

pub struct Lanes {
    size: Size,
    /// Round the block, then across to the next.
    out: Vec<[Lane; 2]>,
    /// The cells that lead to each, with the index of their lane.
    into: Vec<Vec<(Spot, usize)>>,
    posts: Vec<[u32; 2]>,
}

/// When the body will have left each cell and each post.
#[derive(Clone)]
pub struct Wake {
    cells: Vec<Time>,
    posts: Vec<Time>,
}

/// Never left, so a lane that needs it is always shut.
const NO_POST: u32 = 0;
const EDGE_POST: u32 = 1;

impl Lanes {
    /// Every way to lay lanes on a board. There is none without an even side.
    pub fn all(size: Size) -> impl Iterator<Item = Self> {
        let fits = size.area().is_multiple_of(2) && size.rows().min(size.cols()) > 1;
        let mirrors = [[false, false], [true, false], [false, true], [true, true]];
        mirrors.into_iter().filter(move |_| fits).map(move |mirror| Self::new(size, mirror))
    }

    /// An odd row or column lengthens the blocks beside it.
    fn new(size: Size, [upside_down, backwards]: [bool; 2]) -> Self {
        let (rows, cols, nowhere) = (size.rows() & !1, size.cols() & !1, size.area() as Spot);
        let spot = |cell: Cell| {
            let row = if upside_down { size.rows() - 1 - cell.row } else { cell.row };
            (row * size.cols() + if backwards { size.cols() - 1 - cell.col } else { cell.col }) as Spot
        };
        let posts_of = |Cell { row, col }: Cell| {
            let (row, col) = (row.min(rows - 1), col.min(cols - 1));
            let number = |row: i32, col: i32| (row * (cols / 2) + col) as u32 * 2;
            let on_edge = row == 0 || col == 0 || row == rows - 1 || col == cols - 1;
            [2 + number(row / 2, col / 2), if on_edge { EDGE_POST } else { 3 + number((row + 1) / 2, (col + 1) / 2) }]
        };
        let shut = Lane { to: nowhere, sibling: nowhere, post: NO_POST };
        let mut lanes = Self {
            size,
            out: vec![[shut; 2]; size.area()],
            into: vec![Vec::new(); size.area() + 1],
            posts: vec![[NO_POST; 2]; size.area()],
        };
        let in_blocks = |cell: Cell| size.contains(cell) && cell.row < rows && cell.col < cols;
        for cell in size.cells() {
            lanes.posts[spot(cell) as usize] = posts_of(cell);
            if !in_blocks(cell) {
                continue;
            }
            let round = [[Dir::Right, Dir::Down], [Dir::Up, Dir::Left]][cell.row as usize % 2][cell.col as usize % 2];
            let across = round.clockwise().opposite();
            let (ahead, beside, sibling) = (cell.step(round), cell.step(across), cell.step(round).step(across));
            if in_blocks(beside) {
                let lane =
                    |to: Cell, post: usize| Lane { to: spot(to), sibling: spot(sibling), post: posts_of(to)[post] };
                lanes.out[spot(cell) as usize] = [lane(ahead, 1), lane(beside, 0)];
            } else {
                let only_way =
                    if size.contains(beside) { vec![cell, beside, sibling, ahead] } else { vec![cell, ahead] };
                only_way.windows(2).for_each(|step| lanes.out[spot(step[0]) as usize][0].to = spot(step[1]));
            }
        }
        for (from, out) in (0..).zip(&lanes.out) {
            out.iter().enumerate().for_each(|(index, lane)| lanes.into[lane.to as usize].push((from, index)));
        }
        lanes
    }

    pub fn area(&self) -> usize {
        self.size.area()
    }

    pub fn spot(&self, cell: Cell) -> Spot {
        (cell.row * self.size.cols() + cell.col) as Spot
    }

    pub fn cell(&self, spot: Spot) -> Cell {
        Cell::new(spot as i32 / self.size.cols(), spot as i32 % self.size.cols())
    }

    pub fn out_of(&self, spot: Spot) -> &[Lane; 2] {
        &self.out[spot as usize]
    }

    pub fn leading_to(&self, spot: Spot) -> impl Iterator<Item = (Spot, Lane)> {
        self.into[spot as usize].iter().map(|&(from, index)| (from, self.out[from as usize][index]))
    }

    /// `None` if the body, given from its tail, does not keep to these lanes.
    pub fn wake_of(&self, body: impl IntoIterator<Item = Spot>) -> Option<Wake> {
        let mut wake = Wake { cells: vec![0; self.area() + 1], posts: vec![0; self.area() / 2 + 2] };
        (wake.cells[self.area()], wake.posts[NO_POST as usize]) = (Time::MAX, Time::MAX);
        let mut behind = None;
        for (leaves, spot) in (1..).zip(body) {
            let leads_here = |from| self.out_of(from).iter().any(|&lane| lane.to == spot && wake.allows(lane, 0));
            if !behind.replace(spot).is_none_or(leads_here) {
                return None;
            }
            self.enter(&mut wake, spot, leaves);
        }
        Some(wake)
    }

    /// Puts the head on a cell, which the tail will have left at that time.
    pub fn enter(&self, wake: &mut Wake, spot: Spot, leaves: Time) {
        wake.cells[spot as usize] = leaves;
        self.posts[spot as usize].iter().for_each(|&post| wake.posts[post as usize] = leaves);
    }
}

impl Wake {
    pub fn is_free(&self, spot: Spot, now: Time) -> bool {
        self.cells[spot as usize] <= now
    }

    pub fn allows(&self, lane: Lane, now: Time) -> bool {
        self.opening(lane, now) <= now
    }

    /// From when on the lane may be taken, for a head that is before it now.
    pub fn opening(&self, lane: Lane, now: Time) -> Time {
        let vacated = self.cells[lane.to as usize].max(now);
        if self.cells[lane.sibling as usize] > vacated { vacated } else { self.posts[lane.post as usize].max(now) }
    }

    pub fn copy_from(&mut self, other: &Self) {
        self.cells.copy_from_slice(&other.cells);
        self.posts.copy_from_slice(&other.posts);
    }
}
