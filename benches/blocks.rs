//! Falling blocks' move generator and bot.
//!
//! `cargo bench --bench blocks -- [perft] [survival] [attack] [duel] [tune]`; by default the first three.
//! `COBRA` names another perft program to run beside ours, and `TBP` the opponent of `duel`.
//! `THINK_MS` (100), `GAMES` (100) and `SEED` set the thinking time, the number of games and the first seed.

mod parts;

use std::{
    env,
    process::Command,
    time::{Duration, Instant},
};

use recess::games::blocks::tbp::Program;
use recess_rules::{
    AnyPlaythrough, Playthrough, SeededRng, Setup, Status,
    blocks::{
        Blocks, Mode, Options, RIVAL, Stack,
        bot::{self, BeamSearch, PlacementChooser, SearchEffort, Weights, play_out},
    },
};

fn main() {
    parts::run(&[("perft", perft), ("survival", survival), ("attack", attack)]);
    parts::run_if_named(&[("duel", duel), ("tune", tune)]);
}

fn env_number(name: &str, default: u64) -> u64 {
    env::var(name).map_or(default, |value| value.parse().expect("a number"))
}

fn think_time() -> Duration {
    Duration::from_millis(env_number("THINK_MS", 100))
}

/// The weights were tuned on lower seeds.
fn seeds(count: u64) -> impl Iterator<Item = u64> {
    (env_number("SEED", 1_000_000)..).take(count as usize)
}

fn start(mode: Mode, seed: u64) -> Playthrough<Blocks> {
    let options = Options { mode, by_turns: mode == Mode::Versus, ..Options::default() };
    Playthrough::start(Setup::new(seed, options)).expect("a setup")
}

fn perft() {
    const QUEUE: &str = "IOLJSZT";
    for _ in 0..3 {
        let began = Instant::now();
        let nodes = bot::perft(Stack::default(), &Options::parse_queue(QUEUE).expect("a queue"));
        let seconds = began.elapsed().as_secs_f64();
        println!("{nodes} nodes in {seconds:.2} s: {:.0} million a second", nodes as f64 / seconds / 1e6);
        if let Some(other) = env::var_os("COBRA") {
            Command::new(other).arg(QUEUE).status().expect("a program");
        }
    }
}

fn survival() {
    let mut play = start(Mode::Zen, env_number("SEED", 1_000_000));
    let mut heights = Vec::new();
    let began = Instant::now();
    let player = BeamSearch(Weights::for_mode(Mode::Zen), SearchEffort::QUICK);
    play_out(&mut play, vec![Box::new(player)], env_number("PIECES", 100_000) as u32, |well| {
        heights.push(f64::from(well.field().stack().height()))
    });
    println!(
        "{:?} after {} pieces, {:.0} a second; the stack was {:.1} rows high on average and {} at most",
        play.status(),
        heights.len(),
        heights.len() as f64 / began.elapsed().as_secs_f64(),
        parts::mean_and_error(&heights).0,
        heights.iter().copied().fold(0.0, f64::max),
    );
}

fn attack_alone(weights: Weights, effort: SearchEffort, seed: u64, pieces: u32) -> f64 {
    let mut play = start(Mode::Zen, seed);
    play_out(&mut play, vec![Box::new(BeamSearch(weights, effort))], pieces, |_| {});
    f64::from(play.game().own().stats().attack) / f64::from(pieces)
}

fn attack() {
    let began = Instant::now();
    let rates: Vec<f64> = seeds(10)
        .map(|seed| attack_alone(Weights::FIGHTING, SearchEffort::for_duration(think_time()), seed, 500))
        .collect();
    let (mean, error) = parts::mean_and_error(&rates);
    println!("{mean:.3} ± {error:.3} rows a piece, in {:.1?} a piece", began.elapsed() / 5_000);
}

fn duel() {
    let command = env::var("TBP").expect("TBP names the opponent");
    let mut won = 0;
    for (games, seed) in (1..).zip(seeds(env_number("GAMES", 100))) {
        let program = Program::launch(&command, think_time()).expect("a program");
        let players: Vec<Box<dyn PlacementChooser>> =
            vec![Box::new(BeamSearch(Weights::FIGHTING, SearchEffort::for_duration(think_time()))), Box::new(program)];
        let mut play = start(Mode::Versus, seed);
        let forfeit = play_out(&mut play, players, u32::MAX, |_| {}).map(|reason| reason.key);
        let (ours, theirs) = (play.game().own().stats(), play.game().well(RIVAL).stats());
        won += u32::from(play.status() == Status::Won);
        println!(
            "{won} of {games}: {} pieces, {} rows to {}, forfeit {forfeit:?}",
            ours.pieces, ours.attack, theirs.attack
        );
    }
}

/// Returns how far the first player is ahead after a short match by turns, in rows of garbage.
fn lead(pair: [Weights; 2], seed: u64) -> f32 {
    const KNOCKOUT: f32 = 15.0;
    let mut play = start(Mode::Versus, seed);
    play_out(
        &mut play,
        pair.map(|weights| Box::new(BeamSearch(weights, SearchEffort::of_width(24))) as _).into(),
        150,
        |_| {},
    );
    let [first, second] = [play.game().own(), play.game().well(RIVAL)]
        .map(|well| well.stats().attack as f32 - 0.5 * (well.field().garbage_rows() + well.meter().waiting()) as f32);
    let bonus = match play.status() {
        Status::Won => KNOCKOUT,
        Status::Lost => -KNOCKOUT,
        _ => 0.0,
    };
    first - second + bonus
}

/// Plays two opposite nudges of all the weights against each other, and moves towards the better.
fn tune() {
    const NUDGE: f32 = 0.3;
    let mut weights = Weights::FIGHTING;
    let rng = &mut SeededRng::new(env_number("SEED", 0));
    let rounds = env_number("GAMES", 2_000);
    let scales = weights.0.map(|weight| weight.abs().max(0.02));
    for round in 0..rounds {
        let nudge = scales.map(|scale| scale * NUDGE * if rng.below(2) == 0 { 1.0 } else { -1.0 });
        let moved =
            |weights: Weights, by: f32| Weights(std::array::from_fn(|index| weights.0[index] + by * nudge[index]));
        let rate = 0.002 * (1.2 - round as f32 / rounds as f32);
        weights = moved(weights, rate * lead([1.0, -1.0].map(|by| moved(weights, by)), rng.below(1_000_000) as u64));
        if (round + 1) % 250 == 0 {
            println!("{:.2?}", weights.0);
        }
    }
}
