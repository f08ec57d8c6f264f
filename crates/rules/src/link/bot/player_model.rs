//! A model of a player: the rival of a race, and the yardstick for grades and for the journey's times.
//!
//! It looks at the tiles on the rim one after another, in random order, until one has a twin that it
//! can join. So the fewer pairs are open, the longer it takes. It never plans ahead.

use crate::{
    common::{Ms, SeededRng},
    link::{
        Action, Board, Item, Link, Pair, RIVAL, Rival,
        path::{exposed_tiles, legal_pairs},
    },
};

#[derive(Clone, Copy, Debug)]
pub struct PlayerModel {
    /// To take in one tile and look for its twins.
    pub look: Ms,
    /// To point at a tile and click.
    pub pick: Ms,
}

pub struct FoundPair {
    pub pair: Pair,
    /// How long the search took.
    looking: Ms,
}

impl PlayerModel {
    pub const USUAL: Self = Self { look: 700, pick: 450 };

    pub const fn of(rival: Rival) -> Self {
        match rival {
            Rival::Slow => Self { look: 1_150, pick: 650 },
            Rival::Steady => Self::USUAL,
            Rival::Quick => Self { look: 400, pick: 330 },
        }
    }

    /// `None` on a dead board.
    pub fn find(self, board: &Board, rng: &mut SeededRng) -> Option<FoundPair> {
        let pairs: Vec<Pair> = legal_pairs(board).collect();
        let mut rim: Vec<_> = exposed_tiles(board).map(|(cell, _)| cell).collect();
        rng.shuffle(&mut rim);
        let seen = rim
            .iter()
            .zip(1..)
            .find_map(|(cell, looks)| Some((*pairs.iter().find(|pair| pair.contains(cell))?, looks)));
        // Neighbours in the thick of the board are noticed last.
        let (pair, looks) = seen.or(pairs.first().map(|&pair| (pair, rim.len() as Ms)))?;
        Some(FoundPair { pair, looking: looks * self.look })
    }

    /// Plays one level to its end. Its only help is a shuffle when it is stuck.
    pub fn play_level(self, play: &mut crate::common::Playthrough<Link>, rng: &mut SeededRng) {
        use crate::common::{AnyPlaythrough, GameCommand, Status};

        while play.status() == Status::Playing {
            match self.find(play.game().board(), rng) {
                Some(FoundPair { pair, looking }) => {
                    play.advance_to(play.now() + looking + 2 * self.pick);
                    pair.into_iter().for_each(|cell| _ = play.play(GameCommand::Act(Action::Pick(cell))));
                }
                None => _ = play.play(GameCommand::Act(Action::Shuffle)),
            }
        }
    }

    /// The next actions of the rival in a race, each with the time that passes before it.
    pub fn race(self, link: &Link, now: Ms, rng: &mut SeededRng) -> Vec<(Ms, Action)> {
        let Some(side) = link.side(RIVAL) else { return Vec::new() };
        let items = [(Item::Fog, Action::Fog), (Item::Bomb, Action::Bomb)];
        if let Some((_, action)) = items.into_iter().find(|&(item, _)| side.stock(item) > Some(0)) {
            return vec![(self.pick, action)];
        }
        let Some(FoundPair { pair: [first, second], looking }) = self.find(side.board(), rng) else {
            return Vec::new();
        };
        // In fog it looks a third as fast.
        let lost_in_fog = (2 * looking).min(side.fog_left(now) * 2 / 3);
        let picks = [(looking + lost_in_fog + self.pick, Action::Pick(first)), (self.pick, Action::Pick(second))];
        // A game that was saved between its two picks has a tile selected.
        side.selected().map(|_| (0, Action::Deselect)).into_iter().chain(picks).collect()
    }
}
