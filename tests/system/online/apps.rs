//! The headless app in a room.

use bevy::prelude::KeyCode::{Enter, Escape, KeyP, KeyT, KeyU};
use recess::{
    games::checkers::entities::{BoardRotation, Carried},
    platform::client::RoomTicket,
    screens::online::{self, OnlineSession},
    session::{
        Session,
        persistence::{SaveSlot, SavedGames, ScoreHistory},
        settings::{self, Settings},
        state::AppState,
    },
    ui::appearance::TextSize,
};
use recess_locale::Language;
use recess_net::{
    Invite, MatchSettings,
    protocol::{JoinMode, Request},
};
use recess_rules::{
    Game, Seat, Status,
    checkers::{Checkers, Colour, Hole, Move, Options},
};

use super::{TestClient, TestServer};
use crate::{screens::assert_nothing_is_clipped, test_app::TestApp};

impl TestApp {
    pub fn await_text(&mut self, text: &str) {
        self.wait_until(|app| app.shows(text));
        self.wait(200);
    }

    pub fn await_node(&mut self, name: &str) {
        self.wait_until(|app| app.find(name).is_some());
        self.wait(200);
    }

    fn await_turn(&mut self) {
        self.wait_until(|app| app.inner.world().get_resource::<Session>().is_some_and(Session::awaits_player));
        self.settle();
    }

    fn fill_in(&mut self, field: &str, text: &str) {
        self.click(field);
        self.type_by_ime(text);
    }

    pub fn invite(&self) -> Invite {
        self.get::<OnlineSession>().ticket.room_invite().unwrap()
    }

    pub fn host_as(&mut self, name: &str) {
        self.click("online");
        self.fill_in("name", name);
        self.click("online-host");
        self.await_node("online-copy-invite");
    }

    pub fn join_as(&mut self, name: &str, invite: &Invite) {
        self.click("online");
        self.fill_in("name", name);
        self.fill_in("invite-field", &format!("Come and play: {invite} !"));
        self.tap(&[Enter]);
        self.await_node("online-copy-invite");
    }
}

/// Returns a host in seat 1 and a guest in seat 2, before the first move.
fn host_and_guest_apps(in_lobby: impl Fn(&mut TestApp)) -> [TestApp; 2] {
    let [mut ann, mut bo] = [TestApp::new(), TestApp::new()];
    ann.host_as("安");
    in_lobby(&mut ann);
    bo.join_as("Bo", &ann.invite());
    ann.await_text("Bo came in.");
    ann.click("online-ready");
    bo.click("online-ready");
    ann.await_turn();
    bo.await_text("to move");
    [ann, bo]
}

fn start_match_with_guest(app: &mut TestApp, host: &TestServer, settings: MatchSettings) -> TestClient {
    let mut guest = host.guest("Guest", JoinMode::Seat, settings);
    app.join_as("Me", &host.invite());
    app.click("online-ready");
    guest.get_ready(2);
    guest.await_commands(0);
    app.await_node("chat-field");
    app.wait_until(|app| app.state() == AppState::Playing);
    guest
}

#[test]
fn two_apps_play_to_a_replay_and_a_rematch() {
    let [mut ann, mut bo] = host_and_guest_apps(|ann| {
        ann.click("colour-1");
        ann.await_text("changed the game");
    });
    assert_eq!(
        (bo.game::<Checkers>().options().colour(Seat(1)), bo.text_of("turn"), ann.text_of("turn")),
        (Colour::Blue, "安 to move".into(), "Your move".into())
    );
    let height = |app: &TestApp, hole| BoardRotation::of(app.get()).centre_of(Hole::new(hole).unwrap()).y;
    assert!(height(&ann, 0) < -6.0 && height(&bo, 120) < -6.0, "each has their own corner at the bottom");
    bo.click_holes(&[6]);
    assert_eq!(bo.count::<Carried>(), 0);

    bo.tap(&[Escape]);
    ann.click_holes(&[6, 14]);
    assert!(ann.holes_of(1).contains(&14));
    bo.await_turn();
    assert!(bo.state() == AppState::Paused && bo.holes_of(1).contains(&14));
    bo.click("give-up give-up-confirm");
    for (app, state) in [(&mut ann, AppState::Won), (&mut bo, AppState::Lost)] {
        app.await_node("headline");
        assert_eq!((app.state(), app.text_of("headline")), (state, "安 wins".into()));
        app.click("online-ready");
    }
    bo.await_turn();
    assert_eq!(bo.get::<Session>().play.log_len(), 0);
    ann.await_text("Bo to move");

    ann.click("pause online-leave");
    ann.assert_shows("the room stops for everybody");
    ann.click("online-leave");
    bo.await_text("The host has closed the room.");
    let scores = &bo.get::<ScoreHistory>().all();
    assert!(matches!(&scores[..], [score] if score.outcome == Status::Lost && !score.ranked));
    bo.click("back replays watch- step-forward");
    assert_eq!((bo.state(), bo.holes_of(1).contains(&14)), (AppState::Replaying, true));
    assert!(bo.shows("安") && height(&bo, 120) < -6.0, "the replay has the names, and is from one's own side");
}

