//! Waking the page, saving when it is hidden, and keeping its history and reloads true to the screen.

use std::{cell::RefCell, sync::Arc};

use bevy::{
    prelude::*,
    winit::{EventLoopProxy, EventLoopProxyWrapper, WinitUserEvent},
};

use crate::{
    platform::{
        host,
        redraw::Waker,
        storage::{SaveWorker, WriteJob},
    },
    screens::online::browser::{current_link, open_link},
    session::{
        Session, launch,
        persistence::{SaveSlot, SavedGames, Saves, unsaved_progress},
        state::{AppState, Page},
    },
    ui::Redraw,
    window::sleep::WakeTimer,
};

thread_local! {
    static EVENT_LOOP: RefCell<Option<EventLoopProxy<WinitUserEvent>>> = const { RefCell::new(None) };
    /// The world cannot be reached between frames, so each frame leaves here what a save would write.
    static UNSAVED: RefCell<Option<(Arc<SaveWorker>, WriteJob)>> = const { RefCell::new(None) };
}

pub(super) fn plugin(app: &mut App) {
    EVENT_LOOP.set(Some((**app.world().resource::<EventLoopProxyWrapper>()).clone()));
    // A timer that ends a moment early would cost a frame in which nothing is due.
    let timer = WakeTimer(Box::new(|wait| host::wake_in((wait.as_secs_f64() * 1_000.0).ceil())));
    let has_screen_changed = on_message::<Redraw>
        .or_eager(on_message::<StateTransitionEvent<AppState>>)
        .or_eager(on_message::<StateTransitionEvent<Page>>);
    app.insert_resource(timer)
        .insert_resource(Waker(Arc::new(wake)))
        .add_systems(Startup, reopen_game)
        .add_systems(Last, (keep_unsaved_progress, update_history.run_if(has_screen_changed)));
}

pub fn wake() {
    if let Some(event_loop) = EVENT_LOOP.with_borrow(Clone::clone) {
        _ = event_loop.send_event(WinitUserEvent::WakeUp);
    }
}

pub fn save_now() {
    if let Some((worker, job)) = UNSAVED.take() {
        worker.write(job);
    }
}

fn keep_unsaved_progress(session: Option<Res<Session>>, saves: Res<Saves>) {
    let job = session.and_then(|session| unsaved_progress(&session));
    UNSAVED.set(job.map(|job| (Arc::clone(&saves.worker), job)));
}

/// A reload returns to the game or the room that this tab had open.
fn reopen_game(world: &mut World) {
    let Some(file_or_link) = host::open_game() else { return };
    if let Some(slot) = world.resource::<SavedGames>().slot_in(&file_or_link) {
        launch::continue_saved(world, &slot);
    } else if file_or_link.contains('#') {
        open_link(world, &file_or_link);
    }
}

fn update_history(world: &World) {
    let session = world.get_resource::<Session>();
    let link = current_link(world);
    let is_on_page = world.get_resource::<State<Page>>().is_some_and(|page| *page != Page::Front);
    host::set_can_go_back(session.is_some() || link.is_some() || is_on_page);
    let slot = session.filter(|session| !session.is_replay && !session.is_over()).map(SaveSlot::of);
    host::set_open_game(link.as_deref().or(slot.as_ref().map(SaveSlot::file)).unwrap_or_default());
}
