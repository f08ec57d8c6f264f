//! Falling blocks on the command line.

use std::{sync::atomic::AtomicBool, time::Duration};

use recess_rules::{
    Game, GameCommand, InputError, Job, Playthrough, SeededRng, Setup,
    blocks::{
        self, Action, Blocks, Field, PieceQueue, Spin, Well, WellSettings,
        bot::{self, BeamSearch, BotView, Placement, PlacementChooser, SearchEffort, SolveExercise, Style, choose},
    },
    tr,
};
use serde_json::{Value, json};

use super::{CliGame, Counter, JsonResult, OptionalCommand};
use crate::{
    cli::{
        GlobalArgs,
        bot::{Bots, mean_and_error},
        failure::CliError,
        hint::ThinkingTime,
        setup::SetupFlags,
    },
    games::blocks::tbp::Program,
};

/// Some modes have no end for a bot.
const DEFAULT_PIECES: u32 = 10_000;
/// In a match against another program, each side has this long for a piece.
const PROGRAM_TIME: Duration = Duration::from_millis(100);

impl CliGame for Blocks {
    const FLAGS: &[&str] =
        &["level", "queue", "hold", "skill", "tbp", "by-turns", "rows", "rule-set", "custom", "redo-faults"];
    const COMMANDS: &[OptionalCommand] =
        &[OptionalCommand::Hint, OptionalCommand::Solve, OptionalCommand::Bot, OptionalCommand::Perft];

    const COUNTS_PIECES: bool = true;
    const HAS_EDITOR: bool = true;

    fn options_from(flags: &SetupFlags) -> Result<blocks::Options, CliError> {
        let mode: blocks::Mode = flags.mode()?;
        flags.refuse_unless(mode == blocks::Mode::Versus, &["skill", "tbp", "by-turns"], "versus")?;
        flags.refuse_unless(mode == blocks::Mode::Custom, &["custom"], "custom")?;
        flags.refuse_unless(mode.row_choices().len() > 1, &["rows"], "sprint | dig | custom")?;
        flags.refuse_unless(
            mode.has_rule_sets(),
            &["rule-set"],
            "marathon | sprint | ultra | dig | zen | versus | survival | custom",
        )?;
        flags.refuse_unless(
            mode.can_redo_faults(),
            &["redo-faults"],
            "marathon | sprint | ultra | dig | zen | survival | custom",
        )?;
        let rival = if flags.tbp.is_some() { Some(blocks::Rival::Program) } else { flags.nth_skill()? };
        Ok(blocks::Options {
            mode,
            level: flags.level.unwrap_or(1),
            queue: blocks::Options::parse_queue(flags.queue.as_deref().unwrap_or_default())?,
            hold: flags.hold,
            rival: rival.unwrap_or(blocks::Rival::Person),
            by_turns: flags.by_turns,
            rows: flags.rows.filter(|&rows| Some(rows.into()) != mode.usual_rows()).unwrap_or(0),
            rule_set: flags.rule_set.unwrap_or_default(),
            custom: flags.custom.unwrap_or_default(),
            redo_faults: flags.redo_faults,
            ..Default::default()
        })
    }

    fn unpack(setup: &mut Setup<blocks::Options>) -> Result<(), InputError> {
        blocks::fumen::unpack(setup)
    }

    fn perft(flags: &SetupFlags, depth: u8) -> Result<Counter, CliError> {
        let setup = flags.setup::<Blocks>()?;
        let field =
            Field::parse(setup.position.as_deref().unwrap_or_default()).map_err(|error| flags.input_error(error))?;
        let mut pieces =
            PieceQueue::new(&setup.options.queue, WellSettings::default(), Some(SeededRng::new(setup.seed)));
        let queue: Vec<_> = (0..depth).filter_map(|_| pieces.take()).collect();
        Ok(Box::new(move || bot::perft(*field.stack(), &queue)))
    }

    fn solve(flags: &SetupFlags, _thinking: &ThinkingTime) -> JsonResult {
        let mut play =
            Playthrough::<Blocks>::start(flags.setup::<Blocks>()?).map_err(|error| flags.input_error(error))?;
        let problem = SolveExercise::of(play.game()).ok_or_else(|| tr!("blocks-nothing-to-solve"))?;
        let solution = problem.run(&AtomicBool::new(false));
        let mut moves = Vec::new();
        for &placement in solution.iter().flatten() {
            for key in BotView::of(play.game().own()).and_then(|view| view.keys_to(placement)).unwrap_or_default() {
                play.play(GameCommand::Act(Action::Tap(key)));
                moves.push(<&str>::from(key));
            }
        }
        Ok(json!({ "solvable": solution.is_some(), "moves": moves }))
    }

    fn hint(flags: &SetupFlags, played: Option<Self>, thinking: &ThinkingTime) -> JsonResult {
        let blocks = played.map_or_else(|| flags.start_game(), Ok)?;
        let style = Style::for_mode(blocks.mode());
        let effort = thinking.effort_or(SearchEffort::of_width(1_000));
        let never = AtomicBool::new(false);
        let marked = blocks.own().target().map(|piece| Placement { piece, spin: Spin::None });
        let solving = || SolveExercise::of(&blocks)?.run(&never)?.first().copied();
        let view = BotView::of(blocks.own()).filter(|_| blocks.status() == recess_rules::Status::Playing);
        let keys = view.and_then(|view| match marked.or_else(solving) {
            // A mark names only cells, which a spin may be the way into.
            Some(wanted) => [wanted.spin, Spin::Full, Spin::Mini]
                .into_iter()
                .find_map(|spin| view.keys_to(Placement { spin, ..wanted })),
            None => view.keys_to(choose(&view, style, effort, &never)),
        });
        Ok(match keys {
            Some(keys) => json!({ "move": keys.into_iter().map(<&str>::from).collect::<Vec<_>>() }),
            None => json!({ "move": null, "reason": "finished" }),
        })
    }

    fn play_bots(command: &Bots, globals: &GlobalArgs) -> Result<(Vec<Value>, Value), CliError> {
        let flags = &command.game.flags;
        let mut first = flags.setup::<Blocks>()?;
        // The bot taps every key and knows no goal, so its pieces would be sent back for ever.
        if first.options.redoes_faults() || first.options.mode.is_exercise() {
            return Err(tr!("blocks-bot-cannot-practise").into());
        }
        let pieces = command.pieces.unwrap_or(DEFAULT_PIECES);
        let mut forfeits = 0;
        // Another program plans as if there were no gravity.
        first.options.by_turns |= flags.tbp.is_some();
        let usual_effort =
            if flags.tbp.is_some() { SearchEffort::for_duration(PROGRAM_TIME) } else { SearchEffort::QUICK };
        let own = || BeamSearch(Style::for_mode(first.options.mode), command.thinking.effort_or(usual_effort));
        let launch = |program: &String| Program::launch(program, command.thinking.or(PROGRAM_TIME));
        // A command that cannot be started is bad input, not a forfeit.
        let mut ready = flags.tbp.as_ref().map(launch).transpose()?;
        let games = command.play_all::<Blocks>(&first, |play, show| {
            let program = ready.take().or_else(|| launch(flags.tbp.as_ref()?).ok());
            let rival: Box<dyn PlacementChooser> = match program {
                Some(program) => Box::new(program),
                None => Box::new(BeamSearch::of_rival(first.options.rival).unwrap_or_else(own)),
            };
            let players = vec![Box::new(own()), rival];
            let tick = |well: &Well| show(well.stats().pieces as f32 / pieces as f32);
            if let Some(cause) = bot::play_out(play, players, pieces, tick) {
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
}
