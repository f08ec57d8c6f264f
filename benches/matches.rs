//! The checkers bots against each other, against two baseline players, and alone.
//!
//! `cargo bench --bench matches -- [profiles] [following] [yardsticks] [alone] [tables] [races]`; all by default.

mod parts;

use std::{sync::atomic::AtomicBool, time::Duration};

use recess_rules::{
    AnyPlaythrough, Game, GameCommand, Playthrough, SearchLimit, Seat, SeededRng, Setup, Status,
    checkers::{
        Checkers, Hole, HopRule, Move, Options, Position, Rating, Skill,
        bot::{
            Bot, PROFILES,
            estimate::{advance, steps_to_tip},
            race,
            solver::Solver,
        },
    },
};
use strum::VariantArray;

const GAMES: u64 = 200;
const THINK_TIME: Duration = Duration::from_millis(100);
/// The number of random forward moves that a game opens with.
const OPENING_PLIES: usize = 4;
static NEVER: AtomicBool = AtomicBool::new(false);

#[derive(Clone, Copy, Debug)]
enum Player {
    Skill(u8),
    Rated(u16),
    /// Takes the longest advance.
    Greedy,
    /// Searches four plies of plain alpha-beta on summed distance.
    FourPly,
}

fn main() {
    parts::run(&[
        ("profiles", profiles),
        ("following", following),
        ("yardsticks", yardsticks),
        ("alone", alone),
        ("tables", tables),
        ("races", races),
    ]);
}

/// Prints the rating of each profile, by adding up its gaps to the ones before it.
fn profiles() {
    let mut rating = f64::from(PROFILES[0].rating);
    for pair in PROFILES.windows(2) {
        rating += measure_gap(pair[1].rating, pair[0].rating);
        println!("the profile of {} measures {rating:.0}", pair[1].rating);
    }
}

/// Returns the difference in Elo that the first bot's score against the second stands for.
fn measure_gap(first: u16, second: u16) -> f64 {
    // The later profiles search, and the very last one for a time.
    let games = match PROFILES.iter().filter(|profile| profile.rating >= first).count() {
        1 | 2 => 60,
        3..=6 => 200,
        _ => 600,
    };
    let points: f64 = (0..games).map(|game| play_game(Player::Rated(first), Player::Rated(second), game)).sum();
    println!("  {first} against {second}: {points}/{games}");
    400.0 * (points / (games as f64 - points)).log10()
}

/// Lets fixed players stand in for a person, against the rival that follows their rating.
fn following() {
    for player in [Player::Greedy, Player::Skill(1), Player::Skill(2), Player::Skill(3)] {
        let mut rating = Rating::default();
        let mut points = Vec::new();
        for game in 0..110 {
            let won = play_game(player, Player::Rated(rating.points()), game);
            let outcome = [Status::Lost, Status::Drawn, Status::Won][(2.0 * won) as usize];
            rating = rating.after_game(rating.points(), outcome);
            points.push(won);
        }
        let settled: f64 = points[10..].iter().sum();
        println!("{player:?}: {settled} of the 100 games after its first ten; rated {}", rating.points());
    }
}

/// Returns the first player's points. Each opening is played from both sides.
fn play_game(first: Player, second: Player, number: u64) -> f64 {
    let mut play = random_opening(number / 2);
    let own = Seat(1 + number as u8 % 2);
    while play.status() == Status::Playing {
        let player = if play.game().mover() == own { first } else { second };
        step(&mut play, player, number);
    }
    play.game().standings().winner().map_or(0.5, |winner| f64::from(winner == own))
}

fn yardsticks() {
    play_match(Player::Skill(5), Player::FourPly);
    play_match(Player::Skill(5), Player::Greedy);
}

fn alone() {
    let position = Some("1".repeat(10) + &".".repeat(111));
    let crossing = |seed| {
        let mut play = start(Setup { position: position.clone(), ..Setup::new(seed, Options::default()) });
        while step(&mut play, Player::Skill(5), seed) {}
        play.log_len()
    };
    println!("alone on the board: {:?} moves", (0..3).map(crossing).collect::<Vec<_>>());
}

/// Plays whole games, to the last place, with every hop rule and number of seats.
fn tables() {
    for (&hop, seats) in HopRule::VARIANTS.iter().flat_map(|hop| Options::SEAT_COUNTS.map(|seats| (hop, seats))) {
        let results = (1..=5).map(|skill| {
            let games = if skill == 2 { 100 } else { 5 };
            let thinking = THINK_TIME / 10;
            let moves: Vec<u16> = (0..games)
                .filter_map(|seed| {
                    longest_crossing(Options { seats, hop, ..Options::default() }, bot(skill, seed, thinking))
                })
                .collect();
            let mean = moves.iter().map(|&moves| f32::from(moves)).sum::<f32>() / moves.len() as f32;
            format!("skill {skill}: {}/{games} in {mean:.0}", moves.len())
        });
        println!(
            "{hop:?}, {seats} seats, finished and the last seat's moves: {}",
            results.collect::<Vec<_>>().join("; ")
        );
    }
}

