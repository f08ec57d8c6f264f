//! What a game adds to its rules so that a [`Party`](super::Party) can play it.

use super::{Game, InputError, MatchState, Seat, SeatController, Setup};

/// A game that has no matches implements none of this. The methods from [`Self::bot`] on are for real-time games.
pub trait Multiplayer: Game {
    /// The modes in which a match can be played. The first is the usual one.
    const MATCH_MODES: &[&str] = &[];
    /// Its bots have the skills from 1 to this.
    const SKILLS: u8 = 1;
    /// The skill of `recess join --bot`, unless it is given another.
    const CLIENT_BOT_SKILL: u8 = 1;
    const FEWEST_SEATS_FOR_TEAMS: u8 = 3;

    /// The default options for one of [`Self::MATCH_MODES`].
    fn match_options(_mode: &str) -> Self::Options {
        Self::Options::default()
    }

    /// The numbers of seats that the mode can have, in rising order. A mode without matches has none.
    fn seat_counts(_options: &Self::Options) -> &'static [u8] {
        &[]
    }

    /// Seats are dealt to the teams in turn.
    fn team_count(_seats: u8) -> u8 {
        2
    }

    fn default_wins(_options: &Self::Options) -> u8 {
        1
    }

    /// Whether dealing takes too long for a frame, or for a server that has other rooms.
    fn is_slow_to_deal(_setup: &Setup<Self::Options>) -> bool {
        false
    }

    /// Lets a game whose rules do not read the party put it into its options and position.
    fn apply_party(_setup: &mut Setup<Self::Options>) -> Result<(), InputError> {
        Ok(())
    }

    /// Changes the options for the match after this one.
    fn prepare_rematch(_options: &mut Self::Options, _seats: u8) {}

    fn bot(_setup: &Setup<Self::Options>, _seat: Seat, _skill: u8) -> Option<Box<dyn SeatController<Self>>> {
        None
    }

    fn match_state_mut(&mut self) -> Option<&mut MatchState> {
        None
    }

    /// Whether all seats play on one board. Otherwise each seat's board depends only on that seat's own commands.
    fn shares_board(&self) -> bool {
        true
    }

    /// The line of a script that [`Game::parse_command`] reads as this action.
    fn action_text(_action: Self::Action) -> String {
        String::new()
    }

    /// Whether a seat may log this action only when a server tells it to.
    fn is_delivery(_action: Self::Action) -> bool {
        false
    }

    /// Takes what the seat has sent since the last call, as an action for the log of its target.
    /// `undelivered` is what the seat has been told to log, and has not logged yet.
    fn take_delivery(&mut self, _seat: Seat, _undelivered: &[Self::Action]) -> Option<(Seat, Self::Action)> {
        None
    }
}
