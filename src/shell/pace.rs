//! When the next frame is needed. A window in which nothing moves sleeps.

use std::{sync::Arc, time::Duration};

use bevy::prelude::*;

use super::{
    session::{Clock, Session},
    state::AppState,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Pace>()
        .insert_resource(Doorbell(Arc::new(|| {})))
        .add_systems(First, |mut pace: ResMut<Pace>| pace.planned = pace.wait.take())
        .add_systems(PostUpdate, wake_for_rules.run_if(in_state(AppState::Playing)));
}

/// Asks for a frame from another thread.
#[derive(Resource, Clone)]
pub struct Doorbell(pub Arc<dyn Fn() + Send + Sync>);

/// Each frame starts with no wish for another.
#[derive(Resource, Default)]
pub struct Pace {
    wait: Option<Duration>,
    /// The wait that the frame before asked for.
    planned: Option<Duration>,
}

impl Pace {
    pub fn keep_moving(&mut self) {
        self.wake_in(Duration::ZERO);
    }

    pub fn wake_in(&mut self, wait: Duration) {
        self.wait = Some(self.wait.map_or(wait, |other| other.min(wait)));
    }

    /// How much later than planned this frame is, if it came `delta` after the last one.
    pub fn lateness(&self, delta: Duration) -> Duration {
        self.planned.map_or(Duration::ZERO, |planned| delta.saturating_sub(planned))
    }

    /// `None` to sleep until the player does something.
    pub fn wait(&self) -> Option<Duration> {
        self.wait
    }
}

fn wake_for_rules(session: Res<Session>, mut pace: ResMut<Pace>) {
    if matches!(session.clock, Clock::Countdown(_)) {
        pace.keep_moving();
    } else if let Some(due) = session.play.next_due() {
        pace.wake_in(Duration::from_millis(due - session.play.now()));
    }
}