fn longest_crossing(options: Options, bot: Bot) -> Option<u16> {
    let mut play = start(Setup::new(bot.seed, options));
    while bot.play_turn(&mut play) {}
    let moves = options.seats_from(Seat::FIRST).map(|seat| play.game().position().moves_made(seat)).max();
    if play.game().stalemate().is_none() { moves } else { None }
}

/// At the moment when the sides pass each other, compares the bot's plan with an unlimited search.
fn races() {
    let mut lengths = Vec::new();
    let mut proved_in_time = 0;
    let mut confirmed = 0;
    let mut beaten = 0;
    for seed in 0..20 {
        let mut play = random_opening(seed);
        while !race::is_race(play.game().position()) && step(&mut play, Player::Skill(4), seed) {}
        let position = play.game().position();
        let Some((plan, is_proved)) = race::shortest(position, &SearchLimit::time(Duration::from_secs(1), &NEVER))
        else {
            continue;
        };
        lengths.push(plan.len());
        if is_proved {
            proved_in_time += 1;
            continue;
        }
        match Solver::new(position).solve(plan.len() - 1, &SearchLimit::nodes(u64::MAX, &NEVER)) {
            Some(None) => confirmed += 1,
            Some(Some(_)) => beaten += 1,
            None => {}
        }
    }
    println!(
        "races of {lengths:?} moves: {proved_in_time} proved least within the second, {confirmed} later, {beaten} beaten"
    );
}

fn play_match(first: Player, second: Player) {
    let points: f64 = (0..GAMES).map(|game| play_game(first, second, game)).sum();
    println!("{first:?} against {second:?}: {}", parts::share_with_interval(points, GAMES));
}

fn start(setup: Setup<Options>) -> Playthrough<Checkers> {
    Playthrough::start(setup).expect("a legal setup")
}

fn random_opening(seed: u64) -> Playthrough<Checkers> {
    let mut play = start(Setup::new(seed, Options::default()));
    let mut rng = SeededRng::new(seed);
    for _ in 0..OPENING_PLIES {
        let forward: Vec<_> = moves(play.game().position()).into_iter().filter(|&(gain, ..)| gain > 0).collect();
        if let Some((_, from, to)) = rng.pick(&forward) {
            play.play(GameCommand::Act(Move::between(from, to)));
        }
    }
    play
}

fn bot(skill: u8, seed: u64, thinking: Duration) -> Bot {
    Bot { thinking, ..Bot::new(Skill::try_from(skill).expect("a skill"), seed) }
}

/// Makes one move. Returns false once the game has a winner or is drawn.
fn step(play: &mut Playthrough<Checkers>, player: Player, seed: u64) -> bool {
    let position = play.game().position();
    let mut shuffled = moves(position);
    SeededRng::stream(seed, play.steps()).shuffle(&mut shuffled);
    let to_move = |(_, from, to)| Move::between(from, to);
    let chosen = match player {
        Player::Skill(skill) => bot(skill, seed, THINK_TIME).choose(play.game(), &NEVER),
        Player::Rated(rating) => Bot { rating, seed, thinking: THINK_TIME }.choose(play.game(), &NEVER),
        Player::Greedy => shuffled.into_iter().max_by_key(|&(gain, ..)| gain).map(to_move),
        Player::FourPly => {
            shuffled.into_iter().max_by_key(|&step| (value_of(position, step, 4, -1_000, 1_000), step.0)).map(to_move)
        }
    };
    chosen.is_some_and(|chosen| play.play(GameCommand::Act(chosen))) && play.status() == Status::Playing
}

/// Returns each legal move with the distance that it gains, longest first.
fn moves(position: &Position) -> Vec<(i32, Hole, Hole)> {
    let corner = position.options().corner(position.mover());
    let distance = |hole| i32::from(steps_to_tip(corner, hole));
    let all = position
        .moves()
        .flat_map(|(from, holes)| holes.iter().map(move |to| (distance(from) - distance(to), from, to)));
    let mut all: Vec<_> = all.collect();
    all.sort_by_cached_key(|&(gain, from, to)| (-gain, -advance(corner, from, to)));
    all
}

/// Returns the distance that the mover gains, less the other's, over `depth` plies.
fn value_of(position: &Position, (gain, from, to): (i32, Hole, Hole), depth: u8, alpha: i32, beta: i32) -> i32 {
    let mut next = *position;
    next.move_marble(from, to);
    next.count_move();
    if next.has_finished(position.mover()) {
        return 500 + i32::from(depth);
    }
    if depth == 1 {
        return gain;
    }
    next.advance_turn(|_| true);
    let mut reply = gain - beta;
    let limit = gain - alpha;
    for step in moves(&next) {
        reply = reply.max(value_of(&next, step, depth - 1, reply, limit));
        if reply >= limit {
            break;
        }
    }
    gain - reply
}
