//! The game clock of a match on the server.

use recess_rules::Ms;

use crate::limits;

/// Who is connected.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Attendance {
    Nobody,
    /// Somebody is, but not every player.
    Some,
    AllPlayers,
}

#[derive(Clone, Copy)]
pub(super) enum ServerClock {
    Stopped {
        game_time: Ms,
        /// The real time at which the first member came back.
        first_return: Option<Ms>,
    },
    /// The clock reads `game_time` until the real time `starts_at`, and runs from then on.
    Running { game_time: Ms, starts_at: Ms },
}

impl ServerClock {
    pub fn stopped_at(game_time: Ms) -> Self {
        Self::Stopped { game_time, first_return: None }
    }

    pub fn read(self, now: Ms) -> Ms {
        match self {
            Self::Stopped { game_time, .. } => game_time,
            Self::Running { game_time, starts_at } => game_time + now.saturating_sub(starts_at),
        }
    }

    pub fn countdown(self, now: Ms) -> Option<Ms> {
        match self {
            Self::Stopped { .. } => None,
            Self::Running { starts_at, .. } => Some(starts_at.saturating_sub(now)),
        }
    }

    pub fn is_running(self, now: Ms) -> bool {
        self.countdown(now) == Some(0)
    }

    /// Stops while nobody is connected, and starts a countdown when the players are there. Returns true if it started one.
    pub fn follow(&mut self, attendance: Attendance, now: Ms) -> bool {
        let game_time = self.read(now);
        if attendance == Attendance::Nobody {
            *self = Self::stopped_at(game_time);
        } else if let Self::Stopped { first_return, .. } = self {
            let waited = now - *first_return.get_or_insert(now);
            if attendance == Attendance::AllPlayers || waited >= limits::WAIT_FOR_PLAYERS {
                *self = Self::Running { game_time, starts_at: now + limits::COUNTDOWN };
                return true;
            }
        }
        false
    }
}
