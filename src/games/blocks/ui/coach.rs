//! The bot's advice: in `zen` when it is asked, and all through a replay.

use std::{sync::atomic::AtomicBool, time::Duration};

use bevy::prelude::*;
use recess_rules::{
    Game, LocalizedText, SearchLimit,
    blocks::{
        Blocks, Piece, Shape, Stack,
        bot::{BotView, PerfectClear, SearchEffort, Weights, choose, sweep},
    },
    tr,
};

use crate::{
    games::blocks::entities::Advice,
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
const SWEEP_THINKING: Duration = Duration::from_secs(10);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(SpawnBoard(Blocks::ID), |mut commands: Commands, board: Single<Entity, With<Board>>| {
        commands.entity(*board).insert(Coach::default());
    })
    .add_systems(PreUpdate, advise.in_set(FrameSet::Bots).run_if(in_game::<Blocks>));
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum HintRequest {
    Placement,
    /// To empty the field. It stands until the field is empty or can no longer be.
    Sweep,
}

/// The piece to show, and what to say.
type HintResult = (Option<Piece>, Option<LocalizedText>);

/// On the board.
#[derive(Component, Default)]
pub(super) struct Coach {
    wish: Option<HintRequest>,
    /// The pieces locked and the stack that the advice is about.
    about: Option<(u32, Stack)>,
    thinking: Option<BackgroundTask<HintResult>>,
}

impl Coach {
    pub(super) fn ask(&mut self, wish: HintRequest) {
        *self = Self { wish: Some(wish), ..default() };
    }
}

fn find_sweep(sight: &BotView, known: &[Shape], is_first: bool, stop: &AtomicBool) -> HintResult {
    match sweep(sight, known, &SearchLimit::time(SWEEP_THINKING, stop)) {
        PerfectClear::Found(pieces) => {
            (pieces.first().copied(), is_first.then(|| tr!("blocks-sweep-found", count = pieces.len())))
        }
        PerfectClear::Impossible => (None, Some(tr!("blocks-sweep-none"))),
        PerfectClear::OutOfTime => (None, Some(tr!("blocks-sweep-unsure"))),
    }
}

fn advise(
    blocks: CurrentGame<Blocks>,
    (settings, mut pace, mut notices): (Res<Settings>, ResMut<RedrawPolicy>, MessageWriter<Notice>),
    board: Single<(&mut Coach, &mut Advice)>,
) {
    let ((mut coach, mut advice), own) = (board.into_inner(), blocks.own());
    if blocks.session.is_replay && coach.wish.is_some() != settings.aids.coach {
        *coach = Coach { wish: settings.aids.coach.then_some(HintRequest::Placement), ..default() };
    }
    let about = (own.stats().pieces, *own.field().stack());
    if coach.about != Some(about) {
        let is_first = coach.about.replace(about).is_none();
        let stands = |&wish: &HintRequest| {
            is_first || blocks.session.is_replay || wish == HintRequest::Sweep && about.1.height() > 0
        };
        let (weights, known): (_, Vec<Shape>) = (Weights::for_mode(blocks.mode()), own.supply().known().collect());
        (coach.wish, advice.0) = (coach.wish.filter(stands), None);
        coach.thinking = coach.wish.zip(BotView::of(own)).map(|(wish, sight)| {
            BackgroundTask::start(move |stop| match wish {
                HintRequest::Placement => (Some(choose(&sight, &weights, EFFORT, stop).piece), None),
                HintRequest::Sweep => find_sweep(&sight, &known, is_first, stop),
            })
        });
    }
    if let Some((piece, words)) = coach.thinking.as_mut().and_then(|thinking| thinking.take(&mut pace)) {
        (advice.0, coach.thinking, coach.wish) = (piece, None, coach.wish.filter(|_| piece.is_some()));
        notices.write_batch(words.map(Notice::news));
    }
}
