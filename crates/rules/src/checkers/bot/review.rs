//! The coach's review of a game: who was ahead, and which moves cost most.

use std::{cmp::Reverse, sync::atomic::AtomicBool};

use serde::{Deserialize, Serialize};

use super::{
    MOVE, Node,
    duel::DuelNode,
    estimate::{Network, Turn},
    node::evaluation_of,
    search::{self, SearchNode},
};
use crate::{
    checkers::{Checkers, Hole, Position},
    common::{AnyPlaythrough, Game, GameCommand, Ms, Playthrough, SearchLimit, Seat, Status},
};

const DUEL_DEPTH: u8 = 5;
const MULTIPLAYER_DEPTH: u8 = 3;
const ALTERNATIVES: usize = 6;
const MISTAKES_SHOWN: usize = 3;
/// A smaller loss is within the estimate's own error.
const MIN_MISTAKE_COST: i32 = MOVE / 5;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Review {
    /// The moves up to the win, without those that were undone.
    pub moves: Vec<ReviewedMove>,
    /// The mistakes of the human players, costliest first.
    pub mistakes: Vec<Mistake>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct ReviewedMove {
    /// How many steps of the game came before it.
    pub steps: u64,
    pub seat: Seat,
    /// Which of the seat's moves it was, from 1.
    pub number: u16,
    pub holes: (Hole, Hole),
    /// The seat that was ahead after it, and by how many hundredths of a move.
    pub lead: (Seat, i32),
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mistake {
    /// The move's index in [`Review::moves`].
    pub index: usize,
    /// How many steps of the game came before it.
    pub steps: u64,
    pub seat: Seat,
    /// Which of the seat's moves it was, from 1.
    pub number: u16,
    pub better: (Hole, Hole),
    /// The loss, in hundredths of a move.
    pub cost: i32,
}

/// A move that was not undone.
struct PlayedMove {
    steps: u64,
    before: Position,
    after: Position,
    holes: (Hole, Hole),
}

impl Review {
    /// Returns `None` if it was stopped.
    pub fn of(play: &Playthrough<Checkers>, stop: &AtomicBool) -> Option<Self> {
        let moves = moves_not_undone(play)?;
        let limit = SearchLimit::nodes(u64::MAX, stop);
        let mut mistakes = Vec::new();
        for (index, played) in
            moves.iter().enumerate().filter(|(_, played)| played.before.options().bot(played.before.mover()).is_none())
        {
            let seat = played.before.mover();
            let (better, cost) = match DuelNode::new(&played.before) {
                Some(duel) => better_move(&duel, played.holes, &limit),
                None => better_move(&Node::new(&played.before), played.holes, &limit),
            }?;
            let number = played.before.moves_made(seat) + 1;
            mistakes.push(Mistake { index, steps: played.steps, seat, number, better, cost });
        }
        mistakes.retain(|mistake| mistake.cost >= MIN_MISTAKE_COST);
        mistakes.sort_by_key(|mistake| Reverse(mistake.cost));
        mistakes.truncate(MISTAKES_SHOWN);
        let reviewed = |&PlayedMove { steps, before, after, holes }: &PlayedMove| {
            let seat = before.mover();
            ReviewedMove { steps, seat, number: before.moves_made(seat) + 1, holes, lead: lead(&after) }
        };
        Some(Self { moves: moves.iter().map(reviewed).collect(), mistakes })
    }
}

/// Returns the best move, and how much better it is than the one that was made.
fn better_move(root: &impl SearchNode, made: (Hole, Hole), limit: &SearchLimit) -> Option<((Hole, Hole), i32)> {
    let mut candidates = root.candidates();
    candidates.sort_by_key(|candidate| Reverse(candidate.value));
    candidates.truncate(ALTERNATIVES);
    candidates.insert(0, root.evaluate_move(made.0, made.1));
    let values = search::values(root, &candidates, if root.is_duel() { DUEL_DEPTH } else { MULTIPLAYER_DEPTH }, limit)?;
    let (best, value) = candidates.iter().zip(&values).max_by_key(|(_, value)| **value)?;
    Some(((best.from, best.to), value - values[0]))
}

fn moves_not_undone(play: &Playthrough<Checkers>) -> Option<Vec<PlayedMove>> {
    let mut replay = play.rewound();
    let mut moves: Vec<PlayedMove> = Vec::new();
    let mut undone = Vec::new();
    for entry in play.log() {
        let before = *replay.of::<Checkers>()?.game().position();
        let steps = replay.steps();
        replay.take_step(Ms::MAX);
        let game = replay.of::<Checkers>()?.game();
        let made = |position: &Position| {
            position.options().seats_from(Seat::FIRST).map(|seat| position.moves_made(seat)).sum::<u16>()
        };
        match entry.2 {
            GameCommand::Act(chosen) => moves.push(PlayedMove {
                steps,
                before,
                after: *game.position(),
                holes: Hole::new(chosen.0).zip(Hole::new(chosen.1))?,
            }),
            GameCommand::Undo => undone
                .push(moves.split_off(moves.partition_point(|played| made(&played.before) < made(game.position())))),
            GameCommand::Redo => moves.extend(undone.pop()?),
            GameCommand::Continue | GameCommand::GiveUp => {}
        }
        if game.status() != Status::Playing {
            break;
        }
    }
    Some(moves)
}

/// The seat that is likely to be home first, and its lead over the next.
fn lead(position: &Position) -> (Seat, i32) {
    let options = position.options();
    let is_under_way = options.seats_from(Seat::FIRST).all(|seat| !position.has_finished(seat));
    if let Some(duel) = DuelNode::new(position).filter(|_| is_under_way) {
        let value = duel.static_value();
        let rival = Seat(3 - position.mover().0);
        return (if value >= 0 { position.mover() } else { rival }, value.abs());
    }
    let network = Network::for_rule(options.hop);
    let seats: Vec<Seat> = options.seats_from(position.mover()).filter(|&seat| position.takes_part(seat)).collect();
    let arrival = |(wait, &seat): (usize, &Seat)| {
        let turn = if wait == 0 { Turn::ToMove } else { Turn::JustMoved };
        let moves_needed = if position.has_finished(seat) {
            0.0
        } else {
            evaluation_of(network, position, seat).moves_needed(network, turn).max(1.0)
        };
        (((moves_needed + wait as f32 / seats.len() as f32) * MOVE as f32) as i32, seat)
    };
    let mut arrivals: Vec<(i32, Seat)> = seats.iter().enumerate().map(arrival).collect();
    arrivals.sort();
    match arrivals[..] {
        [(first, seat), (second, _), ..] => (seat, second - first),
        _ => (position.mover(), 0),
    }
}
