//! The move that a person is still making. The rules hear of it only when it is whole.

use std::time::Duration;

use bevy::prelude::*;
use recess_rules::checkers::{Hole, PartialMove};

/// On the marble that is in the hand.
#[derive(Component, Clone, Deref)]
pub struct Carried(pub PartialMove);

#[derive(Component, Default)]
pub struct MoveSelection {
    /// Where the pointer is, unless keys are in use.
    pub pointer: Option<Vec2>,
    /// Where the keys are, unless the pointer is in use.
    pub cursor: Option<Hole>,
    /// Whether the button that lifted the marble is still down.
    pub is_dragging: bool,
    /// The hole of the last click and its time, to know the second half of a double click.
    pub last_click: Option<(Hole, Duration)>,
}

/// On the hand: a move to show, for as long as the game has taken just so many steps.
#[derive(Component, Clone, Copy, PartialEq)]
pub struct Advice {
    pub steps: u64,
    pub holes: (Hole, Hole),
}
