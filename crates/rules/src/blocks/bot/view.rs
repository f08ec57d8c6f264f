//! What a player sees of a well, which is all that a bot is told.

use super::{Placement, Routes};
use crate::blocks::{Chain, Key, Kick, Piece, Shape, Stack, Well};

#[derive(Clone, Debug, PartialEq)]
pub struct BotView {
    pub stack: Stack,
    pub piece: Piece,
    pub kick: Option<Kick>,
    pub hold: Option<Shape>,
    pub may_hold: bool,
    pub next: Vec<Shape>,
    /// What is left in the bag after those, as anybody can count. `None` if the pieces there are not from one.
    pub bag: Option<Vec<Shape>>,
    pub chain: Chain,
    /// Rows of garbage on the meter.
    pub waiting: u32,
    pub is_modern: bool,
}

impl BotView {
    /// `None` without a falling piece.
    pub fn of(well: &Well) -> Option<Self> {
        Some(Self {
            stack: *well.field().stack(),
            piece: well.piece()?,
            kick: well.kick(),
            hold: well.hold(),
            may_hold: well.may_hold(),
            next: well.supply().previews().collect(),
            bag: well.supply().rest_of_bag(),
            chain: well.chain(),
            waiting: well.meter().waiting(),
            is_modern: well.mode().is_modern(),
        })
    }

    /// What Hold would bring in.
    fn other_shape(&self) -> Option<Shape> {
        self.hold.or(self.next.first().copied()).filter(|_| self.may_hold)
    }

    pub fn own_routes(&self) -> Routes {
        Routes::from(self.piece, self.kick, &self.stack, self.is_modern)
    }

    pub fn routes_after_hold(&self) -> Option<Routes> {
        Some(Routes::from(self.stack.entrance(self.other_shape()?)?, None, &self.stack, true))
    }

    /// The keys that make a placement, of either piece. They end in a drop.
    pub fn keys_to(&self, placement: Placement) -> Option<Vec<Key>> {
        match placement.piece.shape == self.piece.shape {
            true => self.own_routes().keys_to(placement),
            false => Some([vec![Key::Hold], self.routes_after_hold()?.keys_to(placement)?].concat()),
        }
    }
}
