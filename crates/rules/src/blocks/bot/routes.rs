//! The fewest keys to each place where a piece can lock.

use serde::{Deserialize, Serialize};

use crate::{
    blocks::{COLS, Key, Kick, Kicks, Piece, ROWS, RuleSet, Spin, Stack},
    common::Dir,
};

/// Soft drops come last, so that a route goes down as late as it can.
const KEYS: [Key; 6] = [Key::Cw, Key::Ccw, Key::Flip, Key::Left, Key::Right, Key::Soft];

/// The turns that a route may make.
#[derive(Clone, Copy, PartialEq)]
pub enum Turns {
    Quarters,
    QuartersAndHalves,
}

/// A piece as it locks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Placement {
    /// This is always [`Piece::canonical`].
    pub piece: Piece,
    pub spin: Spin,
}

pub struct ReachablePlacements {
    /// Each position that was reached, with the index of the one before it and the key that led from there.
    steps: Vec<(Piece, usize, Key)>,
    /// The placements, nearest first, each with the index of its last step before the drop.
    ends: Vec<(Placement, usize)>,
}

impl ReachablePlacements {
    /// Searches from `start`, which must fit. `kick` is the kick that it used, if it has just turned.
    pub fn from(
        start: Piece,
        kick: Option<Kick>,
        stack: &Stack,
        rules: Option<RuleSet>,
        has_instant_gravity: bool,
        turns: Turns,
    ) -> Self {
        let may_flip = turns == Turns::QuartersAndHalves && rules.is_some();
        let kicks = rules.map_or(Kicks::None, RuleSet::kicks);
        let mut routes = Self { steps: Vec::new(), ends: Vec::new() };
        // Each place has a bit for each spin that it has been reached with.
        let mut seen = [[[0u8; ROWS]; COLS]; 4];
        let mut ended = [[[0u8; ROWS]; COLS]; 4];
        let is_new = |marks: &mut [[[u8; ROWS]; COLS]; 4], piece: Piece, spin: Spin| {
            let mark = &mut marks[usize::from(piece.turns)][piece.x as usize][piece.y as usize];
            std::mem::replace(mark, *mark | 1 << spin as u8) >> spin as u8 & 1 == 0
        };
        let mut visit = |routes: &mut Self, (piece, kick): (Piece, Option<Kick>), parent: usize, key: Key| {
            let spin = match (kick, rules) {
                (Some(kick), Some(rules)) if !stack.fits(piece.moved(Dir::Down)) => rules.spin_of(stack, piece, kick),
                _ => Spin::None,
            };
            let piece = if has_instant_gravity { stack.landing(piece) } else { piece };
            if is_new(&mut seen, piece, spin) {
                let landing = stack.landing(piece).canonical();
                if is_new(&mut ended, landing, spin) {
                    routes.ends.push((Placement { piece: landing, spin }, routes.steps.len()));
                }
                routes.steps.push((piece, parent, key));
            }
        };
        visit(&mut routes, (start, kick), 0, Key::Drop);
        let mut index = 0;
        while let Some(&(piece, ..)) = routes.steps.get(index) {
            for key in KEYS {
                if (may_flip || key != Key::Flip)
                    && let Some(moved) = key.applied(piece, stack, kicks)
                {
                    visit(&mut routes, moved, index, key);
                }
            }
            index += 1;
        }
        routes
    }

    pub fn placements(&self) -> impl Iterator<Item = Placement> {
        self.ends.iter().map(|&(placement, _)| placement)
    }

    /// Returns keys that end in a drop. If the spin cannot be reached, any route to the same cells is used.
    pub fn keys_to(&self, wanted: Placement) -> Option<Vec<Key>> {
        let ends = self.ends.iter().filter(|(end, _)| end.piece == wanted.piece);
        let &(_, last) = ends.min_by_key(|(end, _)| end.spin != wanted.spin)?;
        let back = std::iter::successors(Some(last), |&index| Some(self.steps[index].1)).take_while(|&index| index > 0);
        let mut keys: Vec<Key> = [Key::Drop].into_iter().chain(back.map(|index| self.steps[index].2)).collect();
        keys.reverse();
        Some(keys)
    }
}
