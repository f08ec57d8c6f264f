//! What a room stores, and how it is restored.

use serde::{Deserialize, Serialize};

use super::{Room, real_time::start_match};
use crate::{
    Key, MatchSettings, MemberId, RoomState,
    protocol::{Reply, WireLogEntry},
    real_time::StoredActions,
};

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
    Actions {
        round: u32,
        actions: StoredActions,
    },
    Closed,
}

impl JournalRecord {
    /// Whether it must be on disk before the replies that came with it are sent. A real-time round cannot wait for that.
    pub fn is_urgent(&self) -> bool {
        !matches!(self, Self::Actions { .. })
    }

    pub(super) fn to_reply(&self) -> Option<Reply> {
        match self {
            Self::State { state, .. } => Some(Reply::State(state.clone())),
            &Self::Log { round, start, ref entries } => Some(Reply::Log { round, start, entries: entries.clone() }),
            Self::Actions { .. } | Self::Closed => None,
        }
    }
}

impl Room {
    /// The records that a new journal needs to restore this room.
    pub fn records(&self) -> impl Iterator<Item = JournalRecord> {
        let round = self.state.round.as_ref().zip(self.real_time.as_ref());
        let actions = round.map(|(round, real_time)| JournalRecord::Actions {
            round: round.number,
            actions: real_time.whole_record(),
        });
        [self.state_record()].into_iter().chain(self.log_record(0)).chain(actions)
    }

    /// Applies the next record of a journal. Returns false if it does not follow from the earlier ones.
    pub fn restore(&mut self, record: JournalRecord) -> bool {
        let number = self.state.round.as_ref().map(|round| round.number);
        match record {
            JournalRecord::State { state, tokens, last_member, secret, uninvited } if state.is_valid() => {
                self.set_secret(secret);
                self.uninvited = uninvited;
                self.state = *state;
                self.tokens = tokens;
                self.last_member = last_member;
                if self.state.round.as_ref().map(|round| round.number) != number {
                    self.start_game();
                }
                true
            }
            JournalRecord::Log { round, start, entries } if Some(round) == number => self.extend_log(start, &entries),
            JournalRecord::Actions { round, actions } if Some(round) == number => {
                self.real_time.as_mut().and_then(|real_time| real_time.restore(actions)).is_some()
            }
            JournalRecord::Closed => {
                *self = Self::new(&self.name, MatchSettings::default(), self.now);
                true
            }
            JournalRecord::State { .. } | JournalRecord::Log { .. } | JournalRecord::Actions { .. } => false,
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

    /// Call this after the last record. It marks everybody as disconnected, and [`Self::records`] must then be stored.
    pub fn finish_restoring(&mut self) {
        if let Some(real_time) = &mut self.real_time {
            real_time.finish_restoring();
        }
        self.mark_all_dropped();
        self.synced = Some((self.state.clone(), self.log_length()));
    }

    /// Starts the game of the round that the state holds.
    pub(super) fn start_game(&mut self) {
        self.playthrough = self.state.round.as_ref().and_then(|round| round.start(None));
        self.real_time = self.state.round.as_ref().and_then(start_match);
    }

    pub(super) fn log_length(&self) -> usize {
        self.playthrough.as_ref().map_or(0, |playthrough| playthrough.log().len())
    }

    pub(super) fn state_record(&self) -> JournalRecord {
        JournalRecord::State {
            state: self.state.clone().into(),
            tokens: self.tokens.clone(),
            last_member: self.last_member,
            secret: self.secret,
            uninvited: self.uninvited.clone(),
        }
    }

    pub(super) fn log_record(&self, start: usize) -> Option<JournalRecord> {
        let new = self.playthrough.as_ref()?.log().get(start..).filter(|new| !new.is_empty())?;
        let entries = new.iter().map(|&entry| entry.into()).collect();
        Some(JournalRecord::Log { round: self.state.round.as_ref()?.number, start, entries })
    }

    /// A journal of format version 1 repeats the whole log after each restart, so entries may overlap the known ones.
    fn extend_log(&mut self, start: usize, entries: &[WireLogEntry]) -> bool {
        let Some(playthrough) = &mut self.playthrough else { return false };
        let Some(known) = playthrough.log().get(start..) else { return false };
        let agrees = known.iter().zip(entries).all(|(&own, &entry)| own == entry.into());
        let overlap = known.len();
        agrees && entries.iter().skip(overlap).all(|&entry| playthrough.play_entry(entry.into()))
    }
}
