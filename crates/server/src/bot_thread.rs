//! The thread on which the server's bots think, so that no room waits for another's.

use std::{
    sync::mpsc::{self, Sender},
    thread,
};

use recess_net::room::BotMoveRequest;
use recess_rules::{
    Decision, Game, GameView, SeatController,
    checkers::bot::{Bot, CheckersBot},
};

use crate::room_manager::ManagerEvent;

/// Each question comes with the name of its room.
pub(super) fn start(answers: Sender<ManagerEvent>) -> Sender<(String, BotMoveRequest)> {
    let (sender, questions) = mpsc::channel::<(String, BotMoveRequest)>();
    thread::spawn(move || {
        while let Ok(first) = questions.recv() {
            let waiting: Vec<_> = [first].into_iter().chain(questions.try_iter()).collect();
            // A busy server's best bots share their time.
            let count = waiting.len() as u32;
            for (room, BotMoveRequest { ply, bot, game }) in waiting {
                let mut controller = CheckersBot::new(game.mover(), Bot { thinking: bot.thinking / count, ..bot });
                if let Decision::Play(moves) = controller.decide_blocking(&GameView { game: &game, now: 0, steps: 0 }) {
                    _ = answers.send(ManagerEvent::Answer { room, ply, chosen: moves[0] });
                }
            }
        }
    });
    sender
}
