//! A room as a party that goes from game to game.

use recess_net::{
    MatchSettings, MemberId, SeatControl,
    protocol::{DisconnectReason, JoinMode, Refusal, Reply, Request},
    room::Applicant,
};
use recess_rules::{
    AnyPlaythrough, Game, GameId, Seat,
    checkers::{Checkers, Skill},
};

use crate::simulation::{Simulation, applicant, settings};

impl Simulation {
    fn request(&mut self, client: usize, request: Request) {
        self.send(client, request);
        self.wait(500);
    }

    fn start_next_game(&mut self) {
        self.wait(500);
        for client in 0..self.clients.len() {
            self.request(client, Request::Ready { ready: true, revision: self.room.state().revision });
        }
        assert!(self.room.state().game_under_way().is_some());
    }

    fn seats(&self) -> Vec<Option<u8>> {
        self.room.state().members.iter().map(|member| member.seat.map(|seat| seat.0)).collect()
    }
}

#[test]
fn the_score_runs_on_through_every_game_and_a_restart() {
    let mut simulation = Simulation::new(settings(GameId::Checkers, "classic", 2, 1));
    simulation.wait(1_000);
    for (next, loser) in [(GameId::Snake, 0), (GameId::Link, 1), (GameId::Blocks, 0), (GameId::Checkers, 0)] {
        simulation.request(loser, Request::Resign);
        simulation.finish();
        simulation.restart();
        simulation.reconnect(0);
        simulation.reconnect(1);
        simulation.request(1, Request::Settings { settings: settings(next, "", 2, 1).into() });
        simulation.start_next_game();
    }
    assert_eq!((simulation.scores(), simulation.room.state().games_played), (vec![1, 3], 4));
}

#[test]
fn the_first_move_goes_round() {
    let mut simulation = Simulation::new(settings(GameId::Checkers, "classic", 2, 1));
    simulation.wait(1_000);
    for first in [1, 2, 1] {
        let round = simulation.room.state().round.clone().unwrap();
        assert_eq!(round.start::<Checkers>(None).unwrap().game().mover(), Seat(first));
        simulation.request(0, Request::Resign);
        simulation.start_next_game();
    }
}

#[test]
fn late_comers_watch_and_then_get_a_bots_seat_or_a_new_one() {
    let mut terms = settings(GameId::Link, "race", 3, 1);
    terms.bots[1] = Some(Skill::WEAKEST);
    let mut simulation = Simulation::new(terms);
    simulation.wait_for_start();
    simulation.add_client(applicant(2));
    simulation.add_client(applicant(3));
    simulation.wait(1_000);
    assert_eq!(simulation.seats(), [Some(1), Some(3), None, None]);
    simulation.finish();
    assert_eq!(simulation.seats(), [Some(1), Some(3), Some(2), Some(4)]);
    simulation.start_next_game();
}

#[test]
fn a_game_with_fewer_seats_keeps_the_others_waiting_for_the_next() {
    let mut simulation = Simulation::new(MatchSettings::default());
    simulation.add_client(applicant(2));
    assert_eq!(simulation.room.state().settings.seats, 3);
    let change = |settings: MatchSettings| Request::Settings { settings: settings.into() };
    simulation.room.handle_request(MemberId(1), change(settings(GameId::Link, "coop", 2, 1)), 0);
    assert_eq!(simulation.seats(), [Some(1), Some(2), None]);
    simulation.room.handle_request(MemberId(1), change(settings(GameId::Snake, "duel", 2, 1)), 0);
    simulation.wait(10);
    assert_eq!(simulation.seats(), [Some(1), Some(2), Some(3)]);
}

