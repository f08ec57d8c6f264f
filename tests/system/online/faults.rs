//! A real server on loopback, and clients that misbehave.

use std::{
    collections::BTreeSet,
    fs,
    io::{Read, Write},
    net::TcpStream,
    path::Path,
};

use futures_util::{SinkExt, StreamExt};
use recess::{
    platform::{
        client::RoomTicket,
        socket::{Socket, connect},
    },
    ui::Translator,
};
use recess_locale::Language;
use recess_net::{
    DEFAULT_ROOM, Invite, Key, MatchSettings, Presence,
    client::ClientError,
    limits,
    protocol::{DisconnectReason, Hello, JoinMode, Reply, Request, to_json},
};
use recess_rules::{Seat, SeededRng, checkers::Move};
use tokio::runtime::Runtime;
use tokio_tungstenite::tungstenite::Message;

use super::{TIMEOUT, TestClient, TestServer};
use crate::{
    program::{json_output, until},
    screens::copy_folder,
};

fn hello(invite: &Invite) -> Hello {
    RoomTicket::new(invite.clone(), DEFAULT_ROOM, "caller").hello(JoinMode::Any, MatchSettings::default())
}

/// A connection that sends whatever it is given, and reads only when asked.
struct RawConnection(Socket, Runtime);

impl RawConnection {
    fn open(host: &TestServer) -> Self {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
        Self(runtime.block_on(connect(&host.invite())).unwrap(), runtime)
    }

    fn open_with_hello(host: &TestServer) -> Self {
        let mut raw = Self::open(host);
        raw.send(to_json(&Request::Hello(hello(&host.invite()).into())));
        raw
    }

    fn send(&mut self, message: impl Into<Message>) {
        _ = self.1.block_on(self.0.send(message.into()));
    }

    fn await_disconnect(&mut self) -> Option<DisconnectReason> {
        loop {
            let message = self.1.block_on(self.0.next())?.ok()?;
            if let Ok(Reply::Goodbye { reason }) = serde_json::from_str(message.to_text().unwrap()) {
                return Some(reason);
            }
        }
    }
}

fn two_players(host: &TestServer) -> [TestClient; 2] {
    let mut guests = ["ann", "bo"].map(|name| host.guest(name, JoinMode::Seat, MatchSettings::default()));
    for guest in &mut guests {
        guest.get_ready(2);
    }
    for guest in &mut guests {
        guest.await_commands(0);
    }
    guests
}

fn assert_a_move_gets_through([ann, bo]: &mut [TestClient; 2]) {
    ann.client.send(ann.replica().move_request(Move(6, 14)).unwrap());
    bo.await_commands(1);
}

#[test]
fn each_way_of_failing_to_join_has_its_own_message() {
    let host = TestServer::start();
    let invite = host.invite();
    let _players = two_players(&host);
    let error_of = |invite: &Invite, hello: Hello| {
        let mut guest = TestClient::connect(invite, hello);
        guest.until(|guest| guest.error.is_some());
        assert!(guest.replies.is_empty());
        guest.error.unwrap()
    };
    let errors = [
        error_of(&invite, Hello { version: 2, ..hello(&invite) }),
        error_of(&invite, Hello { secret: Some(Key::fresh()), ..hello(&invite) }),
        error_of(&invite, Hello { join_mode: JoinMode::Seat, ..hello(&invite) }),
        error_of(&invite, Hello { name: "名".repeat(21), ..hello(&invite) }),
        error_of(&invite, Hello { join_mode: JoinMode::Return, ..hello(&invite) }),
        error_of(&Invite { fingerprint: Key::fresh(), ..invite.clone() }, hello(&invite)),
    ];
    let expected = [
        DisconnectReason::Version,
        DisconnectReason::Secret,
        DisconnectReason::RoomFull,
        DisconnectReason::BadName,
        DisconnectReason::Gone,
    ]
    .map(ClientError::Disconnected);
    assert_eq!((&errors[..5], &errors[5]), (&expected[..], &ClientError::Fingerprint));
    assert_eq!(
        error_of(&invite, Hello { secret: None, ..hello(&invite) }),
        ClientError::Disconnected(DisconnectReason::Secret)
    );

    // The port is bound, so that nobody else has it, but nothing listens on it.
    let bound_socket = tokio::net::TcpSocket::new_v4().unwrap();
    bound_socket.bind(([127, 0, 0, 1], 0).into()).unwrap();
    let nowhere = Invite { addresses: vec![bound_socket.local_addr().unwrap().into()], ..invite.clone() };
    let unreachable = error_of(&nowhere, hello(&invite));
    assert_eq!(unreachable, ClientError::Unreachable(nowhere.address_list()));
    let translate = |language| {
        errors.iter().chain([&unreachable]).map(move |error| Translator::new(language).translate(&error.message()))
    };
    assert_eq!(translate(Language::ENGLISH).chain(translate(Language::CHINESE)).collect::<BTreeSet<_>>().len(), 14);
}

