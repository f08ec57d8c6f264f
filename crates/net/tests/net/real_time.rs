//! Real-time matches over bad connections, and against clients that lie.

use recess_net::{
    MatchSettings, SeatControl, limits,
    protocol::{JoinMode, Refusal, Reply, Request},
    real_time::{ActionBatch, Resume},
    room::Applicant,
};
use recess_rules::{
    AnyPlaythrough, Game, GameCommand, GameId, GameOrigin, Ms, Multiplayer, Replay, Seat, blocks::Blocks,
    checkers::Skill, from_ron, link::Link, match_points, snake::Snake, to_ron,
};
use serde_json::json;

use crate::simulation::{SimulatedClient, Simulation, applicant, settings};

const MATCHES: [(GameId, &str, u8); 7] = [
    (GameId::Link, "race", 3),
    (GameId::Link, "coop", 2),
    (GameId::Blocks, "versus", 3),
    (GameId::Blocks, "sprint", 2),
    (GameId::Blocks, "dig", 2),
    (GameId::Snake, "duel", 4),
    (GameId::Checkers, "classic", 2),
];

fn actions_sent(client: &SimulatedClient) -> Vec<(Ms, String)> {
    let batches =
        client.sent.iter().filter_map(|request| if let Request::Actions(batch) = request { Some(batch) } else { None });
    batches.flat_map(|batch| batch.actions.clone()).collect()
}

fn actions_logged<G: Multiplayer>(play: &dyn AnyPlaythrough, seat: u8) -> Vec<(Ms, String)> {
    let own = play.of::<G>().unwrap().log().iter().filter(|entry| entry.1 == Seat(seat));
    own.filter_map(
        |entry| if let GameCommand::Act(action) = entry.2 { Some((entry.0, G::action_text(action))) } else { None },
    )
    .collect()
}

fn last_resume(client: &SimulatedClient) -> Resume {
    client
        .received
        .iter()
        .rev()
        .find_map(|reply| if let Reply::Resume(resume) = reply { Some(resume.clone()) } else { None })
        .unwrap()
}

#[test]
fn under_delay_stalls_drops_and_restarts_everybody_ends_with_the_same_match() {
    let seeds = std::env::var("SIMULATIONS").map_or(3, |count| count.parse().unwrap());
    let mut restarts = 0;
    for (seed, (game, mode, seats)) in (0..seeds).flat_map(|seed| MATCHES.map(|kind| (seed, kind))) {
        let mut terms = settings(game, mode, seats, seed);
        if game != GameId::Checkers {
            terms.wins = Some(1 + seed as u8 % 2);
        }
        if seats > 2 && seed % 3 > 0 {
            terms.bots[2] = Some(Skill::DEFAULT);
            terms.teams = seed % 3 == 2;
            terms.handicaps[0] = 2;
        }
        let mut simulation = Simulation::new(terms);
        simulation.wait(2_000);
        let players = simulation.clients.len();
        add_spectator(&mut simulation);
        while !simulation.is_over() {
            assert!(simulation.now < limits::LONGEST_MATCH, "{mode}, seed {seed}");
            let client = simulation.rng.below(players + 1);
            match simulation.rng.below(60) {
                0 => {
                    simulation.restart();
                    restarts += 1;
                }
                1..3 => simulation.drop_client(client),
                3..7 => simulation.clients[client].stalled_until = simulation.now + simulation.rng.below(5_000) as Ms,
                _ if !simulation.clients[client].is_connected() => simulation.reconnect(client),
                _ => {}
            }
            let pause = simulation.rng.below(1_000) as Ms;
            simulation.wait(pause);
        }
        // An announced result must survive, and count once.
        simulation.restart();
        for client in 0..=players {
            simulation.reconnect(client);
        }
        let first = simulation.finish();
        for client in &simulation.clients {
            let play = client.replica.finished().unwrap();
            assert_eq!((play.report(), play.raw_log()), (first.report(), first.raw_log()), "{mode}, seed {seed}");
            let replay: Replay = from_ron(&to_ron(&Replay::of(play, GameOrigin::default()))).unwrap();
            assert_eq!(game.rules().open(&replay).unwrap().report(), first.report(), "{mode}, seed {seed}");
        }
        let round = simulation.room.state().round.clone().unwrap();
        for member in &simulation.room.state().members {
            let points = round.seat_of(member.id).map_or(0, |seat| match_points(&*first)[seat.index()]);
            assert_eq!(member.score, points, "{mode}, seed {seed}");
        }
        assert_eq!(first.report().details["places"].as_array().unwrap().len(), usize::from(seats));
    }
    assert!(restarts > 10, "{restarts}");
}

