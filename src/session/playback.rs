//! Plays a replay's log through the same steps as a live game.

use bevy::prelude::*;
use recess_rules::{AnyPlaythrough, GameOrigin, Ms, Replay};

use super::{
    Session, board, launch, persistence,
    registry::game_entry,
    state::{AppState, FrameSet, Page},
    step::{run_until, take_step},
};
use crate::{
    platform::redraw::RedrawPolicy,
    ui::{Notice, Redraw},
};

/// The playback speeds, in quarters of the normal speed.
pub const SPEEDS: [u8; 7] = [1, 2, 4, 8, 16, 32, 64];
/// A game without a clock shows a move this often, however long its players thought.
const MOVE_LENGTH: Ms = 900;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        PreUpdate,
        advance_playback.in_set(FrameSet::Clock).run_if(
            in_state(AppState::Replaying).and_then(resource_exists::<Playback>).and_then(in_state(Page::Front)),
        ),
    )
    .add_systems(OnEnter(AppState::Replaying), rewind.run_if(resource_exists::<Session>))
    .add_systems(OnExit(AppState::Replaying), |mut commands: Commands| commands.remove_resource::<Playback>());
}

#[derive(Resource)]
pub struct Playback {
    pub is_playing: bool,
    /// One of [`SPEEDS`].
    pub speed: u8,
    pub end: Ms,
    pub steps: u64,
    /// The menu page to return to.
    pub back: Page,
    /// Game time that has passed on screen but not yet in the game.
    pending_ms: f64,
}

impl Playback {
    /// How far along the game is, from 0 to 1.
    pub fn progress(&self, play: &dyn AnyPlaythrough) -> f32 {
        let (done, total) = if play.is_timed() { (play.now(), self.end) } else { (play.steps(), self.steps) };
        if total == 0 { 1.0 } else { done as f32 / total as f32 }
    }

    fn is_at_end(&self, play: &dyn AnyPlaythrough) -> bool {
        play.steps() == self.steps && self.progress(play) >= 1.0
    }
}

pub fn watch_file(world: &mut World, replay: &Replay, back: Page) {
    let to_open = replay.clone();
    super::precompute::when_dealt(world, replay.game, &replay.setup, Some(&replay.log), move |world| match game_entry(
        world,
        to_open.game,
    )
    .rules
    .open(&to_open)
    {
        Ok(play) => watch(world, &*play, back),
        Err(error) => {
            world.write_message(Notice::warning(error.cause));
        }
    });
}

/// Shows a game from its start to where it stands.
pub fn watch(world: &mut World, play: &dyn AnyPlaythrough, back: Page) {
    persistence::save_session(world);
    world.insert_resource(replay_session(play.duplicate()));
    AppState::Replaying.enter(world);
    if let Some(mut playback) = world.get_resource_mut::<Playback>() {
        playback.back = back;
    }
}

fn replay_session(play: Box<dyn AnyPlaythrough>) -> Session {
    let mut session = Session::new(play, GameOrigin::default());
    session.is_replay = true;
    session
}

fn rewind(world: &mut World) {
    persistence::save_session(world);
    let play = &world.resource::<Session>().play;
    let playback = Playback {
        is_playing: true,
        speed: 4,
        end: play.now(),
        steps: play.steps(),
        back: Page::Front,
        pending_ms: 0.0,
    };
    let session = replay_session(play.rewound());
    world.insert_resource(playback);
    session.install(world);
}

pub fn stop_watching(world: &mut World) {
    let back = world.get_resource::<Playback>().map_or(Page::Front, |playback| playback.back);
    launch::leave(world);
    back.open(world);
}

pub fn toggle(world: &mut World) {
    let playback = world.resource::<Playback>();
    if !playback.is_playing && playback.is_at_end(&*world.resource::<Session>().play) {
        seek(world, 0.0);
    }
    world.resource_mut::<Playback>().is_playing ^= true;
}

/// Jumps to a fraction of the game.
pub fn seek(world: &mut World, fraction: f32) {
    let &Playback { end, steps, .. } = world.resource();
    let part = |total: u64| (total as f64 * f64::from(fraction.clamp(0.0, 1.0))).round() as u64;
    jump(world, |play| if play.is_timed() { play.advance_to(part(end)) } else { take_steps(play, part(steps)) });
}

pub fn step_forward(world: &mut World) {
    let mut playback = world.resource_mut::<Playback>();
    playback.is_playing = false;
    let end = playback.end;
    take_step(world, end);
}

pub fn step_back(world: &mut World) {
    stop_at_step(world, world.resource::<Session>().play.steps().saturating_sub(1));
}

pub fn stop_at_step(world: &mut World, steps: u64) {
    world.resource_mut::<Playback>().is_playing = false;
    jump(world, |play| take_steps(play, steps));
}

/// Plays from the start to the end of its `count`th step.
pub fn take_steps(play: &mut dyn AnyPlaythrough, count: u64) {
    while play.steps() < count && play.take_step(Ms::MAX) {}
}

/// The rules alone cover an hour in a few milliseconds, so a jump starts afresh and skips the entities.
fn jump(world: &mut World, advance: impl FnOnce(&mut dyn AnyPlaythrough)) {
    let mut session = world.resource_mut::<Session>();
    session.play = session.play.rewound();
    advance(&mut *session.play);
    board::respawn(world);
}

fn advance_playback(world: &mut World) {
    // The first frame after the window has slept is as long as the sleep, so this uses virtual time, which is capped.
    let delta = world.resource::<Time>().delta_secs_f64() * 1_000.0;
    let play = &world.resource::<Session>().play;
    let now = play.now();
    let is_timed = play.is_timed();
    let mut playback = world.resource_mut::<Playback>();
    if !playback.is_playing {
        return;
    }
    playback.pending_ms += delta * f64::from(playback.speed) / 4.0;
    let unit = if is_timed { 1 } else { MOVE_LENGTH };
    let due = playback.pending_ms as Ms / unit;
    let end = playback.end;
    playback.pending_ms -= (due * unit) as f64;
    if is_timed {
        run_until(world, (now + due).min(end));
    } else {
        for _ in 0..due {
            take_step(world, end);
        }
    }
    world.resource_mut::<RedrawPolicy>().request_frame();
    if world.resource::<Playback>().is_at_end(&*world.resource::<Session>().play) {
        world.resource_mut::<Playback>().is_playing = false;
        world.write_message(Redraw);
    }
}
