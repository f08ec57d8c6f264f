//! One step of falling blocks, phase by phase.

use serde_json::json;
use strum::{VariantArray, VariantNames};

use super::{
    Action, Blocks, Event, Field, Key, Motion, Options, Pending, Piece, Refusal, Shape, TOP_LEVEL, repeat::HeldKeys,
};
use crate::kit::{
    BadInput, Cause, Chance, Deed, Dir, Game, GameId, Moment, Ms, Phrase, Report, Setup, Status, Words, phrase,
};

/// By level.
const STEP_LENGTHS: [Ms; TOP_LEVEL as usize] = [1_000, 500, 100];
/// By rows cleared at once.
const POINTS: [u64; 5] = [0, 100, 300, 500, 800];

impl Game for Blocks {
    const ID: GameId = GameId::Blocks;
    const TIMED: bool = true;

    type Options = Options;
    type Action = Action;
    type Event = Event;
    type Refusal = Refusal;

    fn start(setup: &Setup<Options>) -> Result<Self, BadInput> {
        let Options { level, ref queue, handling, .. } = setup.options;
        if !(1..=TOP_LEVEL).contains(&level) {
            return Err(phrase!("option-range", option = "--level", least = 1u8, most = TOP_LEVEL).into());
        }
        let mut blocks = Self {
            field: setup.position.as_deref().map(Field::parse).transpose()?.unwrap_or_default(),
            piece: None,
            queue: queue.iter().copied().collect(),
            chance: Chance::new(setup.seed),
            keys: HeldKeys::new(handling),
            status: Status::Playing,
            level,
            chosen_level: level,
            score: 0,
            lines: 0,
            step_began: 0,
            pending: Pending::Nothing,
        };
        blocks.bring_next_piece(&mut Moment::at(0));
        Ok(blocks)
    }

    fn parse_deed(words: &Words) -> Result<Deed<Action>, Phrase> {
        let keys = Key::VARIANTS.join(", ");
        let key = |[word]: [&str; 1]| word.parse().map_err(|_| Words::unknown(word, &keys));
        let action = match (words.verb, words.verb.parse()) {
            (_, Ok(key)) => words.alone(Action::Tap(key)),
            ("press", _) => words.operands().and_then(key).map(Action::Press),
            ("release", _) => words.operands().and_then(key).map(Action::Release),
            ("speed", _) => words.numbers().map(|[level]| Action::Speed(level.try_into().unwrap_or(u8::MAX))),
            (verb, _) => Err(Words::unknown(verb, &format!("{keys}, press, release, speed, wait"))),
        };
        action.map(Deed::Act)
    }

    fn input(&mut self, cause: Cause<Action>, moment: &mut Moment<Event>) -> Result<(), Refusal> {
        match cause {
            Cause::Due => self.repeat_held_keys(moment),
            Cause::Act(Action::Tap(key)) => {
                self.strike(key, moment)?;
                if let Some(dir) = key.dir().filter(|&dir| !self.keys.holds(dir)) {
                    self.keys.press(dir, moment.now);
                    self.release(dir, moment);
                }
            }
            Cause::Act(Action::Press(key)) => match key.dir() {
                None => self.strike(key, moment)?,
                Some(dir) if self.keys.holds(dir) => return Err(Refusal::AlreadyHeld),
                // A blocked key stays held, so this is no refusal.
                Some(dir) => {
                    self.keys.press(dir, moment.now);
                    self.nudge(dir, moment);
                }
            },
            Cause::Act(Action::Release(key)) => key.dir().into_iter().for_each(|dir| self.release(dir, moment)),
            Cause::Act(Action::Speed(level @ 1..=TOP_LEVEL)) => self.chosen_level = level,
            Cause::Act(Action::Speed(_)) => return Err(Refusal::NoSuchSpeed),
            Cause::GiveUp => {
                (self.status, self.piece) = (Status::Lost, None);
                moment.emit(Event::Abandoned);
            }
            Cause::Continue => {}
        }
        Ok(())
    }

    fn matching(&mut self, moment: &mut Moment<Event>) {
        let Some(piece) = self.piece else { return };
        if self.pending == Pending::Nothing && moment.now >= self.step_ends() {
            self.pending = if self.can_move(Dir::Down) { Pending::Fall } else { Pending::Lock };
        }
        if self.pending != Pending::Lock {
            return;
        }
        self.field.lock(piece);
        self.piece = None;
        moment.emit(Event::Locked(piece));
        let rows = self.field.full_rows();
        if !rows.is_empty() {
            let points = POINTS[rows.len()];
            self.score += points;
            self.lines += rows.len() as u32;
            moment.emit(Event::Cleared { rows, points });
        }
    }

