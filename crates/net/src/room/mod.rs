//! One room: who is in it, what they agreed, and their game. Time is an argument, and what it has
//! to store and say is collected by [`Room::settle`].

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
    /// Of the room's own invite.
    secret: Key,
    secret_digest: Key,
    has_unstored_secret: bool,
    /// The members who came by knocking.
    uninvited: Vec<MemberId>,
    table: RoomState,
    /// The digest of each member's token.
    tokens: Vec<(MemberId, Key)>,
    last_member: MemberId,
    play: Option<Playthrough<Checkers>>,
    turn: Turn,
    now: Ms,
    last_request: Ms,
    /// Since when each member who is not present has been dropped, or knocking.
    waiting: BTreeMap<MemberId, Ms>,
    /// The table and the length of the log, as last stored and told.
    settled: Option<(RoomState, usize)>,
    posts: Vec<(Recipients, Reply)>,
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
    Table {
        table: Box<RoomState>,
        tokens: Vec<(MemberId, Key)>,
        last_member: MemberId,
        /// A room of format version 1 had none.
        #[serde(default = "Key::fresh")]
        secret: Key,
        #[serde(default)]
        uninvited: Vec<MemberId>,
    },
    Deeds {
        round: u32,
        start: usize,
        deeds: Vec<WireLogEntry>,
    },
    Closed,
}

/// No post may be sent before the records are on disk.
#[derive(Default)]
pub struct RoomOutput {
    pub records: Vec<JournalRecord>,
    pub posts: Vec<(Recipients, Reply)>,
    pub question: Option<BotMoveRequest>,
}

impl Room {
    pub fn new(name: &str, terms: MatchSettings, now: Ms) -> Self {
        let secret = Key::fresh();
        Self {
            name: name.to_owned(),
            secret,
            secret_digest: secret.digest(),
            has_unstored_secret: false,
            uninvited: Vec::new(),
            table: RoomState { revision: 0, terms, members: Vec::new(), round: None },
            tokens: Vec::new(),
            last_member: MemberId(0),
            play: None,
            turn: Turn::default(),
            now,
            last_request: now,
            waiting: BTreeMap::new(),
            settled: None,
            posts: Vec::new(),
        }
    }

    pub fn table(&self) -> &RoomState {
        &self.table
    }

    /// Once it has no members, a room is no more.
    pub fn is_closed(&self) -> bool {
        self.table.members.is_empty()
    }

    pub fn hear(&mut self, id: MemberId, request: Request, now: Ms) {
        self.run_clock(now);
        let Some(member) = self.table.member(id) else { return };
        let verdict = match request {
            Request::Leave => return self.dismiss(id, DisconnectReason::Left),
            _ if member.presence == Presence::Knocking => Err(Refusal::NotAllowed),
            Request::Hello(_) => Err(Refusal::NotAllowed),
            Request::Terms { terms } => self.set_terms(id, *terms),
            Request::Sit { seat } => self.sit(id, seat),
            Request::Ready { ready, revision } => self.set_ready(id, ready, revision),
            Request::Move { round, index, from, to } => self.make_move(id, (round, index), (from, to)),
            Request::Resign => self.resign(id),
            Request::Undo => self.ask_for_undo(id),
            Request::Consent { agree } => self.consent(id, agree),
            Request::Vote { seat, fate } => self.vote(id, seat, fate),
            Request::Admit { member, allow } => self.admit(id, member, allow),
            Request::Remove { member } => self.remove(id, member),
            Request::Renew => self.renew_invite(id),
            Request::Chat { text } => self.chat(id, &text),
        };
        self.last_request = now;
        verdict.unwrap_or_else(|reason| self.tell(id, Reply::Refused { reason }));
    }

    /// Does what has fallen due, and gives all that has changed since the last call.
    pub fn settle(&mut self, now: Ms) -> RoomOutput {
        self.run_clock(now);
        self.end_waits();
        self.start_if_ready();
        let question = self.play_for_the_absent();

        let (table, deeds) = self.settled.as_ref().map_or((None, 0), |(table, deeds)| (Some(table), *deeds));
        let number = |table: &RoomState| table.round.as_ref().map(|round| round.number);
        let start = if table.and_then(number) == number(&self.table) { deeds } else { 0 };
        let has_changed = std::mem::take(&mut self.has_unstored_secret) || table != Some(&self.table);
        let table = has_changed.then(|| self.table_record());
        let mut records: Vec<JournalRecord> = table.into_iter().chain(self.deeds_record(start)).collect();
        // A round's table comes before its first deeds, but its last deeds before the table that ends it.
        if start > 0 {
            records.reverse();
        }
        let table = self.settled.take().map(|(table, _)| table).filter(|table| *table == self.table);
        let deeds = self.play.as_ref().map_or(0, |play| play.log().len());
        self.settled = Some((table.unwrap_or_else(|| self.table.clone()), deeds));
        let news = records.iter().filter_map(JournalRecord::to_reply).map(|reply| (Recipients::All, reply));
        // A welcome comes first, and all else after the state that it is about.
        let (welcomes, rest): (Vec<_>, Vec<_>) =
            self.posts.drain(..).partition(|(_, reply)| matches!(reply, Reply::Welcome { .. }));
        let catching_up: Vec<_> = welcomes.into_iter().flat_map(|(to, welcome)| self.brief(to, welcome)).collect();
        let posts = catching_up.into_iter().chain(news).chain(rest).collect();
        RoomOutput { records: if self.is_closed() { vec![JournalRecord::Closed] } else { records }, posts, question }
    }

