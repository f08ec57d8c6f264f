//! What a player sees of a well, which is all that a bot is told.

use serde::{Deserialize, Serialize};

use super::{Placement, ReachablePlacements, Turns};
use crate::blocks::{Chain, Key, Kick, Piece, RuleSet, Shape, Stack, Well};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct BotView {
    pub stack: Stack,
    pub piece: Piece,
    pub kick: Option<Kick>,
    pub hold: Option<Shape>,
    pub may_hold: bool,
    pub next: Vec<Shape>,
    /// What is left in the bag after the previews, which any player can count. `None` if they are not from a bag.
    pub bag: Option<Vec<Shape>>,
    pub chain: Chain,
    /// Rows of garbage on the meter.
    pub waiting: u32,
    /// `classic` has none.
    pub rules: Option<RuleSet>,
    pub has_instant_gravity: bool,
}

impl BotView {
    /// Returns `None` if there is no falling piece.
    pub fn of(well: &Well) -> Option<Self> {
        Some(Self {
            stack: *well.field().stack(),
            piece: well.piece()?,
            kick: well.kick(),
            hold: well.hold(),
            may_hold: well.may_hold(),
            next: well.piece_queue().previews().collect(),
            bag: well.piece_queue().rest_of_bag(),
            chain: well.chain(),
            waiting: well.meter().waiting(),
            rules: well.rules(),
            has_instant_gravity: well.has_instant_gravity(),
        })
    }

    /// Returns the shape that Hold would bring in.
    fn shape_after_hold(&self) -> Option<Shape> {
        if self.may_hold { self.hold.or(self.next.first().copied()) } else { None }
    }

    pub fn routes_without_hold(&self, turns: Turns) -> ReachablePlacements {
        ReachablePlacements::from(self.piece, self.kick, &self.stack, self.rules, self.has_instant_gravity, turns)
    }

    pub fn routes_after_hold(&self, turns: Turns) -> Option<ReachablePlacements> {
        let piece = self.stack.spawn_position(self.shape_after_hold()?)?;
        Some(ReachablePlacements::from(piece, None, &self.stack, self.rules, self.has_instant_gravity, turns))
    }

    /// Returns the keys that make a placement of the falling or the held piece. They end in a drop, and have a half
    /// turn only if the placement needs one.
    pub fn keys_to(&self, placement: Placement) -> Option<Vec<Key>> {
        let needs_hold = placement.piece.shape != self.piece.shape;
        let routes_with =
            |turns| if needs_hold { self.routes_after_hold(turns) } else { Some(self.routes_without_hold(turns)) };
        let is_exact = |routes: &ReachablePlacements| routes.placements().any(|end| end == placement);
        let mut routes = routes_with(Turns::Quarters)?;
        if !is_exact(&routes) {
            let with_halves = routes_with(Turns::QuartersAndHalves)?;
            if is_exact(&with_halves) || routes.keys_to(placement).is_none() {
                routes = with_halves;
            }
        }
        let mut keys = routes.keys_to(placement)?;
        if needs_hold {
            keys.insert(0, Key::Hold);
        }
        Some(keys)
    }
}
