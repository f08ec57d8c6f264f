//! The pieces to come.

use std::collections::VecDeque;

use strum::VariantArray;

use super::Shape;
use crate::common::SeededRng;

#[derive(Clone, Debug)]
pub struct PieceQueue {
    /// The queue is never shorter than the previews.
    queue: VecDeque<Shape>,
    /// How many pieces at the front of the queue the player chose.
    chosen: usize,
    in_bags: bool,
    rng: SeededRng,
}

impl PieceQueue {
    pub fn new(first: &[Shape], in_bags: bool, rng: SeededRng) -> Self {
        let mut pieces = Self { queue: first.iter().copied().collect(), chosen: first.len(), in_bags, rng };
        pieces.refill();
        pieces
    }

    pub fn previews(&self) -> impl Iterator<Item = Shape> {
        self.queue.iter().copied().take(self.preview_count())
    }

    /// Returns the previews, and any later pieces that the player chose and therefore knows.
    pub fn known(&self) -> impl Iterator<Item = Shape> {
        self.queue.iter().copied().take(self.preview_count().max(self.chosen))
    }

    /// Returns the shapes of the last preview's bag that have not been shown, in an order that reveals nothing.
    pub fn rest_of_bag(&self) -> Option<Vec<Shape>> {
        let is_unseen = |shape: &Shape| self.queue.iter().skip(self.preview_count()).any(|later| later == shape);
        (self.in_bags && self.chosen == 0).then(|| Shape::VARIANTS.iter().copied().filter(is_unseen).collect())
    }

    pub fn take(&mut self) -> Option<Shape> {
        let next = self.queue.pop_front();
        self.chosen = self.chosen.saturating_sub(1);
        self.refill();
        next
    }

    fn preview_count(&self) -> usize {
        if self.in_bags { 5 } else { 1 }
    }

    fn refill(&mut self) {
        while self.queue.len() < self.preview_count() {
            if self.in_bags {
                let mut bag = Shape::VARIANTS.to_vec();
                self.rng.shuffle(&mut bag);
                self.queue.extend(bag);
            } else {
                self.queue.extend(self.rng.pick(Shape::VARIANTS));
            }
        }
    }
}
