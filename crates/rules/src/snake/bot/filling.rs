//! Chooses the way to the next fruit along [`Lanes`], by the shape that it leaves behind.
//!
//! A route costs its own length plus the mean distance from its end to a cell where the next fruit
//! may appear. Many near-shortest routes are drawn, later ones as variations on the best so far.

use std::{cmp::Reverse, collections::BinaryHeap};

use super::lanes::{Lane, Lanes, Spot, Time, Wake};
use crate::common::SeededRng;

/// Each route that is judged costs a pass over the board, so a large board gets fewer.
const CELLS_JUDGED: usize = 72_000;
const ROUTES_JUDGED: std::ops::RangeInclusive<usize> = 4..=80;
/// Two routes between the same cells differ by a multiple of this many steps.
const DETOUR: Time = 4;
const MOST_DETOURS: usize = 3;
/// A walk changes its habit at one fork in so many.
const FICKLENESS: usize = 8;
const FAR: Time = Time::MAX / 2;

/// Which way a walk goes where both would do.
#[derive(Clone, Copy)]
enum Habit {
    Round,
    Across,
    Level,
    Upright,
    /// Beside the body, else round.
    Snug,
    SnugAcross,
}

const HABITS: [Habit; 6] = [Habit::Round, Habit::Across, Habit::Level, Habit::Upright, Habit::Snug, Habit::SnugAcross];

/// How far each cell is from a fruit, and how soon the head can be at one.
struct Guide {
    left: Vec<Time>,
    arrival: Time,
}

struct Planner<'a> {
    lanes: &'a Lanes,
    wake: &'a Wake,
    head: Spot,
    length: Time,
    is_fruit: Vec<bool>,
    /// The wake at the end of the last walk.
    after: Wake,
    times: Vec<Time>,
    queue: Vec<Spot>,
    rng: SeededRng,
}

/// The cells to step on, up to and with a fruit. It is empty only if there is none.
pub fn route(lanes: &Lanes, wake: &Wake, head: Spot, length: usize, fruits: &[Spot]) -> Vec<Spot> {
    let cells = lanes.area() + 1;
    let mut planner = Planner {
        lanes,
        wake,
        head,
        length: length as Time,
        is_fruit: vec![false; cells],
        after: wake.clone(),
        times: vec![FAR; cells],
        queue: vec![0; cells],
        rng: SeededRng::new(length as u64),
    };
    fruits.iter().for_each(|&fruit| planner.is_fruit[fruit as usize] = true);
    planner.best_route(fruits).unwrap_or_else(|| planner.long_way_round())
}

