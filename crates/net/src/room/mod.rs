//! One room: who is in it, what they agreed, and their game. Time is an argument, and what it has
//! to store and send is collected by [`Room::update`].

mod access;
mod journal;
mod lobby;
mod membership;
mod real_time;
mod seats;
mod turns;

use std::collections::BTreeMap;

use recess_rules::{Ms, Playthrough, Seat, checkers::Checkers};

use self::turns::Turn;
pub use self::{
    journal::JournalRecord,
    membership::Applicant,
    turns::{BotMoveRequest, PositionId},
};
use crate::{
    Key, MatchSettings, Member, MemberId, Presence, RoomState, limits,
    protocol::{DisconnectReason, Refusal, Reply, Request, RoomEvent, sanitize},
    real_time::{AnyServerMatch, BotSearch},
};

/// A ping that differs by less than this from the one that was sent is not worth a message.
const PING_RESOLUTION: Ms = 5;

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
    /// A round has either this or `playthrough`.
    real_time: Option<Box<dyn AnyServerMatch>>,
    pings: BTreeMap<MemberId, Ms>,
    /// The members who get the table and the whole game at the next update.
    newcomers: Vec<MemberId>,
    now: Ms,
    last_request: Ms,
    /// The time at which each member who is not present dropped or began to knock.
    waiting_since: BTreeMap<MemberId, Ms>,
    /// The seats that members lost by being away between games. They get the same one back if it is still free.
    former_seats: BTreeMap<MemberId, Seat>,
    /// The state and the length of the log, as they were last stored and sent.
    synced: Option<(RoomState, usize)>,
    replies: Vec<(Recipients, Reply)>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Recipients {
    /// Everybody who has been welcomed.
    All,
    AllBut(Vec<MemberId>),
    One(MemberId),
}

impl Recipients {
    pub fn includes(&self, id: MemberId, state: &RoomState) -> bool {
        let is_present = || state.member(id).is_some_and(|member| member.presence == Presence::Present);
        match self {
            Self::All => is_present(),
            Self::AllBut(others) => is_present() && !others.contains(&id),
            Self::One(member) => *member == id,
        }
    }
}

/// The result of an update. No reply may be sent before the urgent records are on disk.
#[derive(Default)]
pub struct RoomOutput {
    pub records: Vec<JournalRecord>,
    pub replies: Vec<(Recipients, Reply)>,
    pub bot_request: Option<BotMoveRequest>,
    pub bot_searches: Vec<BotSearch>,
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
            state: RoomState {
                revision: 0,
                settings,
                members: Vec::new(),
                round: None,
                games_played: 0,
                locked: false,
            },
            tokens: Vec::new(),
            last_member: MemberId(0),
            playthrough: None,
            turn: Turn::default(),
            real_time: None,
            pings: BTreeMap::new(),
            newcomers: Vec::new(),
            now,
            last_request: now,
            waiting_since: BTreeMap::new(),
            former_seats: BTreeMap::new(),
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
            Request::Actions(batch) => self.receive_actions(id, batch),
            Request::Reseat { seat, member } => self.reseat(id, seat, member),
            Request::Resign => self.resign(id),
            Request::Undo => self.request_undo(id),
            Request::Consent { agree } => self.answer_undo(id, agree),
            Request::Vote { seat, choice } => self.vote(id, seat, choice),
            Request::Admit { member, allow } => self.admit(id, member, allow),
            Request::Remove { member } => self.kick(id, member),
            Request::Renew => self.renew_invite(id),
            Request::Lock { locked } => self.set_locked(id, locked),
            Request::Chat { text } => self.chat(id, &text),
        };
        self.last_request = now;
        if let Err(reason) = result {
            self.send_to(id, Reply::Refused { reason });
        }
    }

    /// Takes a member's round trip to the server.
    pub fn set_ping(&mut self, id: MemberId, ping: Ms) {
        if self.pings.get(&id).is_none_or(|old| old.abs_diff(ping) >= PING_RESOLUTION) {
            self.pings.insert(id, ping);
            self.pings.retain(|&id, _| self.state.member(id).is_some());
            let old_clients = self.state.members.iter().filter(|member| !member.knows_all_games);
            self.replies.push((Recipients::AllBut(old_clients.map(|member| member.id).collect()), self.pings_reply()));
        }
    }

    /// Does everything that is due, and returns all that has changed since the last call.
    pub fn update(&mut self, now: Ms) -> RoomOutput {
        self.advance_clock(now);
        self.apply_timeouts();
        self.start_if_ready();
        let bot_request = self.run_automatic_play();
        let newcomers = std::mem::take(&mut self.newcomers);
        let real_time = self.update_real_time(&newcomers);
        self.seat_waiting_members();

        let round_number = |state: &RoomState| state.round.as_ref().map(|round| round.number);
        let same_round = self.synced.as_ref().filter(|(state, _)| round_number(state) == round_number(&self.state));
        let is_new_round = same_round.is_none();
        let mut records: Vec<JournalRecord> =
            self.log_record(same_round.map_or(0, |&(_, length)| length)).into_iter().collect();
        let mut changes: Vec<_> =
            records.iter().filter_map(JournalRecord::to_reply).map(|reply| (Recipients::All, reply)).collect();
        records.extend(real_time.record);
        changes.extend(real_time.replies);
        let unchanged_state = self.synced.take().map(|(state, _)| state).filter(|state| *state == self.state);
        if std::mem::take(&mut self.has_unstored_secret) || unchanged_state.is_none() {
            // The state that starts a round precedes its first entries, but the state that ends it follows its last.
            records.insert(if is_new_round { 0 } else { records.len() }, self.state_record());
            let reply = (Recipients::All, Reply::State(self.state.clone().into()));
            changes.insert(if is_new_round { 0 } else { changes.len() }, reply);
        }
        self.synced = Some((unchanged_state.unwrap_or_else(|| self.state.clone()), self.log_length()));

        // A welcome is sent first, and every other reply after the state that it refers to.
        let (mut replies, rest): (Vec<_>, Vec<_>) =
            self.replies.drain(..).partition(|(_, reply)| matches!(reply, Reply::Welcome { .. }));
        for id in newcomers {
            replies.extend(self.catch_up(id).into_iter().map(|reply| (Recipients::One(id), reply)));
        }
        replies.extend(changes.into_iter().chain(rest));
        RoomOutput {
            records: if self.is_closed() { vec![JournalRecord::Closed] } else { records },
            replies,
            bot_request,
            bot_searches: real_time.searches,
        }
    }

    fn catch_up(&self, id: MemberId) -> Vec<Reply> {
        let mut replies = vec![Reply::State(self.state.clone().into())];
        replies.extend(self.log_record(0).as_ref().and_then(JournalRecord::to_reply));
        replies.extend(self.clock_reply());
        if let Some((real_time, round)) = self.real_time.as_ref().zip(self.state.round.as_ref()) {
            replies.extend(real_time.catch_up(round.seat_of(id), self.now));
        }
        if !self.pings.is_empty() && self.state.member(id).is_some_and(|member| member.knows_all_games) {
            replies.push(self.pings_reply());
        }
        replies
    }

    fn pings_reply(&self) -> Reply {
        Reply::Pings { pings: self.pings.iter().map(|(&id, &ping)| (id, ping)).collect() }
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
