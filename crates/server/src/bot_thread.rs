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

/// Starts the thread. Each request comes with the name of its room.
pub(super) fn start(events: Sender<ManagerEvent>) -> Sender<(String, BotMoveRequest)> {
    let (sender, requests) = mpsc::channel::<(String, BotMoveRequest)>();
    thread::spawn(move || {
        while let Ok(first) = requests.recv() {
            let waiting: Vec<_> = [first].into_iter().chain(requests.try_iter()).collect();
            // On a busy server, the waiting bots share the thinking time.
            let count = waiting.len() as u32;
            for (room, BotMoveRequest { position, bot, game }) in waiting {
                let mut controller = CheckersBot::new(game.mover(), Bot { thinking: bot.thinking / count, ..bot });
                if let Decision::Play(moves) = controller.decide_blocking(&GameView { game: &game, now: 0, steps: 0 }) {
                    _ = events.send(ManagerEvent::BotMove { room, position, chosen: moves[0] });
                }
            }
        }
    });
    sender
}
