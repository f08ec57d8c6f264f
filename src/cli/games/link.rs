//! Lianliankan on the command line.

use std::time::Duration;

use recess_rules::{
    Game, GameOptions, InputError, Setup, Status, check_gaps,
    link::{
        self, InitialBoard, Link, Rival,
        board::to_rows,
        bot::{self, Solution, best_pair, solve_initial_board},
        moves::legal_moves,
    },
};
use serde_json::{Value, json};

use super::{CliGame, JsonResult, OptionalCommand};
use crate::cli::{
    GlobalArgs,
    bot::{Bots, mean_and_error},
    failure::CliError,
    hint::ThinkingTime,
    setup::SetupFlags,
};

const DEFAULT_SOLVING_TIME: Duration = Duration::from_secs(10);

impl CliGame for Link {
    const FLAGS: &[&str] = &["level", "size", "shift", "grade", "skill"];
    const HAS_LEVELS_PAGE: bool = true;
    const HAS_EDITOR: bool = true;
    const COMMANDS: &[OptionalCommand] =
        &[OptionalCommand::Moves, OptionalCommand::Hint, OptionalCommand::Solve, OptionalCommand::Bot];

    fn options_from(flags: &SetupFlags) -> Result<link::Options, CliError> {
        let mode = flags.mode()?;
        flags.refuse_unless(mode == link::Mode::Race, &["skill"], "race")?;
        Ok(link::Options {
            mode,
            level: flags.level.unwrap_or(1),
            size: flags.size,
            shift: flags.shift.unwrap_or_default(),
            grade: flags.grade.unwrap_or_default(),
            rival: flags.nth_skill::<Rival>()?.unwrap_or_default(),
            list: 0,
        })
    }

    fn unpack(setup: &mut Setup<link::Options>) -> Result<(), InputError> {
        match &setup.position {
            Some(board) if setup.options.position_is_board() => check_gaps(board),
            _ => Ok(()),
        }
    }

    fn moves(flags: &SetupFlags) -> JsonResult {
        let initial = InitialBoard::of(&flags.setup::<Link>()?).map_err(|error| flags.input_error(error))?;
        let mut pairs: Vec<_> = legal_moves(&initial.board, initial.shift).collect();
        pairs.sort();
        Ok(json!(pairs))
    }

    fn solve(flags: &SetupFlags, thinking: &ThinkingTime) -> JsonResult {
        let initial = InitialBoard::of(&flags.setup::<Link>()?).map_err(|error| flags.input_error(error))?;
        let solution = solve_initial_board(&initial, thinking.or(DEFAULT_SOLVING_TIME));
        let solvable = (solution != Solution::Unknown).then_some(solution != Solution::Unclearable);
        Ok(json!({ "solvable": solvable, "board": to_rows(&initial.board), "moves": solution.moves() }))
    }

    fn hint(flags: &SetupFlags, played: Option<Self>, thinking: &ThinkingTime) -> JsonResult {
        let (board, shift, solution) = match played {
            Some(link) if link.status() != Status::Playing => {
                return Ok(json!({ "move": null, "reason": "finished" }));
            }
            Some(link) => {
                let shift = link.own().shift();
                (link.board().clone(), shift, bot::solve_within(link.board(), shift, thinking.length()))
            }
            None => {
                let initial = InitialBoard::of(&flags.setup::<Link>()?).map_err(|error| flags.input_error(error))?;
                let solution = solve_initial_board(&initial, thinking.length());
                (initial.board, initial.shift, solution)
            }
        };
        Ok(match best_pair(&board, shift, &solution) {
            // Which tile is picked first decides which one is pushed.
            Some(pair) if shift == link::Shift::Push => json!({ "move": pair }),
            Some([a, b]) => json!({ "move": [a.min(b), a.max(b)] }),
            None => json!({ "move": null, "reason": "no-move" }),
        })
    }

    fn play_bots(command: &Bots, _globals: &GlobalArgs) -> Result<(Vec<Value>, Value), CliError> {
        let flags = &command.game.flags;
        let play_out = |play: &mut _, show: &dyn Fn(f32)| bot::play_out(play, command.thinking.length(), || show(0.0));
        let games = command.play_all::<Link>(&flags.setup::<Link>()?, play_out)?;
        let summary = json!({ "mean_score": mean_and_error(&games, "score").0 });
        Ok((games, summary))
    }
}
