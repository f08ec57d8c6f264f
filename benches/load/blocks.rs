//! Rooms of two in a Sprint race, each player at two pieces a second.

use std::{fs, sync::Arc, time::Duration};

use recess::platform::socket::Socket;
use recess_net::{
    MatchSettings, limits,
    protocol::{Reply, Request},
    real_time::ActionBatch,
};
use recess_rules::{
    AnyPlaythrough, GameCommand, GameId, LogEntry, MatchPlan, Ms, Multiplayer, Seat,
    blocks::{
        Action, Blocks,
        bot::{BeamSearch, BlocksBot, SearchEffort, Style},
    },
};
use tokio::time::{Instant, sleep_until};

use crate::{
    parts::percentiles,
    server::{ARRIVAL_GAP, ServerProcess, open_room, receive, run_rooms, send},
};

const PLAYED: Ms = 40_000;
const PIECE_TIME: Ms = 500;

pub fn run() {
    let mut plan = MatchPlan::new(GameId::Blocks);
    plan.change_mode(GameId::Blocks, "sprint");
    let settings = MatchSettings::new(&plan, 1);
    let actions = Arc::new(record_actions(&settings));
    println!("{} actions a second for each player", actions.len() as Ms * 1_000 / PLAYED);
    for rooms in [50, 500] {
        let server = ServerProcess::start();
        let bytes_before = loopback_bytes();
        let began = Instant::now();
        let results = run_rooms(rooms, |number| {
            let (invite, settings, actions) = (server.invite.clone(), settings.clone(), Arc::clone(&actions));
            async move {
                sleep_until(began + ARRIVAL_GAP * number * 500 / rooms).await;
                play_room(open_room(&invite, number, &settings).await, &actions).await
            }
        });
        let bytes = (loopback_bytes() - bytes_before) / (2 * u64::from(rooms)) * 1_000 / PLAYED;
        let delays: Vec<Duration> = results.into_iter().flat_map(|(delays, _)| delays).collect();
        println!(
            "{rooms} rooms, {} batches: {}; the server's peak {}; {bytes} bytes a second for each player",
            delays.len(),
            percentiles(delays),
            server.peak_memory()
        );
    }
}

/// A bot's play, with a press and a release for each move sideways or down, as a person's keys give.
fn record_actions(settings: &MatchSettings) -> Vec<(Ms, String)> {
    let mut play = settings.start::<Blocks>().expect("a match");
    play.switch_to(Seat::FIRST);
    let mut bot =
        BlocksBot::new(Seat::FIRST, Box::new(BeamSearch(Style::Tidy, SearchEffort::of_width(16))), PIECE_TIME);
    while play.now() < PLAYED {
        play.play_decision_of(&mut bot);
        play.advance_to(play.now() + 1);
    }
    let mut actions = Vec::new();
    for &LogEntry(at, _, command) in play.log() {
        match command {
            GameCommand::Act(Action::Tap(key)) if key.dir().is_some() => {
                actions
                    .extend([Action::Press(key), Action::Release(key)].map(|action| (at, Blocks::action_text(action))));
            }
            GameCommand::Act(action) => actions.push((at, Blocks::action_text(action))),
            _ => {}
        }
    }
    actions
}

/// All that has crossed the loopback interface, with the headers of TLS, TCP and IP, and the acknowledgements.
fn loopback_bytes() -> u64 {
    let devices = fs::read_to_string("/proc/net/dev").unwrap_or_default();
    let counters = devices.lines().find_map(|line| line.trim().strip_prefix("lo:"));
    counters.and_then(|counters| counters.split_whitespace().next()?.parse().ok()).unwrap_or(0)
}

/// Each delay is from when a batch was due to be sent until the other player has read it.
async fn play_room(mut sockets: [Socket; 2], actions: &[(Ms, String)]) -> (Vec<Duration>, [Socket; 2]) {
    let mut epoch = 0;
    for socket in &mut sockets {
        epoch = loop {
            if let Some(Reply::Resume(resume)) = receive(socket).await {
                break resume.epoch;
            }
        };
    }
    let start = Instant::now() + Duration::from_millis(limits::COUNTDOWN);
    let mut delays = Vec::new();
    let mut sent = [0; 2];
    // The two players' batches alternate.
    for (until, index) in
        (0..PLAYED).step_by(limits::BATCH_INTERVAL as usize / 2).skip(1).zip([0, 1].into_iter().cycle())
    {
        let due = start + Duration::from_millis(until);
        let [sender, other] = &mut sockets;
        // Reading is what answers the server's pings.
        loop {
            tokio::select! {
                () = sleep_until(due) => break,
                reply = receive(sender) => assert!(!matches!(reply, Some(Reply::Refused { .. })), "{reply:?}"),
                _ = receive(other) => {}
            }
        }
        let end = actions.partition_point(|&(at, _)| at <= until);
        let actions = actions[std::mem::replace(&mut sent[index], end)..end].to_vec();
        send(sender, &Request::Actions(ActionBatch { seat: Seat(index as u8 + 1), epoch, actions, until })).await;
        while !matches!(receive(other).await, Some(Reply::Actions(relayed)) if relayed.until >= until) {}
        delays.push(due.elapsed());
        sockets.reverse();
    }
    (delays, sockets)
}
