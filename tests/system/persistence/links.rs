//! Shared lines and links.

use recess::{
    platform::clipboard::FakeClipboard,
    session::{
        Session, links,
        state::{AppState, Page},
    },
};
use recess_rules::{GameId, link::Link};

use crate::test_app::TestApp;

fn paste_and_play(text: &str) -> TestApp {
    let mut app = TestApp::new();
    text.clone_into(&mut app.world().resource_mut::<FakeClipboard>().0);
    app.click("code code-paste");
    app
}

#[test]
fn a_shared_result_has_its_score_and_opens_the_same_deal() {
    let mut app = TestApp::new();
    app.click("link-card");
    let board = app.game::<Link>().board().clone();
    app.clear_level();
    app.click("stop-here");
    app.wait_for_result();
    app.click("share");
    let play = &app.get::<Session>().play;
    let line = app.get::<FakeClipboard>().0.clone();
    assert_eq!(line, format!("Recess · Lianliankan · Classic · {} points #code={}", play.score(), play.code()));
    let chat = line.replace('#', "https://games.example/recess/#") + "。快来！";
    for text in [line, chat] {
        assert_eq!(*paste_and_play(&text).game::<Link>().board(), board);
    }
}

#[test]
fn a_daily_game_is_shared_as_the_daily_game() {
    let mut app = TestApp::new();
    app.click("daily snake-daily pause share");
    let line = app.get::<FakeClipboard>().0.clone();
    assert_eq!(line, "Recess · Snake · Daily game of 2026-12-25 #daily=snake");
    let friend = paste_and_play(&line);
    let session = friend.get::<Session>();
    assert_eq!((session.id(), session.origin), (GameId::Snake, app.get::<Session>().origin));
}

#[test]
fn a_bad_link_says_so_and_a_good_one_asks_before_it_replaces_a_game() {
    let mut app = TestApp::new();
    for (fragment, message) in
        [("daily=chess", "leads to no game"), ("code=0G0PV", "not a deal code"), ("%zz", "leads to no game")]
    {
        links::open(app.world(), fragment);
        app.settle();
        app.assert_shows(message);
    }
    app.click("link-card control-shuffle");
    links::open(app.world(), "code=0G0PV-SXJ");
    app.settle();
    assert_eq!((app.state(), app.page()), (AppState::Paused, Some(Page::Replace)));
}
