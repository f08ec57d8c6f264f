//! Checkers in a room: moves, undo by consent and the move clock.

use recess_rules::{
    AnyPlaythrough, Game, GameCommand, LogEntry, Ms, Playthrough, Seat, Status,
    checkers::{Checkers, Move, Skill, bot::Bot},
    match_points,
};

use super::{Recipients, Room};
use crate::{
    MemberId, SeatControl, UndoRequest, limits,
    protocol::{Refusal, Reply, RoomEvent},
};

/// A bot waits this long before it starts to think, so that players can see the last move.
const BOT_DELAY: Ms = 400;

/// A round's number and the length of its log, which together name a position.
pub type PositionId = (u32, usize);

/// The turn that is being waited for.
#[derive(Clone, Copy, Default, PartialEq)]
pub(super) struct Turn {
    /// This is `None` while the game waits for somebody to return or to vote.
    awaited: Option<(PositionId, SeatControl)>,
    since: Ms,
    is_bot_requested: bool,
}

/// A move that the room needs from a bot. Thinking takes time, so it happens elsewhere.
pub struct BotMoveRequest {
    pub position: PositionId,
    pub bot: Bot,
    pub game: Checkers,
}

impl Room {
    /// Plays the answer to a [`BotMoveRequest`], unless it has come too late.
    pub fn apply_bot_move(&mut self, position: PositionId, chosen: Move, now: Ms) {
        self.advance_clock(now);
        let Some((_, control)) = self.awaited().filter(|&awaited| {
            self.turn.is_bot_requested && self.turn.awaited == Some(awaited) && awaited.0 == position
        }) else {
            return;
        };
        let Some(seat) = self.playthrough.as_ref().map(|playthrough| playthrough.game().mover()) else { return };
        self.log_command(seat, GameCommand::Act(chosen));
        if control != SeatControl::Player {
            return;
        }
        let Some(seat_state) = self.seat_state_mut(seat) else { return };
        seat_state.strikes += 1;
        let name = seat_state.name.clone();
        let struck_out = if seat_state.strikes >= limits::STRIKES { seat_state.member } else { None };
        self.announce(name, if struck_out.is_some() { RoomEvent::StruckOut } else { RoomEvent::TimedOut });
        if let Some(id) = struck_out {
            self.give_up_seat(id);
        }
    }

    pub(super) fn advance_clock(&mut self, now: Ms) {
        let elapsed = now.saturating_sub(self.now);
        self.now += elapsed;
        if let Some(playthrough) = &mut self.playthrough {
            playthrough.advance_to(playthrough.now().saturating_add(elapsed));
        }
    }

    pub(super) fn make_move(
        &mut self,
        id: MemberId,
        position: PositionId,
        (from, to): (u8, u8),
    ) -> Result<(), Refusal> {
        let (round, playthrough) =
            self.state.round.as_ref().zip(self.playthrough.as_ref()).ok_or(Refusal::NotAllowed)?;
        let command = GameCommand::Act(Move(from, to));
        if position != (round.number, playthrough.log().len()) {
            let logged = playthrough.log().get(position.1);
            let is_repeat = position.0 == round.number
                && logged.is_some_and(|entry| Some(entry.1) == round.seat_of(id) && entry.2 == command);
            return if is_repeat { Ok(()) } else { Err(Refusal::Stale) };
        }
        let seat = self
            .state
            .seat_in_play(id)
            .filter(|&seat| seat == playthrough.game().mover())
            .ok_or(Refusal::NotAllowed)?;
        if !self.log_command(seat, command) {
            return Err(Refusal::Illegal);
        }
        if let Some(seat_state) = self.seat_state_mut(seat) {
            seat_state.strikes = 0;
        }
        Ok(())
    }

    pub(super) fn request_undo(&mut self, id: MemberId) -> Result<(), Refusal> {
        let seat = self.state.seat_in_play(id).ok_or(Refusal::NotAllowed)?;
        self.playthrough
            .as_ref()
            .and_then(|playthrough| playthrough.undos_back_to(seat))
            .ok_or(Refusal::NothingToUndo)?;
        let round = self.round_mut().filter(|round| round.undo.is_none()).ok_or(Refusal::Stale)?;
        round.undo = Some(UndoRequest { seat, agreed: vec![seat] });
        Ok(())
    }

