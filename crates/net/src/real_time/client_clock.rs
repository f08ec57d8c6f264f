//! A client's estimate of the game time. It is never ahead of the server's, and never runs backwards.

use recess_rules::Ms;

/// The estimate gives up a millisecond in this many, in case this computer's clock is the faster one.
const DRIFT_PERIOD: Ms = 2_000;

#[derive(Clone, Copy, Default)]
pub(super) struct ClientClock {
    /// The clock read `game_time` at the real time `since`. It is stopped if there is no such time.
    game_time: Ms,
    since: Option<Ms>,
}

impl ClientClock {
    pub fn new(game_time: Ms, countdown: Option<Ms>, now: Ms) -> Self {
        Self { game_time, since: countdown.map(|countdown| now.saturating_add(countdown)) }
    }

    pub fn read(self, now: Ms) -> Ms {
        let elapsed = self.since.map_or(0, |since| now.saturating_sub(since));
        self.game_time + elapsed - elapsed / DRIFT_PERIOD
    }

    /// It is `None` while the clock is stopped, and 0 while it runs.
    pub fn countdown(self, now: Ms) -> Option<Ms> {
        Some(self.since?.saturating_sub(now))
    }

    /// Takes the time in a message from the server. The message that came quickest gives the best estimate.
    pub fn observe(&mut self, server_time: Ms, now: Ms) {
        if self.since.is_some() && server_time > self.read(now) {
            *self = Self { game_time: server_time, since: Some(now) };
        }
    }
}
