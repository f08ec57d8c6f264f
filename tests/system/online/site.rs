//! A real server's site: its files, its WebSocket, its limits, and what its operator sees.

use std::{
    fs::{self, File},
    io::{BufRead, BufReader, Read, Write},
    net::TcpStream,
    os::unix::fs::symlink,
    path::Path,
    process::Stdio,
    thread,
};

use recess::platform::client::RoomTicket;
use recess_net::{
    Invite, Key, MatchSettings,
    client::ClientError,
    limits,
    protocol::{DisconnectReason, JoinMode, Reply, Request, to_json},
};
use recess_rules::{GameId, SeededRng};
use serde_json::{Value, json};
use tempfile::TempDir;
use tokio_tungstenite::tungstenite::{self, ClientRequestBuilder, WebSocket};

use super::{TestClient, real_time::settings};
use crate::{
    mutations::{env_number, mutated},
    program::{KillOnDrop, command, error_message, until},
};

const PROGRAM: &str = "app-1/recess_bg.wasm";
const PROGRAM_BYTES: usize = 5 << 20;

/// Writes a folder that has the shape and the size of a browser build.
pub fn write_build(folder: &Path) {
    fs::create_dir_all(folder.join("app-1")).unwrap();
    fs::write(folder.join("index.html"), "<h1>Recess</h1>").unwrap();
    fs::write(folder.join("service-worker.js"), "").unwrap();
    fs::write(folder.join(PROGRAM), vec![7; PROGRAM_BYTES]).unwrap();
    fs::write(folder.join(format!("{PROGRAM}.gz")), "gzip").unwrap();
}

pub struct HttpResponse {
    pub status: u16,
    /// This is in lower case.
    head: String,
    pub body: String,
}

/// `Host` is the address, unless the headers have one.
pub fn get(address: &str, path: &str, headers: &[&str]) -> HttpResponse {
    let mut stream = TcpStream::connect(address).unwrap();
    let host = format!("Host: {address}");
    let host = (!headers.iter().any(|header| header.starts_with("Host"))).then_some(host.as_str());
    let lines: String = headers.iter().copied().chain(host).map(|header| format!("{header}\r\n")).collect();
    stream.write_all(format!("GET {path} HTTP/1.1\r\n{lines}\r\n").as_bytes()).unwrap();
    let mut text = String::new();
    // The server resets a connection whose request it has not read to the end.
    _ = stream.read_to_string(&mut text);
    let (head, body) = text.split_once("\r\n\r\n").expect(path);
    HttpResponse { status: head[9..12].parse().unwrap(), head: head.to_lowercase(), body: body.into() }
}

struct SiteServer {
    _process: KillOnDrop,
    folder: TempDir,
    invite: Invite,
    link: Invite,
    web: String,
}

impl SiteServer {
    fn start(flags: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        write_build(&folder.path().join("web"));
        let arguments = format!("serve --listen 127.0.0.1:0 --data rooms --web 127.0.0.1:0 --web-root web {flags}");
        let mut serve = command();
        serve.current_dir(folder.path()).args(arguments.split_whitespace()).stdout(Stdio::piped());
        let mut process = KillOnDrop(serve.stderr(File::create(folder.path().join("log")).unwrap()).spawn().unwrap());
        let line = BufReader::new(process.0.stdout.as_mut().unwrap()).lines().next().unwrap().unwrap();
        let printed: Value = serde_json::from_str(&line).unwrap();
        let [invite, link] = ["invite", "link"].map(|field| printed[field].as_str().unwrap().parse().unwrap());
        let mut server = Self { _process: process, folder, invite, link, web: String::new() };
        server.web = server.await_events("listening", 1)[0]["web"].as_str().unwrap().into();
        server
    }

    fn log(&self) -> String {
        fs::read_to_string(self.folder.path().join("log")).unwrap()
    }

    fn await_events(&self, event: &str, count: usize) -> Vec<Value> {
        let events = || {
            let log = self.log();
            let whole_lines = log.split_inclusive('\n').filter(|line| line.ends_with('\n'));
            let all = whole_lines.map(|line| serde_json::from_str::<Value>(line).expect(line));
            all.filter(|line| line["event"] == event).collect::<Vec<_>>()
        };
        until(event, || events().len() >= count);
        events()
    }

