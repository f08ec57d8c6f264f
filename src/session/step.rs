//! The step: one run of a game's systems for each command and each timer that falls due.

use std::{marker::PhantomData, time::Duration};

use bevy::{
    ecs::{
        schedule::{ScheduleLabel, SingleThreadedExecutor},
        system::SystemParam,
    },
    prelude::*,
};
use recess_rules::{AnyPlaythrough, Game, GameCommand, GameId, Ms, NoAction, Phase, Playthrough, Seat, Status, tr};
use strum::VariantArray;

use super::{
    OnlineSeat, Session,
    settings::Settings,
    state::{self, AppState, FrameSet},
};
use crate::{
    platform::redraw::RedrawPolicy,
    ui::{accessibility::Announcement, sound::Sound},
};

/// A frame that is later than this was held up, and the player could not see what went on.
const STALL_THRESHOLD: Duration = Duration::from_millis(100);

pub(super) fn plugin(app: &mut App) {
    let clock_may_run = in_state(AppState::Playing)
        .and_then(resource_exists::<Session>)
        .and_then(not(resource_exists::<WaitingForArt>))
        .and_then(|session: Res<Session>| !session.is_online_real_time());
    app.add_systems(PreUpdate, advance_clock.in_set(FrameSet::Clock).run_if(clock_may_run));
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

/// Runs when a server has corrected a shared board, for the game to make its entities agree with the rules again.
#[derive(ScheduleLabel, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SyncEntities(pub GameId);

/// Turns an action that asks for a hint into one that contains the hint, so that a replay need not repeat the search.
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
    events: MessageWriter<'w, RulesEvent<G>>,
    refused: MessageWriter<'w, RulesRefusal<G>>,
    game: PhantomData<G>,
}

impl<G: Game> PhaseRunner<'_, G> {
    pub fn input(&mut self) -> Vec<G::Event> {
        let events = self.play().input().unwrap_or_else(|refusal| {
            self.refused.write_batch(refusal.map(RulesRefusal));
            Vec::new()
        });
        self.publish(events)
    }

    pub fn run(&mut self, phase: Phase) -> Vec<G::Event> {
        let events = self.play().run_phase(phase);
        self.publish(events)
    }

    pub fn game(&mut self) -> &G {
        self.play().game()
    }

    /// Whether this step is an undo or a redo, which changes the board without events.
    pub fn is_undo_or_redo(&mut self) -> bool {
        let play = self.play();
        play.accepted()
            && play.log().last().is_some_and(|entry| matches!(entry.2, GameCommand::Undo | GameCommand::Redo))
    }

    fn play(&mut self) -> &mut Playthrough<G> {
        self.session.play.of_mut().expect("a game's step runs only while it is the current game")
    }

    fn publish(&mut self, events: Vec<G::Event>) -> Vec<G::Event> {
        self.events.write_batch(events.iter().cloned().map(RulesEvent));
        events
    }
}

/// Returns a Bevy command that submits an action for the seat that has the move.
pub fn act<G: Game>(action: G::Action) -> impl Fn(&mut World) {
    move |world| submit::<G>(world, None, GameCommand::Act(action))
}

/// Applies a command now. Without a seat, it is for the seat that has the move.
pub fn submit<G: Game>(world: &mut World, seat: Option<Seat>, command: GameCommand<G::Action>) {
    let resolver = world.get_resource::<HintResolver<G>>().map(|resolver| resolver.0);
    let state = AppState::of(world);
    let Some(mut session) = world.get_resource_mut::<Session>() else { return };
    // A key that is let go during a pause must not be held after it.
    let is_allowed = match state {
        AppState::Paused => matches!(command, GameCommand::Act(action) if G::is_release(action)),
        AppState::Replaying => false,
        _ => true,
    };
    let is_own_seat = |remote: OnlineSeat| remote.seat.is_some_and(|own| seat.is_none_or(|seat| seat == own));
    if !is_allowed || session.is_holding_start() || !session.remote.is_none_or(is_own_seat) {
        session.play.refuse();
        return;
    }
    let Some(play) = session.play.of_mut::<G>() else {
        session.play.refuse();
        return;
    };
    let command = match (command, resolver) {
        (GameCommand::Act(action), Some(resolve)) => {
            GameCommand::Act(resolve(play.game(), seat.unwrap_or(play.game().mover()), action))
        }
        _ => command,
    };
    play.stage(seat, command);
    run_staged_step(world);
}

