//! The solver, hints and simulated players: search over the rules. Nothing here depends on Bevy.

mod blocked_cells;
mod constraints;
mod general_solver;
mod jobs;
mod pairings;
mod player_model;
mod race;
mod solver;

use std::{sync::atomic::AtomicBool, time::Duration};

pub use self::{
    jobs::{CountUndos, SolveBoard},
    player_model::PlayerModel,
    race::RaceBot,
    solver::{Solution, solve},
};
use super::{Action, Board, InitialBoard, Item, Link, Mode, Pair, Shift, moves::legal_moves};
use crate::common::{Game, GameCommand, Playthrough, SearchLimit, Seat, Status};

/// The search budget for a hint, in cells examined. It allows about thirty attempts at an 18×8 board.
const HINT_SEARCH_NODES: u64 = 300_000;

static NEVER_STOP: AtomicBool = AtomicBool::new(false);

/// Returns a legal pair, which keeps the board clearable if the search found such a pair.
pub fn best_pair(board: &Board, shift: Shift, solution: &Solution) -> Option<Pair> {
    solution.moves().first().copied().or_else(|| legal_moves(board, shift).next())
}

/// Chooses the pair for a hint, by a search that gives the same result on every computer.
/// Any other action is returned unchanged.
pub fn advise(link: &Link, seat: Seat, action: Action) -> Action {
    let Some(side) = link.side(seat).filter(|side| action == Action::Hint && side.hinted().is_none()) else {
        return action;
    };
    let solution = solve(side.board(), side.shift(), &SearchLimit::nodes(HINT_SEARCH_NODES, &NEVER_STOP));
    best_pair(side.board(), side.shift(), &solution).map_or(action, Action::Show)
}

pub fn solve_within(board: &Board, shift: Shift, time_limit: Duration) -> Solution {
    solve(board, shift, &SearchLimit::time(time_limit, &NEVER_STOP))
}

/// Like [`solve_within`], but a deal falls back on the dealer's own order.
pub fn solve_initial_board(initial: &InitialBoard, time_limit: Duration) -> Solution {
    match solve_within(&initial.board, initial.shift, time_limit) {
        Solution::Unknown => initial.dealers_order().map_or(Solution::Unknown, Solution::Clearable),
        decided => decided,
    }
}

/// Plays the first seat through every level. That takes no game time, except in a race, where each pick
/// takes as long as a person would need.
pub fn play_out(play: &mut Playthrough<Link>, time_limit: Duration, mut on_pair_played: impl FnMut()) {
    // With no time passing, `endless` would never end.
    if play.game().options().mode == Mode::Endless {
        return PlayerModel::USUAL.play_level(play, &mut crate::SeededRng::new(play.setup().seed));
    }
    let initial = InitialBoard::of(play.setup()).ok().filter(|initial| initial.board == *play.game().board());
    let mut first_solution = initial.map(|initial| solve_initial_board(&initial, time_limit));
    let mut opponent = RaceBot::of(play);
    while play.game().status() == Status::Playing || play.game().can_continue() && play.play(GameCommand::Continue) {
        let side = play.game().own();
        let solution = first_solution.take().unwrap_or_else(|| solve_within(side.board(), side.shift(), time_limit));
        if solution == Solution::Unclearable && side.stock(Item::Shuffle) != Some(0) || side.is_stuck() {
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
            on_pair_played();
        };
        for &pair in solution.moves() {
            remove(play, pair);
        }
        // Without a solution, it plays the first legal pair until the board is cleared or stuck.
        while play.game().status() == Status::Playing {
            let Some(pair) = legal_moves(play.game().board(), play.game().own().shift()).next() else { break };
            remove(play, pair);
        }
    }
}
