//! Setting a state is all that it takes to have its effect.

use bevy::prelude::*;
use recess::session::{
    Session,
    board::Board,
    persistence::{SavedGames, ScoreHistory},
    state::AppState,
};
use recess_rules::{
    GameCommand, GameId,
    blocks::{Blocks, Mode, Options, Rival},
    checkers::{self, Checkers},
    link::{self, Link},
};

use crate::test_app::TestApp;

impl TestApp {
    fn set_state(&mut self, state: AppState) {
        self.world().resource_mut::<NextState<AppState>>().set(state);
        self.flush();
    }
}

fn a_second_into_blocks() -> TestApp {
    let mut app = TestApp::playing::<Blocks>(Options::default(), "");
    app.wait(1_000);
    app
}

#[test]
fn paused_stops_the_clock_and_playing_counts_down_and_starts_it() {
    let mut app = a_second_into_blocks();
    app.set_state(AppState::Paused);
    app.wait(1_000);
    assert!(app.report()["time_ms"] == 1_000 && app.find("resume").is_some());
    app.set_state(AppState::Playing);
    assert!(app.find("countdown").is_some() && app.find("resume").is_none());
    app.wait(2_050);
    assert_eq!(app.report()["time_ms"], 1_500);
}

#[test]
fn the_main_menu_saves_the_game_and_closes_it() {
    let mut app = a_second_into_blocks();
    app.set_state(AppState::MainMenu);
    assert!(!app.world().contains_resource::<Session>() && app.count::<Board>() == 0);
    app.click("blocks-card");
    assert_eq!(app.report()["time_ms"], 1_000);
}

#[test]
fn an_ending_records_the_game_and_shows_its_result() {
    let mut won = TestApp::playing::<Blocks>(Options { mode: Mode::Versus, rival: Rival::Person, ..default() }, "");
    let mut lost = TestApp::playing::<Link>(link::Options::default(), "");
    let mut drawn = TestApp::playing::<Checkers>(checkers::Options::default(), "");
    for app in [&mut won, &mut lost, &mut drawn] {
        app.set_state(AppState::Paused);
    }
    // These commands end the games in the rules without changing the app's state.
    let mut session = won.world().resource_mut::<Session>();
    session.play.of_mut::<Blocks>().unwrap().play_entry(recess_rules::LogEntry(
        0,
        recess_rules::Seat(2),
        GameCommand::GiveUp,
    ));
    lost.world().resource_mut::<Session>().play.of_mut::<Link>().unwrap().play(GameCommand::GiveUp);
    for (from, to) in [(6, 14), (114, 106), (14, 6), (106, 114)].repeat(2) {
        let mut session = drawn.world().resource_mut::<Session>();
        session.play.of_mut::<Checkers>().unwrap().play(GameCommand::Act(checkers::Move(from, to)));
    }
    for (mut app, ending) in [won, lost, drawn].into_iter().zip(AppState::ENDINGS) {
        app.flush();
        assert_eq!((app.state(), app.get::<ScoreHistory>().all().len()), (AppState::Paused, 0));
        app.set_state(ending);
        app.wait_for_result();
        let outcomes: Vec<AppState> =
            app.get::<ScoreHistory>().all().iter().map(|score| score.outcome.into()).collect();
        assert!(outcomes == [ending] && app.find("headline").is_some(), "{ending:?}");
    }
}

#[test]
fn replaying_saves_the_game_and_shows_it_from_its_start() {
    let mut app = a_second_into_blocks();
    app.set_state(AppState::Replaying);
    assert!(app.report()["time_ms"] == 0 && app.find("seek").is_some());
    app.wait(2_000);
    assert_eq!(
        (app.report()["time_ms"].as_u64(), app.get::<SavedGames>().slots_of(GameId::Blocks).len()),
        (Some(1_000), 1)
    );
}

#[test]
fn exiting_saves_and_exits() {
    let mut app = a_second_into_blocks();
    app.world().resource_mut::<NextState<AppState>>().set(AppState::Exiting);
    app.frame(0);
    assert_eq!(app.inner.should_exit(), Some(AppExit::Success));
    let mut again = TestApp::at(app.folder.clone());
    again.click("blocks-card");
    assert_eq!(again.report()["time_ms"], 1_000);
}

#[test]
fn a_state_that_needs_a_game_leads_back_to_the_menu_without_one() {
    for state in [AppState::Playing, AppState::Paused, AppState::Won, AppState::Replaying] {
        let mut app = TestApp::new();
        app.set_state(state);
        assert_eq!(app.state(), AppState::MainMenu);
    }
}
