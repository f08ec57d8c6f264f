//! Every limit and time-out of network play. `docs/protocol.md` states the same.

use std::time::Duration;

use recess_rules::Ms;

pub const REQUEST_BYTES: usize = 8 << 10;
/// This is enough for the longest game in one message.
pub const REPLY_BYTES: usize = 1 << 20;
pub const MESSAGES_PER_SECOND: u32 = 50;
pub const MESSAGE_BURST: u32 = 100;
/// The number of replies that may be queued for a client that does not read.
pub const BACKLOG: usize = 256;

/// These two lengths count characters. The first applies to the names of both players and rooms.
pub const NAME_LENGTH: usize = 20;
pub const CHAT_LENGTH: usize = 300;

pub const ROOMS: usize = 2_000;
pub const CONNECTIONS: usize = 8_000;
/// The limit on connections that have yet to send `hello`. Members are not counted, since a whole school may share an
/// address.
pub const HANDSHAKES_PER_ADDRESS: usize = 256;
/// At most this many connections over those limits are being sent a refusal at a time. Any more are closed silently.
pub const REFUSALS: usize = 512;
/// The rooms that visitors may have open: all of them together, which leaves some for the operator, and from one address.
pub const VISITORS_ROOMS: usize = 1_500;
pub const ROOMS_PER_ADDRESS: usize = 40;
/// A class fits in one room.
pub const MEMBERS: usize = 48;
pub const KNOCKERS: usize = 4;
/// Past this length of log, each player resigns in turn. Without the anti-blocking rules, nothing else ends a deadlock.
pub const LOG_ENTRIES: usize = 5_000;
pub const MOVE_CLOCK_SECONDS: std::ops::RangeInclusive<u16> = 5..=3_600;
/// This many time-outs in a row count as leaving.
pub const STRIKES: u8 = 3;

/// The time allowed from the first byte to the end of `hello`.
pub const HANDSHAKE_TIMEOUT: Duration = Duration::from_secs(5);
pub const PING_INTERVAL: Duration = Duration::from_secs(3);
/// Either end disconnects after receiving nothing for this long, so a drop shows within ten seconds.
pub const READ_TIMEOUT: Duration = Duration::from_secs(8);

/// A connection carries one request. Beyond the first limit the oldest is closed, so slow ones keep nobody out.
pub const HTTP_CONNECTIONS: usize = 4_096;
pub const HTTP_REQUESTS_PER_ADDRESS: usize = 1_024;
pub const HTTP_HEADER_BYTES: usize = 16 << 10;
pub const DOWNLOAD_TIMEOUT: Duration = Duration::from_secs(300);

/// How long a dropped player's seat is kept for them.
pub const GRACE_PERIOD: Ms = 30_000;
pub const KNOCK_TIMEOUT: Ms = 2 * 60_000;
/// How long a room lasts with nobody connected and no game under way.
pub const EMPTY_ROOM_TIMEOUT: Ms = 60 * 60_000;
pub const IDLE_ROOM_TIMEOUT: Ms = 24 * 60 * 60_000;

/// The longest time for which a player of a real-time game sends nothing.
pub const BATCH_INTERVAL: Ms = 200;
/// How far a client's clock may be ahead of the server's, which covers only drift.
pub const MAX_LEAD: Ms = 50;
/// How far it may be behind. An attack must be logged within the same time.
pub const MAX_LAG: Ms = 3_000;
/// On a shared board, an action that arrives later than this counts as made this long ago.
pub const MAX_LAG_ON_SHARED_BOARD: Ms = 350;
/// On a shared board, a bot stands in after this much silence.
pub const MAX_SILENCE_ON_SHARED_BOARD: Ms = 1_000;
/// A seat may have logged this many actions, and one more for each [`MS_PER_ACTION`] of game time.
pub const ACTION_BURST: usize = 300;
pub const MS_PER_ACTION: Ms = 10;
/// At this game time every seat gives up.
pub const LONGEST_MATCH: Ms = 60 * 60_000;
pub const COUNTDOWN: Ms = 3_000;
/// Once one player is back after a restart, the others are waited for this long.
pub const WAIT_FOR_PLAYERS: Ms = 10_000;
/// How often a real-time round goes to the journal.
pub const STORE_INTERVAL: Ms = 300;
