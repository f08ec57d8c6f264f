use bevy::{
    input::ButtonState::*,
    prelude::{KeyCode::*, *},
};
use recess::internals::{
    games::blocks::{
        bot::{Effort, Sight, Weights, choose},
        play::Advice,
        rules::{Blocks, Mode, Options, Piece, RIVAL, Rival},
        ui::Trial,
    },
    kit::{Game, GameId, Setup, Status},
    shell::{
        catalogue::chosen, editor::Easel, keeping::ScoreBook, session::Session, settings::Settings, state::AppState,
        venue::StartsPrograms,
    },
};
use serde_json::json;

use crate::{
    blocks_bot::own_bot,
    desk::{Desk, setup},
    program::assert_fields,
};

fn options(mode: Mode, queue: &str) -> Options {
    Options { mode, queue: Options::parse_queue(queue).unwrap(), ..default() }
}

fn versus(rival: Rival) -> Options {
    Options { rival, ..options(Mode::Versus, "") }
}

impl Desk {
    fn advice(&mut self) -> Option<Piece> {
        self.world().query::<&Advice>().single(self.app.world()).unwrap().0
    }

    /// The keys that the bot would press, each as a real key.
    fn place_like_the_bot(&mut self) {
        let sight = Sight::of(self.game::<Blocks>().own()).unwrap();
        for key in sight.keys_to(choose(&sight, &Weights::TIDY, Effort::of_width(4), &default())).unwrap() {
            self.queue_tap([ArrowLeft, ArrowRight, KeyX, KeyZ, ArrowDown, Space, KeyC][key as usize]);
        }
    }
}

#[test]
fn a_timed_mode_opens_with_a_countdown_that_charges_a_held_key() {
    let mut desk = Desk::playing::<Blocks>(options(Mode::Sprint, "O"), "");
    desk.key(ArrowLeft, Pressed);
    desk.wait(1_450);
    assert!(desk.find("countdown").is_some() && desk.report()["time_ms"] == 0);
    desk.wait(200);
    assert_eq!(desk.game::<Blocks>().own().piece().unwrap().x, 0);
    assert_eq!(Desk::playing::<Blocks>(options(Mode::Zen, ""), "").find("countdown"), None);
}

#[test]
fn a_sprint_is_ranked_by_time_and_shows_splits_against_the_best() {
    let mut desk = Desk::new();
    for (seed, piece_time) in [(1, 200), (2, 100)] {
        desk.start::<Blocks>(&Setup::new(seed, options(Mode::Sprint, "")));
        desk.flush();
        desk.wait(1_550);
        while desk.state() == AppState::Playing {
            desk.place_like_the_bot();
            desk.sleep(piece_time);
        }
        desk.wait_for_result();
        assert!(desk.text_of("headline").starts_with("Done in 0:") && desk.find("split").is_some());
        assert_eq!(desk.find("split-gap").is_some(), seed == 2);
    }
    assert!(desk.text_of("split-gap").starts_with('−') && desk.text_of("figure-blocks-pieces-rate") != "0.00");
    let mut figures = desk.world().query::<(&Name, &Text)>();
    let is_rate = |(name, _): &(&Name, &Text)| name.as_str() == "figure-blocks-pieces-rate";
    let rates: Vec<&Text> = figures.iter(desk.app.world()).filter(is_rate).map(|(_, text)| text).collect();
    assert!(rates.len() == 2 && rates[0] == rates[1], "the panel and the result: {rates:?}");
    let book = desk.get::<ScoreBook>();
    assert_eq!(book.table(GameId::Blocks, &book.all()[0].league), [&book.all()[1], &book.all()[0]]);
}

#[test]
fn the_trainer_shows_the_shortest_keys_after_a_fault() {
    let mut desk = Desk::new();
    desk.world().resource_mut::<Settings>().aids.trainer = true;
    desk.start::<Blocks>(&setup(options(Mode::Zen, "OO"), ""));
    desk.tap(&[ArrowLeft, ArrowLeft, ArrowLeft, Space]);
    assert!(desk.shows("Hold Left") && desk.shows("Tap Right") && desk.text_of("figure-blocks-faults") == "1");
    desk.tap(&[Space]);
    assert_eq!(desk.find("trainer"), None);
}

#[test]
fn zen_has_hold_undo_a_hint_and_a_way_to_empty_the_field() {
    let mut desk = Desk::playing::<Blocks>(options(Mode::Zen, "SOOIJL"), "######..../######....");
    desk.tap(&[KeyC, Space, KeyU]);
    assert!(desk.find("hold-S").is_some() && desk.report()["entities"] == 16);
    desk.tap(&[F5]);
    desk.wait_until(|desk| desk.advice().is_some());
    desk.tap(&[F6]);
    desk.wait_until(|desk| desk.shows("can be emptied with 2 pieces"));
    for _ in 0..2 {
        desk.wait_until(|desk| desk.advice().is_some());
        let x = desk.advice().unwrap().x;
        desk.tap(&vec![ArrowRight; x as usize - 4]);
        desk.tap(&[Space]);
    }
    assert!(desk.shows("All clear!") && desk.advice().is_none());
}

