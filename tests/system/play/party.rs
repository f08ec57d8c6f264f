//! Matches at one computer, between named people and bots.

use bevy::prelude::{
    Alpha, BackgroundColor,
    KeyCode::{ArrowRight, Enter, KeyB, KeyD, Space},
};
use recess::{
    games::link::entities::Tile,
    session::{Session, settings::Settings, state::AppState},
    ui::Redraw,
};
use recess_rules::{Game, Seat, blocks::Blocks, checkers::Checkers, link::Link, snake::Snake};
use serde_json::json;

use crate::{
    program::{assert_fields, run},
    test_app::TestApp,
};

impl TestApp {
    pub fn start_match(&mut self, button: &str) {
        self.click(button);
        self.wait_until(|app| !app.get::<Session>().is_holding_start());
    }
}

#[test]
fn two_named_people_race_at_one_keyboard_and_keep_a_score() {
    let mut app = TestApp::new();
    app.click("match-local");
    for (field, name) in [("name-1", "Ann"), ("name-2", "小波")] {
        app.click(field);
        app.type_by_ime(name);
    }
    app.world().resource_mut::<Settings>().party.plan.position = Some("AABB".into());
    app.world().write_message(Redraw);
    app.click("match-start");
    app.tap(&[Enter]);
    assert_eq!(app.game::<Link>().own().selected(), None, "nobody starts before the countdown has ended");
    app.wait(1_600);
    app.tap(&[Enter, Space, ArrowRight, KeyD, Enter, Space]);
    assert_eq!(app.count::<Tile>(), 4);
    app.tap(&[KeyD, Space, KeyD, Space]);
    app.wait_for_result();
    assert_eq!(app.text_of("headline"), "小波 wins");

    app.start_match("match-rematch");
    app.pick(&[[0, 0], [0, 1]]);
    let mut app = app.reopen();
    app.start_match("link-card resume");
    app.pick(&[[0, 2], [0, 3]]);
    app.wait_for_result();
    assert_eq!((app.text_of("headline"), &app.get::<Settings>().party.scores[..2]), ("Ann wins".into(), &[1, 1][..]));
    app.click("match-change match-reset-score");
    assert_eq!(app.find("score-1"), None);
    app.click("back replays");
    assert!(app.shows("Race") && !app.shows("bot"), "{:?}", app.texts());
}

#[test]
fn a_target_is_shown_and_changed_by_key_or_click_among_seven_bots() {
    let mut app = TestApp::new();
    app.click("match-local blocks-match");
    for seat in 2..=8 {
        app.click(&format!("{} seat-{seat}-right", if seat > 2 { "match-seats-right" } else { "" }));
    }
    app.start_match("match-start");
    assert!(app.find("target-2").is_some());
    app.tap(&[KeyB]);
    assert!(app.find("target-3").is_some() && app.find("target-2").is_none());
    app.click("aim-7");
    assert_eq!(app.game::<Blocks>().target_of(Seat(1)), Some(Seat(7)));
    let under_mouse = app.find("aim-7").unwrap();
    let tint = app.world().get::<BackgroundColor>(under_mouse).unwrap().0.alpha();
    assert!(tint > 0.0 && tint < 0.2, "the well must show through a tint of {tint}");
    app.wait_until(|app| app.game::<Blocks>().wells().iter().skip(1).all(|well| well.stats().pieces > 0));
}

#[test]
fn side_panels_lose_their_captions_when_six_people_leave_no_room_for_them() {
    for (people, has_captions) in [(3, true), (6, false)] {
        let mut app = TestApp::new();
        app.click("match-local blocks-match");
        app.click(&"match-seats-right ".repeat(people - 2));
        app.start_match("match-start");
        assert_eq!(app.game::<Blocks>().people().len(), people);
        let texts = app.texts();
        assert_eq!(texts.iter().any(|text| text == "Next"), has_captions, "{texts:?}");
    }
}

