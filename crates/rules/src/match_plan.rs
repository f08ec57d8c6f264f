//! The next match of a party, whichever game it is.

use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::{AnyPlaythrough, GameId, InputError, Multiplayer, Party, Player, Playthrough, RawRon, Setup};

/// What a lobby edits: a setup without its seed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct MatchPlan {
    pub game: GameId,
    pub options: RawRon,
    pub position: Option<String>,
    pub party: Party,
}

impl MatchPlan {
    /// The games that have matches.
    pub fn games() -> impl Iterator<Item = GameId> {
        GameId::VARIANTS.iter().copied().filter(|&game| for_game!(game, G => !G::MATCH_MODES.is_empty()))
    }

    /// The game's usual match, between two people.
    pub fn new(game: GameId) -> Self {
        let mut plan = Self { game, options: RawRon::of(&()), position: None, party: Party::new(2, 1) };
        plan.change_mode(game, "");
        plan
    }

    /// Keeps the players, as far as the mode has seats for them. An unknown mode means the game's usual one.
    pub fn change_mode(&mut self, game: GameId, mode: &str) {
        self.game = game;
        self.position = None;
        for_game!(game, G => {
            let options = G::match_options(mode);
            self.party.wins = G::default_wins(&options);
            self.options = RawRon::of(&options);
        });
        self.set_seat_count(self.party.seat_count());
    }

    /// Takes the smallest number of seats that is enough, or else the largest that the mode has.
    pub fn set_seat_count(&mut self, wanted: u8) {
        let counts = self.seat_counts();
        let count = counts.iter().find(|&&count| count >= wanted).or(counts.last()).copied().unwrap_or(wanted);
        self.party.players.resize(count.into(), Player::default());
        self.party.teams &= self.allows_teams();
        let skills = self.skills();
        for player in &mut self.party.players {
            player.bot = player.bot.map(|skill| skill.min(skills));
        }
    }

    pub fn seat_counts(&self) -> &'static [u8] {
        for_game!(self.game, G => G::seat_counts(&self.options::<G>()))
    }

    pub fn allows_teams(&self) -> bool {
        self.party.seat_count() >= for_game!(self.game, G => G::FEWEST_SEATS_FOR_TEAMS)
    }

    pub fn skills(&self) -> u8 {
        for_game!(self.game, G => G::SKILLS)
    }

    pub fn options<G: Multiplayer>(&self) -> G::Options {
        self.options.read().unwrap_or_else(|_| G::match_options(""))
    }

    pub fn prepare_rematch(&mut self) {
        for_game!(self.game, G => {
            let mut options = self.options::<G>();
            G::prepare_rematch(&mut options, self.party.seat_count());
            self.options = RawRon::of(&options);
        });
    }

    /// `G` must be the plan's game.
    pub fn setup<G: Multiplayer>(&self, seed: u64) -> Result<Setup<G::Options>, InputError> {
        let options = self.options.read()?;
        self.party.check::<G>(&options)?;
        let mut setup =
            Setup { position: self.position.clone(), party: Some(self.party.clone()), ..Setup::new(seed, options) };
        G::apply_party(&mut setup)?;
        Ok(setup)
    }

    pub fn deal(&self, seed: u64) -> Result<Box<dyn AnyPlaythrough>, InputError> {
        for_game!(self.game, G => Ok(Box::new(Playthrough::<G>::start(self.setup::<G>(seed)?)?)))
    }
}

/// What a match adds to a running score: a point for each player who was beaten, or one for a win together.
pub fn match_points(play: &dyn AnyPlaythrough) -> Vec<u32> {
    let ranks = play.ranks();
    if play.match_state().is_some_and(|state| state.is_cooperative()) {
        return vec![play.outcome().is_won().into(); ranks.len()];
    }
    ranks.iter().map(|own| ranks.iter().filter(|&other| other > own).count() as u32).collect()
}
