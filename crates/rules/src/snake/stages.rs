//! How a level of `mazes` or a round of `duel` begins and ends.

use std::collections::VecDeque;

use super::{Event, Mode, PlayerSnake, Round, Snake, Square, Stats, layout::lay_out, player_snake::Life};
use crate::common::{Cell, Ms, Outcome, Seat, StepContext};

/// To see how a round ended, and then where the next begins.
const AFTER_ROUND: Ms = 1_400;
const BEFORE_ROUND: Ms = 1_000;
/// A round of so many steps has no winner, and a match of so many rounds is drawn.
const LONGEST_ROUND: u32 = 2_000;
const MOST_ROUNDS: u8 = 40;

impl Snake {
    /// Puts the snakes and the first fruit in a garden that has just been laid out.
    pub(super) fn stock_garden(&mut self, bodies: Vec<VecDeque<Cell>>) {
        let player_snake = |(index, body)| PlayerSnake::new(body, &self.arena, self.player_snakes.get(index));
        self.player_snakes = bodies.into_iter().enumerate().map(player_snake).collect();
        let missing = usize::from(self.options.fruits).saturating_sub(self.arena.cells_of(Square::Fruit).len());
        let mut free = self.arena.cells_of(Square::Empty);
        self.rng.shuffle(&mut free);
        free.into_iter().take(missing).for_each(|cell| self.arena.set(cell, Square::Fruit));
        (self.fruits, self.bugs) = (self.arena.cells_of(Square::Fruit).len(), self.arena.cells_of(Square::Bug).into());
        (self.stats, self.round) = (Stats::default(), Round::Playing);
        let is_full = self.fruits == 0 && self.options.mode != Mode::Duel;
        self.outcome = if is_full { Outcome::WonBy(Seat::FIRST) } else { Outcome::Playing };
        if self.options.mode == Mode::Mazes {
            self.add_to_par();
        }
    }

    pub(super) fn add_to_par(&mut self) {
        let distances = self.arena.distances(self.own().head());
        self.stats.par +=
            self.arena.cells_of(Square::Fruit).into_iter().filter_map(|fruit| distances[fruit]).min().unwrap_or(0);
    }

    /// The next maze waits for a key, and the next round starts by itself.
    pub(super) fn begin_next(&mut self, context: &mut StepContext<Event>) {
        // What could be laid out once can be again, and the mazes are tested.
        let Ok((arena, bodies)) = lay_out(self.options, self.position.as_deref(), self.level + 1) else { return };
        (self.arena, self.level) = (arena, self.level + 1);
        self.stock_garden(bodies);
        self.next_step = (self.options.mode == Mode::Duel).then_some(context.now + BEFORE_ROUND);
        context.emit(Event::Relaid);
    }

    pub(super) fn judge_round(&mut self, context: &mut StepContext<Event>) {
        let alive: Vec<Seat> =
            self.player_snakes().filter(|(_, player_snake)| player_snake.is_alive()).map(|(seat, _)| seat).collect();
        if alive.len() > 1 && self.stats.steps < LONGEST_ROUND {
            return self.clear_wrecks(context);
        }
        let winner = alive.first().copied().filter(|_| alive.len() == 1);
        winner.into_iter().for_each(|seat| self.player_snakes[seat.index()].wins += 1);
        (self.round, self.next_step) = (Round::Over(winner), Some(context.now + AFTER_ROUND));
        context.emit(Event::RoundEnded);
        if let Some(champion) = self.champion() {
            self.outcome = Outcome::WonBy(champion);
        } else if self.level == MOST_ROUNDS {
            self.outcome = Outcome::Drawn;
        }
    }

    fn clear_wrecks(&mut self, context: &mut StepContext<Event>) {
        for (seat, player_snake) in
            (1..).map(Seat).zip(&mut self.player_snakes).filter(|(_, player_snake)| player_snake.life == Life::Crashed)
        {
            player_snake.body.iter().for_each(|&cell| self.arena.set(cell, Square::Empty));
            player_snake.life = Life::Gone;
            context.emit(Event::Removed(seat));
        }
    }
}
