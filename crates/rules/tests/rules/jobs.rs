//! A search gives the same answer when it travels as bytes, as it does to a browser's worker.

use std::{fmt::Debug, sync::atomic::AtomicBool, time::Duration};

use recess_rules::{
    AnyPlaythrough, Decision, Game, GameCommand, GameLog, Job, Memo, Playthrough, Precompute, Seat, SeatController,
    Setup, Size,
    blocks::{self, Blocks, RIVAL, Rival, bot::BlocksBot},
    checkers::{
        self, Checkers, Skill,
        bot::{Bot, CheckersBot, ReviewGame},
    },
    link::{
        self, Link, Shift,
        bot::{CountUndos, Solution, SolveBoard},
    },
};

use crate::support::setup;

fn run_packed<J: Job>(job: &J) -> J::Output {
    let packed = job.pack();
    J::unpack_output(&(packed.entry)(&packed.input))
}

/// Plays one game with a bot that thinks in place, and asks a second one, which thinks in bytes, at each move.
fn assert_same_decisions<G: Game>(
    setup: Setup<G::Options>,
    mut bots: [impl SeatController<G>; 2],
    mut between: impl FnMut(&mut Playthrough<G>),
) where
    G::Action: Debug,
{
    let mut play = Playthrough::<G>::start(setup).unwrap();
    let [plain, packed] = &mut bots;
    let mut searches = 0;
    while searches < 8 {
        between(&mut play);
        let mut decision = packed.decide(&play.view());
        if let Decision::Think { .. } = decision {
            let job = packed.packed_search().unwrap();
            packed.finish_packed_search(Some(&(job.entry)(&job.input)));
            decision = packed.decide(&play.view());
            searches += 1;
        }
        let actions = |decision| if let Decision::Play(actions) = decision { actions } else { Vec::new() };
        assert_eq!(actions(decision), actions(play.play_decision_of(plain)));
    }
}

#[test]
fn bots_choose_alike_in_place_and_in_a_worker() {
    let bot = Bot::new(Skill::ALL[3], 7);
    let bots = [Seat(2); 2].map(|seat| CheckersBot::new(seat, bot));
    assert_same_decisions::<Checkers>(setup(checkers::Options::default(), ""), bots, |play| {
        assert!(bot.play_turn(play))
    });

    let options = blocks::Options { mode: blocks::Mode::Versus, rival: Rival::Quick, ..Default::default() };
    let bots = [Rival::Quick; 2].map(|rival| BlocksBot::for_rival(rival).unwrap());
    assert_eq!(bots[0].seat(), RIVAL);
    assert_same_decisions::<Blocks>(setup(options, ""), bots, |play| play.advance_to(play.now() + 40));
}

#[test]
fn a_stopped_search_of_checkers_is_started_again() {
    let play = Playthrough::<Checkers>::start(setup(checkers::Options::default(), "")).unwrap();
    let mut bot = CheckersBot::new(Seat::FIRST, Bot::new(Skill::WEAKEST, 1));
    assert!(matches!(bot.decide(&play.view()), Decision::Think { .. }));
    bot.finish_packed_search(None);
    assert!(matches!(bot.decide(&play.view()), Decision::Think { .. }));
}

#[test]
fn a_review_survives_the_trip() {
    let mut play = Playthrough::<Checkers>::start(setup(checkers::Options::default(), "")).unwrap();
    for _ in 0..8 {
        Bot::new(Skill::WEAKEST, 3).play_turn(&mut play);
    }
    let review = run_packed(&ReviewGame(GameLog::of(&play))).unwrap();
    assert_eq!(review.moves.len(), 8);
    assert_eq!(Some(review), ReviewGame(GameLog::of(&play)).run(&AtomicBool::new(false)));
}

#[test]
fn the_solver_and_the_count_of_undos_survive_the_trip() {
    let options = link::Options { mode: link::Mode::Relaxed, ..Default::default() };

    let time_limit = Duration::from_secs(60);
    let solve = |play: &Playthrough<Link>| {
        run_packed(&SolveBoard { board: play.game().board().clone(), shift: Shift::None, time_limit })
    };
    let mut play = Playthrough::<Link>::start(setup(options, "AB#CC/BA#../AA#..")).unwrap();
    assert_eq!(solve(&play).moves().len(), 4);
    for cell in [[2, 0], [2, 1], [0, 3], [0, 4]] {
        assert!(play.play(GameCommand::Act(link::Action::Pick(cell.into()))));
    }
    assert_eq!(solve(&play), Solution::Unclearable);
    assert_eq!(run_packed(&CountUndos { game: GameLog::of(&play), time_per_board: time_limit }), Some(2));
}

#[test]
fn a_large_deal_and_its_shuffles_are_the_same_when_they_are_remembered() {
    let setup = Setup::new(5, link::Options { size: Size::new(60, 40), ..link::Options::default() });
    let boards = || {
        let mut play = Playthrough::<Link>::start(setup.clone()).unwrap();
        let mut boards = vec![play.game().board().clone()];
        for _ in 0..2 {
            assert!(play.play(GameCommand::Act(link::Action::Shuffle)));
            boards.push(play.game().board().clone());
        }
        boards
    };
    let computed = boards();
    let job = Precompute(GameLog::<Link> { setup: setup.clone(), log: Vec::new() }).pack();
    Precompute::<Link>::unpack_output(&(job.entry)(&job.input)).install();
    assert!(computed[0] != computed[1] && computed[1] != computed[2]);
    assert!(boards() == computed);
}

#[test]
fn remembered_work_is_not_done_again() {
    assert_eq!(Memo::get_or_compute(&("test", 1), || 7), 7);
    assert_eq!(Memo::get_or_compute(&("test", 1), || 8), 7);
    assert_eq!(Memo::get_or_compute(&("test", 2), || 9), 9);
}
