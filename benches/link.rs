//! Lianliankan's dealer and solver, and the simulated player that grades deals and times the journey.
//!
//! `cargo bench --bench link -- [clearable] [dealing] [solver] [grades] [journey]`; all by default.

mod parts;

use std::time::{Duration, Instant};

use recess_rules::{
    AnyPlaythrough, GameCommand, Grid, Playthrough, SeededRng, Setup, Size, Status,
    link::{
        Action, Board, Difficulty, InitialBoard, Kind, Level, Link, Mode, Options, Pair, Shift, Special, Square,
        board::{Map, tiles, to_rows},
        bot::{PlayerModel, Solution, solve_within},
        dealer::{self, Deal},
        moves::after_move,
        path::legal_pairs,
    },
};
use strum::VariantArray;

const DIFFICULTIES: [Difficulty; 3] = [Difficulty::Easy, Difficulty::Normal, Difficulty::Hard];

fn main() {
    parts::run(&[
        ("clearable", clearable),
        ("dealing", dealing),
        ("solver", solver),
        ("grades", grades),
        ("journey", journey),
    ]);
}

fn rectangle(cols: usize, rows: usize) -> Map {
    Grid::filled(Size::new(cols, rows).expect("a size"), Square::Tile(Special::Plain))
}

/// Plays the moves through the rules, in the mode that never shuffles by itself.
fn play(board: &Board, shift: Shift, moves: &[Pair]) -> Playthrough<Link> {
    let options = Options { mode: Mode::Relaxed, shift, ..Options::default() };
    let mut play = Playthrough::start(Setup { position: Some(to_rows(board).join("\n")), ..Setup::new(0, options) })
        .expect("a board");
    for &cell in moves.as_flattened() {
        play.play(GameCommand::Act(Action::Pick(cell)));
    }
    play
}

/// Checks deals on rectangles, journey maps and random walls, and a shuffle of each partway through.
fn clearable() {
    let mut checked = 0;
    let mut cleared = 0;
    let mut undealable = 0;
    let rng = &mut SeededRng::new(1);
    for round in 0.. {
        let shift = Shift::VARIANTS[round % Shift::VARIANTS.len()];
        let mut map = rectangle(2 + 2 * rng.below(12), 1 + rng.below(14));
        match round % 3 {
            0 => map = Level::nth(1 + rng.below(Level::count().into()) as u8).map.clone(),
            1 => {
                let mut cells = map.cells_where(Square::is_tile);
                rng.shuffle(&mut cells);
                for &cell in &cells[..cells.len() / 12 * 2] {
                    map[cell] = Square::Wall;
                }
            }
            _ => {}
        }
        let Some(deal) = dealer::deal(&map, shift, Mode::Relaxed.kinds(), DIFFICULTIES[rng.below(3)], rng) else {
            undealable += 1;
            continue;
        };
        let order = |deal: &Deal| dealer::moves_of(&deal.board, &deal.clearing, shift);
        let after = |board: &Board, moves: &[Pair]| {
            moves.iter().try_fold(board.clone(), |board, &pair| after_move(&board, shift, pair))
        };
        let partway = after(&deal.board, &order(&deal)[..rng.below(deal.clearing.len())]).expect("legal moves");
        for deal in dealer::shuffle(&partway, shift, rng).iter().chain([&deal]) {
            checked += 1;
            cleared += u32::from(after(&deal.board, &order(deal)).is_some_and(|board| tiles(&board).count() == 0));
        }
        if checked >= 10_000 {
            break;
        }
    }
    println!("{cleared} of {checked} deals and shuffles cleared by their order; {undealable} maps were refused");
}

fn dealing() {
    for (cols, rows, count) in [(18, 8, 200), (64, 64, 5), (128, 128, 2), (256, 256, 1)] {
        let map = rectangle(cols, rows);
        let mean = |(&shift, grade)| {
            let began = Instant::now();
            for seed in 0..count {
                _ = dealer::deal(&map, shift, Mode::Relaxed.kinds(), grade, &mut SeededRng::new(seed));
            }
            began.elapsed() / count as u32
        };
        let means: Vec<Duration> =
            Shift::VARIANTS.iter().flat_map(|shift| DIFFICULTIES.map(|grade| (shift, grade))).map(mean).collect();
        println!(
            "{cols}×{rows}: {:.2?} with no shift, {:.2?} for the slowest shift and grade",
            means[1],
            means.iter().max().expect("a mean")
        );
    }
}

