//! Fills a small lawn by any route after which the snake still has a [tour](super::tour) of the free cells.
//!
//! Routes are drawn at random as in [`super::filling`], but need not keep to lanes. On a large lawn too few of them would
//! leave a tour.

use std::collections::HashSet;

use super::{
    route_cost::route_cost,
    tour::{CellIndex, TourFinder},
};
use crate::common::{SeededRng, Size};

/// On a larger lawn the lanes do as well.
pub const MAX_AREA: usize = 256;
const ATTEMPTS: usize = 600;
const ATTEMPTS_PER_GUIDE: usize = 16;
/// A route may be this many steps longer than the best so far.
const MAX_DETOUR: usize = 6;
/// At most, chance outweighs this many open sides of a cell in a walk's choice.
const MAX_NOISE: usize = 4;

const UNREACHABLE: i32 = i32::MAX / 2;

struct Planner<'a> {
    size: Size,
    finder: TourFinder,
    /// From the tail to the head.
    body: &'a [CellIndex],
    fruits: &'a [CellIndex],
    /// The head may not turn back onto this cell, which matters when it has no body.
    behind: CellIndex,
    /// After how many steps each cell is free, now and at the end of the last walk.
    free_at: Vec<i32>,
    free_after: Vec<i32>,
    steps_to_fruit: Vec<i32>,
    times: Vec<i32>,
    queue: Vec<CellIndex>,
    rng: SeededRng,
}

/// Returns the cells to step on, up to and including a fruit, or `None` if the snake has no tour now.
///
/// `cycle` is the body and its tour from the last call. The finder might miss that tour, so it is kept.
pub fn route(
    size: Size,
    body: &[CellIndex],
    behind: CellIndex,
    fruits: &[CellIndex],
    cycle: &mut Vec<CellIndex>,
) -> Option<Vec<CellIndex>> {
    let mut finder = TourFinder::new(size);
    let tail = cycle.iter().position(|&spot| spot == body[0]).unwrap_or(0);
    cycle.rotate_left(tail);
    if !cycle.starts_with(body) {
        *cycle = [body, &finder.find(body)?].concat();
    }
    if body.len() == 1 && cycle[1] == behind {
        cycle[1..].reverse();
    }
    let mut tour = cycle[body.len()..].to_vec();
    let mut free_at = vec![0; size.area() + 1];
    free_at[size.area()] = UNREACHABLE;
    for (steps, &spot) in (1..).zip(body) {
        free_at[spot] = steps;
    }
    let mut planner = Planner {
        size,
        finder,
        body,
        fruits,
        behind,
        free_after: free_at.clone(),
        times: free_at.clone(),
        steps_to_fruit: Vec::new(),
        free_at,
        queue: Vec::new(),
        rng: SeededRng::new(body.len() as u64),
    };
    tour.truncate(tour.iter().position(|spot| fruits.contains(spot))? + 1);
    Some(planner.improve(tour, cycle))
}

impl Planner<'_> {
    fn improve(&mut self, mut best: Vec<CellIndex>, cycle: &mut Vec<CellIndex>) -> Vec<CellIndex> {
        self.follow(&best);
        let mut best_cost = self.cost(&best);
        let mut seen = HashSet::new();
        let mut route = Vec::new();
        for attempt in 0..ATTEMPTS {
            if attempt % ATTEMPTS_PER_GUIDE == 0 {
                let arrival = self.rng.below(best.len() + MAX_DETOUR) as i32;
                self.guide_to_fruit(arrival);
            }
            route.clear();
            if attempt % 2 == 1 {
                route.extend(&best[..self.rng.below(best.len())]);
            }
            let deadline = route.len() + self.rng.below(best.len() - route.len() + MAX_DETOUR);
            if !self.walk(&mut route, deadline as i32, best.len() + MAX_DETOUR) || !seen.insert(route.clone()) {
                continue;
            }
            let cost = self.cost(&route);
            if cost < best_cost
                && let Some(found) = self.cycle_after(&route)
            {
                *cycle = found;
                best_cost = cost;
                best.clone_from(&route);
            }
        }
        best
    }

    fn cycle_after(&mut self, route: &[CellIndex]) -> Option<Vec<CellIndex>> {
        let trail = [self.body, route].concat();
        let body = &trail[route.len() - 1..];
        Some([body, &self.finder.find(body)?].concat())
    }

    fn follow(&mut self, route: &[CellIndex]) {
        self.free_after.copy_from_slice(&self.free_at);
        for (step, &spot) in (1..).zip(route) {
            self.free_after[spot] = self.body.len() as i32 + step;
        }
    }

    /// Measures the way to a fruit through the cells that are free in time for a head that gets there at `arrival`.
    fn guide_to_fruit(&mut self, arrival: i32) {
        self.steps_to_fruit = vec![UNREACHABLE; self.free_at.len()];
        self.queue.clear();
        for &fruit in self.fruits {
            self.steps_to_fruit[fruit] = 0;
            self.queue.push(fruit);
        }
        let mut done = 0;
        while let Some(&spot) = self.queue.get(done) {
            let steps = self.steps_to_fruit[spot] + 1;
            for next in self.finder.neighbours[spot] {
                if self.steps_to_fruit[next] == UNREACHABLE && self.free_at[next] <= (arrival - steps - 1).max(0) {
                    self.steps_to_fruit[next] = steps;
                    self.queue.push(next);
                }
            }
            done += 1;
        }
    }

    /// Extends the route to a fruit. It keeps beside the body and the edge while the deadline allows.
    fn walk(&mut self, route: &mut Vec<CellIndex>, deadline: i32, longest: usize) -> bool {
        self.follow(route);
        let mut at = route.last().copied().unwrap_or(self.body[self.body.len() - 1]);
        let mut before = route.iter().rev().chain(self.body.iter().rev()).nth(1).copied().unwrap_or(self.behind);
        let noise = 1 + self.rng.below(MAX_NOISE);
        while !self.fruits.contains(&at) {
            let now = route.len() as i32;
            let mut choice = None;
            for next in self.finder.neighbours[at] {
                if self.free_after[next] > now || next == before {
                    continue;
                }
                let lateness = (now + 1 + self.steps_to_fruit[next] - deadline).max(0);
                let exits =
                    self.finder.neighbours[next].iter().filter(|&&exit| self.free_after[exit] <= now + 1).count();
                let rank = (lateness, 4 * exits + self.rng.below(4 * noise), next);
                choice = Some(choice.map_or(rank, |choice| rank.min(choice)));
            }
            let Some((.., next)) = choice.filter(|_| route.len() < longest) else { return false };
            before = std::mem::replace(&mut at, next);
            route.push(at);
            self.free_after[at] = self.body.len() as i32 + now + 1;
        }
        true
    }

    /// The cost of the route that was walked last.
    fn cost(&mut self, route: &[CellIndex]) -> i64 {
        // The tail does not move on the step that eats.
        let now = route.len() as i32 - 1;
        self.times.fill(UNREACHABLE);
        self.queue.clear();
        self.queue.push(route[route.len() - 1]);
        self.times[self.queue[0]] = now;
        let mut done = 0;
        while let Some(&spot) = self.queue.get(done) {
            for next in self.finder.neighbours[spot] {
                if self.times[next] == UNREACHABLE && self.free_after[next] <= self.times[spot] {
                    self.times[next] = self.times[spot] + 1;
                    self.queue.push(next);
                }
            }
            done += 1;
        }
        route_cost(self.size, route.len(), self.body.len(), &self.free_after, &self.times)
    }
}
