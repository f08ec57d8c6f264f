//! What keys do to the falling piece.

use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantNames};

use super::{Action, Event, Kick, Motion, Piece, Refusal, Stack, Turn, Well, WellEvent, well::Pending};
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
    /// Returns the direction in which the key moves the piece, for the keys that act while held.
    pub const fn dir(self) -> Option<Dir> {
        match self {
            Self::Left => Some(Dir::Left),
            Self::Right => Some(Dir::Right),
            Self::Soft => Some(Dir::Down),
            _ => None,
        }
    }

    /// Returns where one step or turn takes a piece, with the kick of a turn, or `None` if the piece is blocked.
    pub fn applied(self, piece: Piece, stack: &Stack, may_kick: bool) -> Option<(Piece, Option<Kick>)> {
        let turn = match self {
            Self::Cw => Turn::Clockwise,
            Self::Ccw => Turn::Anticlockwise,
            Self::Flip => Turn::Half,
            _ => {
                let moved = piece.moved(self.dir()?);
                return stack.fits(moved).then_some((moved, None));
            }
        };
        turn.apply(piece, stack, may_kick).map(|(turned, kick)| (turned, Some(kick)))
    }
}

impl Well {
    /// Refuses an action that is not a key's.
    pub(super) fn use_key(&mut self, action: Action, context: &mut StepContext<Event>) -> Result<(), Refusal> {
        match action {
            Action::Tap(key) => self.tap(key, context),
            Action::Press(key) => self.press(key, false, context),
            Action::Charged(key) => self.press(key, true, context),
            Action::Release(key) => {
                self.release(key, context);
                Ok(())
            }
            _ => Err(Refusal::NotInMode),
        }
    }

    fn tap(&mut self, key: Key, context: &mut StepContext<Event>) -> Result<(), Refusal> {
        self.apply_key(key, context)?;
        // A tap interrupts the other sideways key, as a longer press would.
        if let Some(dir) = key.dir().filter(|&dir| !self.keys.holds(dir)) {
            self.keys.press(dir, context.now);
            self.release(key, context);
        }
        Ok(())
    }

    /// `is_charged` means that the key has already been down for its repeat delay.
    fn press(&mut self, key: Key, is_charged: bool, context: &mut StepContext<Event>) -> Result<(), Refusal> {
        let Some(dir) = key.dir() else { return self.apply_key(key, context) };
        if self.keys.holds(dir) {
            return Err(Refusal::AlreadyHeld);
        }
        self.keys.press(dir, context.now);
        match dir {
            Dir::Down if self.mode.is_modern() => self.fall_timers.begin_soft_drop(context.now),
            Dir::Left | Dir::Right if is_charged => self.keys.skip_delay(context.now),
            _ => {}
        }
        // A blocked key stays held, so the press is not refused.
        self.try_move(dir, context);
        self.count_key(key);
        Ok(())
    }

    fn release(&mut self, key: Key, context: &mut StepContext<Event>) {
        if let Some(other_dir) = key.dir().and_then(|dir| self.keys.release(dir, context.now)) {
            self.try_move(other_dir, context);
        }
    }

    pub(super) fn repeat_held_keys(&mut self, context: &mut StepContext<Event>) {
        if let Some((dir, all_the_way)) = self.keys.repeat_shift(context.now) {
            while self.try_move(dir, context) && all_the_way {}
        }
        if self.keys.repeat_soft(context.now) {
            self.try_move(Dir::Down, context);
        }
    }

    /// Does what a key does at the moment that it goes down.
    fn apply_key(&mut self, key: Key, context: &mut StepContext<Event>) -> Result<(), Refusal> {
        let piece = self.piece.ok_or(Refusal::BetweenRounds)?;
        match key {
            Key::Flip | Key::Hold if !self.mode.is_modern() => return Err(Refusal::NotInMode),
            Key::Hold if !self.may_hold => return Err(Refusal::Blocked),
            Key::Hold => {
                let next = self.hold.replace(piece.shape).or_else(|| self.piece_queue.take());
                self.may_hold = false;
                self.emit(context, WellEvent::Held);
                self.spawn_piece(next, context);
            }
            Key::Drop => {
                let landing = self.field.stack().landing(piece);
                let rows = (piece.y - landing.y) as u8;
                let kick = if rows == 0 { self.kick } else { None };
                self.move_to(landing, kick, Motion::Drop { rows }, context);
                self.pending = Pending::Lock;
            }
            _ => {
                let (moved, kick) =
                    key.applied(piece, self.field.stack(), self.mode.is_modern()).ok_or(Refusal::Blocked)?;
                self.move_to(moved, kick, key.dir().map_or(Motion::Turn, Motion::of), context);
            }
        }
        self.count_key(key);
        Ok(())
    }

    fn count_key(&mut self, key: Key) {
        self.stats.keys += 1;
        self.finesse_inputs += usize::from(!matches!(key, Key::Soft | Key::Drop | Key::Hold));
    }

    fn try_move(&mut self, dir: Dir, context: &mut StepContext<Event>) -> bool {
        let Some(piece) = self.piece else { return false };
        if !self.can_move(dir) {
            return false;
        }
        self.move_to(piece.moved(dir), None, Motion::of(dir), context);
        true
    }

    pub(super) fn move_to(
        &mut self,
        piece: Piece,
        kick: Option<Kick>,
        motion: Motion,
        context: &mut StepContext<Event>,
    ) {
        self.piece = Some(piece);
        self.kick = kick;
        if self.mode.is_modern() {
            self.fall_timers.moved(piece.y, !self.can_move(Dir::Down), context.now);
            self.stats.score += match motion {
                Motion::Soft | Motion::SoftDropGravity => 1,
                Motion::Drop { rows } => 2 * u64::from(rows),
                Motion::Shift | Motion::Turn | Motion::Gravity => 0,
            };
        }
        self.emit(context, WellEvent::Moved(piece, motion));
    }
}
