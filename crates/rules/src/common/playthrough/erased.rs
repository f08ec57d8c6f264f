//! A playthrough behind a trait object, for code that serves every game.

use std::any::Any;

use super::{GameCommand, LogEntry, NoAction, Playthrough, ScoreSummary};
use crate::common::{
    DealCode, Game, GameId, GameOptions, MatchState, Ms, Outcome, Party, RawRon, Report, Setup, Status,
};

/// Checking a replay stops after this many steps. A held key takes about a month to repeat this often.
const MAX_REPLAY_STEPS: u64 = 100_000_000;

/// All that can be done with a [`Playthrough`] without knowing its game.
pub trait AnyPlaythrough: Any + Send + Sync {
    fn id(&self) -> GameId;
    fn is_timed(&self) -> bool;
    /// Whether a replay of it would be refused.
    fn is_too_long(&self) -> bool;
    fn now(&self) -> Ms;
    fn status(&self) -> Status;
    fn outcome(&self) -> Outcome;
    fn party(&self) -> Option<&Party>;
    fn match_state(&self) -> Option<&MatchState>;
    fn ranks(&self) -> Vec<u8>;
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

    fn outcome(&self) -> Outcome {
        self.game.outcome()
    }

    fn party(&self) -> Option<&Party> {
        self.setup.party.as_ref()
    }

    fn match_state(&self) -> Option<&MatchState> {
        self.game.match_state()
    }

    fn ranks(&self) -> Vec<u8> {
        self.game.ranks()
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
        let mut report = self.game.report(self.now);
        // A game that is played in rounds lists its players itself.
        if let (Some(party), None) = (self.party(), self.match_state()) {
            let is_over = self.status() != Status::Playing;
            let players = party.players.iter().zip(self.ranks());
            report.details["players"] = players
                .map(|(player, rank)| serde_json::json!({ "name": player.name, "place": is_over.then_some(rank) }))
                .collect();
        }
        report
    }

    fn summary(&self) -> ScoreSummary {
        ScoreSummary::of(self)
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
        // The people in a match share one pause screen, and give up in the order of their seats.
        let seat = match (command, self.match_state()) {
            (GameCommand::GiveUp, Some(state)) => state.first_person_left(),
            _ => None,
        };
        let command = match command {
            GameCommand::Continue => GameCommand::Continue,
            GameCommand::GiveUp => GameCommand::GiveUp,
            GameCommand::Undo => GameCommand::Undo,
            GameCommand::Redo => GameCommand::Redo,
        };
        self.stage(seat, command);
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
