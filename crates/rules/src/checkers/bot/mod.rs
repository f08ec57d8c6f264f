//! Bots and the coach: search over the rules. Nothing here knows Bevy.

pub mod estimate;

mod controller;
mod node;
pub mod race;
mod review;
mod search;
pub mod solver;
mod transposition_table;

use std::{cmp::Reverse, sync::atomic::AtomicBool, time::Duration};

pub use self::{
    controller::CheckersBot,
    node::{Candidate, MOVE, Node},
    review::{Mistake, Review},
};
use super::{Checkers, Hole, Move, Position, Skill, star::CORNERS};
use crate::common::{Decision, Game, GameCommand, Playthrough, SearchLimit, SeededRng, Status};

/// How long the best skill thinks, unless it is told otherwise.
pub const USUAL_THINKING: Duration = Duration::from_secs(1);
/// So many moves of each seat are nudged at random, so that games differ.
const OPENING_MOVES: u16 = 3;
/// From the usual start, the seed picks one of so many best first moves.
const FIRST_MOVES: usize = 4;
const MOST_GIVEN_UP: i32 = 60;
/// From this move on, a marble that has not left home is ever more pressed to.
const LINGERING_FROM: u16 = 12;

/// What makes one skill differ from another.
struct SkillProfile {
    /// `None` searches for a time, on all cores.
    nodes: Option<u64>,
    /// It overrates each forward move by a random amount up to this, in hundredths of a move.
    misjudges: i32,
    /// The most rows that it sees a chain of hops advance.
    sight: i8,
}

impl SkillProfile {
    fn of(skill: Skill) -> Self {
        let (nodes, misjudges, sight) = match u8::from(skill) {
            1 => (Some(0), 220, 4),
            2 => (Some(0), 130, 6),
            3 => (Some(0), 70, i8::MAX),
            4 => (Some(60), 0, i8::MAX),
            _ => (None, 0, i8::MAX),
        };
        Self { nodes, misjudges, sight }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Bot {
    pub skill: Skill,
    pub seed: u64,
    /// Only the best skill goes by the clock. The others play alike on every computer.
    pub thinking: Duration,
}

impl Bot {
    pub const fn new(skill: Skill, seed: u64) -> Self {
        Self { skill, seed, thinking: USUAL_THINKING }
    }

    /// `None` once play has stopped. Raising `stop` makes it answer at once.
    pub fn choose(&self, checkers: &Checkers, stop: &AtomicBool) -> Option<Move> {
        if checkers.status() != Status::Playing {
            return None;
        }
        let (position, manner) = (checkers.position(), SkillProfile::of(self.skill));
        let limit = manner
            .nodes
            .map_or_else(|| SearchLimit::time(self.thinking, stop), |nodes| SearchLimit::nodes(nodes, stop));
        // Only a bot that looks ahead minds what its move does for the rival.
        let root = if manner.nodes == Some(0) { Node::new(position).selfish() } else { Node::new(position) };
        let candidates = self.shortlist(checkers, &root, &manner);
        let planned = race::plan(position, &limit).filter(|&planned| checkers.check_move(planned.0, planned.1).is_ok());
        let (from, to) =
            planned.or_else(|| search::best(&root, candidates, &limit).map(|best| (best.from, best.to)))?;
        Some(Move::between(from, to))
    }

    /// Makes the next move for whichever seat, playing on after a win. False when all is over.
    pub fn play_turn(&self, play: &mut Playthrough<Checkers>) -> bool {
        if play.game().can_continue() {
            return play.play(GameCommand::Continue);
        }
        let mut controller = CheckersBot::new(play.game().mover(), *self);
        matches!(play.play_decision_of(&mut controller), Decision::Play(_))
    }

    /// The moves that it will consider, each with the bias that it brings to it.
    fn shortlist(&self, checkers: &Checkers, root: &Node, manner: &SkillProfile) -> Vec<(Candidate, i32)> {
        let (position, mut candidates) = (root.position(), root.candidates());
        let (seat, made) = (position.mover(), position.moves_made(position.mover()));
        let mut rng = SeededRng::stream(self.seed, u64::from(made) << 8 | u64::from(seat.0));
        if made == 0 && position.marbles(seat) == CORNERS[position.options().corner(seat)] {
            candidates.sort_by_key(|candidate| Reverse(candidate.value));
            candidates.truncate(FIRST_MOVES);
            return Vec::from_iter(rng.pick(&candidates).map(|first| (first, 0)));
        }
        let spares_partner = |candidate: &Candidate| leaves_partner_a_way_out(position, candidate);
        if !candidates.iter().any(spares_partner) {
            let all = position.moves().flat_map(|(from, holes)| holes.iter().map(move |to| root.judge(from, to)));
            candidates.extend(all.filter(spares_partner));
        }
        let came_from = checkers.last_route(seat).first().zip(checkers.last_route(seat).last());
        // Each of these narrows the choice only if it leaves something.
        let preferences: [&dyn Fn(&Candidate) -> bool; 5] = [
            &|candidate| candidate.finishes,
            &spares_partner,
            &|candidate| came_from != Some((&candidate.to, &candidate.from)),
            &|candidate| checkers.times_seen(root.after(candidate).position()) == 0,
            &|candidate| candidate.advance <= manner.sight,
        ];
        for is_preferred in preferences {
            if candidates.iter().any(is_preferred) {
                candidates.retain(is_preferred);
            }
        }

        // It may choose the move that helps a rival least, but gives up next to nothing to hinder one.
        let own_value = |candidate: &Candidate| {
            root.selfish().judge(candidate.from, candidate.to).value + urgency(position, candidate)
        };
        let best_own = candidates.iter().map(own_value).max().unwrap_or(0);
        candidates.retain(|candidate| best_own - own_value(candidate) <= MOST_GIVEN_UP + manner.misjudges);

        let spread = manner.misjudges.max(if made < OPENING_MOVES { MOVE / 6 } else { 0 });
        let with_bias = |candidate: Candidate| {
            let misjudgement = rng.below(spread as usize + 1) as i32;
            (candidate, if candidate.advance > 0 { misjudgement } else { 0 } + urgency(position, &candidate))
        };
        candidates.into_iter().map(with_bias).collect()
    }
}

/// A partner's marble that is walled in at home would keep both from ever finishing.
fn leaves_partner_a_way_out(position: &Position, candidate: &Candidate) -> bool {
    let (seat, mut after) = (position.mover(), *position);
    let Some(partner) = position.options().partner(seat) else { return true };
    let stragglers = position.marbles(partner) & position.options().goal(seat);
    after.carry(candidate.from, candidate.to);
    let can_leave =
        |from: Hole| after.reach().of(from).iter().any(|to| to.steps_from_centre() < from.steps_from_centre());
    stragglers.is_empty() || stragglers.iter().any(can_leave)
}

/// A marble that stays at home is left behind, and stands in a rival's goal.
fn urgency(position: &Position, candidate: &Candidate) -> i32 {
    let seat = position.mover();
    let is_at_home = candidate.advance > 0 && CORNERS[position.options().corner(seat)].contains(candidate.from);
    i32::from(is_at_home) * i32::from(position.moves_made(seat).saturating_sub(LINGERING_FROM)) * MOVE / 10
}