/// Solves uniformly random boards, of which the solver knows nothing but the position.
fn solver() {
    const BOARDS: u64 = 2_000;
    for (shift, limit) in [(Shift::None, 100), (Shift::Down, 1_000)] {
        let mut stats = [0; 3];
        let mut times = Vec::new();
        // The solver was tuned on lower seeds.
        for seed in 1_000_000..1_000_000 + BOARDS {
            let mut kinds: Vec<Kind> = (0..144).map(|tile| Kind::nth(tile / 4)).collect();
            SeededRng::new(seed).shuffle(&mut kinds);
            let board = Grid::from_fn(rectangle(18, 8).size(), |_| Square::Tile(kinds.pop().expect("a tile")));
            let began = Instant::now();
            let solution = solve_within(&board, shift, Duration::from_millis(limit));
            times.push(began.elapsed());
            assert!(solution.moves().is_empty() || play(&board, shift, solution.moves()).status() == Status::Won);
            let outcome = match solution {
                Solution::Clearable(_) => 0,
                Solution::Unclearable => 1,
                Solution::Unknown => 2,
            };
            stats[outcome] += 1;
        }
        times.sort();
        let [yes, no, unsure] = stats;
        let median = times[times.len() / 2];
        println!(
            "{shift:?}, {limit} ms: {yes} clearable, {no} not, {unsure} undecided of {BOARDS}; median {median:.2?}"
        );
    }
}

/// Returns the simulated player's time in seconds, without a clock, and whether it ever got stuck.
fn timed(options: Options, position: Option<&str>, seed: u64) -> (f64, bool) {
    let mut play = Playthrough::start(Setup { position: position.map(String::from), ..Setup::new(seed, options) })
        .expect("a deal");
    PlayerModel::USUAL.play_level(&mut play, &mut SeededRng::new(!seed));
    (play.now() as f64 / 1_000.0, play.game().own().has_used_items())
}

fn grades() {
    const DEALS: u64 = 400;
    for (shift, grade) in
        [Shift::None, Shift::Down].into_iter().flat_map(|shift| DIFFICULTIES.map(|grade| (shift, grade)))
    {
        let options = Options { mode: Mode::Relaxed, shift, grade, ..Options::default() };
        let open_pairs = |seed| {
            let opening = InitialBoard::of(&Setup::new(seed, options)).expect("a deal");
            let mut play = play(&opening.board, shift, &[]);
            let order = opening.dealers_order().expect("an order");
            let step = |pair: &Pair| {
                let count = legal_pairs(play.game().board()).count();
                for &cell in pair {
                    play.play(GameCommand::Act(Action::Pick(cell)));
                }
                count as f64 / order.len() as f64
            };
            order.iter().map(step).sum::<f64>()
        };
        let games: Vec<(f64, bool)> = (0..DEALS).map(|seed| timed(options, None, seed)).collect();
        let (seconds, error) = parts::mean_and_error(&games.iter().map(|game| game.0).collect::<Vec<_>>());
        let open = (0..DEALS).map(open_pairs).sum::<f64>() / DEALS as f64;
        let stuck = games.iter().filter(|game| game.1).count();
        println!(
            "{shift:?}, {grade:?}: {open:.1} pairs open, {seconds:.0} ± {error:.1} s, stuck in {stuck} of {DEALS}"
        );
    }
}

/// Prints the three times of each level's header: the limit, and the times for two and three stars.
fn journey() {
    for number in 1..=Level::count() {
        let Level { shift, grade, position, .. } = *Level::nth(number);
        let options = Options { mode: Mode::Relaxed, shift, grade, ..Options::default() };
        let mut times: Vec<f64> = (0..200).map(|seed| timed(options, Some(position), seed).0).collect();
        times.sort_by(f64::total_cmp);
        let median = times[100];
        let slow = times[190];
        // The margin over a slow game shrinks from 150% to 15% over the first journey, and to 30% in each later place.
        let margin = match number {
            ..=36 => 2.5 - 1.35 * f64::from(number - 1) / 35.0,
            _ => 2.5 - 1.2 * f64::from((number - 1) % 6) / 5.0,
        };
        let round = |seconds: f64| (seconds / 5.0).ceil() * 5.0;
        println!("{number}: {} {} {}", round(slow * margin), round(median * 1.1 + 5.0), round(median * 0.9));
    }
}
