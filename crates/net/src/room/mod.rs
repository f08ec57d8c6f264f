//! One room: who is in it, what they agreed, and their game. Time is an argument, and what it has
//! to store and send is collected by [`Room::update`].

mod access;
mod game;
mod lobby;
mod membership;

use std::collections::BTreeMap;

use recess_rules::{Ms, Playthrough, checkers::Checkers};
use serde::{Deserialize, Serialize};

use self::game::Turn;
pub use self::game::{BotMoveRequest, PositionId};
use crate::{
    Key, MatchSettings, Member, MemberId, Presence, RoomState, limits,
    protocol::{DisconnectReason, Refusal, Reply, Request, RoomEvent, WireLogEntry, sanitize},
};

pub struct Room {
    name: String,
    /// The secret in the room's own invite.
    secret: Key,
    secret_digest: Key,
    has_unstored_secret: bool,
    /// The members who joined by knocking, without an invite.
    uninvited: Vec<MemberId>,
    state: RoomState,
    /// The digest of each member's token.
    tokens: Vec<(MemberId, Key)>,
    last_member: MemberId,
    playthrough: Option<Playthrough<Checkers>>,
    turn: Turn,
    now: Ms,
    last_request: Ms,
    /// The time at which each member who is not present dropped or began to knock.
    waiting_since: BTreeMap<MemberId, Ms>,
    /// The state and the length of the log, as they were last stored and sent.
    synced: Option<(RoomState, usize)>,
    replies: Vec<(Recipients, Reply)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Recipients {
    /// Everybody who has been welcomed.
    All,
    One(MemberId),
}

/// A change to a room, as a server's journal holds it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum JournalRecord {
    #[serde(rename = "table")]
    State {
        #[serde(rename = "table")]
        state: Box<RoomState>,
        tokens: Vec<(MemberId, Key)>,
        last_member: MemberId,
        /// A room of format version 1 had no secret.
        #[serde(default = "Key::fresh")]
        secret: Key,
        #[serde(default)]
        uninvited: Vec<MemberId>,
    },
    #[serde(rename = "deeds")]
    Log {
        round: u32,
        start: usize,
        #[serde(rename = "deeds")]
        entries: Vec<WireLogEntry>,
    },
    Closed,
}

/// The result of an update. No reply may be sent before the records are on disk.
#[derive(Default)]
pub struct RoomOutput {
    pub records: Vec<JournalRecord>,
    pub replies: Vec<(Recipients, Reply)>,
    pub bot_request: Option<BotMoveRequest>,
}

impl Room {
    pub fn new(name: &str, settings: MatchSettings, now: Ms) -> Self {
        let secret = Key::fresh();
        Self {
            name: name.to_owned(),
            secret,
            secret_digest: secret.digest(),
            has_unstored_secret: false,
            uninvited: Vec::new(),
            state: RoomState { revision: 0, settings, members: Vec::new(), round: None },
            tokens: Vec::new(),
            last_member: MemberId(0),
            playthrough: None,
            turn: Turn::default(),
            now,
            last_request: now,
            waiting_since: BTreeMap::new(),
            synced: None,
            replies: Vec::new(),
        }
    }

    pub fn state(&self) -> &RoomState {
        &self.state
    }

    /// A room is closed once it has no members.
    pub fn is_closed(&self) -> bool {
        self.state.members.is_empty()
    }

    pub fn handle_request(&mut self, id: MemberId, request: Request, now: Ms) {
        self.advance_clock(now);
        let Some(member) = self.state.member(id) else { return };
        let result = match request {
            Request::Leave => return self.remove_member(id, DisconnectReason::Left),
            _ if member.presence == Presence::Knocking => Err(Refusal::NotAllowed),
            Request::Hello(_) => Err(Refusal::NotAllowed),
            Request::Settings { settings } => self.set_settings(id, *settings),
            Request::Sit { seat } => self.sit(id, seat),
            Request::Ready { ready, revision } => self.set_ready(id, ready, revision),
            Request::Move { round, index, from, to } => self.make_move(id, (round, index), (from, to)),
            Request::Resign => self.resign(id),
            Request::Undo => self.request_undo(id),
            Request::Consent { agree } => self.answer_undo(id, agree),
            Request::Vote { seat, choice } => self.vote(id, seat, choice),
            Request::Admit { member, allow } => self.admit(id, member, allow),
            Request::Remove { member } => self.kick(id, member),
            Request::Renew => self.renew_invite(id),
            Request::Chat { text } => self.chat(id, &text),
        };
        self.last_request = now;
        if let Err(reason) = result {
            self.send_to(id, Reply::Refused { reason });
        }
    }

