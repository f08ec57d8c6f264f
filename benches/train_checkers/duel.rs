//! Self-play for the network that judges a game of two.

use std::{cmp::Reverse, sync::atomic::AtomicBool};

use recess_rules::{
    SearchLimit, Seat, SeededRng, Setup,
    checkers::{
        HopRule, Options, Position,
        bot::{
            MOVE,
            duel::DuelNode,
            estimate::Turn,
            nnue::Nnue,
            search::{self, SearchNode},
        },
    },
};

use crate::learner::{Sample, View};

/// How far a target looks past the search's value, towards the true margin.
const LAMBDA: f32 = 0.7;
const LONGEST_GAME: usize = 120;
/// The search considers only this many moves of a position.
const ROOT_MOVES: usize = 6;
const MAX_MARGIN: f32 = 20.0;

pub fn self_play(network: &Nnue, hop: HopRule, nodes: u64, rng: &mut SeededRng, samples: &mut Vec<Sample>) {
    let start = Position::of(&Setup::new(0, Options { hop, ..Options::default() })).expect("a legal table");
    let mut node = DuelNode::with_network(network, &start);
    let never = AtomicBool::new(false);
    let random_plies = rng.below(7);
    // Some games are careless, as people's are.
    let explore_percents = [(); 2].map(|()| [3, 6, 12, 25][rng.below(4)]);
    let mut turns = Vec::new();
    while turns.len() < LONGEST_GAME {
        let mut candidates = node.candidates();
        candidates.sort_unstable_by_key(|candidate| Reverse((candidate.finishes, candidate.value)));
        let first_few = candidates.iter().take(ROOT_MOVES).map(|&candidate| (candidate, 0)).collect();
        let best = match candidates.first() {
            Some(&first) if first.finishes => Some(first),
            _ => search::best(&node, first_few, &SearchLimit::nodes(nodes, &never)),
        };
        let Some(best) = best else { break };
        let mut chosen = best;
        if turns.len() < random_plies {
            chosen = rng.pick(&candidates).unwrap_or(best);
        } else if !best.finishes && rng.below(100) < explore_percents[turns.len() % 2] {
            candidates.truncate([3, 6, 12, 99][rng.below(4)]);
            if rng.below(3) == 0 {
                candidates.sort_by_key(|candidate| Reverse(candidate.advance));
                candidates.truncate(2);
            }
            chosen = rng.pick(&candidates).unwrap_or(best);
        }
        let was_best = (chosen.from, chosen.to) == (best.from, best.to);
        turns.push((*node.position(), best.value as f32 / MOVE as f32, was_best));
        if chosen.finishes {
            break;
        }
        node = node.next_to_search(&chosen);
    }
    let mut later: Option<f32> = None;
    for (position, value, was_best) in turns.into_iter().rev() {
        let margin = match later {
            Some(later) if was_best => (1.0 - LAMBDA) * value - LAMBDA * later,
            _ => value,
        };
        samples.push(sample(&position, margin.clamp(-MAX_MARGIN, MAX_MARGIN)));
        later = Some(margin);
    }
}

fn sample(position: &Position, margin: f32) -> Sample {
    let view = |seat, turn| {
        let own = position.marbles(seat);
        View { corner: position.options().corner(seat), own, others: position.occupied() - own, turn }
    };
    let rival = view(Seat(3 - position.mover().0), Turn::JustMoved);
    Sample { view: view(position.mover(), Turn::ToMove), rival: Some(rival), target: -margin }
}
