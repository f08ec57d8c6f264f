//! The server's bots in a real-time match. Their searches run elsewhere, so that no room waits for one.

use std::{any::Any, sync::atomic::AtomicBool};

use recess_rules::{Decision, Multiplayer, Playthrough, Seat, SeatController};

/// The skill of a bot that plays for a person.
const STAND_IN_SKILL: u8 = 2;

/// A bot that needs to think.
pub struct BotSearch(Box<dyn FnOnce() -> FinishedSearch + Send>);

/// The bot again, to be handed back to its room.
pub struct FinishedSearch {
    id: u64,
    controller: Box<dyn Any + Send>,
}

impl BotSearch {
    pub fn run(self) -> FinishedSearch {
        self.0()
    }
}

pub(super) enum ServerBot<G: Multiplayer> {
    Unused,
    Ready(Box<dyn SeatController<G>>),
    /// Holds the id of the search that has the controller.
    Thinking(u64),
}

impl<G: Multiplayer> ServerBot<G> {
    /// Returns what the bot plays now. A search that it needs is added to `searches`.
    pub fn decide(&mut self, seat: Seat, play: &Playthrough<G>, searches: &mut Vec<BotSearch>) -> Vec<G::Action> {
        if matches!(self, Self::Unused) {
            let skill = play.setup().party.as_ref().and_then(|party| party.player(seat).bot);
            *self = G::bot(play.setup(), seat, skill.unwrap_or(STAND_IN_SKILL)).map_or(Self::Unused, Self::Ready);
        }
        let Self::Ready(controller) = self else { return Vec::new() };
        match controller.decide(&play.view()) {
            Decision::Play(actions) => return actions,
            Decision::Think { .. } => {
                let id = rand::random();
                if let Self::Ready(mut controller) = std::mem::replace(self, Self::Thinking(id)) {
                    searches.push(BotSearch(Box::new(move || {
                        controller.think(&AtomicBool::new(false));
                        FinishedSearch { id, controller: Box::new(controller) }
                    })));
                }
            }
            Decision::Idle | Decision::WaitUntil(_) | Decision::Forfeit(_) => {}
        }
        Vec::new()
    }

    pub fn is_waiting_for(&self, search: &FinishedSearch) -> bool {
        matches!(self, Self::Thinking(id) if *id == search.id)
    }

    pub fn finish_search(&mut self, search: FinishedSearch) {
        *self = search.controller.downcast().map_or(Self::Unused, |controller| Self::Ready(*controller));
    }
}