    /// Returns the socket and the answer to `hello`, for a client whose proxy says that it is at `forwarded_for`.
    fn greet(&self, path: &str, forwarded_for: &str, secret: Option<Key>) -> (WebSocket<TcpStream>, Reply) {
        let url = format!("ws://{}{path}", self.web).parse().unwrap();
        let request = ClientRequestBuilder::new(url).with_header("X-Forwarded-For", forwarded_for);
        let (mut socket, _) = tungstenite::client(request, TcpStream::connect(&self.web).unwrap()).unwrap();
        let ticket = RoomTicket::new(Invite { secret, ..self.link.clone() }, "", "Ann");
        let hello = Request::Hello(ticket.hello(ticket.join_mode(), MatchSettings::default()).into());
        socket.send(to_json(&hello).into()).unwrap();
        let answer = serde_json::from_str(socket.read().unwrap().to_text().unwrap()).unwrap();
        (socket, answer)
    }
}

pub fn join_by(link: &Invite, room: &str, name: &str, terms: MatchSettings) -> TestClient {
    let ticket = RoomTicket::new(link.clone(), room, name);
    let mut guest = TestClient::connect(link, ticket.hello(ticket.join_mode(), terms));
    guest.until(|guest| guest.replica().invite.is_some() || guest.error.is_some());
    guest
}

pub fn link_of(guest: &TestClient) -> Invite {
    guest.replica().link.as_ref().unwrap().parse().unwrap()
}

#[test]
fn only_the_builds_own_files_are_served_and_only_under_its_own_name() {
    let server = SiteServer::start("--public-url https://games.example.org/recess");
    assert!(server.link.to_string().starts_with("https://games.example.org/recess/#room="));
    let web = server.folder.path().join("web");
    symlink("../rooms/server.ron", web.join("linked.ron")).unwrap();
    fs::write(web.join(".hidden"), "private_key").unwrap();
    let public = |path: &str, header: &str| get(&server.web, path, &["Host: games.example.org", header]);

    let page = public("/recess/", "Accept: */*");
    assert_eq!((page.status, page.body.as_str()), (200, "<h1>Recess</h1>"));
    for expected in ["default-src 'none'", "connect-src 'self' wss://games.example.org\r", "nosniff", "no-cache"] {
        assert!(page.head.contains(expected) && !page.head.contains("unsafe-inline"), "{expected}: {}", page.head);
    }
    let program = public(&format!("/recess/{PROGRAM}"), "Accept-Encoding: gzip");
    assert!(program.body == "gzip" && program.head.contains("application/wasm") && program.head.contains("immutable"));
    assert!(public("/recess", "Accept: */*").head.contains("location: /recess/\r"));
    assert_eq!(get(&server.web, "/recess/health", &[]).status, 200);

    let outside = ["../rooms/server.ron", "%2e%2e/rooms/server.ron", "..%2frooms/server.ron", "linked.ron", ".hidden"];
    for path in outside.into_iter().chain(["/etc/passwd", "app-1/", "app-1", "metrics"]) {
        assert_eq!(public(&format!("/recess/{path}"), "Accept: */*").status, 404, "{path}");
    }
    assert_eq!(get(&server.web, "/recess/", &["Host: other.example.org"]).status, 421);
    for origin in ["https://other.example.org", "http://games.example.org", "null"] {
        assert_eq!(public("/recess/socket", &format!("Origin: {origin}")).status, 403, "{origin}");
    }
    assert_eq!(public("/recess/socket", "Origin: https://games.example.org").status, 400, "it is no upgrade");
    assert_eq!(public("/recess/", &format!("Cookie: {}", "a".repeat(limits::HTTP_HEADER_BYTES))).status, 431);
}

