//! The game in a room: moves, undo by consent, the move clock, and seats whose players are gone.

use recess_rules::{
    AnyPlaythrough, Game, GameCommand, LogEntry, Ms, Playthrough, Seat, Status,
    checkers::{Checkers, Move, Skill, bot::Bot},
};

use super::{Recipients, Room};
use crate::{
    MemberId, Presence, Round, SeatControl, SeatState, UndoRequest, limits,
    protocol::{Refusal, Reply, RoomEvent, SeatVote},
};

/// A bot lets the last move be seen for this long before it thinks of its own.
const COURTESY: Ms = 400;

/// A round's number and the length of its log, which together name a position.
pub type PositionId = (u32, usize);

/// The turn that is being waited for.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Turn {
    /// `None` while the game waits for somebody to return or to choose.
    awaited: Option<(PositionId, SeatControl)>,
    since: Ms,
    is_asked: bool,
}

/// A move that the room needs from a bot. Thinking takes time, so it happens elsewhere.
pub struct BotMoveRequest {
    pub ply: PositionId,
    pub bot: Bot,
    pub game: Checkers,
}

impl Room {
    /// The answer to a [`BotMoveRequest`], which may have come too late.
    pub fn take_answer(&mut self, ply: PositionId, chosen: Move, now: Ms) {
        self.run_clock(now);
        let Some((_, control)) = self
            .awaited()
            .filter(|&awaited| self.turn.is_asked && self.turn.awaited == Some(awaited) && awaited.0 == ply)
        else {
            return;
        };
        let Some(seat) = self.play.as_ref().map(|play| play.game().mover()) else { return };
        self.log(seat, GameCommand::Act(chosen));
        let Some(chair) = self.chair_mut(seat).filter(|_| control == SeatControl::Player) else { return };
        chair.strikes += 1;
        let (name, leaver) = (chair.name.clone(), chair.member.filter(|_| chair.strikes >= limits::STRIKES));
        self.announce(name, if leaver.is_some() { RoomEvent::StruckOut } else { RoomEvent::TimedOut });
        leaver.into_iter().for_each(|id| self.give_up_seat(id));
    }

    pub(super) fn run_clock(&mut self, now: Ms) {
        let passed = now.saturating_sub(self.now);
        self.now += passed;
        self.play.iter_mut().for_each(|play| play.advance_to(play.now().saturating_add(passed)));
    }

    pub(super) fn make_move(&mut self, id: MemberId, ply: PositionId, (from, to): (u8, u8)) -> Result<(), Refusal> {
        let (round, play) = self.table.round.as_ref().zip(self.play.as_ref()).ok_or(Refusal::NotAllowed)?;
        let command = GameCommand::Act(Move(from, to));
        if ply != (round.number, play.log().len()) {
            let logged = play.log().get(ply.1).filter(|_| ply.0 == round.number);
            let is_repeat = logged.is_some_and(|entry| Some(entry.1) == round.seat_of(id) && entry.2 == command);
            return if is_repeat { Ok(()) } else { Err(Refusal::Stale) };
        }
        let seat =
            self.table.seat_in_play(id).filter(|&seat| seat == play.game().mover()).ok_or(Refusal::NotAllowed)?;
        self.log(seat, command).then_some(()).ok_or(Refusal::Illegal)?;
        self.chair_mut(seat).into_iter().for_each(|chair| chair.strikes = 0);
        Ok(())
    }

    pub(super) fn resign(&mut self, id: MemberId) -> Result<(), Refusal> {
        let seat = self.table.seat_in_play(id).filter(|&seat| self.still_plays(seat)).ok_or(Refusal::NotAllowed)?;
        self.hand_over(seat, SeatControl::Resigns);
        Ok(())
    }

    pub(super) fn ask_for_undo(&mut self, id: MemberId) -> Result<(), Refusal> {
        let seat = self.table.seat_in_play(id).ok_or(Refusal::NotAllowed)?;
        self.play.as_ref().and_then(|play| play.undos_back_to(seat)).ok_or(Refusal::NothingToUndo)?;
        let round = self.round_mut().filter(|round| round.undo.is_none()).ok_or(Refusal::Stale)?;
        round.undo = Some(UndoRequest { seat, agreed: vec![seat] });
        Ok(())
    }

