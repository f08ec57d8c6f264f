//! Plays a seat with a [`Bot`]'s moves.

use std::sync::atomic::{AtomicBool, Ordering};

use super::{Bot, ChooseMove};
use crate::{
    Job, PackedJob,
    checkers::{Checkers, Move},
    common::{Decision, Game, GameView, Ms, Seat, SeatController, Status},
};

pub struct CheckersBot {
    seat: Seat,
    bot: Bot,
    /// How long the last move stays on screen before the bot makes its own.
    delay: fn(&Checkers) -> Ms,
    turn: Option<Turn>,
}

struct Turn {
    /// The number of steps that the game had taken when the turn began.
    steps: u64,
    game: Checkers,
    not_before: Ms,
    chosen: Option<Move>,
}

impl CheckersBot {
    /// The bot moves as soon as it has chosen, with no delay.
    pub fn new(seat: Seat, bot: Bot) -> Self {
        Self { seat, bot, delay: |_| 0, turn: None }
    }

    pub fn with_delay(self, delay: fn(&Checkers) -> Ms) -> Self {
        Self { delay, ..self }
    }
}

impl SeatController<Checkers> for CheckersBot {
    fn seat(&self) -> Seat {
        self.seat
    }

    fn decide(&mut self, view: &GameView<Checkers>) -> Decision<Move> {
        if view.game.mover() != self.seat || view.game.status() != Status::Playing {
            return Decision::Idle;
        }
        let Some(turn) = self.turn.as_ref().filter(|turn| turn.steps == view.steps) else {
            let not_before = view.now + (self.delay)(view.game);
            self.turn = Some(Turn { steps: view.steps, game: view.game.clone(), not_before, chosen: None });
            return Decision::Think { is_for_this_step: true };
        };
        match turn.chosen {
            Some(_) if view.now < turn.not_before => Decision::WaitUntil(turn.not_before),
            Some(chosen) => Decision::Play(vec![chosen]),
            None => Decision::Idle,
        }
    }

    fn packed_search(&mut self) -> Option<PackedJob> {
        Some(ChooseMove(self.bot, self.turn.as_ref()?.game.clone()).pack())
    }

    fn finish_packed_search(&mut self, output: Option<&[u8]>) {
        match (&mut self.turn, output) {
            (Some(turn), Some(output)) => turn.chosen = ChooseMove::unpack_output(output),
            _ => self.turn = None,
        }
    }

    fn think(&mut self, stop: &AtomicBool) {
        if let Some(turn) = &mut self.turn {
            turn.chosen = self.bot.choose(&turn.game, stop);
        }
        // A search that was interrupted is started again.
        if stop.load(Ordering::Relaxed) {
            self.turn = None;
        }
    }
}
