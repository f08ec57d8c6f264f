//! The move that a person is still making. The rules hear of it only when it is whole.

use std::time::Duration;

use bevy::prelude::*;
use recess_rules::checkers::{Checkers, Hole, PartialMove};

use crate::session::Session;

/// The game as the player enters a move in it, if they may. In a room they may do so ahead of their turn.
pub fn game_for_input(session: &Session) -> Option<Checkers> {
    let checkers = session.game::<Checkers>()?;
    if session.awaits_player() {
        return Some(checkers.clone());
    }
    let seat = session.remote?.seat.filter(|&seat| checkers.standings().plays(seat))?;
    Some(checkers.with_mover(seat))
}

/// Marks the marble that the player has picked up, and holds its move so far.
#[derive(Component, Clone, Deref)]
pub struct Carried(pub PartialMove);

#[derive(Component, Default)]
pub struct MoveSelection {
    /// The pointer's position, or `None` while the keys are in use.
    pub pointer: Option<Vec2>,
    /// The hole under the keyboard cursor, or `None` while the pointer is in use.
    pub cursor: Option<Hole>,
    /// Whether the button that lifted the marble is still down.
    pub is_dragging: bool,
    /// The hole and time of the last click, which are used to detect a double click.
    pub last_click: Option<(Hole, Duration)>,
    /// The ends of a move that will be made when the player's turn comes.
    pub premove: Option<(Hole, Hole)>,
}

/// A suggested move, stored on the [`MoveSelection`] entity. It is shown while the game's step count equals `steps`.
#[derive(Component, Clone, Copy, PartialEq)]
pub struct MoveHint {
    pub steps: u64,
    pub holes: (Hole, Hole),
}
