//! Unfinished games: one for each mode, saved as it is played.

use std::{sync::Arc, time::Duration};

use bevy::prelude::*;
use chrono::NaiveDate;
use recess_rules::{AnyPlaythrough, GameId, GameOrigin, Ms, Replay};

use super::Saves;
use crate::{
    platform::{
        redraw::RedrawPolicy,
        storage::{SaveWorker, Store, WriteJob},
        task::POLL_INTERVAL,
    },
    session::{
        Session,
        registry::game_entry,
        state::{AppState, CloseGame},
    },
};

/// With the time that a write takes, a kill then loses under two seconds.
const AUTOSAVE_INTERVAL: Duration = Duration::from_secs(1);
const FOLDER: &str = "games";

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(SavedGames::load(&app.world().resource::<Saves>().store))
        .add_systems(Update, autosave.run_if(in_state(AppState::Playing).and_then(resource_exists::<Session>)))
        .add_systems(OnExit(AppState::Playing), save_session)
        .add_systems(OnEnter(AppState::MainMenu), save_session.before(CloseGame))
        .add_systems(OnEnter(AppState::Exiting), save_session);
}

/// The file that a game is saved in.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct SaveSlot(String);

impl SaveSlot {
    pub fn new(game: GameId, mode: &str) -> Self {
        Self(format!("{FOLDER}/{}.ron", game.key(mode)))
    }

    pub fn of(session: &Session) -> Self {
        if let Some(slot) = &session.slot {
            return slot.clone();
        }
        match session.origin.daily {
            Some(_) => Self::new(session.id(), "daily"),
            None if session.origin.own_map => Self::new(session.id(), "map"),
            None => Self::new(session.id(), session.play.mode()),
        }
    }

    pub fn mode(&self) -> &str {
        self.0.split(['-', '.']).nth(1).unwrap_or_default()
    }

    pub fn file(&self) -> &str {
        &self.0
    }
}

enum SavedGame {
    /// A save from an earlier run, which has not been validated yet.
    Stored(Box<Replay>),
    Live(Arc<dyn AnyPlaythrough>, GameOrigin),
}

/// What a menu says about a saved game.
#[derive(Clone, Copy)]
pub struct SaveSummary {
    pub game: GameId,
    pub origin: GameOrigin,
    pub time: Ms,
    pub seed: u64,
}

#[derive(Resource)]
pub struct SavedGames {
    /// The most recently played game comes last.
    games: Vec<(SaveSlot, SavedGame)>,
}

impl SavedGames {
    pub(super) fn load(store: &Store) -> Self {
        let mut games = Vec::new();
        for file in store.list(FOLDER) {
            if let Ok(Some(replay)) = store.load(&file) {
                games.push((SaveSlot(file), SavedGame::Stored(Box::new(replay))));
            }
        }
        Self { games }
    }

    pub fn slot_in(&self, file: &str) -> Option<SaveSlot> {
        self.games.iter().map(|(slot, _)| slot).find(|slot| slot.file() == file).cloned()
    }
    fn get(&self, wanted: &SaveSlot) -> Option<&SavedGame> {
        self.games.iter().find(|(slot, _)| slot == wanted).map(|(_, saved)| saved)
    }

    /// Returns `None` if the slot is empty, or its game is in memory already.
    pub fn stored_replay(&self, slot: &SaveSlot) -> Option<&Replay> {
        if let SavedGame::Stored(replay) = self.get(slot)? { Some(replay) } else { None }
    }

    pub fn summary(&self, slot: &SaveSlot) -> Option<SaveSummary> {
        Some(match self.get(slot)? {
            SavedGame::Stored(replay) => SaveSummary {
                game: replay.game,
                origin: replay.origin,
                time: replay.result.time_ms,
                seed: replay.setup.seed,
            },
            SavedGame::Live(play, origin) => {
                SaveSummary { game: play.id(), origin: *origin, time: play.now(), seed: play.raw_setup().seed }
            }
        })
    }

    /// Returns the game's saves other than the daily one, most recently played first.
    pub fn slots_of(&self, game: GameId) -> Vec<SaveSlot> {
        self.slots_where(|saved| saved.game == game && saved.origin.daily.is_none())
    }

    pub fn daily_slot(&self, game: GameId, date: NaiveDate) -> Option<SaveSlot> {
        self.slots_where(|saved| saved.game == game && saved.origin.daily == Some(date)).into_iter().next()
    }

    fn slots_where(&self, is_wanted: impl Fn(SaveSummary) -> bool) -> Vec<SaveSlot> {
        let slots = self.games.iter().rev().map(|(slot, _)| slot);
        slots.filter(|slot| self.summary(slot).is_some_and(&is_wanted)).cloned().collect()
    }

