use bevy::{
    input::ButtonState::*,
    prelude::{KeyCode::*, *},
};
use recess::{
    games::blocks::{entities::Advice, ui::HandlingTest},
    screens::editor::MapEditor,
    session::{
        Session, online::ExternalProgramsAllowed, persistence::ScoreHistory, registry::chosen_options,
        settings::Settings, state::AppState,
    },
};
use recess_rules::{
    Game, GameId, Setup, Status,
    blocks::{
        Blocks, Mode, Options, Piece, RIVAL, Rival,
        bot::{BotView, SearchEffort, Style, choose},
    },
};
use serde_json::json;

use crate::{
    blocks_bot::own_bot_command,
    program::assert_fields,
    test_app::{TestApp, setup},
};

pub fn options(mode: Mode, queue: &str) -> Options {
    Options { mode, queue: Options::parse_queue(queue).unwrap(), ..default() }
}

fn versus(rival: Rival) -> Options {
    Options { rival, ..options(Mode::Versus, "") }
}

impl TestApp {
    fn advice(&mut self) -> Option<Piece> {
        self.world().query::<&Advice>().single(self.inner.world()).unwrap().0
    }

    /// Queues a real key press for each key that the bot would use.
    fn place_like_the_bot(&mut self) {
        let view = BotView::of(self.game::<Blocks>().own()).unwrap();
        for key in view.keys_to(choose(&view, Style::Tidy, SearchEffort::of_width(4), &default())).unwrap() {
            self.queue_tap([ArrowLeft, ArrowRight, KeyX, KeyZ, ArrowDown, Space, KeyC][key as usize]);
        }
    }
}

#[test]
fn a_timed_mode_opens_with_a_countdown_that_charges_a_held_key() {
    let mut app = TestApp::playing::<Blocks>(options(Mode::Sprint, "O"), "");
    app.key(ArrowLeft, Pressed);
    app.wait(1_450);
    assert!(app.find("countdown").is_some() && app.report()["time_ms"] == 0);
    app.wait(200);
    assert_eq!(app.game::<Blocks>().own().piece().unwrap().x, 0);
    assert_eq!(TestApp::playing::<Blocks>(options(Mode::Zen, ""), "").find("countdown"), None);
}

#[test]
fn a_sprint_is_ranked_by_time_and_shows_splits_against_the_best() {
    let mut app = TestApp::new();
    for (seed, piece_time) in [(1, 200), (2, 100)] {
        app.start::<Blocks>(&Setup::new(seed, options(Mode::Sprint, "")));
        app.flush();
        app.wait(1_550);
        while app.state() == AppState::Playing {
            app.place_like_the_bot();
            app.sleep(piece_time);
        }
        app.wait_for_result();
        assert!(app.text_of("headline").starts_with("Done in 0:") && app.find("split").is_some());
        assert_eq!(app.find("split-gap").is_some(), seed == 2);
    }
    assert!(app.text_of("split-gap").starts_with('−') && app.text_of("figure-blocks-pieces-rate") != "0.00");
    let mut figures = app.world().query::<(&Name, &Text)>();
    let is_rate = |(name, _): &(&Name, &Text)| name.as_str() == "figure-blocks-pieces-rate";
    let rates: Vec<&Text> = figures.iter(app.inner.world()).filter(is_rate).map(|(_, text)| text).collect();
    assert!(rates.len() == 2 && rates[0] == rates[1], "the panel and the result: {rates:?}");
    let history = app.get::<ScoreHistory>();
    assert_eq!(history.table(GameId::Blocks, &history.all()[0].category), [&history.all()[1], &history.all()[0]]);
}

#[test]
fn the_trainer_shows_the_shortest_keys_after_a_fault() {
    let mut app = TestApp::new();
    app.world().resource_mut::<Settings>().aids.set(recess::games::blocks::ids::TRAINER, true);
    app.start::<Blocks>(&setup(options(Mode::Zen, "OO"), ""));
    app.tap(&[ArrowLeft, ArrowLeft, ArrowLeft, Space]);
    assert!(app.shows("Hold Left") && app.shows("Tap Right") && app.text_of("figure-blocks-faults") == "1");
    app.tap(&[Space]);
    assert_eq!(app.find("trainer"), None);
}

#[test]
fn zen_has_hold_undo_a_hint_and_a_way_to_empty_the_field() {
    let mut app = TestApp::playing::<Blocks>(options(Mode::Zen, "SOOIJL"), "######..../######....");
    app.tap(&[KeyC, Space, KeyU]);
    assert!(app.find("hold-S").is_some() && app.report()["entities"] == 16);
    app.tap(&[F5]);
    app.wait_until(|app| app.advice().is_some());
    app.tap(&[F6]);
    app.wait_until(|app| app.shows("can be emptied with 2 pieces"));
    for _ in 0..2 {
        app.wait_until(|app| app.advice().is_some());
        let x = app.advice().unwrap().x;
        app.tap(&vec![ArrowRight; x as usize - 4]);
        app.tap(&[Space]);
    }
    assert!(app.shows("All clear!") && app.advice().is_none());
}

#[test]
fn a_field_goes_to_the_editor_with_its_queue_and_to_a_friend_as_a_fumen() {
    let mut app = TestApp::playing::<Blocks>(options(Mode::Zen, "TIOLJSZ"), "#.########");
    app.tap(&[Space]);
    let board = app.report()["board"].clone();
    app.click("pause fumen-field blocks-paint");
    assert_eq!(app.get::<MapEditor>().to_user_map().options.read::<Options>().unwrap().queue_text(), "IOLJSZ");
    app.click("queue");
    app.type_by_ime("z z");
    app.click("map-try");
    assert_eq!((app.report()["board"].clone(), app.report()["piece"]["kind"].clone()), (board.clone(), json!("Z")));
    app.click("pause save-and-leave blocks-setup fumen-paste");
    assert_fields(&app.report(), json!({ "mode": "zen", "board": board }));
}

