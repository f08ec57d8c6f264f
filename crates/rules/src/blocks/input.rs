//! What keys do to the falling piece.

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantNames};

use super::{Event, Kick, Motion, Piece, Refusal, Stack, Turn, Well, WellEvent, well::Pending};
use crate::common::{Dir, StepContext};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, EnumString, IntoStaticStr, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Key {
    Left,
    Right,
    Cw,
    Ccw,
    Soft,
    Drop,
    Hold,
    /// A half turn.
    Flip,
}

impl Key {
    /// The way that it moves the piece, for the keys that act while held.
    pub const fn dir(self) -> Option<Dir> {
        match self {
            Self::Left => Some(Dir::Left),
            Self::Right => Some(Dir::Right),
            Self::Soft => Some(Dir::Down),
            _ => None,
        }
    }

    /// Where one step or one turn takes a piece, with the kick of a turn. `None` if it is blocked.
    pub fn applied(self, piece: Piece, stack: &Stack, may_kick: bool) -> Option<(Piece, Option<Kick>)> {
        let turn = match self {
            Self::Cw => Turn::Clockwise,
            Self::Ccw => Turn::Anticlockwise,
            Self::Flip => Turn::Half,
            _ => return Some((piece.moved(self.dir()?), None)).filter(|&(moved, _)| stack.fits(moved)),
        };
        turn.of(piece, stack, may_kick).map(|(turned, kick)| (turned, Some(kick)))
    }
}

impl Well {
    pub(super) fn tap(&mut self, key: Key, context: &mut StepContext<Event>) -> Result<(), Refusal> {
        self.strike(key, context)?;
        // It interrupts the other sideways key, as a longer press would.
        if let Some(dir) = key.dir().filter(|&dir| !self.keys.holds(dir)) {
            self.keys.press(dir, context.now);
            self.release(key, context);
        }
        Ok(())
    }

    /// `is_charged` if it has been down for its delay already.
    pub(super) fn press(
        &mut self,
        key: Key,
        is_charged: bool,
        context: &mut StepContext<Event>,
    ) -> Result<(), Refusal> {
        let Some(dir) = key.dir() else { return self.strike(key, context) };
        if self.keys.holds(dir) {
            return Err(Refusal::AlreadyHeld);
        }
        self.keys.press(dir, context.now);
        match dir {
            Dir::Down if self.mode.is_modern() => self.descent.begin_soft_drop(context.now),
            Dir::Left | Dir::Right if is_charged => self.keys.skip_delay(context.now),
            _ => {}
        }
        // A blocked key stays held, so this is no refusal.
        self.nudge(dir, context);
        self.count(key);
        Ok(())
    }

    pub(super) fn release(&mut self, key: Key, context: &mut StepContext<Event>) {
        if let Some(heir) = key.dir().and_then(|dir| self.keys.release(dir, context.now)) {
            self.nudge(heir, context);
        }
    }

    pub(super) fn repeat_held_keys(&mut self, context: &mut StepContext<Event>) {
        if let Some((dir, all_the_way)) = self.keys.repeat_shift(context.now) {
            while self.nudge(dir, context) && all_the_way {}
        }
        if self.keys.repeat_soft(context.now) {
            self.nudge(Dir::Down, context);
        }
    }

    /// What a key does at the moment that it goes down.
    fn strike(&mut self, key: Key, context: &mut StepContext<Event>) -> Result<(), Refusal> {
        let piece = self.piece.ok_or(Refusal::BetweenRounds)?;
        match key {
            Key::Flip | Key::Hold if !self.mode.is_modern() => return Err(Refusal::NotInMode),
            Key::Hold if !self.may_hold => return Err(Refusal::Blocked),
            Key::Hold => {
                let next = self.hold.replace(piece.shape).or_else(|| self.supply.take());
                self.may_hold = false;
                self.emit(context, WellEvent::Held);
                self.bring(next, context);
            }
            Key::Drop => {
                let landing = self.field.stack().landing(piece);
                let rows = (piece.y - landing.y) as u8;
                self.move_to(landing, self.kick.filter(|_| rows == 0), Motion::Drop { rows }, context);
                self.pending = Pending::Lock;
            }
            _ => {
                let (moved, kick) =
                    key.applied(piece, self.field.stack(), self.mode.is_modern()).ok_or(Refusal::Blocked)?;
                self.move_to(moved, kick, key.dir().map_or(Motion::Turn, Motion::of), context);
            }
        }
        self.count(key);
        Ok(())
    }

    fn count(&mut self, key: Key) {
        self.stats.keys += 1;
        self.touches += usize::from(!matches!(key, Key::Soft | Key::Drop | Key::Hold));
    }

    fn nudge(&mut self, dir: Dir, context: &mut StepContext<Event>) -> bool {
        let moved = self.piece.filter(|_| self.can_move(dir)).map(|piece| piece.moved(dir));
        moved.map(|piece| self.move_to(piece, None, Motion::of(dir), context)).is_some()
    }

    pub(super) fn move_to(
        &mut self,
        piece: Piece,
        kick: Option<Kick>,
        motion: Motion,
        context: &mut StepContext<Event>,
    ) {
        (self.piece, self.kick) = (Some(piece), kick);
        if self.mode.is_modern() {
            self.descent.moved(piece.y, !self.can_move(Dir::Down), context.now);
            self.stats.score += match motion {
                Motion::Soft | Motion::Hastened => 1,
                Motion::Drop { rows } => 2 * u64::from(rows),
                Motion::Shift | Motion::Turn | Motion::Gravity => 0,
            };
        }
        self.emit(context, WellEvent::Moved(piece, motion));
    }
}
