//! Wakes the window for what Bevy would sleep through: a timer, a gamepad and Ctrl-C.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
        mpsc::{self, RecvTimeoutError},
    },
    thread,
};

use bevy::{
    prelude::*,
    winit::{EventLoopProxyWrapper, WinitUserEvent},
};

use crate::{
    platform::redraw::Waker,
    session::state::{FrameSet, quit},
    window::sleep::{LONGEST_SLEEP, WakeTimer},
};

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreStartup, start_wakers)
        .add_systems(PreUpdate, quit.in_set(FrameSet::Input).run_if(|| INTERRUPTED.load(Ordering::Relaxed)));
}

fn start_wakers(mut commands: Commands, proxy: Res<EventLoopProxyWrapper>) {
    let waker = || {
        let proxy = (**proxy).clone();
        move || _ = proxy.send_event(WinitUserEvent::WakeUp)
    };
    let wake = waker();
    let (timer, waits) = mpsc::channel();
    commands.insert_resource(WakeTimer(Box::new(move |wait| _ = timer.send(wait))));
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
