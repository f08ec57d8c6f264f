//! Lets the window sleep while nothing moves.

use std::time::Duration;

use bevy::{
    input::gamepad::GamepadEvent,
    platform::time::Instant,
    prelude::*,
    time::TimeReceiver,
    window::{RequestRedraw, WindowEvent},
    winit::{UpdateMode, WinitSettings},
};

use crate::{platform::redraw::RedrawPolicy, ui::Redraw};

pub(super) const LONGEST_SLEEP: Duration = Duration::from_secs(24 * 60 * 60);
/// Picking sees a new layout a frame late, and what it finds shows in the frame after that.
const FOLLOW_UP_FRAMES: u8 = 2;

pub(super) fn plugin(app: &mut App) {
    // Otherwise a frame's time is when the one before it was drawn, and a sleep is added to game time a frame late:
    // after the key that started a snake or ended a pause.
    app.world_mut().remove_resource::<TimeReceiver>();
    let sleep_mode = UpdateMode::reactive_low_power(LONGEST_SLEEP);
    app.insert_resource(WinitSettings { focused_mode: sleep_mode, unfocused_mode: sleep_mode })
        .add_systems(Last, plan_next_frame);
}

/// Wakes the window after the last wait that it was given. A new wait in the update mode would not
/// do, since each change of mode costs a frame.
#[derive(Resource)]
pub(super) struct WakeTimer(pub Box<dyn Fn(Duration) + Send + Sync>);

/// Spaces the frames of an animation. A frame that shows nothing new does not wait for the display, and some displays
/// make no frame wait. A browser needs none of this, since it paces the frames itself.
#[derive(Resource)]
pub(super) struct FramePacer {
    pub interval: Duration,
    pub next_frame: Instant,
}

impl FramePacer {
    fn time_to_next_frame(&mut self) -> Duration {
        let now = Instant::now();
        // A frame that input has brought early leaves the rhythm as it was.
        if self.next_frame <= now {
            self.next_frame = (self.next_frame + self.interval).max(now);
        }
        self.next_frame - now
    }
}

fn plan_next_frame(
    (redraw, timer, pacer): (Res<RedrawPolicy>, Res<WakeTimer>, Option<ResMut<FramePacer>>),
    (mut window_events, mut pad_events, mut redraws): (
        MessageReader<WindowEvent>,
        MessageReader<GamepadEvent>,
        MessageReader<Redraw>,
    ),
    mut frames: MessageWriter<RequestRedraw>,
    mut frames_left: Local<u8>,
) {
    let has_activity = window_events.read().count() + pad_events.read().count() + redraws.read().count() > 0;
    *frames_left = if has_activity { FOLLOW_UP_FRAMES } else { frames_left.saturating_sub(1) };
    let wait = redraw.wait().unwrap_or(LONGEST_SLEEP);
    if !wait.is_zero() && *frames_left == 0 {
        (timer.0)(wait);
    } else if let Some(mut pacer) = pacer {
        let next_frame = pacer.time_to_next_frame();
        (timer.0)(if wait.is_zero() { next_frame } else { next_frame.min(wait) });
    } else {
        frames.write(RequestRedraw);
    }
}
