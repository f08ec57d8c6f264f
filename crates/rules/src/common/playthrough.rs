//! A game as its setup plus a log of timed actions.

use std::{any::Any, collections::VecDeque};

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use super::{
    ClearedLevel, DealCode, Game, GameId, GameOptions, InputError, Ms, Phase, RawRon, Report, ScoreCategory, Seat,
    Setup, Status, StepCause, StepContext, tr, undo::UndoStack,
};

/// Checking a replay stops here. A key that is held down repeats so often in about a month.
const MOST_STEPS: u64 = 100_000_000;

/// Anything that a seat does.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum GameCommand<A> {
    Act(A),
    Continue,
    GiveUp,
    Undo,
    Redo,
}

/// The action of a deed that is the same in every game: there is none.
pub type NoAction = std::convert::Infallible;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct LogEntry<A>(pub Ms, pub Seat, pub GameCommand<A>);

/// What a score table needs to know.
#[derive(Clone, Debug, PartialEq)]
pub struct ScoreSummary {
    pub mode: &'static str,
    pub category: ScoreCategory,
    pub outcome: Status,
    pub result: Option<u64>,
    pub hero_level: Option<u8>,
    pub stage: Option<ClearedLevel>,
    /// No undo, no custom position, and no option beyond the league's.
    pub is_standard: bool,
    pub was_given_up: bool,
}

/// Owns the clock, the log and undo, so that no game has to.
#[derive(Clone, Debug)]
pub struct Playthrough<G: Game> {
    setup: Setup<G::Options>,
    opening: G,
    game: G,
    now: Ms,
    log: Vec<LogEntry<G::Action>>,
    /// The part of a replay's log that is still to be played.
    tape: VecDeque<LogEntry<G::Action>>,
    /// The deed that the next step is for. With none, it is for what is due.
    staged: Option<(Seat, GameCommand<G::Action>)>,
    accepted: bool,
    steps: u64,
    refused: u64,
    undoable: UndoStack<G>,
    redoable: UndoStack<G>,
}

impl<G: Game> Playthrough<G> {
    pub fn start(setup: Setup<G::Options>) -> Result<Self, InputError> {
        if setup.dealer != Setup::<G::Options>::NEWEST_DEALER {
            return Err(tr!("unknown-dealer", dealer = setup.dealer).into());
        }
        if !(1..=Setup::<G::Options>::NEWEST_RULES).contains(&setup.rules) {
            return Err(tr!("unknown-rules", rules = setup.rules).into());
        }
        Ok(Self::from_opening(G::start(&setup)?, setup))
    }

    fn from_opening(opening: G, setup: Setup<G::Options>) -> Self {
        Self {
            setup,
            game: opening.clone(),
            opening,
            now: 0,
            log: Vec::new(),
            tape: VecDeque::new(),
            staged: None,
            accepted: true,
            steps: 0,
            refused: 0,
            undoable: UndoStack::new(),
            redoable: UndoStack::new(),
        }
    }

    /// Running the clock will play these entries, each at its time.
    pub fn with_pending(self, entries: impl IntoIterator<Item = LogEntry<G::Action>>) -> Self {
        Self { tape: entries.into_iter().collect(), ..self }
    }

    pub fn setup(&self) -> &Setup<G::Options> {
        &self.setup
    }

    pub fn game(&self) -> &G {
        &self.game
    }

    /// Every deed that was not refused.
    pub fn log(&self) -> &[LogEntry<G::Action>] {
        &self.log
    }

    /// Makes a deed the cause of the next step. With no seat, it is the mover's.
    pub fn stage(&mut self, seat: Option<Seat>, command: GameCommand<G::Action>) {
        self.staged = Some((seat.unwrap_or(self.game.mover()), command));
    }

