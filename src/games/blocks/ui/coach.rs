//! Hints from the bot, on request in `zen` and throughout a replay.

use std::time::Duration;

use bevy::prelude::*;
use recess_rules::{
    Game, LocalizedText,
    blocks::{
        Blocks, Piece, Shape, Stack,
        bot::{BotView, ChoosePlacement, FindPerfectClear, PerfectClear, Placement, SearchEffort, Weights},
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
}

enum Search {
    Placement(BackgroundTask<Placement>),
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

fn update_advice(
    blocks: CurrentGame<Blocks>,
    (settings, mut redraw, mut notices): (Res<Settings>, ResMut<RedrawPolicy>, MessageWriter<Notice>),
    board: Single<(&mut Coach, &mut Advice)>,
) {
    let (mut coach, mut advice) = board.into_inner();
    let own = blocks.own();
    if blocks.session.is_replay && coach.request.is_some() != settings.aids.is_on(ids::COACH) {
        *coach = Coach { request: settings.aids.is_on(ids::COACH).then_some(HintRequest::Placement), ..default() };
    }
    let position = (own.stats().pieces, *own.field().stack());
    if coach.position != Some(position) {
        let is_first = coach.position.replace(position).is_none();
        let still_applies = |&request: &HintRequest| {
            is_first || blocks.session.is_replay || request == HintRequest::PerfectClear && position.1.height() > 0
        };
        let weights = Weights::for_mode(blocks.mode());
        let known: Vec<Shape> = own.piece_queue().known().collect();
        coach.request = coach.request.filter(still_applies);
        advice.0 = None;
        coach.task = coach.request.zip(BotView::of(own)).map(|(request, view)| match request {
            HintRequest::Placement => Search::Placement(BackgroundTask::run(ChoosePlacement(view, weights, EFFORT))),
            HintRequest::PerfectClear => {
                let task = BackgroundTask::run(FindPerfectClear { view, known, time_limit: PERFECT_CLEAR_SEARCH_TIME });
                Search::PerfectClear { task, is_first }
            }
        });
    }
    if let Some((piece, notice)) = coach.task.as_mut().and_then(|task| task.take(&mut redraw)) {
        advice.0 = piece;
        coach.task = None;
        if piece.is_none() {
            coach.request = None;
        }
        notices.write_batch(notice.map(Notice::info));
    }
}
