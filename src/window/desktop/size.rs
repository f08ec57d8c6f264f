//! Opens the window at the size that it last had.

use std::time::Duration;

use bevy::{
    prelude::*,
    window::{PrimaryWindow, WindowResized},
};

use crate::{
    platform::redraw::RedrawPolicy,
    session::{settings::Settings, state::AppState},
    ui::layout::SMALLEST_SIDE,
};

/// A size is saved once it has lasted this long, and not at every step of a drag.
const SAVE_DELAY: Duration = Duration::from_millis(500);
/// A larger size in the settings can only be a mistake, and the graphics driver might refuse it.
const LARGEST_SIDE: f32 = 4_096.0;

pub fn plugin(app: &mut App) {
    let world = app.world_mut();
    if let Some(size) = world.resource::<Settings>().display.window_size
        && let Ok(mut window) = world.query_filtered::<&mut Window, With<PrimaryWindow>>().single_mut(world)
    {
        let [width, height] = size.map(|side| f32::from(side).clamp(SMALLEST_SIDE, LARGEST_SIDE));
        window.resolution.set(width, height);
    }
    app.add_systems(Update, remember_size);
}

fn remember_size(
    mut resizes: MessageReader<WindowResized>,
    (time, state): (Res<Time<Real>>, Res<State<AppState>>),
    (mut settings, mut redraw): (ResMut<Settings>, ResMut<RedrawPolicy>),
    mut unsaved: Local<Option<([u16; 2], Duration)>>,
) {
    for resize in resizes.read() {
        let size = [resize.width, resize.height].map(|side| side.round() as u16);
        let is_new = !settings.display.full_screen && settings.display.window_size != Some(size);
        *unsaved = is_new.then_some((size, time.elapsed() + SAVE_DELAY));
    }
    let Some((size, due)) = *unsaved else { return };
    if time.elapsed() < due && *state != AppState::Exiting {
        return redraw.wake_in(due - time.elapsed());
    }
    settings.display.window_size = Some(size);
    *unsaved = None;
}
