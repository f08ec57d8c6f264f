//! A hosted room that is opened to phones, and shown on a big screen.

use std::net::TcpStream;

use recess::{
    platform::client::RoomTicket,
    screens::online::{self, OnlineSession, PhoneSite},
    session::state::AppState,
};
use recess_net::{
    Invite, MatchSettings,
    client::ClientError,
    protocol::{DisconnectReason, Reply, Request},
};
use recess_rules::GameId;
use recess_server::BrowserBuild;
use tempfile::TempDir;

use super::{
    TestClient,
    real_time::settings,
    site::{get, join_by, link_of, write_build},
};
use crate::{program::until, screens::assert_nothing_is_clipped, test_app::TestApp};

fn give_build(app: &mut TestApp, build: &TempDir) {
    app.world().insert_resource(PhoneSite(BrowserBuild::at(build.path()).unwrap()));
}

/// Returns a host on the page with the QR code, its link, and the folder of its browser build.
fn inviting_phones() -> (TestApp, Invite, TempDir) {
    let build = tempfile::tempdir().unwrap();
    write_build(build.path());
    let mut app = TestApp::new();
    give_build(&mut app, &build);
    app.host_as("Ann");
    assert_eq!(app.get::<OnlineSession>().replica().link, None, "it is off until pressed");
    app.click("online-invite-phones");
    app.await_node("qr-code");
    let link = app.get::<OnlineSession>().replica().link.as_ref().unwrap().parse().unwrap();
    (app, link, build)
}

fn phone(link: &Invite, name: &str) -> TestClient {
    join_by(link, "", name, MatchSettings::default())
}

fn refusal(link: &Invite) -> DisconnectReason {
    match phone(link, "Stranger").error {
        Some(ClientError::Disconnected(reason)) => reason,
        other => panic!("{other:?}"),
    }
}

#[test]
fn the_short_link_opens_the_one_room_through_a_restart_and_ends_with_it() {
    let (mut app, link, build) = inviting_phones();
    let address = link.address_list();
    app.assert_shows(&link.secret.unwrap().to_code());
    assert_eq!(get(&address, "/", &[]).body, "<h1>Recess</h1>");
    let mut bo = phone(&link, "Bo");
    app.await_text("In the room: Bo");
    assert_eq!(
        bo.replica().invite.as_ref().map(|(_, secret)| *secret),
        link.secret,
        "no longer secret passes in the clear"
    );
    let operator = app.get::<OnlineSession>().ticket.invite.secret;
    for secret in [operator, app.invite().secret] {
        assert_eq!(refusal(&Invite { secret, ..link.clone() }), DisconnectReason::Secret);
    }
    assert_eq!(refusal(&Invite { secret: None, ..link.clone() }), DisconnectReason::CannotCreate);

    app.close_window();
    let mut app = app.reopen();
    bo.until(|bo| !bo.replica().is_connected);
    give_build(&mut app, &build);
    online::return_to_room(app.world());
    bo.until(|bo| bo.replica().is_connected);
    app.await_node("online-ready");
    app.click("back online-leave");
    bo.until(|bo| bo.error == Some(ClientError::Disconnected(DisconnectReason::Closed)));
    until("the end of the site", || TcpStream::connect(&address).is_err());
}

#[test]
fn a_copy_without_a_browser_build_names_the_command() {
    let mut app = TestApp::new();
    app.host_as("Ann");
    app.click("online-invite-phones");
    app.await_text("scripts/web --no-serve");
}

#[test]
fn the_owner_locks_the_room_and_removes_a_guest_whose_link_then_fails() {
    let (mut app, link, _build) = inviting_phones();
    let [mut bo, mut cy] = ["Bo", "Cy"].map(|name| phone(&link, name));
    app.await_text("Cy");
    app.click("back online-members online-lock");
    bo.until(|bo| bo.room_state().locked);
    assert_eq!(refusal(&link), DisconnectReason::Locked);
    app.wait_until(|app| app.get::<OnlineSession>().replica().state.as_ref().unwrap().locked);
    app.settle();
    app.click("online-lock remove-3 remove-3");
    cy.until(|cy| cy.error == Some(ClientError::Disconnected(DisconnectReason::Removed)));
    assert_eq!(refusal(&link), DisconnectReason::Secret);
    bo.until(|bo| link_of(bo) != link);
    assert!(phone(&link_of(&bo), "Di").error.is_none());
}

