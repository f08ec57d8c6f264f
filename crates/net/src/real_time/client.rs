//! A match on a client: the streams as the server has told them, and the game that the player sees.

use std::any::Any;

use recess_rules::{AnyPlaythrough, GameCommand, LogEntry, Ms, Multiplayer, Playthrough, Seat};

use super::{
    ActionBatch, Resume, SeatActions,
    client_clock::ClientClock,
    messages::{command_text, parse_action},
    streams::{SettledGame, Streams},
};
use crate::{
    limits,
    protocol::{Reply, Request},
};

/// A rival's board runs evenly, unless it falls this far behind what is known of it.
const MAX_RIVAL_DELAY: Ms = 2 * limits::BATCH_INTERVAL;
/// On a shared board an action goes out at once, but not sooner than this after the last batch.
const MIN_BATCH_INTERVAL: Ms = 35;
/// This many of the longest actions fit in one request.
const MAX_ACTIONS_PER_BATCH: usize = 180;

/// Holds the game that the player sees and acts on. A window also keeps its entities in step with it.
pub trait GameRunner<G: Multiplayer> {
    fn playthrough(&mut self) -> &mut Playthrough<G>;

    fn run_until(&mut self, target: Ms);

    /// Shows another state of the match, which may have nothing in common with the last.
    fn load(&mut self, play: Playthrough<G>);

    /// Shows the same moment, now with commands that came too late to be played in their turn.
    fn correct(&mut self, play: Playthrough<G>, missed_events: Vec<G::Event>);
}

impl<G: Multiplayer> GameRunner<G> for Playthrough<G> {
    fn playthrough(&mut self) -> &mut Self {
        self
    }

    fn run_until(&mut self, target: Ms) {
        self.advance_to(target);
    }

    fn load(&mut self, play: Self) {
        *self = play;
    }

    fn correct(&mut self, play: Self, _missed_events: Vec<G::Event>) {
        *self = play;
    }
}

/// A [`ClientMatch`] of any game. Every `now` is this computer's real time.
pub trait AnyClientMatch: Any + Send + Sync {
    /// Returns `None` if the reply cannot be right.
    fn apply_reply(&mut self, reply: &Reply, now: Ms) -> Option<()>;
    /// Stops the clock until the server has sent the match again.
    fn disconnect(&mut self);
    /// Makes the next [`ClientMatch::advance`] load its runner afresh.
    fn reload(&mut self);
    /// Whether the server has sent the whole match since the client last connected.
    fn is_synchronised(&self) -> bool;
    /// The time until the clock runs: 0 while it does, and `None` while it is stopped.
    fn countdown(&self, now: Ms) -> Option<Ms>;
    /// The settled game with its whole log.
    fn replay(&self) -> Box<dyn AnyPlaythrough>;
}

pub struct ClientMatch<G: Multiplayer> {
    start: Playthrough<G>,
    own_seat: Option<Seat>,
    shares_board: bool,
    streams: Streams<G>,
    settled: SettledGame<G>,
    /// It is `None` until the server has sent the match.
    epoch: Option<u32>,
    clock: ClientClock,
    needs_load: bool,
    needs_correction: bool,
    /// The game time that the runner was last brought to, and the real time then.
    shown_time: Ms,
    shown_at: Ms,
    /// How many of each seat's commands the runner has had.
    shown_lengths: Vec<usize>,
    unsent: Vec<LogEntry<G::Action>>,
    sent_at: Ms,
    /// On a shared board, the seat's own commands that the server has not sent back yet.
    unconfirmed: Vec<LogEntry<G::Action>>,
    deliveries: Vec<G::Action>,
}

impl<G: Multiplayer> ClientMatch<G> {
    pub fn new(start: Playthrough<G>) -> Self {
        let settled = SettledGame::new(start.clone());
        Self {
            own_seat: start.party().and_then(|party| party.own_seat),
            shares_board: start.game().shares_board(),
            streams: Streams::new(settled.lengths.len() as u8),
            shown_lengths: settled.lengths.clone(),
            start,
            settled,
            epoch: None,
            clock: ClientClock::default(),
            needs_load: false,
            needs_correction: false,
            shown_time: 0,
            shown_at: 0,
            unsent: Vec::new(),
            sent_at: 0,
            unconfirmed: Vec::new(),
            deliveries: Vec::new(),
        }
    }

