//! Who plays a match, and how many rounds win it.

use serde::{Deserialize, Serialize};

use super::{LocalizedText, Multiplayer, Seat, tr};

/// The part of a setup that makes it a match between named players, in a room or at one computer.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Party {
    /// There is one for each seat, in order.
    pub players: Vec<Player>,
    pub teams: bool,
    /// How many rounds a side must win.
    pub wins: u8,
    /// In a room an attack takes effect only when its target logs it.
    pub is_online: bool,
    /// In a room, the seat of the player who keeps this copy of the game. It changes only how the game is shown.
    pub own_seat: Option<Seat>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Player {
    pub name: String,
    /// The skill of a bot, from 1. A person has none.
    pub bot: Option<u8>,
    /// How much help the seat gets, from 0 to [`Party::MAX_HANDICAP`].
    pub handicap: u8,
}

impl Party {
    pub const MAX_SEATS: usize = 8;
    pub const MAX_HANDICAP: u8 = 3;
    pub const MAX_WINS: u8 = 9;
    pub const MAX_NAME_LENGTH: usize = 20;

    /// Makes a party of people without names.
    pub fn new(seats: u8, wins: u8) -> Self {
        Self { players: vec![Player::default(); seats.into()], teams: false, wins, is_online: false, own_seat: None }
    }

    pub fn seat_count(&self) -> u8 {
        self.players.len() as u8
    }

    pub fn seats(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        (1..=self.seat_count()).map(Seat)
    }

    pub fn has_seat(&self, seat: Seat) -> bool {
        (1..=self.seat_count()).contains(&seat.0)
    }

    pub fn player(&self, seat: Seat) -> &Player {
        &self.players[seat.index()]
    }

    /// Whether somebody at this computer plays the seat.
    pub fn is_local(&self, seat: Seat) -> bool {
        if self.is_online { self.own_seat == Some(seat) } else { self.player(seat).bot.is_none() }
    }

    pub fn local_seats(&self) -> Vec<Seat> {
        self.seats().filter(|&seat| self.is_local(seat)).collect()
    }

    /// The seat from whose side the match is shown.
    pub fn viewer(&self) -> Seat {
        self.seats().find(|&seat| self.is_local(seat)).unwrap_or(Seat::FIRST)
    }

    /// The seat's team, counted from 1, if there are teams.
    pub fn team_of<G: Multiplayer>(&self, seat: Seat) -> Option<u8> {
        self.teams.then(|| (seat.0 - 1) % G::team_count(self.seat_count()).max(1) + 1)
    }

    pub(crate) fn check<G: Multiplayer>(&self, options: &G::Options) -> Result<(), LocalizedText> {
        let range =
            |option: &str, least: u8, most: u8| tr!("option-range", option = option, least = least, most = most);
        let counts = G::seat_counts(options);
        let (Some(&fewest), Some(&most)) = (counts.first(), counts.last()) else {
            return Err(tr!("match-modes", modes = G::MATCH_MODES.join(", ")));
        };
        if !counts.iter().any(|&count| usize::from(count) == self.players.len()) {
            return Err(range("--seats", fewest, most));
        }
        if self.teams && self.seat_count() < G::FEWEST_SEATS_FOR_TEAMS {
            return Err(tr!("match-teams-need-seats", seats = G::FEWEST_SEATS_FOR_TEAMS));
        }
        let most_wins = if G::TIMED { Self::MAX_WINS } else { 1 };
        if !(1..=most_wins).contains(&self.wins) {
            return Err(range("--rounds", 1, most_wins));
        }
        for player in &self.players {
            if player.handicap > Self::MAX_HANDICAP {
                return Err(range("--handicap", 0, Self::MAX_HANDICAP));
            }
            if player.bot.is_some_and(|skill| !(1..=G::SKILLS).contains(&skill)) {
                return Err(range("--skill", 1, G::SKILLS));
            }
            if player.name.chars().count() > Self::MAX_NAME_LENGTH {
                return Err(tr!("online-farewell", reason = "bad-name"));
            }
        }
        if self.own_seat.is_some_and(|seat| !self.has_seat(seat)) {
            return Err(range("own_seat", 1, self.seat_count()));
        }
        Ok(())
    }
}
