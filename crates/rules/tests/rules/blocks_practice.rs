//! Lessons, puzzles, openers, the finesse trainer and the review.

use std::sync::atomic::AtomicBool;

use recess_rules::{
    AnyPlaythrough, GameLog, GameOptions, Job, OptionNumbers, Playthrough, SearchLimit, Setup, Status,
    blocks::{
        Blocks, Exercise, Field, FinesseInput, Goal, GuideStep, Mode, Options, Piece, Shape, Spin,
        bot::{BeamSearch, Flaw, Placement, ReviewGame, SearchEffort, SolveExercise, Style, Turns, play_out},
        finesse, fumen,
    },
};

use crate::support::{blocks_options, place, play_blocks, run_script, setup};

fn follow_guide(play: &mut Playthrough<Blocks>) {
    while let Some(piece) = play.game().own().target() {
        let pieces = play.game().own().stats().pieces;
        if play.game().exercise().unwrap().goal == Goal::Finesse {
            for input in finesse::shortest(piece, play.game().own().field().stack()).unwrap() {
                match *input {
                    FinesseInput::Tap(key) => run_script(play, key.into()),
                    FinesseInput::Hold(key) => {
                        run_script(play, &format!("press {0}, wait 600, release {0}", <&str>::from(key)))
                    }
                }
            }
            run_script(play, "drop");
        } else {
            place(play, Placement { piece: piece.canonical(), spin: Spin::Full });
        }
        assert_eq!(play.game().own().stats().pieces, pieces + 1, "{piece:?}");
    }
}

#[test]
fn every_exercise_is_won_by_keys_and_needs_all_the_pieces_that_a_puzzle_gives() {
    for (mode, count) in [(Mode::Lesson, 10), (Mode::Puzzle, 40), (Mode::Opener, 2)] {
        assert_eq!(Exercise::all(mode).len(), count);
        for level in 1..=count as u8 {
            let mut play = play_blocks(Options::for_exercise(mode, level), "", "");
            match SolveExercise::of(play.game()) {
                Some(problem) => {
                    let solutions = problem.solutions(
                        100,
                        Turns::QuartersAndHalves,
                        &SearchLimit::nodes(0, &AtomicBool::new(false)),
                    );
                    assert!((1..100).contains(&solutions.len()), "{mode:?} {level} has {} solutions", solutions.len());
                    assert!(mode == Mode::Lesson || solutions.iter().all(|pieces| pieces.len() == problem.queue.len()));
                    for &placement in &solutions[0] {
                        place(&mut play, placement);
                    }
                }
                None => follow_guide(&mut play),
            }
            assert_eq!(play.status(), Status::Won, "{mode:?} {level}");
        }
    }
}

#[test]
fn the_openers_end_as_their_names_say() {
    let last_clear = |level| {
        let mut play = play_blocks(Options::for_exercise(Mode::Opener, level), "", "");
        follow_guide(&mut play);
        play.game().own().last_lock().unwrap().clear
    };
    assert_eq!((last_clear(1).spin, last_clear(1).rows), (Spin::Full, 2));
    assert!(last_clear(2).is_perfect_clear);
}

#[test]
fn an_exercise_is_lost_when_its_pieces_run_out_and_the_held_one_comes_last() {
    let mut play = play_blocks(Options::for_exercise(Mode::Lesson, 1), "", "hold, drop");
    assert_eq!((play.game().own().piece().unwrap().shape, play.game().own().hold()), (Shape::S, None));
    run_script(&mut play, "hold, drop");
    assert_eq!((play.status(), play.refused()), (Status::Lost, 1));
}

#[test]
fn a_misplaced_piece_or_one_with_a_fault_enters_again() {
    let play = play_blocks(Options::for_exercise(Mode::Opener, 1), "", "left, drop");
    assert_eq!((play.game().own().stats().pieces, play.game().own().piece().unwrap().x, play.score()), (0, 3, 0));

    let options = Options { redo_faults: true, ..blocks_options(Mode::Sprint, "OI") };
    assert!(!options.is_standard());
    let mut play = play_blocks(options, "", "left, left, left, left, drop");
    let well = play.game().own();
    assert_eq!((well.stats().pieces, well.stats().faults, well.piece().unwrap().shape), (0, 1, Shape::O));
    run_script(&mut play, "press left, wait 400, release left, drop");
    assert_eq!((play.game().own().stats().pieces, play.game().own().stats().faults), (1, 1));
}

