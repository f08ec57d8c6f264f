//! Connects a real-time match to the room's members and seats.

use recess_rules::{Ms, Seat, for_game};

use super::{JournalRecord, Recipients, Room};
use crate::{
    MemberId, Presence, Round, SeatControl,
    protocol::{Refusal, Reply, RoomEvent},
    real_time::{ActionBatch, AnyServerMatch, Attendance, Audience, BotSearch, FinishedSearch, ServerMatch},
};

#[derive(Default)]
pub(super) struct RealTimeOutput {
    pub record: Option<JournalRecord>,
    pub replies: Vec<(Recipients, Reply)>,
    pub searches: Vec<BotSearch>,
}

/// Returns `None` for a game that is played by turns.
pub(super) fn start_match(round: &Round) -> Option<Box<dyn AnyServerMatch>> {
    if !round.settings.is_real_time() {
        return None;
    }
    let controls: Vec<SeatControl> = round.seat_states.iter().map(|seat_state| seat_state.control).collect();
    for_game!(round.settings.game, G => Some(Box::new(ServerMatch::new(round.start::<G>(None)?, &controls))))
}

impl Room {
    /// Whether it has bots that need an update every few frames.
    pub fn has_real_time_bots(&self) -> bool {
        let has_bots =
            |round: &Round| round.seat_states.iter().any(|seat_state| seat_state.control != SeatControl::Player);
        self.real_time.is_some() && self.state.game_under_way().is_some_and(has_bots)
    }

    pub fn finish_search(&mut self, search: FinishedSearch, now: Ms) {
        self.advance_clock(now);
        if let Some(real_time) = &mut self.real_time {
            real_time.finish_search(search);
        }
    }

    pub(super) fn receive_actions(&mut self, id: MemberId, batch: ActionBatch) -> Result<(), Refusal> {
        // A batch may have been on its way when the match ended.
        let Some(round) = self.state.game_under_way() else { return Ok(()) };
        match &mut self.real_time {
            Some(real_time) if round.seat_of(id) == Some(batch.seat) => real_time.receive(batch.seat, batch, self.now),
            _ => return Err(Refusal::NotAllowed),
        }
        Ok(())
    }

    /// `newcomers` get the whole match afterwards, so none of these replies is for them.
    pub(super) fn update_real_time(&mut self, newcomers: &[MemberId]) -> RealTimeOutput {
        let attendance = self.attendance();
        let (Some(real_time), Some(round)) = (&mut self.real_time, self.state.game_under_way()) else {
            return RealTimeOutput::default();
        };
        let output = real_time.update(attendance, self.now);
        let record = output.record.map(|actions| JournalRecord::Actions { round: round.number, actions });
        let controls: Vec<(Seat, SeatControl)> =
            round.settings.all_seats().map(|seat| (seat, real_time.control(seat))).collect();
        let points = real_time.points();

        let member_in = |seat| self.state.occupant(seat).map(|member| member.id);
        let mut replies = Vec::new();
        for (audience, reply) in output.replies {
            let recipients = match audience {
                Audience::All => Recipients::AllBut(newcomers.to_vec()),
                Audience::AllBut(seat) => {
                    Recipients::AllBut(newcomers.iter().copied().chain(member_in(seat)).collect())
                }
                Audience::Seat(seat) => match member_in(seat) {
                    Some(member) if !newcomers.contains(&member) => Recipients::One(member),
                    _ => continue,
                },
            };
            replies.push((recipients, reply));
        }
        for (seat, control) in controls {
            self.show_control(seat, control);
        }
        if let Some(points) = points {
            self.end_round(&points);
        }
        RealTimeOutput { record, replies, searches: output.searches }
    }

    fn show_control(&mut self, seat: Seat, control: SeatControl) {
        let Some(seat_state) = self.seat_state_mut(seat).filter(|seat_state| seat_state.control != control) else {
            return;
        };
        seat_state.control = control;
        let name = seat_state.name.clone();
        match control {
            SeatControl::Bot => self.announce(name, RoomEvent::HandedToBot),
            SeatControl::Resigns => self.announce(name, RoomEvent::WillResign),
            SeatControl::Player | SeatControl::Vacant => {}
        }
    }

    fn attendance(&self) -> Attendance {
        let mut players = self.state.members.iter().filter(|member| member.seat.is_some());
        if self.state.first_present().is_none() {
            Attendance::Nobody
        } else if players.all(|member| member.presence == Presence::Present) {
            Attendance::AllPlayers
        } else {
            Attendance::Some
        }
    }
}
