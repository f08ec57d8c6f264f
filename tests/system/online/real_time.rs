//! The headless app in real-time matches, far from its server.

use bevy::prelude::KeyCode::{ArrowLeft, ArrowUp, Space};
use recess::{
    games::{
        blocks::entities::Mino,
        link::entities::Tile,
        snake::entities::{Segment, SnakeRoot},
    },
    screens::online::OnlineSession,
    session::{
        Session,
        board::GridPosition,
        persistence::{ScoreHistory, fetch_replay},
        state::AppState,
    },
};
use recess_net::{MatchSettings, protocol::JoinMode};
use recess_rules::{
    Game, GameId, MatchPlan, Seat, Status,
    blocks::Blocks,
    link::{Link, board::tiles},
    snake::Snake,
};

use super::{TestServer, delay::delayed};
use crate::test_app::TestApp;

pub fn settings(game: GameId, mode: &str, position: &str) -> MatchSettings {
    let mut plan = MatchPlan::new(game);
    plan.change_mode(game, mode);
    plan.party.wins = 1;
    plan.position = (!position.is_empty()).then(|| position.to_owned());
    MatchSettings::new(&plan, 1)
}

/// Two apps that take their frames in turn, since a server does not wait for one that stands still.
pub struct Pair {
    pub apps: [TestApp; 2],
    pub host: TestServer,
}

impl Pair {
    pub fn playing(settings: MatchSettings) -> Self {
        let host = TestServer::start();
        let _creator = host.guest("creator", JoinMode::Watch, settings);
        let invite = delayed(&host.invite());
        let mut pair = Self { apps: [TestApp::new(), TestApp::new()], host };
        pair.apps[0].join_as("Ann", &invite);
        pair.apps[1].join_as("Bo", &invite);
        // A Ready that is sent before the other player has a seat is taken back.
        pair.until(|app| {
            let room =
                app.inner.world().get_resource::<OnlineSession>().and_then(|online| online.replica().state.as_ref());
            room.is_some_and(|room| room.free_seats().count() == 0) && app.find("ping").is_some()
        });
        pair.start();
        pair
    }

    fn start(&mut self) {
        for app in &mut self.apps {
            app.click("online-ready");
        }
        self.until(|app| {
            let session = app.inner.world().get_resource::<Session>();
            app.state() == AppState::Playing && session.is_some_and(|session| !session.is_holding_start())
        });
    }

    /// Runs both until the condition holds for both.
    #[track_caller]
    fn until(&mut self, has_happened: impl Fn(&mut TestApp) -> bool) {
        let [ann, bo] = &mut self.apps;
        let bo = std::cell::RefCell::new(bo);
        ann.wait_until(|ann| {
            bo.borrow_mut().frame(50);
            has_happened(ann) && has_happened(&mut bo.borrow_mut())
        });
    }

    /// Returns what each of the two has recorded, after checking that both replays hold one true match.
    fn finish(&mut self) -> [Status; 2] {
        self.until(|app| app.find("headline").is_some());
        let recorded = self.apps.each_mut().map(|app| {
            let id = app.get::<Session>().recorded.unwrap();
            let replay = fetch_replay(app.inner.world(), id).unwrap();
            let play = replay.game.rules().open(&replay).unwrap();
            (play.report(), play.party().unwrap().own_seat, app.get::<ScoreHistory>().get(id).unwrap().outcome)
        });
        assert_eq!((&recorded[0].0, recorded[0].1, recorded[1].1), (&recorded[1].0, Some(Seat(1)), Some(Seat(2))));
        recorded.map(|(.., outcome)| outcome)
    }
}

#[test]
fn a_key_shows_in_its_own_frame_and_then_in_the_rivals_window() {
    let mut pair = Pair::playing(settings(GameId::Blocks, "versus", ""));
    let bo = &mut pair.apps[1];
    let column = |app: &TestApp| app.game::<Blocks>().well(Seat(2)).piece().unwrap().x;
    let before = column(bo);
    bo.queue_tap(ArrowLeft);
    bo.frame(0);
    assert_eq!((column(bo), column(&pair.apps[0])), (before - 1, before));
    pair.apps[1].tap(&[Space]);
    pair.until(|app| app.game::<Blocks>().well(Seat(2)).stats().pieces == 1 && app.count::<Mino>() == 12);
    assert!(pair.apps.iter_mut().all(|app| app.shows("Ann") && app.shows("\u{a0}ms")));

    pair.apps[1].tap(&[Space; 20]);
    assert_eq!(pair.finish(), [Status::Won, Status::Lost]);
    assert_eq!(pair.apps[1].text_of("headline"), "Ann wins");

    // The same room goes on to another game, and keeps its score.
    pair.apps[1].click("match-change link-match");
    pair.until(|app| app.get::<OnlineSession>().replica().state.as_ref().unwrap().settings.game == GameId::Link);
    pair.until(|app| app.find("score-1").is_some());
    pair.apps[0].assert_shows("Ready for Lianliankan");
    pair.start();
    pair.apps[0].click("pause give-up give-up-confirm");
    assert_eq!(pair.finish(), [Status::Lost, Status::Won]);
    let members = &pair.apps[0].get::<OnlineSession>().replica().state.as_ref().unwrap().members;
    assert_eq!(members.iter().map(|member| member.score).collect::<Vec<_>>(), [0, 1, 1]);
}

