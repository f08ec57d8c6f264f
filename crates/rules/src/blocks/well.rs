//! One player's field and falling piece.

use serde_json::{Value, json};

use super::{
    Chain, Clear, Event, Field, FinesseInput, GarbageMeter, Handling, Key, Kick, Mode, Options, Piece, PieceQueue,
    SKYLINE, Shape, WellEvent,
    auto_repeat::HeldKeys,
    gravity::{FallTimers, Hovering, Micros, row_time},
};
use crate::common::{Dir, Ms, Seat, SeededRng, StepContext};

/// The time to fall one row at each level of `classic`.
const CLASSIC_ROW_TIMES: [Ms; 3] = [1_000, 500, 100];
const ROWS_TO_DIG: usize = 18;
/// `dig` shows this many rows, and the rest rise as they are cleared. All at once would leave no room to play.
pub(super) const DIG_ROWS_SHOWN: usize = 9;

/// What one phase of a step leaves for a later one.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum Pending {
    #[default]
    Nothing,
    Fall,
    Lock,
}

/// These are counted over a whole game.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Stats {
    pub score: u64,
    pub lines: u32,
    pub pieces: u32,
    pub keys: u32,
    /// Rows of garbage, before any were cancelled.
    pub attack: u32,
    pub faults: u32,
    /// The rounds of `versus` that were won.
    pub wins: u8,
}

/// The last piece that locked.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lock {
    pub piece: Piece,
    /// The shortest inputs for this place, if the player used more.
    pub fault: Option<&'static [FinesseInput]>,
}

#[derive(Clone, Debug)]
pub struct Well {
    pub(super) seat: Seat,
    pub(super) mode: Mode,
    pub(super) has_gravity: bool,
    pub(super) hovering: Hovering,
    pub(super) field: Field,
    /// This is `None` after the end, and between rounds.
    pub(super) piece: Option<Piece>,
    pub(super) piece_queue: PieceQueue,
    pub(super) hold: Option<Shape>,
    pub(super) may_hold: bool,
    pub(super) keys: HeldKeys,
    pub(super) level: u8,
    pub(super) chain: Chain,
    pub(super) meter: GarbageMeter,
    /// In `dig`, the hole of each row that has yet to rise.
    pub(super) pending_dig_holes: Vec<u8>,
    pub(super) stats: Stats,
    pub(super) last_lock: Option<Lock>,
    /// The last lock that scored, and when.
    pub(super) last_clear: Option<(Ms, Clear)>,
    pub(super) is_topped_out: bool,
    pub(super) pending: Pending,
    /// This field and those after it describe the falling piece.
    pub(super) fall_timers: FallTimers,
    /// The kick that the piece used, if its last move was a turn.
    pub(super) kick: Option<Kick>,
    /// How many shifts and turns were pressed for the piece.
    pub(super) finesse_inputs: usize,
    pub(super) score_at_spawn: u64,
}

impl Well {
    /// Creates a well that has no piece yet. Every seat of a round gets the same pieces.
    pub(super) fn new(
        seat: Seat,
        options: &Options,
        hovering: Hovering,
        mut field: Field,
        seed: u64,
        round: u8,
    ) -> Self {
        let is_modern = options.mode.is_modern();
        let round = u64::from(round);
        let pieces = if round == 1 { SeededRng::new(seed) } else { SeededRng::stream(seed, 2 * round) };
        let mut meter = GarbageMeter::new(SeededRng::stream(seed, 2 * round + 1));
        let mut pending_dig_holes = Vec::new();
        if options.mode == Mode::Dig && field.garbage_rows() == 0 {
            let mut first = meter.scattered_holes(ROWS_TO_DIG);
            pending_dig_holes = first.split_off(DIG_ROWS_SHOWN);
            field.raise(&first);
        }
        Self {
            seat,
            mode: options.mode,
            has_gravity: options.mode != Mode::Zen && !options.by_turns,
            hovering,
            field,
            piece: None,
            piece_queue: PieceQueue::new(&options.queue, is_modern, pieces),
            hold: options.hold,
            may_hold: is_modern,
            keys: HeldKeys::new(options.handling, !is_modern),
            level: options.level,
            chain: Chain::default(),
            meter,
            pending_dig_holes,
            stats: Stats::default(),
            last_lock: None,
            last_clear: None,
            is_topped_out: false,
            pending: Pending::Nothing,
            fall_timers: FallTimers::new(0, hovering),
            kick: None,
            finesse_inputs: 0,
            score_at_spawn: 0,
        }
    }

    pub fn seat(&self) -> Seat {
        self.seat
    }

    pub fn mode(&self) -> Mode {
        self.mode
    }

    pub fn field(&self) -> &Field {
        &self.field
    }

    pub fn piece(&self) -> Option<Piece> {
        self.piece
    }

    /// Where a hard drop would leave the piece.
    pub fn ghost(&self) -> Option<Piece> {
        self.piece.map(|piece| self.field.stack().landing(piece))
    }