    pub(super) fn consent(&mut self, id: MemberId, agree: bool) -> Result<(), Refusal> {
        let seat = self.table.seat_in_play(id).ok_or(Refusal::NotAllowed)?;
        let round = self.round_mut().ok_or(Refusal::Stale)?;
        let undo = round.undo.as_mut().ok_or(Refusal::Stale)?;
        if !agree {
            round.undo = None;
            self.announce(self.name_of(id), RoomEvent::DeclinedUndo);
        } else if !undo.agreed.contains(&seat) {
            undo.agreed.push(seat);
        }
        Ok(())
    }

    /// One voice is enough for a bot. A resignation needs them all, and is only for one who left.
    pub(super) fn vote(&mut self, id: MemberId, seat: Seat, fate: SeatVote) -> Result<(), Refusal> {
        self.table.member(id).and_then(|member| member.seat).ok_or(Refusal::NotAllowed)?;
        let is_open = self.table.needs_decision(seat);
        let chair = self.chair_mut(seat).filter(|_| is_open).ok_or(Refusal::Stale)?;
        match fate {
            SeatVote::Bot => self.hand_over(seat, SeatControl::Bot),
            SeatVote::Resign if chair.control != SeatControl::Vacant => return Err(Refusal::NotAllowed),
            SeatVote::Resign => chair.votes.extend((!chair.votes.contains(&id)).then_some(id)),
        }
        Ok(())
    }

    pub(super) fn vacate(&mut self, seat: Seat) {
        // A seat that is out of the game needs no decision, unless an undo brings it back.
        let control = if self.still_plays(seat) { SeatControl::Vacant } else { SeatControl::Bot };
        let chair = self.chair_mut(seat).filter(|chair| chair.control == SeatControl::Player);
        chair.into_iter().for_each(|chair| chair.control = control);
    }

    pub(super) fn reclaim_seat(&mut self, id: MemberId) {
        let seat = self.table.member(id).and_then(|member| member.seat);
        let chair = seat.and_then(|seat| self.chair_mut(seat)).filter(|chair| chair.control == SeatControl::Bot);
        chair.into_iter().for_each(|chair| chair.control = SeatControl::Player);
    }

    pub(super) fn clock_reply(&self) -> Option<Reply> {
        self.table.round.as_ref()?.terms.clock_seconds?;
        let is_running = matches!(self.turn.awaited, Some((_, SeatControl::Player)));
        Some(Reply::Clock { left_ms: self.deadline().filter(|_| is_running).map(|end| end.saturating_sub(self.now)) })
    }

    /// Plays all that needs no person, and asks for a bot's move when one is due.
    pub(super) fn play_for_the_absent(&mut self) -> Option<BotMoveRequest> {
        self.undo_if_agreed();
        self.count_votes();
        while let Some((seat, command)) = self.forced_deed()
            && self.log(seat, command)
        {}
        let is_over = self.play.as_ref().is_some_and(|play| play.status() != Status::Playing);
        self.round_mut().into_iter().for_each(|round| round.over = is_over);

        let awaited = self.awaited();
        if awaited != self.turn.awaited {
            self.turn = Turn { awaited, since: self.now, is_asked: false };
            self.posts.extend(self.clock_reply().map(|clock| (Recipients::All, clock)));
        }
        let (ply, control) =
            awaited.filter(|_| !self.turn.is_asked && self.deadline().is_some_and(|end| end <= self.now))?;
        self.turn.is_asked = true;
        let play = self.play.as_ref()?;
        let game = play.game().clone();
        let stand_in = if control == SeatControl::Player { Skill::LEAST } else { Skill::USUAL };
        Some(BotMoveRequest {
            ply,
            bot: Bot::new(game.options().bot(game.mover()).unwrap_or(stand_in), play.setup().seed),
            game,
        })
    }

    fn awaited(&self) -> Option<(PositionId, SeatControl)> {
        let (round, play) = self.table.game_under_way().zip(self.play.as_ref())?;
        let control = round.chair(play.game().mover())?.control;
        // Nothing is played to an empty room.
        self.table.first_present()?;
        (control != SeatControl::Vacant).then_some(((round.number, play.log().len()), control))
    }