    pub(super) fn answer_undo(&mut self, id: MemberId, agree: bool) -> Result<(), Refusal> {
        let seat = self.state.seat_in_play(id).ok_or(Refusal::NotAllowed)?;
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

    pub(super) fn clock_reply(&self) -> Option<Reply> {
        self.playthrough.as_ref()?;
        self.state.round.as_ref()?.settings.clock_seconds?;
        let is_running = matches!(self.turn.awaited, Some((_, SeatControl::Player)));
        let deadline = if is_running { self.deadline() } else { None };
        Some(Reply::Clock { left_ms: deadline.map(|end| end.saturating_sub(self.now)) })
    }

    /// Runs every command that needs no player, and requests a bot's move when one is due.
    pub(super) fn run_automatic_play(&mut self) -> Option<BotMoveRequest> {
        self.undo_if_agreed();
        self.count_votes();
        while let Some((seat, command)) = self.forced_command()
            && self.log_command(seat, command)
        {}
        if let Some(playthrough) =
            self.playthrough.as_ref().filter(|playthrough| playthrough.status() != Status::Playing)
        {
            self.end_round(&match_points(playthrough));
        }

        let awaited = self.awaited();
        if awaited != self.turn.awaited {
            self.turn = Turn { awaited, since: self.now, is_bot_requested: false };
            self.replies.extend(self.clock_reply().map(|clock| (Recipients::All, clock)));
        }
        let (position, control) = awaited?;
        if self.turn.is_bot_requested || self.deadline()? > self.now {
            return None;
        }
        self.turn.is_bot_requested = true;
        let playthrough = self.playthrough.as_ref()?;
        let game = playthrough.game().clone();
        let fallback_skill = if control == SeatControl::Player { Skill::WEAKEST } else { Skill::DEFAULT };
        Some(BotMoveRequest {
            position,
            bot: Bot::new(game.options().bot(game.mover()).unwrap_or(fallback_skill), playthrough.setup().seed),
            game,
        })
    }

    fn awaited(&self) -> Option<(PositionId, SeatControl)> {
        let (round, playthrough) = self.state.game_under_way().zip(self.playthrough.as_ref())?;
        let control = round.seat_state(playthrough.game().mover())?.control;
        // The game pauses while nobody is connected.
        self.state.first_present()?;
        (control != SeatControl::Vacant).then_some(((round.number, playthrough.log().len()), control))
    }

    fn deadline(&self) -> Option<Ms> {
        let allowed = match self.turn.awaited?.1 {
            SeatControl::Player => Ms::from(self.state.round.as_ref()?.settings.clock_seconds?) * 1_000,
            _ => BOT_DELAY,
        };
        Some(self.turn.since + allowed)
    }

    /// The next command that the room makes by itself. Online, play always continues for the remaining places.
    fn forced_command(&self) -> Option<(Seat, GameCommand<Move>)> {
        let (round, playthrough) = self.state.game_under_way().zip(self.playthrough.as_ref())?;
        let mover = playthrough.game().mover();
        let resigns = |&seat: &Seat| {
            self.still_plays(seat)
                && round.seat_state(seat).is_some_and(|seat_state| seat_state.control == SeatControl::Resigns)
        };
        match playthrough.status() {
            Status::Playing => {
                let out_of_moves = (playthrough.log().len() >= limits::LOG_ENTRIES).then_some(mover);
                Some((
                    playthrough.game().options().seats_from(mover).find(resigns).or(out_of_moves)?,
                    GameCommand::GiveUp,
                ))
            }
            _ => playthrough.can_continue().then_some((mover, GameCommand::Continue)),
        }
    }

    fn undo_if_agreed(&mut self) {
        let Some(undo) = self.state.game_under_way().and_then(|round| round.undo.as_ref()) else { return };
        let mut players = self.state.members.iter().filter_map(|member| self.state.seat_in_play(member.id));
        if players.all(|seat| undo.agreed.contains(&seat)) {
            let seat = undo.seat;
            let undo_count =
                self.playthrough.as_ref().and_then(|playthrough| playthrough.undos_back_to(seat)).unwrap_or(0);
            for _ in 0..undo_count {
                self.log_command(seat, GameCommand::Undo);
            }
            let name = self.seat_state_mut(seat).map(|seat_state| seat_state.name.clone()).unwrap_or_default();
            if let Some(round) = self.round_mut() {
                round.undo = None;
            }
            self.announce(name, RoomEvent::Undid);
        }
    }

    /// Appends a command to the log. A command from a human player also declines any pending undo request.
    fn log_command(&mut self, seat: Seat, command: GameCommand<Move>) -> bool {
        let enter = |playthrough: &mut Playthrough<Checkers>| {
            playthrough.play_entry(LogEntry(playthrough.now(), seat, command))
        };
        let is_logged = self.playthrough.as_mut().is_some_and(enter);
        let is_by_human = self.seat_state_mut(seat).is_some_and(|seat_state| seat_state.control != SeatControl::Bot);
        if is_logged
            && is_by_human
            && let Some(round) = self.round_mut()
        {
            round.undo = None;
        }
        is_logged
    }

    pub(super) fn still_plays(&self, seat: Seat) -> bool {
        self.playthrough.as_ref().is_some_and(|playthrough| playthrough.game().standings().plays(seat))
    }
}
