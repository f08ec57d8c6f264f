//! Lets the window sleep while nothing moves, and wakes it for what Bevy would sleep through.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
        mpsc::{self, RecvTimeoutError, Sender},
    },
    thread,
    time::Duration,
};

use bevy::{
    input::gamepad::GamepadEvent,
    prelude::*,
    time::TimeReceiver,
    window::{RequestRedraw, WindowEvent},
    winit::{EventLoopProxyWrapper, UpdateMode, WinitSettings, WinitUserEvent},
};

use crate::{
    platform::redraw::{RedrawPolicy, Waker},
    session::state::{FrameSet, quit},
    ui::Redraw,
};

const LONGEST_SLEEP: Duration = Duration::from_secs(24 * 60 * 60);
/// Picking sees a new layout a frame late, and what it finds shows in the frame after that.
const FOLLOW_UP_FRAMES: u8 = 2;

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

pub(super) fn plugin(app: &mut App) {
    // Otherwise a frame's time is when the one before it was drawn, and a sleep is added to game time a frame late:
    // after the key that started a snake or ended a pause.
    app.world_mut().remove_resource::<TimeReceiver>();
    let sleep_mode = UpdateMode::reactive_low_power(LONGEST_SLEEP);
    app.insert_resource(WinitSettings { focused_mode: sleep_mode, unfocused_mode: sleep_mode })
        .add_systems(PreStartup, start_wakers)
        .add_systems(PreUpdate, quit.in_set(FrameSet::Input).run_if(|| INTERRUPTED.load(Ordering::Relaxed)))
        .add_systems(Last, plan_next_frame);
}

/// Wakes the window after the last wait that it was sent. A new wait in the update mode would not
/// do, since each change of mode costs a frame.
#[derive(Resource)]
struct WakeTimer(Sender<Duration>);

fn start_wakers(mut commands: Commands, proxy: Res<EventLoopProxyWrapper>) {
    let waker = || {
        let proxy = (**proxy).clone();
        move || _ = proxy.send_event(WinitUserEvent::WakeUp)
    };

    let wake = waker();
    let (timer, waits) = mpsc::channel();
    commands.insert_resource(WakeTimer(timer));
    commands.insert_resource(Waker(Arc::new(waker())));
    thread::spawn(move || {
        let mut wait = LONGEST_SLEEP;
        loop {
            wait = match waits.recv_timeout(wait) {
                Ok(next) => next,
                Err(RecvTimeoutError::Disconnected) => return,
                Err(RecvTimeoutError::Timeout) => {
                    wake();
                    LONGEST_SLEEP
                }
            };
        }
    });

    // Bevy reads the pads only during a frame. This second reader only says that one is needed.
    let wake = waker();
    thread::spawn(move || {
        let Ok(mut pads) = gilrs::GilrsBuilder::new().with_force_feedback(false).build() else { return };
        loop {
            if pads.next_event_blocking(None).is_some() {
                wake();
            }
        }
    });

    let wake = waker();
    let handled = ctrlc::set_handler(move || {
        INTERRUPTED.store(true, Ordering::Relaxed);
        wake();
    });
    if let Err(error) = handled {
        warn!("Ctrl-C will not save: {error}");
    }
}

fn plan_next_frame(
    (redraw, timer): (Res<RedrawPolicy>, Res<WakeTimer>),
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
    if wait.is_zero() || *frames_left > 0 {
        frames.write(RequestRedraw);
    } else {
        _ = timer.0.send(wait);
    }
}
