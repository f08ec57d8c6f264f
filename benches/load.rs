//! A real server under a thousand rooms of two, over TLS, syncing to the disk that the build is on.

mod parts;

use std::{
    fs::{self, File},
    io::{BufRead, BufReader, Write},
    path::Path,
    process::{Command, Stdio},
    time::Duration,
};

use futures_util::{SinkExt, StreamExt, future::join_all};
use parts::percentiles;
use recess::platform::client::{
    RoomTicket,
    connection::{Socket, connect},
};
use recess_net::{
    Invite, MatchSettings,
    protocol::{JoinMode, Reply, Request, to_json},
};
use recess_rules::{
    GameCommand,
    checkers::{Move, Skill, bot::Bot},
};
use tokio::time::{Instant, sleep_until};

const ROOMS: u32 = 1_000;
const SECONDS: u32 = 30;
/// Rooms open this far apart.
const ARRIVAL_GAP: Duration = Duration::from_millis(6);

fn main() {
    rlimit::increase_nofile_limit(4 * u64::from(ROOMS)).expect("enough files");
    for moves_a_second in [1, 2] {
        let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).expect("a folder");
        println!("bare append and sync: {}", percentiles(bare_syncs(folder.path())));
        let mut command = Command::new(env!("CARGO_BIN_EXE_recess"));
        command.args(["serve", "--listen", "127.0.0.1:0", "--data"]).arg(folder.path());
        let mut server = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().expect("a server");
        let first_line = BufReader::new(server.stdout.take().expect("its output")).lines().next();
        let invite = first_line.and_then(|line| line.ok()?.parse().ok()).expect("an invite");
        let delays = play_rooms(&invite, moves_a_second);
        let status = fs::read_to_string(format!("/proc/{}/status", server.id())).unwrap_or_default();
        let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap_or("unknown").trim();
        println!(
            "{ROOMS} rooms, {moves_a_second} a second in each, {} moves: {}; the server's peak {peak}",
            delays.len(),
            percentiles(delays)
        );
        server.kill().and_then(|()| server.wait()).expect("its end");
    }
}

fn bare_syncs(folder: &Path) -> Vec<Duration> {
    let mut file = File::create(folder.join("bare")).expect("a file");
    let mut append = || {
        let began = Instant::now();
        file.write_all(&[b' '; 120]).and_then(|()| file.sync_data()).expect("a write");
        began.elapsed()
    };
    (0..1_000).map(|_| append()).collect()
}

fn play_rooms(invite: &Invite, moves_a_second: u32) -> Vec<Duration> {
    let mut play = MatchSettings::default().start().expect("a game");
    let bot = Bot::new(Skill::WEAKEST, 1);
    for _ in 0..SECONDS * moves_a_second {
        assert!(bot.play_turn(&mut play));
    }
    let moves: Vec<Move> = play
        .log()
        .iter()
        .filter_map(|entry| if let GameCommand::Act(made) = entry.2 { Some(made) } else { None })
        .collect();
    let began = Instant::now();
    let interval = Duration::from_secs(1) / moves_a_second;
    let room = |number: u32| {
        let invite = invite.clone();
        let moves = moves.clone();
        tokio::spawn(async move {
            sleep_until(began + ARRIVAL_GAP * number).await;
            let sockets = open_room(&invite, number).await;
            play_room(
                sockets,
                &moves,
                began + ARRIVAL_GAP * ROOMS + Duration::from_secs(2) + interval * number / ROOMS,
                interval,
            )
            .await
        })
    };
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().expect("a runtime");
    let rooms = runtime.block_on(async { join_all((0..ROOMS).map(room)).await });
    rooms.into_iter().flat_map(|room| room.expect("a room that played").0).collect()
}

async fn send(socket: &mut Socket, request: &Request) {
    socket.send(to_json(request).into()).await.expect("an open line");
}

async fn receive(socket: &mut Socket) -> Option<Reply> {
    serde_json::from_str(socket.next().await.expect("an open line").expect("a message").to_text().ok()?).ok()
}

async fn open_room(invite: &Invite, number: u32) -> [Socket; 2] {
    let mut sockets = [connect(invite).await.expect("a line"), connect(invite).await.expect("a line")];
    let mut revision = 0;
    for socket in &mut sockets {
        let hello = RoomTicket::new(invite.clone(), &format!("room {number}"), "load")
            .hello(JoinMode::Seat, MatchSettings::default());
        send(socket, &Request::Hello(hello.into())).await;
        revision = loop {
            if let Some(Reply::State(table)) = receive(socket).await {
                break table.revision;
            }
        };
    }
    for socket in &mut sockets {
        send(socket, &Request::Ready { ready: true, revision }).await;
    }
    sockets
}

/// Each delay is from when a move was due to be sent until the other player has read it.
/// The sockets come back too, so that every room stays open to the end.
async fn play_room(
    mut sockets: [Socket; 2],
    moves: &[Move],
    start: Instant,
    interval: Duration,
) -> (Vec<Duration>, [Socket; 2]) {
    let mut delays = Vec::new();
    for (index, &Move(from, to)) in moves.iter().enumerate() {
        let due = start + interval * index as u32;
        let [mover, other] = &mut sockets;
        // Reading is what answers the server's pings.
        loop {
            tokio::select! {
            () = sleep_until(due) => break,
            _ = receive(mover) => {}
            _ = receive(other) => {}
            }
        }
        send(mover, &Request::Move { round: 1, index, from, to }).await;
        while !matches!(receive(other).await, Some(Reply::Log { start, .. }) if start == index) {}
        delays.push(due.elapsed());
        sockets.reverse();
    }
    (delays, sockets)
}