#[test]
fn a_field_goes_to_the_editor_with_its_queue_and_to_a_friend_as_a_fumen() {
    let mut desk = Desk::playing::<Blocks>(options(Mode::Zen, "TIOLJSZ"), "#.########");
    desk.tap(&[Space]);
    let board = desk.report()["board"].clone();
    desk.click("pause fumen-field blocks-paint");
    assert_eq!(desk.get::<Easel>().drawing().options.read::<Options>().unwrap().queue_text(), "IOLJSZ");
    desk.click("queue");
    desk.type_by_ime("z z");
    desk.click("map-try");
    assert_eq!((desk.report()["board"].clone(), desk.report()["piece"]["kind"].clone()), (board.clone(), json!("Z")));
    desk.click("pause save-and-leave blocks-setup fumen-paste");
    assert_fields(&desk.report(), json!({ "mode": "zen", "board": board }));
}

#[test]
fn a_replay_can_show_where_the_bot_would_have_put_each_piece() {
    let mut desk = Desk::playing::<Blocks>(Options::default(), "");
    assert_eq!(desk.find("blocks-coach"), None);
    desk.tap(&[Space, Space]);
    desk.wait(60_000);
    desk.click("pause give-up give-up-confirm");
    desk.wait_for_result();
    desk.click("watch-replay roll blocks-coach");
    desk.wait_until(|desk| desk.advice().is_some());
    assert_eq!(desk.advice().unwrap().shape, desk.game::<Blocks>().own().piece().unwrap().shape);
    desk.click("blocks-coach");
    assert_eq!(desk.advice(), None);
}

#[test]
fn two_people_each_hold_their_own_keys() {
    let mut desk = Desk::playing::<Blocks>(Options { rival: Rival::Person, ..options(Mode::Versus, "OO") }, "");
    desk.wait(1_550);
    desk.key(ArrowLeft, Pressed);
    desk.key(KeyD, Pressed);
    desk.wait(500);
    let columns =
        |desk: &Desk| desk.game::<Blocks>().wells().iter().map(|well| well.piece().unwrap().x).collect::<Vec<_>>();
    assert_eq!(columns(&desk), [0, 8]);
    desk.key(KeyD, Released);
    desk.tap_pad(&[GamepadButton::DPadLeft]);
    assert_eq!(columns(&desk), [0, 7]);
}

#[test]
fn the_bot_wins_a_match_that_nobody_plays_and_its_replay_holds() {
    let mut desk = Desk::playing::<Blocks>(versus(Rival::Steady), &"#####.####/".repeat(14));
    desk.wait_until(|desk| desk.find("garbage-").is_some());
    desk.wait_until(|desk| {
        desk.tap(&[Space]);
        desk.state() == AppState::Lost
    });
    desk.wait_for_result();
    assert_eq!(desk.text_of("headline"), "Steady bot wins!");
    let play = &desk.get::<Session>().play;
    let mut again = play.wound_back();
    again.advance_to(play.now());
    assert_eq!((again.report(), again.refused()), (play.report(), 0));
}

#[test]
fn another_program_is_the_rival_or_forfeits_with_a_message() {
    let mut desk = Desk::new();
    desk.world().insert_resource(StartsPrograms);
    desk.world().resource_mut::<Settings>().program = own_bot();
    desk.start::<Blocks>(&setup(versus(Rival::Program), ""));
    desk.wait_until(|desk| desk.game::<Blocks>().well(RIVAL).tally().keys > 4);
    desk.world().resource_mut::<Settings>().program = "true".into();
    desk.click("pause restart replace-confirm");
    desk.wait_until(|desk| desk.shows("forfeits: it has stopped running"));
    assert_eq!(desk.game::<Blocks>().outcome(), Status::Won);
}

#[test]
fn handling_is_tried_on_its_page_by_keys_alone() {
    let mut desk = Desk::new();
    desk.click("blocks-setup blocks-handling");
    while desk.focus() != Some("blocks-arr") {
        desk.tap(&[Tab]);
    }
    desk.tap(&[ArrowLeft; 4]);
    assert_eq!(chosen::<Blocks>(desk.get()).handling.arr, 0);
    desk.tap(&[Tab, Tab]);
    desk.key(ArrowLeft, Pressed);
    desk.frame(0);
    let column = |desk: &Desk| desk.get::<Trial>().play.game().own().piece().unwrap().x;
    desk.wait(166);
    assert!(column(&desk) > 0);
    desk.wait(1);
    assert_eq!(column(&desk), 0);
    desk.tap(&[ArrowUp]);
    assert_eq!(desk.focus(), Some("blocks-das"));
}
