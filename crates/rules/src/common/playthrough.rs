//! A game as its setup plus a log of timed actions.

use std::{any::Any, collections::VecDeque};

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::{
    DealCode, Game, GameId, GameOptions, InputError, LevelStars, Ms, Phase, RawRon, Report, ScoreCategory, Seat, Setup,
    Status, StepCause, StepContext, tr, undo::UndoStack,
};

/// Checking a replay stops after this many steps. A held key takes about a month to repeat this often.
const MAX_REPLAY_STEPS: u64 = 100_000_000;

/// Anything that a seat does.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum GameCommand<A> {
    Act(A),
    Continue,
    GiveUp,
    Undo,
    Redo,
}

/// The action type of a [`GameCommand`] that is the same in every game, and so is never `Act`.
pub type NoAction = std::convert::Infallible;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct LogEntry<A>(pub Ms, pub Seat, pub GameCommand<A>);

/// All that is needed to play a game again up to its last command, as data for a [`Job`](super::Job).
#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub struct GameLog<G: Game> {
    setup: Setup<G::Options>,
    log: Vec<LogEntry<G::Action>>,
}

impl<G: Game> GameLog<G> {
    pub fn of(play: &Playthrough<G>) -> Self {
        Self { setup: play.setup.clone(), log: play.log.clone() }
    }

    pub fn replay(self) -> Option<Playthrough<G>> {
        let mut play = Playthrough::start(self.setup).ok()?;
        for entry in self.log {
            play.play_entry(entry);
        }
        Some(play)
    }
}

/// What keeps a game out of the score tables.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Irregularity {
    Position,
    /// It has an option that its category does not cover.
    Options,
    Undo,
    Help,
}

/// What a score table needs to know.
#[derive(Clone, Debug, PartialEq)]
pub struct ScoreSummary {
    pub mode: &'static str,
    pub category: ScoreCategory,
    pub outcome: Status,
    pub result: Option<u64>,
    pub hero_level: Option<u8>,
    pub cleared_level: Option<LevelStars>,
    pub irregularity: Option<Irregularity>,
    pub was_given_up: bool,
}

/// Owns the clock, the log and undo, so that no game has to.
#[derive(Clone, Debug)]
pub struct Playthrough<G: Game> {
    setup: Setup<G::Options>,
    initial_game: G,
    game: G,
    now: Ms,
    log: Vec<LogEntry<G::Action>>,
    /// The part of a replay's log that is still to be played.
    pending: VecDeque<LogEntry<G::Action>>,
    /// The command that the next step plays. With none, the next step handles whatever is due.
    staged: Option<(Seat, GameCommand<G::Action>)>,
    accepted: bool,
    steps: u64,
    refused: u64,
    undo_stack: UndoStack<G>,
    redo_stack: UndoStack<G>,
}

impl<G: Game> Playthrough<G> {
    pub fn start(setup: Setup<G::Options>) -> Result<Self, InputError> {
        if setup.dealer != Setup::<G::Options>::NEWEST_DEALER {
            return Err(tr!("unknown-dealer", dealer = setup.dealer).into());
        }
        if !(1..=Setup::<G::Options>::NEWEST_RULES).contains(&setup.rules) {
            return Err(tr!("unknown-rules", rules = setup.rules).into());
        }
        Ok(Self::from_initial_game(G::start(&setup)?, setup))
    }

    fn from_initial_game(initial_game: G, setup: Setup<G::Options>) -> Self {
        Self {
            setup,
            game: initial_game.clone(),
            initial_game,
            now: 0,
            log: Vec::new(),
            pending: VecDeque::new(),
            staged: None,
            accepted: true,
            steps: 0,
            refused: 0,
            undo_stack: UndoStack::new(),
            redo_stack: UndoStack::new(),
        }
    }

    /// Running the clock will play these entries, each at its time.
    pub fn with_pending(self, entries: impl IntoIterator<Item = LogEntry<G::Action>>) -> Self {
        Self { pending: entries.into_iter().collect(), ..self }
    }

    pub fn setup(&self) -> &Setup<G::Options> {
        &self.setup
    }

