//! The messages, each one JSON object in one WebSocket text frame. `docs/protocol.md` is the manual.

use recess_rules::{GameCommand, LocalizedText, LogEntry, Ms, Seat, checkers::Move, tr};
use serde::{Deserialize, Serialize};
use strum::IntoStaticStr;

use crate::{
    Key, MatchSettings, MemberId, RoomState,
    real_time::{ActionBatch, Resume, SeatActions},
};

/// New fields and new kinds of reply keep the version, since a reader ignores both.
pub const VERSION: u32 = 1;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Request {
    Hello(Box<Hello>),
    #[serde(rename = "terms")]
    Settings {
        #[serde(rename = "terms")]
        settings: Box<MatchSettings>,
    },
    Sit {
        seat: Option<Seat>,
    },
    Ready {
        ready: bool,
        revision: u32,
    },
    /// `index` is the length of the log when the move was chosen, so sending it again does no harm.
    Move {
        round: u32,
        index: usize,
        from: u8,
        to: u8,
    },
    Actions(ActionBatch),
    Resign,
    Undo,
    Consent {
        agree: bool,
    },
    Vote {
        seat: Seat,
        #[serde(rename = "fate")]
        choice: AbsentSeatChoice,
    },
    /// Gives a spectator the seat of a player who has left.
    Reseat {
        seat: Seat,
        member: MemberId,
    },
    Admit {
        member: MemberId,
        allow: bool,
    },
    Remove {
        member: MemberId,
    },
    Renew,
    /// A locked room takes no new members.
    Lock {
        locked: bool,
    },
    Chat {
        text: String,
    },
    Leave,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Hello {
    pub version: u32,
    pub secret: Option<Key>,
    /// The client picks this at random. Whoever presents it again is the same member.
    pub token: Key,
    /// A room's own invite needs no name. With any other invite, `None` means the default room.
    pub room: Option<String>,
    pub name: String,
    #[serde(default, rename = "wish")]
    pub join_mode: JoinMode,
    /// The settings for the room, if it has to be created.
    #[serde(default, rename = "terms")]
    pub settings: MatchSettings,
    /// A client that does not say so is kept to checkers.
    #[serde(default, rename = "all_games")]
    pub knows_all_games: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum JoinMode {
    /// Takes a seat if one is free, and otherwise joins as a spectator.
    #[default]
    Any,
    Seat,
    Watch,
    /// Only rejoins as the member who had this token.
    Return,
    /// Opens a new room without a secret, where the server lets visitors do so.
    Create,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum AbsentSeatChoice {
    Bot,
    Resign,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Reply {
    Knocking,
    Welcome {
        member: MemberId,
    },
    /// With the server's addresses and fingerprint, the secret makes the room's own invite.
    Invite {
        room: String,
        secret: Key,
        /// Where a browser can join the room, if it can.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        link: Option<String>,
    },
    /// A browser hides pings from its page, so a site's connections get this with each.
    Heartbeat,
    #[serde(rename = "table")]
    State(Box<RoomState>),
    /// The log from index `start` on. A move is acknowledged by being in it.
    #[serde(rename = "deeds")]
    Log {
        round: u32,
        start: usize,
        #[serde(rename = "deeds")]
        entries: Vec<WireLogEntry>,
    },
    Actions(SeatActions),
    Resume(Resume),
    /// An action that the client must add to its own log.
    Deliver {
        action: String,
    },
    /// Each member's round trip to the server, in milliseconds.
    Pings {
        pings: Vec<(MemberId, Ms)>,
    },
    Clock {
        left_ms: Option<Ms>,
    },
    Chat {
        member: MemberId,
        name: String,
        text: String,
    },
    #[serde(rename = "news")]
    Event {
        name: String,
        #[serde(rename = "news")]
        event: RoomEvent,
    },
    Refused {
        reason: Refusal,
    },
    /// The last message of a connection.
    Goodbye {
        reason: DisconnectReason,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct WireLogEntry {
    pub ms: Ms,
    pub seat: Seat,
    #[serde(flatten)]
    pub act: WireCommand,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "act", rename_all = "kebab-case")]
pub enum WireCommand {
    Move { from: u8, to: u8 },
    Resign,
    Continue,
    Undo,
    Redo,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum RoomEvent {
    Joined,
    Left,
    Removed,
    Dropped,
    Returned,
    ChangedTerms,
    WantsRematch,
    TimedOut,
    StruckOut,
    HandedToBot,
    WillResign,
    Undid,
    DeclinedUndo,
    Reseated,
}

/// Why a request changed nothing. The connection stays open.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Refusal {
    /// The request referred to a room state or a position that has changed since.
    Stale,
    NotAllowed,
    Illegal,
    SeatTaken,
    BadTerms,
    NothingToUndo,
    TooLong,
    /// Somebody in the room has a client that knows only checkers.
    OldClient,
    ClockAhead,
    ClockBehind,
    TooManyActions,
}

/// Why a connection ends.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum DisconnectReason {
    Version,
    Secret,
    RoomFull,
    ServerFull,
    /// The server has too many connections at the moment.
    Busy,
    Removed,
    Locked,
    /// The server does not let visitors create rooms.
    CannotCreate,
    /// The page is not the one that the server has now.
    OldPage,
    BadName,
    BadTerms,
    /// The room, or this member of it, no longer exists.
    Gone,
    Declined,
    /// The same token connected again.
    Replaced,
    Closed,
    Expired,
    Left,
    Malformed,
    Flooding,
}

impl Refusal {
    pub fn message(self) -> LocalizedText {
        tr!("online-refusal", reason = <&str>::from(self))
    }
}

impl DisconnectReason {
    pub fn message(self) -> LocalizedText {
        tr!("online-farewell", reason = <&str>::from(self))
    }
}

impl From<LogEntry<Move>> for WireLogEntry {
    fn from(LogEntry(ms, seat, command): LogEntry<Move>) -> Self {
        let act = match command {
            GameCommand::Act(Move(from, to)) => WireCommand::Move { from, to },
            GameCommand::GiveUp => WireCommand::Resign,
            GameCommand::Continue => WireCommand::Continue,
            GameCommand::Undo => WireCommand::Undo,
            GameCommand::Redo => WireCommand::Redo,
        };
        Self { ms, seat, act }
    }
}

impl From<WireLogEntry> for LogEntry<Move> {
    fn from(WireLogEntry { ms, seat, act }: WireLogEntry) -> Self {
        let command = match act {
            WireCommand::Move { from, to } => GameCommand::Act(Move(from, to)),
            WireCommand::Resign => GameCommand::GiveUp,
            WireCommand::Continue => GameCommand::Continue,
            WireCommand::Undo => GameCommand::Undo,
            WireCommand::Redo => GameCommand::Redo,
        };
        Self(ms, seat, command)
    }
}

pub fn to_json(message: &impl Serialize) -> String {
    serde_json::to_string(message).expect("every message has a JSON form")
}

/// Makes one line, without characters that could restyle or reorder the text around it. Returns `None` if it is too
/// long.
pub fn sanitize(text: &str, max_length: usize) -> Option<String> {
    let is_shown = |character: &char| {
        !character.is_control() && !matches!(character, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
    };
    let words = text.split_whitespace().map(|word| word.chars().filter(is_shown).collect::<String>());
    let line = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
    (line.chars().count() <= max_length).then_some(line)
}
