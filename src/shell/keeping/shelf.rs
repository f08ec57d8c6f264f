//! Unfinished games: one for each mode, saved as it is played.

use std::{collections::BTreeMap, sync::Arc, time::Duration};

use bevy::prelude::*;

use super::Saves;
use crate::{
    kit::{AnyPlaythrough, GameId, Ms, Origin, Replay},
    shell::{
        catalogue::listing,
        pace::Pace,
        session::{Clock, Session},
        state::AppState,
    },
};

/// With the time that a write takes, a kill then loses under two seconds.
const AUTOSAVE_INTERVAL: Duration = Duration::from_secs(1);
const FOLDER: &str = "games";

pub(super) fn plugin(app: &mut App) {
    let store = &app.world().resource::<Saves>().store;
    let stored = store.list(FOLDER).into_iter().filter_map(|file| Some((Slot(file.clone()), store.load(&file).ok()??)));
    let games = stored.map(|(slot, replay)| (slot, Shelved::Stored(Box::new(replay)))).collect();
    app.insert_resource(Shelf { games, latest: None })
        .add_systems(Update, autosave.run_if(in_state(AppState::Playing)))
        .add_systems(OnExit(AppState::Playing), shelve_session)
        .add_systems(OnEnter(AppState::Exiting), shelve_session);
}

/// The file that a game is saved in.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Slot(String);

impl Slot {
    pub fn new(game: GameId, mode: &str) -> Self {
        Self(format!("{FOLDER}/{}.ron", game.key(mode)))
    }

    pub fn daily(game: GameId) -> Self {
        Self::new(game, "daily")
    }

    pub fn of(session: &Session) -> Self {
        match session.origin.daily {
            Some(_) => Self::daily(session.id()),
            None if session.origin.own_map => Self::new(session.id(), "map"),
            None => Self::new(session.id(), session.play.summary().mode),
        }
    }

    pub fn mode(&self) -> &str {
        self.0.trim_end_matches(".ron").split_once('-').map_or("", |(_, mode)| mode)
    }

    pub fn file(&self) -> &str {
        &self.0
    }
}

enum Shelved {
    /// From an earlier run, and not yet checked.
    Stored(Box<Replay>),
    Live(Arc<dyn AnyPlaythrough>, Origin),
}

/// What a menu says about a saved game.
#[derive(Clone, Copy)]
pub struct Glimpse {
    pub game: GameId,
    pub origin: Origin,
    pub time: Ms,
}

#[derive(Resource)]
pub struct Shelf {
    games: BTreeMap<Slot, Shelved>,
    latest: Option<Slot>,
}

impl Shelf {
    pub fn glimpse(&self, slot: &Slot) -> Option<Glimpse> {
        Some(match self.games.get(slot)? {
            Shelved::Stored(replay) => {
                Glimpse { game: replay.game, origin: replay.origin, time: replay.result.time_ms }
            }
            Shelved::Live(play, origin) => Glimpse { game: play.id(), origin: *origin, time: play.now() },
        })
    }

    /// The game's saves other than the daily one, the last played first.
    pub fn slots_of(&self, game: GameId) -> Vec<Slot> {
        let is_wanted =
            |slot: &&Slot| self.glimpse(slot).is_some_and(|saved| saved.game == game && saved.origin.daily.is_none());
        let mut slots: Vec<Slot> = self.games.keys().filter(is_wanted).cloned().collect();
        slots.sort_by_key(|slot| Some(slot) != self.latest.as_ref());
        slots
    }

    /// Whether the slot holds a game in which something was done, and not only looked at.
    pub fn holds_play(&self, slot: &Slot) -> bool {
        self.games.get(slot).is_some_and(|shelved| match shelved {
            Shelved::Stored(replay) => !replay.log.is_empty_list(),
            Shelved::Live(play, _) => play.deeds() > 0,
        })
    }

    pub(super) fn forget(&mut self, slot: &Slot) {
        self.games.remove(slot);
    }
}

/// Saves the game in hand, unless it is over, only a replay, or a server's to keep.
pub fn shelve_session(world: &mut World) {
    let is_unfinished =
        |session: &&Session| session.clock != Clock::Replay && !session.is_over() && session.remote.is_none();
    let Some(session) = world.get_resource::<Session>().filter(is_unfinished) else { return };
    let (slot, origin, play) = (Slot::of(session), session.origin, &session.play);
    let has_begun = play.deeds() > 0 || play.is_timed() && play.now() > 0;
    let for_shelf = Arc::<dyn AnyPlaythrough>::from(play.duplicate());
    let (file, for_disk) = (slot.0.clone(), Arc::clone(&for_shelf));
    world.resource::<Saves>().write(move |store| match has_begun {
        true => store.save(&file, &Replay::of(&*for_disk, origin)),
        false => store.remove::<Replay>(&file),
    });
    let mut shelf = world.resource_mut::<Shelf>();
    shelf.forget(&slot);
    shelf.games.extend(has_begun.then(|| (slot.clone(), Shelved::Live(for_shelf, origin))));
    shelf.latest = Some(slot);
}

/// The saved game, ready to open. One that proves false is set aside.
pub fn unshelve(world: &mut World, slot: &Slot) -> Option<Session> {
    let opened = match world.resource::<Shelf>().games.get(slot)? {
        Shelved::Live(play, origin) => Ok(Session::new(play.duplicate(), *origin)),
        Shelved::Stored(replay) => {
            listing(world, replay.game).rules.open(replay).map(|play| Session::new(play, replay.origin))
        }
    };
    let set_aside = |fault| {
        let file = slot.0.clone();
        world.resource::<Saves>().write(move |store| store.set_aside(&file, fault));
        world.resource_mut::<Shelf>().forget(slot);
    };
    opened.map_err(set_aside).ok()
}

fn autosave(
    mut commands: Commands,
    (session, saves, time): (Res<Session>, Res<Saves>, Res<Time<Real>>),
    mut pace: ResMut<Pace>,
    mut last: Local<(Duration, (u64, Ms))>,
) {
    let (saved_at, saved_progress) = *last;
    let progress = (session.play.steps(), if session.play.is_timed() { session.play.now() } else { 0 });
    if progress == saved_progress {
        return;
    }
    let wait = (saved_at + AUTOSAVE_INTERVAL).saturating_sub(time.elapsed());
    // A slow disk gets fewer saves, never a queue of them.
    if wait.is_zero() && !saves.clerk.is_busy() {
        *last = (time.elapsed(), progress);
        commands.queue(shelve_session);
    } else {
        pace.wake_in(wait.max(super::POLL));
    }
}
