//! Does the dealing of a very large board beside the frames, before the step that needs it.

use bevy::prelude::*;
use recess_rules::{
    AnyPlaythrough, GameCommand, GameId, GameLog, LogEntry, Memo, Multiplayer, Precompute, RawRon, Seat, Setup, tr,
};

use super::{Session, registry::game_entry, state::FrameSet, step::submit};
use crate::{
    platform::{redraw::RedrawPolicy, task::BackgroundTask},
    ui::Notice,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, finish.in_set(FrameSet::Receive).run_if(resource_exists::<PendingWork>));
}

/// A later request replaces an earlier one.
#[derive(Resource)]
struct PendingWork {
    task: BackgroundTask<Memo>,
    then: Box<dyn FnOnce(&mut World) + Send + Sync>,
}

/// Returns `None` if the game deals within a frame.
pub(super) fn start<G: Multiplayer>(setup: &Setup<RawRon>, log: Option<&RawRon>) -> Option<BackgroundTask<Memo>> {
    let setup = setup.with_options(setup.options.read().ok()?);
    if !G::is_slow_to_deal(&setup) {
        return None;
    }
    let log = log.and_then(|log| log.read().ok()).unwrap_or_default();
    Some(BackgroundTask::run(Precompute(GameLog::<G> { setup, log })))
}

/// Does `then` as soon as this game, with its log and its next level, can be dealt within a frame. That is usually at once.
pub fn when_dealt(
    world: &mut World,
    game: GameId,
    setup: &Setup<RawRon>,
    log: Option<&RawRon>,
    then: impl FnOnce(&mut World) + Send + Sync + 'static,
) {
    match (game_entry(world, game).precompute)(setup, log) {
        Some(task) => wait_for(world, task, then),
        None => then(world),
    }
}

/// Submits a command of the current game that deals or shuffles. It is dropped if another step comes first.
pub fn submit_dealing<G: Multiplayer>(world: &mut World, seat: Seat, action: G::Action) {
    let command = GameCommand::Act(action);
    let play = world.get_resource::<Session>().and_then(|session| session.play.of::<G>());
    let Some(play) = play.filter(|play| G::is_slow_to_deal(play.setup())) else {
        return submit::<G>(world, Some(seat), command);
    };
    let mut game = GameLog::of(play);
    game.log.push(LogEntry(play.now(), seat, command));
    let submit_now = unless_game_has_moved_on(world, move |world| submit::<G>(world, Some(seat), command));
    wait_for(world, BackgroundTask::run(Precompute(game)), submit_now);
}

/// Goes on with the current game after a level.
pub fn continue_game(world: &mut World) {
    let Some(session) = world.get_resource::<Session>() else { return };
    let (game, setup, log) = (session.id(), session.play.raw_setup(), session.play.raw_log());
    let go_on = unless_game_has_moved_on(world, |world| super::step::submit_common(world, GameCommand::Continue));
    when_dealt(world, game, &setup, Some(&log), go_on);
}

fn unless_game_has_moved_on<F: FnOnce(&mut World)>(world: &World, action: F) -> impl FnOnce(&mut World) + use<F> {
    let moment =
        |world: &World| world.get_resource::<Session>().map(|session| (session.play.raw_setup(), session.play.steps()));
    let before = moment(world);
    move |world| {
        if moment(world) == before {
            action(world);
        }
    }
}

fn wait_for(world: &mut World, task: BackgroundTask<Memo>, then: impl FnOnce(&mut World) + Send + Sync + 'static) {
    world.insert_resource(PendingWork { task, then: Box::new(then) });
    world.write_message(Notice::info(tr!("dealing")));
}

fn finish(mut commands: Commands, mut pending: ResMut<PendingWork>, mut redraw: ResMut<RedrawPolicy>) {
    let Some(memo) = pending.task.take(&mut redraw) else { return };
    memo.install();
    commands.queue(|world: &mut World| {
        if let Some(pending) = world.remove_resource::<PendingWork>() {
            (pending.then)(world);
        }
    });
}
