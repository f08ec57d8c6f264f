//! The clock that animations run by.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::appearance::Appearance;
use crate::platform::redraw::RedrawPolicy;

/// The time by which animations advance in this frame.
#[derive(SystemParam)]
pub struct AnimationTime<'w> {
    time: Res<'w, Time>,
    appearance: Res<'w, Appearance>,
    redraw: ResMut<'w, RedrawPolicy>,
}

impl AnimationTime<'_> {
    /// Returns the length of the frame in seconds, and requests another frame.
    pub fn seconds(&mut self) -> f32 {
        self.redraw.request_frame();
        self.time.delta_secs()
    }

    pub fn is_reduced(&self) -> bool {
        self.appearance.reduced_motion
    }

    /// Adds the frame's length to `age` and returns the progress, from 0 to 1. With reduced motion it is 1 at once.
    pub fn advance(&mut self, age: &mut f32, seconds: f32) -> f32 {
        *age += self.seconds();
        if self.is_reduced() { 1.0 } else { (*age / seconds).clamp(0.0, 1.0) }
    }
}
