//! What a match sends to its members and to the journal.

use recess_rules::{Ms, Multiplayer, Seat};

use super::ServerMatch;
use crate::{
    SeatControl, limits,
    protocol::Reply,
    real_time::{BotSearch, Resume, StoredActions},
};

/// This many of the longest actions fit in one reply.
const ACTIONS_PER_REPLY: usize = 20_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Audience {
    All,
    AllBut(Seat),
    Seat(Seat),
}

#[derive(Default)]
pub(crate) struct MatchOutput {
    pub record: Option<StoredActions>,
    pub replies: Vec<(Audience, Reply)>,
    pub searches: Vec<BotSearch>,
}

impl<G: Multiplayer> ServerMatch<G> {
    pub(super) fn send(&mut self, audience: Audience, reply: Reply) {
        self.output.replies.push((audience, reply));
    }

    /// Sends what is new in a seat's stream. A player who has a board of their own knows that already.
    pub(super) fn relay(&mut self, seat: Seat, now: Ms) {
        let is_players_own = self.seats[seat.index()].control == SeatControl::Player && !self.shares_board;
        self.relay_to(if is_players_own { Audience::AllBut(seat) } else { Audience::All }, seat, now);
    }

    fn relay_to(&mut self, audience: Audience, seat: Seat, now: Ms) {
        let end = (self.streams[seat].entries.len(), self.streams[seat].until);
        let relayed = std::mem::replace(&mut self.seats[seat.index()].relayed, end);
        if relayed != end {
            let message = self.streams.message(seat, relayed.0..end.0, self.clock.read(now));
            self.send(audience, Reply::Actions(message));
        }
    }

    /// Makes one seat's client, or every client, go on from the server's streams at the present time.
    pub(super) fn resume(&mut self, only: Option<Seat>, now: Ms) {
        let game_time = self.clock.read(now);
        self.last_epoch += 1;
        for seat in self.streams.seats().filter(|&seat| only.is_none_or(|only| only == seat)) {
            self.catch_seat_up(seat, game_time);
            self.seats[seat.index()].epoch = self.last_epoch;
            self.seats[seat.index()].heard_at = game_time;
        }
        for seat in self.streams.seats() {
            self.relay_to(Audience::All, seat, now);
        }
        let reply = self.resume_reply(self.last_epoch, now);
        self.send(only.map_or(Audience::All, Audience::Seat), reply);
    }

    fn resume_reply(&self, epoch: u32, now: Ms) -> Reply {
        let streams = self.seats.iter().map(|seat| seat.relayed).collect();
        Reply::Resume(Resume { epoch, streams, now: self.clock.read(now), countdown_ms: self.clock.countdown(now) })
    }

    /// The streams as far as they have been relayed, so that the next relay follows on.
    pub(super) fn whole_match(&self, own_seat: Option<Seat>, now: Ms) -> Vec<Reply> {
        let mut replies = Vec::new();
        for seat in self.streams.seats() {
            let (length, _) = self.seats[seat.index()].relayed;
            for start in (0..length).step_by(ACTIONS_PER_REPLY) {
                let range = start..length.min(start + ACTIONS_PER_REPLY);
                replies.push(Reply::Actions(self.streams.message(seat, range, self.clock.read(now))));
            }
        }
        let own_seat = own_seat.map(|seat| &self.seats[seat.index()]);
        replies.push(self.resume_reply(own_seat.map_or(0, |seat| seat.epoch), now));
        for &(_, action) in own_seat.iter().flat_map(|seat| &seat.undelivered) {
            replies.push(Reply::Deliver { action: G::action_text(action) });
        }
        replies
    }

    pub(super) fn record_from(&self, start: impl Fn(Seat) -> usize) -> StoredActions {
        let mut record = StoredActions { streams: Vec::new(), undelivered: Vec::new() };
        for seat in self.streams.seats() {
            record.streams.push(self.streams.message(seat, start(seat)..self.streams[seat].entries.len(), 0));
            for &(_, action) in &self.seats[seat.index()].undelivered {
                record.undelivered.push((seat, G::action_text(action)));
            }
        }
        record
    }

    pub(super) fn take_output(&mut self, now: Ms) -> MatchOutput {
        for seat in self.seats_with(|control| control != SeatControl::Player) {
            let (length, until) = self.seats[seat.index()].relayed;
            let stream = &self.streams[seat];
            if self.shares_board && stream.entries.len() > length || stream.until >= until + limits::BATCH_INTERVAL {
                self.relay(seat, now);
            }
        }
        let is_due = |stored_at: Ms| self.clock.is_running(now) && now >= stored_at + limits::STORE_INTERVAL;
        if self.stored_at.is_none_or(is_due) {
            self.stored_at = Some(now);
            self.output.record = Some(self.record_from(|seat| self.seats[seat.index()].stored_length));
            for seat in self.streams.seats() {
                self.seats[seat.index()].stored_length = self.streams[seat].entries.len();
            }
        }
        std::mem::take(&mut self.output)
    }
}
