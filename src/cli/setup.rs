//! GAME and SETUP, which most commands share.

use std::{
    path::{Path, PathBuf},
    str::FromStr,
};

use clap::Args;
use recess_rules::{
    AnyPlaythrough, Game, GameId, InputError, Playthrough, ScriptLine, Setup, Size,
    blocks::{self},
    checkers::{HopRule, Skill},
    link::{Difficulty, Shift},
    parse_script,
    snake::{Speed, Tail, Twist},
    tr,
};
use strum::{VariantArray, VariantNames};

use super::{
    failure::{CliError, is_stdin, read},
    games::CliGame,
    one_of,
};

#[derive(Args, Clone)]
pub struct GameArgs {
    #[arg(value_parser = one_of::<GameId>(), ignore_case = true)]
    #[arg(value_name = "GAME")]
    pub id: GameId,
    #[command(flatten)]
    pub flags: SetupFlags,
}

#[derive(Args, Clone)]
#[command(next_help_heading = "Setup")]
pub struct SetupFlags {
    /// classic (the default). link: pocket, relaxed, journey, race, coop, arcade, endless, study; blocks: marathon, sprint, ultra, dig, zen, versus, survival, master, custom, lesson, puzzle, opener; snake: fill, mazes, duel, run; checkers: quick, puzzle, lesson
    #[arg(long, value_name = "M")]
    pub mode: Option<String>,
    /// Decides all that is random [default: a random one]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Start from this position; - is standard input
    #[arg(long, value_name = "FILE")]
    pub position: Option<PathBuf>,
    /// The level to start at, or the puzzle, lesson or opener
    #[arg(long, value_name = "N")]
    pub level: Option<u8>,
    /// link, snake: the size of the board
    #[arg(long, value_name = "COLSxROWS")]
    pub size: Option<Size>,
    /// link: how tiles move
    #[arg(long, value_name = "S", value_parser = one_of::<Shift>(), ignore_case = true)]
    pub shift: Option<Shift>,
    /// link: how many pairs a deal has open along the way
    #[arg(long, value_name = "G", value_parser = one_of::<Difficulty>(), ignore_case = true)]
    pub grade: Option<Difficulty>,
    /// blocks: these pieces come first
    #[arg(long, value_name = "IOLJSZT")]
    pub queue: Option<String>,
    /// blocks: this piece is in the hold at the start
    #[arg(long, value_name = "PIECE", value_parser = parse_shape)]
    pub hold: Option<blocks::Shape>,
    /// blocks: the rows to clear: 20, 40 or 100 in sprint; 10, 18 or 100 in dig; 20, 40, 100, 150, 300 or 1000 in custom
    #[arg(long, value_name = "N")]
    pub rows: Option<u16>,
    /// blocks: the kicks, spins and attacks
    #[arg(long, value_name = "R", value_parser = one_of::<blocks::RuleSet>(), ignore_case = true)]
    pub rule_set: Option<blocks::RuleSet>,
    /// blocks: the settings of custom: gravity, lock_delay, entry_delay, previews, hold, randomiser, garbage, messiness
    #[arg(long, value_name = "NAME=VALUE,…", value_parser = parse_well_settings)]
    pub custom: Option<blocks::WellSettings>,
    /// blocks: a piece with a finesse fault enters again
    #[arg(long)]
    pub redo_faults: bool,
    /// blocks: the rival is this program, which speaks the bot protocol
    #[arg(long, value_name = "COMMAND")]
    pub tbp: Option<String>,
    /// blocks: one round without gravity, in which garbage doubles every 200 pieces
    #[arg(long)]
    pub by_turns: bool,
    /// snake: the rules that change
    #[arg(long, value_name = "T,T…", value_delimiter = ',', value_parser = one_of::<Twist>(), ignore_case = true)]
    pub twists: Vec<Twist>,
    /// snake: the fruits that end a run: 25, 50 or 100
    #[arg(long, value_name = "N")]
    pub target: Option<u8>,
    /// snake: this program steers the second snake of a duel, in play and bot
    #[arg(long, value_name = "COMMAND")]
    pub program: Option<String>,
    /// snake: how fast it goes
    #[arg(long, value_name = "S", value_parser = one_of::<Speed>(), ignore_case = true)]
    pub speed: Option<Speed>,
    /// snake: its length at the start
    #[arg(long, value_name = "N")]
    pub length: Option<u16>,
    /// snake: how many fruits there are at once
    #[arg(long, value_name = "N")]
    pub fruits: Option<u16>,
    /// snake: opposite edges join
    #[arg(long)]
    pub wrap: bool,
    /// snake: strict makes the cell that the tail is leaving fatal
    #[arg(long, value_parser = one_of::<Tail>(), ignore_case = true)]
    pub tail: Option<Tail>,
    /// checkers: 2 (the default), 3, 4 or 6; a match of link or snake: 2 to 6; of blocks: 2 to 8
    #[arg(long, value_name = "N")]
    pub seats: Option<u8>,
    /// checkers: the hop rule
    #[arg(long, value_name = "H", value_parser = one_of::<HopRule>(), ignore_case = true)]
    pub hop: Option<HopRule>,
    /// checkers: who moves first
    #[arg(long, value_name = "SEAT")]
    pub turn: Option<u8>,
    /// checkers: opposite seats play together; the other games: odd seats play against even ones
    #[arg(long)]
    pub teams: bool,
    /// link, blocks, snake: how many rounds win a match
    #[arg(long, value_name = "N")]
    pub rounds: Option<u8>,
    /// The help that each seat of a match gets, from 0 to 3
    #[arg(long, value_name = "N,N…", value_delimiter = ',')]
    pub handicap: Vec<u8>,
    /// checkers: turn off the rules against blocking
    #[arg(long)]
    pub allow_blocking: bool,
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

fn parse_well_settings(text: &str) -> Result<blocks::WellSettings, Box<dyn std::error::Error + Send + Sync>> {
    let mut fields = serde_json::Map::new();
    for setting in text.to_lowercase().split(',') {
        let (name, value) = setting.split_once('=').ok_or("expected NAME=VALUE")?;
        let value = value.trim();
        fields.insert(name.trim().to_owned(), value.parse::<u64>().map_or_else(|_| value.into(), Into::into));
    }
    Ok(serde_json::from_value(fields.into())?)
}

impl SetupFlags {
    pub fn setup<G: CliGame>(&self) -> Result<Setup<G::Options>, CliError> {
        if let Some(flag) = self.given().find(|flag| !G::FLAGS.contains(flag)) {
            return Err(tr!("option-not-for-game", option = format!("--{flag}"), game = G::ID.name()).into());
        }
        let options = G::options_from(self)?;
        let position = self.position_text()?;
        let mut setup = Setup { position, ..Setup::new(self.seed.unwrap_or_else(Setup::fresh_seed), options) };
        G::unpack(&mut setup).map_err(|error| self.input_error(error))?;
        Ok(setup)
    }