impl Planner<'_> {
    fn best_route(&mut self, fruits: &[Spot]) -> Option<Vec<Spot>> {
        let guides = [self.direct_guide(fruits)?, self.patient_guide(fruits)?];
        let quota = (CELLS_JUDGED / self.lanes.area()).clamp(*ROUTES_JUDGED.start(), *ROUTES_JUDGED.end());
        let (mut judged, mut best, mut shortest) = (Vec::<Vec<Spot>>::new(), None::<(i64, usize)>, self.lanes.area());
        for attempt in 0..3 * quota {
            let guide = &guides[attempt % 2];
            let slack = if attempt < 4 { 0 } else { DETOUR * self.rng.below(MOST_DETOURS + 1) as Time };
            let varied = best.filter(|_| 3 * judged.len() >= quota || attempt > quota).map(|(_, index)| &judged[index]);
            let start = varied.map_or(&[][..], |route| &route[..self.rng.below(route.len())]);
            let longest = shortest + DETOUR as usize * MOST_DETOURS;
            let Some(route) = self.walk(start, guide, guide.arrival + slack, longest) else { continue };
            shortest = shortest.min(route.len());
            if !judged.contains(&route) {
                let this = (self.cost(&route), judged.len());
                best = Some(best.map_or(this, |best| best.min(this)));
                judged.push(route);
            }
            if judged.len() == quota {
                break;
            }
        }
        best.map(|(_, index)| judged.swap_remove(index))
    }

    /// Round the whole tree as if the tail stood still, which passes every free cell.
    fn long_way_round(&mut self) -> Vec<Spot> {
        self.after.copy_from(self.wake);
        let (mut route, mut at) = (Vec::new(), self.head);
        while !self.is_fruit[at as usize] {
            let Some(lane) = self.lanes.out_of(at).iter().rfind(|&&lane| self.after.allows(lane, 0)) else { break };
            at = lane.to;
            route.push(at);
            self.lanes.enter(&mut self.after, at, self.length + route.len() as Time);
        }
        route
    }

    /// Over the lanes that are open when the head first gets to them.
    fn direct_guide(&mut self, fruits: &[Spot]) -> Option<Guide> {
        self.after.copy_from(self.wake);
        self.spread(self.head, 0);
        let arrival = fruits.iter().map(|&fruit| self.times[fruit as usize]).min()?;
        let is_open =
            |from: Spot, lane, _| self.wake.allows(lane, self.times[from as usize].min(self.lanes.area() as Time));
        Some(Guide { left: self.distances_to(fruits, is_open), arrival })
    }

    /// Over the lanes that would open in time, if the head could idle before them.
    fn patient_guide(&mut self, fruits: &[Spot]) -> Option<Guide> {
        self.times.fill(FAR);
        let mut frontier = BinaryHeap::from([Reverse((0, self.head))]);
        let arrival = loop {
            let Reverse((time, spot)) = frontier.pop()?;
            if self.is_fruit[spot as usize] {
                break time;
            }
            for &lane in self.lanes.out_of(spot) {
                let then = self.wake.opening(lane, time).saturating_add(1);
                if then < self.times[lane.to as usize] {
                    self.times[lane.to as usize] = then;
                    frontier.push(Reverse((then, lane.to)));
                }
            }
        };
        let is_open = |_, lane, left: Time| self.wake.allows(lane, (arrival - left).max(0));
        Some(Guide { left: self.distances_to(fruits, is_open), arrival })
    }

    /// `is_open` is asked about a cell, a lane from it, and the steps that would be left there.
    fn distances_to(&self, fruits: &[Spot], is_open: impl Fn(Spot, Lane, Time) -> bool) -> Vec<Time> {
        let mut left: Vec<Time> = self.is_fruit.iter().map(|&is_fruit| if is_fruit { 0 } else { FAR }).collect();
        let (mut queue, mut done) = (fruits.to_vec(), 0);
        while let Some(&spot) = queue.get(done) {
            let further = left[spot as usize] + 1;
            for (from, lane) in self.lanes.leading_to(spot) {
                if left[from as usize] == FAR && is_open(from, lane, further) {
                    left[from as usize] = further;
                    queue.push(from);
                }
            }
            done += 1;
        }
        left
    }

    /// Fills `times` with when the head could first be on each cell, given the wake in `after`.
    fn spread(&mut self, head: Spot, now: Time) {
        self.times.fill(FAR);
        (self.times[head as usize], self.queue[0]) = (now, head);
        let (mut done, mut found) = (0, 1);
        while done < found {
            let spot = self.queue[done];
            let time = self.times[spot as usize];
            for &lane in self.lanes.out_of(spot) {
                if self.times[lane.to as usize] == FAR && self.after.allows(lane, time) {
                    (self.times[lane.to as usize], self.queue[found]) = (time + 1, lane.to);
                    found += 1;
                }
            }
            done += 1;
        }
    }

    /// Goes on from `start` by habit while the deadline allows, and otherwise by the guide.
    fn walk(&mut self, start: &[Spot], guide: &Guide, deadline: Time, longest: usize) -> Option<Vec<Spot>> {
        self.after.copy_from(self.wake);
        (1..).zip(start).for_each(|(step, &spot)| self.lanes.enter(&mut self.after, spot, self.length + step));
        let (mut route, mut at, mut habit) =
            (start.to_vec(), start.last().copied().unwrap_or(self.head), self.rng.pick(&HABITS)?);
        while !self.is_fruit[at as usize] {
            let (now, lanes @ [round, across]) = (route.len() as Time, *self.lanes.out_of(at));
            let [by_round, by_across] = lanes.map(|lane| guide.left[lane.to as usize]);
            let goes_round = match lanes.map(|lane| self.after.allows(lane, now)) {
                _ if route.len() >= longest => return None,
                [false, false] => return None,
                [true, true] if by_round != by_across && now + by_round.max(by_across) >= deadline => {
                    by_round < by_across
                }
                [true, true] => {
                    if self.rng.below(FICKLENESS) == 0 {
                        habit = self.rng.pick(&HABITS)?;
                    }
                    self.prefers_round(habit, at, now)
                }
                [is_open, _] => is_open,
            };
            at = if goes_round { round.to } else { across.to };
            route.push(at);
            self.lanes.enter(&mut self.after, at, self.length + now + 1);
        }
        Some(route)
    }

    fn prefers_round(&self, habit: Habit, at: Spot, now: Time) -> bool {
        let [round, across] = *self.lanes.out_of(at);
        let shut =
            |lane: Lane| self.lanes.out_of(lane.to).iter().filter(|&&next| !self.after.allows(next, now + 1)).count();
        match habit {
            Habit::Round => true,
            Habit::Across => false,
            Habit::Level => round.to.abs_diff(at) == 1,
            Habit::Upright => round.to.abs_diff(at) != 1,
            Habit::Snug => shut(round) >= shut(across),
            Habit::SnugAcross => shut(round) > shut(across),
        }
    }

    /// Of the route that was walked last, in steps times the number of free cells.
    fn cost(&mut self, route: &[Spot]) -> i64 {
        // The tail stays for the step that eats.
        let (now, area) = (route.len() as Time - 1, self.lanes.area() as Time);
        self.spread(route[route.len() - 1], now);
        let wait = |(spot, time): (Spot, &Time)| {
            if self.after.is_free(spot, now) { i64::from((time - now).min(area)) } else { 0 }
        };
        route.len() as i64 * i64::from(area - self.length - 1).max(1) + (0..).zip(&self.times).map(wait).sum::<i64>()
    }
}