    /// Whether the slot holds a game in which something was done, and not only looked at.
    pub fn has_progress(&self, slot: &SaveSlot) -> bool {
        self.get(slot).is_some_and(|saved| match saved {
            SavedGame::Stored(replay) => !replay.log.is_empty_list(),
            SavedGame::Live(play, _) => play.log_len() > 0,
        })
    }

    pub(super) fn forget(&mut self, slot: &SaveSlot) {
        self.games.retain(|(other, _)| other != slot);
    }
}

/// A game's progress when it was last saved, and the worker that can save it again.
pub struct LastSave {
    worker: Arc<SaveWorker>,
    progress: (u64, Ms),
}

/// Cmd+Q on macOS and a panic both end the program without another frame. They do drop the session, so it is saved
/// here.
impl Drop for Session {
    fn drop(&mut self) {
        if let Some((job, last)) = unsaved_progress(self).zip(self.last_save.take()) {
            last.worker.write(job);
        }
    }
}

/// Returns the job that would save what has happened since the last save.
pub fn unsaved_progress(session: &Session) -> Option<WriteJob> {
    let is_saved = session.last_save.as_ref().is_some_and(|last| last.progress == progress_of(session));
    (!is_saved && is_unfinished(session))
        .then(|| save_game(SaveSlot::of(session), session.play.duplicate().into(), session.origin))
}

fn progress_of(session: &Session) -> (u64, Ms) {
    (session.play.steps(), if session.play.is_timed() { session.play.now() } else { 0 })
}

fn is_unfinished(session: &Session) -> bool {
    !session.is_replay && !session.is_over() && session.remote.is_none()
}

fn has_begun(play: &dyn AnyPlaythrough) -> bool {
    play.log_len() > 0 || play.is_timed() && play.now() > 0
}

fn save_game(slot: SaveSlot, play: Arc<dyn AnyPlaythrough>, origin: GameOrigin) -> WriteJob {
    WriteJob::whole(slot.clone().file(), move |store| {
        if has_begun(&*play) { store.save(slot.file(), &Replay::of(&*play, origin)) } else { store.remove(slot.file()) }
    })
}

/// Saves the current game, unless it is over, a replay, or an online game, which the server keeps.
pub fn save_session(world: &mut World) {
    let Some(session) = world.get_resource::<Session>().filter(|session| is_unfinished(session)) else { return };
    let slot = SaveSlot::of(session);
    let origin = session.origin;
    let progress = progress_of(session);
    let play = Arc::<dyn AnyPlaythrough>::from(session.play.duplicate());
    let saves = world.resource::<Saves>();
    saves.write(save_game(slot.clone(), Arc::clone(&play), origin));
    let last_save = (!saves.store.is_read_only()).then(|| LastSave { worker: Arc::clone(&saves.worker), progress });
    world.resource_mut::<Session>().bypass_change_detection().last_save = last_save;
    let mut saved_games = world.resource_mut::<SavedGames>();
    saved_games.forget(&slot);
    if has_begun(&*play) {
        saved_games.games.push((slot, SavedGame::Live(play, origin)));
    }
}

/// Loads a saved game, ready to open. A save that fails validation is set aside.
pub fn load_saved_game(world: &mut World, slot: &SaveSlot) -> Option<Session> {
    let opened = match world.resource::<SavedGames>().get(slot)? {
        SavedGame::Live(play, origin) => Ok(Session::new(play.duplicate(), *origin)),
        SavedGame::Stored(replay) => {
            game_entry(world, replay.game).rules.open(replay).map(|play| Session::new(play, replay.origin))
        }
    };
    match opened {
        Ok(mut session) => {
            session.slot = Some(slot.clone());
            Some(session)
        }
        Err(error) => {
            let file = slot.0.clone();
            world.resource::<Saves>().worker.run_once(move |store| store.set_aside(&file, &error));
            world.resource_mut::<SavedGames>().forget(slot);
            None
        }
    }
}

fn autosave(
    mut commands: Commands,
    (session, saves, time): (Res<Session>, Res<Saves>, Res<Time<Real>>),
    mut redraw: ResMut<RedrawPolicy>,
    mut saved_at: Local<Duration>,
) {
    let is_saved = session.last_save.as_ref().is_some_and(|last| last.progress == progress_of(&session));
    if is_saved || !is_unfinished(&session) || saves.store.is_read_only() {
        return;
    }
    let wait = (*saved_at + AUTOSAVE_INTERVAL).saturating_sub(time.elapsed());
    // A slow disk gets fewer saves, never a queue of them.
    if wait.is_zero() && !saves.worker.is_busy() {
        *saved_at = time.elapsed();
        commands.queue(save_session);
    } else {
        redraw.wake_in(wait.max(POLL_INTERVAL));
    }
}
