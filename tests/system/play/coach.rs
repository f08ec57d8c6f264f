use bevy::prelude::{KeyCode::*, *};
use recess::{
    games::checkers::{entities::MoveHint, ui::HintSearch},
    session::{
        Session, launch,
        persistence::{SaveSlot, SavedGames, ScoreHistory},
        state::AppState,
    },
};
use recess_rules::{
    Game, GameCommand, Playthrough, SearchLimit, Seat, Setup,
    checkers::{
        Checkers, HopRule, Move, Options, Skill,
        bot::{Bot, Review, estimate::advance, solver::Solver},
    },
};
use strum::VariantArray;

use crate::{program::star, test_app::TestApp};

fn is_my_turn(app: &mut TestApp) -> bool {
    app.game::<Checkers>().mover_is_person() || app.state() != AppState::Playing
}

fn make_move(app: &mut TestApp, from: u8, to: u8) {
    app.click_holes(&[from, to]);
    if app.holes_of(1).contains(&from) {
        app.tap(&[Enter]);
    }
}

fn solve(app: &mut TestApp) {
    let stop = default();
    let solution =
        Solver::new(app.game::<Checkers>().position()).solve(9, &SearchLimit::nodes(u64::MAX, &stop)).unwrap().unwrap();
    for (from, to) in solution {
        make_move(app, from.number(), to.number());
    }
    app.wait_for_result();
}

#[test]
fn one_click_starts_a_game_against_a_bot_and_undo_goes_back_to_the_person() {
    let mut app = TestApp::new();
    app.click("checkers-card");
    assert_eq!(app.game::<Checkers>().options().bot(Seat(2)), Some(Skill::DEFAULT));
    let start = app.report()["board"].clone();
    app.click_holes(&[6, 14]);
    app.wait_until(is_my_turn);
    assert_eq!(app.game::<Checkers>().position().moves_made(Seat(2)), 1);
    app.click("control-undo");
    assert_eq!(app.report()["board"], start);
}

#[test]
fn thinking_stops_on_a_pause_an_undo_and_leaving() {
    let options = Options { bots: [None, Some(Skill::BEST), None, None, None, None], ..default() };
    // From the default position the bot would need no search.
    let position = star(&[&[0, 1, 2, 3, 4, 5, 6, 7, 8, 9], &[103, 111, 112, 113, 115, 116, 117, 118, 119, 120]]);
    let [mut app, _] = [Escape, KeyU].map(|stop_key| {
        let mut app = TestApp::playing::<Checkers>(options, &position);
        app.tap(&[Space, Space, ArrowUp, Space]);
        assert!(app.is_a_bot_thinking());
        app.tap(&[stop_key]);
        assert!(!app.is_a_bot_thinking(), "{stop_key:?}");
        app
    });
    app.tap(&[Escape]);
    // A hint for the first move would need no search either.
    app.wait_until(|app| app.get::<Session>().play.log_len() == 2);
    app.tap(&[F5]);
    assert_eq!(app.count::<HintSearch>(), 1);
    app.click("pause save-and-leave");
    assert_eq!(app.count::<HintSearch>(), 0);
}

#[test]
fn a_hint_shows_the_best_move_and_unranks_the_game() {
    let mut app = TestApp::playing::<Checkers>(Options::default(), &star(&[&[50], &[60, 81, 105]]));
    app.tap(&[F5]);
    app.wait_until(|app| app.count::<MoveHint>() == 1);
    let (from, to) = app.world().query::<&MoveHint>().single(app.inner.world()).unwrap().holes;
    assert_eq!((from.number(), to.number(), app.get::<Session>().origin.assisted), (50, 113, true));
}

