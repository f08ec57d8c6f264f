//! The fewest keys to each place where a piece can lock.

use crate::{
    blocks::{COLS, Key, Kick, Piece, ROWS, Spin, Stack},
    common::Dir,
};

/// Soft drops come last, so that a route goes down as late as it can.
const KEYS: [Key; 5] = [Key::Cw, Key::Ccw, Key::Left, Key::Right, Key::Soft];

/// A piece as it locks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Placement {
    /// Always [`Piece::plain`].
    pub piece: Piece,
    pub spin: Spin,
}

pub struct Routes {
    /// Each with the index of the one before it, and the key from there.
    steps: Vec<(Piece, usize, Key)>,
    /// Nearest first, each with its last step before the drop.
    ends: Vec<(Placement, usize)>,
}

impl Routes {
    /// From a piece that fits, and that came there by `kick` if it has just turned.
    pub fn from(start: Piece, kick: Option<Kick>, stack: &Stack, is_modern: bool) -> Self {
        let mut routes = Self { steps: Vec::new(), ends: Vec::new() };
        // For each place, a bit for each spin that it has been reached with.
        let (mut seen, mut ended) = ([[[0u8; ROWS]; COLS]; 4], [[[0u8; ROWS]; COLS]; 4]);
        let is_new = |marks: &mut [[[u8; ROWS]; COLS]; 4], piece: Piece, spin: Spin| {
            let mark = &mut marks[usize::from(piece.turns)][piece.x as usize][piece.y as usize];
            std::mem::replace(mark, *mark | 1 << spin as u8) >> spin as u8 & 1 == 0
        };
        let mut arrive = |routes: &mut Self, (piece, kick): (Piece, Option<Kick>), before: usize, key: Key| {
            let kick = kick.filter(|_| is_modern && !stack.fits(piece.moved(Dir::Down)));
            let spin = kick.map_or(Spin::None, |kick| stack.spin_of(piece, kick));
            if is_new(&mut seen, piece, spin) {
                let landing = stack.landing(piece).plain();
                routes.ends.extend(
                    is_new(&mut ended, landing, spin)
                        .then_some((Placement { piece: landing, spin }, routes.steps.len())),
                );
                routes.steps.push((piece, before, key));
            }
        };
        arrive(&mut routes, (start, kick), 0, Key::Drop);
        let mut index = 0;
        while let Some(&(piece, ..)) = routes.steps.get(index) {
            for key in KEYS {
                key.applied(piece, stack, is_modern)
                    .into_iter()
                    .for_each(|moved| arrive(&mut routes, moved, index, key));
            }
            index += 1;
        }
        routes
    }

    pub fn placements(&self) -> impl Iterator<Item = Placement> {
        self.ends.iter().map(|&(placement, _)| placement)
    }

    /// They end in a drop. Where the spin cannot be had, the cells are enough.
    pub fn keys_to(&self, wanted: Placement) -> Option<Vec<Key>> {
        let ends = self.ends.iter().filter(|(end, _)| end.piece == wanted.piece);
        let &(_, last) = ends.min_by_key(|(end, _)| end.spin != wanted.spin)?;
        let back = std::iter::successors(Some(last), |&index| Some(self.steps[index].1)).take_while(|&index| index > 0);
        let mut keys: Vec<Key> = [Key::Drop].into_iter().chain(back.map(|index| self.steps[index].2)).collect();
        keys.reverse();
        Some(keys)
    }
}
