//! A game as its setup plus a log of timed actions.

mod erased;
mod network;
mod summary;

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};
use strum::VariantArray;

pub use self::{
    erased::AnyPlaythrough,
    summary::{Irregularity, ScoreSummary},
};
use super::{Game, InputError, Ms, Phase, Seat, Setup, Status, StepCause, StepContext, tr, undo::UndoStack};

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
    pub setup: Setup<G::Options>,
    pub log: Vec<LogEntry<G::Action>>,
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

/// Owns the clock, the log and undo, so that no game has to.
#[derive(Clone, Debug)]
pub struct Playthrough<G: Game> {
    setup: Setup<G::Options>,
    initial_game: G,
    game: G,
    now: Ms,
    /// The time on each seat's board, once [`Self::switch_to`] has separated them.
    seat_clocks: Vec<Ms>,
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
            seat_clocks: Vec::new(),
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
