//! Snake on the command line.

use recess_rules::{
    AnyPlaythrough, Game, GameCommand, InputError, LocalizedText, LogEntry, Ms, Playthrough, Seat, Setup, Status,
    check_gaps,
    snake::{
        self, Snake,
        bot::{self, SnakeBot},
        mazes,
    },
    tr,
};
use serde_json::{Value, json};

use super::{CliGame, JsonResult, OptionalCommand};
use crate::{
    cli::{
        GlobalArgs,
        bot::{Bots, mean_and_error},
        failure::CliError,
        hint::ThinkingTime,
        setup::SetupFlags,
    },
    games::snake::{program::SnakeProgram, ui::rival_program},
};

impl CliGame for Snake {
    const FLAGS: &[&str] = &[
        "speed", "size", "length", "fruits", "wrap", "tail", "level", "seats", "skill", "twists", "target", "program",
    ];
    const SEATS_WITHOUT_PARTY: &[u8] = &[2, 3, 4];
    const HAS_LEVELS_PAGE: bool = true;
    const HAS_EDITOR: bool = true;
    const COMMANDS: &[OptionalCommand] = &[OptionalCommand::Hint, OptionalCommand::Bot];
    const SKILL_SEATS_BOTS: bool = true;

    fn options_from(flags: &SetupFlags) -> Result<snake::Options, CliError> {
        let default = snake::Options::default();
        let mode = flags.mode()?;
        let skill = flags.nth_skill()?.or(flags.program.is_some().then_some(snake::Skill::Careful));
        flags.refuse_unless(mode == snake::Mode::Run, &["target"], "run")?;
        flags.refuse_unless(mode == snake::Mode::Mazes, &["level"], "mazes")?;
        flags.refuse_unless(mode == snake::Mode::Duel, &["seats", "skill", "program"], "duel")?;
        Ok(snake::Options {
            mode,
            level: flags.level.unwrap_or(default.level),
            seats: flags.seats.unwrap_or(default.seats),
            bots: std::array::from_fn(|index| if index > 0 { skill } else { None }),
            speed: flags.speed.unwrap_or_default(),
            size: flags.size,
            length: flags.length.unwrap_or(default.length),
            fruits: flags.fruits.unwrap_or(default.fruits),
            wrap: flags.wrap,
            twists: flags.twists.iter().copied().collect(),
            target: flags.target.unwrap_or(default.target),
            tail: flags.tail.unwrap_or_default(),
        })
    }

    fn take_match_map(flags: &mut SetupFlags) -> Result<Option<String>, CliError> {
        let Some(level) = flags.level.take() else { return Ok(None) };
        let no_such_maze = || tr!("option-range", option = "--level", least = 1u8, most = mazes::count());
        Ok(Some(mazes::position(level).ok_or_else(no_such_maze)?.to_owned()))
    }

    fn unpack(setup: &mut Setup<snake::Options>) -> Result<(), InputError> {
        setup.position.as_deref().map_or(Ok(()), check_gaps)
    }

    fn hint(flags: &SetupFlags, played: Option<Self>, _thinking: &ThinkingTime) -> JsonResult {
        let snake = played.map_or_else(|| flags.start_game(), Ok)?;
        Ok(match snake.status() {
            Status::Playing => {
                json!({ "move": <&str>::from(SnakeBot::new(Seat::FIRST, skill_of(flags)?).direction(&snake)) })
            }
            _ => json!({ "move": null, "reason": "finished" }),
        })
    }

    fn play_bots(command: &Bots, _globals: &GlobalArgs) -> Result<(Vec<Value>, Value), CliError> {
        let flags = &command.game.flags;
        let mut first = flags.setup::<Snake>()?;
        let skill = skill_of(flags)?;
        first.options.bots = Default::default();
        let mut failure = None;
        let games = command.play_all::<Snake>(&first, |play, show| {
            if let Some(program) = &flags.program {
                failure = failure.take().or_else(|| play_against(program, skill, play).err());
                return;
            }
            let filled =
                |snake: &Snake| show(snake.own().body().len() as f32 / snake.arena().squares.size().area() as f32);
            bot::play_out(play, |_| skill, filled);
        })?;
        if let Some(cause) = failure {
            return Err(tr!("snake-program-failed", cause = cause).into());
        }
        let (mean, error) = mean_and_error(&games, "steps");
        let summary =
            json!({ "mean_score": mean_and_error(&games, "score").0, "mean_steps": mean, "standard_error": error });
        Ok((games, summary))
    }
}

/// Plays a duel in which each step waits for the program's answer.
fn play_against(command: &str, skill: snake::Skill, play: &mut Playthrough<Snake>) -> Result<(), LocalizedText> {
    let mut program = SnakeProgram::new(command.to_owned(), rival_program::SEAT);
    let seats = play.game().player_snakes().map(|(seat, _)| seat).filter(|&seat| seat != rival_program::SEAT);
    let mut bots: Vec<SnakeBot> = seats.map(|seat| SnakeBot::new(seat, skill)).collect();
    while play.status() == Status::Playing {
        if let Some(dir) = program.wait_for_key(play.game())? {
            play.play_entry(LogEntry(play.now(), rival_program::SEAT, GameCommand::Act(dir)));
        }
        for bot in &mut bots {
            play.play_decision_of(bot);
        }
        play.take_step(Ms::MAX);
    }
    Ok(())
}

/// The best, unless `--skill` names another.
fn skill_of(flags: &SetupFlags) -> Result<snake::Skill, CliError> {
    Ok(flags.nth_skill()?.unwrap_or(snake::Skill::Cunning))
}
