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
    pub state: Option<RoomState>,
    /// The game, with only the moves that the server has acknowledged.
    pub playthrough: Option<Playthrough<Checkers>>,
    /// When the move clock runs out.
    pub deadline: Option<Instant>,
    /// A move that is not yet in the log, with the index that it will have.
    pending: Option<(usize, Move)>,
}

impl RoomReplica {
    pub fn own_member(&self) -> Option<&Member> {
        self.state.as_ref()?.member(self.me?)
    }

    pub fn round(&self) -> Option<&Round> {
        self.state.as_ref()?.round.as_ref()
    }

    pub fn seat_in_play(&self) -> Option<Seat> {
        self.state.as_ref()?.seat_in_play(self.me?)
    }

    pub fn has_pending_move(&self) -> bool {
        self.pending.is_some()
    }

    /// The game, if it waits for this member's move.
    pub fn own_turn(&self) -> Option<&Playthrough<Checkers>> {
        let playthrough = self
            .playthrough
            .as_ref()
            .filter(|playthrough| playthrough.status() == Status::Playing && self.pending.is_none())?;
        (self.seat_in_play() == Some(playthrough.game().mover())).then_some(playthrough)
    }

    /// The game, once the server has ended it and its whole log is here.
    pub fn finished(&self) -> Option<&Playthrough<Checkers>> {
        let playthrough = self
            .playthrough
            .as_ref()
            .filter(|playthrough| playthrough.status() != Status::Playing && !playthrough.can_continue())?;
        self.round()?.over.then_some(playthrough)
    }

    /// The request for a move in the position at the end of the log.
    pub fn move_request(&self, Move(from, to): Move) -> Option<Request> {
        Some(Request::Move { round: self.round()?.number, index: self.playthrough.as_ref()?.log().len(), from, to })
    }

    pub fn track_request(&mut self, request: &Request) {
        if let &Request::Move { index, from, to, .. } = request {
            self.pending = Some((index, Move(from, to)));
        }
    }

    /// Applies an event, and returns any move that must be sent again. The server recognises a duplicate by its index.
    pub fn apply_event(&mut self, event: &ClientEvent) -> Result<Option<Request>, ClientError> {
        let ClientEvent::Reply(reply) = event else {
            self.is_connected = false;
            self.deadline = None;
            return Ok(None);
        };
        match reply {
            Reply::Knocking => self.is_knocking = true,
            Reply::Welcome { member } => {
                self.me = Some(*member);
                self.is_connected = true;
                self.is_knocking = false;
                return Ok(self.pending.and_then(|(_, chosen)| self.move_request(chosen)));
            }
            Reply::Invite { room, secret } => self.invite = Some((room.clone(), *secret)),
            Reply::State(state) if !state.is_valid() => return Err(ClientError::InvalidReply),
            Reply::State(state) => {
                let key = |round: &Round| (round.number, round.id);
                if state.round.as_ref().map(key) != self.round().map(key) {
                    self.playthrough = state.round.as_ref().and_then(|round| round.settings.start());
                    self.pending = None;
                }
                self.state = Some(RoomState::clone(state));
            }
            Reply::Log { round, start, entries } if self.round().is_some_and(|current| current.number == *round) => {
                self.extend_log(*start, entries).ok_or(ClientError::InvalidReply)?;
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
    fn extend_log(&mut self, start: usize, entries: &[WireLogEntry]) -> Option<()> {
        let playthrough = self.playthrough.as_mut()?;
        let known = playthrough.log().len().checked_sub(start)?;
        // Each seat may still resign after the limit.
        let fits = start + entries.len() <= 2 * limits::LOG_ENTRIES;
        if !fits || !entries.iter().skip(known).all(|&entry| playthrough.play_entry(entry.into())) {
            return None;
        }
        self.pending = self.pending.filter(|&(index, _)| index >= playthrough.log().len());
        Some(())
    }
}
