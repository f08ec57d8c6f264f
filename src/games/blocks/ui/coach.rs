//! The bot's advice: in `zen` when it is asked, and all through a replay.

use std::{sync::atomic::AtomicBool, time::Duration};

use bevy::prelude::*;

use crate::{
    games::blocks::{
        bot::{Effort, Sight, Sweep, Weights, choose, sweep},
        play::Advice,
        rules::{Blocks, Piece, Shape, Stack},
    },
    kit::{Game, Limit, Phrase, phrase},
    shell::{
        board::{Board, SetBoard},
        pace::Pace,
        pondering::Pondering,
        session::{Clock, Rules, in_game},
        settings::Settings,
        state::Frame,
        ui::Notice,
    },
};

const EFFORT: Effort = Effort::of_width(1_000);
const SWEEP_THINKING: Duration = Duration::from_secs(10);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(SetBoard(Blocks::ID), |mut commands: Commands, board: Single<Entity, With<Board>>| {
        commands.entity(*board).insert(Coach::default());
    })
    .add_systems(PreUpdate, advise.in_set(Frame::Answer).run_if(in_game::<Blocks>));
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Wish {
    Placement,
    /// To empty the field. It stands until the field is empty or can no longer be.
    Sweep,
}

/// The piece to show, and what to say.
type Answer = (Option<Piece>, Option<Phrase>);

/// On the board.
#[derive(Component, Default)]
pub(super) struct Coach {
    wish: Option<Wish>,
    /// The pieces locked and the stack that the advice is about.
    about: Option<(u32, Stack)>,
    thinking: Option<Pondering<Answer>>,
}

impl Coach {
    pub(super) fn ask(&mut self, wish: Wish) {
        *self = Self { wish: Some(wish), ..default() };
    }
}

fn find_sweep(sight: &Sight, known: &[Shape], is_first: bool, stop: &AtomicBool) -> Answer {
    match sweep(sight, known, &Limit::time(SWEEP_THINKING, stop)) {
        Sweep::Found(pieces) => {
            (pieces.first().copied(), is_first.then(|| phrase!("blocks-sweep-found", count = pieces.len())))
        }
        Sweep::Impossible => (None, Some(phrase!("blocks-sweep-none"))),
        Sweep::OutOfTime => (None, Some(phrase!("blocks-sweep-unsure"))),
    }
}

fn advise(
    blocks: Rules<Blocks>,
    (settings, mut pace, mut notices): (Res<Settings>, ResMut<Pace>, MessageWriter<Notice>),
    board: Single<(&mut Coach, &mut Advice)>,
) {
    let ((mut coach, mut advice), own) = (board.into_inner(), blocks.own());
    if blocks.session.clock == Clock::Replay && coach.wish.is_some() != settings.aids.coach {
        *coach = Coach { wish: settings.aids.coach.then_some(Wish::Placement), ..default() };
    }
    let about = (own.tally().pieces, *own.field().stack());
    if coach.about != Some(about) {
        let is_first = coach.about.replace(about).is_none();
        let stands = |&wish: &Wish| {
            is_first || blocks.session.clock == Clock::Replay || wish == Wish::Sweep && about.1.height() > 0
        };
        let (weights, known): (_, Vec<Shape>) = (Weights::for_mode(blocks.mode()), own.supply().known().collect());
        (coach.wish, advice.0) = (coach.wish.filter(stands), None);
        coach.thinking = coach.wish.zip(Sight::of(own)).map(|(wish, sight)| {
            Pondering::start(move |stop| match wish {
                Wish::Placement => (Some(choose(&sight, &weights, EFFORT, stop).piece), None),
                Wish::Sweep => find_sweep(&sight, &known, is_first, stop),
            })
        });
    }
    if let Some((piece, words)) = coach.thinking.as_mut().and_then(|thinking| thinking.take(&mut pace)) {
        (advice.0, coach.thinking, coach.wish) = (piece, None, coach.wish.filter(|_| piece.is_some()));
        notices.write_batch(words.map(Notice::news));
    }
}
