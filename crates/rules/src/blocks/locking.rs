//! How a piece falls and locks, and what follows in its well.

use super::{
    Clear, Event, Key, Lock, Motion, Piece, SKYLINE, Spin, Well, WellEvent, finesse,
    well::{DIG_ROWS_SHOWN, Pending},
};
use crate::common::{Dir, Ms, StepContext};

impl Well {
    /// Locks the piece if that is due, and returns the rows of garbage that the lock is worth.
    pub(super) fn lock_if_due(&mut self, context: &mut StepContext<Event>) -> u32 {
        if self.pending == Pending::Nothing && self.is_step_due(context.now) {
            self.pending = if self.can_move(Dir::Down) { Pending::Fall } else { Pending::Lock };
        }
        if self.pending != Pending::Lock {
            return 0;
        }
        let Some(piece) = self.piece.take() else { return 0 };
        let clear = self.record_clear(piece);
        let fault = if self.mode.is_modern() && clear.spin == Spin::None {
            finesse::shortest(piece, self.field.stack()).filter(|shortest| self.finesse_inputs > shortest.len())
        } else {
            None
        };
        let points = clear.points() * if self.mode.is_modern() { self.level.into() } else { 1 };
        self.field.lock(piece);
        self.last_lock = Some(Lock { piece, fault });
        let stats = &mut self.stats;
        stats.score += points;
        stats.lines += u32::from(clear.rows);
        stats.pieces += 1;
        stats.faults += u32::from(fault.is_some());
        stats.attack += clear.garbage();
        self.emit(context, WellEvent::Locked(piece));
        if points > 0 {
            self.last_clear = Some((context.now, clear));
            self.emit(context, WellEvent::Scored { rows: self.field.full_rows(), clear, points });
        }
        clear.garbage()
    }

    fn record_clear(&mut self, piece: Piece) -> Clear {
        let (after, rows) = self.field.stack().with(piece);
        let spin = self.kick.map_or(Spin::None, |kick| self.field.stack().spin_of(piece, kick));
        if self.mode.is_modern() { self.chain.lock(rows, spin, after.height() == 0) } else { Clear::rows_only(rows) }
    }

    fn is_step_due(&self, now: Ms) -> bool {
        self.step_due().is_some_and(|due| due <= now)
    }

    pub(super) fn apply_gravity(&mut self, context: &mut StepContext<Event>) {
        match self.pending {
            Pending::Nothing => {}
            Pending::Fall => self.fall(context),
            Pending::Lock if self.field.stack().full_rows() != 0 => {
                self.emit(context, WellEvent::Collapsed(self.field.full_rows()));
                self.field.collapse();
            }
            Pending::Lock => {
                let holes = self.take_rising_rows(context.now);
                if !holes.is_empty() {
                    self.is_topped_out = !self.field.raise(&holes);
                    self.emit(context, WellEvent::GarbageRaised(holes.len() as i32));
                }
            }
        }
    }

    /// Returns the hole of each row that rises now.
    fn take_rising_rows(&mut self, now: Ms) -> Vec<u8> {
        let room = DIG_ROWS_SHOWN.saturating_sub(self.field.garbage_rows() as usize);
        self.pending_dig_holes.drain(..room.min(self.pending_dig_holes.len())).chain(self.meter.release(now)).collect()
    }

    pub(super) fn rows_to_dig(&self) -> u32 {
        self.field.garbage_rows() + self.pending_dig_holes.len() as u32
    }

    /// At the highest levels several rows fall due within a millisecond.
    fn fall(&mut self, context: &mut StepContext<Event>) {
        let motion =
            if self.mode.is_modern() && self.is_held(Key::Soft) { Motion::SoftDropGravity } else { Motion::Gravity };
        while let Some((piece, time)) = self.piece.zip(self.row_time())
            && self.can_move(Dir::Down)
            && self.is_step_due(context.now)
        {
            // A step that a change of speed made overdue, or that the deadline forces, ends now.
            let is_on_time = self.fall_timers.falls_at(time) == context.now;
            self.fall_timers.row_began =
                if is_on_time { self.fall_timers.row_began + time } else { context.now * 1_000 };
            self.move_to(piece.moved(Dir::Down), None, motion, context);
        }
    }

    /// Brings the next piece, unless the one that has just locked tops the well out.
    pub(super) fn follow_lock(&mut self, context: &mut StepContext<Event>) {
        self.is_topped_out = self.has_locked_out();
        self.may_hold = self.mode.is_modern();
        if !self.is_topped_out {
            self.spawn_next_piece(context);
        }
    }

    fn has_locked_out(&self) -> bool {
        if self.mode.is_modern() {
            self.is_topped_out || self.last_lock.is_some_and(|lock| lock.piece.y >= SKYLINE)
        } else {
            self.field.stack().height() >= SKYLINE
        }
    }
}
