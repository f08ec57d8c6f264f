//! When the next frame is needed. A window in which nothing moves sleeps.

use std::{sync::Arc, time::Duration};

use bevy::prelude::*;

pub fn plugin(app: &mut App) {
    app.init_resource::<RedrawPolicy>()
        .insert_resource(Waker(Arc::new(|| {})))
        .add_systems(First, |mut redraw: ResMut<RedrawPolicy>| redraw.planned = redraw.wait.take());
}

/// Asks for a frame from another thread.
#[derive(Resource, Clone)]
pub struct Waker(pub Arc<dyn Fn() + Send + Sync>);

/// Collects the requests for the next frame. Each frame starts with none.
#[derive(Resource, Default)]
pub struct RedrawPolicy {
    wait: Option<Duration>,
    /// The wait that the frame before asked for.
    planned: Option<Duration>,
}

impl RedrawPolicy {
    pub fn request_frame(&mut self) {
        self.wake_in(Duration::ZERO);
    }

    pub fn wake_in(&mut self, wait: Duration) {
        self.wait = Some(self.wait.map_or(wait, |other| other.min(wait)));
    }

    /// How much later than planned this frame is, if it came `delta` after the last one.
    pub fn lateness(&self, delta: Duration) -> Duration {
        self.planned.map_or(Duration::ZERO, |planned| delta.saturating_sub(planned))
    }

    /// The time until the next frame. `None` means to sleep until the player does something.
    pub fn wait(&self) -> Option<Duration> {
        self.wait
    }
}
