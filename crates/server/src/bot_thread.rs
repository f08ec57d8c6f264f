//! The threads on which the server's bots think, so that no room waits for another's.

use std::{
    sync::mpsc::{self, Sender},
    thread,
};

use recess_net::{real_time::BotSearch, room::BotMoveRequest};
use recess_rules::{
    Decision, Game, GameView, SeatController,
    checkers::bot::{Bot, CheckersBot},
};

use crate::room_manager::ManagerEvent;

/// Each request comes with the name of its room. A real-time bot cannot wait for a long search at checkers, so the two
/// kinds have a thread each.
pub(super) struct BotThreads {
    pub moves: Sender<(String, BotMoveRequest)>,
    pub searches: Sender<(String, BotSearch)>,
}

impl BotThreads {
    pub fn start(events: &Sender<ManagerEvent>) -> Self {
        Self { moves: start_for_moves(events.clone()), searches: start_for_searches(events.clone()) }
    }
}

fn start_for_searches(events: Sender<ManagerEvent>) -> Sender<(String, BotSearch)> {
    let (sender, searches) = mpsc::channel::<(String, BotSearch)>();
    thread::spawn(move || {
        for (room, search) in searches {
            _ = events.send(ManagerEvent::SearchFinished { room, search: search.run() });
        }
    });
    sender
}

fn start_for_moves(events: Sender<ManagerEvent>) -> Sender<(String, BotMoveRequest)> {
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
