//! The solver keeps up with the player on another thread, for hints and for the lamp.

use std::{
    sync::atomic::{AtomicBool, Ordering},
    time::Duration,
};

use bevy::prelude::*;
use recess_rules::{
    SearchLimit,
    link::{
        Board, Link, Mode, Pair,
        bot::{Solution, best_pair, solve},
    },
};
use strum::IntoStaticStr;

use crate::{
    platform::{redraw::RedrawPolicy, task::BackgroundTask},
    session::{
        CurrentGame, Session, in_game,
        settings::Settings,
        state::{AppState, FrameSet},
    },
};

const THINKING: Duration = Duration::from_millis(1_500);
/// For each earlier position, in search of the last good one.
const LOOKING_BACK: Duration = Duration::from_millis(250);
/// A search that ends sooner does not make the lamp flicker.
const FLICKER: Duration = Duration::from_millis(200);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        PreUpdate,
        update_solver.in_set(FrameSet::Bots).run_if(in_game::<Link>.and_then(in_state(AppState::Playing))),
    );
}

#[derive(Clone, Copy, Debug, Default, PartialEq, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Solvability {
    #[default]
    Looking,
    Clearable,
    Spoiled,
    Unsure,
}

/// On the board.
#[derive(Component, Default)]
pub struct BackgroundSolver {
    pub lamp: Solvability,
    /// The steps of the game, and its board, that the rest is about.
    about: Option<(u64, Board)>,
    began: Duration,
    solving: Option<BackgroundTask<Solution>>,
    solution: Option<Solution>,
    retracing: Option<BackgroundTask<Option<usize>>>,
    undos: Option<usize>,
}

impl BackgroundSolver {
    fn is_about(&self, board: &Board) -> bool {
        self.about.as_ref().is_some_and(|(_, own)| own == board)
    }

    /// `None` while the solver is still at it.
    pub(super) fn pair_for(&self, board: &Board) -> Option<Pair> {
        best_pair(board, self.solution.as_ref().filter(|_| self.is_about(board))?)
    }

    /// How many undos lead to the last position that could be cleared. It is 0 unless that is known.
    pub fn undos_to_safety(&self, board: &Board) -> usize {
        self.undos.filter(|_| self.is_about(board)).unwrap_or(0)
    }
}

fn retrace(earlier: impl Iterator<Item = Link>, stop: &AtomicBool) -> Option<usize> {
    let is_clearable = |link: Link| {
        !solve(link.board(), link.own().shift(), &SearchLimit::time(LOOKING_BACK, stop)).moves().is_empty()
    };
    earlier.take_while(|_| !stop.load(Ordering::Relaxed)).position(is_clearable).map(|index| index + 1)
}

fn update_solver(
    mut commands: Commands,
    link: CurrentGame<Link>,
    (settings, time, mut pace): (Res<Settings>, Res<Time<Real>>, ResMut<RedrawPolicy>),
    mut sight: Single<&mut BackgroundSolver>,
) {
    let (play, is_lit) = (&link.session.play, settings.aids.lamp && link.options().mode == Mode::Relaxed);
    if is_lit && !link.session.origin.assisted {
        commands.queue(|world: &mut World| world.resource_mut::<Session>().origin.assisted = true);
    }
    let has_stepped =
        sight.about.as_mut().is_none_or(|(steps, _)| std::mem::replace(steps, play.steps()) != play.steps());
    if has_stepped && !sight.is_about(link.board()) {
        let (board, shift) = (link.board().clone(), link.own().shift());
        let about = Some((play.steps(), board.clone()));
        let solving = Some(BackgroundTask::start(move |stop| solve(&board, shift, &SearchLimit::time(THINKING, stop))));
        **sight = BackgroundSolver { lamp: sight.lamp, about, began: time.elapsed(), solving, ..default() };
    }
    if let Some(solution) = sight.solving.as_mut().and_then(|solving| solving.take(&mut pace)) {
        sight.lamp = match solution {
            Solution::Clearable(_) => Solvability::Clearable,
            Solution::Spoiled => Solvability::Spoiled,
            Solution::Unsure => Solvability::Unsure,
        };
        if sight.lamp != Solvability::Clearable && (is_lit || link.own().is_stuck()) {
            let earlier = play.of::<Link>().map(|play| play.earlier());
            sight.retracing = earlier.map(|earlier| BackgroundTask::start(move |stop| retrace(earlier, stop)));
        }
        (sight.solution, sight.solving) = (Some(solution), None);
    } else if sight.solving.is_some() && time.elapsed() > sight.began + FLICKER {
        sight.lamp = Solvability::Looking;
    }
    if let Some(undos) = sight.retracing.as_mut().and_then(|retracing| retracing.take(&mut pace)) {
        (sight.undos, sight.retracing) = (undos, None);
    }
}
