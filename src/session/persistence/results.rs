//! Turns each finished game into a score and a replay.

use std::sync::{Arc, Mutex, PoisonError};

use bevy::prelude::*;
use chrono::{Local, NaiveDateTime, SubsecRound};
use recess_rules::{Ms, Replay, ScoreSummary, Status, to_ron};

use super::{SaveSlot, SavedGames, Saves};
use crate::{
    platform::{
        storage::{RecordId, Score, ScoreEdit, ScoreJournal, Scores, StorageError, Store, WriteJob},
        task::SyncReceiver,
    },
    session::{Session, party, settings::Settings, state::AppState},
};

/// A daily game that ends sooner, with no points, was not really played.
const SHORTEST_DAILY: Ms = 30_000;

pub(super) fn plugin(app: &mut App) {
    let (sender, changes) = SyncReceiver::new();
    let file = ScoreJournal::open(&app.world().resource::<Saves>().store, sender);
    for ending in AppState::ENDINGS {
        app.add_systems(OnEnter(ending), record_if_over);
    }
    app.insert_resource(ScoreHistory { scores: file.scores().clone(), file: Arc::new(Mutex::new(file)), changes })
        .init_resource::<WallClock>()
        .add_message::<GameRecorded>()
        .add_systems(Update, receive_stored_scores);
}

/// The local date and time. Tests and screenshots fix it.
#[derive(Resource, Default)]
pub struct WallClock(pub Option<NaiveDateTime>);

impl WallClock {
    pub fn now(&self) -> NaiveDateTime {
        self.0.unwrap_or_else(|| Local::now().naive_local().trunc_subsecs(0))
    }
}

/// A game has been added to the score history.
#[derive(Message)]
pub struct GameRecorded {
    /// Whether it beat all earlier games, in its score table or on the hero board.
    pub is_record: bool,
}

#[derive(Resource, Deref)]
pub struct ScoreHistory {
    #[deref]
    scores: Scores,
    /// After start-up only the save worker uses the file.
    file: Arc<Mutex<ScoreJournal>>,
    /// The save worker sends the scores that other copies of the program have added, and the games whose replays it
    /// deletes.
    changes: SyncReceiver<Score>,
}

impl ScoreHistory {
    pub(super) fn journal(&self) -> Arc<Mutex<ScoreJournal>> {
        Arc::clone(&self.file)
    }

    /// Whether the game beat all earlier ones, in its score table or on the hero board.
    pub fn is_record(&self, score: &Score) -> bool {
        self.place_of(score) == Some(1) || self.hero() == Some(score)
    }

    /// Applies the edit in memory at once, and returns the job that stores it.
    fn edit(&mut self, edit: ScoreEdit) -> impl Fn(&Store) -> Result<(), StorageError> + use<> {
        if let Some(score) = self.scores.edited(&edit) {
            self.scores.put(score);
        }
        let file = Arc::clone(&self.file);
        move |store| file.lock().unwrap_or_else(PoisonError::into_inner).commit(store, &edit)
    }
}

pub fn edit_scores(world: &mut World, edit: ScoreEdit) {
    let commit = world.resource_mut::<ScoreHistory>().edit(edit);
    world.resource::<Saves>().write(WriteJob::change(&[ScoreJournal::NAME], commit));
}

pub fn fetch_replay(world: &World, number: RecordId) -> Option<Replay> {
    // The read goes through the save worker, since the replay may not have been written yet.
    world.resource::<Saves>().worker.run_once(move |store| store.load(&number.replay_file())).recv().ok()?.ok()?
}

fn record_if_over(world: &mut World) {
    let Some(mut session) = world.get_resource_mut::<Session>() else { return };
    // Each level of a campaign is a game of its own, with its own stars and replay.
    session.stopped |= session.status() == Status::Won && session.summary().cleared_level.is_some();
    if session.is_over() && !session.is_replay && session.recorded.is_none() {
        record_game(world);
    }
}

/// Ends a won game that has more to play.
pub fn stop_at_win(world: &mut World) {
    world.resource_mut::<Session>().stopped = true;
    record_if_over(world);
}

pub fn record_game(world: &mut World) {
    let session = world.resource::<Session>();
    let summary = session.summary();
    let origin = session.origin;
    let slot = session.remote.is_none().then(|| SaveSlot::of(session));
    let daily = if was_played_out(session, &summary) { origin.daily } else { None };
    let score = Score {
        id: session.remote.map_or_else(RecordId::fresh, |remote| remote.record_id),
        game: session.id(),
        category: summary.category,
        name: world.resource::<Settings>().name.clone(),
        ended: world.resource::<WallClock>().now(),
        outcome: summary.outcome,
        result: summary.result,
        time_ms: session.play.now(),
        ranked: session.is_ranked(),
        hero_level: summary.hero_level,
        cleared_level: summary.cleared_level,
        daily,
        deal: Some(session.play.code()).filter(|code| code.setup.position.is_none()).map(|code| code.to_string()),
        starred: false,
        has_replay: true,
    };

    let number = score.id;
    let play = session.play.duplicate();
    let saved = slot.clone();
    let commit = world.resource_mut::<ScoreHistory>().edit(ScoreEdit::Add(Box::new(score.clone())));
    let files: Vec<&str> = slot.iter().map(SaveSlot::file).chain([ScoreJournal::NAME]).collect();
    // With the writes in this order, a failure or a kill between two of them does not lose the game.
    world.resource::<Saves>().write(WriteJob::change(&files, move |store| {
        store.export(&number.replay_file(), to_ron(&Replay::of(&*play, origin)))?;
        commit(store)?;
        saved.as_ref().map_or(Ok(()), |slot| store.remove(slot.file()))
    }));

    if let Some(slot) = &slot {
        world.resource_mut::<SavedGames>().forget(slot);
    }
    world.resource_mut::<Session>().recorded = Some(number);
    party::add_to_running_score(world);
    if !world.resource::<Settings>().introduced.contains(&score.game) {
        world.resource_mut::<Settings>().introduced.insert(score.game);
    }
    let is_record = world.resource::<ScoreHistory>().is_record(&score);
    world.write_message(GameRecorded { is_record });
}

/// Whether a daily game counts for the calendar and the streak.
fn was_played_out(session: &Session, summary: &ScoreSummary) -> bool {
    let play = &session.play;
    let was_tried = !play.is_timed() || play.score() > 0 || play.now() >= SHORTEST_DAILY;
    summary.outcome == Status::Won || was_tried && !summary.was_given_up
}

fn receive_stored_scores(mut history: ResMut<ScoreHistory>) {
    while let Some(score) = history.changes.take() {
        history.scores.put(score);
    }
}
