//! The room as the server has told it. Its log goes through the rules here too.

use std::time::{Duration, Instant};

use recess_rules::{
    AnyPlaythrough, Game, Playthrough, Seat, Status,
    checkers::{Checkers, Move},
};

use super::{ClientError, ClientEvent};
use crate::{
    Key, Member, MemberId, RoomState, Round, limits,
    protocol::{Refusal, Reply, Request, WireLogEntry},
};

#[derive(Default)]
pub struct RoomReplica {
    pub me: Option<MemberId>,
    pub is_connected: bool,
    pub is_knocking: bool,
    /// The room's name, and the secret of its own invite.
    pub invite: Option<(String, Key)>,
    pub table: Option<RoomState>,
    /// Only what has been acknowledged.
    pub play: Option<Playthrough<Checkers>>,
    /// When the move clock runs out.
    pub deadline: Option<Instant>,
    /// A move that is not yet in the log, with the index that it will have.
    pending: Option<(usize, Move)>,
}

impl RoomReplica {
    pub fn own(&self) -> Option<&Member> {
        self.table.as_ref()?.member(self.me?)
    }

    pub fn round(&self) -> Option<&Round> {
        self.table.as_ref()?.round.as_ref()
    }

    pub fn seat_in_play(&self) -> Option<Seat> {
        self.table.as_ref()?.seat_in_play(self.me?)
    }

    pub fn has_pending_move(&self) -> bool {
        self.pending.is_some()
    }

    /// The game, if it waits for this member's move.
    pub fn own_turn(&self) -> Option<&Playthrough<Checkers>> {
        let play = self.play.as_ref().filter(|play| play.status() == Status::Playing && self.pending.is_none())?;
        (self.seat_in_play() == Some(play.game().mover())).then_some(play)
    }

    /// The game, once the server has ended it and its whole log is here.
    pub fn finished(&self) -> Option<&Playthrough<Checkers>> {
        let play = self.play.as_ref().filter(|play| play.status() != Status::Playing && !play.can_continue())?;
        self.round()?.over.then_some(play)
    }

    /// The request for a move in the position at the end of the log.
    pub fn proposal(&self, Move(from, to): Move) -> Option<Request> {
        Some(Request::Move { round: self.round()?.number, index: self.play.as_ref()?.log().len(), from, to })
    }

    pub fn note(&mut self, request: &Request) {
        if let &Request::Move { index, from, to, .. } = request {
            self.pending = Some((index, Move(from, to)));
        }
    }

    /// Gives a move to send again. If the server had it after all, it knows it by its index.
    pub fn take_in(&mut self, update: &ClientEvent) -> Result<Option<Request>, ClientError> {
        let ClientEvent::Reply(reply) = update else {
            (self.is_connected, self.deadline) = (false, None);
            return Ok(None);
        };
        match reply {
            Reply::Knocking => self.is_knocking = true,
            Reply::Welcome { member } => {
                (self.me, self.is_connected, self.is_knocking) = (Some(*member), true, false);
                return Ok(self.pending.and_then(|(_, chosen)| self.proposal(chosen)));
            }
            Reply::Invite { room, secret } => self.invite = Some((room.clone(), *secret)),
            Reply::Table(table) if !table.is_sound() => return Err(ClientError::Nonsense),
            Reply::Table(table) => {
                let key = |round: &Round| (round.number, round.id);
                if table.round.as_ref().map(key) != self.round().map(key) {
                    (self.play, self.pending) = (table.round.as_ref().and_then(|round| round.terms.start()), None);
                }
                self.table = Some(RoomState::clone(table));
            }
            Reply::Deeds { round, start, deeds } if self.round().is_some_and(|own| own.number == *round) => {
                self.extend_log(*start, deeds).ok_or(ClientError::Nonsense)?;
            }
            Reply::Clock { left_ms } => {
                self.deadline = left_ms.and_then(|left| Instant::now().checked_add(Duration::from_millis(left)));
            }
            Reply::Refused { reason: Refusal::Stale | Refusal::NotAllowed | Refusal::Illegal } => self.pending = None,
            _ => {}
        }
        Ok(None)
    }

    /// After a reconnection the whole log comes again, and only its end is new.
    fn extend_log(&mut self, start: usize, deeds: &[WireLogEntry]) -> Option<()> {
        let play = self.play.as_mut()?;
        let known = play.log().len().checked_sub(start)?;
        // Each seat may still resign after the limit.
        let fits = start + deeds.len() <= 2 * limits::DEEDS;
        (fits && deeds.iter().skip(known).all(|&command| play.enter(command.into()))).then_some(())?;
        self.pending = self.pending.filter(|&(index, _)| index >= play.log().len());
        Some(())
    }
}