#[test]
fn somebody_who_left_is_given_the_seat_and_the_score_back() {
    for game in [GameId::Checkers, GameId::Blocks] {
        let mut simulation = Simulation::new(settings(game, "", 2, 1));
        simulation.wait(1_000);
        simulation.request(0, Request::Resign);
        simulation.finish();
        simulation.start_next_game();
        simulation.request(1, Request::Leave);
        simulation.drop_client(1);
        let back = simulation.add_client(Applicant { name: "p1".into(), ..applicant(2) });
        let reseat = Request::Reseat { seat: Seat(2), member: MemberId(3) };
        simulation.request(back, reseat.clone());
        assert_eq!(simulation.clients[back].refusals(), [Refusal::NotAllowed]);
        simulation.request(0, reseat);
        let control = simulation.room.state().round.as_ref().unwrap().seat_states[1].control;
        assert_eq!(
            (simulation.seats(), simulation.scores(), control),
            (vec![Some(1), Some(2)], vec![0, 1], SeatControl::Player)
        );
        let sent = simulation.clients[back].sent.len();
        simulation.wait(8_000);
        assert!(simulation.clients[back].sent.len() > sent + 10 && simulation.clients[back].refusals().len() == 1);
    }
}

#[test]
fn a_head_start_at_checkers_reaches_a_client_as_a_position() {
    let mut simulation = Simulation::new(MatchSettings { handicaps: vec![0, 2], ..MatchSettings::default() });
    simulation.wait(1_000);
    let terms = simulation.room.state().round.clone().unwrap().settings;
    let rows = |settings: &MatchSettings| settings.start::<Checkers>().unwrap().report().board;
    let plain = rows(&MatchSettings::default());
    let ahead = rows(&MatchSettings { position: terms.position.clone(), ..MatchSettings::default() });
    assert!(ahead[..4] == plain[..4] && ahead != plain && rows(&terms) == ahead);
}

#[test]
fn a_client_that_knows_only_checkers_never_meets_another_game() {
    let old = || Applicant { knows_all_games: false, join_mode: JoinMode::Watch, ..applicant(2) };
    let mut simulation = Simulation::new(settings(GameId::Snake, "duel", 2, 1));
    simulation.wait_for_start();
    assert_eq!(simulation.room.join(old()), Err(DisconnectReason::Version));
    simulation.request(0, Request::Resign);
    simulation.finish();
    for client in &mut simulation.clients {
        client.is_bot = false;
    }
    simulation.request(0, Request::Settings { settings: MatchSettings::default().into() });
    let old = simulation.add_client(old());
    simulation.room.set_ping(MemberId(1), 80);
    simulation.request(0, Request::Settings { settings: settings(GameId::Link, "race", 2, 1).into() });
    assert_eq!(
        (simulation.clients[0].refusals(), simulation.clients[0].replica.ping_of(MemberId(1))),
        (vec![Refusal::OldClient], Some(80))
    );
    for reply in &simulation.clients[old].received {
        match reply {
            Reply::State(state) => {
                assert!(state.round.iter().all(|round| round.settings.game == GameId::Checkers && round.number == 2))
            }
            other => assert!(
                matches!(other, Reply::Welcome { .. } | Reply::Invite { .. } | Reply::Event { .. } | Reply::Log { .. }),
                "{other:?}"
            ),
        }
    }
}

#[test]
fn terms_that_no_match_can_be_played_on_are_refused() {
    let versus = || settings(GameId::Blocks, "versus", 2, 1);
    let with_option = |game, name: &str, value: serde_json::Value| {
        let mut terms = settings(game, "", 2, 1);
        terms.options.insert(name.into(), value);
        terms
    };
    let bad = [
        MatchSettings { seats: 9, ..versus() },
        MatchSettings { seats: 0, ..versus() },
        MatchSettings { wins: Some(0), ..versus() },
        MatchSettings { teams: true, ..versus() },
        MatchSettings { handicaps: vec![4], ..versus() },
        MatchSettings { rules: 99, ..versus() },
        MatchSettings { wins: Some(2), ..MatchSettings::default() },
        MatchSettings { bots: vec![Some(Skill::BEST); 6], ..settings(GameId::Snake, "", 2, 1) },
        with_option(GameId::Blocks, "mode", "Zen".into()),
        with_option(GameId::Blocks, "mode", 7.into()),
        with_option(GameId::Link, "size", serde_json::to_value(recess_rules::Size::new(200, 200)).unwrap()),
    ];
    assert!(versus().is_playable() && bad.iter().all(|terms| !terms.is_playable()));
    let shortest: MatchSettings = serde_json::from_str(r#"{"game":"snake"}"#).unwrap();
    assert!(shortest.is_playable() && shortest.plan().unwrap().party.wins == 5);
}