    pub fn game(&self) -> &G {
        &self.game
    }

    /// Returns every command that was not refused.
    pub fn log(&self) -> &[LogEntry<G::Action>] {
        &self.log
    }

    /// Makes a command the cause of the next step. If no seat is given, the seat to move plays it.
    pub fn stage(&mut self, seat: Option<Seat>, command: GameCommand<G::Action>) {
        self.staged = Some((seat.unwrap_or(self.game.mover()), command));
    }

    /// Runs the first phase of a step. An accepted command is logged, and a refused one is counted.
    /// A refusal has no reason if it was out of turn, after the end, or with nothing to undo.
    pub fn input(&mut self) -> Result<Vec<G::Event>, Option<G::Refusal>> {
        let mut context = StepContext::at(self.now);
        let result = match self.staged.take() {
            Some((seat, command)) => self
                .apply_command(seat, command, &mut context)
                .map(|()| self.log.push(LogEntry(self.now, seat, command))),
            None => self.game.input(StepCause::Due, &mut context).map_err(Some),
        };
        self.accepted = result.is_ok();
        if self.accepted {
            self.steps += 1;
        } else {
            self.refused += 1;
        }
        result.map(|()| context.events)
    }

    /// Runs one of the phases after [`Self::input`].
    pub fn run_phase(&mut self, phase: Phase) -> Vec<G::Event> {
        let mut context = StepContext::at(self.now);
        match phase {
            Phase::Input => {}
            Phase::Matching => self.game.matching(&mut context),
            Phase::Movement => self.game.movement(&mut context),
            Phase::Timers => self.game.timers(&mut context),
            Phase::LevelUp => self.game.level_up(&mut context),
        }
        context.events
    }

    /// Plays a command for the seat to move, and then any steps that it makes due. Returns false if it was refused.
    pub fn play(&mut self, command: GameCommand<G::Action>) -> bool {
        self.stage(None, command);
        let accepted = self.step();
        self.advance_to(self.now);
        accepted
    }

    /// Plays the next entry of a log that is kept elsewhere. Returns false if it was refused.
    pub fn play_entry(&mut self, LogEntry(at, seat, command): LogEntry<G::Action>) -> bool {
        self.advance_to(at);
        self.stage(Some(seat), command);
        self.step()
    }

    /// Returns the states that repeated undos lead to, newest first.
    pub fn undo_states(&self) -> impl Iterator<Item = G> + Send + use<G> {
        let mut undo_stack = self.undo_stack.clone();
        std::iter::from_fn(move || undo_stack.pop())
    }

    /// Returns how many undos take back the seat's last move, if it has one.
    pub fn undos_back_to(&self, seat: Seat) -> Option<usize> {
        self.undo_states().position(|before| before.mover() == seat).map(|later| later + 1)
    }

    /// Runs a whole step, for callers that have no entities to update between the phases.
    fn step(&mut self) -> bool {
        if self.input().is_ok() {
            for &phase in Phase::VARIANTS {
                self.run_phase(phase);
            }
        }
        self.accepted
    }

    fn apply_command(
        &mut self,
        seat: Seat,
        command: GameCommand<G::Action>,
        context: &mut StepContext<G::Event>,
    ) -> Result<(), Option<G::Refusal>> {
        let playing = self.game.status() == Status::Playing;
        context.seat = seat;
        let cause = match command {
            GameCommand::Act(action) if playing && self.game.may_act(seat) => StepCause::Act(action),
            GameCommand::GiveUp if playing && self.game.may_give_up(seat) => StepCause::GiveUp,
            GameCommand::Continue if self.game.can_continue() => StepCause::Continue,
            GameCommand::Undo if playing => {
                return restore_from_stack(&mut self.game, &mut self.undo_stack, &mut self.redo_stack).ok_or(None);
            }
            GameCommand::Redo if playing => {
                return restore_from_stack(&mut self.game, &mut self.redo_stack, &mut self.undo_stack).ok_or(None);
            }
            _ => return Err(None),
        };
        let is_undo_point = matches!(cause, StepCause::Act(action) if self.game.is_undo_point(action));
        let before = is_undo_point.then(|| self.game.clone());
        self.game.input(cause, context).map_err(Some)?;
        if is_undo_point || !matches!(cause, StepCause::Act(_)) {
            self.redo_stack = UndoStack::new();
        }
        if let Some(before) = before {
            self.undo_stack.push(before);
        }
        Ok(())
    }
}