#[test]
fn the_review_marks_the_costliest_moves_and_lets_one_be_played_again() {
    let mut options = Options::default();
    options.bots[1] = Some(Skill::DEFAULT);
    options.rating = Some(1_100);
    // The seed and the rating are fixed, since the bot's replies decide which of our moves cost most.
    let mut app = TestApp::playing::<Checkers>(options, "");
    for (from, to) in [(3, 16), (16, 3), (5, 16), (16, 5)] {
        make_move(&mut app, from, to);
        app.wait_until(is_my_turn);
    }
    app.click("pause give-up give-up-confirm");
    app.wait_for_result();
    app.click("checkers-review");
    app.wait_until(|app| app.find("mistake-2").is_some());
    let lines: Vec<String> = app.texts().into_iter().filter(|text| text.contains("cost about")).collect();
    for retreat in ["Move 2 ", "Move 4 "] {
        assert!(lines.iter().any(|line| line.contains(retreat)), "{lines:?}");
    }

    app.click("mistake-1");
    assert_eq!((app.state(), app.count::<MoveHint>()), (AppState::Replaying, 1));
    app.click("play-from-here");
    assert!(app.state() == AppState::Playing && is_my_turn(&mut app) && app.get::<Session>().origin.assisted);
}

#[test]
fn the_review_marks_the_one_retreat_of_a_good_game() {
    for (seed, &hop) in (1..7).zip(HopRule::VARIANTS.iter().cycle()) {
        let mut play = Playthrough::<Checkers>::start(Setup::new(seed, Options { hop, ..default() })).unwrap();
        let bot = Bot::new(Skill::try_from(4).unwrap(), seed);
        for _ in 0..20 {
            assert!(bot.play_turn(&mut play));
        }
        let moves = play.game().position().moves().flat_map(|(from, holes)| holes.iter().map(move |to| (from, to)));
        let (from, to) = moves.min_by_key(|&(from, to)| advance(0, from, to)).unwrap();
        assert!(play.play(GameCommand::Act(Move::between(from, to))));
        for _ in 0..3 {
            assert!(bot.play_turn(&mut play));
        }
        let review = Review::of(&play, &default()).unwrap();
        let is_marked = review.mistakes.iter().any(|mistake| (mistake.seat, mistake.number) == (Seat::FIRST, 11));
        assert!(is_marked, "{hop:?}: {:?}", review.mistakes);
    }
}

#[test]
fn the_lessons_lead_to_the_puzzles_and_replace_no_game() {
    let mut app = TestApp::new();
    app.click("checkers-card");
    app.click_holes(&[6, 14]);
    app.click("pause save-and-leave checkers-setup checkers-tasks lesson-1");
    for title in ["The step", "The hop", "The chain", "The ladder", "The last marble", "Puzzle 1"] {
        assert_eq!(app.text_of("turn"), title);
        solve(&mut app);
        assert_eq!(app.text_of("headline"), "All home!");
        app.click("checkers-next-task");
    }
    app.click("pause save-and-leave checkers-setup checkers-tasks");
    assert_eq!(app.focus(), Some("puzzle-2"), "the first that is not solved");
    assert!(app.get::<SavedGames>().has_progress(&SaveSlot::new(Checkers::ID, "classic")));
}

#[test]
fn a_puzzle_is_lost_when_its_moves_run_out() {
    let mut app = TestApp::new();
    app.click("checkers-setup checkers-tasks lesson-2");
    app.click_holes(&[92, 93]);
    app.wait_for_result();
    assert_eq!((app.state(), app.focus()), (AppState::Lost, Some("checkers-try-again")));
}

#[test]
fn a_puzzle_is_the_daily_game() {
    let mut app = TestApp::new();
    app.click("daily checkers-daily");
    solve(&mut app);
    app.click("to-menu daily");
    assert_eq!(app.text_of("streak"), "A streak of 1 day");
}

#[test]
fn the_scoreboard_races_the_best_win_on_that_deal_in_rows() {
    let mut app = TestApp::demo();
    let best = app
        .get::<ScoreHistory>()
        .of_game(Checkers::ID)
        .find(|score| score.result.is_some())
        .unwrap()
        .deal
        .clone()
        .unwrap();
    launch::play_code(app.world(), &best).unwrap();
    app.settle();
    app.click("replace-confirm");
    app.flush();
    assert_eq!(app.text_of("rival"), "Level with your best");
    make_move(&mut app, 6, 14);
    assert_eq!(app.text_of("rival"), "1 behind your best");
}