#[test]
fn a_stall_of_two_seconds_rewrites_nobodys_own_board() {
    fn check<G: Multiplayer>(mode: &str) {
        let mut simulation = Simulation::new(settings(G::ID, mode, 2, 1));
        simulation.wait_for_start();
        while !simulation.is_over() {
            simulation.clients[1].stalled_until = simulation.now + 2_000;
            simulation.wait(5_000);
        }
        let play = simulation.finish();
        for (seat, client) in (1..).zip(&simulation.clients) {
            let logged = actions_logged::<G>(&*play, seat);
            let sent = actions_sent(client);
            assert!(
                logged.len() > 30
                    && sent.starts_with(&logged)
                    && sent[logged.len()..].iter().all(|(at, _)| *at >= play.now())
            );
            assert_eq!(client.refusals(), []);
        }
    }
    check::<Blocks>("versus");
    check::<Link>("race");
}

#[test]
fn every_turn_of_a_snake_counts_at_its_own_time_while_another_player_stalls() {
    let mut turns = 0;
    for seed in 0..4 {
        let mut simulation =
            Simulation::new(MatchSettings { wins: Some(3), ..settings(GameId::Snake, "duel", 3, seed) });
        simulation.wait_for_start();
        while !simulation.is_over() {
            simulation.clients[2].stalled_until = simulation.now + 2_000;
            simulation.wait(7_000);
        }
        let end = simulation.finish().now();
        for (seat, client) in (1..=2).map(Seat).zip(&simulation.clients) {
            let relayed = simulation.clients[0].received.iter().filter_map(|reply| match reply {
                Reply::Actions(message) if message.seat == seat => Some(message.actions.clone()),
                _ => None,
            });
            let before_end = |(at, _): &(Ms, String)| *at < end;
            let sent: Vec<_> = actions_sent(client).into_iter().filter(before_end).collect();
            assert_eq!(relayed.flatten().filter(before_end).collect::<Vec<_>>(), sent);
            turns += sent.len();
        }
    }
    assert!(turns > 1_000, "{turns}");
}

/// Two clients that send only what the test tells them to, just after the countdown.
fn scripted(terms: MatchSettings) -> Simulation {
    let mut simulation = Simulation::new(terms);
    simulation.jitter = 0;
    for client in &mut simulation.clients {
        client.is_bot = false;
    }
    simulation.wait_for_start();
    for client in &mut simulation.clients {
        client.replica.real_time = None;
    }
    simulation
}

fn add_spectator(simulation: &mut Simulation) -> usize {
    simulation.add_client(Applicant { join_mode: JoinMode::Watch, ..applicant(simulation.clients.len()) })
}

/// Ends a scripted match, and returns it as a spectator sees it.
fn resign_and_watch(simulation: &mut Simulation) -> Box<dyn AnyPlaythrough> {
    simulation.send(0, Request::Resign);
    let spectator = add_spectator(simulation);
    simulation.wait_until(|simulation| simulation.clients[spectator].replica.finished().is_some());
    simulation.clients[spectator].replica.finished().unwrap().duplicate()
}

fn batch(simulation: &Simulation, client: usize, actions: &[(Ms, &str)], until: Ms) -> ActionBatch {
    let actions = actions.iter().map(|&(at, action)| (at, action.to_owned())).collect();
    ActionBatch { seat: Seat(client as u8 + 1), epoch: last_resume(&simulation.clients[client]).epoch, actions, until }
}

