//! Lets the bots of any game play their seats, with their thinking on other threads.

use std::{any::Any, time::Duration};

use bevy::prelude::*;
use recess_rules::{AnyPlaythrough, Decision, Game, GameCommand, Playthrough, Seat, SeatController, Status, tr};

use super::{
    CurrentGame, in_game,
    state::FrameSet,
    step::{AfterTimedStep, submit},
};
use crate::{
    platform::{redraw::RedrawPolicy, task::BackgroundTask},
    ui::Notice,
};

pub(super) fn plugin<G: Game>(app: &mut App) {
    app.add_systems(PreUpdate, run_bots::<G>.in_set(FrameSet::Bots).run_if(in_game::<G>))
        .add_systems(AfterTimedStep(G::ID), run_bots::<G>);
}

/// A component of the board: the controllers of the seats that no person plays.
#[derive(Component)]
pub struct Bots<G: Game>(Vec<(Seat, BotState<G>)>);

enum BotState<G: Game> {
    Ready(Box<dyn SeatController<G>>),
    /// The task has the controller, and gives it back when it is done.
    Thinking {
        task: BackgroundTask<Box<dyn SeatController<G>>>,
        /// The step that the search is for, if it is of no use after that.
        only_for_step: Option<u64>,
    },
}

impl<G: Game> Bots<G> {
    pub fn new(controllers: Vec<Box<dyn SeatController<G>>>) -> Self {
        Self(controllers.into_iter().map(|controller| (controller.seat(), BotState::Ready(controller))).collect())
    }

    pub fn add(&mut self, controller: impl SeatController<G>) {
        self.0.push((controller.seat(), BotState::Ready(Box::new(controller))));
    }

    /// Returns whether the seat had a bot.
    pub fn remove(&mut self, seat: Seat) -> bool {
        self.0.extract_if(.., |(bot_seat, _)| *bot_seat == seat).count() > 0
    }

    /// Returns the controllers of this type that are not thinking.
    pub fn of_type<C: SeatController<G>>(&self) -> impl Iterator<Item = &C> {
        self.0.iter().filter_map(|(_, state)| match state {
            BotState::Ready(controller) => (&**controller as &dyn Any).downcast_ref(),
            BotState::Thinking { .. } => None,
        })
    }

    /// A search that has been told to stop does not count.
    pub fn is_any_thinking(&self) -> bool {
        self.0.iter().any(|(_, state)| matches!(state, BotState::Thinking { task, .. } if !task.is_stopping()))
    }
}

fn run_bots<G: Game>(
    mut commands: Commands,
    game: CurrentGame<G>,
    mut redraw: ResMut<RedrawPolicy>,
    mut bots: Single<&mut Bots<G>>,
) {
    let may_act = game.is_running() && game.status() == Status::Playing;
    if bots.0.is_empty() || !may_act && !bots.is_any_thinking() {
        return;
    }
    let play = game.playthrough();
    for (seat, state) in std::mem::take(&mut bots.0) {
        let state = match finish_thinking(state, may_act.then(|| play.steps()), &mut redraw) {
            BotState::Ready(controller) if may_act => poll_controller(controller, play, &mut commands, &mut redraw),
            state => state,
        };
        bots.0.push((seat, state));
    }
}

/// Takes the controller back from a finished search, and stops an outdated one. `step` is `None` while play has
/// stopped.
fn finish_thinking<G: Game>(mut state: BotState<G>, step: Option<u64>, redraw: &mut RedrawPolicy) -> BotState<G> {
    if let BotState::Thinking { task, only_for_step } = &mut state {
        if only_for_step.is_some() && *only_for_step != step {
            task.stop();
        }
        if let Some(controller) = task.take(redraw) {
            return BotState::Ready(controller);
        }
    }
    state
}

fn poll_controller<G: Game>(
    mut controller: Box<dyn SeatController<G>>,
    play: &Playthrough<G>,
    commands: &mut Commands,
    redraw: &mut RedrawPolicy,
) -> BotState<G> {
    let seat = Some(controller.seat());
    match controller.decide(&play.view()) {
        Decision::Idle => {}
        Decision::WaitUntil(due) => redraw.wake_in(Duration::from_millis(due.saturating_sub(play.now()))),
        Decision::Play(actions) => {
            for action in actions {
                commands.queue(move |world: &mut World| submit::<G>(world, seat, GameCommand::Act(action)));
            }
            redraw.request_frame();
        }
        Decision::Forfeit(reason) => {
            commands.write_message(Notice::warning(tr!("tbp-forfeits", cause = reason)));
            commands.queue(move |world: &mut World| submit::<G>(world, seat, GameCommand::GiveUp));
        }
        Decision::Think { is_for_this_step } => {
            let task = BackgroundTask::think(controller);
            redraw.request_frame();
            return BotState::Thinking { task, only_for_step: is_for_this_step.then(|| play.steps()) };
        }
    }
    BotState::Ready(controller)
}
