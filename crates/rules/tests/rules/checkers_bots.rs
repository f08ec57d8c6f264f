//! The checkers bots and the solver. Their strength is measured in `benches/matches.rs`.

use std::sync::atomic::AtomicBool;

use recess_rules::{
    AnyPlaythrough, Game, GameCommand, Playthrough, SearchLimit, Seat, SeededRng, Setup, Status,
    checkers::{
        Checkers, Hole, Holes, HopRule, Mode, Options, Position, Puzzle, Skill,
        bot::{Bot, PROFILES, duel::DuelNode, estimate::advance, race, search::SearchNode, solver::Solver},
    },
};
use strum::VariantArray;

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
fn alone_it_crosses_in_the_proven_least_of_27_moves() {
    let alone = setup(Options::default(), &star(&[&[0, 1, 2, 3, 4, 5, 6, 7, 8, 9]]));
    let mut play = Playthrough::<Checkers>::start(alone).unwrap();
    while bot(4, 0).play_turn(&mut play) {}
    assert_eq!((play.status(), play.log_len()), (Status::Won, 27));
}

#[test]
fn a_race_is_planned_as_short_as_the_solver_proves() {
    for seed in 0..6 {
        let mut play = Playthrough::<Checkers>::start(Setup::new(seed, Options::default())).unwrap();
        let plan = loop {
            let position = play.game().position();
            let plan = race::is_race(position).then(|| race::shortest(position, &SearchLimit::nodes(1_500, &NEVER)));
            match plan.flatten() {
                Some((plan, _)) if plan.len() <= 7 => break plan,
                _ => assert!(bot(2, seed).play_turn(&mut play)),
            }
        };
        let shorter = Solver::new(play.game().position()).solve(plan.len() - 1, &SearchLimit::nodes(u64::MAX, &NEVER));
        assert_eq!(shorter, Some(None), "seed {seed}");
    }
}

#[test]
fn the_duel_network_values_a_move_as_it_does_the_position_after_it_and_its_mirror_image() {
    let mirror = |hole: Hole| Holes::ALL.iter().find(|other| other.offset() == [-hole.offset()[0], hole.offset()[1]]);
    for &hop in HopRule::VARIANTS {
        let start = Position::of(&Setup::new(0, Options { hop, ..Options::default() })).unwrap();
        let [mut node, mut mirrored] = [DuelNode::new(&start).unwrap(); 2];
        let mut rng = SeededRng::new(1);
        for _ in 0..40 {
            let chosen = rng.pick(&node.candidates()).unwrap();
            let image = mirrored.evaluate_move(mirror(chosen.from).unwrap(), mirror(chosen.to).unwrap());
            node = node.next_to_search(&chosen);
            mirrored = mirrored.next_to_search(&image);
            assert_eq!(chosen.value, image.value);
            assert_eq!(chosen.value, -DuelNode::new(node.position()).unwrap().static_value());
        }
    }
}

#[test]
fn a_short_search_with_the_duel_network_beats_skill_4_under_every_hop_rule() {
    let expert = PROFILES[PROFILES.len() - 3].rating;
    for &hop in HopRule::VARIANTS {
        let mut wins = 0;
        for seed in 0..4 {
            let own = Seat(1 + seed as u8 % 2);
            let mut play =
                Playthrough::<Checkers>::start(Setup::new(seed, Options { hop, ..Options::default() })).unwrap();
            while play.status() == Status::Playing {
                let rating = if play.game().mover() == own { expert } else { bot(4, seed).rating };
                assert!(Bot { rating, ..bot(4, seed) }.play_turn(&mut play));
            }
            wins += usize::from(play.game().standings().winner() == Some(own));
        }
        assert!(wins >= 3, "{hop:?}: {wins}");
    }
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
