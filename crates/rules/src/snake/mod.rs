//! The rules of Snake: state, actions in, events out.

mod arena;
pub mod bot;
mod layout;
pub mod mazes;
mod options;
mod phases;
mod player_snake;
mod stages;

use std::collections::VecDeque;

pub use self::{
    arena::{Arena, Square},
    options::{Mode, Options, Skill, Speed, Tail},
    player_snake::PlayerSnake,
};
use crate::common::{Cell, Dir, Ms, Outcome, Seat, SeededRng};

pub const ROUNDS_TO_WIN: u8 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Reversal,
    QueueFull,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    /// A turn joined the queue.
    Steered(Seat, Dir),
    Crashed(Seat, Cell),
    Ate {
        seat: Seat,
        cell: Cell,
        points: u64,
    },
    Stepped {
        seat: Seat,
        head: Cell,
        grew: bool,
    },
    /// A crashed snake has left a round that goes on.
    Removed(Seat),
    FruitPlaced(Cell),
    BugPlaced(Cell),
    BugRemoved(Cell),
    RoundEnded,
    /// A new round or level has its own garden and snakes.
    Relaid,
}

/// Where a duel stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Round {
    Playing,
    /// With its winner, if it has one. The next begins after a moment.
    Over(Option<Seat>),
}

#[derive(Clone, Debug)]
pub struct Snake {
    options: Options,
    /// What each round of a duel begins from.
    position: Option<String>,
    arena: Arena,
    /// By seat.
    player_snakes: Vec<PlayerSnake>,
    /// Oldest first.
    bugs: VecDeque<Cell>,
    fruits: usize,
    rng: SeededRng,
    outcome: Outcome,
    /// In a duel, the round.
    level: u8,
    round: Round,
    stats: Stats,
    /// `None` until the first key.
    next_step: Option<Ms>,
    /// Whether the step under way is a stride of the snakes, and not a key.
    is_striding: bool,
    is_relaying: bool,
}

/// Counted afresh in each level or round.
#[derive(Clone, Copy, Debug, Default)]
struct Stats {
    steps: u32,
    eaten: u32,
    /// The steps that the shortest ways to the fruits would have taken, with no body in the way.
    par: u32,
}

impl Snake {
    pub fn options(&self) -> Options {
        self.options
    }

    pub fn arena(&self) -> &Arena {
        &self.arena
    }

    pub fn player_snakes(&self) -> impl Iterator<Item = (Seat, &PlayerSnake)> {
        (1..).map(Seat).zip(&self.player_snakes)
    }

    /// The seat must be one of [`Self::serpents`].
    pub fn player_snake(&self, seat: Seat) -> &PlayerSnake {
        &self.player_snakes[seat.index()]
    }

    /// The first seat's.
    pub fn own(&self) -> &PlayerSnake {
        &self.player_snakes[0]
    }

    pub fn people(&self) -> impl Iterator<Item = Seat> {
        self.player_snakes().map(|(seat, _)| seat).filter(|&seat| self.options.bot(seat).is_none())
    }

    pub fn level(&self) -> u8 {
        self.level
    }

    pub fn round(&self) -> Round {
        self.round
    }

    /// In this level.
    pub fn eaten(&self) -> u32 {
        self.stats.eaten
    }

    /// Whether it is on a map that came with the game.
    pub fn is_built_in(&self) -> bool {
        self.position.is_none()
    }

    /// Who has won the duel.
    pub fn champion(&self) -> Option<Seat> {
        self.player_snakes().find(|(_, player_snake)| player_snake.wins() == ROUNDS_TO_WIN).map(|(seat, _)| seat)
    }

    pub fn step_length(&self) -> Ms {
        let usual = self.options.speed.step_length();
        match self.options.mode {
            Mode::Mazes => usual * mazes::pace(self.level) / 1_000,
            // Nobody wants to watch bots for long.
            Mode::Duel
                if self.people().count() > 0 && self.people().all(|seat| !self.player_snake(seat).is_alive()) =>
            {
                usual / 6
            }
            Mode::Classic | Mode::Fill | Mode::Duel => usual,
        }
    }

    pub fn step_seconds(&self) -> f32 {
        self.step_length() as f32 / 1_000.0
    }

    /// How much of the time between two steps has passed, from 0 to 1.
    pub fn step_progress(&self, now: Ms) -> f32 {
        let left = self.next_step.filter(|_| self.round == Round::Playing).map_or(0, |due| due.saturating_sub(now));
        (1.0 - left as f32 / self.step_length() as f32).max(0.0)
    }

    pub fn has_started(&self) -> bool {
        self.next_step.is_some()
    }
}
