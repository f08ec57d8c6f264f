//! A garden as a bot sees it: where each step leads, and when each cell will be free.

use crate::{
    common::{Cell, Dir, Size},
    snake::{Arena, Snake, Square, Tail},
};

pub const NEVER: u32 = u32::MAX;

/// Cells go by their number in reading order. One more stands for all that is off the board.
pub struct Terrain {
    size: Size,
    /// In the order of [`Dir::ALL`], through portals and joined edges.
    next: Vec<[usize; 4]>,
}

/// What a flood from one cell found.
pub struct Flood {
    /// Nearest first, each with the index here of the one before it, and the way from there.
    reached: Vec<(usize, usize, Dir)>,
    /// The first step at which it came onto a snake's body just behind the tail, if it did.
    pub tail_at: Option<u32>,
}

impl Terrain {
    pub fn of(arena: &Arena) -> Self {
        let mut terrain = Self { size: arena.squares.size(), next: Vec::new() };
        let is_portal = |cell: Cell| matches!(arena.squares[cell], Square::Portal(_));
        let ways =
            |cell| Dir::ALL.map(|dir| terrain.spot(if is_portal(cell) { cell } else { arena.beyond(cell, dir) }));
        terrain.next = terrain.size.cells().map(ways).collect();
        terrain
    }

    pub fn spot(&self, cell: Cell) -> usize {
        if self.size.contains(cell) { (cell.row * self.size.cols() + cell.col) as usize } else { self.size.area() }
    }

    pub fn step(&self, from: usize, dir: Dir) -> usize {
        self.next[from][dir as usize]
    }

    pub fn around(&self, spot: usize) -> [usize; 4] {
        self.next[spot]
    }

    /// For each cell, the first step at which a head may enter it, if no snake grows.
    pub fn openings(&self, snake: &Snake) -> Vec<u32> {
        let is_open = |square| matches!(square, Square::Empty | Square::Fruit);
        let fixed = snake.arena().squares.iter().map(|(_, square)| if is_open(square) { 0 } else { NEVER });
        let mut openings: Vec<u32> = fixed.chain([NEVER]).collect();
        for (_, player_snake) in snake.player_snakes().filter(|(_, player_snake)| player_snake.is_alive()) {
            let first = if snake.options().tail == Tail::Safe { 1 } else { 2 };
            (first..).zip(player_snake.body().iter().rev()).for_each(|(step, &cell)| openings[self.spot(cell)] = step);
        }
        openings
    }

    /// Spreads from a head that has taken `now` steps and may next go any of the `first` ways.
    pub fn flood(&self, openings: &[u32], head: usize, now: u32, first: &[Dir]) -> Flood {
        let (mut times, mut flood) =
            (vec![NEVER; openings.len()], Flood { reached: vec![(head, 0, Dir::Up)], tail_at: None });
        times[head] = now;
        let mut index = 0;
        while let Some(&(spot, ..)) = flood.reached.get(index) {
            let time = times[spot] + 1;
            for &dir in if index == 0 { first } else { &Dir::ALL } {
                let to = self.step(spot, dir);
                if times[to] == NEVER && openings[to] <= time {
                    times[to] = time;
                    flood.reached.push((to, index, dir));
                    flood.tail_at = flood.tail_at.or((openings[to] > now).then_some(time));
                }
            }
            index += 1;
        }
        flood
    }
}

impl Flood {
    pub fn room(&self) -> usize {
        self.reached.len()
    }

    /// The steps to each cell that is wanted, nearest first.
    pub fn routes(&self, is_wanted: impl Fn(usize) -> bool) -> impl Iterator<Item = Vec<(Dir, usize)>> {
        (1..self.reached.len()).filter(move |&index| is_wanted(self.reached[index].0)).map(|last| {
            let back =
                std::iter::successors(Some(last), |&index| Some(self.reached[index].1).filter(|&before| before > 0));
            let mut route: Vec<_> = back.map(|index| (self.reached[index].2, self.reached[index].0)).collect();
            route.reverse();
            route
        })
    }
}
