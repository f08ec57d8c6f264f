//! The player's own best game on the deal in hand, to race against.

use bevy::prelude::*;

use super::{Inbox, Saves, ScoreBook};
use crate::{
    kit::{AnyPlaythrough, Measure, Replay, Rulebook, Summary},
    shell::{
        board::Board,
        catalogue::Catalogue,
        session::{Clock, Session},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Rival>().add_observer(look_for_rival).add_systems(PreUpdate, |mut rival: ResMut<Rival>| {
        if let Some(found) = rival.awaited.as_mut().and_then(Inbox::take) {
            *rival = *found;
        }
    });
}

#[derive(Resource, Default)]
pub struct Rival {
    /// Its [`Game::progress`](crate::kit::Game::progress) at each change. Empty if there is no rival.
    scores: Vec<(u64, u64)>,
    /// At its start, with all of its log ahead.
    pub game: Option<Box<dyn AnyPlaythrough>>,
    awaited: Option<Inbox<Box<Self>>>,
}

impl Rival {
    pub fn score_at(&self, now: u64) -> Option<u64> {
        let reached = self.scores.partition_point(|&(at, _)| at <= now);
        self.scores[..reached].last().map(|&(_, score)| score)
    }
}

fn look_for_rival(
    _board: On<Add, Board>,
    (session, catalogue): (Res<Session>, Res<Catalogue>),
    (book, saves): (Res<ScoreBook>, Res<Saves>),
    mut rival: ResMut<Rival>,
) {
    let races = session.clock != Clock::Replay && session.remote.is_none();
    let Summary { mode, league, .. } = session.summary();
    // A time is raced on any deal.
    let best = match session.id().measure(mode) {
        _ if !races => None,
        Measure::Time => book.table(session.id(), &league).first().copied(),
        Measure::Points | Measure::Moves | Measure::WinningTime => book.best_on(&session.play.code().to_string()),
    };
    let awaited = best.map(|best| {
        let (file, rules, result) = (best.number.replay_file(), catalogue.get(best.game).rules, best.result);
        // Without its replay, only its final score is known.
        let scores = result.filter(|_| best.measure() == Measure::Points).map(|score| (0, score)).into_iter().collect();
        let at_last = Rival { scores, ..default() };
        let traced = move |replay: Replay| trace(&replay, rules);
        saves
            .clerk
            .ask(move |store| Box::new(store.load(&file).ok().flatten().and_then(traced).unwrap_or(at_last)))
            .into()
    });
    *rival = Rival { awaited, ..default() };
}

fn trace(replay: &Replay, rules: Rulebook) -> Option<Rival> {
    let mut play = (rules.cue)(replay).ok()?;
    let (mut scores, game) = (vec![play.progress()], Some(play.duplicate()));
    while play.take_step(replay.result.time_ms) {
        if scores.last()?.1 != play.progress().1 {
            scores.push(play.progress());
        }
    }
    Some(Rival { scores, game, awaited: None })
}