#[test]
fn a_replay_can_show_where_the_bot_would_have_put_each_piece() {
    let mut app = TestApp::playing::<Blocks>(Options::default(), "");
    assert_eq!(app.find("blocks-coach"), None);
    app.tap(&[Space, Space]);
    app.wait(60_000);
    app.click("pause give-up give-up-confirm");
    app.wait_for_result();
    app.click("watch-replay roll blocks-coach");
    app.wait_until(|app| app.advice().is_some());
    assert_eq!(app.advice().unwrap().shape, app.game::<Blocks>().own().piece().unwrap().shape);
    app.click("blocks-coach");
    assert_eq!(app.advice(), None);
}

#[test]
fn two_people_each_hold_their_own_keys() {
    let mut app = TestApp::playing::<Blocks>(Options { rival: Rival::Person, ..options(Mode::Versus, "OO") }, "");
    app.wait(1_550);
    app.key(ArrowLeft, Pressed);
    app.key(KeyD, Pressed);
    app.wait(500);
    let columns =
        |app: &TestApp| app.game::<Blocks>().wells().iter().map(|well| well.piece().unwrap().x).collect::<Vec<_>>();
    assert_eq!(columns(&app), [0, 8]);
    app.key(KeyD, Released);
    app.tap_pad(&[GamepadButton::DPadLeft]);
    assert_eq!(columns(&app), [0, 7]);
}

#[test]
fn the_bot_wins_a_match_that_nobody_plays_and_its_replay_holds() {
    let mut app = TestApp::playing::<Blocks>(versus(Rival::Steady), &"#####.####/".repeat(14));
    app.wait_until(|app| app.find("garbage-").is_some());
    app.wait_until(|app| {
        app.tap(&[Space]);
        app.state() == AppState::Lost
    });
    app.wait_for_result();
    assert_eq!(app.text_of("headline"), "Steady bot wins!");
    let play = &app.get::<Session>().play;
    let mut again = play.rewound();
    again.advance_to(play.now());
    assert_eq!((again.report(), again.refused()), (play.report(), 0));
}

#[test]
fn another_program_is_the_rival_or_forfeits_with_a_message() {
    let mut app = TestApp::new();
    app.world().insert_resource(ExternalProgramsAllowed);
    app.world().resource_mut::<Settings>().program = own_bot_command();
    app.start::<Blocks>(&setup(versus(Rival::Program), ""));
    app.wait_until(|app| app.game::<Blocks>().well(RIVAL).stats().keys > 4);
    app.world().resource_mut::<Settings>().program = "true".into();
    app.click("pause restart replace-confirm");
    app.wait_until(|app| app.shows("forfeits: it has stopped running"));
    assert_eq!(app.game::<Blocks>().status_for_people(), Status::Won);
}

#[test]
fn handling_is_tried_on_its_page_by_keys_alone() {
    let mut app = TestApp::new();
    app.click("blocks-setup blocks-handling");
    while app.focus() != Some("blocks-arr") {
        app.tap(&[Tab]);
    }
    app.tap(&[ArrowLeft; 4]);
    assert_eq!(chosen_options::<Blocks>(app.get()).handling.arr, 0);
    while app.focus() != Some("trial") {
        app.tap(&[Tab]);
    }
    app.key(ArrowLeft, Pressed);
    app.frame(0);
    let column = |app: &TestApp| app.get::<HandlingTest>().play.game().own().piece().unwrap().x;
    app.wait(166);
    assert!(column(&app) > 0);
    app.wait(1);
    assert_eq!(column(&app), 0);
    app.tap(&[ArrowUp]);
    assert_eq!(app.focus(), Some("blocks-das"));
}

#[test]
fn the_longest_survival_heads_its_table() {
    let mut app = TestApp::new();
    for time in [9_000, 12_000, 6_000] {
        app.start::<Blocks>(&setup(options(Mode::Survival, ""), ""));
        app.wait(1_550 + time);
        app.click("pause give-up give-up-confirm");
        app.wait_for_result();
    }
    app.click("to-menu blocks-modes");
    assert_eq!(app.text_of("progress-survival"), "Best: 0:12.00");
}

#[test]
fn a_custom_game_is_set_up_by_pad_and_shows_only_what_it_has() {
    let mut app = TestApp::new();
    app.click("blocks-modes mode-custom pause save-and-leave blocks-setup");
    for (row, button, presses) in
        [("blocks-previews", GamepadButton::DPadLeft, 4), ("blocks-hold-rule", GamepadButton::DPadRight, 2)]
    {
        recess::ui::focus::go_to(app.world(), row);
        app.tap_pad(&vec![button; presses]);
    }
    app.click("new-game");
    app.wait(1_550);
    app.tap(&[KeyC]);
    assert_eq!((app.report()["next"].as_array().unwrap().len(), app.report()["hold"].is_null()), (1, true));
    assert!(app.shows("Next") && !app.shows("Hold"));
}

#[test]
fn a_way_to_empty_the_field_that_begins_with_hold_says_both() {
    let mut app = TestApp::playing::<Blocks>(options(Mode::Zen, "SISSSSS"), "######....");
    app.tap(&[F6]);
    app.wait_until(|app| app.advice().is_some());
    app.assert_shows("The field can be emptied with one piece. Use Hold first");
}
