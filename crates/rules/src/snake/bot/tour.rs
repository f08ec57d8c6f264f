//! Finds a way from the head through every free cell to the tail: a Hamiltonian path. A snake that has one cannot fail.
//!
//! Each free cell is first linked to two neighbours, and the head and the tail to one, by bipartite matching. That gives
//! the path and some loops, and a loop joins whatever runs beside it.

use crate::common::{Cell, Dir, Size};

/// A cell's index in reading order.
pub type CellIndex = usize;

pub struct TourFinder {
    /// Indexed by [`Dir`]. Past the edge is the spot after the last, which is never free.
    pub neighbours: Vec<[CellIndex; 4]>,
    /// The cells of one colour of a chessboard. Every link has one of them at one end.
    dark: Vec<CellIndex>,
    /// For each cell, a bit for each direction in which it is linked.
    links: Vec<u8>,
    /// How many links each cell must have.
    wanted: Vec<u8>,
    visited: Vec<bool>,
    /// A union-find forest of the path and the loops.
    parents: Vec<CellIndex>,
}

impl TourFinder {
    pub fn new(size: Size) -> Self {
        let area = size.area();
        let spot =
            |cell: Cell| if size.contains(cell) { (cell.row * size.cols() + cell.col) as CellIndex } else { area };
        let mut neighbours = vec![[area; 4]; area + 1];
        for cell in size.cells() {
            for dir in Dir::ALL {
                neighbours[spot(cell)][dir as usize] = spot(cell.step(dir));
            }
        }
        Self {
            neighbours,
            dark: size.cells().filter(|cell| (cell.row + cell.col) % 2 == 0).map(spot).collect(),
            links: vec![0; area + 1],
            wanted: vec![0; area + 1],
            visited: vec![false; area + 1],
            parents: vec![0; area],
        }
    }

    /// Returns the free cells in order. `body` runs from the tail to the head. The same body always gives the same answer.
    pub fn find(&mut self, body: &[CellIndex]) -> Option<Vec<CellIndex>> {
        let (&tail, &head) = body.first().zip(body.last())?;
        let area = self.parents.len();
        if body.len() == area {
            return Some(Vec::new());
        }
        self.wanted[..area].fill(2);
        for &spot in body {
            self.wanted[spot] = 0;
        }
        self.wanted[tail] += 1;
        self.wanted[head] += 1;
        self.links.fill(0);
        let has_room = |spot: CellIndex| {
            self.neighbours[spot].iter().filter(|&&next| self.wanted[next] > 0).count() >= self.wanted[spot].into()
        };
        if !(0..area).all(has_room) || !self.link_all() || !self.join_loops() {
            return None;
        }
        let mut tour = Vec::with_capacity(area - body.len());
        let mut at = head;
        for _ in body.len()..area {
            let dir = Dir::ALL.into_iter().find(|&dir| self.is_linked(at, dir))?;
            self.toggle(at, dir);
            at = self.next(at, dir);
            tour.push(at);
        }
        Some(tour)
    }

    fn next(&self, spot: CellIndex, dir: Dir) -> CellIndex {
        self.neighbours[spot][dir as usize]
    }

    fn is_linked(&self, spot: CellIndex, dir: Dir) -> bool {
        self.links[spot] >> dir as u8 & 1 == 1
    }

    fn toggle(&mut self, spot: CellIndex, dir: Dir) {
        let next = self.next(spot, dir);
        self.links[spot] ^= 1 << dir as u8;
        self.links[next] ^= 1 << dir.opposite() as u8;
    }

    fn lacks_link(&self, spot: CellIndex) -> bool {
        self.links[spot].count_ones() < self.wanted[spot].into()
    }

    fn link_all(&mut self) -> bool {
        for index in 0..self.dark.len() {
            while self.lacks_link(self.dark[index]) {
                self.visited.fill(false);
                if !self.augment(self.dark[index]) {
                    return false;
                }
            }
        }
        !(0..self.parents.len()).any(|spot| self.lacks_link(spot))
    }

    /// Gives a dark cell one more link, if need be by taking it from another that can then find a new one.
    fn augment(&mut self, dark: CellIndex) -> bool {
        self.visited[dark] = true;
        let is_open = |dir: &Dir| !self.is_linked(dark, *dir) && self.lacks_link(self.next(dark, *dir));
        if let Some(dir) = Dir::ALL.into_iter().find(is_open) {
            self.toggle(dark, dir);
            return true;
        }
        for dir in Dir::ALL {
            let light = self.next(dark, dir);
            if self.is_linked(dark, dir) || std::mem::replace(&mut self.visited[light], true) {
                continue;
            }
            for onward in Dir::ALL {
                let other = self.next(light, onward);
                if self.is_linked(light, onward) && !self.visited[other] && self.augment(other) {
                    self.toggle(light, onward);
                    self.toggle(dark, dir);
                    return true;
                }
            }
        }
        false
    }

    fn root(&mut self, mut spot: CellIndex) -> CellIndex {
        while self.parents[spot] != spot {
            self.parents[spot] = self.parents[self.parents[spot]];
            spot = self.parents[spot];
        }
        spot
    }

    /// Returns false if the two were joined already.
    fn unite(&mut self, one: CellIndex, other: CellIndex) -> bool {
        let [one, other] = [self.root(one), self.root(other)];
        self.parents[one] = other;
        one != other
    }

    /// Where two parts have links side by side, those are swapped for the two across. Returns whether one part is left.
    fn join_loops(&mut self) -> bool {
        let area = self.parents.len();
        let mut parts = 0;
        for spot in 0..area {
            self.parents[spot] = spot;
            parts += usize::from(self.wanted[spot] > 0);
            for dir in [Dir::Up, Dir::Left] {
                if self.is_linked(spot, dir) && self.unite(spot, self.next(spot, dir)) {
                    parts -= 1;
                }
            }
        }
        while parts > 1 {
            let before = parts;
            for spot in 0..area {
                for (along, across) in [(Dir::Right, Dir::Down), (Dir::Down, Dir::Right)] {
                    let beside = self.next(spot, across);
                    if self.is_linked(spot, along) && self.is_linked(beside, along) && self.unite(spot, beside) {
                        self.toggle(spot, along);
                        self.toggle(beside, along);
                        self.toggle(spot, across);
                        self.toggle(self.next(spot, along), across);
                        parts -= 1;
                    }
                }
            }
            if parts == before {
                return false;
            }
        }
        true
    }
}