    pub fn position_text(&self) -> Result<Option<String>, CliError> {
        self.position.as_deref().map(read).transpose()
    }

    pub fn start<G: CliGame>(&self) -> Result<Box<dyn AnyPlaythrough>, CliError> {
        if self.asks_for_party::<G>() {
            let seed = self.seed.unwrap_or_else(Setup::fresh_seed);
            return self.plan::<G>()?.deal(seed).map_err(|error| self.input_error(error));
        }
        Ok(Box::new(Playthrough::<G>::start(self.setup::<G>()?).map_err(|error| self.input_error(error))?))
    }

    pub fn start_game<G: CliGame>(&self) -> Result<G, CliError> {
        G::start(&self.setup::<G>()?).map_err(|error| self.input_error(error))
    }

    /// An error with a line number is about the position file.
    pub fn input_error(&self, error: InputError) -> CliError {
        match (&self.position, error.line) {
            (Some(file), Some(_)) => CliError::in_file(file, error),
            _ => error.cause.into(),
        }
    }

    /// The lines of a script. Without a file there are none.
    pub fn script<G: Game>(&self, file: Option<&Path>) -> Result<Vec<ScriptLine<G::Action>>, CliError> {
        let Some(file) = file else { return Ok(Vec::new()) };
        if is_stdin(file) && self.position.as_deref().is_some_and(is_stdin) {
            return Err(tr!("standard-input-twice").into());
        }
        parse_script::<G>(&read(file)?).map_err(|error| CliError::in_file(file, error))
    }

    fn given(&self) -> impl Iterator<Item = &'static str> {
        let flags = [
            ("level", self.level.is_some()),
            ("size", self.size.is_some()),
            ("shift", self.shift.is_some()),
            ("grade", self.grade.is_some()),
            ("queue", self.queue.is_some()),
            ("hold", self.hold.is_some()),
            ("rows", self.rows.is_some()),
            ("rule-set", self.rule_set.is_some()),
            ("custom", self.custom.is_some()),
            ("redo-faults", self.redo_faults),
            ("tbp", self.tbp.is_some()),
            ("by-turns", self.by_turns),
            ("twists", !self.twists.is_empty()),
            ("target", self.target.is_some()),
            ("program", self.program.is_some()),
            ("speed", self.speed.is_some()),
            ("length", self.length.is_some()),
            ("fruits", self.fruits.is_some()),
            ("wrap", self.wrap),
            ("tail", self.tail.is_some()),
            ("seats", self.seats.is_some()),
            ("hop", self.hop.is_some()),
            ("turn", self.turn.is_some()),
            ("teams", self.teams),
            ("rounds", self.rounds.is_some()),
            ("handicap", !self.handicap.is_empty()),
            ("allow-blocking", self.allow_blocking),
            ("skill", self.skill.is_some()),
        ];
        flags.into_iter().filter_map(|(flag, is_given)| is_given.then_some(flag))
    }

    pub fn refuse_unless(&self, is_in_mode: bool, options: &[&str], mode: &str) -> Result<(), CliError> {
        if is_in_mode {
            return Ok(());
        }
        match self.given().find(|flag| options.contains(flag)) {
            Some(flag) => Err(tr!("option-needs-mode", option = format!("--{flag}"), mode = mode).into()),
            None => Ok(()),
        }
    }

    /// `--skill`, converted to a game's own enum of skills.
    pub fn nth_skill<T: VariantArray + Copy>(&self) -> Result<Option<T>, CliError> {
        let too_high = || tr!("option-range", option = "--skill", least = 1u8, most = T::VARIANTS.len()).into();
        self.skill
            .map(|skill| T::VARIANTS.get(usize::from(u8::from(skill)) - 1).copied().ok_or_else(too_high))
            .transpose()
    }

    pub fn mode<Mode: FromStr + VariantNames + Default>(&self) -> Result<Mode, CliError> {
        let Some(name) = &self.mode else { return Ok(Mode::default()) };
        let unknown =
            |_| tr!("unknown-mode", mode = name.escape_debug().to_string(), known = Mode::VARIANTS.join(", ")).into();
        name.to_lowercase().parse().map_err(unknown)
    }
}
