//! The clock that animations run by.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::appearance::Appearance;
use crate::platform::redraw::RedrawPolicy;

/// The frame's share of time for an animation.
#[derive(SystemParam)]
pub struct AnimationTime<'w> {
    time: Res<'w, Time>,
    appearance: Res<'w, Appearance>,
    pace: ResMut<'w, RedrawPolicy>,
}

impl AnimationTime<'_> {
    /// Also asks for another frame.
    pub fn seconds(&mut self) -> f32 {
        self.pace.request_frame();
        self.time.delta_secs()
    }

    pub fn is_reduced(&self) -> bool {
        self.appearance.reduced_motion
    }

    /// Ages a movement and gives its progress, from 0 to 1. With reduced motion it is over at once.
    pub fn advance(&mut self, age: &mut f32, seconds: f32) -> f32 {
        *age += self.seconds();
        if self.is_reduced() { 1.0 } else { (*age / seconds).clamp(0.0, 1.0) }
    }
}
