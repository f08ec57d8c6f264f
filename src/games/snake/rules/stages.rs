//! How a level of `mazes` or a round of `duel` begins and ends.

use std::collections::VecDeque;

use super::{Event, Mode, Round, Serpent, Snake, Square, Tally, opening::lay_out, serpent::Life};
use crate::kit::{Cell, Moment, Ms, Seat, Status};

/// To see how a round ended, and then where the next begins.
const AFTER_ROUND: Ms = 1_400;
const BEFORE_ROUND: Ms = 1_000;
/// A round of so many steps has no winner, and a match of so many rounds is drawn.
const LONGEST_ROUND: u32 = 2_000;
const MOST_ROUNDS: u8 = 40;

impl Snake {
    /// Puts the snakes and the first fruit in a garden that has just been laid out.
    pub(super) fn stock_garden(&mut self, bodies: Vec<VecDeque<Cell>>) {
        let serpent = |(index, body)| Serpent::new(body, &self.garden, self.serpents.get(index));
        self.serpents = bodies.into_iter().enumerate().map(serpent).collect();
        let missing = usize::from(self.options.fruits).saturating_sub(self.garden.cells_of(Square::Fruit).len());
        let mut free = self.garden.cells_of(Square::Empty);
        self.chance.shuffle(&mut free);
        free.into_iter().take(missing).for_each(|cell| self.garden.set(cell, Square::Fruit));
        (self.fruits, self.bugs) =
            (self.garden.cells_of(Square::Fruit).len(), self.garden.cells_of(Square::Bug).into());
        (self.tally, self.round) = (Tally::default(), Round::Playing);
        self.status = if self.fruits == 0 && self.options.mode != Mode::Duel { Status::Won } else { Status::Playing };
        if self.options.mode == Mode::Mazes {
            self.add_to_par();
        }
    }

    pub(super) fn add_to_par(&mut self) {
        let distances = self.garden.distances(self.own().head());
        self.tally.par +=
            self.garden.cells_of(Square::Fruit).into_iter().filter_map(|fruit| distances[fruit]).min().unwrap_or(0);
    }

    /// The next maze waits for a key, and the next round starts by itself.
    pub(super) fn begin_next(&mut self, moment: &mut Moment<Event>) {
        // What could be laid out once can be again, and the mazes are tested.
        let Ok((garden, bodies)) = lay_out(self.options, self.position.as_deref(), self.level + 1) else { return };
        (self.garden, self.level) = (garden, self.level + 1);
        self.stock_garden(bodies);
        self.next_step = (self.options.mode == Mode::Duel).then_some(moment.now + BEFORE_ROUND);
        moment.emit(Event::Relaid);
    }

    pub(super) fn judge_round(&mut self, moment: &mut Moment<Event>) {
        let alive: Vec<Seat> =
            self.serpents().filter(|(_, serpent)| serpent.is_alive()).map(|(seat, _)| seat).collect();
        if alive.len() > 1 && self.tally.steps < LONGEST_ROUND {
            return self.clear_wrecks(moment);
        }
        let winner = alive.first().copied().filter(|_| alive.len() == 1);
        winner.into_iter().for_each(|seat| self.serpents[seat.index()].wins += 1);
        (self.round, self.next_step) = (Round::Over(winner), Some(moment.now + AFTER_ROUND));
        moment.emit(Event::RoundEnded);
        if self.champion().is_some() {
            self.status = Status::Won;
        } else if self.level == MOST_ROUNDS {
            self.status = Status::Drawn;
        }
    }

    fn clear_wrecks(&mut self, moment: &mut Moment<Event>) {
        for (seat, serpent) in
            (1..).map(Seat).zip(&mut self.serpents).filter(|(_, serpent)| serpent.life == Life::Crashed)
        {
            serpent.body.iter().for_each(|&cell| self.garden.set(cell, Square::Empty));
            serpent.life = Life::Gone;
            moment.emit(Event::Removed(seat));
        }
    }
}
