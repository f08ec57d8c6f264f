//! Agreeing on a game. Any change takes everybody's Ready back.

use recess_rules::Seat;

use super::Room;
use crate::{
    MatchSettings, Member, MemberId, Presence, Round, SeatControl, SeatState,
    protocol::{Refusal, RoomEvent},
};

impl Room {
    pub(super) fn open_seat(&self) -> Option<Seat> {
        self.table.free_seats().next().filter(|_| self.table.game_under_way().is_none())
    }

    pub(super) fn set_terms(&mut self, id: MemberId, terms: MatchSettings) -> Result<(), Refusal> {
        self.seat_between_games(id)?;
        terms.start().ok_or(Refusal::BadTerms)?;
        let seats: Vec<Seat> = terms.options().people().collect();
        let is_displaced = |member: &Member| member.seat.is_some_and(|seat| !seats.contains(&seat));
        // Nobody loses their place to another's choice. They move up, if there is room.
        if self.table.members.iter().filter(|member| member.seat.is_some()).count() > seats.len() {
            return Err(Refusal::SeatTaken);
        }
        self.table.terms = terms;
        while let Some(index) = self.table.members.iter().position(is_displaced) {
            self.table.members[index].seat = self.open_seat();
        }
        self.announce(self.name_of(id), RoomEvent::ChangedTerms);
        self.revise();
        Ok(())
    }

    pub(super) fn sit(&mut self, id: MemberId, seat: Option<Seat>) -> Result<(), Refusal> {
        if self.table.game_under_way().is_some() {
            return Err(Refusal::NotAllowed);
        }
        if seat.is_some_and(|wanted| self.table.free_seats().all(|free| free != wanted)) {
            return Err(Refusal::SeatTaken);
        }
        if self.member_mut(id).is_some_and(|member| std::mem::replace(&mut member.seat, seat) != seat) {
            self.revise();
        }
        Ok(())
    }

    pub(super) fn set_ready(&mut self, id: MemberId, ready: bool, revision: u32) -> Result<(), Refusal> {
        self.seat_between_games(id)?;
        if revision != self.table.revision {
            return Err(Refusal::Stale);
        }
        let was_ready = self.member_mut(id).is_some_and(|member| std::mem::replace(&mut member.ready, ready));
        if ready && !was_ready && self.table.round.is_some() {
            self.announce(self.name_of(id), RoomEvent::WantsRematch);
        }
        Ok(())
    }

    pub(super) fn give_up_seat(&mut self, id: MemberId) {
        if let Some(seat) = self.member_mut(id).and_then(|member| member.seat.take()) {
            self.vacate(seat);
            self.revise();
        }
    }

    pub(super) fn start_if_ready(&mut self) {
        let mut seated = self.table.members.iter().filter(|member| member.seat.is_some()).peekable();
        if seated.peek().is_none() || !seated.all(|member| member.ready && member.presence == Presence::Present) {
            return;
        }
        let number = self.table.round.as_ref().map_or(1, |round| round.number + 1);
        let seed = self.table.terms.seed.wrapping_add((number - 1).into());
        let terms = MatchSettings { seed, ..self.table.terms.clone() };
        let Some(play) = terms.start() else { return };
        // A position may leave a seat out of the game.
        if self.table.free_seats().any(|seat| play.game().standings().plays(seat)) {
            return;
        }
        let chair = |seat: Seat| {
            let sitter = self.table.sitter(seat);
            SeatState {
                member: sitter.map(|member| member.id),
                name: sitter.map(|member| member.name.clone()).unwrap_or_default(),
                control: if sitter.is_some() { SeatControl::Player } else { SeatControl::Bot },
                strikes: 0,
                votes: Vec::new(),
            }
        };
        let chairs = terms.options().seats_from(Seat::FIRST).map(chair).collect();
        self.table.round = Some(Round { number, id: rand::random(), terms, chairs, undo: None, over: false });
        self.play = Some(play);
        self.revise();
    }

    fn seat_between_games(&self, id: MemberId) -> Result<Seat, Refusal> {
        let seat = self.table.member(id).and_then(|member| member.seat);
        seat.filter(|_| self.table.game_under_way().is_none()).ok_or(Refusal::NotAllowed)
    }

    fn revise(&mut self) {
        self.table.revision = self.table.revision.wrapping_add(1);
        self.table.members.iter_mut().for_each(|member| member.ready = false);
    }
}