fn play(simulation: &mut Simulation, client: usize, actions: &[(Ms, &str)], until: Ms) {
    simulation.send(client, Request::Actions(batch(simulation, client, actions, until)));
}

fn deliveries(client: &SimulatedClient) -> Vec<&str> {
    client
        .received
        .iter()
        .filter_map(|reply| if let Reply::Deliver { action } = reply { Some(action.as_str()) } else { None })
        .collect()
}

#[test]
fn a_client_that_lies_gains_nothing_and_is_told_why() {
    let flood = [(0, "cw"); limits::ACTION_BURST + 1];
    // The actions sent, the time claimed, the answer, and how many of the actions count.
    type Lie<'a> = (&'a [(Ms, &'a str)], Ms, Refusal, usize);
    let lies: [Lie; 7] = [
        (&[(100, "hold"), (100, "hold")], 100, Refusal::Illegal, 1),
        (&[(100, "fly")], 100, Refusal::Illegal, 0),
        (&[(100, "counter 9")], 100, Refusal::Illegal, 0),
        (&[(5_000, "drop")], 5_000, Refusal::ClockAhead, 0),
        (&[(200, "drop")], 100, Refusal::ClockAhead, 0),
        (&[(200, "left"), (100, "drop")], 200, Refusal::ClockBehind, 1),
        (&flood, 0, Refusal::TooManyActions, limits::ACTION_BURST),
    ];
    for (actions, until, reason, accepted) in lies {
        let mut simulation = scripted(settings(GameId::Blocks, "versus", 2, 1));
        simulation.wait(500);
        play(&mut simulation, 0, actions, until);
        simulation.wait(300);
        let client = &simulation.clients[0];
        assert_eq!((client.refusals(), last_resume(client).streams[0].0), (vec![reason], accepted), "{actions:?}");
    }

    let mut simulation = scripted(settings(GameId::Blocks, "versus", 2, 1));
    let for_rival = ActionBatch { seat: Seat(2), ..batch(&simulation, 0, &[(0, "drop")], 0) };
    simulation.send(0, Request::Actions(for_rival));
    simulation.wait(300);
    assert_eq!(simulation.clients[0].refusals(), [Refusal::NotAllowed]);
    assert!(!simulation.clients[1].received.iter().any(|reply| matches!(reply, Reply::Actions(_))));
}

#[test]
fn a_slow_clock_loses_its_seat_to_a_bot_until_it_has_caught_up() {
    let mut simulation = scripted(settings(GameId::Blocks, "sprint", 2, 1));
    simulation.clients[1].is_bot = true;
    let mut claimed = 0;
    while simulation.clients[0].refusals().is_empty() {
        claimed += 100;
        play(&mut simulation, 0, &[], claimed);
        simulation.wait(200);
    }
    let resumed = last_resume(&simulation.clients[0]).now;
    assert_eq!(simulation.clients[0].refusals()[0], Refusal::ClockBehind);
    assert!((limits::MAX_LAG - 300..limits::MAX_LAG + 300).contains(&(resumed - claimed)), "{claimed}, {resumed}");
}

/// Each player's first piece, turned and taken to the right wall, clears four rows.
fn ready_for_quads() -> Simulation {
    let mut terms = settings(GameId::Blocks, "versus", 2, 1);
    terms.position = Some("#########.\n".repeat(5));
    terms.options.insert("queue".into(), json!(["I"]));
    let mut simulation = scripted(terms);
    simulation.wait(500);
    simulation
}

const QUAD: [(Ms, &str); 6] =
    [(400, "cw"), (400, "right"), (400, "right"), (400, "right"), (400, "right"), (400, "drop")];

#[test]
fn attacks_that_cross_on_the_network_cancel() {
    let mut simulation = ready_for_quads();
    for client in [0, 1] {
        play(&mut simulation, client, &QUAD, 400);
    }
    simulation.wait(300);
    assert_eq!(simulation.clients.iter().map(deliveries).collect::<Vec<_>>(), [vec![], vec!["garbage 4", "counter 4"]]);
    play(&mut simulation, 1, &[(700, "garbage 4"), (700, "counter 4")], 700);
    simulation.wait(300);
    let players = resign_and_watch(&mut simulation).report().details["players"].clone();
    assert_eq!(
        [0, 1].map(|seat| (players[seat]["attack"].clone(), players[seat]["garbage"].clone())),
        [(json!(4), json!(0)), (json!(4), json!(0))]
    );
    assert!(deliveries(&simulation.clients[0]).is_empty());
}

#[test]
fn garbage_that_its_target_ignores_is_logged_for_it() {
    let mut simulation = ready_for_quads();
    play(&mut simulation, 0, &QUAD, 400);
    for until in (400..4_400).step_by(200) {
        for client in [0, 1] {
            let until = until.max(last_resume(&simulation.clients[client]).now);
            play(&mut simulation, client, &[], until);
        }
        simulation.wait(200);
    }
    let refusals = simulation.clients[1].refusals();
    let logged = actions_logged::<Blocks>(&*resign_and_watch(&mut simulation), 2);
    assert_eq!((refusals, logged[0].1.as_str()), (vec![Refusal::ClockBehind], "garbage 4"));
}

#[test]
fn a_bot_stands_in_for_a_dropped_player_until_they_return() {
    let mut simulation = Simulation::new(settings(GameId::Blocks, "sprint", 2, 1));
    simulation.wait_for_start();
    simulation.wait(2_000);
    simulation.drop_client(1);
    let control = |simulation: &Simulation| simulation.room.state().round.as_ref().unwrap().seat_states[1].control;
    simulation.wait(8_000);
    assert_eq!(control(&simulation), SeatControl::Bot);
    simulation.reconnect(1);
    assert_eq!(control(&simulation), SeatControl::Player);
    let drops = actions_logged::<Blocks>(&*simulation.finish(), 2).into_iter().filter(|(_, action)| action == "drop");
    let times: Vec<Ms> = drops.map(|(at, _)| at).collect();
    assert!(times.iter().filter(|at| (3_000..10_000).contains(*at)).count() >= 4, "{times:?}");
    assert!(actions_sent(&simulation.clients[1]).iter().any(|(at, _)| *at > 20_000));
}

#[test]
fn after_a_kill_a_round_resumes_from_a_countdown_at_most_a_second_back() {
    for (game, mode, _) in MATCHES.into_iter().filter(|kind| kind.0 != GameId::Checkers) {
        for played in (3_000..3_600).step_by(70) {
            let mut simulation = Simulation::new(MatchSettings { wins: Some(2), ..settings(game, mode, 2, 1) });
            simulation.wait_for_start();
            simulation.wait(played);
            simulation.restart();
            simulation.wait(60_000);
            simulation.reconnect(0);
            simulation.wait(1_000);
            assert_eq!(last_resume(&simulation.clients[0]).countdown_ms, None);
            simulation.reconnect(1);
            simulation.wait(500);
            let resume = last_resume(&simulation.clients[0]);
            assert_eq!(resume.countdown_ms, Some(limits::COUNTDOWN));
            assert!(
                resume.streams.iter().all(|&(_, until)| until + 1_000 >= played),
                "{mode}: {resume:?} after {played}"
            );
        }
    }
}

#[test]
fn a_snake_that_resigns_leaves_the_others_playing() {
    let mut simulation = Simulation::new(MatchSettings { wins: Some(2), ..settings(GameId::Snake, "duel", 3, 2) });
    simulation.wait_for_start();
    simulation.send(1, Request::Resign);
    let play = simulation.finish();
    let snake = play.of::<Snake>().unwrap().game();
    assert_eq!((snake.ranks()[1], snake.player_snake(snake.champion().unwrap()).wins()), (3, 2));
}