    /// Does everything that is due, and returns all that has changed since the last call.
    pub fn update(&mut self, now: Ms) -> RoomOutput {
        self.advance_clock(now);
        self.apply_timeouts();
        self.start_if_ready();
        let bot_request = self.run_automatic_play();

        let synced_state = self.synced.as_ref().map(|(state, _)| state);
        let synced_length = self.synced.as_ref().map_or(0, |(_, length)| *length);
        let round_number = |state: &RoomState| state.round.as_ref().map(|round| round.number);
        let start = if synced_state.and_then(round_number) == round_number(&self.state) { synced_length } else { 0 };
        let has_changed = std::mem::take(&mut self.has_unstored_secret) || synced_state != Some(&self.state);
        let state_record = has_changed.then(|| self.state_record());
        let mut records: Vec<JournalRecord> = state_record.into_iter().chain(self.log_record(start)).collect();
        // The state that starts a round precedes its first entries, but the state that ends it follows its last.
        if start > 0 {
            records.reverse();
        }
        let unchanged_state = self.synced.take().map(|(state, _)| state).filter(|state| *state == self.state);
        let log_length = self.playthrough.as_ref().map_or(0, |playthrough| playthrough.log().len());
        self.synced = Some((unchanged_state.unwrap_or_else(|| self.state.clone()), log_length));
        let changes = records.iter().filter_map(JournalRecord::to_reply).map(|reply| (Recipients::All, reply));
        // A welcome is sent first, and every other reply after the state that it refers to.
        let (welcomes, rest): (Vec<_>, Vec<_>) =
            self.replies.drain(..).partition(|(_, reply)| matches!(reply, Reply::Welcome { .. }));
        let catch_up: Vec<_> =
            welcomes.into_iter().flat_map(|(to, welcome)| self.welcome_replies(to, welcome)).collect();
        let replies = catch_up.into_iter().chain(changes).chain(rest).collect();
        RoomOutput {
            records: if self.is_closed() { vec![JournalRecord::Closed] } else { records },
            replies,
            bot_request,
        }
    }

    /// The records that a new journal needs to restore this room.
    pub fn records(&self) -> impl Iterator<Item = JournalRecord> {
        [self.state_record()].into_iter().chain(self.log_record(0))
    }

    /// Applies the next record of a journal. Returns false if it does not follow from the earlier ones.
    pub fn restore(&mut self, record: JournalRecord) -> bool {
        let number = self.state.round.as_ref().map(|round| round.number);
        match record {
            JournalRecord::State { state, tokens, last_member, secret, uninvited } if state.is_valid() => {
                self.set_secret(secret);
                self.uninvited = uninvited;
                if let Some(round) = state.round.as_ref().filter(|round| Some(round.number) != number) {
                    self.playthrough = round.settings.start();
                }
                self.state = *state;
                self.tokens = tokens;
                self.last_member = last_member;
                true
            }
            JournalRecord::Log { round, start, entries } if Some(round) == number => self.extend_log(start, &entries),
            JournalRecord::Closed => {
                *self = Self::new(&self.name, MatchSettings::default(), self.now);
                true
            }
            JournalRecord::State { .. } | JournalRecord::Log { .. } => false,
        }
    }

    /// Takes the rest of the game's log from a copy of this room in which play continued.
    pub fn recover_log_from(&mut self, copy: &Self) {
        let round_of = |room: &Self| room.state.round.as_ref().map(|round| (round.number, round.id));
        if let Some(JournalRecord::Log { entries, .. }) = copy.log_record(0)
            && round_of(copy) == round_of(self)
        {
            self.extend_log(0, &entries);
        }
    }

    /// A journal of format version 1 repeats the whole log after each restart, so entries may overlap the known ones.
    fn extend_log(&mut self, start: usize, entries: &[WireLogEntry]) -> bool {
        let Some(playthrough) = &mut self.playthrough else { return false };
        let Some(known) = playthrough.log().get(start..) else { return false };
        let agrees = known.iter().zip(entries).all(|(&own, &entry)| own == entry.into());
        let overlap = known.len();
        agrees && entries.iter().skip(overlap).all(|&entry| playthrough.play_entry(entry.into()))
    }

    /// Call this after the last record. It marks everybody as disconnected, and [`Self::records`] must then be stored.
    pub fn finish_restoring(&mut self) {
        self.mark_all_dropped();
        self.synced =
            Some((self.state.clone(), self.playthrough.as_ref().map_or(0, |playthrough| playthrough.log().len())));
    }

    fn state_record(&self) -> JournalRecord {
        JournalRecord::State {
            state: self.state.clone().into(),
            tokens: self.tokens.clone(),
            last_member: self.last_member,
            secret: self.secret,
            uninvited: self.uninvited.clone(),
        }
    }

    fn log_record(&self, start: usize) -> Option<JournalRecord> {
        let new = self.playthrough.as_ref()?.log().get(start..).filter(|new| !new.is_empty())?;
        let entries = new.iter().map(|&entry| entry.into()).collect();
        Some(JournalRecord::Log { round: self.state.round.as_ref()?.number, start, entries })
    }

    fn welcome_replies(&self, to: Recipients, welcome: Reply) -> Vec<(Recipients, Reply)> {
        let state = self.records().filter_map(|record| record.to_reply());
        [welcome].into_iter().chain(state).chain(self.clock_reply()).map(|reply| (to, reply)).collect()
    }

    fn chat(&mut self, member: MemberId, text: &str) -> Result<(), Refusal> {
        let text = sanitize(text, limits::CHAT_LENGTH).ok_or(Refusal::TooLong)?;
        if !text.is_empty() {
            self.replies.push((Recipients::All, Reply::Chat { member, name: self.name_of(member), text }));
        }
        Ok(())
    }

    fn member_mut(&mut self, id: MemberId) -> Option<&mut Member> {
        self.state.members.iter_mut().find(|member| member.id == id)
    }

    fn name_of(&self, id: MemberId) -> String {
        self.state.member(id).map(|member| member.name.clone()).unwrap_or_default()
    }

    fn send_to(&mut self, id: MemberId, reply: Reply) {
        self.replies.push((Recipients::One(id), reply));
    }

    fn announce(&mut self, name: String, event: RoomEvent) {
        self.replies.push((Recipients::All, Reply::Event { name, event }));
    }
}

impl JournalRecord {
    fn to_reply(&self) -> Option<Reply> {
        match self.clone() {
            Self::State { state, .. } => Some(Reply::State(state)),
            Self::Log { round, start, entries } => Some(Reply::Log { round, start, entries }),
            Self::Closed => None,
        }
    }
}
