//! The player's own best game on the deal in hand, to race against.

use bevy::prelude::*;
use recess_rules::{AnyPlaythrough, ErasedRules, RankingMetric, Replay, ScoreSummary};

use super::{Saves, ScoreHistory};
use crate::{
    platform::task::SyncReceiver,
    session::{Session, board::Board, registry::GameRegistry},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<PersonalBest>().add_observer(look_for_rival).add_systems(
        PreUpdate,
        |mut rival: ResMut<PersonalBest>| {
            if let Some(found) = rival.awaited.as_mut().and_then(SyncReceiver::take) {
                *rival = *found;
            }
        },
    );
}

#[derive(Resource, Default)]
pub struct PersonalBest {
    /// Its [`Game::progress`](recess_rules::Game::progress) at each change. Empty if there is no rival.
    scores: Vec<(u64, u64)>,
    /// At its start, with all of its log ahead.
    pub game: Option<Box<dyn AnyPlaythrough>>,
    awaited: Option<SyncReceiver<Box<Self>>>,
}

impl PersonalBest {
    pub fn score_at(&self, now: u64) -> Option<u64> {
        let reached = self.scores.partition_point(|&(at, _)| at <= now);
        self.scores[..reached].last().map(|&(_, score)| score)
    }
}

fn look_for_rival(
    _board: On<Add, Board>,
    (session, registry): (Res<Session>, Res<GameRegistry>),
    (book, saves): (Res<ScoreHistory>, Res<Saves>),
    mut rival: ResMut<PersonalBest>,
) {
    let races = !session.is_replay && session.remote.is_none();
    let ScoreSummary { mode, category, .. } = session.summary();
    // A time is raced on any deal.
    let best = match session.id().measure(mode) {
        _ if !races => None,
        RankingMetric::Time => book.table(session.id(), &category).first().copied(),
        RankingMetric::Points | RankingMetric::Moves | RankingMetric::WinningTime => {
            book.best_on(&session.play.code().to_string())
        }
    };
    let awaited = best.map(|best| {
        let (file, rules, result) = (best.number.replay_file(), registry.get(best.game).rules, best.result);
        // Without its replay, only its final score is known.
        let scores =
            result.filter(|_| best.measure() == RankingMetric::Points).map(|score| (0, score)).into_iter().collect();
        let at_last = PersonalBest { scores, ..default() };
        let traced = move |replay: Replay| trace(&replay, rules);
        saves
            .worker
            .ask(move |store| Box::new(store.load(&file).ok().flatten().and_then(traced).unwrap_or(at_last)))
            .into()
    });
    *rival = PersonalBest { awaited, ..default() };
}

fn trace(replay: &Replay, rules: ErasedRules) -> Option<PersonalBest> {
    let mut play = (rules.cue)(replay).ok()?;
    let (mut scores, game) = (vec![play.progress()], Some(play.duplicate()));
    while play.take_step(replay.result.time_ms) {
        if scores.last()?.1 != play.progress().1 {
            scores.push(play.progress());
        }
    }
    Some(PersonalBest { scores, game, awaited: None })
}
