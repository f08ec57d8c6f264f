//! What a server and its clients need to run one match from commands that arrive at different times.

use strum::VariantArray;

use super::{LogEntry, Playthrough};
use crate::common::{AnyPlaythrough, Game, Ms, Multiplayer, Phase, Seat};

type StepRecord<G> = (Option<LogEntry<<G as Game>::Action>>, Vec<<G as Game>::Event>);

impl<G: Multiplayer> Playthrough<G> {
    /// Makes the clock that of one seat's board, and stops the others where they are. The game must not share a board.
    pub fn switch_to(&mut self, seat: Seat) {
        let Some(state) = self.game.match_state_mut() else { return };
        match state.running_seat.replace(seat) {
            Some(previous) => self.seat_clocks[previous.index()] = self.now,
            None => self.seat_clocks = vec![self.now; state.party().players.len()],
        }
        self.now = self.seat_clocks[seat.index()];
    }

    /// See [`Multiplayer::take_delivery`].
    pub fn take_delivery(&mut self, seat: Seat, undelivered: &[G::Action]) -> Option<(Seat, G::Action)> {
        self.game.take_delivery(seat, undelivered)
    }

    /// Empties the log, for a caller who keeps the commands elsewhere.
    pub fn take_log(&mut self) -> Vec<LogEntry<G::Action>> {
        std::mem::take(&mut self.log)
    }

    pub fn add_pending(&mut self, entries: impl IntoIterator<Item = LogEntry<G::Action>>) {
        self.pending.extend(entries);
    }

    /// Works like [`AnyPlaythrough::take_step`]. Returns the step's command, if it had one, and its events.
    pub fn take_step_with_events(&mut self, target: Ms) -> Option<StepRecord<G>> {
        if !self.run_clock(target) {
            return None;
        }
        let entry = self.staged.map(|(seat, command)| LogEntry(self.now, seat, command));
        let Ok(mut events) = self.input() else { return Some((entry, Vec::new())) };
        for &phase in Phase::VARIANTS {
            events.extend(self.run_phase(phase));
        }
        Some((entry, events))
    }
}
