//! Move generation, the bot, and other people's bots: search over the rules. Nothing here knows Bevy.

mod beam;
mod evaluate;
mod move_generator;
mod perfect_clear;
mod reach;
mod routes;
mod simd;
pub mod tbp;
mod view;

use std::sync::atomic::AtomicBool;

pub use self::{
    beam::{SearchEffort, choose},
    evaluate::Weights,
    move_generator::{Finder, perft},
    perfect_clear::{PerfectClear, sweep},
    routes::{Placement, Routes},
    view::BotView,
};
use super::{Action, Blocks, Key, Well};
use crate::common::{AnyPlaythrough, GameCommand, LocalizedText, LogEntry, Ms, Playthrough, Seat, Status};

/// The game time that a bot takes for a piece, where time counts and nobody is watching.
const PIECE_TIME: Ms = 500;

/// Whoever chooses the placements of a seat.
pub enum Player {
    Own(Weights, SearchEffort),
    Program(Box<tbp::Program>),
}

impl Player {
    /// An error is why it forfeits.
    pub fn choose(&mut self, sight: &BotView, stop: &AtomicBool) -> Result<Placement, LocalizedText> {
        match self {
            Self::Own(weights, effort) => Ok(choose(sight, weights, *effort, stop)),
            Self::Program(program) => program.choose(sight, stop),
        }
    }
}

/// Plays until the end, or until the first seat has locked so many pieces. Seats take turns, and the seed says
/// which begins. `tick` sees the first well after each turn. It gives the reason of a forfeit, if there was one.
pub fn play_out(
    play: &mut Playthrough<Blocks>,
    players: &mut [Player],
    pieces: u32,
    mut tick: impl FnMut(&Well),
) -> Option<LocalizedText> {
    let (seats, never) = (play.game().wells().len(), AtomicBool::new(false));
    for index in (0..seats).cycle().skip(play.setup().seed as usize % seats) {
        if play.status() != Status::Playing || play.game().own().stats().pieces >= pieces {
            break;
        }
        let seat = Seat(index as u8 + 1);
        let enter = |play: &mut Playthrough<Blocks>, command| play.enter(LogEntry(play.now(), seat, command));
        if let Some(sight) = BotView::of(play.game().well(seat)) {
            let keys = match players[index].choose(&sight, &never) {
                Ok(placement) => sight.keys_to(placement).unwrap_or(vec![Key::Drop]),
                Err(reason) => return enter(play, GameCommand::GiveUp).then_some(reason),
            };
            keys.into_iter().for_each(|key| _ = enter(play, GameCommand::Act(Action::Tap(key))));
        }
        tick(play.game().own());
        if play.game().mode().is_timed() {
            play.advance_to(play.now() + PIECE_TIME / seats as Ms);
        }
    }
    None
}
