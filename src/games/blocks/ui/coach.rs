//! Hints from the bot, on request in `zen` and in an exercise, and throughout a replay.

use std::time::Duration;

use bevy::prelude::*;
use recess_rules::{
    Game, LocalizedText,
    blocks::{
        Blocks, Piece, Shape, Stack,
        bot::{
            BotView, ChoosePlacement, FindPerfectClear, PerfectClear, Placement, SearchEffort, SolveExercise, Style,
        },
    },
    tr,
};

use crate::{
    games::blocks::{entities::Advice, ids},
    platform::{redraw::RedrawPolicy, task::BackgroundTask},
    session::{
        CurrentGame,
        board::{Board, SpawnBoard},
        in_game,
        settings::Settings,
        state::FrameSet,
    },
    ui::Notice,
};

const EFFORT: SearchEffort = SearchEffort::of_width(1_000);
const PERFECT_CLEAR_SEARCH_TIME: Duration = Duration::from_secs(10);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(SpawnBoard(Blocks::ID), |mut commands: Commands, board: Single<Entity, With<Board>>| {
        commands.entity(*board).insert(Coach::default());
    })
    .add_systems(PreUpdate, update_advice.in_set(FrameSet::Bots).run_if(in_game::<Blocks>));
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum HintRequest {
    Placement,
    /// This request stays active until the field is empty or a perfect clear is no longer possible.
    PerfectClear,
    /// The next piece of an exercise's solution.
    Solution,
}

enum Search {
    Placement(BackgroundTask<Placement>),
    Solution(BackgroundTask<Option<Vec<Placement>>>),
    /// Only the first answer to a request is announced.
    PerfectClear {
        task: BackgroundTask<PerfectClear>,
        is_first: bool,
    },
}

impl Search {
    /// Returns the placement and the notice to show, once the search has ended.
    fn take(&mut self, redraw: &mut RedrawPolicy) -> Option<(Option<Piece>, Option<LocalizedText>)> {
        Some(match self {
            Self::Placement(task) => (Some(task.take(redraw)?.piece), None),
            Self::Solution(task) => match task.take(redraw)? {
                Some(placements) => (placements.first().map(|first| first.piece), None),
                None => (None, Some(tr!("blocks-no-solution"))),
            },
            Self::PerfectClear { task, is_first } => match task.take(redraw)? {
                PerfectClear::Found(pieces) => {
                    (pieces.first().copied(), is_first.then(|| tr!("blocks-sweep-found", count = pieces.len())))
                }
                PerfectClear::Impossible => (None, Some(tr!("blocks-sweep-none"))),
                PerfectClear::OutOfTime => (None, Some(tr!("blocks-sweep-unsure"))),
            },
        })
    }
}

/// The state of the hint search, which is kept on the board entity.
#[derive(Component, Default)]
pub(super) struct Coach {
    request: Option<HintRequest>,
    /// The number of locked pieces and the stack that the advice refers to.
    position: Option<(u32, Stack)>,
    task: Option<Search>,
}

impl Coach {
    pub(super) fn ask(&mut self, request: HintRequest) {
        *self = Self { request: Some(request), ..default() };
    }
}

/// Marks a place until the next piece locks.
pub(super) fn advise(In(piece): In<Piece>, blocks: CurrentGame<Blocks>, board: Single<(&mut Coach, &mut Advice)>) {
    let (mut coach, mut advice) = board.into_inner();
    let well = blocks.well(blocks.viewer());
    coach.position = Some((well.stats().pieces, *well.field().stack()));
    advice.0 = Some(piece);
}

fn update_advice(
    blocks: CurrentGame<Blocks>,
    (settings, mut redraw, mut notices): (Res<Settings>, ResMut<RedrawPolicy>, MessageWriter<Notice>),
    board: Single<(&mut Coach, &mut Advice)>,
) {
    let (mut coach, mut advice) = board.into_inner();
    let own = blocks.well(blocks.viewer());
    if blocks.session.is_replay && coach.request.is_some() != settings.aids.is_on(ids::COACH) {
        *coach = Coach { request: settings.aids.is_on(ids::COACH).then_some(HintRequest::Placement), ..default() };
    }
    let position = (own.stats().pieces, *own.field().stack());
    // During an entry delay there is no piece to advise on yet.
    if own.piece().is_none() {
        advice.set_if_neq(Advice(None));
    } else if coach.position != Some(position) {
        let is_first = coach.position.replace(position).is_none();
        let still_applies = |&request: &HintRequest| {
            is_first || blocks.session.is_replay || request == HintRequest::PerfectClear && position.1.height() > 0
        };
        let style = Style::for_advice(blocks.mode());
        let known: Vec<Shape> = own.piece_queue().known().collect();
        coach.request = coach.request.filter(still_applies);
        advice.0 = None;
        coach.task = coach.request.zip(BotView::of(own)).and_then(|(request, view)| match request {
            HintRequest::Placement => {
                Some(Search::Placement(BackgroundTask::run(ChoosePlacement(view, style, EFFORT))))
            }
            HintRequest::PerfectClear => {
                let task = BackgroundTask::run(FindPerfectClear { view, known, time_limit: PERFECT_CLEAR_SEARCH_TIME });
                Some(Search::PerfectClear { task, is_first })
            }
            HintRequest::Solution => Some(Search::Solution(BackgroundTask::run(SolveExercise::of(&blocks)?))),
        });
    }
    if let Some((piece, notice)) = coach.task.as_mut().and_then(|task| task.take(&mut redraw)) {
        advice.0 = piece;
        coach.task = None;
        if piece.is_none() {
            coach.request = None;
        }
        let needs_hold = piece.zip(own.piece()).is_some_and(|(marked, falling)| marked.shape != falling.shape);
        let hold_first = (needs_hold && !blocks.session.is_replay).then(|| tr!("blocks-hold-first"));
        // One notice would replace the other, so both go into one.
        let message = match (notice, hold_first) {
            (Some(first), Some(second)) => Some(tr!("two-sentences", first = first, second = second)),
            (notice, hold_first) => notice.or(hold_first),
        };
        notices.write_batch(message.map(Notice::info));
    }
}
