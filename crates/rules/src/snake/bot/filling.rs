//! Chooses the way to the next fruit along [`Lanes`], by the shape that it leaves behind.
//!
//! Many near-shortest routes are drawn, later ones as variations on the best so far.

use std::{cmp::Reverse, collections::BinaryHeap};

use super::{
    lanes::{Lane, Lanes, Occupancy, Spot, Time},
    route_cost::route_cost,
};
use crate::common::SeededRng;

/// Evaluating a route costs a pass over the board, so fewer routes are evaluated on a large board.
const CELL_BUDGET: usize = 144_000;
const ROUTES_EVALUATED: std::ops::RangeInclusive<usize> = 4..=160;
/// Two routes between the same cells differ by a multiple of this many steps.
const DETOUR: Time = 4;
const MAX_DETOURS: usize = 6;
/// A walk changes its preference at one fork in this many, on average.
const FORKS_PER_SWITCH: usize = 8;
const UNREACHABLE: Time = Time::MAX / 2;

/// Which lane a walk takes when both are acceptable.
#[derive(Clone, Copy)]
enum Preference {
    Round,
    Across,
    Horizontal,
    Vertical,
    /// Stays beside the body, and goes round the block on a tie.
    HugBody,
    HugBodyAcross,
}

const PREFERENCES: [Preference; 6] = [
    Preference::Round,
    Preference::Across,
    Preference::Horizontal,
    Preference::Vertical,
    Preference::HugBody,
    Preference::HugBodyAcross,
];

/// How far each cell is from a fruit, and how soon the head can be at one.
struct Guide {
    steps_left: Vec<Time>,
    arrival: Time,
}

struct Planner<'a> {
    lanes: &'a Lanes,
    occupancy: &'a Occupancy,
    head: Spot,
    length: Time,
    is_fruit: Vec<bool>,
    /// The occupancy at the end of the last walk.
    after: Occupancy,
    times: Vec<Time>,
    queue: Vec<Spot>,
    rng: SeededRng,
}

/// Returns the cells to step on, up to and including a fruit. The route is empty only if there is no fruit.
pub fn route(lanes: &Lanes, occupancy: &Occupancy, head: Spot, length: usize, fruits: &[Spot]) -> Vec<Spot> {
    let cells = lanes.area() + 1;
    let mut planner = Planner {
        lanes,
        occupancy,
        head,
        length: length as Time,
        is_fruit: vec![false; cells],
        after: occupancy.clone(),
        times: vec![UNREACHABLE; cells],
        queue: vec![0; cells],
        rng: SeededRng::new(length as u64),
    };
    for &fruit in fruits {
        planner.is_fruit[fruit as usize] = true;
    }
    planner.best_route(fruits).unwrap_or_else(|| planner.fallback_route())
}