#[test]
fn a_rooms_link_opens_that_room_alone_and_no_secret_or_chat_is_logged() {
    let server = SiteServer::start("--metrics 127.0.0.1:0");
    let mut ann = join_by(&server.invite, "den", "Annabel", MatchSettings::default());
    let link = link_of(&ann);
    assert_ne!(link, server.link);
    let mut bo = join_by(&link, "", "Boris", MatchSettings::default());
    bo.client.send(Request::Chat { text: "a private word".into() });
    ann.until(|guest| guest.replies.iter().any(|reply| matches!(reply, Reply::Chat { .. })));

    let refusal = |link: &Invite, room| join_by(link, room, "Cy", MatchSettings::default()).error.unwrap();
    let disconnected = ClientError::Disconnected;
    assert_eq!(refusal(&link, "attic"), disconnected(DisconnectReason::Secret));
    assert_eq!(refusal(&Invite { secret: None, ..link.clone() }, ""), disconnected(DisconnectReason::CannotCreate));
    let elsewhere: Invite = format!("http://{}/elsewhere/#room=0000-0000", server.web).parse().unwrap();
    assert_eq!(refusal(&elsewhere, ""), ClientError::HttpStatus(404));
    let short = Invite { secret: link.secret.map(Key::short), ..link.clone() };
    assert_eq!(refusal(&short, ""), disconnected(DisconnectReason::Secret), "40 bits are too few for the internet");
    let (_, answer) = server.greet("/socket?page=app-0", "203.0.113.9", link.secret);
    assert_eq!(answer, Reply::Goodbye { reason: DisconnectReason::OldPage });
    let (_, answer) = server.greet("/socket?page=app-1", "203.0.113.9", Some(Key::fresh()));
    assert_eq!(answer, Reply::Goodbye { reason: DisconnectReason::Secret });

    let refusals = server.await_events("refused", 5);
    assert_eq!(refusals[3]["reason"], "old-page");
    assert!(refusals.iter().all(|line| line["address"] == "127.0.0.1"), "no proxy was named");
    let secrets = [link.secret, server.link.secret].into_iter().flatten().flat_map(|key| [key.to_code(), key.into()]);
    for private in secrets.chain(["Annabel", "Boris", "private word", "RECESS-"].map(String::from)) {
        assert!(!server.log().contains(&private), "{private}");
    }
    let metrics = server.await_events("listening", 1)[0]["metrics"].as_str().unwrap().to_owned();
    let samples = ["recess_rooms 1\n", "recess_connected_members 2\n", "recess_refusals_total{reason=\"secret\"} 3\n"];
    until("the figures", || samples.iter().all(|sample| get(&metrics, "/metrics", &[]).body.contains(sample)));
}

#[test]
fn visitors_create_rooms_up_to_a_limit_for_the_address_that_the_proxy_saw() {
    let server = SiteServer::start("--allow-create --trusted-proxy 127.0.0.1");
    let create = |number| server.greet("/socket", &format!("198.51.100.{number}, 2001:db8::{number}"), None);
    let mut creators: Vec<_> = (0..limits::ROOMS_PER_ADDRESS).map(create).collect();
    assert!(creators.iter().all(|(_, answer)| matches!(answer, Reply::Welcome { .. })));
    assert_eq!(create(99).1, Reply::Goodbye { reason: DisconnectReason::ServerFull });
    assert!(matches!(server.greet("/socket", "203.0.113.9", None).1, Reply::Welcome { .. }));
    assert_eq!(server.await_events("room-opened", 41)[40]["address"], json!("203.0.113.9"));
    creators[0].0.send(to_json(&Request::Leave).into()).unwrap();
    server.await_events("room-closed", 1);
    assert!(matches!(create(99).1, Reply::Welcome { .. }));
}

