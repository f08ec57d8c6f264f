//! The thread on which the server's bots think, so that no room waits for another's.

use std::{
    sync::{
        atomic::AtomicBool,
        mpsc::{self, Sender},
    },
    thread,
};

use recess_net::room::BotMoveRequest;
use recess_rules::checkers::bot::Bot;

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
                let chosen = Bot { thinking: bot.thinking / count, ..bot }.choose(&game, &AtomicBool::new(false));
                _ = chosen.map(|chosen| answers.send(ManagerEvent::Answer { room, ply, chosen }));
            }
        }
    });
    sender
}