    fn deadline(&self) -> Option<Ms> {
        let allowed = match self.turn.awaited?.1 {
            SeatControl::Player => Ms::from(self.table.round.as_ref()?.terms.clock_seconds?) * 1_000,
            _ => COURTESY,
        };
        Some(self.turn.since + allowed)
    }

    /// Online, play always goes on for the places.
    fn forced_deed(&self) -> Option<(Seat, GameCommand<Move>)> {
        let (round, play) = self.table.game_under_way().zip(self.play.as_ref())?;
        let mover = play.game().mover();
        let resigns = |&seat: &Seat| {
            self.still_plays(seat) && round.chair(seat).is_some_and(|chair| chair.control == SeatControl::Resigns)
        };
        match play.status() {
            Status::Playing => {
                let out_of_moves = (play.log().len() >= limits::DEEDS).then_some(mover);
                Some((round.terms.options().seats_from(mover).find(resigns).or(out_of_moves)?, GameCommand::GiveUp))
            }
            _ => play.can_continue().then_some((mover, GameCommand::Continue)),
        }
    }

    fn undo_if_agreed(&mut self) {
        let Some(undo) = self.table.game_under_way().and_then(|round| round.undo.as_ref()) else { return };
        let mut players = self.table.members.iter().filter_map(|member| self.table.seat_in_play(member.id));
        if players.all(|seat| undo.agreed.contains(&seat)) {
            let (seat, play) = (undo.seat, self.play.as_ref());
            (0..play.and_then(|play| play.undos_back_to(seat)).unwrap_or(0))
                .for_each(|_| _ = self.log(seat, GameCommand::Undo));
            let name = self.chair_mut(seat).map(|chair| chair.name.clone()).unwrap_or_default();
            self.round_mut().into_iter().for_each(|round| round.undo = None);
            self.announce(name, RoomEvent::Undid);
        }
    }

    fn count_votes(&mut self) {
        let Some(round) = self.table.game_under_way() else { return };
        // A dropped player keeps their voice, or a restart of the server would decide the vote.
        let voters =
            self.table.members.iter().filter(|member| {
                member.seat.is_some() && matches!(member.presence, Presence::Present | Presence::Dropped)
            });
        if !voters.clone().any(|voter| voter.presence == Presence::Present) {
            return;
        }
        let is_decided =
            |chair: &SeatState| !chair.votes.is_empty() && voters.clone().all(|voter| chair.votes.contains(&voter.id));
        let decided: Vec<Seat> =
            (1..=round.terms.seats).map(Seat).filter(|seat| is_decided(&round.chairs[seat.index()])).collect();
        decided.into_iter().for_each(|seat| self.hand_over(seat, SeatControl::Resigns));
    }

    fn hand_over(&mut self, seat: Seat, control: SeatControl) {
        let Some(chair) = self.chair_mut(seat) else { return };
        (chair.control, chair.votes) = (control, Vec::new());
        let name = chair.name.clone();
        self.announce(name, if control == SeatControl::Bot { RoomEvent::HandedToBot } else { RoomEvent::WillResign });
    }

    /// A person who plays on has answered a request for an undo.
    fn log(&mut self, seat: Seat, command: GameCommand<Move>) -> bool {
        let enter = |play: &mut Playthrough<Checkers>| play.enter(LogEntry(play.now(), seat, command));
        let is_logged = self.play.as_mut().is_some_and(enter);
        let is_by_person = self.chair_mut(seat).is_some_and(|chair| chair.control != SeatControl::Bot);
        self.round_mut().filter(|_| is_logged && is_by_person).into_iter().for_each(|round| round.undo = None);
        is_logged
    }

    fn still_plays(&self, seat: Seat) -> bool {
        self.play.as_ref().is_some_and(|play| play.game().standings().plays(seat))
    }

    fn round_mut(&mut self) -> Option<&mut Round> {
        self.table.round.as_mut().filter(|round| !round.over)
    }

    fn chair_mut(&mut self, seat: Seat) -> Option<&mut SeatState> {
        self.round_mut()?.chairs.get_mut(usize::from(seat.0).checked_sub(1)?)
    }
}
