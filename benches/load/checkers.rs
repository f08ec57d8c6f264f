//! A thousand rooms of two at checkers.

use std::{fs::File, io::Write, path::Path, time::Duration};

use recess::platform::socket::Socket;
use recess_net::{
    Invite, MatchSettings,
    protocol::{Reply, Request},
};
use recess_rules::{
    GameCommand,
    checkers::{Move, Skill, bot::Bot},
};
use tokio::time::{Instant, sleep_until};

use crate::{
    parts::percentiles,
    server::{ARRIVAL_GAP, ServerProcess, open_room, receive, run_rooms, send},
};

const ROOMS: u32 = 1_000;
const SECONDS: u32 = 30;

pub fn run() {
    for moves_a_second in [1, 2] {
        let server = ServerProcess::start();
        println!("bare append and sync: {}", percentiles(bare_syncs(server.folder.path())));
        let delays = play_rooms(&server.invite, moves_a_second);
        println!(
            "{ROOMS} rooms, {moves_a_second} a second in each, {} moves: {}; the server's peak {}",
            delays.len(),
            percentiles(delays),
            server.peak_memory()
        );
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
        async move {
            sleep_until(began + ARRIVAL_GAP * number).await;
            let sockets = open_room(&invite, number, &MatchSettings::default()).await;
            play_room(
                sockets,
                &moves,
                began + ARRIVAL_GAP * ROOMS + Duration::from_secs(2) + interval * number / ROOMS,
                interval,
            )
            .await
        }
    };
    run_rooms(ROOMS, room).into_iter().flat_map(|(delays, _)| delays).collect()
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
