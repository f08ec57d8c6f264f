//! Bots and the coach: search over the rules. Nothing here knows Bevy.

pub mod beam;
pub mod duel;
pub mod estimate;
pub mod nnue;

mod controller;
mod jobs;
mod node;
pub mod race;
mod review;
pub mod search;
pub mod solver;
mod strength;
mod transposition_table;

use std::{cmp::Reverse, sync::atomic::AtomicBool, time::Duration};

use serde::{Deserialize, Serialize};

pub use self::{
    controller::CheckersBot,
    jobs::{ChooseMove, ReviewGame},
    node::{Candidate, MOVE, Node},
    review::{Mistake, Review, ReviewedMove},
    strength::{PROFILES, Profile},
};
use self::{duel::DuelNode, search::SearchNode};
use super::{Checkers, Hole, Move, Position, Skill};
use crate::common::{Decision, Game, GameCommand, Playthrough, SearchLimit, SeededRng, Status};

/// How long the best skill thinks, unless it is told otherwise.
pub const DEFAULT_THINKING_TIME: Duration = Duration::from_secs(1);
/// This many opening moves of each seat get a random bias, so that games differ.
const OPENING_MOVES: u16 = 3;
/// From the standard start, the seed picks one of this many best first moves.
const FIRST_MOVES: usize = 4;
const MAX_SACRIFICE: i32 = 60;
/// From this move on, the bonus for moving a marble out of its home corner grows with each move.
const URGENCY_START_MOVE: u16 = 12;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Bot {
    pub rating: u16,
    pub seed: u64,
    /// Only the strongest profile uses this time limit. The others play the same on every computer.
    pub thinking: Duration,
}

impl Bot {
    pub fn new(skill: Skill, seed: u64) -> Self {
        Self { rating: skill.rating(), seed, thinking: DEFAULT_THINKING_TIME }
    }

    /// Returns `None` once play has stopped. Setting `stop` makes it answer at once.
    pub fn choose(&self, checkers: &Checkers, stop: &AtomicBool) -> Option<Move> {
        if checkers.status() != Status::Playing {
            return None;
        }
        let position = checkers.position();
        let profile = Profile::for_move(self.rating, &mut SeededRng::stream(!self.seed, position.key()));
        let duel = DuelNode::new(position).filter(|_| profile.uses_duel_network);
        let profile = if duel.is_some() { profile } else { profile.without_duel_network() };
        let limit = profile
            .nodes
            .map_or_else(|| SearchLimit::time(self.thinking, stop), |nodes| SearchLimit::nodes(nodes, stop));
        let planned = race::plan(position, &limit).filter(|&planned| checkers.check_move(planned.0, planned.1).is_ok());
        if let Some((from, to)) = planned {
            return Some(Move::between(from, to));
        }
        // Only a bot that looks ahead considers what its move does for the rival.
        let root = if profile.nodes == Some(0) { Node::new(position).ignoring_rival() } else { Node::new(position) };
        let best = match duel {
            Some(duel) => {
                let candidates = self.shortlist(checkers, &root, duel.candidates(), &profile);
                search::best(&duel, self.with_biases(position, candidates, 0, |_| 0), &limit)
            }
            None => {
                let mut candidates = self.shortlist(checkers, &root, root.candidates(), &profile);
                drop_sacrifices(&root, &mut candidates, &profile);
                let urgency = |candidate: &Candidate| urgency(position, candidate);
                search::best(&root, self.with_biases(position, candidates, profile.max_error, urgency), &limit)
            }
        }?;
        Some(Move::between(best.from, best.to))
    }

    /// Makes the next move for the seat whose turn it is, and plays on after a win. Returns false when the game is
    /// over.
    pub fn play_turn(&self, play: &mut Playthrough<Checkers>) -> bool {
        if play.game().can_continue() {
            return play.play(GameCommand::Continue);
        }
        let mut controller = CheckersBot::new(play.game().mover(), *self);
        matches!(play.play_decision_of(&mut controller), Decision::Play(_))
    }

    fn rng_for_move(&self, position: &Position) -> SeededRng {
        let seat = position.mover();
        SeededRng::stream(self.seed, u64::from(position.moves_made(seat)) << 8 | u64::from(seat.0))
    }