    /// The game before its first step.
    pub fn start(&self) -> &Playthrough<G> {
        &self.start
    }

    /// Brings the runner's game to the present. The player's own actions are then played on it directly.
    pub fn advance(&mut self, runner: &mut impl GameRunner<G>, now: Ms) {
        if self.epoch.is_none() {
            return;
        }
        self.collect_own_actions(runner.playthrough());
        if std::mem::take(&mut self.needs_load) {
            runner.load(self.rebuild());
        }
        let target = self.clock.read(now).max(self.shown_time).max(self.settled.play.now());
        if self.shares_board {
            if std::mem::take(&mut self.needs_correction) {
                let (play, missed_events) = self.predict();
                runner.correct(play, missed_events);
            }
            runner.run_until(target);
        } else {
            self.advance_rivals(runner, now.saturating_sub(self.shown_at));
            if let Some(seat) = self.own_seat {
                runner.playthrough().switch_to(seat);
                runner.run_until(target);
            }
        }
        // What has been played so far came from the server.
        runner.playthrough().take_log();
        self.shown_time = target;
        self.shown_at = now;
        if let Some(seat) = self.own_seat.filter(|_| self.countdown(now) == Some(0)) {
            let deliveries = self.deliveries.drain(..).map(|action| LogEntry(target, seat, GameCommand::Act(action)));
            runner.playthrough().add_pending(deliveries);
            runner.run_until(target);
        }
    }

    /// Returns the next batch, if one is due.
    pub fn take_request(&mut self, play: &mut Playthrough<G>, now: Ms) -> Option<Request> {
        self.collect_own_actions(play);
        let (seat, epoch) = self.own_seat.zip(self.epoch)?;
        if self.needs_load || self.countdown(self.shown_at) != Some(0) || now < self.next_batch_due() {
            return None;
        }
        self.sent_at = now;
        let count = self.unsent.len().min(MAX_ACTIONS_PER_BATCH);
        let actions = self.unsent.drain(..count).map(|entry| (entry.0, command_text::<G>(entry.2))).collect();
        let until = self.unsent.first().map_or(self.shown_time, |entry| entry.0);
        Some(Request::Actions(ActionBatch { seat, epoch, actions, until }))
    }

    pub fn next_batch_due(&self) -> Ms {
        let is_urgent = self.shares_board && !self.unsent.is_empty() || self.unsent.len() >= MAX_ACTIONS_PER_BATCH;
        self.sent_at + if is_urgent { MIN_BATCH_INTERVAL } else { limits::BATCH_INTERVAL }
    }

    fn collect_own_actions(&mut self, play: &mut Playthrough<G>) {
        for entry in play.take_log() {
            if Some(entry.1) != self.own_seat || self.needs_load {
                continue;
            }
            self.unsent.push(entry);
            if self.shares_board {
                self.unconfirmed.push(entry);
            } else {
                self.streams[entry.1].entries.push(entry);
            }
        }
    }

    fn advance_rivals(&mut self, runner: &mut impl GameRunner<G>, elapsed: Ms) {
        for seat in self.streams.seats().filter(|&seat| Some(seat) != self.own_seat) {
            let stream = &self.streams[seat];
            let play = runner.playthrough();
            play.switch_to(seat);
            let target = (play.now() + elapsed).clamp(stream.until.saturating_sub(MAX_RIVAL_DELAY), stream.until);
            let rest = stream.entries.get(self.shown_lengths[seat.index()]..).unwrap_or_default();
            let due = &rest[..rest.iter().take_while(|entry| entry.0 <= target).count()];
            self.shown_lengths[seat.index()] += due.len();
            play.add_pending(due.iter().copied());
            runner.run_until(target);
        }
    }

