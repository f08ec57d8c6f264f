//! Keeps the frames to the rate of the display.

use std::{
    thread,
    time::{Duration, Instant},
};

use bevy::{prelude::*, window::Monitor};

use crate::{session::settings::Settings, window::sleep::FramePacer};

/// A virtual display reports no rate.
const USUAL_MILLIHERTZ: u32 = 60_000;
/// The frames run this little ahead, so that a display that does make them wait sets the rhythm.
const SHARE_OF_REFRESH: f32 = 0.99;
const INTERVAL_WITHOUT_VSYNC: Duration = Duration::from_millis(1);
/// A mouse may report a thousand times a second.
const POINTER_INTERVAL: Duration = Duration::from_millis(4);

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(FramePacer { interval: Duration::ZERO, next_frame: Instant::now() })
        .add_systems(Update, follow_display)
        .add_systems(Last, slow_pointer_frames.run_if(on_message::<CursorMoved>));
}

fn follow_display(mut pacer: ResMut<FramePacer>, monitors: Query<&Monitor>, settings: Res<Settings>) {
    let rates = monitors.iter().filter_map(|monitor| monitor.refresh_rate_millihertz).filter(|&rate| rate > 0);
    let refresh = Duration::from_secs(1_000) / rates.max().unwrap_or(USUAL_MILLIHERTZ);
    pacer.interval = if settings.display.vsync { refresh.mul_f32(SHARE_OF_REFRESH) } else { INTERVAL_WITHOUT_VSYNC };
}

fn slow_pointer_frames(mut last_frame: Local<Option<Instant>>) {
    if let Some(last_frame) = *last_frame {
        thread::sleep(POINTER_INTERVAL.saturating_sub(last_frame.elapsed()));
    }
    *last_frame = Some(Instant::now());
}