#[test]
fn six_snakes_play_a_maze_in_teams_to_the_end() {
    let mut app = TestApp::new();
    app.click("match-local snake-match match-map-right");
    app.click(&"match-wins-left ".repeat(4));
    for seat in 2..=6 {
        app.click(&format!("{} seat-{seat}-right", if seat > 2 { "match-seats-right" } else { "" }));
    }
    app.start_match("match-teams match-start");
    app.wait_until(|app| app.state() != AppState::Playing);
    app.wait_for_result();
    let mut ranks = app.game::<Snake>().ranks();
    ranks.sort();
    assert!(ranks == [1, 1, 1, 2, 2, 2] && app.text_of("headline").ends_with(" win"));
    app.click("to-menu replays");
    assert!(app.shows("Duel") && !app.shows("2 snakes"), "{:?}", app.texts());
}

#[test]
fn people_give_up_one_after_another_and_the_last_leaves_no_bots_playing() {
    use recess_rules::{GameId, Status};
    for game in [GameId::Link, GameId::Blocks, GameId::Snake] {
        for (people, teams) in [(1, false), (2, false), (1, true)] {
            let mut app = TestApp::new();
            let plan = &mut app.world().resource_mut::<Settings>().into_inner().party.plan;
            plan.change_mode(game, "");
            plan.set_seat_count(4);
            plan.party.teams = teams;
            for player in &mut plan.party.players[people..] {
                player.bot = Some(1);
            }
            app.start_match("match-local match-start");
            for _ in 0..people {
                assert_eq!(app.state(), AppState::Playing);
                app.click("pause give-up give-up-confirm");
            }
            let play = &app.get::<recess::session::Session>().play;
            assert_eq!(play.summary().outcome, Status::Lost, "{game:?}, {people}, {teams}");
            let ranks = play.match_state().unwrap().ranks();
            assert_eq!(Some(&ranks[0]), ranks.iter().max());
        }
    }
}

#[test]
fn the_charts_after_a_match_of_two_people_name_their_player() {
    let mut app = TestApp::new();
    let plan = &mut app.world().resource_mut::<Settings>().into_inner().party.plan;
    plan.change_mode(recess_rules::GameId::Blocks, "");
    plan.party.players[0].name = "Ann".into();
    app.start_match("match-local match-start");
    for _ in 0..4 {
        app.tap(&[Enter, Space]);
        app.wait(5_000);
    }
    app.click("pause give-up give-up-confirm");
    app.wait_for_result();
    assert!(app.find("chart-owner").is_some() && app.shows("Ann") && !app.shows("Player 1"), "{:?}", app.texts());
}

#[test]
fn more_seats_in_the_settings_than_a_game_has_are_reported() {
    for (game, seats) in [("blocks", 9), ("checkers", 7)] {
        let players = r#"(name: "", bot: None, handicap: 0),"#.repeat(seats);
        let party = format!("(players: [{players}], teams: false, wins: 1, is_online: false, own_seat: None)");
        let plan = format!("(game: {game}, options: (), position: None, party: {party})");
        let folder = std::sync::Arc::new(tempfile::tempdir().unwrap());
        let settings = format!("(\nversion: 2,\nparty: (plan: {plan}, scores: (0, 0, 0, 0, 0, 0, 0, 0)),\n)");
        std::fs::write(folder.path().join("settings.ron"), settings).unwrap();
        let mut app = TestApp::at(folder);
        app.assert_shows("settings.ron is damaged, at line 3");
        app.click("match-local");
        assert!(app.find("name-2").is_some() && app.find("name-3").is_none());
    }
}

#[test]
fn checkers_calls_its_players_by_name_and_alternates_the_first_move() {
    let mut app = TestApp::new();
    app.click("match-local checkers-match name-2");
    app.type_by_ime("Bo");
    app.click("match-start");
    assert_eq!(app.text_of("turn"), "Player 1 to move");
    app.click("pause give-up give-up-confirm");
    app.wait_for_result();
    app.click("match-rematch");
    assert_eq!((app.text_of("turn"), app.game::<Checkers>().mover()), ("Bo to move".into(), Seat(2)));
}

#[test]
fn a_script_plays_a_match_of_several_seats() {
    let script = "3: pick 0 0, 3: pick 0 1, wait 2500, 3: pick 0 0, 3: pick 0 1";
    let state = run("link --mode race --seats 3 --rounds 2", "AA", script);
    assert_fields(&state, json!({ "state": "Won", "places": [3, 1, 2], "round": 2, "refused": 0 }));
    assert_eq!([0, 1, 2].map(|seat| state["players"][seat]["place"].clone()), [2, 2, 1].map(|place| json!(place)));
}