    pub fn piece_queue(&self) -> &PieceQueue {
        &self.piece_queue
    }

    pub fn hold(&self) -> Option<Shape> {
        self.hold
    }

    pub fn may_hold(&self) -> bool {
        self.may_hold
    }

    pub fn level(&self) -> u8 {
        self.level
    }

    pub fn chain(&self) -> Chain {
        self.chain
    }

    pub fn meter(&self) -> &GarbageMeter {
        &self.meter
    }

    pub fn stats(&self) -> Stats {
        self.stats
    }

    pub fn last_lock(&self) -> Option<Lock> {
        self.last_lock
    }

    pub fn last_clear(&self) -> Option<(Ms, Clear)> {
        self.last_clear
    }

    /// Returns the kick that the piece used, if its last move was a turn.
    pub fn kick(&self) -> Option<Kick> {
        self.kick
    }

    pub fn handling(&self) -> Handling {
        self.keys.handling
    }

    pub fn is_held(&self, key: Key) -> bool {
        key.dir().is_some_and(|dir| self.keys.holds(dir))
    }

    pub fn can_move(&self, dir: Dir) -> bool {
        self.piece.is_some_and(|piece| self.field.stack().fits(piece.moved(dir)))
    }

    pub(super) fn emit(&self, context: &mut StepContext<Event>, event: WellEvent) {
        context.emit(Event(self.seat, event));
    }

    /// Returns `None` while nothing makes the piece fall.
    pub(super) fn row_time(&self) -> Option<Micros> {
        match (self.mode, self.is_held(Key::Soft)) {
            (Mode::Classic, _) => Some(CLASSIC_ROW_TIMES[usize::from(self.level) - 1] * 1_000),
            (_, true) => Some(row_time(self.level).checked_div(self.keys.handling.soft.into()).unwrap_or(0)),
            (_, false) => self.has_gravity.then(|| row_time(self.level)),
        }
    }

    /// When the piece next falls a row, or locks if it cannot.
    pub(super) fn step_due(&self) -> Option<Ms> {
        self.piece?;
        let due = match self.fall_timers.locks_at() {
            Some(locks) if self.mode.is_modern() => self.has_gravity.then_some(locks)?,
            _ => self.fall_timers.falls_at(self.row_time()?),
        };
        let deadline = if self.mode.is_modern() && self.has_gravity { self.fall_timers.deadline() } else { None };
        Some(deadline.map_or(due, |deadline| deadline.min(due)))
    }

    pub(super) fn next_due(&self) -> Option<Ms> {
        self.piece.and(self.keys.next_due(|dir| self.can_move(dir))).into_iter().chain(self.step_due()).min()
    }

    /// The well tops out if the piece does not fit.
    pub(super) fn spawn_piece(&mut self, shape: Option<Shape>, context: &mut StepContext<Event>) {
        let stack = self.field.stack();
        let in_top_row = |shape| Piece::at_spawn(shape, SKYLINE - if shape == Shape::I { 1 } else { 2 });
        self.piece = match self.mode {
            Mode::Classic => shape.map(in_top_row).filter(|&piece| stack.fits(piece)),
            _ => shape.and_then(|shape| stack.spawn_position(shape)),
        };
        self.fall_timers = FallTimers::new(context.now, self.hovering);
        self.kick = None;
        self.finesse_inputs = 0;
        self.is_topped_out = self.piece.is_none();
        self.score_at_spawn = self.stats.score;
        if let Some(piece) = self.piece {
            self.fall_timers.moved(piece.y, !self.can_move(Dir::Down), context.now);
            self.emit(context, WellEvent::Appeared(piece));
        }
    }

    pub(super) fn spawn_next_piece(&mut self, context: &mut StepContext<Event>) {
        let shape = self.piece_queue.take();
        self.spawn_piece(shape, context);
    }

    pub(super) fn remove_piece(&mut self, context: &mut StepContext<Event>) {
        if self.piece.take().is_some() {
            self.emit(context, WellEvent::PieceRemoved);
        }
    }

    /// Ends the well's round in a match.
    pub(super) fn stop(&mut self, context: &mut StepContext<Event>) {
        self.remove_piece(context);
        self.keys.release_all();
    }

    pub(super) fn report(&self) -> Value {
        let piece = self.piece.map(|piece| {
            let mut cells = piece.cells();
            cells.sort();
            json!({ "kind": piece.shape, "cells": cells })
        });
        let Stats { lines, pieces, keys, attack, faults, .. } = self.stats;
        let next: Vec<Shape> = self.piece_queue.previews().collect();
        let mut report = json!({ "piece": piece, "next": next, "hold": self.hold, "lines": lines, "pieces": pieces });
        if self.mode.is_modern() {
            report["keys"] = json!(keys);
            report["attack"] = json!(attack);
            report["faults"] = json!(faults);
            report["combo"] = json!(self.chain.combo);
            report["back_to_back"] = json!(self.chain.back_to_back);
        }
        report
    }
}