#[test]
fn malformed_huge_and_flooding_clients_are_cut_off_and_play_goes_on() {
    let host = TestServer::start();
    let mut players = two_players(&host);
    let long = to_json(&Request::Chat { text: "x".repeat(limits::REQUEST_BYTES) });
    for message in ["", "{", "[]", r#"{"type":"dance"}"#, r#"{"type":"sit","seat":-1}"#, &"[".repeat(8_000), &long]
        .map(Message::text)
        .into_iter()
        .chain([Message::binary(vec![0xff])])
    {
        let mut raw = RawConnection::open_with_hello(&host);
        raw.send(message);
        assert_eq!(raw.await_disconnect(), Some(DisconnectReason::Malformed));
    }
    let mut flooder = RawConnection::open_with_hello(&host);
    for _ in 0..4 * limits::MESSAGE_BURST {
        flooder.send(to_json(&Request::Undo));
    }
    assert_eq!(flooder.await_disconnect(), Some(DisconnectReason::Flooding));
    players[1].until(|guest| {
        guest.room_state().members.len() == 11
            && guest.room_state().members[2..].iter().all(|member| member.presence != Presence::Present)
    });
    assert_a_move_gets_through(&mut players);
}

#[test]
fn random_bytes_and_mutated_messages_never_stop_the_server() {
    let host = TestServer::start();
    let mut rng = SeededRng::new(1);
    let mut players = two_players(&host);
    let settings = MatchSettings {
        position: Some("12".repeat(5) + &".".repeat(111)),
        clock_seconds: Some(5),
        ..MatchSettings::default()
    };
    let samples = [
        Request::Settings { settings: settings.clone().into() },
        Request::Sit { seat: Some(Seat(2)) },
        Request::Ready { ready: true, revision: 1 },
        Request::Move { round: 1, index: 0, from: 6, to: 14 },
    ]
    .map(|request| to_json(&request));
    for room in 0..150 {
        let mut stream = TcpStream::connect(host.invite().address_list()).unwrap();
        _ = stream.write_all(&(0..rng.below(300)).map(|_| rng.below(256) as u8).collect::<Vec<_>>());
        let hello_json = to_json(&Request::Hello(
            Hello { room: Some(room.to_string()), settings: settings.clone(), ..hello(&host.invite()) }.into(),
        ));
        let mut raw = RawConnection::open(&host);
        for sample in [&hello_json].into_iter().chain(samples.iter().cycle().take(12)) {
            // Usually one digit replaces another, which gets past the parser and reaches the rules.
            let mut bytes = sample.clone().into_bytes();
            let digits: Vec<usize> = (0..bytes.len()).filter(|&at| bytes[at].is_ascii_digit()).collect();
            match rng.below(12) {
                0 => bytes[rng.below(sample.len())] = rng.below(128) as u8,
                _ => bytes[rng.pick(&digits).unwrap()] = b'0' + rng.below(10) as u8,
            }
            raw.send(String::from_utf8(bytes).unwrap());
        }
        raw.send("the end");
        raw.await_disconnect();
    }
    assert_a_move_gets_through(&mut players);
}

#[test]
fn silent_clients_are_cut_off_and_the_others_are_told() {
    let host = TestServer::start();
    let mut players = two_players(&host);
    let mut silent = TcpStream::connect(host.invite().address_list()).unwrap();
    let _not_reading = RawConnection::open_with_hello(&host);
    assert_a_move_gets_through(&mut players);
    silent.set_read_timeout(Some(TIMEOUT)).unwrap();
    assert_eq!(silent.read(&mut [0]).unwrap(), 0);
    players[0]
        .until(|guest| guest.room_state().members.get(2).is_some_and(|member| member.presence == Presence::Dropped));
    assert!(limits::READ_TIMEOUT.as_secs() < 10);
}

#[test]
fn a_cut_or_damaged_journal_loses_no_other_line() {
    let host = TestServer::start();
    let invite = host.invite();
    let mut players = two_players(&host);
    assert_a_move_gets_through(&mut players);
    let folder = host.stop();
    let file = folder.path().join("rooms.jsonl");
    fs::write(&file, fs::read_to_string(&file).unwrap().replacen('\n', "\nnonsense\n", 1) + r#"["main",{"dee"#)
        .unwrap();
    let host = TestServer::start_in(folder);
    assert_eq!(host.invite().secret, invite.secret);
    host.guest("watcher", JoinMode::Watch, MatchSettings::default()).await_commands(1);
    assert!(file.with_added_extension("damaged-1").exists());
}

#[test]
fn a_classroom_gets_in_and_one_over_the_limit_is_told_why() {
    let host = TestServer::start();
    let invite = host.invite();
    let join = |number: usize| {
        let mut guest =
            TestClient::connect(&invite, Hello { room: Some(format!("{}", number / 20)), ..hello(&invite) });
        guest.until(|guest| guest.replica().me.is_some() || guest.error.is_some());
        guest
    };
    let classroom: Vec<TestClient> = (0..100).map(join).collect();
    assert!(classroom.iter().all(|guest| guest.error.is_none()));
    let _silent: Vec<RawConnection> = (0..limits::HANDSHAKES_PER_ADDRESS).map(|_| RawConnection::open(&host)).collect();
    assert_eq!(join(100).error, Some(ClientError::Disconnected(DisconnectReason::Busy)));
}

#[test]
fn a_leave_counts_however_soon_the_client_hangs_up() {
    let host = TestServer::start();
    for room in 0..300 {
        let mut raw = RawConnection::open(&host);
        raw.send(to_json(&Request::Hello(Hello { room: Some(room.to_string()), ..hello(&host.invite()) }.into())));
        raw.send(to_json(&Request::Chat { text: "bye".into() }));
        raw.send(to_json(&Request::Leave));
    }
    let journal = host.folder.path().join("rooms.jsonl");
    until("every room's end", || fs::read_to_string(&journal).unwrap().matches(r#""closed"]"#).count() == 300);
}

#[test]
fn moves_that_a_server_of_version_1_left_out_of_its_journal_come_back() {
    for saves in ["after-one-restart", "after-two-restarts"] {
        let folder = tempfile::tempdir().unwrap();
        copy_folder(&Path::new(env!("CARGO_MANIFEST_DIR")).join("saves/v1-journals").join(saves), folder.path());
        let files = fs::read_dir(folder.path()).unwrap().count();
        let host = TestServer::start_in(folder);
        host.guest("watcher", JoinMode::Watch, MatchSettings::default()).await_commands(13);
        assert_eq!(fs::read_dir(host.stop().path()).unwrap().count(), files + 2, "an identity and a lock, and no copy");
    }
}

#[test]
fn a_room_and_a_ticket_of_version_1_open_whole() {
    let online = Path::new(env!("CARGO_MANIFEST_DIR")).join("saves/v1-online/online");
    let folder = tempfile::tempdir().unwrap();
    copy_folder(&online.join("seat-1-server"), folder.path());
    let ticket: RoomTicket = recess_rules::from_ron(&fs::read_to_string(online.join("seat-1.ron")).unwrap()).unwrap();
    let host = TestServer::start_in(folder);
    assert_eq!((host.invite().fingerprint, host.invite().secret), (ticket.invite.fingerprint, ticket.invite.secret));
    let mut guest = TestClient::connect(&host.invite(), ticket.hello(JoinMode::Return, MatchSettings::default()));
    guest.await_commands(4);
    assert_eq!(guest.replica().seat_in_play(), Some(Seat(1)));
}

#[test]
fn the_matches_and_a_real_time_room_of_version_2_open_whole() {
    let saves = Path::new(env!("CARGO_MANIFEST_DIR")).join("saves/v2-matches");
    for name in ["link-race", "link-coop", "blocks-versus", "snake-duel"] {
        let state = json_output(&format!("replay --check {}/replays/{name}.ron", saves.display()), "");
        assert_eq!((&state["state"], &state["players"][0]["name"]), (&"Won".into(), &"小明".into()), "{name}");
    }
    let folder = tempfile::tempdir().unwrap();
    copy_folder(&saves.join("server"), folder.path());
    let host = TestServer::start_in(folder);
    let mut guest = host.guest("watcher", JoinMode::Watch, MatchSettings::default());
    guest.until(|guest| guest.replica().real_time.as_ref().is_some_and(|real_time| real_time.is_synchronised()));
    let play = guest.replica().real_time.as_ref().unwrap().replay();
    assert_eq!((play.mode(), play.now(), guest.room_state().members.len()), ("versus", 3_725, 3));
}
