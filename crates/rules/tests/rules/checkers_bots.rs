//! The checkers bots and the solver. Their strength is measured in `benches/matches.rs`.

use std::sync::atomic::AtomicBool;

use recess_rules::{
    AnyPlaythrough, Game, GameCommand, Playthrough, SearchLimit, Setup, Status,
    checkers::{
        Checkers, Hole, Mode, Options, Position, Puzzle, Skill,
        bot::{Bot, estimate::advance, race, solver::Solver},
    },
};

use crate::support::{setup, star};

static NEVER: AtomicBool = AtomicBool::new(false);

fn bot(skill: u8, seed: u64) -> Bot {
    Bot::new(Skill::try_from(skill).unwrap(), seed)
}

#[test]
fn no_bot_goes_backwards_or_lingers_at_home() {
    for (skill, seed) in (1..=4).flat_map(|skill| (0..3).map(move |seed| (skill, seed))) {
        let mut play = Playthrough::<Checkers>::start(Setup::new(seed, Options::default())).unwrap();
        while let Some(chosen) = bot(skill, seed).choose(play.game(), &NEVER) {
            let position = *play.game().position();
            let seat = position.mover();
            let corner = position.options().corner(position.mover());
            assert!(
                advance(corner, Hole::new(chosen.0).unwrap(), Hole::new(chosen.1).unwrap()) >= 0
                    || race::is_race(&position)
            );
            let is_anyone_at_home = position.marbles(seat).iter().any(|hole| hole.rows_towards(corner) > 4);
            assert!(position.moves_made(seat) < 35 || !is_anyone_at_home, "skill {skill}, seed {seed}");
            assert!(play.play(GameCommand::Act(chosen)));
        }
        assert_eq!(play.status(), Status::Won);
    }
}

#[test]
fn alone_it_finds_a_crossing_of_at_most_thirty_moves() {
    let position = Position::of(&setup(Options::default(), &star(&[&[0, 1, 2, 3, 4, 5, 6, 7, 8, 9]]))).unwrap();
    let (solution, _) = race::shortest(&position, &SearchLimit::nodes(40_000, &NEVER)).unwrap();
    assert!((27..=30).contains(&solution.len()), "{}", solution.len());
}

/// Tries every sequence of `moves` moves by brute force.
fn can_finish(position: &Position, moves: u16) -> bool {
    let outside = (position.marbles(position.mover()) - position.options().goal(position.mover())).len();
    let tries = position.moves().flat_map(|(from, holes)| holes.iter().map(move |to| (from, to)));
    if outside == 0 {
        return true;
    }
    if outside > moves.into() {
        return false;
    }
    tries.into_iter().any(|(from, to)| {
        let mut next = *position;
        next.move_marble(from, to);
        can_finish(&next, moves - 1)
    })
}

#[test]
fn each_puzzle_and_lesson_needs_just_the_moves_that_it_says() {
    assert!(Puzzle::all(Mode::Puzzle).len() >= 36 && Puzzle::all(Mode::Lesson).len() == 5);
    for mode in [Mode::Puzzle, Mode::Lesson] {
        for (level, puzzle) in (1..).zip(Puzzle::all(mode)) {
            let position = Position::of(&Setup::new(0, Options::for_puzzle(mode, level))).unwrap();
            let solution = Solver::new(&position)
                .solve(puzzle.moves.into(), &SearchLimit::nodes(u64::MAX, &NEVER))
                .unwrap()
                .unwrap();
            assert_eq!(solution.len(), usize::from(puzzle.moves), "{mode:?} {level}");
            assert!(
                puzzle.moves > 5 || can_finish(&position, puzzle.moves) && !can_finish(&position, puzzle.moves - 1),
                "{mode:?} {level}"
            );
        }
    }
}

#[test]
fn a_raised_flag_ends_even_an_hour_of_thinking() {
    let start = Checkers::start(&Setup::new(0, Options::default())).unwrap();
    let stop = AtomicBool::new(true);
    assert!(Bot { thinking: std::time::Duration::from_secs(3_600), ..bot(5, 0) }.choose(&start, &stop).is_some());
}
