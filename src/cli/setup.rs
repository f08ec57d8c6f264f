//! GAME and SETUP, which most commands share.

use std::{
    path::{Path, PathBuf},
    str::FromStr,
};

use clap::Args;
use recess_rules::{
    AnyPlaythrough, Game, GameId, InputError, Playthrough, ScriptLine, Seat, Setup, Size,
    blocks::{self, Blocks},
    check_gaps,
    checkers::{self, Checkers, HopRule, Skill},
    link::{self, Difficulty, Link, Rival, Shift},
    parse_script,
    snake::{self, Snake, Speed, Tail},
    tr,
};
use strum::{VariantArray, VariantNames};

use super::{
    failure::{CliError, is_stdin, read},
    one_of,
};

/// Calls a function that is generic over the game, for the game that was named.
macro_rules! for_game {
    ($game:expr, $($function:ident).+ ($($argument:expr),*)) => {
        match $game {
            recess_rules::GameId::Link => $($function).+::<recess_rules::link::Link>($($argument),*),
            recess_rules::GameId::Blocks => $($function).+::<recess_rules::blocks::Blocks>($($argument),*),
            recess_rules::GameId::Snake => $($function).+::<recess_rules::snake::Snake>($($argument),*),
            recess_rules::GameId::Checkers => $($function).+::<recess_rules::checkers::Checkers>($($argument),*),
        }
    };
}
pub(super) use for_game;

#[derive(Args, Clone)]
pub struct GameArgs {
    #[arg(value_parser = one_of::<GameId>(), ignore_case = true)]
    pub game: GameId,
    #[command(flatten)]
    pub flags: SetupFlags,
}

impl GameArgs {
    /// The flags, if the command is one that this game has.
    pub fn only_for(&self, command: &str, games: &[GameId]) -> Result<&SetupFlags, CliError> {
        let known = games.iter().map(|game| game.name()).collect::<Vec<_>>().join(", ");
        let complaint = tr!("command-not-for-game", command = command, game = self.game.name(), known = known);
        games.contains(&self.game).then_some(&self.flags).ok_or(complaint.into())
    }
}

#[derive(Args, Clone)]
#[command(next_help_heading = "Setup")]
pub struct SetupFlags {
    /// classic (the default). link: pocket, relaxed, journey, race; blocks: marathon, sprint, ultra, dig, zen, versus; snake: fill, mazes, duel; checkers: puzzle, lesson
    #[arg(long, value_name = "M")]
    mode: Option<String>,
    /// Decides all that is random [default: a random one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Start from this position; - is standard input
    #[arg(long, value_name = "FILE")]
    position: Option<PathBuf>,
    /// The level to start at, or the puzzle or lesson
    #[arg(long, value_name = "N")]
    level: Option<u8>,
    /// link, snake: the size of the board
    #[arg(long, value_name = "COLSxROWS")]
    size: Option<Size>,
    /// link: how tiles pack after a match
    #[arg(long, value_name = "S", value_parser = one_of::<Shift>(), ignore_case = true)]
    shift: Option<Shift>,
    /// link: how many pairs a deal has open along the way
    #[arg(long, value_name = "G", value_parser = one_of::<Difficulty>(), ignore_case = true)]
    grade: Option<Difficulty>,
    /// blocks: these pieces come first
    #[arg(long, value_name = "IOLJSZT")]
    queue: Option<String>,
    /// blocks: this piece is in the hold at the start
    #[arg(long, value_name = "PIECE", value_parser = parse_shape)]
    hold: Option<blocks::Shape>,
    /// blocks: the rival is this program, which speaks the bot protocol
    #[arg(long, value_name = "COMMAND")]
    pub tbp: Option<String>,
    /// blocks: one round without gravity, in which garbage doubles every 200 pieces
    #[arg(long)]
    by_turns: bool,
    /// snake: how fast it goes
    #[arg(long, value_name = "S", value_parser = one_of::<Speed>(), ignore_case = true)]
    speed: Option<Speed>,
    /// snake: its length at the start
    #[arg(long, value_name = "N")]
    length: Option<u16>,
    /// snake: how many fruits there are at once
    #[arg(long, value_name = "N")]
    fruits: Option<u16>,
    /// snake: opposite edges join
    #[arg(long)]
    wrap: bool,
    /// snake: strict makes the cell that the tail is leaving fatal
    #[arg(long, value_parser = one_of::<Tail>(), ignore_case = true)]
    tail: Option<Tail>,
    /// checkers: 2 (the default), 3, 4 or 6; a duel of snake: 2 to 4
    #[arg(long, value_name = "N")]
    seats: Option<u8>,
    /// checkers: the hop rule
    #[arg(long, value_name = "H", value_parser = one_of::<HopRule>(), ignore_case = true)]
    hop: Option<HopRule>,
    /// checkers: who moves first
    #[arg(long, value_name = "SEAT")]
    turn: Option<u8>,
    /// checkers: opposite seats play together
    #[arg(long)]
    teams: bool,
    /// checkers: turn off the rules against blocking
    #[arg(long)]
    allow_blocking: bool,
    /// How well bots play, up to 3 in link and snake. In the window, every seat but the first becomes one
    #[arg(long, value_name = "1..5", value_parser = parse_skill)]
    pub skill: Option<Skill>,
}