#[test]
fn a_move_entered_while_waiting_is_made_when_the_turn_comes() {
    let [mut ann, mut bo] = host_and_guest_apps(|_| {});
    bo.click_holes(&[114, 106]);
    assert!(bo.holes_of(2).contains(&114));
    ann.click_holes(&[6, 14]);
    bo.wait_until(|app| app.holes_of(2).contains(&106));
    bo.settle();
    ann.wait_until(|app| app.holes_of(2).contains(&106));
}

#[test]
fn somebody_who_left_is_offered_their_seat_back() {
    let [mut ann, mut bo] = host_and_guest_apps(|_| {});
    ann.click_holes(&[6, 14]);
    bo.click("pause online-leave online-leave");
    ann.await_text("Bo has left.");
    online::join(bo.world(), RoomTicket::new(ann.invite(), "", "Bo"), MatchSettings::default());
    bo.await_text("You are a spectator.");
    ann.await_node("online-give-seat-back");
    ann.click("online-give-seat-back");
    bo.await_turn();
    bo.click_holes(&[114, 106]);
    ann.wait_until(|app| app.holes_of(2).contains(&106));
}

#[test]
fn an_undo_is_asked_for_and_answered() {
    let [mut ann, mut bo] = host_and_guest_apps(|_| {});
    ann.click_holes(&[6, 14]);
    for (button, notice) in [("online-refuse", "Bo refused"), ("online-agree", "took a move back")] {
        ann.tap(&[KeyU]);
        bo.await_text("安 asks to take a move back.");
        bo.click(button);
        ann.await_text(notice);
        bo.await_text(notice);
    }
    assert!([ann, bo].iter().all(|app| app.holes_of(1).contains(&6)));
}

#[test]
fn the_chat_field_of_a_lobby_is_in_view_beside_a_long_list_of_rules() {
    let mut app = TestApp::new();
    app.host_as("Ann");
    app.click("blocks-match");
    app.await_text("Versus");
    app.click("match-seats-right");
    app.await_node("seat-3-right");
    app.click("match-seats-right");
    app.await_node("seat-4-right");
    // Asking for an area scrolls to it, so the field is measured from the top of the page.
    let top = app.area_of("link-match");
    let field = app.find("chat-field").unwrap();
    let centre = app.world().get::<bevy::ui::UiGlobalTransform>(field).unwrap().translation;
    assert!(top.min.y > 0.0 && centre.y < 680.0, "{top:?} {centre}");
}

#[test]
fn being_ready_for_another_game_is_not_called_a_rematch() {
    let [mut ann, mut bo] = host_and_guest_apps(|_| {});
    ann.click("pause give-up give-up-confirm");
    ann.await_node("match-change");
    ann.click("match-change snake-match");
    ann.await_text("changed the game");
    ann.click("online-ready");
    ann.await_text("Not ready");
    ann.click("chat-field");
    ann.type_by_ime("go");
    ann.tap(&[Enter]);
    bo.wait_until(|app| app.texts().contains(&"go".to_owned()));
    assert!(!bo.shows("wants a rematch"));
}

#[test]
fn chat_takes_chinese_survives_a_redraw_and_can_be_muted() {
    let host = TestServer::start();
    let mut app = TestApp::new();
    let mut guest = start_match_with_guest(&mut app, &host, MatchSettings::default());
    app.tap(&[KeyT]);
    app.type_by_ime("好");
    app.compose("qi");
    guest.client.send(Request::Chat { text: "{ $first }".into() });
    app.await_text("{ $first }");
    app.type_by_ime("棋");
    app.tap(&[KeyP, KeyU, Enter]);
    app.await_text("好棋");
    assert_eq!((app.state(), app.find("notice"), app.focus()), (AppState::Playing, None, Some("chat-field")));
    app.tap(&[Escape]);
    assert_eq!((app.state(), app.focus()), (AppState::Playing, None));

    app.click("mute-1");
    guest.client.send(Request::Chat { text: "second".into() });
    guest.client.send(guest.replica().move_request(Move(6, 14)).unwrap());
    app.await_turn();
    assert!(!app.shows("second") && !app.shows("first"));
}