    /// Narrows the candidates to those that the bot will consider.
    fn shortlist(
        &self,
        checkers: &Checkers,
        root: &Node,
        mut candidates: Vec<Candidate>,
        profile: &Profile,
    ) -> Vec<Candidate> {
        let position = root.position();
        let seat = position.mover();
        if position.moves_made(seat) == 0 && position.marbles(seat) == position.options().home(seat) {
            candidates.sort_by_key(|candidate| Reverse(candidate.value));
            candidates.truncate(FIRST_MOVES);
            return Vec::from_iter(self.rng_for_move(position).pick(&candidates));
        }
        let spares_partner = |candidate: &Candidate| leaves_partner_a_way_out(position, candidate);
        if !candidates.iter().any(spares_partner) {
            let all =
                position.moves().flat_map(|(from, holes)| holes.iter().map(move |to| root.evaluate_move(from, to)));
            candidates.extend(all.filter(spares_partner));
        }
        let last_move = checkers.last_route(seat).first().zip(checkers.last_route(seat).last());
        // Each of these narrows the choice only if it leaves something.
        let preferences: [&dyn Fn(&Candidate) -> bool; 5] = [
            &|candidate| candidate.finishes,
            &spares_partner,
            &|candidate| last_move != Some((&candidate.to, &candidate.from)),
            &|candidate| checkers.times_seen(root.after(candidate).position()) == 0,
            &|candidate| candidate.advance <= profile.max_advance,
        ];
        for is_preferred in preferences {
            if candidates.iter().any(is_preferred) {
                candidates.retain(is_preferred);
            }
        }

        candidates
    }

    /// Gives each candidate the bias that the search adds to its value: its `bonus`, and a random error.
    fn with_biases(
        &self,
        position: &Position,
        candidates: Vec<Candidate>,
        max_error: i32,
        bonus: impl Fn(&Candidate) -> i32,
    ) -> Vec<(Candidate, i32)> {
        let mut rng = self.rng_for_move(position);
        let is_opening = position.moves_made(position.mover()) < OPENING_MOVES;
        let spread = max_error.max(if is_opening { MOVE / 6 } else { 0 });
        let with_bias = |candidate: Candidate| {
            let noise = rng.below(spread as usize + 1) as i32;
            (candidate, if candidate.advance > 0 { noise } else { 0 } + bonus(&candidate))
        };
        candidates.into_iter().map(with_bias).collect()
    }
}

/// The small network may choose the move that helps a rival least, but cannot judge a sacrifice to hinder one.
fn drop_sacrifices(root: &Node, candidates: &mut Vec<Candidate>, profile: &Profile) {
    let own_value = |candidate: &Candidate| {
        root.ignoring_rival().evaluate_move(candidate.from, candidate.to).value + urgency(root.position(), candidate)
    };
    let best_own = candidates.iter().map(own_value).max().unwrap_or(0);
    candidates.retain(|candidate| best_own - own_value(candidate) <= MAX_SACRIFICE + profile.max_error);
}

/// A partner's marble that is walled in at home would keep both from ever finishing.
fn leaves_partner_a_way_out(position: &Position, candidate: &Candidate) -> bool {
    let seat = position.mover();
    let mut after = *position;
    let Some(partner) = position.options().partner(seat) else { return true };
    let stragglers = position.marbles(partner) & position.options().goal(seat);
    after.move_marble(candidate.from, candidate.to);
    let can_leave =
        |from: Hole| after.reach().of(from).iter().any(|to| to.steps_from_centre() < from.steps_from_centre());
    stragglers.is_empty() || stragglers.iter().any(can_leave)
}

/// The bonus for leaving the home corner. A marble that stays there falls behind and blocks a rival's goal.
fn urgency(position: &Position, candidate: &Candidate) -> i32 {
    let seat = position.mover();
    let is_at_home = candidate.advance > 0 && position.options().home(seat).contains(candidate.from);
    i32::from(is_at_home) * i32::from(position.moves_made(seat).saturating_sub(URGENCY_START_MOVE)) * MOVE / 10
}