impl Planner<'_> {
    fn best_route(&mut self, fruits: &[Spot]) -> Option<Vec<Spot>> {
        let guides = [self.direct_guide(fruits)?, self.waiting_guide(fruits)?];
        let quota = (CELL_BUDGET / self.lanes.area()).clamp(*ROUTES_EVALUATED.start(), *ROUTES_EVALUATED.end());
        let mut evaluated: Vec<Vec<Spot>> = Vec::new();
        let mut best: Option<(i64, usize)> = None;
        let mut shortest = self.lanes.area();
        for attempt in 0..3 * quota {
            let guide = &guides[attempt % 2];
            let slack = if attempt < 4 { 0 } else { DETOUR * self.rng.below(MAX_DETOURS + 1) as Time };
            let start: &[Spot] = match best {
                Some((_, index)) if 3 * evaluated.len() >= quota || attempt > quota => {
                    let route = &evaluated[index];
                    &route[..self.rng.below(route.len())]
                }
                _ => &[],
            };
            let longest = shortest + DETOUR as usize * MAX_DETOURS;
            let Some(route) = self.walk(start, guide, guide.arrival + slack, longest) else { continue };
            shortest = shortest.min(route.len());
            if !evaluated.contains(&route) {
                let candidate = (self.cost(&route), evaluated.len());
                best = Some(best.map_or(candidate, |best| best.min(candidate)));
                evaluated.push(route);
            }
            if evaluated.len() == quota {
                break;
            }
        }
        best.map(|(_, index)| evaluated.swap_remove(index))
    }

    /// Goes round the whole tree as if the tail stood still, which passes every free cell.
    fn fallback_route(&mut self) -> Vec<Spot> {
        self.after.copy_from(self.occupancy);
        let mut route = Vec::new();
        let mut at = self.head;
        while !self.is_fruit[at as usize] {
            let Some(lane) = self.lanes.out_of(at).iter().rfind(|&&lane| self.after.allows(lane, 0)) else { break };
            at = lane.to;
            route.push(at);
            self.lanes.enter(&mut self.after, at, self.length + route.len() as Time);
        }
        route
    }

    /// Builds a guide from the lanes that are open when the head first gets to them.
    fn direct_guide(&mut self, fruits: &[Spot]) -> Option<Guide> {
        self.after.copy_from(self.occupancy);
        self.flood(self.head, 0);
        let arrival = fruits.iter().map(|&fruit| self.times[fruit as usize]).min()?;
        let is_open =
            |from: Spot, lane, _| self.occupancy.allows(lane, self.times[from as usize].min(self.lanes.area() as Time));
        Some(Guide { steps_left: self.distances_to(fruits, is_open), arrival })
    }

    /// Builds a guide from the lanes that would open in time if the head could wait in front of them.
    fn waiting_guide(&mut self, fruits: &[Spot]) -> Option<Guide> {
        self.times.fill(UNREACHABLE);
        let mut frontier = BinaryHeap::from([Reverse((0, self.head))]);
        let arrival = loop {
            let Reverse((time, spot)) = frontier.pop()?;
            if self.is_fruit[spot as usize] {
                break time;
            }
            for &lane in self.lanes.out_of(spot) {
                let then = self.occupancy.open_time(lane, time).saturating_add(1);
                if then < self.times[lane.to as usize] {
                    self.times[lane.to as usize] = then;
                    frontier.push(Reverse((then, lane.to)));
                }
            }
        };
        let is_open = |_, lane, steps_left: Time| self.occupancy.allows(lane, (arrival - steps_left).max(0));
        Some(Guide { steps_left: self.distances_to(fruits, is_open), arrival })
    }

    /// `is_open` is asked about a cell, a lane from it, and the steps that would be left there.
    fn distances_to(&self, fruits: &[Spot], is_open: impl Fn(Spot, Lane, Time) -> bool) -> Vec<Time> {
        let mut steps_left: Vec<Time> =
            self.is_fruit.iter().map(|&is_fruit| if is_fruit { 0 } else { UNREACHABLE }).collect();
        let mut queue = fruits.to_vec();
        let mut done = 0;
        while let Some(&spot) = queue.get(done) {
            let further = steps_left[spot as usize] + 1;
            for (from, lane) in self.lanes.leading_to(spot) {
                if steps_left[from as usize] == UNREACHABLE && is_open(from, lane, further) {
                    steps_left[from as usize] = further;
                    queue.push(from);
                }
            }
            done += 1;
        }
        steps_left
    }

    /// Fills `times` with when the head could first be on each cell, given the occupancy in `after`.
    fn flood(&mut self, head: Spot, now: Time) {
        self.times.fill(UNREACHABLE);
        self.times[head as usize] = now;
        self.queue[0] = head;
        let mut done = 0;
        let mut found = 1;
        while done < found {
            let spot = self.queue[done];
            let time = self.times[spot as usize];
            for &lane in self.lanes.out_of(spot) {
                if self.times[lane.to as usize] == UNREACHABLE && self.after.allows(lane, time) {
                    self.times[lane.to as usize] = time + 1;
                    self.queue[found] = lane.to;
                    found += 1;
                }
            }
            done += 1;
        }
    }

    /// Continues from `start`, following a random preference while the deadline allows and the guide otherwise.
    fn walk(&mut self, start: &[Spot], guide: &Guide, deadline: Time, longest: usize) -> Option<Vec<Spot>> {
        self.after.copy_from(self.occupancy);
        for (step, &spot) in (1..).zip(start) {
            self.lanes.enter(&mut self.after, spot, self.length + step);
        }
        let mut route = start.to_vec();
        let mut at = start.last().copied().unwrap_or(self.head);
        let mut preference = self.rng.pick(&PREFERENCES)?;
        while !self.is_fruit[at as usize] {
            let now = route.len() as Time;
            let lanes @ [round, across] = *self.lanes.out_of(at);
            let [by_round, by_across] = lanes.map(|lane| guide.steps_left[lane.to as usize]);
            let goes_round = match lanes.map(|lane| self.after.allows(lane, now)) {
                _ if route.len() >= longest => return None,
                [false, false] => return None,
                [true, true] if by_round != by_across && now + by_round.max(by_across) >= deadline => {
                    by_round < by_across
                }
                [true, true] => {
                    if self.rng.below(FORKS_PER_SWITCH) == 0 {
                        preference = self.rng.pick(&PREFERENCES)?;
                    }
                    self.prefers_round(preference, at, now)
                }
                [is_open, _] => is_open,
            };
            at = if goes_round { round.to } else { across.to };
            route.push(at);
            self.lanes.enter(&mut self.after, at, self.length + now + 1);
        }
        Some(route)
    }

    fn prefers_round(&self, preference: Preference, at: Spot, now: Time) -> bool {
        let [round, across] = *self.lanes.out_of(at);
        let blocked_exits =
            |lane: Lane| self.lanes.out_of(lane.to).iter().filter(|&&next| !self.after.allows(next, now + 1)).count();
        match preference {
            Preference::Round => true,
            Preference::Across => false,
            Preference::Horizontal => round.to.abs_diff(at) == 1,
            Preference::Vertical => round.to.abs_diff(at) != 1,
            Preference::HugBody => blocked_exits(round) >= blocked_exits(across),
            Preference::HugBodyAcross => blocked_exits(round) > blocked_exits(across),
        }
    }

    /// The cost of the route that was walked last.
    fn cost(&mut self, route: &[Spot]) -> i64 {
        self.flood(route[route.len() - 1], route.len() as Time - 1);
        route_cost(self.lanes.size(), route.len(), self.length as usize, self.after.free_at(), &self.times)
    }
}
