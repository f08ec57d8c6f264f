//! The ways into a game, and the way back out.

use std::time::Duration;

use bevy::prelude::*;

use super::{
    catalogue::listing,
    keeping::{self, Shelf, Slot},
    session::{Clock, Session},
    settings::Settings,
    state::Page,
    ui::Notice,
};
use crate::kit::{AnyPlaythrough, Code, GameId, Origin, Phrase, Raw, Setup, phrase};

/// Three beats.
pub const COUNTDOWN_BEAT: Duration = Duration::from_millis(500);

/// A game that waits for leave to replace a saved one.
#[derive(Resource)]
pub struct Waiting(pub Session);

/// A new deal, with the options of the game's setup page.
pub fn play_chosen(world: &mut World, game: GameId) {
    let options = (listing(world, game).chosen)(world.resource::<Settings>());
    play(world, game, &Setup::new(Setup::fresh_seed(), options), Origin::default());
}

pub fn play_code(world: &mut World, text: &str) -> Result<(), Phrase> {
    let Code { game, setup } = text.parse()?;
    let setup = (listing(world, game).rules.decode)(&setup).ok_or_else(|| phrase!("code-newer"))?;
    play(world, game, &setup, Origin::default());
    Ok(())
}

pub fn play(world: &mut World, game: GameId, setup: &Setup<Raw>, origin: Origin) {
    match (listing(world, game).deal)(setup, world.resource::<Settings>()) {
        Ok(play) => offer(world, Session::new(play, origin)),
        Err(fault) => _ = world.write_message(Notice::warning(fault.cause)),
    }
}

/// The game in hand from its start, on the same deal.
pub fn restart(world: &mut World) {
    let Some(session) = world.get_resource::<Session>() else { return };
    let (game, setup) = (session.id(), session.play.raw_setup());
    play(world, game, &setup, Origin { assisted: false, ..session.origin });
}

/// The options of the game in hand, on a new deal.
pub fn deal_again(world: &mut World) {
    let Some(session) = world.get_resource::<Session>() else { return };
    let (game, old) = (session.id(), session.play.raw_setup());
    let setup = Setup { position: old.position, ..Setup::new(Setup::fresh_seed(), old.options) };
    play(world, game, &setup, Origin::default());
}

/// Plays on from some moment of an earlier game.
pub fn take_over(world: &mut World, mut play: Box<dyn AnyPlaythrough>) {
    play.cut_tape();
    let clock = way_in(world, &*play);
    offer(world, Session { clock, ..Session::new(play, Origin { daily: None, assisted: true }) });
}

/// Starts a game, but asks first if that would lose a saved one.
fn offer(world: &mut World, session: Session) {
    keeping::shelve_session(world);
    if world.resource::<Shelf>().holds_play(&Slot::of(&session)) {
        world.insert_resource(Waiting(session));
        Page::Replace.open(world);
    } else {
        begin(world, session);
    }
}

/// Starts a game, in place of whatever its slot holds.
pub fn begin(world: &mut World, session: Session) {
    session.open(world);
    keeping::shelve_session(world);
    Page::Front.open(world);
}

/// Returns to a saved game, paused.
pub fn continue_saved(world: &mut World, slot: &Slot) {
    if let Some(mut session) = keeping::unshelve(world, slot) {
        session.pause();
        session.open(world);
    }
    Page::Front.open(world);
}

pub fn resume(world: &mut World) {
    if let Some(clock) = world.get_resource::<Session>().map(|session| way_in(world, &*session.play)) {
        world.resource_mut::<Session>().resume(clock);
    }
}

fn way_in(world: &World, play: &dyn AnyPlaythrough) -> Clock {
    if listing(world, play.id()).counts_down && play.clock_runs() {
        Clock::Countdown(3 * COUNTDOWN_BEAT)
    } else {
        Clock::RUNNING
    }
}

/// To the main menu. An unfinished game is kept.
pub fn leave(world: &mut World) {
    keeping::shelve_session(world);
    world.remove_resource::<Session>();
}