#[test]
fn a_race_shows_the_rivals_board_and_a_late_comer_watches() {
    let mut pair = Pair::playing(settings(GameId::Link, "race", "AABBCC"));
    pair.apps[1].pick(&[[0, 0], [0, 1]]);
    pair.until(|app| app.count::<Tile>() == 10 && app.text_of("figure-2") == "4" && app.text_of("figure-1") == "6");
    let mut late = TestApp::new();
    recess::screens::online::join(
        late.world(),
        recess::platform::client::RoomTicket::new(pair.host.invite(), "", "Cy"),
        MatchSettings::default(),
    );
    let late = std::cell::RefCell::new(late);
    pair.until(|_| {
        let mut late = late.borrow_mut();
        late.frame(50);
        late.shows("You are a spectator. You get a seat in the next game.") && late.count::<Tile>() == 10
    });
    pair.apps[1].pick(&[[0, 2], [0, 3], [0, 4], [0, 5]]);
    assert_eq!(pair.finish(), [Status::Lost, Status::Won]);
    late.into_inner().await_node("online-ready");
}

#[test]
fn partners_who_take_the_same_pair_at_once_end_with_one_board() {
    let mut pair = Pair::playing(settings(GameId::Link, "coop", "AABBCC"));
    for app in &mut pair.apps {
        app.pick(&[[0, 0], [0, 1]]);
    }
    pair.apps[0].pick(&[[0, 2], [0, 3]]);
    pair.until(|app| app.count::<Tile>() == 2 && tiles(app.game::<Link>().board()).count() == 2);
    pair.apps[1].pick(&[[0, 4], [0, 5]]);
    assert_eq!(pair.finish(), [Status::Won; 2]);
}

#[test]
fn a_rivals_late_turn_corrects_the_snakes_and_their_entities() {
    let mut terms = settings(GameId::Snake, "duel", "");
    terms.options.insert("wrap".into(), true.into());
    let mut pair = Pair::playing(terms);
    pair.apps[1].tap(&[ArrowUp]);
    pair.until(|app| {
        let snake = app.game::<Snake>().clone();
        let mut segments = app.world().query::<(&GridPosition, &Segment)>();
        for root in app.world().query::<&SnakeRoot>().iter(app.inner.world()) {
            let cells = root.segments.iter().map(|&segment| segments.get(app.inner.world(), segment).unwrap().0.0);
            assert!(cells.eq(snake.player_snake(root.seat).body().iter().copied()));
        }
        snake.player_snake(Seat(2)).heading() == recess_rules::Dir::Up
    });
    pair.apps[0].click("pause give-up give-up-confirm");
    assert_eq!(pair.finish(), [Status::Lost, Status::Won]);
    assert_eq!(pair.apps[0].game::<Snake>().ranks(), [2, 1]);
}

#[test]
fn twists_are_chosen_in_a_lobby_and_both_players_see_one_lawn() {
    let mut pair = Pair::playing(settings(GameId::Snake, "duel", ""));
    pair.apps[1].click("pause give-up give-up-confirm");
    pair.finish();
    for app in &mut pair.apps {
        app.click("match-change");
    }
    for twist in ["keys", "peaceful"] {
        pair.apps[0].click(&format!("twist-{twist}"));
        // The button's tooltip has the same words, and shows before the server has answered.
        pair.until(|app| app.find(&format!("help-{twist}")).is_some());
    }
    pair.start();
    pair.until(|app| app.game::<Snake>().steps_and_par().0 > 30);
    let gates = pair.apps.each_ref().map(|app| app.game::<Snake>().arena().cells_of(recess_rules::snake::Square::Gate));
    assert!(gates[0].len() == 1 && gates[0] == gates[1]);
    assert!(pair.apps[1].game::<Snake>().player_snakes().all(|(_, snake)| snake.is_alive()));
}

#[test]
fn a_room_plays_by_the_rules_chosen_in_its_lobby_and_each_player_gets_a_review() {
    let mut pair = Pair::playing(settings(GameId::Blocks, "custom", ""));
    pair.apps[1].click("pause give-up give-up-confirm");
    pair.finish();
    for app in &mut pair.apps {
        app.click("match-change");
    }
    for (button, shown) in [("blocks-rule-set-right", "Multiplier"), ("blocks-entry-delay-right", "50 ms")] {
        pair.apps[0].click(button);
        pair.until(|app| app.shows(shown));
    }
    pair.apps[1].click("blocks-handling blocks-cut-right back");
    pair.start();
    pair.until(|app| {
        let options = app.game::<Blocks>().options();
        assert_eq!((options.rule_set, options.custom.entry_delay), (recess_rules::blocks::RuleSet::Multiplier, 50));
        app.game::<Blocks>().well(Seat(2)).handling().cut == 17
    });
    while pair.apps[1].state() == AppState::Playing {
        pair.apps[1].tap(&[Space]);
        for app in &mut pair.apps {
            std::thread::sleep(std::time::Duration::from_millis(10));
            app.frame(50);
        }
    }
    assert_eq!(pair.finish(), [Status::Won, Status::Lost]);
    pair.apps[1].click("blocks-review");
    pair.apps[1].wait_until(|app| app.find("flaw").is_some());
    assert_eq!(pair.apps[1].find("mistake-1"), None);
}