    fn movement(&mut self, moment: &mut Moment<Event>) {
        match self.pending {
            Pending::Fall => _ = self.try_move(|piece| piece.moved(Dir::Down), Motion::Gravity, moment),
            Pending::Lock => {
                moment.emit(Event::Collapsed(self.field.full_rows()));
                self.field.collapse();
            }
            Pending::Nothing => {}
        }
    }

    fn timers(&mut self, moment: &mut Moment<Event>) {
        if self.pending != Pending::Nothing {
            self.step_began = moment.now;
        }
    }

    fn level_up(&mut self, moment: &mut Moment<Event>) {
        let before = std::mem::replace(&mut self.level, self.chosen_level);
        self.level = self.level.max(self.earned_level());
        if std::mem::take(&mut self.pending) != Pending::Lock {
            return;
        }
        if self.level > before {
            moment.emit(Event::LevelledUp(self.level));
        }
        if self.field.reaches_top_row() {
            self.status = Status::Lost;
        } else {
            self.bring_next_piece(moment);
        }
    }

    fn status(&self) -> Status {
        self.status
    }

    fn next_due(&self) -> Option<Ms> {
        let repeat = self.keys.next_due(|dir| self.can_move(dir));
        Some(repeat.unwrap_or(Ms::MAX).min(self.step_ends()))
    }

    fn score(&self) -> u64 {
        self.score
    }

    fn is_release(action: Action) -> bool {
        matches!(action, Action::Release(_))
    }

    fn report(&self, _now: Ms) -> Report {
        let piece = self.piece.map(|piece| {
            let mut cells = piece.cells();
            cells.sort();
            json!({ "kind": piece.shape, "cells": cells })
        });
        Report {
            level: self.level,
            board: self.field.to_rows(),
            details: json!({ "piece": piece, "next": [self.next()], "hold": null, "lines": self.lines }),
        }
    }
}

impl Blocks {
    fn step_ends(&self) -> Ms {
        self.step_began + STEP_LENGTHS[usize::from(self.level) - 1]
    }

    fn can_move(&self, dir: Dir) -> bool {
        self.piece.is_some_and(|piece| self.field.fits(piece.moved(dir)))
    }

    fn try_move(&mut self, change: impl Fn(Piece) -> Piece, motion: Motion, moment: &mut Moment<Event>) -> bool {
        let Some(piece) = self.piece.map(change).filter(|&piece| self.field.fits(piece)) else {
            return false;
        };
        self.piece = Some(piece);
        moment.emit(Event::Moved(piece, motion));
        true
    }

    fn nudge(&mut self, dir: Dir, moment: &mut Moment<Event>) -> bool {
        let motion = if dir == Dir::Down { Motion::Soft } else { Motion::Shift };
        self.try_move(|piece| piece.moved(dir), motion, moment)
    }

    /// What a key does at the moment that it goes down.
    fn strike(&mut self, key: Key, moment: &mut Moment<Event>) -> Result<(), Refusal> {
        let moved = match key {
            Key::Left | Key::Right | Key::Soft => key.dir().is_some_and(|dir| self.nudge(dir, moment)),
            Key::Cw => self.try_move(|piece| piece.turned(1), Motion::Turn, moment),
            Key::Ccw => self.try_move(|piece| piece.turned(3), Motion::Turn, moment),
            Key::Drop => self.hard_drop(moment),
            Key::Hold => return Err(Refusal::NoHold),
        };
        moved.then_some(()).ok_or(Refusal::Blocked)
    }

    fn hard_drop(&mut self, moment: &mut Moment<Event>) -> bool {
        let below = std::iter::successors(self.piece, |piece| Some(piece.moved(Dir::Down)));
        let landing = (0..).zip(below).take_while(|&(_, piece)| self.field.fits(piece)).last();
        self.pending = Pending::Lock;
        landing.is_some_and(|(rows, piece)| self.try_move(|_| piece, Motion::Drop { rows }, moment))
    }

    fn release(&mut self, dir: Dir, moment: &mut Moment<Event>) {
        if let Some(heir) = self.keys.release(dir, moment.now) {
            self.nudge(heir, moment);
        }
    }

    fn repeat_held_keys(&mut self, moment: &mut Moment<Event>) {
        if let Some((dir, all_the_way)) = self.keys.repeat_shift(moment.now) {
            while self.nudge(dir, moment) && all_the_way {}
        }
        if self.keys.repeat_soft(moment.now) {
            self.nudge(Dir::Down, moment);
        }
    }

    fn bring_next_piece(&mut self, moment: &mut Moment<Event>) {
        while self.queue.len() < 2 {
            self.queue.extend(self.chance.pick(Shape::VARIANTS));
        }
        self.piece = self.queue.pop_front().map(Piece::appearing).filter(|&piece| self.field.fits(piece));
        match self.piece {
            Some(piece) => moment.emit(Event::Appeared(piece)),
            None => self.status = Status::Lost,
        }
    }
}
