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

const AGES: Duration = Duration::from_secs(24 * 60 * 60);
/// Picking sees a new layout a frame late, and what it finds shows in the frame after that.
const FOLLOW_UP_FRAMES: u8 = 2;

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

pub(super) fn plugin(app: &mut App) {
    // Or else a frame's time is when the one before it was drawn, and a sleep is charged to the game a frame
    // late: after the key that started a snake or ended a pause.
    app.world_mut().remove_resource::<TimeReceiver>();
    let resting = UpdateMode::reactive_low_power(AGES);
    app.insert_resource(WinitSettings { focused_mode: resting, unfocused_mode: resting })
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

    let (wake, (alarm, waits)) = (waker(), mpsc::channel());
    commands.insert_resource(WakeTimer(alarm));
    commands.insert_resource(Waker(Arc::new(waker())));
    thread::spawn(move || {
        let mut wait = AGES;
        loop {
            wait = match waits.recv_timeout(wait) {
                Ok(next) => next,
                Err(RecvTimeoutError::Disconnected) => return,
                Err(RecvTimeoutError::Timeout) => {
                    wake();
                    AGES
                }
            };
        }
    });

    // Bevy reads the pads only during a frame. This second reader only says that one is needed.
    let wake = waker();
    thread::spawn(move || {
        let Ok(mut pads) = gilrs::GilrsBuilder::new().with_force_feedback(false).build() else { return };
        loop {
            pads.next_event_blocking(None).into_iter().for_each(|_| wake());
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
    (pace, alarm): (Res<RedrawPolicy>, Res<WakeTimer>),
    (mut window_events, mut pad_events, mut redraws): (
        MessageReader<WindowEvent>,
        MessageReader<GamepadEvent>,
        MessageReader<Redraw>,
    ),
    mut frames: MessageWriter<RequestRedraw>,
    mut owed: Local<u8>,
) {
    let is_stirred = window_events.read().count() + pad_events.read().count() + redraws.read().count() > 0;
    *owed = if is_stirred { FOLLOW_UP_FRAMES } else { owed.saturating_sub(1) };
    let wait = pace.wait().unwrap_or(AGES);
    if wait.is_zero() || *owed > 0 {
        frames.write(RequestRedraw);
    } else {
        _ = alarm.0.send(wait);
    }
}
