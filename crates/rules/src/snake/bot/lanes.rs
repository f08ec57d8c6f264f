//! One-way lanes on which a snake can never trap itself.
//!
//! The board is cut into blocks of 2×2 cells. From each cell one lane goes on round its block, and
//! one crosses to the next. A cell touches two posts: the middle of its block, and the corner that
//! the block shares with others; the whole edge of the board is one post. Each step leaves one post
//! for another. While the body comes to no post twice, it winds round a tree of blocks that can grow
//! to span the board, and the way round that tree passes every free cell and ends at the tail.

use crate::common::{Cell, Dir, Size};

/// A cell's index in reading order.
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
    /// Each cell's two lanes: first the one round its block, then the one across to the next block.
    out: Vec<[Lane; 2]>,
    /// The cells that lead to each, with the index of their lane.
    into: Vec<Vec<(Spot, usize)>>,
    posts: Vec<[u32; 2]>,
}

/// When the body will have left each cell and each post.
#[derive(Clone)]
pub struct Occupancy {
    cells: Vec<Time>,
    posts: Vec<Time>,
}

/// This post is never vacated, so a lane that needs it is always blocked.
const NO_POST: u32 = 0;
const EDGE_POST: u32 = 1;

impl Lanes {
    /// Returns every lane layout for a board. There is none unless a side has an even length.
    pub fn all(size: Size) -> impl Iterator<Item = Self> {
        let fits = size.area().is_multiple_of(2) && size.rows().min(size.cols()) > 1;
        let mirrors = [[false, false], [true, false], [false, true], [true, true]];
        let count = if fits { mirrors.len() } else { 0 };
        mirrors.into_iter().take(count).map(move |mirror| Self::new(size, mirror))
    }

    /// An odd row or column lengthens the blocks beside it.
    fn new(size: Size, [upside_down, backwards]: [bool; 2]) -> Self {
        let rows = size.rows() & !1;
        let cols = size.cols() & !1;
        let off_board = size.area() as Spot;
        let spot = |cell: Cell| {
            let row = if upside_down { size.rows() - 1 - cell.row } else { cell.row };
            (row * size.cols() + if backwards { size.cols() - 1 - cell.col } else { cell.col }) as Spot
        };
        let posts_of = |Cell { row, col }: Cell| {
            let row = row.min(rows - 1);
            let col = col.min(cols - 1);
            let number = |row: i32, col: i32| (row * (cols / 2) + col) as u32 * 2;
            let on_edge = row == 0 || col == 0 || row == rows - 1 || col == cols - 1;
            [2 + number(row / 2, col / 2), if on_edge { EDGE_POST } else { 3 + number((row + 1) / 2, (col + 1) / 2) }]
        };
        let blocked = Lane { to: off_board, sibling: off_board, post: NO_POST };
        let mut lanes = Self {
            size,
            out: vec![[blocked; 2]; size.area()],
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
            let ahead = cell.step(round);
            let beside = cell.step(across);
            let sibling = ahead.step(across);
            if in_blocks(beside) {
                let lane =
                    |to: Cell, post: usize| Lane { to: spot(to), sibling: spot(sibling), post: posts_of(to)[post] };
                lanes.out[spot(cell) as usize] = [lane(ahead, 1), lane(beside, 0)];
            } else {
                let only_way =
                    if size.contains(beside) { vec![cell, beside, sibling, ahead] } else { vec![cell, ahead] };
                for step in only_way.windows(2) {
                    lanes.out[spot(step[0]) as usize][0].to = spot(step[1]);
                }
            }
        }
        for (from, out) in (0..).zip(&lanes.out) {
            for (index, lane) in out.iter().enumerate() {
                lanes.into[lane.to as usize].push((from, index));
            }
        }
        lanes
    }

    pub fn size(&self) -> Size {
        self.size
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

    /// Returns `None` if the body, listed from its tail, does not follow these lanes.
    pub fn occupancy_of(&self, body: impl IntoIterator<Item = Spot>) -> Option<Occupancy> {
        let mut occupancy = Occupancy { cells: vec![0; self.area() + 1], posts: vec![0; self.area() / 2 + 2] };
        occupancy.cells[self.area()] = Time::MAX;
        occupancy.posts[NO_POST as usize] = Time::MAX;
        let mut previous = None;
        for (vacated_at, spot) in (1..).zip(body) {
            let leads_here = |from| self.out_of(from).iter().any(|&lane| lane.to == spot && occupancy.allows(lane, 0));
            if !previous.replace(spot).is_none_or(leads_here) {
                return None;
            }
            self.enter(&mut occupancy, spot, vacated_at);
        }
        Some(occupancy)
    }

    /// Puts the head on a cell, which the tail will have left at the time `vacated_at`.
    pub fn enter(&self, occupancy: &mut Occupancy, spot: Spot, vacated_at: Time) {
        occupancy.cells[spot as usize] = vacated_at;
        for &post in &self.posts[spot as usize] {
            occupancy.posts[post as usize] = vacated_at;
        }
    }
}

impl Occupancy {
    pub fn free_at(&self) -> &[Time] {
        &self.cells
    }

    pub fn allows(&self, lane: Lane, now: Time) -> bool {
        self.open_time(lane, now) <= now
    }

    /// The earliest time at which the lane may be taken by a head that is at its start now.
    pub fn open_time(&self, lane: Lane, now: Time) -> Time {
        let vacated = self.cells[lane.to as usize].max(now);
        if self.cells[lane.sibling as usize] > vacated { vacated } else { self.posts[lane.post as usize].max(now) }
    }

    pub fn copy_from(&mut self, other: &Self) {
        self.cells.copy_from_slice(&other.cells);
        self.posts.copy_from_slice(&other.posts);
    }
}
