//! The searches that run beside the frames.

use std::sync::atomic::AtomicBool;

use serde::{Deserialize, Serialize};

use super::{Bot, Review};
use crate::{
    GameLog, Job,
    checkers::{Checkers, Move},
};

#[derive(Serialize, Deserialize)]
pub struct ChooseMove(pub Bot, pub Checkers);

impl Job for ChooseMove {
    type Output = Option<Move>;

    fn run(self, stop: &AtomicBool) -> Option<Move> {
        self.0.choose(&self.1, stop)
    }
}

#[derive(Serialize, Deserialize)]
pub struct ReviewGame(pub GameLog<Checkers>);

impl Job for ReviewGame {
    type Output = Option<Review>;

    fn run(self, stop: &AtomicBool) -> Option<Review> {
        Review::of(&self.0.replay()?, stop)
    }
}
