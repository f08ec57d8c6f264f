//! `recess bot`: whole games with a bot in every seat.

use std::time::{Duration, Instant};

use clap::Args;
use indicatif::{ProgressBar, ProgressStyle};
use recess_rules::{
    AnyPlaythrough, Game, GameId, Playthrough, Seat, Setup,
    blocks::{
        Blocks, Well,
        bot::{BeamSearch, PlacementChooser, SearchEffort, Weights},
    },
    checkers::{Checkers, Options, Skill, bot::Bot},
    link::Link,
    snake::Snake,
    tr,
};
use serde_json::{Value, json};

use super::{
    GlobalArgs,
    failure::CliError,
    hint::ThinkingTime,
    print,
    setup::{FromFlags, GameArgs, SetupFlags},
};
use crate::{app, games::blocks::tbp::Program};

/// The bar shows each game in so many parts.
const PARTS: u64 = 1_000;
/// Some modes of falling blocks have no end for a bot.
const USUAL_PIECES: u32 = 10_000;
/// Without the rules against blocking nothing else ends a deadlock.
const MOST_DEEDS: usize = 6 * 200;

#[derive(Args)]
pub struct Bots {
    /// How many, on seeds counting up from --seed
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u64).range(1..=100_000))]
    games: u64,
    /// blocks: stop a game after so many pieces [default: 10000]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(..=1_000_000))]
    pieces: Option<u32>,
    #[command(flatten)]
    thinking: ThinkingTime,
    #[command(flatten)]
    named: GameArgs,
}

impl Bots {
    pub fn run(self, globals: &GlobalArgs) -> Result<(), CliError> {
        let flags = &self.named.flags;
        if self.pieces.is_some() && self.named.game != GameId::Blocks {
            return Err(tr!("option-not-for-game", option = "--pieces", game = self.named.game.name()).into());
        }
        let began = Instant::now();
        let (games, mut summary) = match self.named.game {
            GameId::Link => self.link(flags)?,
            GameId::Snake => self.snake(flags)?,
            GameId::Blocks => self.blocks(flags, globals)?,
            GameId::Checkers => self.checkers(flags)?,
        };
        let count = |state: &str| games.iter().filter(|game| game["state"] == state).count();
        (summary["games"], summary["won"], summary["drawn"]) =
            (json!(self.games), json!(count("Won")), json!(count("Drawn")));
        summary["ms"] = json!(began.elapsed().as_millis() as u64);
        print(&json!({ "games": games, "summary": summary }))
    }

    /// The final states. `play_out` may say what share of its game is done.
    fn play_all<G: FromFlags>(
        &self,
        first: &Setup<G::Options>,
        mut play_out: impl FnMut(&mut Playthrough<G>, &dyn Fn(f32)),
    ) -> Result<Vec<Value>, CliError> {
        let style =
            ProgressStyle::with_template("{wide_bar} {msg} {elapsed}").unwrap_or_else(|_| ProgressStyle::default_bar());
        let (bar, mut app) = (ProgressBar::new(self.games * PARTS).with_style(style), app::core());
        let play_one = |game: u64| {
            let setup = Setup { seed: first.seed.wrapping_add(game), ..first.clone() };
            let mut play = Playthrough::<G>::start(setup).map_err(|fault| self.named.flags.blame(fault))?;
            bar.set_message(format!("{}/{}", game + 1, self.games));
            play_out(&mut play, &|share| bar.set_position(game * PARTS + (share * PARTS as f32) as u64));
            Ok(app::state_of(&mut app, Box::new(play)))
        };
        let games = (0..self.games).map(play_one).collect();
        bar.finish_and_clear();
        games
    }

    fn link(&self, flags: &SetupFlags) -> Result<(Vec<Value>, Value), CliError> {
        let play_out = |play: &mut _, show: &dyn Fn(f32)| {
            recess_rules::link::bot::play_out(play, self.thinking.length(), || show(0.0))
        };
        let games = self.play_all::<Link>(&flags.setup::<Link>()?, play_out)?;
        let summary = json!({ "mean_score": mean_and_error(&games, "score").0 });
        Ok((games, summary))
    }

