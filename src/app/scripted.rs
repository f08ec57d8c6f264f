//! Plays a script through an app, frame by frame, and reports where it ends.

use std::time::Duration;

use bevy::{prelude::*, time::TimeUpdateStrategy};
use recess_rules::{AnyPlaythrough, Game, GameOrigin, Ms, ScriptLine};
use serde_json::{Value, json};

use crate::session::{
    Session,
    board::GamePiece,
    state::{AppState, pause, resume},
    step::submit,
};

/// Messages pile up until a frame ends, so a long run of actions gets a frame now and then.
const ACTIONS_PER_FRAME: usize = 256;

/// The session must be open. No frame is longer than `frame`.
pub fn play_script<G: Game>(app: &mut App, lines: &[ScriptLine<G::Action>], frame: Ms) {
    // The first frame has no length.
    run_frame(app, 0);
    for (count, &line) in (1..).zip(lines) {
        match line {
            ScriptLine::Wait(span) => wait(app, span, frame),
            line => run_script_line::<G>(app.world_mut(), line),
        }
        if count % ACTIONS_PER_FRAME == 0 {
            run_frame(app, 0);
        }
    }
    run_frame(app, 0);
}

/// Runs a script line that takes no time.
pub fn run_script_line<G: Game>(world: &mut World, line: ScriptLine<G::Action>) {
    let is_accepted = match line {
        ScriptLine::Do(seat, command) => return submit::<G>(world, seat, command),
        ScriptLine::Pause => pause(world),
        ScriptLine::Resume => resume(world),
        ScriptLine::Wait(_) => true,
    };
    let mut session = world.resource_mut::<Session>();
    // A script has no need to look at the board first.
    session.countdown = None;
    if !is_accepted {
        session.play.refuse();
    }
}

fn wait(app: &mut App, mut span: Ms, frame: Ms) {
    while span > 0 {
        let session = app.world().resource::<Session>();
        // Frames in which nothing can happen are run as one.
        let is_idle = AppState::of(app.world()) == AppState::Paused || session.play.next_due().is_none();
        let length = if is_idle { span } else { span.min(frame) };
        run_frame(app, length);
        span -= length;
    }
}

fn run_frame(app: &mut App, length: Ms) {
    app.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_millis(length)));
    app.update();
}

/// The [`final_state`] of a game that was played outside the app.
pub fn state_of(app: &mut App, play: Box<dyn AnyPlaythrough>) -> Value {
    Session::new(play, GameOrigin::default()).open(app.world_mut());
    run_frame(app, 0);
    final_state(app.world_mut())
}

/// The object that `recess run` prints.
pub fn final_state(world: &mut World) -> Value {
    let entities = world.query_filtered::<(), With<GamePiece>>().iter(world).count();
    let play = &world.resource::<Session>().play;
    let report = play.report();
    let mut state = json!({
        "game": play.id(),
        "mode": play.summary().mode,
        "seed": play.raw_setup().seed,
        "state": <&str>::from(world.resource::<State<AppState>>().get()),
        "time_ms": play.now(),
        "score": play.score(),
        "level": report.level,
        "refused": play.refused(),
        "board": report.board,
        "entities": entities,
    });
    if let (Value::Object(state), Value::Object(details)) = (&mut state, report.details) {
        state.extend(details);
    }
    state
}
