//! The step: one run of a game's systems for each deed and each due moment.

use std::{marker::PhantomData, time::Duration};

use bevy::{
    ecs::{
        schedule::{ScheduleLabel, SingleThreadedExecutor},
        system::SystemParam,
    },
    prelude::*,
};
use recess_rules::{AnyPlaythrough, Game, GameCommand, GameId, Ms, NoAction, Phase, Playthrough, Seat, Status};
use strum::VariantArray;

use super::{
    Session,
    state::{self, AppState, FrameSet},
};
use crate::{platform::redraw::RedrawPolicy, ui::sound::Sound};

/// A frame that is later than this was held up, and the player could not see what went on.
const LONGEST_LATENESS: Duration = Duration::from_millis(100);

pub(super) fn plugin(app: &mut App) {
    let clock_is_free = in_state(AppState::Playing)
        .and_then(resource_exists::<Session>)
        .and_then(not(resource_exists::<WaitingForArt>));
    app.add_systems(PreUpdate, advance_clock.in_set(FrameSet::Clock).run_if(clock_is_free));
}

/// Prepares the [`Step`] of a game, to which it then adds a system for each [`Phase`].
pub fn rules_plugin<G: Game>(app: &mut App) {
    let mut step = Schedule::new(Step(G::ID));
    step.set_executor(SingleThreadedExecutor::new());
    for pair in Phase::VARIANTS.windows(2) {
        step.configure_sets(StepPhase(pair[1]).after(StepPhase(pair[0])).run_if(step_was_accepted));
    }
    app.add_schedule(step).add_message::<RulesEvent<G>>().add_message::<RulesRefusal<G>>();
}

pub fn step_was_accepted(session: Res<Session>) -> bool {
    session.play.accepted()
}

#[derive(ScheduleLabel, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Step(pub GameId);

/// Runs after each step that fell due, for bots that must not miss one however long a frame is.
#[derive(ScheduleLabel, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct AfterTimedStep(pub GameId);

/// Runs when the rules have ended a game, and before the state changes. A game may play on here.
#[derive(ScheduleLabel, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct BeforeEnding(pub GameId);

/// Turns an action that only asks for advice into one that carries it, so that no replay needs the search.
#[derive(Resource)]
pub struct HintResolver<G: Game>(pub fn(&G, Seat, G::Action) -> G::Action);

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct StepPhase(pub Phase);

/// While this exists the board is not yet drawn, and game time waits.
#[derive(Resource)]
pub struct WaitingForArt;

/// An event of the rules, for the view.
#[derive(Message, Deref)]
pub struct RulesEvent<G: Game>(pub G::Event);

#[derive(Message, Deref)]
pub struct RulesRefusal<G: Game>(pub G::Refusal);

/// Runs one phase of the rules. Its events come back for the entities, and go on to the view.
#[derive(SystemParam)]
pub struct PhaseRunner<'w, G: Game> {
    session: ResMut<'w, Session>,
    happened: MessageWriter<'w, RulesEvent<G>>,
    refused: MessageWriter<'w, RulesRefusal<G>>,
    game: PhantomData<G>,
}

impl<G: Game> PhaseRunner<'_, G> {
    pub fn input(&mut self) -> Vec<G::Event> {
        let events = self.play().input().unwrap_or_else(|refusal| {
            self.refused.write_batch(refusal.map(RulesRefusal));
            Vec::new()
        });
        self.announce(events)
    }

    pub fn run(&mut self, phase: Phase) -> Vec<G::Event> {
        let events = self.play().run_phase(phase);
        self.announce(events)
    }

    pub fn game(&mut self) -> &G {
        self.play().game()
    }

    /// Whether this step is an undo or a redo, which changes the board without events.
    pub fn has_jumped(&mut self) -> bool {
        let play = self.play();
        play.accepted()
            && play.log().last().is_some_and(|entry| matches!(entry.2, GameCommand::Undo | GameCommand::Redo))
    }

    fn play(&mut self) -> &mut Playthrough<G> {
        self.session.play.of_mut().expect("a game's step runs only while it is in hand")
    }

    fn announce(&mut self, events: Vec<G::Event>) -> Vec<G::Event> {
        self.happened.write_batch(events.iter().cloned().map(RulesEvent));
        events
    }
}

/// A command that plays an action of the mover's.
pub fn act<G: Game>(action: G::Action) -> impl Fn(&mut World) {
    move |world| submit::<G>(world, None, GameCommand::Act(action))
}

