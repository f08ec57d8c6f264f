//! Falling blocks' move generator and bot.
//!
//! `cargo bench --bench blocks -- [perft] [survival] [attack] [duel]`; by default the first three.
//! `COBRA` names another perft program to run beside ours, and `TBP` the opponent of `duel`.
//! `THINK_MS` (10), `GAMES` (200), `RULES` and `SEED` set the thinking time, the games, the rule set and the first seed.

mod parts;

use std::{
    env,
    process::Command,
    time::{Duration, Instant},
};

use recess::games::blocks::tbp::Program;
use recess_rules::{
    AnyPlaythrough, Playthrough, Setup, Status,
    blocks::{
        Blocks, Mode, Options, RIVAL, RuleSet, Stack,
        bot::{self, BeamSearch, PlacementChooser, SearchEffort, Style, play_out},
    },
};

fn main() {
    parts::run(&[("perft", perft), ("survival", survival), ("attack", attack)]);
    parts::run_if_named(&[("duel", duel)]);
}

fn env_number(name: &str, default: u64) -> u64 {
    env::var(name).map_or(default, |value| value.parse().expect("a number"))
}

fn think_time() -> Duration {
    Duration::from_millis(env_number("THINK_MS", 10))
}

/// Nothing was tuned on these seeds.
fn seeds(count: u64) -> impl Iterator<Item = u64> {
    (env_number("SEED", 1_000_000)..).take(count as usize)
}

fn start(mode: Mode, seed: u64) -> Playthrough<Blocks> {
    let rule_set = env::var("RULES").map_or(RuleSet::Standard, |name| name.parse().expect("a rule set"));
    let options = Options { mode, rule_set, by_turns: mode == Mode::Versus, ..Options::default() };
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
    let player = BeamSearch(Style::for_mode(Mode::Zen), SearchEffort::QUICK);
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

fn attack_alone(style: Style, effort: SearchEffort, seed: u64, pieces: u32) -> f64 {
    let mut play = start(Mode::Zen, seed);
    play_out(&mut play, vec![Box::new(BeamSearch(style, effort))], pieces, |_| {});
    f64::from(play.game().own().stats().attack) / f64::from(pieces)
}

fn attack() {
    let began = Instant::now();
    let rates: Vec<f64> = seeds(10)
        .map(|seed| attack_alone(Style::Attacking, SearchEffort::for_duration(think_time()), seed, 500))
        .collect();
    let (mean, error) = parts::mean_and_error(&rates);
    println!("{mean:.3} ± {error:.3} rows a piece, in {:.1?} a piece", began.elapsed() / 5_000);
}

fn duel() {
    let command = env::var("TBP").expect("TBP names the opponent");
    let games = env_number("GAMES", 200);
    let mut won = 0;
    let mut forfeits = 0;
    let [mut pieces, mut sent, mut received] = [0; 3];
    for seed in seeds(games) {
        let program = Program::launch(&command, think_time()).expect("a program");
        let own = BeamSearch(Style::Attacking, SearchEffort::for_duration(think_time()));
        let players: Vec<Box<dyn PlacementChooser>> = vec![Box::new(own), Box::new(program)];
        let mut play = start(Mode::Versus, seed);
        forfeits += u32::from(play_out(&mut play, players, u32::MAX, |_| {}).is_some());
        won += u32::from(play.status() == Status::Won);
        pieces += play.game().own().stats().pieces;
        sent += play.game().own().stats().attack;
        received += play.game().well(RIVAL).stats().attack;
    }
    let [ours, theirs] = [sent, received].map(|rows| f64::from(rows) / f64::from(pieces));
    println!("won {}, of which {forfeits} by forfeit", parts::share_with_interval(won.into(), games));
    println!("{} pieces a game; {ours:.2} rows a piece against {theirs:.2}", u64::from(pieces) / games);
}