#[test]
fn a_class_fits_in_one_room_and_a_big_screen_shows_it_without_a_seat() {
    let (mut app, link, _build) = inviting_phones();
    app.click("online-big-screen");
    app.await_text("Nobody has joined yet.");
    let mut first = phone(&link, "Pupil 1");
    first.client.send(Request::Settings { settings: settings(GameId::Blocks, "versus", "").into() });
    first.until(|first| first.room_state().settings.game == GameId::Blocks);
    let mut class: Vec<TestClient> = (2..=40).map(|number| phone(&link, &format!("Pupil {number}"))).collect();
    class.insert(0, first);
    app.await_text("and 32 more");
    assert_nothing_is_clipped(&mut app, "the big screen's lobby");
    for pupil in &mut class[..8] {
        pupil.get_ready(8);
    }
    app.wait_until(|app| app.state() == AppState::Playing && app.find("player-8").is_some());
    app.await_node("qr-code");
    assert_nothing_is_clipped(&mut app, "the big screen's match");
    for pupil in &mut class[..7] {
        pupil.client.send(Request::Resign);
    }
    app.await_text("Pupil 8 wins");
    assert!(app.find("qr-code").is_some() && app.find("running-score").is_some());
    assert_nothing_is_clipped(&mut app, "the big screen's result");
    assert_eq!(app.get::<OnlineSession>().replica().own_member().unwrap().seat, None);
}

#[test]
fn a_late_comer_who_becomes_a_big_screen_is_given_no_seat() {
    let (mut host, link, _build) = inviting_phones();
    let mut bo = phone(&link, "Bo");
    host.await_text("Bo");
    bo.get_ready(2);
    host.click("back online-ready");
    host.await_node("turn");
    let mut television = TestApp::new();
    online::join(television.world(), RoomTicket::new(link, "", "TV"), MatchSettings::default());
    television.await_node("turn");
    television.click("pause online-invite-phones online-big-screen");
    bo.until(|bo| bo.room_state().members.get(2).is_some_and(|member| !member.wants_seat));
    bo.client.send(Request::Resign);
    bo.until(|bo| bo.room_state().games_played == 1);
    assert_eq!((bo.room_state().settings.seats, bo.room_state().members[2].seat), (2, None));
}

#[test]
fn one_press_closes_up_the_seats_of_those_who_left() {
    let (mut app, link, _build) = inviting_phones();
    app.click("back blocks-match");
    let [bo, mut cy] = ["Bo", "Cy"].map(|name| phone(&link, name));
    app.await_node("handicap-3");
    app.click("handicap-3");
    cy.until(|cy| cy.room_state().settings.plan().unwrap().party.players.last().unwrap().handicap == 1);
    bo.client.leave();
    app.await_node("online-drop-free-seats");
    app.click("online-drop-free-seats");
    cy.until(|cy| cy.room_state().settings.seats == 2);
    let seat = cy.replica().own_member().unwrap().seat.unwrap();
    assert_eq!((seat.0, cy.room_state().settings.plan().unwrap().party.player(seat).handicap), (2, 1));
}

#[test]
fn a_phone_says_a_phrase_or_an_emoji_in_one_tap_and_every_screen_fits_it() {
    let (mut app, link, _build) = inviting_phones();
    let mut bo = phone(&link, &"M".repeat(20));
    app.resize(360, 640, 1.0);
    app.await_text("MMM");
    assert_nothing_is_clipped(&mut app, "the QR code");
    app.click("back say-hello say-thumb");
    let said = |guest: &TestClient| -> Vec<String> {
        let text_of = |reply: &Reply| if let Reply::Chat { text, .. } = reply { Some(text.clone()) } else { None };
        guest.replies.iter().filter_map(text_of).collect()
    };
    bo.until(|bo| said(bo) == ["Hello!", "👍"]);
    app.await_node("said-thumb");
    assert_nothing_is_clipped(&mut app, "the lobby");
    app.click("online-members remove-2");
    assert_nothing_is_clipped(&mut app, "the members");
    app.click("back");
    bo.get_ready(2);
    app.click("online-ready");
    app.await_node("turn");
    bo.client.send(Request::Chat { text: "<b>go</b>".into() });
    app.await_text(": <b>go</b>");
    app.click("pause");
    app.await_node("say-again");
    assert_nothing_is_clipped(&mut app, "the pause screen");
    bo.client.send(Request::Resign);
    app.await_node("headline");
    assert_nothing_is_clipped(&mut app, "the result");
}