fn parse_skill(text: &str) -> Result<Skill, Box<dyn std::error::Error + Send + Sync>> {
    Ok(text.parse::<u8>()?.try_into()?)
}

fn parse_shape(text: &str) -> Result<blocks::Shape, &'static str> {
    text.parse().ok().and_then(blocks::Shape::from_letter).ok_or("it is none of I O T L J S Z")
}

/// A game whose options can be read from the flags.
pub trait FromFlags: Game {
    /// The flags that it takes, beyond those of every game.
    const FLAGS: &[&str];

    fn options_from(flags: &SetupFlags) -> Result<Self::Options, CliError>;

    /// Turns a position in another format into a plain one, and refuses one that could be read in two ways.
    fn unpack(_setup: &mut Setup<Self::Options>) -> Result<(), InputError> {
        Ok(())
    }
}

impl SetupFlags {
    pub fn setup<G: FromFlags>(&self) -> Result<Setup<G::Options>, CliError> {
        if let Some(flag) = self.given().find(|flag| !G::FLAGS.contains(flag)) {
            return Err(tr!("option-not-for-game", option = format!("--{flag}"), game = G::ID.name()).into());
        }
        let options = G::options_from(self)?;
        let position = self.position_text()?;
        let mut setup = Setup { position, ..Setup::new(self.seed.unwrap_or_else(Setup::fresh_seed), options) };
        G::unpack(&mut setup).map_err(|fault| self.blame(fault))?;
        Ok(setup)
    }

    pub fn position_text(&self) -> Result<Option<String>, CliError> {
        self.position.as_deref().map(read).transpose()
    }

    pub fn start<G: FromFlags>(&self) -> Result<Box<dyn AnyPlaythrough>, CliError> {
        Ok(Box::new(Playthrough::<G>::start(self.setup::<G>()?).map_err(|fault| self.blame(fault))?))
    }

    /// A fault with a line is the position's.
    pub fn blame(&self, fault: InputError) -> CliError {
        match (&self.position, fault.line) {
            (Some(file), Some(_)) => CliError::in_file(file, fault),
            _ => fault.cause.into(),
        }
    }

    /// The orders of a script, of which there are none without a file.
    pub fn script<G: Game>(&self, file: Option<&Path>) -> Result<Vec<ScriptLine<G::Action>>, CliError> {
        let Some(file) = file else { return Ok(Vec::new()) };
        if is_stdin(file) && self.position.as_deref().is_some_and(is_stdin) {
            return Err(tr!("standard-input-twice").into());
        }
        parse_script::<G>(&read(file)?).map_err(|fault| CliError::in_file(file, fault))
    }

    fn given(&self) -> impl Iterator<Item = &'static str> {
        let flags = [
            ("level", self.level.is_some()),
            ("size", self.size.is_some()),
            ("shift", self.shift.is_some()),
            ("grade", self.grade.is_some()),
            ("queue", self.queue.is_some()),
            ("hold", self.hold.is_some()),
            ("tbp", self.tbp.is_some()),
            ("by-turns", self.by_turns),
            ("speed", self.speed.is_some()),
            ("length", self.length.is_some()),
            ("fruits", self.fruits.is_some()),
            ("wrap", self.wrap),
            ("tail", self.tail.is_some()),
            ("seats", self.seats.is_some()),
            ("hop", self.hop.is_some()),
            ("turn", self.turn.is_some()),
            ("teams", self.teams),
            ("allow-blocking", self.allow_blocking),
            ("skill", self.skill.is_some()),
        ];
        flags.into_iter().filter_map(|(flag, is_given)| is_given.then_some(flag))
    }

    fn refuse_unless(&self, is_in_mode: bool, options: &[&str], mode: &str) -> Result<(), CliError> {
        let stray = self.given().find(|flag| !is_in_mode && options.contains(flag));
        stray.map_or(Ok(()), |flag| Err(tr!("option-needs-mode", option = format!("--{flag}"), mode = mode).into()))
    }

    /// `--skill`, as one of a game's own.
    fn nth_skill<T: VariantArray + Copy>(&self) -> Result<Option<T>, CliError> {
        let too_high = || tr!("option-range", option = "--skill", least = 1u8, most = T::VARIANTS.len()).into();
        self.skill
            .map(|skill| T::VARIANTS.get(usize::from(u8::from(skill)) - 1).copied().ok_or_else(too_high))
            .transpose()
    }

    /// The best, unless `--skill` names another.
    pub fn snake_skill(&self) -> Result<snake::Skill, CliError> {
        Ok(self.nth_skill()?.unwrap_or(snake::Skill::Cunning))
    }

    fn mode<Mode: FromStr + VariantNames + Default>(&self) -> Result<Mode, CliError> {
        let Some(name) = &self.mode else { return Ok(Mode::default()) };
        let unknown =
            |_| tr!("unknown-mode", mode = name.escape_debug().to_string(), known = Mode::VARIANTS.join(", ")).into();
        name.to_lowercase().parse().map_err(unknown)
    }
}