fn restore_from_stack<G: Game>(game: &mut G, from: &mut UndoStack<G>, to: &mut UndoStack<G>) -> Option<()> {
    let replaced = std::mem::replace(game, from.pop()?);
    game.fix_up_after_undo(&replaced);
    to.push(replaced);
    Some(())
}

/// All that can be done with a [`Playthrough`] without knowing its game.
pub trait AnyPlaythrough: Any + Send + Sync {
    fn id(&self) -> GameId;
    fn is_timed(&self) -> bool;
    /// Whether a replay of it would be refused.
    fn is_too_long(&self) -> bool;
    fn now(&self) -> Ms;
    fn status(&self) -> Status;
    fn score(&self) -> u64;
    fn progress(&self) -> (u64, u64);
    fn clock_runs(&self) -> bool;
    fn can_continue(&self) -> bool;
    fn can_undo(&self) -> bool;
    fn can_redo(&self) -> bool;
    fn mode(&self) -> &'static str;
    fn mover_is_person(&self) -> bool;
    fn report(&self) -> Report;
    fn summary(&self) -> ScoreSummary;
    fn code(&self) -> DealCode;
    fn raw_setup(&self) -> Setup<RawRon>;
    fn raw_log(&self) -> RawRon;

    /// How many commands are in the log.
    fn log_len(&self) -> usize;
    /// How many entries of a replay are still to be played.
    fn pending_len(&self) -> usize;
    /// How many steps were taken, both for commands and for timed events.
    fn steps(&self) -> u64;
    fn refused(&self) -> u64;
    /// Counts a command that never reached the rules.
    fn refuse(&mut self);
    /// Whether the step under way got past its first phase.
    fn accepted(&self) -> bool;

    /// When the next step happens by itself, or from a pending log entry.
    fn next_due(&self) -> Option<Ms>;
    fn stage_common(&mut self, command: GameCommand<NoAction>);
    /// Runs the clock towards `target`. Returns true if it stopped for a step, which the caller must take
    /// before calling this again.
    fn run_clock(&mut self, target: Ms) -> bool;
    /// Runs the clock to the next step and takes it. Returns false if there is none by `target`.
    fn take_step(&mut self, target: Ms) -> bool;

    fn duplicate(&self) -> Box<dyn AnyPlaythrough>;
    /// Returns the same game at its start, with its whole log pending.
    fn rewound(&self) -> Box<dyn AnyPlaythrough>;
    /// Drops the pending log entries, so that play can continue differently.
    fn clear_pending(&mut self);

    /// Runs the clock until `target`, taking every step that is due on the way.
    fn advance_to(&mut self, target: Ms) {
        while self.take_step(target) {}
    }
}

impl dyn AnyPlaythrough {
    pub fn of<G: Game>(&self) -> Option<&Playthrough<G>> {
        (self as &dyn Any).downcast_ref()
    }

    pub fn of_mut<G: Game>(&mut self) -> Option<&mut Playthrough<G>> {
        (self as &mut dyn Any).downcast_mut()
    }
}

impl<G: Game> AnyPlaythrough for Playthrough<G> {
    fn id(&self) -> GameId {
        G::ID
    }

    fn is_timed(&self) -> bool {
        G::TIMED
    }

    fn is_too_long(&self) -> bool {
        self.now > G::LONGEST_REPLAY || self.steps > MAX_REPLAY_STEPS
    }

    fn now(&self) -> Ms {
        self.now
    }

    fn status(&self) -> Status {
        self.game.status()
    }

    fn score(&self) -> u64 {
        self.game.score()
    }

    fn progress(&self) -> (u64, u64) {
        self.game.progress(self.now)
    }

