//! The ways into a game, and the way back out.

use std::time::Duration;

use bevy::prelude::*;
use recess_rules::{AnyPlaythrough, DealCode, GameId, GameOrigin, LocalizedText, RawRon, SeededRng, Setup, Status, tr};

use super::{
    Session,
    persistence::{self, SaveSlot, SavedGames, WallClock},
    precompute::when_dealt,
    registry::game_entry,
    settings::Settings,
    state::{self, AppState, Page},
};
use crate::ui::Notice;

/// A countdown lasts three of these beats.
pub const COUNTDOWN_BEAT: Duration = Duration::from_millis(500);

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(SeedSource(SeededRng::new(Setup::fresh_seed())))
        .add_systems(OnTransition { exited: AppState::Paused, entered: AppState::Playing }, count_down_after_pause);
}

/// Where the seeds of new deals come from. A test puts in its own.
#[derive(Resource)]
pub struct SeedSource(pub SeededRng);

pub fn next_seed(world: &mut World) -> u64 {
    Setup::seed_from(&mut world.resource_mut::<SeedSource>().0)
}

/// A new game that is waiting for the player to confirm overwriting a save.
#[derive(Resource)]
pub struct PendingNewGame {
    pub session: Session,
    /// The page to return to if the player cancels.
    pub back: Page,
}

/// Starts a new deal with the options of the game's setup page.
pub fn play_chosen(world: &mut World, game: GameId) {
    let options = (game_entry(world, game).chosen_options)(world.resource::<Settings>());
    let setup = Setup::new(next_seed(world), options);
    play(world, game, &setup, GameOrigin::default());
}

/// Plays today's game, or goes on with it.
pub fn play_daily(world: &mut World, game: GameId) {
    let today = world.resource::<WallClock>().now().date();
    if let Some(slot) = world.resource::<SavedGames>().daily_slot(game, today) {
        return continue_saved(world, &slot);
    }
    let setup = (game_entry(world, game).daily)(Setup::daily_seed(today));
    play(world, game, &setup, GameOrigin { daily: Some(today), ..default() });
}

pub fn play_code(world: &mut World, text: &str) -> Result<(), LocalizedText> {
    let DealCode { game, setup } = text.parse()?;
    let setup = (game_entry(world, game).rules.decode)(&setup).ok_or_else(|| tr!("code-newer"))?;
    play(world, game, &setup, GameOrigin::default());
    Ok(())
}

pub fn play(world: &mut World, game: GameId, setup: &Setup<RawRon>, origin: GameOrigin) {
    let to_deal = setup.clone();
    when_dealt(world, game, setup, None, move |world| {
        match (game_entry(world, game).deal)(&to_deal, world.resource::<Settings>()) {
            Ok(play) => begin_or_confirm(world, Session::new(play, origin)),
            Err(error) => {
                world.write_message(Notice::warning(error.cause));
            }
        }
    });
}

/// Restarts the current game on the same deal.
pub fn restart(world: &mut World) {
    let Some(session) = world.get_resource::<Session>() else { return };
    let game = session.id();
    let setup = session.play.raw_setup();
    let setup = Setup { rules: Setup::<RawRon>::NEWEST_RULES, ..setup };
    play(world, game, &setup, GameOrigin { assisted: false, rewound: false, slowed: false, ..session.origin });
}

/// Starts a new deal with the options of the current game.
pub fn deal_again(world: &mut World) {
    let Some(session) = world.get_resource::<Session>() else { return };
    let game = session.id();
    let old = session.play.raw_setup();
    let own_map = session.origin.own_map;
    let setup = Setup { position: old.position, party: old.party, ..Setup::new(next_seed(world), old.options) };
    play(world, game, &setup, GameOrigin { own_map, ..default() });
}

/// Plays on from some moment of an earlier game.
pub fn take_over(world: &mut World, mut play: Box<dyn AnyPlaythrough>) {
    play.clear_pending();
    let countdown = countdown_for(world, &*play);
    let own_map = world.get_resource::<Session>().is_some_and(|session| session.origin.own_map);
    let mut session = Session::new(play, GameOrigin { assisted: true, rewound: true, own_map, ..default() });
    session.countdown = countdown;
    begin_or_confirm(world, session);
}

/// Starts a game, but asks first if that would lose a saved one.
pub fn begin_or_confirm(world: &mut World, session: Session) {
    persistence::save_session(world);
    if world.resource::<SavedGames>().has_progress(&SaveSlot::of(&session)) {
        // A link may arrive during play, when no page can show.
        state::pause(world);
        let back = world.get_resource::<State<Page>>().map_or(Page::Front, |page| *page.get());
        world.insert_resource(PendingNewGame { session, back: if back == Page::Replace { Page::Front } else { back } });
        Page::Replace.open(world);
    } else {
        begin(world, session);
    }
}

/// Starts a game, in place of whatever its slot holds.
pub fn begin(world: &mut World, mut session: Session) {
    if session.play.party().is_some() || (game_entry(world, session.id()).opens_with_countdown)(&*session.play) {
        session.countdown = countdown_for(world, &*session.play);
    }
    let countdown = session.countdown;
    session.open(world);
    // A new game that is begun from the pause screen is not one that resumes.
    world.resource_mut::<Session>().countdown = countdown;
    persistence::save_session(world);
}

/// Returns to a saved game, paused.
pub fn continue_saved(world: &mut World, slot: &SaveSlot) {
    let Some(replay) = world.resource::<SavedGames>().stored_replay(slot).cloned() else {
        return open_saved(world, slot);
    };
    let slot = slot.clone();
    when_dealt(world, replay.game, &replay.setup, Some(&replay.log), move |world| open_saved(world, &slot));
}

fn open_saved(world: &mut World, slot: &SaveSlot) {
    persistence::save_session(world);
    if let Some(session) = persistence::load_saved_game(world, slot) {
        let state = if session.status() == Status::Playing { AppState::Paused } else { session.status().into() };
        session.install(world);
        state.enter(world);
        // Even before its first move it is now the game last played.
        persistence::save_session(world);
    }
    Page::Front.open(world);
}

fn count_down_after_pause(world: &mut World) {
    let session = world.get_resource::<Session>().filter(|session| session.remote.is_none());
    if let Some(countdown) = session.map(|session| countdown_for(world, &*session.play)) {
        world.resource_mut::<Session>().countdown = countdown;
    }
}

fn countdown_for(world: &World, play: &dyn AnyPlaythrough) -> Option<Duration> {
    let counts_down = game_entry(world, play.id()).counts_down || play.party().is_some() && play.is_timed();
    (counts_down && play.clock_runs()).then_some(3 * COUNTDOWN_BEAT)
}

pub fn resume(world: &mut World) {
    state::resume(world);
}

/// Goes to the main menu. An unfinished game is kept.
pub fn leave(world: &mut World) {
    AppState::MainMenu.enter_if_new(world);
}
