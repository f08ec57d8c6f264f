//! There is no way to stall for ever, to win by resigning, or to rank with an easier game.

use recess_rules::{
    AnyPlaythrough, GameCommand, GameOptions, GameOrigin, Playthrough, Replay, Seat, SeededRng, Setup, Size,
    blocks::{self, Action, Blocks, Key},
    checkers::{self, Checkers},
    from_ron,
    link::{self, InitialBoard, Link, bot::solve_initial_board},
    to_ron,
};

use crate::support::setup;

/// An O rests on a ledge, with half of it over the edge.
fn on_a_ledge(rules: u16) -> Playthrough<Blocks> {
    let queue = blocks::Options::parse_queue("OO").unwrap();
    let options = blocks::Options { mode: blocks::Mode::Sprint, queue, ..Default::default() };
    let mut play = Playthrough::<Blocks>::start(Setup { rules, ..setup(options, "....##....") }).unwrap();
    for key in [Key::Soft; 18].into_iter().chain([Key::Right]) {
        play.play(GameCommand::Act(Action::Tap(key)));
    }
    play
}

fn hover(play: &mut Playthrough<Blocks>, at_rest: &[Action]) -> Option<u64> {
    for _ in 0..100 {
        for &action in at_rest.iter().chain(&[Action::Tap(Key::Right)]) {
            play.play(GameCommand::Act(action));
        }
        play.advance_to(play.now() + 900);
        play.play(GameCommand::Act(Action::Tap(Key::Left)));
        if play.game().own().stats().pieces > 0 {
            return Some(play.now());
        }
    }
    None
}

#[test]
fn a_piece_cannot_hover_by_touching_a_ledge() {
    for at_rest in [&[][..], &[Action::Press(Key::Soft), Action::Release(Key::Soft)]] {
        let locked = hover(&mut on_a_ledge(Setup::<()>::NEWEST_RULES), at_rest);
        assert!(locked.is_some_and(|at| (13_000..20_000).contains(&at)), "{locked:?}");
    }
}

#[test]
fn a_replay_of_version_1_keeps_its_rule() {
    let mut play = on_a_ledge(1);
    assert_eq!(hover(&mut play, &[]), None);
    let text =
        to_ron(&Replay::of(&play, GameOrigin::default())).replace("version: 2", "version: 1").replace("rules: 1,", "");
    let replay: Replay = from_ron(&text).unwrap();
    assert!(!text.contains("rules") && replay.game.rules().open(&replay).is_ok());
}

#[test]
fn no_keys_keep_a_piece_from_getting_lower_for_more_than_half_a_minute() {
    for seed in 0..40 {
        let mut rng = SeededRng::new(seed);
        let options = blocks::Options { mode: blocks::Mode::Sprint, ..Default::default() };
        let walls = "##..##..##/#...#...#./".repeat(6);
        let mut play = Playthrough::<Blocks>::start(Setup { seed, ..setup(options, &walls) }).unwrap();
        let mut lowest = i8::MAX;
        let mut since = 0;
        while let Some(piece) = play.game().own().piece()
            && play.game().own().stats().pieces == 0
        {
            if piece.y < lowest {
                lowest = piece.y;
                since = play.now();
            }
            assert!(play.now() - since <= 30_000, "seed {seed}");
            play.play(GameCommand::Act(Action::Tap(
                rng.pick(&[Key::Left, Key::Right, Key::Cw, Key::Ccw, Key::Flip]).unwrap(),
            )));
            play.advance_to(play.now() + rng.below(3) as u64 * 100);
        }
    }
}

#[test]
fn checkers_with_other_rules_or_another_first_turn_is_not_ranked() {
    let standard = checkers::Options::default();
    let options = [
        standard,
        checkers::Options { anti_blocking: false, ..standard },
        checkers::Options { turn: Seat(2), ..standard },
    ];
    let is_ranked = |options: checkers::Options| {
        options.is_standard()
            && Playthrough::<Checkers>::start(Setup::new(1, options)).unwrap().summary().irregularity.is_none()
    };
    assert_eq!(options.map(is_ranked), [true, false, false]);
}

#[test]
fn undo_leads_back_through_every_board_with_any_shift() {
    for shift in [link::Shift::None, link::Shift::Down] {
        let options = link::Options { mode: link::Mode::Relaxed, shift, size: Size::new(256, 2), ..Default::default() };
        let mut play = Playthrough::<Link>::start(Setup::new(1, options)).unwrap();
        let mut boards = vec![play.game().board().clone()];
        for &pair in
            solve_initial_board(&InitialBoard::of(play.setup()).unwrap(), Default::default()).moves().iter().take(200)
        {
            assert!(pair.into_iter().all(|cell| play.play(GameCommand::Act(link::Action::Pick(cell)))));
            boards.push(play.game().board().clone());
        }
        assert_eq!(boards.len(), 201);
        assert!(boards.iter().rev().skip(1).all(|board| play.play(GameCommand::Undo) && play.game().board() == board));
        assert!(boards.iter().skip(1).all(|board| play.play(GameCommand::Redo) && play.game().board() == board));
    }
}
