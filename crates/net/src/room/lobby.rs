//! Agreeing on a game. Any change takes everybody's Ready back.

use recess_rules::Seat;

use super::Room;
use crate::{
    MatchSettings, Member, MemberId, Presence, Round, SeatControl, SeatState,
    protocol::{Refusal, RoomEvent},
};

impl Room {
    pub(super) fn open_seat(&self) -> Option<Seat> {
        if self.state.game_under_way().is_some() {
            return None;
        }
        self.state.free_seats().next()
    }

    pub(super) fn set_settings(&mut self, id: MemberId, settings: MatchSettings) -> Result<(), Refusal> {
        self.seat_between_games(id)?;
        settings.start().ok_or(Refusal::BadTerms)?;
        let seats: Vec<Seat> = settings.options().people().collect();
        let is_displaced = |member: &Member| member.seat.is_some_and(|seat| !seats.contains(&seat));
        // Nobody loses their seat to another member's change. Displaced players move to free seats, if there are
        // enough.
        if self.state.members.iter().filter(|member| member.seat.is_some()).count() > seats.len() {
            return Err(Refusal::SeatTaken);
        }
        self.state.settings = settings;
        while let Some(index) = self.state.members.iter().position(is_displaced) {
            self.state.members[index].seat = self.open_seat();
        }
        self.announce(self.name_of(id), RoomEvent::ChangedTerms);
        self.bump_revision();
        Ok(())
    }

    pub(super) fn sit(&mut self, id: MemberId, seat: Option<Seat>) -> Result<(), Refusal> {
        if self.state.game_under_way().is_some() {
            return Err(Refusal::NotAllowed);
        }
        if seat.is_some_and(|wanted| self.state.free_seats().all(|free| free != wanted)) {
            return Err(Refusal::SeatTaken);
        }
        if self.member_mut(id).is_some_and(|member| std::mem::replace(&mut member.seat, seat) != seat) {
            self.bump_revision();
        }
        Ok(())
    }

    pub(super) fn set_ready(&mut self, id: MemberId, ready: bool, revision: u32) -> Result<(), Refusal> {
        self.seat_between_games(id)?;
        if revision != self.state.revision {
            return Err(Refusal::Stale);
        }
        let was_ready = self.member_mut(id).is_some_and(|member| std::mem::replace(&mut member.ready, ready));
        if ready && !was_ready && self.state.round.is_some() {
            self.announce(self.name_of(id), RoomEvent::WantsRematch);
        }
        Ok(())
    }

    pub(super) fn give_up_seat(&mut self, id: MemberId) {
        if let Some(seat) = self.member_mut(id).and_then(|member| member.seat.take()) {
            self.vacate(seat);
            self.bump_revision();
        }
    }

    pub(super) fn start_if_ready(&mut self) {
        let mut seated = self.state.members.iter().filter(|member| member.seat.is_some()).peekable();
        if seated.peek().is_none() || !seated.all(|member| member.ready && member.presence == Presence::Present) {
            return;
        }
        let number = self.state.round.as_ref().map_or(1, |round| round.number + 1);
        let seed = self.state.settings.seed.wrapping_add((number - 1).into());
        let settings = MatchSettings { seed, ..self.state.settings.clone() };
        let Some(playthrough) = settings.start() else { return };
        // A position may leave a seat out of the game.
        if self.state.free_seats().any(|seat| playthrough.game().standings().plays(seat)) {
            return;
        }
        let seat_state = |seat: Seat| {
            let occupant = self.state.occupant(seat);
            SeatState {
                member: occupant.map(|member| member.id),
                name: occupant.map(|member| member.name.clone()).unwrap_or_default(),
                control: if occupant.is_some() { SeatControl::Player } else { SeatControl::Bot },
                strikes: 0,
                votes: Vec::new(),
            }
        };
        let seat_states = settings.options().seats_from(Seat::FIRST).map(seat_state).collect();
        self.state.round = Some(Round { number, id: rand::random(), settings, seat_states, undo: None, over: false });
        self.playthrough = Some(playthrough);
        self.bump_revision();
    }

    fn seat_between_games(&self, id: MemberId) -> Result<Seat, Refusal> {
        if self.state.game_under_way().is_some() {
            return Err(Refusal::NotAllowed);
        }
        self.state.member(id).and_then(|member| member.seat).ok_or(Refusal::NotAllowed)
    }

    fn bump_revision(&mut self) {
        self.state.revision = self.state.revision.wrapping_add(1);
        for member in &mut self.state.members {
            member.ready = false;
        }
    }
}