#[test]
fn a_host_and_a_guest_are_back_in_their_game_after_a_restart() {
    let [mut ann, bo] = host_and_guest_apps(|_| {});
    ann.click_holes(&[6, 14]);
    let mut bo = bo.reopen();
    ann.await_text("Connection lost");
    ann.close_window();
    assert!(ann.state() == AppState::Paused && ann.shows("You are the host."));
    let mut ann = ann.reopen();
    for app in [&mut bo, &mut ann] {
        online::return_to_room(app.world());
    }
    bo.await_turn();
    bo.click_holes(&[114, 106]);
    ann.await_turn();
    assert_eq!(ann.get::<Session>().play.log_len(), 2);
}

#[test]
fn a_move_made_while_the_server_is_down_is_applied_once_it_is_back() {
    let host = TestServer::start();
    let mut app = TestApp::new();
    let mut guest =
        start_match_with_guest(&mut app, &host, MatchSettings { turn: Seat(2), ..MatchSettings::default() });
    let folder = host.stop();
    app.await_text("The connection is lost.");
    app.click_holes(&[114, 106]);
    let _host = TestServer::start_in(folder);
    app.wait_until(|app| app.get::<OnlineSession>().replica().playthrough.as_ref().unwrap().log().len() == 1);
    guest.await_commands(1);
    assert_eq!((app.get::<Session>().play.log_len(), app.game::<Checkers>().mover()), (1, Seat(1)));
}

#[test]
fn a_bot_takes_a_seat_that_was_left_and_no_saved_game_is_touched() {
    let host = TestServer::start();
    let mut app = TestApp::playing::<Checkers>(Options::default(), "");
    app.click_holes(&[6, 14]);
    app.click("pause save-and-leave");
    start_match_with_guest(&mut app, &host, MatchSettings::default()).client.leave();
    app.await_text("Guest has left.");
    app.click("online-vote-bot");
    app.await_turn();
    app.assert_shows("Bot for Guest");
    app.click("pause give-up give-up-confirm");
    app.await_node("headline");
    app.click("online-leave online-leave");
    let mut app = app.reopen();
    online::return_to_room(app.world());
    assert!(
        !app.inner.world().contains_resource::<OnlineSession>()
            && app.get::<SavedGames>().has_progress(&SaveSlot::new(Checkers::ID, "classic"))
    );
}

#[test]
fn every_screen_of_a_room_fits_a_small_window_with_the_longest_names() {
    for language in [Language::ENGLISH, Language::CHINESE] {
        let mut app = TestApp::new();
        app.resize(800, 600, 1.0);
        app.world().resource_mut::<Settings>().look.text_size = TextSize::Largest;
        settings::set_language(app.world(), Some(language));
        app.host_as(&"W".repeat(20));
        let check_screen = |app: &mut TestApp, buttons: &str, awaited: &str| {
            app.click(buttons);
            app.await_node(awaited);
            assert_nothing_is_clipped(app, awaited);
        };
        check_screen(&mut app, "match-seats-right", "sit-3");
        let mut guests = ["棋", "M"].map(|letter| {
            TestClient::join(&app.invite(), &letter.repeat(20), JoinMode::Seat, MatchSettings::default())
        });
        guests[0].client.send(Request::Chat { text: "w".repeat(300) });
        app.await_text("www");
        check_screen(&mut app, "", "mute-3");
        check_screen(&mut app, "online-members remove-2", "online-renew");
        check_screen(&mut app, "back", "mute-3");
        for guest in &mut guests {
            guest.get_ready(3);
        }
        check_screen(&mut app, "online-ready", "turn");
        let [mut stayer, leaver] = guests;
        leaver.client.leave();
        check_screen(&mut app, "", "online-vote-resign");
        check_screen(&mut app, "pause", "resume");
        check_screen(&mut app, "online-leave", "online-stay");
        check_screen(&mut app, "online-stay give-up", "give-up-confirm");
        app.click("give-up-confirm");
        stayer.client.send(Request::Resign);
        check_screen(&mut app, "", "headline");
        check_screen(&mut app, "match-change", "sit-3");
    }
}
