//! Checks what a client claims that its seat has done.

use recess_rules::{GameCommand, LogEntry, Ms, Multiplayer, Seat};

use super::{AnyServerMatch, Audience, ServerMatch};
use crate::{
    SeatControl, limits,
    protocol::{Refusal, Reply},
    real_time::{ActionBatch, messages::parse_action},
};

impl<G: Multiplayer> ServerMatch<G> {
    /// After a refusal the client is set back to what the server has accepted.
    pub(super) fn receive_batch(&mut self, seat: Seat, batch: ActionBatch, now: Ms) {
        let server_seat = &self.seats[seat.index()];
        if self.settled.is_over() || server_seat.control == SeatControl::Resigns || batch.epoch != server_seat.epoch {
            return;
        }
        let result = if server_seat.control == SeatControl::Bot {
            Err(Refusal::ClockBehind)
        } else {
            self.accept(seat, batch, now)
        };
        match result {
            Ok(()) => self.relay(seat, now),
            Err(reason) => {
                self.send(Audience::Seat(seat), Reply::Refused { reason });
                self.hand_to_player(seat, now);
            }
        }
    }

    fn accept(&mut self, seat: Seat, batch: ActionBatch, now: Ms) -> Result<(), Refusal> {
        let game_time = self.clock.read(now);
        if !self.clock.is_running(now) || batch.until > game_time + limits::MAX_LEAD {
            return Err(Refusal::ClockAhead);
        }
        if batch.until + limits::MAX_LAG < game_time {
            return Err(Refusal::ClockBehind);
        }
        self.seats[seat.index()].heard_at = game_time;
        for (at, text) in batch.actions {
            let action = parse_action::<G>(&text).ok_or(Refusal::Illegal)?;
            if at > batch.until {
                return Err(Refusal::ClockAhead);
            }
            self.accept_action(seat, at, action, game_time)?;
        }
        self.check_deliveries(seat, batch.until)?;
        self.advance_seat(seat, batch.until, game_time);
        Ok(())
    }

    fn accept_action(&mut self, seat: Seat, at: Ms, action: G::Action, game_time: Ms) -> Result<(), Refusal> {
        let stream = &self.streams[seat];
        if at < stream.until && !self.shares_board {
            return Err(Refusal::ClockBehind);
        }
        let at = at.max(stream.until);
        if stream.entries.len() >= limits::ACTION_BURST + (at / limits::MS_PER_ACTION) as usize {
            return Err(Refusal::TooManyActions);
        }
        self.check_deliveries(seat, at)?;
        // A piece that locked before this action crossed whatever the action delivers.
        self.advance_seat(seat, at, game_time);
        if G::is_delivery(action) {
            let undelivered = &mut self.seats[seat.index()].undelivered;
            if undelivered.first().is_none_or(|&(_, expected)| expected != action) {
                return Err(Refusal::Illegal);
            }
            undelivered.remove(0);
        }
        if self.log(LogEntry(at, seat, GameCommand::Act(action)), game_time) { Ok(()) } else { Err(Refusal::Illegal) }
    }

    fn check_deliveries(&self, seat: Seat, at: Ms) -> Result<(), Refusal> {
        match self.seats[seat.index()].undelivered.first() {
            Some(&(deadline, _)) if deadline < at => Err(Refusal::ClockBehind),
            _ => Ok(()),
        }
    }
}
