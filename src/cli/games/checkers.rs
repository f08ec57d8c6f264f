//! Chinese checkers on the command line.

use std::sync::atomic::AtomicBool;

use recess_rules::{
    AnyPlaythrough, Game, Seat, Status,
    checkers::{self, Checkers, Options, Position, Skill, bot::Bot},
};
use serde_json::{Value, json};

use super::{CliGame, Counter, JsonResult, OptionalCommand};
use crate::cli::{GlobalArgs, bot::Bots, failure::CliError, hint::ThinkingTime, setup::SetupFlags};

/// Without the rules against blocking, nothing else ends a deadlock.
const LONGEST_LOG: usize = 6 * 200;

impl CliGame for Checkers {
    const FLAGS: &[&str] = &["level", "seats", "hop", "turn", "teams", "allow-blocking", "skill"];
    const COMMANDS: &[OptionalCommand] =
        &[OptionalCommand::Moves, OptionalCommand::Hint, OptionalCommand::Bot, OptionalCommand::Perft];
    const SKILL_SEATS_BOTS: bool = true;

    fn options_from(flags: &SetupFlags) -> Result<checkers::Options, CliError> {
        let mode: checkers::Mode = flags.mode()?;
        Ok(checkers::Options {
            mode,
            seats: flags.seats.unwrap_or(2),
            hop: flags.hop.unwrap_or_default(),
            turn: flags.turn.map_or(Seat::FIRST, Seat),
            teams: flags.teams,
            anti_blocking: !flags.allow_blocking,
            level: flags.level.unwrap_or(1),
            bots: std::array::from_fn(|index| if index > 0 && !mode.is_exercise() { flags.skill } else { None }),
            ..Default::default()
        })
    }

    fn moves(flags: &SetupFlags) -> JsonResult {
        let position = Position::of(&flags.setup::<Checkers>()?).map_err(|error| flags.input_error(error))?;
        let moves = position.moves().flat_map(|(from, destinations)| destinations.iter().map(move |to| [from, to]));
        Ok(json!(moves.collect::<Vec<_>>()))
    }

    fn perft(flags: &SetupFlags, depth: u8) -> Result<Counter, CliError> {
        let position = Position::of(&flags.setup::<Checkers>()?).map_err(|error| flags.input_error(error))?;
        Ok(Box::new(move || checkers::perft(&position, depth)))
    }

    fn hint(flags: &SetupFlags, played: Option<Self>, thinking: &ThinkingTime) -> JsonResult {
        let (given, checkers, seed) = match played {
            Some(checkers) => {
                (*checkers.position(), checkers, flags.seed.unwrap_or_else(recess_rules::Setup::fresh_seed))
            }
            None => {
                let setup = flags.setup::<Checkers>()?;
                let given = Position::of(&setup).map_err(|error| flags.input_error(error))?;
                (given, Checkers::start(&setup).map_err(|error| flags.input_error(error))?, setup.seed)
            }
        };
        let bot = Bot { thinking: thinking.length(), ..Bot::new(flags.skill.unwrap_or(Skill::BEST), seed) };
        Ok(match checkers.standings().winner() {
            Some(_) => json!({ "move": null, "reason": "finished" }),
            // The game has passed for that seat, and would advise the next.
            None if given.count_moves() == 0 => json!({ "move": null, "reason": "no-move" }),
            None if checkers.status() != Status::Playing => json!({ "move": null, "reason": "finished" }),
            None => json!({ "move": bot.choose(&checkers, &AtomicBool::new(false)) }),
        })
    }

    fn play_bots(command: &Bots, _globals: &GlobalArgs) -> Result<(Vec<Value>, Value), CliError> {
        let flags = &command.game.flags;
        let first = flags.setup::<Checkers>()?;
        let skill = flags.skill.unwrap_or(Skill::DEFAULT);
        let options = Options { bots: [None; 6], ..first.options };
        let mut wins = vec![0; options.seats.min(6).into()];
        let mut winning_moves = Vec::new();

        let games = command.play_all::<Checkers>(&first.with_options(options), |play, show| {
            let bot = Bot { thinking: command.thinking.length(), ..Bot::new(skill, play.setup().seed) };
            while play.log_len() < LONGEST_LOG && bot.play_turn(play) {
                show(0.0);
            }
            let winners = play.game().standings().winner().into_iter().flat_map(|seat| options.side(seat));
            for seat in winners {
                wins[seat.index()] += 1;
            }
            winning_moves.extend(play.game().result());
        })?;
        let mean = winning_moves.iter().sum::<u64>() as f64 / winning_moves.len() as f64;
        Ok((games, json!({ "skill": skill, "wins": wins, "mean_winning_moves": mean })))
    }
}