#[test]
fn forty_guests_behind_one_address_load_the_page_and_sit_down_together() {
    let server = SiteServer::start("");
    let terms = settings(GameId::Blocks, "versus", "");
    let hosts = ["a", "b", "c", "d", "e"].map(|room| {
        let hello = RoomTicket::new(server.invite.clone(), room, "Teacher").hello(JoinMode::Watch, terms.clone());
        let mut host = TestClient::connect(&server.invite, hello);
        host.until(|host| host.replica().link.is_some());
        host
    });
    let arrive = |link: Invite| {
        assert_eq!(get(&server.web, "/", &[]).status, 200);
        assert_eq!(get(&server.web, &format!("/{PROGRAM}"), &[]).body.len(), PROGRAM_BYTES);
        let mut guest = join_by(&link, "", "Pupil", MatchSettings::default());
        guest.until(|guest| guest.replica().own_member().is_some_and(|own| own.seat.is_some()));
        guest
    };
    let _guests: Vec<TestClient> = thread::scope(|scope| {
        let links = hosts.iter().cycle().take(40).map(link_of);
        let arrivals: Vec<_> = links.map(|link| scope.spawn(|| arrive(link))).collect();
        arrivals.into_iter().map(|arrival| arrival.join().unwrap()).collect()
    });
    for mut host in hosts {
        host.until(|host| host.room_state().members.iter().filter(|member| member.seat.is_some()).count() == 8);
    }
}

#[test]
fn idle_and_slow_connections_keep_nobody_out_and_are_closed() {
    let server = SiteServer::start("--trusted-proxy 127.0.0.1");
    rlimit::increase_nofile_limit(u64::MAX).unwrap();
    let open = |start: String| {
        let mut stream = TcpStream::connect(&server.web).unwrap();
        stream.write_all(start.as_bytes()).unwrap();
        stream
    };
    let mut idle: Vec<TcpStream> = (0..limits::HTTP_CONNECTIONS + 50).map(|_| open("GET / HT".into())).collect();
    assert_eq!(get(&server.web, "/", &[]).status, 200);
    assert!(join_by(&server.link, "", "Ann", MatchSettings::default()).error.is_none());
    let last = idle.last_mut().unwrap();
    last.set_read_timeout(Some(super::TIMEOUT)).unwrap();
    assert_eq!(last.read(&mut [0]).unwrap(), 0);
}

#[test]
fn a_site_that_cannot_work_or_is_unsafe_is_refused_at_once() {
    for (flags, cause) in [
        ("--web 127.0.0.1:0 --web-root /nowhere", "scripts/web --no-serve"),
        ("--web 127.0.0.1:0 --public-url http://games.example.org/", "needs https"),
        ("--allow-create", "--web"),
    ] {
        assert!(error_message(&format!("serve --listen 127.0.0.1:0 {flags}"), "").contains(cause), "{flags}");
    }
}

#[test]
fn randomly_damaged_requests_get_no_private_file_and_never_stop_the_site() {
    let server = SiteServer::start("");
    fs::write(server.folder.path().join("private"), "secret words").unwrap();
    let samples = ["/index.html", "/../private", "/app-1/%2e%2e/%2e%2e/private"].map(|path| {
        format!("GET {path} HTTP/1.1\r\nHost: {}\r\nRange: bytes=0-99\r\nConnection: close\r\n\r\n", server.web)
    });
    let mut rng = SeededRng::new(env_number("SEED", 1));
    for sample in samples.iter().cycle().take(env_number("MUTATIONS", 400) as usize) {
        let mut stream = TcpStream::connect(&server.web).unwrap();
        // The server may hang up at any point.
        _ = stream.write_all(mutated(sample, &mut rng).as_bytes());
        _ = stream.shutdown(std::net::Shutdown::Write);
        let mut response = Vec::new();
        _ = stream.read_to_end(&mut response);
        assert!(!String::from_utf8_lossy(&response).contains("secret"));
    }
    until("the page", || get(&server.web, "/", &["Connection: close"]).status == 200);
    assert!(!server.log().contains("panicked"));
}

#[test]
fn a_proxy_that_is_not_trusted_is_logged_once() {
    let server = SiteServer::start("");
    for _ in 0..2 {
        assert_eq!(get(&server.web, "/", &["X-Forwarded-For: 203.0.113.9"]).status, 200);
    }
    let events = server.await_events("untrusted-proxy", 1);
    assert_eq!((events.len(), &events[0]["address"]), (1, &json!("127.0.0.1")));
}
