//! Agreeing on a game, starting it, and scoring it. Any change takes everybody's Ready back.

use recess_rules::{Game, GameId, Seat, checkers::Checkers};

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
        if !settings.is_playable() {
            return Err(Refusal::BadTerms);
        }
        if settings.game != GameId::Checkers && self.state.members.iter().any(|member| !member.knows_all_games) {
            return Err(Refusal::OldClient);
        }
        // Nobody loses their seat to another member's change, unless the new game has no more.
        let players = self.state.members.iter().filter(|member| member.seat.is_some()).count();
        let most_seats = settings.plan().and_then(|plan| plan.seat_counts().last().copied());
        if players > settings.people().count() && Some(settings.people().count() as u8) != most_seats {
            return Err(Refusal::SeatTaken);
        }
        let seats: Vec<Seat> = settings.people().collect();
        let is_displaced = |member: &Member| member.seat.is_some_and(|seat| !seats.contains(&seat));
        self.state.settings = settings;
        while let Some(index) = self.state.members.iter().position(is_displaced) {
            let seat = self.open_seat();
            self.state.members[index].seat = seat;
            self.state.members[index].wants_seat = seat.is_none();
        }
        self.announce(self.name_of(id), RoomEvent::ChangedTerms);
        self.bump_revision();
        Ok(())
    }

    pub(super) fn sit(&mut self, id: MemberId, seat: Option<Seat>) -> Result<(), Refusal> {
        // A spectator may stop waiting for a seat at any time.
        let has_seat = self.state.member(id).is_some_and(|member| member.seat.is_some());
        if self.state.game_under_way().is_some() && (has_seat || seat.is_some()) {
            return Err(Refusal::NotAllowed);
        }
        if seat.is_some_and(|wanted| self.state.free_seats().all(|free| free != wanted)) {
            return Err(Refusal::SeatTaken);
        }
        let Some(member) = self.member_mut(id) else { return Ok(()) };
        member.wants_seat = false;
        if std::mem::replace(&mut member.seat, seat) != seat {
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
        let is_same_game = self.state.round.as_ref().is_some_and(|last| last.settings.game == self.state.settings.game);
        if ready && !was_ready && is_same_game {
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
        let number = self.state.round.as_ref().map_or(self.state.games_played, |round| round.number) + 1;
        let Some(settings) = self.state.settings.for_round(number) else { return };
        // A position of checkers may leave a seat out of the game.
        let checkers = settings.start::<Checkers>();
        let plays = |seat| checkers.as_ref().is_none_or(|play| play.game().may_give_up(seat));
        if self.state.free_seats().any(plays) {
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
                score: occupant.map_or(0, |member| member.score),
            }
        };
        let seat_states = settings.all_seats().map(seat_state).collect();
        self.state.round = Some(Round { number, id: rand::random(), settings, seat_states, undo: None, over: false });
        self.start_game();
        self.bump_revision();
    }

    /// The result and the running scores go into one record, so that a restart can neither lose nor double them.
    pub(super) fn end_round(&mut self, points: &[u32]) {
        let Some(round) = self.state.round.as_mut().filter(|round| !round.over) else { return };
        round.over = true;
        self.state.games_played = round.number;
        for member in &mut self.state.members {
            member.score += round.seat_of(member.id).and_then(|seat| points.get(seat.index())).unwrap_or(&0);
        }
        if let Some(mut plan) = self.state.settings.plan() {
            plan.prepare_rematch();
            self.state.settings.set_plan(&plan);
        }
    }

    /// Between games, those who came to play get a free seat, a bot's seat, or a new one.
    pub(super) fn seat_waiting_members(&mut self) {
        let is_waiting = |member: &&Member| member.wants_seat && member.presence == Presence::Present;
        while self.state.game_under_way().is_none()
            && let Some(id) = self.state.members.iter().find(is_waiting).map(|member| member.id)
            && let Some(seat) = self.take_former_seat(id).or_else(|| self.open_seat()).or_else(|| self.make_seat())
        {
            _ = self.sit(id, Some(seat));
        }
    }

    fn take_former_seat(&mut self, id: MemberId) -> Option<Seat> {
        let former = self.former_seats.remove(&id)?;
        self.state.free_seats().find(|&free| free == former)
    }

    fn make_seat(&mut self) -> Option<Seat> {
        let mut plan = self.state.settings.plan()?;
        match plan.party.players.iter_mut().find(|player| player.bot.is_some()) {
            Some(player) => player.bot = None,
            None => plan.set_seat_count(plan.party.seat_count() + 1),
        }
        let mut settings = self.state.settings.clone();
        settings.set_plan(&plan);
        if settings.people().count() > self.state.settings.people().count() && settings.is_playable() {
            self.state.settings = settings;
        }
        self.open_seat()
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
