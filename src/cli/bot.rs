//! `recess bot`: whole games with a bot in every seat.

use std::time::Instant;

use clap::Args;
use indicatif::{ProgressBar, ProgressStyle};
use serde_json::json;

use super::{failure::Failure, hint::Thinking, print, setup::Named};
use crate::{
    app,
    games::checkers::{
        bot::Bot,
        rules::{Checkers, Options, Skill},
    },
    kit::{AnyPlaythrough, Game, GameId, Playthrough, Seat, Setup},
};

/// Without the rules against blocking nothing else ends a deadlock.
const MOST_DEEDS: usize = 6 * 200;

#[derive(Args)]
pub struct Bots {
    /// How many, on seeds counting up from --seed
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u64).range(1..=100_000))]
    games: u64,
    #[command(flatten)]
    thinking: Thinking,
    #[command(flatten)]
    named: Named,
}

impl Bots {
    pub fn run(self) -> Result<(), Failure> {
        let flags = self.named.only_for("bot", &[GameId::Checkers])?;
        let first = flags.setup::<Checkers>()?;
        let (skill, options) = (flags.skill.unwrap_or(Skill::USUAL), Options { bots: [None; 6], ..first.options });
        let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} {elapsed}")
            .unwrap_or_else(|_| ProgressStyle::default_bar());
        let (bar, began, mut app) = (ProgressBar::new(self.games).with_style(style), Instant::now(), app::core());

        let (mut games, mut wins, mut winning_moves) = (Vec::new(), vec![0; options.seats.min(6).into()], Vec::new());
        for seed in (0..self.games).map(|game| first.seed.wrapping_add(game)) {
            let mut play = Playthrough::<Checkers>::start(Setup { seed, ..first.with_options(options) })
                .map_err(|fault| flags.blame(fault))?;
            let bot = Bot { skill, seed, thinking: self.thinking.length() };
            while play.deeds() < MOST_DEEDS && bot.play_turn(&mut play) {
                bar.tick();
            }
            play.game().standings().winner().into_iter().for_each(|seat: Seat| wins[seat.index()] += 1);
            winning_moves.extend(play.game().result());
            games.push(app::state_of(&mut app, Box::new(play)));
            bar.inc(1);
        }
        bar.finish_and_clear();

        let summary = json!({
            "games": self.games,
            "skill": skill,
            "wins": wins,
            "drawn": games.iter().filter(|game| game["state"] == "Drawn").count(),
            "mean_winning_moves": winning_moves.iter().sum::<u64>() as f64 / winning_moves.len() as f64,
            "ms": began.elapsed().as_millis() as u64,
        });
        print(&json!({ "games": games, "summary": summary }))
    }
}
