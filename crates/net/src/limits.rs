//! Every limit and time-out of network play. `docs/protocol.md` states the same.

use std::time::Duration;

use recess_rules::Ms;

pub const REQUEST_BYTES: usize = 8 << 10;
/// Enough for the longest game in one message.
pub const REPLY_BYTES: usize = 1 << 20;
pub const MESSAGES_A_SECOND: u32 = 50;
pub const MESSAGE_BURST: u32 = 100;
/// Replies that may wait for a client that does not read.
pub const BACKLOG: usize = 256;

/// These two count characters. A room's name is a name too.
pub const NAME_LENGTH: usize = 20;
pub const CHAT_LENGTH: usize = 300;

pub const ROOMS: usize = 2_000;
pub const CONNECTIONS: usize = 8_000;
/// Connections that have yet to send `hello`. Members are not counted, since a whole school may share an address.
pub const GREETINGS_AN_ADDRESS: usize = 256;
/// So many connections over those limits are being told so at any time. More are closed without a word.
pub const REFUSALS: usize = 512;
pub const MEMBERS: usize = 24;
pub const KNOCKERS: usize = 4;
/// Without the rules against blocking, nothing else ends a deadlock. Past this, each mover resigns.
pub const DEEDS: usize = 5_000;
pub const MOVE_CLOCK_SECONDS: std::ops::RangeInclusive<u16> = 5..=3_600;
/// So many time-outs in a row count as leaving.
pub const STRIKES: u8 = 3;

/// From the first byte to the end of `hello`.
pub const GREETING: Duration = Duration::from_secs(5);
pub const PING_EVERY: Duration = Duration::from_secs(3);
/// Either end hangs up after hearing nothing for this long, so a drop shows within ten seconds.
pub const SILENCE: Duration = Duration::from_secs(8);

/// How long a dropped player's seat is left alone.
pub const GRACE: Ms = 30_000;
pub const KNOCKING: Ms = 2 * 60_000;
/// A room with nobody connected and no game under way.
pub const EMPTY_ROOM: Ms = 60 * 60_000;
pub const IDLE_ROOM: Ms = 24 * 60 * 60_000;