    /// All that a new journal needs to hold of it.
    pub fn records(&self) -> impl Iterator<Item = JournalRecord> {
        [self.table_record()].into_iter().chain(self.deeds_record(0))
    }

    /// Takes in the next record of a journal. False if it does not follow from those before.
    pub fn restore(&mut self, record: JournalRecord) -> bool {
        let number = self.table.round.as_ref().map(|round| round.number);
        match record {
            JournalRecord::Table { table, tokens, last_member, secret, uninvited } if table.is_sound() => {
                self.set_secret(secret);
                self.uninvited = uninvited;
                if let Some(round) = table.round.as_ref().filter(|round| Some(round.number) != number) {
                    self.play = round.terms.start();
                }
                (self.table, self.tokens, self.last_member) = (*table, tokens, last_member);
                true
            }
            JournalRecord::Deeds { round, start, deeds } if Some(round) == number => self.extend_log(start, &deeds),
            JournalRecord::Closed => {
                *self = Self::new(&self.name, MatchSettings::default(), self.now);
                true
            }
            JournalRecord::Table { .. } | JournalRecord::Deeds { .. } => false,
        }
    }

    /// Takes the rest of the game from a copy of this room in which it went on.
    pub fn recover_log_from(&mut self, copy: &Self) {
        let round_of = |room: &Self| room.table.round.as_ref().map(|round| (round.number, round.id));
        if let Some(JournalRecord::Deeds { deeds, .. }) = copy.deeds_record(0)
            && round_of(copy) == round_of(self)
        {
            self.extend_log(0, &deeds);
        }
    }

    /// A journal of format version 1 repeats the whole log after each restart, so deeds may overlap those known.
    fn extend_log(&mut self, start: usize, deeds: &[WireLogEntry]) -> bool {
        let Some(play) = &mut self.play else { return false };
        let Some(known) = play.log().get(start..) else { return false };
        let (agrees, overlap) = (known.iter().zip(deeds).all(|(&own, &command)| own == command.into()), known.len());
        agrees && deeds.iter().skip(overlap).all(|&command| play.enter(command.into()))
    }

    /// After the last record. Nobody is connected, and [`Self::records`] must now be stored.
    pub fn finish_restoring(&mut self) {
        self.drop_everybody();
        self.settled = Some((self.table.clone(), self.play.as_ref().map_or(0, |play| play.log().len())));
    }

    fn table_record(&self) -> JournalRecord {
        JournalRecord::Table {
            table: self.table.clone().into(),
            tokens: self.tokens.clone(),
            last_member: self.last_member,
            secret: self.secret,
            uninvited: self.uninvited.clone(),
        }
    }

    fn deeds_record(&self, start: usize) -> Option<JournalRecord> {
        let new = self.play.as_ref()?.log().get(start..).filter(|new| !new.is_empty())?;
        let deeds = new.iter().map(|&entry| entry.into()).collect();
        Some(JournalRecord::Deeds { round: self.table.round.as_ref()?.number, start, deeds })
    }

    fn brief(&self, to: Recipients, welcome: Reply) -> Vec<(Recipients, Reply)> {
        let state = self.records().filter_map(|record| record.to_reply());
        [welcome].into_iter().chain(state).chain(self.clock_reply()).map(|reply| (to, reply)).collect()
    }

    fn chat(&mut self, member: MemberId, text: &str) -> Result<(), Refusal> {
        let text = sanitize(text, limits::CHAT_LENGTH).ok_or(Refusal::TooLong)?;
        if !text.is_empty() {
            self.posts.push((Recipients::All, Reply::Chat { member, name: self.name_of(member), text }));
        }
        Ok(())
    }

    fn member_mut(&mut self, id: MemberId) -> Option<&mut Member> {
        self.table.members.iter_mut().find(|member| member.id == id)
    }

    fn name_of(&self, id: MemberId) -> String {
        self.table.member(id).map(|member| member.name.clone()).unwrap_or_default()
    }

    fn tell(&mut self, id: MemberId, reply: Reply) {
        self.posts.push((Recipients::One(id), reply));
    }

    fn announce(&mut self, name: String, news: RoomEvent) {
        self.posts.push((Recipients::All, Reply::News { name, news }));
    }
}

impl JournalRecord {
    fn to_reply(&self) -> Option<Reply> {
        match self.clone() {
            Self::Table { table, .. } => Some(Reply::Table(table)),
            Self::Deeds { round, start, deeds } => Some(Reply::Deeds { round, start, deeds }),
            Self::Closed => None,
        }
    }
}
