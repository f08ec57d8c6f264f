//! Move generation, the bot, and other people's bots: search over the rules. Nothing here knows Bevy.

mod beam;
mod controller;
mod evaluate;
mod exercise_solver;
pub mod features;
mod jobs;
mod move_generator;
mod perfect_clear;
mod reach;
mod review;
mod routes;
mod simd;
mod view;

pub use self::{
    beam::{DISCOUNT, SearchEffort, best_lines, choose},
    controller::{BeamSearch, BlocksBot, PlacementChooser},
    evaluate::{Style, WEIGHT_SCALE, Weights},
    exercise_solver::SolveExercise,
    jobs::{ChoosePlacement, FindPerfectClear},
    move_generator::{MoveGenerator, perft},
    perfect_clear::{PerfectClear, find_perfect_clear},
    review::{Flaw, Mistake, ReviewGame},
    routes::{Placement, ReachablePlacements, Turns},
    view::BotView,
};
use super::{Blocks, Well};
use crate::common::{AnyPlaythrough, Decision, LocalizedText, Ms, Playthrough, Seat, Status};

/// The game time that a bot takes for a piece, where time counts and nobody is watching.
const PIECE_TIME: Ms = 500;

/// Plays until the end, or until the first seat has locked `pieces` pieces. Seats take turns, and the seed says
/// which begins. `on_turn` sees the first well after each turn. Returns the reason for a forfeit, if there was one.
pub fn play_out(
    play: &mut Playthrough<Blocks>,
    choosers: Vec<Box<dyn PlacementChooser>>,
    pieces: u32,
    mut on_turn: impl FnMut(&Well),
) -> Option<LocalizedText> {
    let seats = play.game().wells().len();
    let mut bots: Vec<BlocksBot> =
        (1..).zip(choosers).map(|(seat, chooser)| BlocksBot::new(Seat(seat), chooser, 0)).collect();
    for index in (0..seats).cycle().skip(play.setup().seed as usize % seats) {
        if play.status() != Status::Playing || play.game().own().stats().pieces >= pieces {
            break;
        }
        // This waits out an entry delay.
        while play.game().own().piece().is_none() && play.game().wells().len() == 1 && play.take_step(Ms::MAX) {}
        if let Decision::Forfeit(reason) = play.play_decision_of(&mut bots[index]) {
            return Some(reason);
        }
        on_turn(play.game().own());
        if play.game().mode().is_timed() {
            play.advance_to(play.now() + PIECE_TIME / seats as Ms);
        }
    }
    None
}
