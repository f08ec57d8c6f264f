//! Goes for the nearest fruit that leaves a way out. It works in any garden, and promises nothing.

use super::terrain::{Flood, Terrain};
use crate::{
    common::{Dir, Seat, SeededRng},
    snake::{Snake, Square, Tail},
};

const FRUITS_TRIED: usize = 3;

pub struct Chaser<'a> {
    terrain: &'a Terrain,
    snake: &'a Snake,
    seat: Seat,
    openings: Vec<u32>,
    is_fruit: Vec<bool>,
    head: usize,
}

impl<'a> Chaser<'a> {
    pub fn new(terrain: &'a Terrain, snake: &'a Snake, seat: Seat) -> Self {
        let is_fruit = snake.arena().squares.iter().map(|(_, square)| square == Square::Fruit).collect();
        Self {
            terrain,
            snake,
            seat,
            openings: terrain.openings(snake),
            is_fruit,
            head: terrain.spot(snake.player_snake(seat).head()),
        }
    }

    /// The ways that do not crash at once.
    fn open_ways(&self) -> Vec<Dir> {
        let is_open = |&dir: &Dir| self.openings[self.terrain.step(self.head, dir)] <= 1;
        ways_on(self.snake.player_snake(self.seat).heading()).into_iter().filter(is_open).collect()
    }

    /// Of those, the ones that no other head can take in the same step, if there are any.
    fn quiet_ways(&self) -> Vec<Dir> {
        let others =
            self.snake.player_snakes().filter(|&(seat, player_snake)| seat != self.seat && player_snake.is_alive());
        let contested: Vec<usize> =
            others.flat_map(|(_, other)| self.terrain.around(self.terrain.spot(other.head()))).collect();
        let (quiet, risky): (Vec<Dir>, _) =
            self.open_ways().into_iter().partition(|&dir| !contested.contains(&self.terrain.step(self.head, dir)));
        if quiet.is_empty() { risky } else { quiet }
    }

    /// The first step to the nearest fruit, whatever comes of it.
    pub fn greedy_step(&self) -> Option<Dir> {
        let ways = self.open_ways();
        let route = self.terrain.flood(&self.openings, self.head, 0, &ways).routes(|spot| self.is_fruit[spot]).next();
        route.map(|route| route[0].0).or(ways.first().copied())
    }

    /// All the way to a fruit if that is safe, or else one step that keeps the most room. Empty if every way crashes.
    pub fn route(&self) -> Vec<Dir> {
        let ways = self.quiet_ways();
        let flood = self.terrain.flood(&self.openings, self.head, 0, &ways);
        if let Some(route) =
            flood.routes(|spot| self.is_fruit[spot]).take(FRUITS_TRIED).find(|route| self.is_roomy(&self.beyond(route)))
        {
            return route.into_iter().map(|(dir, _)| dir).collect();
        }
        // Trailing far behind the tail opens the body up. Chance keeps it from circling for ever.
        let mut rng = SeededRng::new(self.snake.player_snake(self.seat).steps());
        let outlook = |&dir: &Dir| {
            let beyond = self.beyond(&[(dir, self.terrain.step(self.head, dir))]);
            (self.is_roomy(&beyond), beyond.tail_at.map(|steps| steps as usize + rng.below(4)), beyond.room())
        };
        ways.into_iter().max_by_key(outlook).into_iter().collect()
    }

    pub fn is_safe(&self, dir: Dir) -> bool {
        self.open_ways().contains(&dir) && self.is_roomy(&self.beyond(&[(dir, self.terrain.step(self.head, dir))]))
    }

    fn is_roomy(&self, flood: &Flood) -> bool {
        flood.tail_at.is_some() || flood.room() > 2 * self.snake.player_snake(self.seat).body().len()
    }

    /// What the head could reach after a route.
    fn beyond(&self, route: &[(Dir, usize)]) -> Flood {
        let (body, (last_dir, end)) = (self.snake.player_snake(self.seat).body(), route[route.len() - 1]);
        let lag = u32::from(self.snake.options().tail == Tail::Strict);
        let meals = route.iter().filter(|(_, spot)| self.is_fruit[*spot]).count() as u32;
        let mut openings = self.openings.clone();
        body.iter().for_each(|&cell| openings[self.terrain.spot(cell)] += meals);
        (1..).zip(route).for_each(|(step, &(_, spot))| openings[spot] = body.len() as u32 + meals + lag + step);
        self.terrain.flood(&openings, end, route.len() as u32, &ways_on(last_dir))
    }
}

/// Straight on first.
pub fn ways_on(heading: Dir) -> [Dir; 3] {
    [heading, heading.clockwise(), heading.clockwise().opposite()]
}
