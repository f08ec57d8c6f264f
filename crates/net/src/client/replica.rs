//! The room as the server has told it. Its game goes through the rules here too.

use std::any::Any;

use recess_rules::{
    AnyPlaythrough, Game, Ms, Multiplayer, Playthrough, Seat, Status,
    checkers::{Checkers, Move},
    for_game,
};

use super::{ClientError, ClientEvent};
use crate::{
    Key, Member, MemberId, RoomState, Round, limits,
    protocol::{Refusal, Reply, Request, WireLogEntry},
    real_time::{AnyClientMatch, ClientMatch},
};

#[derive(Default)]
pub struct RoomReplica {
    pub me: Option<MemberId>,
    pub is_connected: bool,
    pub is_knocking: bool,
    /// The room's name, and the secret of its own invite.
    pub invite: Option<(String, Key)>,
    /// Where a browser can join the room, if it can.
    pub link: Option<String>,
    pub state: Option<RoomState>,
    pub pings: Vec<(MemberId, Ms)>,
    /// A game of checkers, with only the moves that the server has acknowledged.
    pub playthrough: Option<Playthrough<Checkers>>,
    /// The real time at which the move clock runs out.
    pub deadline: Option<Ms>,
    /// A move that is not yet in the log, with the index that it will have.
    pending: Option<(usize, Move)>,
    pub real_time: Option<Box<dyn AnyClientMatch>>,
    finished_match: Option<Box<dyn AnyPlaythrough>>,
}

impl RoomReplica {
    pub fn own_member(&self) -> Option<&Member> {
        self.state.as_ref()?.member(self.me?)
    }

    pub fn round(&self) -> Option<&Round> {
        self.state.as_ref()?.round.as_ref()
    }

    /// The seat that this member has or had in the round.
    pub fn own_seat(&self) -> Option<Seat> {
        self.round()?.seat_of(self.me?)
    }

    pub fn seat_in_play(&self) -> Option<Seat> {
        self.state.as_ref()?.seat_in_play(self.me?)
    }

    pub fn ping_of(&self, id: MemberId) -> Option<Ms> {
        self.pings.iter().find(|&&(member, _)| member == id).map(|&(_, ping)| ping)
    }

    /// The real-time match, if it is of this game.
    pub fn real_time_of<G: Multiplayer>(&mut self) -> Option<&mut ClientMatch<G>> {
        (self.real_time.as_deref_mut()? as &mut dyn Any).downcast_mut()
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
    pub fn finished(&self) -> Option<&dyn AnyPlaythrough> {
        let play = self.finished_match.as_deref().or(self.playthrough.as_ref().map(|play| play as _))?;
        (self.round()?.over && play.status() != Status::Playing && !play.can_continue()).then_some(play)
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

    /// Applies an event that came at the real time `now`, and returns any move that must be sent again. The server
    /// recognises a duplicate by its index.
    pub fn apply_event(&mut self, event: &ClientEvent, now: Ms) -> Result<Option<Request>, ClientError> {
        let ClientEvent::Reply(reply) = event else {
            self.is_connected = false;
            self.deadline = None;
            if let Some(real_time) = &mut self.real_time {
                real_time.disconnect();
            }
            return Ok(None);
        };
        if let Some(real_time) = &mut self.real_time {
            real_time.apply_reply(reply, now).ok_or(ClientError::InvalidReply)?;
        }
        match reply {
            Reply::Knocking => self.is_knocking = true,
            Reply::Welcome { member } => {
                self.me = Some(*member);
                self.is_connected = true;
                self.is_knocking = false;
                return Ok(self.pending.and_then(|(_, chosen)| self.move_request(chosen)));
            }
            Reply::Invite { room, secret, link } => {
                self.invite = Some((room.clone(), *secret));
                self.link.clone_from(link);
            }
            Reply::State(state) if !state.is_valid() => return Err(ClientError::InvalidReply),
            Reply::State(state) => self.apply_state(state),
            Reply::Log { round, start, entries } if self.round().is_some_and(|current| current.number == *round) => {
                self.extend_log(*start, entries).ok_or(ClientError::InvalidReply)?;
            }
            Reply::Clock { left_ms } => self.deadline = left_ms.and_then(|left| now.checked_add(left)),
            Reply::Pings { pings } => self.pings.clone_from(pings),
            Reply::Refused { reason: Refusal::Stale | Refusal::NotAllowed | Refusal::Illegal } => self.pending = None,
            _ => {}
        }
        if self.finished_match.is_none() && self.round().is_some_and(|round| round.over) {
            let whole = self.real_time.as_ref().filter(|real_time| real_time.is_synchronised());
            self.finished_match = whole.map(|real_time| real_time.replay());
        }
        Ok(None)
    }

    /// The game starts afresh for a new round, and for a member who has been given a seat in it.
    fn apply_state(&mut self, state: &RoomState) {
        let key = |replica: &Self| replica.round().map(|round| (round.number, round.id, replica.own_seat()));
        let before = key(self);
        self.state = Some(state.clone());
        if key(self) == before {
            return;
        }
        let own_seat = self.own_seat();
        let round = state.round.as_ref();
        self.pending = None;
        self.deadline = None;
        self.finished_match = None;
        self.playthrough = round.and_then(|round| round.start(own_seat));
        self.real_time = round.filter(|round| round.settings.is_real_time()).and_then(|round| {
            for_game!(round.settings.game, G => Some(Box::new(ClientMatch::new(round.start::<G>(own_seat)?)) as _))
        });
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
