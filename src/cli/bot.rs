//! `recess bot`: whole games with a bot in every seat.

use std::time::Instant;

use clap::Args;
use indicatif::{ProgressBar, ProgressStyle};
use recess_rules::{Playthrough, Setup, for_game, tr};
use serde_json::{Value, json};

use super::{GlobalArgs, failure::CliError, games::CliGame, hint::ThinkingTime, print, setup::GameArgs};
use crate::app;

/// The progress bar shows each game in this many parts.
const PARTS: u64 = 1_000;

#[derive(Args)]
pub struct Bots {
    /// How many, on seeds counting up from --seed
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u64).range(1..=100_000))]
    games: u64,
    /// blocks: stop a game after so many pieces [default: 10000]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(..=1_000_000))]
    pub pieces: Option<u32>,
    #[command(flatten)]
    pub thinking: ThinkingTime,
    #[command(flatten)]
    pub game: GameArgs,
}

impl Bots {
    pub fn run(self, globals: &GlobalArgs) -> Result<(), CliError> {
        if self.pieces.is_some() && !for_game!(self.game.id, G => G::COUNTS_PIECES) {
            return Err(tr!("option-not-for-game", option = "--pieces", game = self.game.id.name()).into());
        }
        let began = Instant::now();
        let (games, mut summary) = for_game!(self.game.id, G => G::play_bots(&self, globals))?;
        let count = |state: &str| games.iter().filter(|game| game["state"] == state).count();
        summary["games"] = json!(self.games);
        summary["won"] = json!(count("Won"));
        summary["drawn"] = json!(count("Drawn"));
        summary["ms"] = json!(began.elapsed().as_millis() as u64);
        print(&json!({ "games": games, "summary": summary }))
    }

    /// Returns the final states. `play_out` may say what share of its game is done.
    pub fn play_all<G: CliGame>(
        &self,
        first: &Setup<G::Options>,
        mut play_out: impl FnMut(&mut Playthrough<G>, &dyn Fn(f32)),
    ) -> Result<Vec<Value>, CliError> {
        let style =
            ProgressStyle::with_template("{wide_bar} {msg} {elapsed}").unwrap_or_else(|_| ProgressStyle::default_bar());
        let bar = ProgressBar::new(self.games * PARTS).with_style(style);
        let mut app = app::core();
        let play_one = |game: u64| {
            let setup = Setup { seed: first.seed.wrapping_add(game), ..first.clone() };
            let mut play = Playthrough::<G>::start(setup).map_err(|error| self.game.flags.input_error(error))?;
            bar.set_message(format!("{}/{}", game + 1, self.games));
            play_out(&mut play, &|share| bar.set_position(game * PARTS + (share * PARTS as f32) as u64));
            Ok(app::state_of(&mut app, Box::new(play)))
        };
        let games = (0..self.games).map(play_one).collect();
        bar.finish_and_clear();
        games
    }
}

/// The mean and standard error of one field of the final states. One game has no standard error, which prints as null.
pub fn mean_and_error(games: &[Value], field: &str) -> (f64, f64) {
    let values = games.iter().filter_map(|game| game[field].as_f64());
    let count = games.len() as f64;
    let mean = values.clone().fold(0.0, |sum, value| sum + value) / count;
    (mean, (values.map(|value| (value - mean).powi(2)).sum::<f64>() / (count - 1.0) / count).sqrt())
}