    fn rebuild(&mut self) -> Playthrough<G> {
        self.settled = self.settled_from_start();
        self.settled.play.take_log();
        self.shown_lengths = self.streams.ends().into_iter().map(|(length, _)| length).collect();
        self.needs_correction = false;
        if self.shares_board { self.predict().0 } else { self.settled.with_boards_advanced(&self.streams) }
    }

    /// Plays the shared board again from its settled time. Also returns the events of the rivals' late commands.
    fn predict(&mut self) -> (Playthrough<G>, Vec<G::Event>) {
        let mut late = Vec::new();
        for seat in self.streams.seats() {
            let entries = &self.streams[seat].entries;
            let shown = std::mem::replace(&mut self.shown_lengths[seat.index()], entries.len());
            if Some(seat) != self.own_seat {
                late.extend(entries.iter().skip(shown).filter(|entry| entry.0 <= self.shown_time).copied());
            }
        }
        for entry in &mut self.unconfirmed {
            entry.0 = entry.0.max(self.streams[entry.1].until);
        }
        let mut play = self.settled.with_rest_pending(&self.streams, &self.unconfirmed);
        let mut missed_events = Vec::new();
        while let Some((entry, events)) = play.take_step_with_events(self.shown_time) {
            if entry.is_some_and(|entry| late.contains(&entry)) {
                missed_events.extend(events);
            }
        }
        play.take_log();
        // This comes last, since a late command may be settled as soon as it arrives.
        self.settled.advance(&self.streams, |_| false);
        self.settled.play.take_log();
        (play, missed_events)
    }

    fn settled_from_start(&self) -> SettledGame<G> {
        let mut settled = SettledGame::new(self.start.clone());
        settled.advance(&self.streams, |_| false);
        settled
    }

    fn apply_actions(&mut self, message: &SeatActions, now: Ms) -> Option<()> {
        self.streams.apply(message)?;
        self.clock.observe(message.now.min(2 * limits::LONGEST_MATCH), now);
        self.needs_correction |= !message.actions.is_empty();
        if Some(message.seat) == self.own_seat {
            self.unconfirmed.drain(..message.actions.len().min(self.unconfirmed.len()));
        }
        Some(())
    }

    fn apply_resume(&mut self, resume: &Resume, now: Ms) -> Option<()> {
        if resume.streams.len() != self.shown_lengths.len() || resume.now > 2 * limits::LONGEST_MATCH {
            return None;
        }
        for (seat, &(start, until)) in self.streams.seats().zip(&resume.streams) {
            self.streams.apply(&SeatActions { seat, start, actions: Vec::new(), until, now: resume.now })?;
        }
        self.epoch = Some(resume.epoch);
        self.clock = ClientClock::new(resume.now, resume.countdown_ms, now);
        self.shown_time = self.own_seat.map_or(0, |seat| self.streams[seat].until).max(resume.now);
        self.shown_at = now;
        self.needs_load = true;
        self.unsent.clear();
        self.unconfirmed.clear();
        self.deliveries.clear();
        Some(())
    }
}

impl<G: Multiplayer> AnyClientMatch for ClientMatch<G> {
    fn apply_reply(&mut self, reply: &Reply, now: Ms) -> Option<()> {
        match reply {
            Reply::Actions(message) => self.apply_actions(message, now)?,
            Reply::Resume(resume) => self.apply_resume(resume, now)?,
            Reply::Deliver { action } => self.deliveries.push(parse_action::<G>(action)?),
            _ => {}
        }
        Some(())
    }

    fn disconnect(&mut self) {
        self.epoch = None;
        self.clock = ClientClock::default();
        self.needs_load = true;
    }

    fn reload(&mut self) {
        self.needs_load = true;
    }

    fn is_synchronised(&self) -> bool {
        self.epoch.is_some()
    }

    fn countdown(&self, now: Ms) -> Option<Ms> {
        self.clock.countdown(now)
    }

    fn replay(&self) -> Box<dyn AnyPlaythrough> {
        // The commands that were skipped are not in the log, and must not count as refused.
        let settled = self.settled_from_start().play;
        let mut play = settled.rewound();
        play.advance_to(settled.now());
        play
    }
}
