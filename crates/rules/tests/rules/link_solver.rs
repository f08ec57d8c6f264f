//! Lianliankan's solver, difficulties and journey.

use std::time::Duration;

use recess_rules::{
    AnyPlaythrough, Grid, Playthrough, SeededRng, Setup, Size, Status,
    link::{
        Board, Difficulty, Kind, Level, Link, Mode, Options, Shift, Square,
        board::tiles,
        bot::{PlayerModel, Solution, solve_within},
        path::legal_pairs,
    },
};
use strum::VariantArray;

fn can_be_cleared(board: &Board, shift: Shift) -> bool {
    let after = |pair: [_; 2]| {
        let mut next = board.clone();
        for cell in pair {
            next[cell] = Square::Empty;
        }
        shift.pack(&mut next, board.size().cells());
        next
    };
    tiles(board).next().is_none() || legal_pairs(board).any(|pair| can_be_cleared(&after(pair), shift))
}

#[test]
fn on_small_boards_it_agrees_with_exhaustive_search() {
    let mut rng = SeededRng::new(1);
    let mut answers = [0; 2];
    for &shift in Shift::VARIANTS.iter().cycle().take(660) {
        let count = 8 + 2 * rng.below(3);
        let square = |index| {
            if index < count {
                Square::Tile(Kind::nth(index / 4))
            } else {
                [Square::Wall, Square::Empty][index % 4 / 3]
            }
        };
        let mut squares: Vec<_> = (0..16).map(square).collect();
        rng.shuffle(&mut squares);
        let board = Grid::from_fn(Size::new(4, 4).unwrap(), |_| squares.pop().unwrap());
        let solution = solve_within(&board, shift, Duration::from_secs(60));
        let is_clearable = can_be_cleared(&board, shift);
        assert_eq!(
            (solution.moves().len(), solution == Solution::Unclearable),
            (if is_clearable { count / 2 } else { 0 }, !is_clearable)
        );
        answers[usize::from(is_clearable)] += 1;
    }
    assert!(answers.iter().all(|&count| count > 50), "{answers:?}");
}

/// Empty columns change no path, but make a board too wide for the search by pairings.
#[test]
fn its_two_searches_agree_without_a_shift() {
    let mut rng = SeededRng::new(2);
    let mut answers = [0; 2];
    for copies in [4, 4, 6].into_iter().cycle().take(240) {
        let mut squares: Vec<_> = (0..36)
            .map(|index| if index < 24 { Square::Tile(Kind::nth(index / copies)) } else { Square::Wall })
            .collect();
        rng.shuffle(&mut squares);
        let narrow = Grid::from_fn(Size::new(9, 4).unwrap(), |_| squares.pop().unwrap());
        let wide = Grid::from_fn(Size::new(62, 4).unwrap(), |cell| narrow.get(cell).unwrap_or(Square::Empty));
        let [first, second] = [&narrow, &wide].map(|board| solve_within(board, Shift::None, Duration::from_secs(60)));
        assert_eq!(
            (first == Solution::Unclearable, first.moves().len()),
            (second == Solution::Unclearable, second.moves().len())
        );
        let mut board = narrow;
        for &[a, b] in first.moves() {
            assert!(legal_pairs(&board).any(|pair| pair == [a, b] || pair == [b, a]));
            board[a] = Square::Empty;
            board[b] = Square::Empty;
        }
        answers[usize::from(first == Solution::Unclearable)] += 1;
    }
    assert!(answers.iter().all(|&count| count > 20), "{answers:?}");
}

fn simulated(options: Options, seed: u64) -> Playthrough<Link> {
    let mut play = Playthrough::start(Setup::new(seed, options)).unwrap();
    PlayerModel::USUAL.play_level(&mut play, &mut SeededRng::new(seed));
    play
}

#[test]
fn the_simulated_player_passes_each_level_and_does_not_always_get_three_stars() {
    let mut stars = [0; 4];
    for level in 1..=Level::count() {
        let games = [1, 2, 3].map(|seed| simulated(Options { mode: Mode::Journey, level, ..Options::default() }, seed));
        assert!(games.iter().any(|play| play.status() == Status::Won), "level {level}");
        for play in &games {
            stars[usize::from(play.summary().cleared_level.map_or(0, |stage| stage.stars))] += 1;
        }
    }
    assert!(stars[1..].iter().all(|&count| count >= 5), "{stars:?}");
}

#[test]
fn a_hard_deal_takes_the_simulated_player_longer() {
    let time = |grade| -> u64 {
        (0..60).map(|seed| simulated(Options { mode: Mode::Relaxed, grade, ..Options::default() }, seed).now()).sum()
    };
    assert!(time(Difficulty::Hard) > time(Difficulty::Easy) * 105 / 100);
}