/// Applies a command that a server has accepted, even during a local pause.
pub fn submit_from_server<G: Game>(world: &mut World, seat: Seat, command: GameCommand<G::Action>) {
    if let Some(play) = world.resource_mut::<Session>().play.of_mut::<G>() {
        play.stage(Some(seat), command);
        run_staged_step(world);
    }
}

/// Applies a command that every game has. Choosing one from the pause screen ends the pause.
pub fn submit_common(world: &mut World, command: GameCommand<NoAction>) {
    let Some(mut session) = world.get_resource_mut::<Session>().filter(|session| !session.is_replay) else { return };
    session.countdown = None;
    session.play.stage_common(command);
    run_staged_step(world);
    state::resume(world);
}

/// Returns a Bevy command that undoes or redoes `count` times, and plays the matching sound.
pub fn undo_or_redo(command: GameCommand<NoAction>, count: usize) -> impl Command {
    move |world: &mut World| {
        let before = world.resource::<Session>().play.steps();
        for _ in 0..count {
            submit_common(world, command);
        }
        let has_changed = world.resource::<Session>().play.steps() > before;
        if has_changed {
            let words = if command == GameCommand::Undo { tr!("read-undone") } else { tr!("read-redone") };
            world.write_message(Announcement(words));
        }
        let sound = if has_changed { Sound::Undo } else { Sound::Refuse };
        sound.play()(world);
    }
}

fn run_staged_step(world: &mut World) {
    let session = world.resource::<Session>();
    let game = session.id();
    let now = session.play.now();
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

/// Runs the clock to the next step and takes it. Returns false if none is due by `target`.
pub fn take_step(world: &mut World, target: Ms) -> bool {
    let mut session = world.resource_mut::<Session>();
    let game = session.id();
    let is_due = session.play.run_clock(target);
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
    let has_stalled =
        world.get_resource::<RedrawPolicy>().is_some_and(|redraw| redraw.lateness(delta) > STALL_THRESHOLD);
    let speed = world.get_resource::<Settings>().map_or(100, |settings| settings.access.game_speed());
    let mut session = world.resource_mut::<Session>();
    session.speed = if session.play.is_timed() { speed } else { 100 };
    // Only a little of a stall counts as game time, and only after the keys that came during it. A slow computer
    // therefore plays slowly.
    let (delta, deferred) = if has_stalled && session.play.is_timed() {
        (Duration::ZERO, STALL_THRESHOLD)
    } else {
        (delta, Duration::ZERO)
    };
    if let Some(left) = session.countdown {
        session.countdown = left.checked_sub(delta + deferred);
    } else if session.play.clock_runs() {
        if session.speed < 100 {
            session.origin.slowed = true;
            session.origin.assisted = true;
        }
        let [delta, deferred] = [delta, deferred].map(|time| time * u32::from(session.speed) / 100);
        let elapsed = session.leftover_time + delta;
        let whole_ms = elapsed.as_millis() as Ms;
        session.leftover_time = elapsed - Duration::from_millis(whole_ms) + deferred;
        let target = session.play.now().saturating_add(whole_ms);
        run_until(world, target);
    }
    enter_state_of_game(world);
}

pub(super) fn wake_for_rules(session: If<Res<Session>>, mut redraw: ResMut<RedrawPolicy>) {
    if session.countdown.is_some() {
        redraw.request_frame();
    } else if let Some(due) = session.play.next_due() {
        redraw.wake_in(session.real_time(due - session.play.now()));
    }
}
