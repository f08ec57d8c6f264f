//! Who plays each seat of the game under way: its player, a bot, or nobody.

use recess_rules::Seat;

use super::Room;
use crate::{
    MemberId, Presence, Round, SeatControl, SeatState,
    protocol::{AbsentSeatChoice, Refusal, RoomEvent},
};

impl Room {
    pub(super) fn resign(&mut self, id: MemberId) -> Result<(), Refusal> {
        if let Some(real_time) = &mut self.real_time {
            let seat = self.state.game_under_way().and_then(|round| round.seat_of(id)).ok_or(Refusal::NotAllowed)?;
            real_time.resign(seat, self.now);
            return Ok(());
        }
        let seat = self.state.seat_in_play(id).filter(|&seat| self.still_plays(seat)).ok_or(Refusal::NotAllowed)?;
        self.hand_over(seat, SeatControl::Resigns);
        Ok(())
    }

    /// One vote hands a seat to a bot. Resigning it needs every vote, and is only allowed if its player has left.
    pub(super) fn vote(&mut self, id: MemberId, seat: Seat, choice: AbsentSeatChoice) -> Result<(), Refusal> {
        self.state.member(id).and_then(|member| member.seat).ok_or(Refusal::NotAllowed)?;
        if !self.state.needs_decision(seat) || self.real_time.is_some() {
            return Err(Refusal::Stale);
        }
        let seat_state = self.seat_state_mut(seat).ok_or(Refusal::Stale)?;
        match choice {
            AbsentSeatChoice::Bot => self.hand_over(seat, SeatControl::Bot),
            AbsentSeatChoice::Resign if seat_state.control != SeatControl::Vacant => return Err(Refusal::NotAllowed),
            AbsentSeatChoice::Resign if seat_state.votes.contains(&id) => {}
            AbsentSeatChoice::Resign => seat_state.votes.push(id),
        }
        Ok(())
    }

    /// Any player may give a seat that has been left to a spectator, as may the room's owner.
    pub(super) fn reseat(&mut self, by: MemberId, seat: Seat, id: MemberId) -> Result<(), Refusal> {
        if self.state.member(by).is_none_or(|member| member.seat.is_none()) && self.state.owner() != Some(by) {
            return Err(Refusal::NotAllowed);
        }
        let is_spectator =
            self.state.member(id).is_some_and(|member| member.seat.is_none() && member.presence == Presence::Present);
        let earlier_seat = self.state.game_under_way().and_then(|round| round.seat_of(id));
        if !is_spectator || !self.state.is_abandoned(seat) || earlier_seat.is_some_and(|earlier| earlier != seat) {
            return Err(Refusal::Stale);
        }
        let name = self.name_of(id);
        let seat_state = self.seat_state_mut(seat).ok_or(Refusal::Stale)?;
        let score = if seat_state.name == name { seat_state.score } else { 0 };
        *seat_state = SeatState {
            member: Some(id),
            name: name.clone(),
            control: SeatControl::Bot,
            strikes: 0,
            votes: Vec::new(),
            score,
        };
        if let Some(member) = self.member_mut(id) {
            member.seat = Some(seat);
            member.wants_seat = false;
            member.score = member.score.max(score);
        }
        self.reclaim_seat(id);
        self.newcomers.push(id);
        self.announce(name, RoomEvent::Reseated);
        Ok(())
    }

    pub(super) fn vacate(&mut self, seat: Seat) {
        if self.real_time.is_some() {
            return self.lend_seat_to_bot(seat);
        }
        // A seat that is out of the game needs no decision, unless an undo brings it back.
        let control = if self.still_plays(seat) { SeatControl::Vacant } else { SeatControl::Bot };
        if let Some(seat_state) = self.seat_state_mut(seat)
            && seat_state.control == SeatControl::Player
        {
            seat_state.control = control;
        }
    }

    /// Only a real-time game, which cannot wait, does this without a vote.
    pub(super) fn lend_seat_to_bot(&mut self, seat: Seat) {
        if let Some(real_time) = self.real_time.as_mut().filter(|_| self.state.game_under_way().is_some()) {
            real_time.hand_to_bot(seat, self.now);
        }
    }

    pub(super) fn reclaim_seat(&mut self, id: MemberId) {
        let Some(seat) = self.state.game_under_way().and_then(|round| round.seat_of(id)) else { return };
        if let Some(real_time) = &mut self.real_time {
            real_time.hand_to_player(seat, self.now);
        } else if self.state.occupant(seat).is_some()
            && let Some(seat_state) = self.seat_state_mut(seat)
            && seat_state.control == SeatControl::Bot
        {
            seat_state.control = SeatControl::Player;
        }
    }

    pub(super) fn count_votes(&mut self) {
        let Some(round) = self.state.game_under_way() else { return };
        // A dropped player keeps their vote, or a restart of the server would decide the result.
        let voters =
            self.state.members.iter().filter(|member| {
                member.seat.is_some() && matches!(member.presence, Presence::Present | Presence::Dropped)
            });
        if !voters.clone().any(|voter| voter.presence == Presence::Present) {
            return;
        }
        let is_decided = |seat_state: &SeatState| {
            !seat_state.votes.is_empty() && voters.clone().all(|voter| seat_state.votes.contains(&voter.id))
        };
        let decided: Vec<Seat> =
            round.settings.all_seats().filter(|seat| is_decided(&round.seat_states[seat.index()])).collect();
        for seat in decided {
            self.hand_over(seat, SeatControl::Resigns);
        }
    }

    fn hand_over(&mut self, seat: Seat, control: SeatControl) {
        let Some(seat_state) = self.seat_state_mut(seat) else { return };
        seat_state.control = control;
        seat_state.votes.clear();
        let name = seat_state.name.clone();
        self.announce(name, if control == SeatControl::Bot { RoomEvent::HandedToBot } else { RoomEvent::WillResign });
    }

    pub(super) fn round_mut(&mut self) -> Option<&mut Round> {
        self.state.round.as_mut().filter(|round| !round.over)
    }

    pub(super) fn seat_state_mut(&mut self, seat: Seat) -> Option<&mut SeatState> {
        self.round_mut()?.seat_states.get_mut(usize::from(seat.0).checked_sub(1)?)
    }
}