    fn clock_runs(&self) -> bool {
        self.game.clock_runs()
    }

    fn can_continue(&self) -> bool {
        self.game.can_continue()
    }

    fn can_undo(&self) -> bool {
        self.status() == Status::Playing && !self.undo_stack.is_empty()
    }

    fn can_redo(&self) -> bool {
        self.status() == Status::Playing && !self.redo_stack.is_empty()
    }

    fn mode(&self) -> &'static str {
        self.setup.options.mode()
    }

    fn mover_is_person(&self) -> bool {
        self.game.mover_is_person()
    }

    fn report(&self) -> Report {
        self.game.report(self.now)
    }

    fn summary(&self) -> ScoreSummary {
        let options = &self.setup.options;
        let irregularity = if self.setup.position.is_some() {
            Some(Irregularity::Position)
        } else if !options.is_standard() {
            Some(Irregularity::Options)
        } else if self.log.iter().any(|entry| entry.2 == GameCommand::Undo) {
            Some(Irregularity::Undo)
        } else {
            self.game.was_helped().then_some(Irregularity::Help)
        };
        ScoreSummary {
            mode: options.mode(),
            category: options.category(),
            outcome: self.game.status_for_people(),
            result: self.game.result(),
            hero_level: self.game.hero_level(options),
            cleared_level: if self.setup.position.is_none() { self.game.cleared_level() } else { None },
            was_given_up: self.log.last().is_some_and(|entry| entry.2 == GameCommand::GiveUp),
            irregularity,
        }
    }

    fn code(&self) -> DealCode {
        self.setup.code(G::ID)
    }

    fn raw_setup(&self) -> Setup<RawRon> {
        self.setup.to_raw()
    }

    fn raw_log(&self) -> RawRon {
        RawRon::of_list(&self.log)
    }

    fn log_len(&self) -> usize {
        self.log.len()
    }

    fn pending_len(&self) -> usize {
        self.pending.len()
    }

    fn steps(&self) -> u64 {
        self.steps
    }

    fn refused(&self) -> u64 {
        self.refused
    }

    fn refuse(&mut self) {
        self.refused += 1;
    }

    fn accepted(&self) -> bool {
        self.accepted
    }

    fn next_due(&self) -> Option<Ms> {
        let due = if self.clock_runs() { self.game.next_due() } else { None };
        due.into_iter().chain(self.pending.front().map(|entry| entry.0)).min().map(|due| due.max(self.now))
    }

    fn stage_common(&mut self, command: GameCommand<NoAction>) {
        let command = match command {
            GameCommand::Continue => GameCommand::Continue,
            GameCommand::GiveUp => GameCommand::GiveUp,
            GameCommand::Undo => GameCommand::Undo,
            GameCommand::Redo => GameCommand::Redo,
        };
        self.stage(None, command);
    }

    fn run_clock(&mut self, target: Ms) -> bool {
        let stop = self.next_due().filter(|&due| due <= target);
        if self.clock_runs() {
            self.now = stop.unwrap_or(target).max(self.now);
        }
        // A timed event happens before a command with the same time.
        let is_due = self.clock_runs() && self.game.next_due().is_some_and(|due| due <= self.now);
        if stop.is_some()
            && !is_due
            && let Some(LogEntry(at, seat, command)) = self.pending.pop_front()
        {
            // A valid log never goes back in time, and never goes forward while the clock is stopped.
            self.refused += u64::from(at != self.now);
            self.staged = Some((seat, command));
        }
        stop.is_some()
    }

    fn take_step(&mut self, target: Ms) -> bool {
        let is_due = self.run_clock(target);
        if is_due {
            self.step();
        }
        is_due
    }

    fn duplicate(&self) -> Box<dyn AnyPlaythrough> {
        Box::new(self.clone())
    }

    fn rewound(&self) -> Box<dyn AnyPlaythrough> {
        let start = Self::from_initial_game(self.initial_game.clone(), self.setup.clone());
        Box::new(start.with_pending(self.log.iter().chain(&self.pending).copied()))
    }

    fn clear_pending(&mut self) {
        self.pending.clear();
    }
}
