use bevy::prelude::{KeyCode::*, *};
use recess::internals::{
    games::link::{
        bot::{Solution, solve_within},
        rules::{Item, Level, Link, Mode, Options, RIVAL, Rival, board::tiles},
    },
    kit::{Game, GameId, Size},
    shell::{keeping::ScoreBook, session::Session, settings::Settings, state::AppState},
};
use serde_json::json;

use crate::{desk::Desk, program::assert_fields, solver::TRAP};

fn options(mode: Mode) -> Options {
    Options { mode, ..default() }
}

impl Desk {
    /// Clicks an order that the solver finds.
    fn solve_level(&mut self) {
        let side = self.game::<Link>().own().clone();
        let Solution::Clearable(moves) = solve_within(side.board(), side.shift(), std::time::Duration::from_secs(60))
        else {
            panic!("the deal cannot be cleared")
        };
        moves.into_iter().for_each(|pair| self.pick(&pair.map(Into::into)));
        self.wait_for_result();
    }

    fn is_last_game_ranked(&mut self) -> bool {
        self.flush();
        self.get::<ScoreBook>().all().last().unwrap().ranked
    }
}

#[test]
fn relaxed_has_no_limits_and_any_help_makes_it_unranked() {
    let helps: [&[KeyCode]; 3] = [&[], &[F5], &[F6; 9]];
    for keys in helps {
        let mut desk = Desk::playing::<Link>(Options { size: Size::new(6, 4), ..options(Mode::Relaxed) }, "");
        desk.sleep(3_600_000);
        desk.tap(keys);
        assert_fields(&desk.report(), json!({ "state": "Playing", "time_left_ms": null, "hints": null, "refused": 0 }));
        desk.solve_level();
        assert_eq!(desk.is_last_game_ranked(), keys.is_empty());
    }
}

#[test]
fn undo_and_redo_bring_the_tiles_back_and_clear_the_selection() {
    let mut desk = Desk::playing::<Link>(options(Mode::Relaxed), "AABBCC");
    desk.pick(&[[0, 0], [0, 1], [0, 2], [0, 3], [0, 4]]);
    desk.tap(&[KeyU, KeyU]);
    assert_fields(&desk.report(), json!({ "board": ["AABBCC"], "entities": 6, "selected": null, "score": 0 }));
    desk.click("control-redo");
    assert_fields(&desk.report(), json!({ "board": ["..BBCC"], "entities": 4, "selected": null, "score": 10 }));
}

#[test]
fn a_dead_board_says_so_and_offers_to_go_back_or_to_shuffle() {
    let mut desk = Desk::playing::<Link>(options(Mode::Relaxed), "AB/BA");
    assert_eq!(
        (desk.text_of("lamp"), desk.report()["board"].clone()),
        ("No move is left.".into(), json!(["AB", "BA"]))
    );
    desk.tap(&[F6]);
    assert!(!desk.shows("No move is left."));
}

#[test]
fn the_lamp_tells_the_moment_a_board_is_spoiled_and_one_button_goes_back() {
    let mut desk = Desk::new();
    desk.world().resource_mut::<Settings>().aids.lamp = true;
    desk.start::<Link>(&crate::desk::setup(options(Mode::Relaxed), &format!("{TRAP}/CCDD")));
    desk.wait_until(|desk| desk.shows("can still be cleared"));
    let before = desk.report()["board"].clone();
    desk.pick(&[[0, 0], [0, 1]]);
    desk.wait_until(|desk| desk.shows("can no longer be cleared"));
    desk.pick(&[[3, 0], [3, 1]]);
    desk.wait_until(|desk| desk.shows("Go back 2 moves"));
    desk.click("control-rescue");
    assert_eq!(desk.report()["board"], before);
    assert!(desk.get::<Session>().origin.assisted);
}

#[test]
fn a_journey_level_earns_stars_by_time_and_opens_the_next_for_good() {
    let mut desk = Desk::new();
    desk.click("link-setup journey");
    assert_eq!(desk.find("level-2"), None);
    desk.click("level-1");
    desk.sleep(Level::nth(1).star_times[1] + 1);
    desk.solve_level();
    assert!(desk.state() == AppState::Won && desk.find("stars-2").is_some());
    desk.click("next-level");
    assert_eq!(desk.game::<Link>().level(), 2);
    desk.solve_level();
    let mut desk = desk.reopen();
    assert_eq!([1, 2, 3].map(|level| desk.get::<ScoreBook>().stars(GameId::Link, level)), [2, 3, 0]);
    desk.click("link-setup journey");
    assert_eq!((desk.find("level-4"), desk.focus()), (None, Some("level-3")));
}

#[test]
fn the_rival_plays_the_same_deal_and_wins_a_race_that_nobody_runs() {
    let mut desk = Desk::playing::<Link>(Options { rival: Rival::Quick, ..options(Mode::Race) }, "");
    let dealt = desk.game::<Link>().board().clone();
    assert_eq!(desk.game::<Link>().side(RIVAL).unwrap().board(), &dealt);
    desk.wait(20_000);
    let left = tiles(desk.game::<Link>().side(RIVAL).unwrap().board()).count();
    let mut desk = desk.reopen();
    desk.click("link-card resume");
    assert!(left < 72 && left == tiles(desk.game::<Link>().side(RIVAL).unwrap().board()).count());
    while desk.state() == AppState::Playing {
        desk.sleep(200);
    }
    desk.wait_for_result();
    assert_eq!((desk.text_of("headline"), desk.game::<Link>().board()), ("The bot was faster".into(), &dealt));
}

#[test]
fn combos_in_a_race_earn_a_fog_and_a_bomb() {
    let mut desk = Desk::playing::<Link>(options(Mode::Race), "AABBCCDDEEFFGHHG");
    desk.tap(&[F7, F8]);
    assert_eq!(desk.report()["refused"], 2);
    desk.pick(&std::array::from_fn::<_, 13, _>(|col| [0, col as i32]));
    assert_eq!([Item::Bomb, Item::Fog].map(|item| desk.game::<Link>().own().stock(item)), [Some(1); 2]);
    desk.tap(&[F7, F8]);
    let report = desk.report();
    assert_eq!((&report["board"], &report["players"][1]["fog_left_ms"]), (&json!([".............HH."]), &json!(5_000)));
    desk.pick(&[[0, 13], [0, 14]]);
    assert_eq!(desk.game::<Link>().outcome(), recess::internals::kit::Status::Won);
}

#[test]
fn the_menu_answers_while_a_large_board_is_dealt() {
    let mut desk = Desk::new();
    let setup = crate::desk::setup(Options { size: Size::new(64, 40), ..options(Mode::Relaxed) }, "");
    recess::internals::shell::launch::play(desk.world(), GameId::Link, &setup.erased(), default());
    assert!(!desk.world().contains_resource::<Session>(), "the deal held the frame up");
    desk.wait_until(|desk| desk.state() == AppState::Playing);
    assert_eq!(desk.report()["entities"], 2_560);
}
