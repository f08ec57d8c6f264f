//! Snake's autopilot, its duel bots, and the cost of a step.
//!
//! `cargo bench --bench snake -- [fill] [duels] [steps]`; all by default.

mod parts;

use std::time::{Duration, Instant};

use recess::{
    app,
    session::{Session, step::run_until},
};
use recess_rules::{
    AnyPlaythrough, Dir, GameCommand, GameOrigin, Ms, Playthrough, Seat, Setup, Size, Status,
    snake::{Mode, Options, Skill, Snake, Tail, bot::play_out},
};

/// The autopilot and the duel bots were tuned on other seeds than these.
const FIRST_SEED: u64 = 1_000_000;

fn main() {
    parts::run(&[("fill", fill), ("duels", duels), ("steps", steps)]);
}

fn played(seed: u64, options: Options, skill_of: impl Fn(Seat) -> Skill) -> Playthrough<Snake> {
    let mut play = Playthrough::start(Setup::new(FIRST_SEED + seed, options)).expect("a setup");
    play_out(&mut play, skill_of, |_| {});
    play
}

fn fill() {
    for (side, games) in [(10, 1_000), (30, 200)] {
        let size = Size::new(side, side);
        let options = Options { mode: Mode::Fill, size, length: 1, tail: Tail::Strict, ..Options::default() };
        let began = Instant::now();
        let plays = (0..games).map(|seed| played(seed.into(), options, |_| Skill::Cunning));
        let steps: Vec<f64> =
            plays.filter(|play| play.status() == Status::Won).map(|play| play.game().own().steps() as f64).collect();
        let (mean, error) = parts::mean_and_error(&steps);
        let time = began.elapsed() / games;
        println!("{side}×{side}: filled {} of {games} in {mean:.0} ± {error:.0} steps, {time:.2?} a game", steps.len());
    }
}

/// Plays whole matches, from each seat in turn.
fn duels() {
    const MATCHES: u64 = 100;
    for (better, worse) in [(Skill::Cunning, Skill::Careful), (Skill::Careful, Skill::Hungry)] {
        let mut won = 0;
        let mut rounds = [0; 3];
        let began = Instant::now();
        for seed in 0..MATCHES {
            let own = Seat(1 + seed as u8 % 2);
            let play = played(seed, Options { mode: Mode::Duel, ..Options::default() }, |seat| {
                if seat == own { better } else { worse }
            });
            won += u32::from(play.game().champion() == Some(own));
            for (seat, snake) in play.game().player_snakes() {
                rounds[usize::from(seat != own)] += u32::from(snake.wins());
            }
            rounds[2] += u32::from(play.game().level());
        }
        let [ours, theirs, all] = rounds;
        println!(
            "{better:?} against {worse:?}: {won} of {MATCHES} matches; rounds {ours} to {theirs} of {all}, in {:.0?}",
            began.elapsed()
        );
    }
}

/// Starts a game with a snake that winds down `rows` rows to the last row, which is half empty.
fn coiled(rows: usize) -> Playthrough<Snake> {
    let row = |index: usize| match index {
        _ if index < 255 - rows => "*".to_owned() + &".".repeat(255),
        255 => ">".repeat(127) + "@" + &".".repeat(128),
        _ if index.is_multiple_of(2) => "v".to_owned() + &"<".repeat(255),
        _ => ">".repeat(255) + "v",
    };
    let position = (0..256).map(row).collect::<Vec<_>>().join("\n");
    let options = Options { mode: Mode::Fill, ..Options::default() };
    let mut play =
        Playthrough::start(Setup { position: Some(position), ..Setup::new(0, options) }).expect("a position");
    play.play(GameCommand::Act(Dir::Right));
    play
}

fn steps() {
    const STEPS: u32 = 120;
    const REPEATS: u32 = 20;
    for rows in [0, 25, 253] {
        let start = coiled(rows);
        let end = 120 * Ms::from(STEPS);
        let mut costs: [Vec<Duration>; 2] = Default::default();
        let mut app = app::core();
        for _ in 0..REPEATS {
            let mut play = start.clone();
            Session::new(start.duplicate(), GameOrigin::default()).open(app.world_mut());
            let began = Instant::now();
            play.advance_to(end);
            costs[0].push(began.elapsed() / STEPS);
            let began = Instant::now();
            run_until(app.world_mut(), end);
            costs[1].push(began.elapsed() / STEPS);
            assert_eq!(play.game().own().steps(), u64::from(STEPS));
        }
        let [rules, entities] = costs.map(|mut costs| *costs.select_nth_unstable(REPEATS as usize / 2).1);
        println!(
            "256×256, length {}: a step takes {rules:.0?} in the rules, {entities:.1?} with the entities",
            start.game().own().body().len()
        );
    }
}
