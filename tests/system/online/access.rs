//! Who gets into which room, and who can read the secrets.

use std::{fs, net::TcpListener, os::unix::fs::PermissionsExt, path::Path};

use recess::{
    platform::{client::RoomTicket, socket::open_any},
    screens::online::{self, OnlineSession},
    session::state::Page,
};
use recess_net::{
    Invite, Key, MatchSettings, MemberId,
    client::ClientError,
    protocol::{DisconnectReason, JoinMode, Refusal, Reply, Request},
};
use recess_rules::{from_ron, to_ron};

use super::{TestClient, TestServer};
use crate::test_app::TestApp;

/// Connects a client, and waits until it has the room's invite or has been refused.
fn connect(invite: &Invite, room: &str) -> TestClient {
    let mut guest = TestClient::connect(
        invite,
        RoomTicket::new(invite.clone(), room, "caller").hello(JoinMode::Any, MatchSettings::default()),
    );
    guest.until(|guest| guest.replica().invite.is_some() || guest.error.is_some());
    guest
}

fn room_of(guest: &TestClient) -> Result<&str, ClientError> {
    match &guest.error {
        Some(error) => Err(error.clone()),
        None => Ok(guest.replica().invite.as_ref().unwrap().0.as_str()),
    }
}

fn invite_of(guest: &TestClient, host: &TestServer) -> Invite {
    Invite { secret: Some(guest.replica().invite.as_ref().unwrap().1), ..host.invite() }
}

const REFUSED: Result<&str, ClientError> = Err(ClientError::Disconnected(DisconnectReason::Secret));

#[test]
fn a_rooms_invite_needs_no_name_and_opens_no_other_room() {
    let host = TestServer::start();
    let [creator, _main] = ["棋室", ""].map(|room| connect(&host.invite(), room));
    let invite = invite_of(&creator, &host);
    assert_ne!(invite, host.invite());
    let host = TestServer::start_in(host.stop());
    let invite = Invite { addresses: host.invite().addresses, ..invite };
    for (room, expected) in [("", Ok("棋室")), ("棋室", Ok("棋室")), ("main", REFUSED), ("new", REFUSED)] {
        assert_eq!(room_of(&connect(&invite, room)), expected, "{room}");
    }
    assert_eq!(room_of(&connect(&host.invite(), "")), Ok("main"));
}

#[test]
fn only_the_owner_removes_and_renews_and_members_stay() {
    let host = TestServer::start();
    let mut owner = connect(&host.invite(), "den");
    let old = invite_of(&owner, &host);
    let [mut friend, mut unwanted] = [(); 2].map(|()| connect(&old, ""));
    for request in [Request::Renew, Request::Remove { member: MemberId(1) }] {
        unwanted.replies.clear();
        unwanted.client.send(request);
        unwanted.until(|guest| guest.replies.contains(&Reply::Refused { reason: Refusal::NotAllowed }));
    }
    owner.client.send(Request::Remove { member: unwanted.replica().me.unwrap() });
    unwanted.until(|guest| guest.error == Some(ClientError::Disconnected(DisconnectReason::Removed)));
    friend.until(|guest| invite_of(guest, &host) != old);
    assert_eq!(room_of(&connect(&old, "")), REFUSED);

    // The friend comes back with the old invite and their token.
    let renewed = invite_of(&friend, &host);
    friend.replies.clear();
    let _host = TestServer::start_in(host.stop());
    friend.until(|guest| guest.replies.iter().any(|reply| matches!(reply, Reply::Invite { .. })));
    assert_eq!((room_of(&connect(&old, "")), room_of(&connect(&renewed, ""))), (REFUSED, Ok("den")));
}

#[test]
fn a_host_removes_a_guest_and_no_invite_makes_a_second_room_there() {
    let [mut ann, mut bo] = [TestApp::new(), TestApp::new()];
    ann.host_as("Ann");
    let server_invite = ann.get::<OnlineSession>().ticket.invite.clone();
    assert!(ann.invite() != server_invite && room_of(&connect(&server_invite, "typo")) == REFUSED);
    bo.join_as("Bo", &ann.invite());
    assert_eq!(bo.find("online-members"), None);
    ann.await_text("Bo came in.");
    ann.click("online-members remove-2");
    ann.assert_shows("Really remove");
    ann.click("remove-2");
    bo.await_text("has removed you");
}

fn assert_private(path: &Path) {
    assert_eq!(fs::metadata(path).unwrap().permissions().mode() & 0o077, 0, "{path:?}");
}

#[test]
fn secrets_are_for_their_owner_alone_in_old_files_too() {
    let mut app = TestApp::new();
    app.host_as("Ann");
    for app in [app, TestApp::on_copy_of("v1-online")] {
        for path in ["", "seat-1.ron", "seat-1-server/rooms.jsonl", "seat-1-server/server.ron"] {
            assert_private(&app.folder.path().join("online").join(path));
        }
    }
    assert_private(&TestServer::start().stop().path().join("rooms.jsonl"));
}

#[test]
fn a_room_that_was_opened_on_another_network_waits_for_the_players_word() {
    let mut app = TestApp::on_copy_of("v1-online");
    let file = app.folder.path().join("online/seat-1.ron");
    let ticket: RoomTicket = from_ron(&fs::read_to_string(&file).unwrap()).unwrap();
    fs::write(&file, to_ron(&RoomTicket { network: Some(Key::fresh()), ..ticket })).unwrap();
    for button in ["online-reopen-later", "online-reopen"] {
        online::return_to_room(app.world());
        app.settle();
        assert!(app.shows("Open your room here?") && !app.world().contains_resource::<OnlineSession>());
        app.click(button);
    }
    app.await_node("turn");
    app.close_window();
    let mut app = app.reopen();
    online::return_to_room(app.world());
    assert!(app.world().contains_resource::<OnlineSession>(), "here it opens by itself");
}

#[test]
fn another_certificate_at_the_address_costs_no_seat() {
    let host = TestServer::start();
    let mut app = TestApp::new();
    let invite = host.invite();
    app.join_as("Me", &invite);
    let folder = host.stop();
    let impostor = TestServer::start_on(tempfile::tempdir().unwrap(), invite.addresses[0].port);
    let mut app = app.reopen();
    online::join(app.world(), RoomTicket::new(invite, "", "Me"), MatchSettings::default());
    app.await_text("fingerprint");
    app.click("back");
    online::return_to_room(app.world());
    drop(impostor);
    let _host = TestServer::start_in(folder);
    app.await_node("online-ready");
    assert_eq!((app.get::<OnlineSession>().replica().me, app.page()), (Some(MemberId(1)), Some(Page::Front)));
}

#[test]
fn a_restart_returns_to_the_room_that_was_joined_last() {
    let hosts = [TestServer::start(), TestServer::start()];
    let mut app = TestApp::new();
    for host in &hosts {
        app.join_as("Me", &host.invite());
        app = app.reopen();
    }
    online::return_to_room(app.world());
    assert_eq!(app.get::<OnlineSession>().ticket.invite, hosts[1].invite());
}

#[test]
fn a_name_whose_first_address_never_answers_is_joined_by_its_second() {
    let host = TestServer::start();
    let silent = TcpListener::bind("127.0.0.1:0").unwrap();
    let invite = host.invite();
    let found = [silent.local_addr().unwrap(), invite.address_list().parse().unwrap()];
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
    assert!(runtime.block_on(open_any(&invite, &invite.addresses[0], found)).is_ok());
}
