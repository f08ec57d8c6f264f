//! A real server on loopback, and callers who do wrong.

use std::{
    collections::BTreeSet,
    fs,
    io::{Read, Write},
    net::TcpStream,
    path::Path,
};

use futures_util::{SinkExt, StreamExt};
use recess::{
    platform::client::{
        RoomTicket,
        connection::{Socket, dial},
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

use super::{AGES, TestClient, TestServer};
use crate::{program::until, screens::copy_folder};

fn hello(invite: &Invite) -> Hello {
    RoomTicket::new(invite.clone(), DEFAULT_ROOM, "caller").hello(JoinMode::Any, MatchSettings::default())
}

/// A line that sends whatever it is given, and reads only when asked.
struct RawConnection(Socket, Runtime);

impl RawConnection {
    fn open(host: &TestServer) -> Self {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
        Self(runtime.block_on(dial(&host.invite())).unwrap(), runtime)
    }

    fn greeted(host: &TestServer) -> Self {
        let mut raw = Self::open(host);
        raw.send(to_json(&Request::Hello(hello(&host.invite()).into())));
        raw
    }

    fn send(&mut self, message: impl Into<Message>) {
        _ = self.1.block_on(self.0.send(message.into()));
    }

    fn farewell(&mut self) -> Option<DisconnectReason> {
        loop {
            let message = self.1.block_on(self.0.next())?.ok()?;
            if let Ok(Reply::Goodbye { reason }) = serde_json::from_str(message.to_text().unwrap()) {
                return Some(reason);
            }
        }
    }
}

fn pair(host: &TestServer) -> [TestClient; 2] {
    let mut guests = ["ann", "bo"].map(|name| host.guest(name, JoinMode::Seat, MatchSettings::default()));
    guests.iter_mut().for_each(|guest| guest.get_ready(2));
    guests.iter_mut().for_each(|guest| guest.await_deeds(0));
    guests
}

fn assert_a_move_gets_through([ann, bo]: &mut [TestClient; 2]) {
    ann.client.send(ann.mirror().proposal(Move(6, 14)).unwrap());
    bo.await_deeds(1);
}

#[test]
fn each_way_of_failing_to_join_has_its_own_message() {
    let host = TestServer::start();
    let (invite, _players) = (host.invite(), pair(&host));
    let fault_of = |invite: &Invite, hello: Hello| {
        let mut guest = TestClient::calling(invite, hello);
        guest.until(|guest| guest.fault.is_some());
        assert!(guest.replies.is_empty());
        guest.fault.unwrap()
    };
    let faults = [
        fault_of(&invite, Hello { version: 2, ..hello(&invite) }),
        fault_of(&invite, Hello { secret: Some(Key::fresh()), ..hello(&invite) }),
        fault_of(&invite, Hello { wish: JoinMode::Seat, ..hello(&invite) }),
        fault_of(&invite, Hello { name: "名".repeat(21), ..hello(&invite) }),
        fault_of(&invite, Hello { wish: JoinMode::Return, ..hello(&invite) }),
        fault_of(&Invite { fingerprint: Key::fresh(), ..invite.clone() }, hello(&invite)),
    ];
    let told = [
        DisconnectReason::Version,
        DisconnectReason::Secret,
        DisconnectReason::RoomFull,
        DisconnectReason::BadName,
        DisconnectReason::Gone,
    ]
    .map(ClientError::Told);
    assert_eq!((&faults[..5], &faults[5]), (&told[..], &ClientError::Fingerprint));
    assert_eq!(
        fault_of(&invite, Hello { secret: None, ..hello(&invite) }),
        ClientError::Told(DisconnectReason::Secret)
    );

    // Bound, so that it is nobody else's, but not listening.
    let deaf = tokio::net::TcpSocket::new_v4().unwrap();
    deaf.bind(([127, 0, 0, 1], 0).into()).unwrap();
    let nowhere = Invite { addresses: vec![deaf.local_addr().unwrap().into()], ..invite.clone() };
    let unreachable = fault_of(&nowhere, hello(&invite));
    assert_eq!(unreachable, ClientError::Unreachable(nowhere.places()));
    let say = |language| {
        faults.iter().chain([&unreachable]).map(move |fault| Translator::new(language).say(&fault.message()))
    };
    assert_eq!(say(Language::En).chain(say(Language::Zh)).collect::<BTreeSet<_>>().len(), 14);
}

#[test]
fn malformed_huge_and_flooding_callers_are_cut_off_and_play_goes_on() {
    let host = TestServer::start();
    let mut players = pair(&host);
    let long = to_json(&Request::Chat { text: "x".repeat(limits::REQUEST_BYTES) });
    for message in ["", "{", "[]", r#"{"type":"dance"}"#, r#"{"type":"sit","seat":-1}"#, &"[".repeat(8_000), &long]
        .map(Message::text)
        .into_iter()
        .chain([Message::binary(vec![0xff])])
    {
        let mut raw = RawConnection::greeted(&host);
        raw.send(message);
        assert_eq!(raw.farewell(), Some(DisconnectReason::Malformed));
    }
    let mut flooder = RawConnection::greeted(&host);
    (0..4 * limits::MESSAGE_BURST).for_each(|_| flooder.send(to_json(&Request::Undo)));
    assert_eq!(flooder.farewell(), Some(DisconnectReason::Flooding));
    players[1].until(|guest| {
        guest.table().members.len() == 11
            && guest.table().members[2..].iter().all(|member| member.presence != Presence::Present)
    });
    assert_a_move_gets_through(&mut players);
}

#[test]
fn random_bytes_and_mutated_messages_never_stop_the_server() {
    let (host, mut rng) = (TestServer::start(), SeededRng::new(1));
    let mut players = pair(&host);
    let terms = MatchSettings {
        position: Some("12".repeat(5) + &".".repeat(111)),
        clock_seconds: Some(5),
        ..MatchSettings::default()
    };
    let samples = [
        Request::Terms { terms: terms.clone().into() },
        Request::Sit { seat: Some(Seat(2)) },
        Request::Ready { ready: true, revision: 1 },
        Request::Move { round: 1, index: 0, from: 6, to: 14 },
    ]
    .map(|request| to_json(&request));
    for room in 0..150 {
        let mut stream = TcpStream::connect(host.invite().places()).unwrap();
        _ = stream.write_all(&(0..rng.below(300)).map(|_| rng.below(256) as u8).collect::<Vec<_>>());
        let greeting = to_json(&Request::Hello(
            Hello { room: Some(room.to_string()), terms: terms.clone(), ..hello(&host.invite()) }.into(),
        ));
        let mut raw = RawConnection::open(&host);
        for sample in [&greeting].into_iter().chain(samples.iter().cycle().take(12)) {
            // Mostly a digit for a digit, which gets past the parser and reaches the rules.
            let mut bytes = sample.clone().into_bytes();
            let digits: Vec<usize> = (0..bytes.len()).filter(|&at| bytes[at].is_ascii_digit()).collect();
            match rng.below(12) {
                0 => bytes[rng.below(sample.len())] = rng.below(128) as u8,
                _ => bytes[rng.pick(&digits).unwrap()] = b'0' + rng.below(10) as u8,
            }
            raw.send(String::from_utf8(bytes).unwrap());
        }
        raw.send("the end");
        raw.farewell();
    }
    assert_a_move_gets_through(&mut players);
}

#[test]
fn silent_callers_are_cut_off_and_the_others_are_told() {
    let host = TestServer::start();
    let mut players = pair(&host);
    let (mut mute, _deaf) = (TcpStream::connect(host.invite().places()).unwrap(), RawConnection::greeted(&host));
    assert_a_move_gets_through(&mut players);
    mute.set_read_timeout(Some(AGES)).unwrap();
    assert_eq!(mute.read(&mut [0]).unwrap(), 0);
    players[0].until(|guest| guest.table().members.get(2).is_some_and(|member| member.presence == Presence::Dropped));
    assert!(limits::SILENCE.as_secs() < 10);
}

#[test]
fn a_cut_or_damaged_journal_loses_no_other_line() {
    let host = TestServer::start();
    let (invite, mut players) = (host.invite(), pair(&host));
    assert_a_move_gets_through(&mut players);
    let folder = host.stop();
    let file = folder.path().join("rooms.jsonl");
    fs::write(&file, fs::read_to_string(&file).unwrap().replacen('\n', "\nnonsense\n", 1) + r#"["main",{"dee"#)
        .unwrap();
    let host = TestServer::start_in(folder);
    assert_eq!(host.invite().secret, invite.secret);
    host.guest("watcher", JoinMode::Watch, MatchSettings::default()).await_deeds(1);
    assert!(file.with_added_extension("damaged-1").exists());
}

#[test]
fn a_classroom_gets_in_and_one_over_the_limit_is_told_why() {
    let host = TestServer::start();
    let invite = host.invite();
    let join = |number: usize| {
        let mut guest =
            TestClient::calling(&invite, Hello { room: Some(format!("{}", number / 20)), ..hello(&invite) });
        guest.until(|guest| guest.mirror().me.is_some() || guest.fault.is_some());
        guest
    };
    let classroom: Vec<TestClient> = (0..100).map(join).collect();
    assert!(classroom.iter().all(|guest| guest.fault.is_none()));
    let _silent: Vec<RawConnection> = (0..limits::GREETINGS_AN_ADDRESS).map(|_| RawConnection::open(&host)).collect();
    assert_eq!(join(100).fault, Some(ClientError::Told(DisconnectReason::Busy)));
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
        host.guest("watcher", JoinMode::Watch, MatchSettings::default()).await_deeds(13);
        assert_eq!(fs::read_dir(host.stop().path()).unwrap().count(), files + 2, "an identity and a lock, and no copy");
    }
}

#[test]
fn a_room_and_a_ticket_of_version_1_open_whole() {
    let (online, folder) =
        (Path::new(env!("CARGO_MANIFEST_DIR")).join("saves/v1-online/online"), tempfile::tempdir().unwrap());
    copy_folder(&online.join("seat-1-server"), folder.path());
    let ticket: RoomTicket = recess_rules::from_ron(&fs::read_to_string(online.join("seat-1.ron")).unwrap()).unwrap();
    let host = TestServer::start_in(folder);
    assert_eq!((host.invite().fingerprint, host.invite().secret), (ticket.invite.fingerprint, ticket.invite.secret));
    let mut guest = TestClient::calling(&host.invite(), ticket.hello(JoinMode::Return, MatchSettings::default()));
    guest.await_deeds(4);
    assert_eq!(guest.mirror().seat_in_play(), Some(Seat(1)));
}