fn opener(text: &str) -> Playthrough<Blocks> {
    let mut setup = Setup { position: Some(text.into()), ..Setup::new(1, blocks_options(Mode::Opener, "")) };
    fumen::unpack(&mut setup).unwrap();
    assert_eq!(
        Options::from_numbers(&mut OptionNumbers(setup.options.to_numbers().iter())).as_ref(),
        Some(&setup.options)
    );
    Playthrough::start(setup).unwrap()
}

#[test]
fn the_fumen_of_any_game_can_be_followed_to_the_same_field() {
    for mode in [Mode::Zen, Mode::Dig, Mode::Survival] {
        let mut game = play_blocks(blocks_options(mode, ""), "", "");
        play_out(&mut game, vec![Box::new(BeamSearch(Style::Attacking, SearchEffort::of_width(8)))], 41, |_| {});
        let mut play = opener(&fumen::of_game(&game));
        assert_eq!(play.game().exercise().unwrap().guide.len() as u32, game.game().own().stats().pieces);
        follow_guide(&mut play);
        assert_eq!((play.status(), play.game().own().stats().lines), (Status::Won, game.game().own().stats().lines));
    }
}

#[test]
fn a_fumen_that_only_paints_is_taken_apart_into_pieces() {
    let painting = "...JJJ....\nL..ZZJS...\nL...ZZSSOO\nLL.IIIISOO";
    let mut play = opener(&fumen::of_field(&Field::parse(painting).unwrap()));
    follow_guide(&mut play);
    assert_eq!((play.game().own().stats().pieces, play.report().board[16..].join("\n")), (6, painting.into()));

    let mut setup = Setup::new(1, blocks_options(Mode::Opener, ""));
    setup.position = Some(fumen::of_field(&Field::parse("LL.#######").unwrap()));
    assert_eq!(fumen::unpack(&mut setup).unwrap_err().cause.key, "fumen-no-pieces");
}

#[test]
fn painted_pages_add_to_each_other_and_a_piece_may_be_split_by_a_cleared_row() {
    use ::fumen::{CellColor, Fumen, Page};
    let page = |rows: &[&str]| {
        let mut page = Page::default();
        for (y, row) in rows.iter().rev().enumerate() {
            for (x, symbol) in row.chars().enumerate() {
                let colors = [CellColor::Empty, CellColor::Grey, CellColor::O, CellColor::I, CellColor::L];
                page.field[y][x] = colors[".#OIL".find(symbol).unwrap()];
            }
        }
        page
    };
    let pages =
        vec![page(&["........OO", "....####OO", "...#######"]), page(&["..L.....OO", "IIII####OO", "LLL#######"])];
    let mut play = opener(&Fumen { pages, guideline: true }.encode());
    let shapes = play.game().exercise().unwrap().queue.clone();
    follow_guide(&mut play);
    assert_eq!((shapes, play.game().own().stats().lines), (vec![Shape::O, Shape::I, Shape::L], 2));
}

#[test]
fn a_guide_whose_piece_cannot_rest_is_refused() {
    for (turns, x, y) in [(0, 3, 1), (0, 9, 0), (7, 3, 0), (0, i8::MAX, i8::MAX)] {
        let guide = vec![GuideStep { field: None, piece: Piece { shape: Shape::T, turns, x, y } }];
        let started = Playthrough::<Blocks>::start(setup(Options { guide, ..blocks_options(Mode::Opener, "") }, ""));
        assert_eq!(started.unwrap_err().cause.key, "blocks-guide-impossible");
    }
}

#[test]
fn the_review_finds_the_piece_that_covered_the_well_unless_it_was_undone() {
    let position = "#########./#########./#########./#########.";
    let review = |script| {
        let play = play_blocks(blocks_options(Mode::Zen, "OOISZSZS"), position, script);
        ReviewGame(GameLog::of(&play)).run(&AtomicBool::new(false))
    };
    let script = "press left, wait 600, release left, drop, press right, wait 600, release right, drop";
    let mistakes = review(script);
    assert_eq!(
        (mistakes[0].number, mistakes[0].time, mistakes[0].played.x, mistakes[0].flaw),
        (2, 600, 8, Flaw::Holes(4))
    );
    assert!(review(&format!("{script}, undo")).iter().all(|mistake| mistake.number == 1));
}