    fn blocks(&self, flags: &SetupFlags, globals: &GlobalArgs) -> Result<(Vec<Value>, Value), CliError> {
        let (mut first, pieces, mut forfeits) = (flags.setup::<Blocks>()?, self.pieces.unwrap_or(USUAL_PIECES), 0);
        // Another program plans as if there were no gravity.
        first.options.by_turns |= flags.tbp.is_some();
        let own = || -> Box<dyn PlacementChooser> {
            Box::new(BeamSearch(Weights::for_mode(first.options.mode), self.thinking.effort_or(SearchEffort::QUICK)))
        };
        let launch = |command: &String| Program::launch(command, self.thinking.or(Duration::from_millis(100)));
        // A command that cannot be started is bad input, not a forfeit.
        let mut ready = flags.tbp.as_ref().map(launch).transpose()?;
        let games = self.play_all::<Blocks>(&first, |play, show| {
            let program = ready.take().or_else(|| launch(flags.tbp.as_ref()?).ok());
            let players = vec![own(), program.map_or_else(own, |program| Box::new(program))];
            let tick = |well: &Well| show(well.stats().pieces as f32 / pieces as f32);
            if let Some(cause) = recess_rules::blocks::bot::play_out(play, players, pieces, tick) {
                globals.tell(&tr!("tbp-forfeits", cause = cause));
                forfeits += 1;
            }
        })?;
        let [score, lines, pieces, attack] =
            ["score", "lines", "pieces", "attack"].map(|field| mean_and_error(&games, field).0);
        Ok((
            games,
            json!({ "mean_score": score, "mean_lines": lines, "mean_pieces": pieces, "attack_per_piece": attack / pieces, "forfeits": forfeits }),
        ))
    }

    fn snake(&self, flags: &SetupFlags) -> Result<(Vec<Value>, Value), CliError> {
        let (mut first, skill) = (flags.setup::<Snake>()?, flags.snake_skill()?);
        first.options.bots = Default::default();
        let games = self.play_all::<Snake>(&first, |play, show| {
            let filled =
                |snake: &Snake| show(snake.own().body().len() as f32 / snake.arena().squares.size().area() as f32);
            recess_rules::snake::bot::play_out(play, |_| skill, filled);
        })?;
        let (mean, error) = mean_and_error(&games, "steps");
        let summary =
            json!({ "mean_score": mean_and_error(&games, "score").0, "mean_steps": mean, "standard_error": error });
        Ok((games, summary))
    }

    fn checkers(&self, flags: &SetupFlags) -> Result<(Vec<Value>, Value), CliError> {
        let first = flags.setup::<Checkers>()?;
        let (skill, options) = (flags.skill.unwrap_or(Skill::USUAL), Options { bots: [None; 6], ..first.options });
        let (mut wins, mut winning_moves) = (vec![0; options.seats.min(6).into()], Vec::new());
        let games = self.play_all::<Checkers>(&first.with_options(options), |play, show| {
            let bot = Bot { skill, seed: play.setup().seed, thinking: self.thinking.length() };
            while play.log_len() < MOST_DEEDS && bot.play_turn(play) {
                show(0.0);
            }
            let winners = play.game().standings().winner().into_iter().flat_map(|seat| options.side(seat));
            winners.for_each(|seat: Seat| wins[seat.index()] += 1);
            winning_moves.extend(play.game().result());
        })?;
        let mean = winning_moves.iter().sum::<u64>() as f64 / winning_moves.len() as f64;
        Ok((games, json!({ "skill": skill, "wins": wins, "mean_winning_moves": mean })))
    }
}

/// Of one field of the final states. One game has no standard error, which prints as null.
fn mean_and_error(games: &[Value], field: &str) -> (f64, f64) {
    let (values, count) = (games.iter().filter_map(|game| game[field].as_f64()), games.len() as f64);
    let mean = values.clone().fold(0.0, |sum, value| sum + value) / count;
    (mean, (values.map(|value| (value - mean).powi(2)).sum::<f64>() / (count - 1.0) / count).sqrt())
}