/// Plays a deed now. With no seat, it is the mover's.
pub fn submit<G: Game>(world: &mut World, seat: Option<Seat>, command: GameCommand<G::Action>) {
    let adviser = world.get_resource::<HintResolver<G>>().map(|adviser| adviser.0);
    let state = AppState::of(world);
    let Some(mut session) = world.get_resource_mut::<Session>() else { return };
    // A key that is let go during a pause must not be held after it.
    let is_heard = match state {
        AppState::Paused => matches!(command, GameCommand::Act(action) if G::is_release(action)),
        AppState::Replaying => false,
        _ => true,
    };
    let Some(play) = session.play.of_mut::<G>().filter(|_| is_heard) else { return session.play.refuse() };
    let command = match (command, adviser) {
        (GameCommand::Act(action), Some(advise)) => {
            GameCommand::Act(advise(play.game(), seat.unwrap_or(play.game().mover()), action))
        }
        _ => command,
    };
    play.stage(seat, command);
    step_and_settle(world);
}

/// Plays a deed that a server has accepted, which no pause here holds up.
pub fn relay<G: Game>(world: &mut World, seat: Seat, command: GameCommand<G::Action>) {
    if let Some(play) = world.resource_mut::<Session>().play.of_mut::<G>() {
        play.stage(Some(seat), command);
        step_and_settle(world);
    }
}

/// Plays a deed that every game has. Choosing one from the pause screen ends the pause.
pub fn submit_common(world: &mut World, command: GameCommand<NoAction>) {
    let Some(mut session) = world.get_resource_mut::<Session>().filter(|session| !session.is_replay) else { return };
    session.countdown = None;
    session.play.stage_common(command);
    step_and_settle(world);
    state::resume(world);
}

/// A command that undoes or redoes so many times, with the sound of it.
pub fn jump(command: GameCommand<NoAction>, count: usize) -> impl Command {
    move |world: &mut World| {
        let before = world.resource::<Session>().play.steps();
        (0..count).for_each(|_| submit_common(world, command));
        let has_jumped = world.resource::<Session>().play.steps() > before;
        (if has_jumped { Sound::Undo } else { Sound::Refuse }).play()(world);
    }
}

fn step_and_settle(world: &mut World) {
    let session = world.resource::<Session>();
    let (game, now) = (session.id(), session.play.now());
    world.run_schedule(Step(game));
    run_until(world, now);
    enter_state_of_game(world);
}

/// Enters an ending when the game has ended, and `Playing` when it goes on after one. A pause lasts until the end.
pub fn enter_state_of_game(world: &mut World) {
    let session = world.resource::<Session>();
    if session.status() != Status::Playing && !AppState::ENDINGS.contains(&AppState::of(world)) {
        _ = world.try_run_schedule(BeforeEnding(session.id()));
    }
    let wanted = AppState::from(world.resource::<Session>().status());
    if wanted != AppState::Playing || AppState::of(world) != AppState::Paused {
        wanted.enter_if_new(world);
    }
}

/// Runs the clock to the next step and takes it. False if there is none by `target`.
pub fn take_step(world: &mut World, target: Ms) -> bool {
    let mut session = world.resource_mut::<Session>();
    let (game, is_due) = (session.id(), session.play.run_clock(target));
    if is_due {
        world.run_schedule(Step(game));
        _ = world.try_run_schedule(AfterTimedStep(game));
    }
    is_due
}

pub fn run_until(world: &mut World, target: Ms) {
    while take_step(world, target) {}
}

fn advance_clock(world: &mut World) {
    // Virtual time is capped, and would fall behind while the window sleeps.
    let delta = world.resource::<Time<Real>>().delta();
    // A script has no `RedrawPolicy`: its frames may be of any length.
    let has_stalled = world.get_resource::<RedrawPolicy>().is_some_and(|pace| pace.lateness(delta) > LONGEST_LATENESS);
    let mut session = world.resource_mut::<Session>();
    // Of a stall only a little is played, and that after the keys that came during it. So a slow computer plays slowly.
    let (delta, deferred) = if has_stalled && session.play.is_timed() {
        (Duration::ZERO, LONGEST_LATENESS)
    } else {
        (delta, Duration::ZERO)
    };
    if let Some(left) = session.countdown {
        session.countdown = left.checked_sub(delta + deferred);
    } else if session.play.clock_runs() {
        let elapsed = session.unplayed + delta;
        let whole = elapsed.as_millis() as Ms;
        session.unplayed = elapsed - Duration::from_millis(whole) + deferred;
        let target = session.play.now().saturating_add(whole);
        run_until(world, target);
    }
    enter_state_of_game(world);
}

pub(super) fn wake_for_rules(session: If<Res<Session>>, mut pace: ResMut<RedrawPolicy>) {
    if session.countdown.is_some() {
        pace.request_frame();
    } else if let Some(due) = session.play.next_due() {
        pace.wake_in(Duration::from_millis(due - session.play.now()));
    }
}
