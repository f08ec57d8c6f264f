//! The solver, hints and simulated players: search over the rules. Nothing here knows Bevy.

mod blocked_cells;
mod pairings;
mod player_model;
mod race;
mod solver;

use std::{sync::atomic::AtomicBool, time::Duration};

pub use self::{
    player_model::PlayerModel,
    race::RaceBot,
    solver::{Solution, solve},
};
use super::{Action, Board, InitialBoard, Item, Link, Pair, Shift, path::legal_pairs};
use crate::common::{Game, GameCommand, Playthrough, SearchLimit, Seat, Status};

/// In cells looked at: about thirty attempts at an 18×8 board.
const QUICK_WORK: u64 = 300_000;

static NEVER: AtomicBool = AtomicBool::new(false);

/// A legal pair, and one that keeps the board clearable if the search found any.
pub fn best_pair(board: &Board, solution: &Solution) -> Option<Pair> {
    solution.moves().first().copied().or_else(|| legal_pairs(board).next())
}

/// Gives a hint its pair, by a search that comes out the same on every computer.
pub fn advise(link: &Link, seat: Seat, action: Action) -> Action {
    let Some(side) = link.side(seat).filter(|side| action == Action::Hint && side.hinted().is_none()) else {
        return action;
    };
    let solution = solve(side.board(), side.shift(), &SearchLimit::nodes(QUICK_WORK, &NEVER));
    best_pair(side.board(), &solution).map_or(action, Action::Show)
}

pub fn solve_within(board: &Board, shift: Shift, thinking: Duration) -> Solution {
    solve(board, shift, &SearchLimit::time(thinking, &NEVER))
}

/// Like [`solve_within`], but a deal falls back on the dealer's own order.
pub fn solve_opening(opening: &InitialBoard, thinking: Duration) -> Solution {
    match solve_within(&opening.board, opening.shift, thinking) {
        Solution::Unsure => opening.dealers_order().map_or(Solution::Unsure, Solution::Clearable),
        sure => sure,
    }
}

/// Plays the first seat through every level. That takes no game time, but in a race each pick takes a person's.
pub fn play_out(play: &mut Playthrough<Link>, thinking: Duration, mut tick: impl FnMut()) {
    let opening = InitialBoard::of(play.setup()).ok().filter(|opening| opening.board == *play.game().board());
    let mut foreseen = opening.map(|opening| solve_opening(&opening, thinking));
    let mut opponent = RaceBot::of(play);
    while play.game().status() == Status::Playing || play.game().can_continue() && play.play(GameCommand::Continue) {
        let side = play.game().own();
        let solution = foreseen.take().unwrap_or_else(|| solve_within(side.board(), side.shift(), thinking));
        if solution == Solution::Spoiled && side.stock(Item::Shuffle) != Some(0) || side.is_stuck() {
            play.play(GameCommand::Act(Action::Shuffle));
            continue;
        }
        let mut remove = |play: &mut Playthrough<Link>, pair: Pair| {
            for cell in pair {
                if let Some(opponent) = &mut opponent {
                    opponent.play_for(play, PlayerModel::USUAL.pick);
                }
                if play.game().status() == Status::Playing {
                    play.play(GameCommand::Act(Action::Pick(cell)));
                }
            }
            tick();
        };
        solution.moves().iter().for_each(|&pair| remove(play, pair));
        // With no plan it takes what comes, until the board is gone or dead.
        let first_pair = |link: &Link| legal_pairs(link.board()).next().filter(|_| link.status() == Status::Playing);
        while let Some(pair) = first_pair(play.game()) {
            remove(play, pair);
        }
    }
}