impl FromFlags for Link {
    const FLAGS: &[&str] = &["level", "size", "shift", "grade", "skill"];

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
        })
    }

    fn unpack(setup: &mut Setup<link::Options>) -> Result<(), InputError> {
        setup.position.as_deref().map_or(Ok(()), check_gaps)
    }
}

impl FromFlags for Blocks {
    const FLAGS: &[&str] = &["level", "queue", "hold", "skill", "tbp", "by-turns"];

    fn options_from(flags: &SetupFlags) -> Result<blocks::Options, CliError> {
        let mode = flags.mode()?;
        flags.refuse_unless(mode == blocks::Mode::Versus, &["skill", "tbp", "by-turns"], "versus")?;
        let rival = if flags.tbp.is_some() { Some(blocks::Rival::Program) } else { flags.nth_skill()? };
        Ok(blocks::Options {
            mode,
            level: flags.level.unwrap_or(1),
            queue: blocks::Options::parse_queue(flags.queue.as_deref().unwrap_or_default())?,
            hold: flags.hold,
            rival: rival.unwrap_or(blocks::Rival::Person),
            by_turns: flags.by_turns,
            ..Default::default()
        })
    }

    fn unpack(setup: &mut Setup<blocks::Options>) -> Result<(), InputError> {
        blocks::fumen::unpack(setup)
    }
}

impl FromFlags for Snake {
    const FLAGS: &[&str] = &["speed", "size", "length", "fruits", "wrap", "tail", "level", "seats", "skill"];

    fn options_from(flags: &SetupFlags) -> Result<snake::Options, CliError> {
        let (usual, mode, skill) = (snake::Options::default(), flags.mode()?, flags.nth_skill()?);
        flags.refuse_unless(mode == snake::Mode::Mazes, &["level"], "mazes")?;
        flags.refuse_unless(mode == snake::Mode::Duel, &["seats", "skill"], "duel")?;
        Ok(snake::Options {
            mode,
            level: flags.level.unwrap_or(usual.level),
            seats: flags.seats.unwrap_or(usual.seats),
            bots: std::array::from_fn(|index| skill.filter(|_| index > 0)),
            speed: flags.speed.unwrap_or_default(),
            size: flags.size,
            length: flags.length.unwrap_or(usual.length),
            fruits: flags.fruits.unwrap_or(usual.fruits),
            wrap: flags.wrap,
            tail: flags.tail.unwrap_or_default(),
        })
    }

    fn unpack(setup: &mut Setup<snake::Options>) -> Result<(), InputError> {
        setup.position.as_deref().map_or(Ok(()), check_gaps)
    }
}

impl FromFlags for Checkers {
    const FLAGS: &[&str] = &["level", "seats", "hop", "turn", "teams", "allow-blocking", "skill"];

    fn options_from(flags: &SetupFlags) -> Result<checkers::Options, CliError> {
        let mode = flags.mode()?;
        Ok(checkers::Options {
            mode,
            seats: flags.seats.unwrap_or(2),
            hop: flags.hop.unwrap_or_default(),
            turn: flags.turn.map_or(Seat::FIRST, Seat),
            teams: flags.teams,
            anti_blocking: !flags.allow_blocking,
            level: flags.level.unwrap_or(1),
            bots: std::array::from_fn(|index| flags.skill.filter(|_| index > 0 && mode == checkers::Mode::Classic)),
            ..Default::default()
        })
    }
}