    /// The first phase of a step. Logs a deed that it accepts, and counts one that it does not.
    /// A refusal has no reason if it was out of turn, after the end, or with nothing to undo.
    pub fn input(&mut self) -> Result<Vec<G::Event>, Option<G::Refusal>> {
        let mut context = StepContext::at(self.now);
        let verdict = match self.staged.take() {
            Some((seat, command)) => {
                self.admit(seat, command, &mut context).map(|()| self.log.push(LogEntry(self.now, seat, command)))
            }
            None => self.game.input(StepCause::Due, &mut context).map_err(Some),
        };
        self.accepted = verdict.is_ok();
        *(if self.accepted { &mut self.steps } else { &mut self.refused }) += 1;
        verdict.map(|()| context.events)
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

    /// Plays a deed of the mover's now, with all that it makes due. False if it was refused.
    pub fn play(&mut self, command: GameCommand<G::Action>) -> bool {
        self.stage(None, command);
        let accepted = self.step();
        self.advance_to(self.now);
        accepted
    }

    /// Plays the next entry of a log that is kept elsewhere. False if it was refused.
    pub fn enter(&mut self, LogEntry(at, seat, command): LogEntry<G::Action>) -> bool {
        self.advance_to(at);
        self.stage(Some(seat), command);
        self.step()
    }

    /// The games that one undo after another leads to.
    pub fn earlier(&self) -> impl Iterator<Item = G> + Send + use<G> {
        let mut undoable = self.undoable.clone();
        std::iter::from_fn(move || undoable.pop())
    }

    /// How many undos take back the seat's last move, if it has one.
    pub fn undos_back_to(&self, seat: Seat) -> Option<usize> {
        self.earlier().position(|before| before.mover() == seat).map(|later| later + 1)
    }

    /// A whole step, for callers that have no entities to keep up.
    fn step(&mut self) -> bool {
        if self.input().is_ok() {
            for &phase in Phase::VARIANTS {
                self.run_phase(phase);
            }
        }
        self.accepted
    }

    fn admit(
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
                return swap_in(&mut self.game, &mut self.undoable, &mut self.redoable).ok_or(None);
            }
            GameCommand::Redo if playing => {
                return swap_in(&mut self.game, &mut self.redoable, &mut self.undoable).ok_or(None);
            }
            _ => return Err(None),
        };
        let is_undo_point = matches!(cause, StepCause::Act(action) if self.game.is_undo_point(action));
        let before = is_undo_point.then(|| self.game.clone());
        self.game.input(cause, context).map_err(Some)?;
        if is_undo_point || !matches!(cause, StepCause::Act(_)) {
            self.redoable = UndoStack::new();
        }
        if let Some(before) = before {
            self.undoable.push(before);
        }
        Ok(())
    }
}

fn swap_in<G: Game>(game: &mut G, from: &mut UndoStack<G>, to: &mut UndoStack<G>) -> Option<()> {
    let left = std::mem::replace(game, from.pop()?);
    game.fix_up_after_undo(&left);
    to.push(left);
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
    fn mover_is_person(&self) -> bool;
    fn report(&self) -> Report;
    fn summary(&self) -> ScoreSummary;
    fn code(&self) -> DealCode;
    fn raw_setup(&self) -> Setup<RawRon>;
    fn raw_log(&self) -> RawRon;

    /// How many deeds are in the log.
    fn log_len(&self) -> usize;
    /// How many are still on the tape.
    fn pending_len(&self) -> usize;
    /// How many steps were taken, for deeds and for due moments.
    fn steps(&self) -> u64;
    fn refused(&self) -> u64;
    /// Counts a deed that never reached the rules.
    fn refuse(&mut self);
    /// Whether the step under way got past its first phase.
    fn accepted(&self) -> bool;

    /// When the next step happens by itself, or from the tape.
    fn next_due(&self) -> Option<Ms>;
    fn stage_common(&mut self, command: GameCommand<NoAction>);
    /// Runs the clock towards `target`. True if it stopped for a step: take it, and ask again.
    fn run_clock(&mut self, target: Ms) -> bool;
    /// Runs the clock to the next step and takes it. False if there is none by `target`.
    fn take_step(&mut self, target: Ms) -> bool;

    fn duplicate(&self) -> Box<dyn AnyPlaythrough>;
    /// The same game at its start, with all that was played on the tape.
    fn rewound(&self) -> Box<dyn AnyPlaythrough>;
    /// Forgets what the tape had in store, so that play can go another way.
    fn clear_pending(&mut self);

    /// Lets time pass until `target`, with all that falls due on the way.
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
        self.now > G::LONGEST_REPLAY || self.steps > MOST_STEPS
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
        self.status() == Status::Playing && !self.undoable.is_empty()
    }

    fn mover_is_person(&self) -> bool {
        self.game.mover_is_person()
    }

    fn report(&self) -> Report {
        self.game.report(self.now)
    }

    fn summary(&self) -> ScoreSummary {
        let options = &self.setup.options;
        let undid = self.log.iter().any(|entry| entry.2 == GameCommand::Undo);
        ScoreSummary {
            mode: options.mode(),
            category: options.category(),
            outcome: self.game.status_for_people(),
            result: self.game.result(),
            hero_level: self.game.hero_level(options),
            stage: self.game.stage().filter(|_| self.setup.position.is_none()),
            was_given_up: self.log.last().is_some_and(|entry| entry.2 == GameCommand::GiveUp),
            is_standard: options.is_standard() && self.setup.position.is_none() && !undid && !self.game.was_helped(),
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
        self.tape.len()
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
        let due = self.game.next_due().filter(|_| self.clock_runs());
        due.into_iter().chain(self.tape.front().map(|entry| entry.0)).min().map(|due| due.max(self.now))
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
        // Whatever falls due at a moment happens before a deed at that moment.
        let is_due = self.clock_runs() && self.game.next_due().is_some_and(|due| due <= self.now);
        if stop.is_some()
            && !is_due
            && let Some(LogEntry(at, seat, command)) = self.tape.pop_front()
        {
            // No true log goes back in time, or on while the clock stands.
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
        let start = Self::from_opening(self.opening.clone(), self.setup.clone());
        Box::new(start.with_pending(self.log.iter().chain(&self.tape).copied()))
    }

    fn clear_pending(&mut self) {
        self.tape.clear();
    }
}
