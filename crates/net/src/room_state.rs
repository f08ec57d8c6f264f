//! All that the members of a room know of it, apart from the moves.

use recess_rules::{
    Playthrough, Seat, Setup,
    checkers::{Checkers, Colour, HopRule, Options, Skill},
};
use serde::{Deserialize, Serialize};

use crate::limits;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct MemberId(pub u32);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RoomState {
    /// Counts changes of settings and seats. A Ready request names the revision that it agrees to.
    pub revision: u32,
    #[serde(rename = "terms")]
    pub settings: MatchSettings,
    /// The members, in the order that they joined. The first who is present answers knocks.
    pub members: Vec<Member>,
    /// The game under way, or else the last one.
    pub round: Option<Round>,
}

/// What the players agree on.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct MatchSettings {
    pub seats: u8,
    pub hop: HopRule,
    pub teams: bool,
    pub turn: Seat,
    pub anti_blocking: bool,
    /// `bots` and `colours` are indexed by seat.
    pub bots: [Option<Skill>; 6],
    pub colours: [Colour; 6],
    pub clock_seconds: Option<u16>,
    pub seed: u64,
    pub position: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Member {
    pub id: MemberId,
    pub name: String,
    /// A spectator has no seat.
    pub seat: Option<Seat>,
    pub ready: bool,
    pub presence: Presence,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Presence {
    Present,
    Dropped,
    /// The member has been disconnected for longer than the grace period.
    Absent,
    Knocking,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Round {
    pub number: u32,
    /// A random number that tells this game from every other.
    pub id: u32,
    #[serde(rename = "terms")]
    pub settings: MatchSettings,
    /// There is one for each seat, in order.
    #[serde(rename = "chairs")]
    pub seat_states: Vec<SeatState>,
    pub undo: Option<UndoRequest>,
    pub over: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SeatState {
    /// The member who began the game in this seat. Their name is kept after they leave.
    pub member: Option<MemberId>,
    pub name: String,
    pub control: SeatControl,
    /// The number of time-outs in a row.
    pub strikes: u8,
    /// The members who have voted to resign this seat.
    pub votes: Vec<MemberId>,
}

/// Who makes a seat's moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum SeatControl {
    Player,
    /// Its player left, and the others have not yet chosen.
    Vacant,
    Bot,
    /// It has resigned, and does so again if an undo brings it back.
    Resigns,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct UndoRequest {
    pub seat: Seat,
    pub agreed: Vec<Seat>,
}

impl Default for MatchSettings {
    fn default() -> Self {
        Self::from_setup(&Setup::new(0, Options::default()))
    }
}

impl MatchSettings {
    pub fn from_setup(setup: &Setup<Options>) -> Self {
        let Options { seats, hop, teams, turn, anti_blocking, bots, colours, .. } = setup.options;
        let seed = setup.seed;
        let position = setup.position.clone();
        Self { seats, hop, teams, turn, anti_blocking, bots, colours, clock_seconds: None, seed, position }
    }

    pub fn options(&self) -> Options {
        let &Self { seats, hop, teams, turn, anti_blocking, bots, colours, .. } = self;
        Options { seats, hop, teams, turn, anti_blocking, bots, colours, ..Options::default() }
    }

    /// Starts a game. Returns `None` if the settings are invalid.
    pub fn start(&self) -> Option<Playthrough<Checkers>> {
        if self.clock_seconds.is_some_and(|seconds| !limits::MOVE_CLOCK_SECONDS.contains(&seconds)) {
            return None;
        }
        let setup = Setup { position: self.position.clone(), ..Setup::new(self.seed, self.options()) };
        Playthrough::start(setup).ok()
    }
}

impl RoomState {
    pub fn member(&self, id: MemberId) -> Option<&Member> {
        self.members.iter().find(|member| member.id == id)
    }

    pub fn occupant(&self, seat: Seat) -> Option<&Member> {
        self.members.iter().find(|member| member.seat == Some(seat))
    }

    pub fn free_seats(&self) -> impl Iterator<Item = Seat> {
        self.settings.options().people().filter(|&seat| self.occupant(seat).is_none())
    }

    /// The owner is the room's creator or, after they have left, whoever has been in it longest.
    pub fn owner(&self) -> Option<MemberId> {
        self.members.iter().find(|member| member.presence != Presence::Knocking).map(|member| member.id)
    }

    pub fn first_present(&self) -> Option<MemberId> {
        self.members.iter().find(|member| member.presence == Presence::Present).map(|member| member.id)
    }

    pub fn game_under_way(&self) -> Option<&Round> {
        self.round.as_ref().filter(|round| !round.over)
    }

    /// The seat that a member moves for now.
    pub fn seat_in_play(&self, id: MemberId) -> Option<Seat> {
        let seat = self.member(id)?.seat?;
        (self.game_under_way()?.seat_state(seat)?.control == SeatControl::Player).then_some(seat)
    }

    /// Whether the other players must vote on what happens to a seat.
    pub fn needs_decision(&self, seat: Seat) -> bool {
        let is_absent = self.occupant(seat).is_some_and(|member| member.presence == Presence::Absent);
        let control =
            self.game_under_way().and_then(|round| round.seat_state(seat)).map(|seat_state| seat_state.control);
        control == Some(SeatControl::Vacant) || control == Some(SeatControl::Player) && is_absent
    }

    /// Whether what a server sent, or a file held, can be used without further checks.
    pub fn is_valid(&self) -> bool {
        let exists = |seat: Seat| (1..=6).contains(&seat.0);
        let is_valid_round = |round: &Round| {
            round.seat_states.len() == usize::from(round.settings.seats)
                && round.undo.iter().all(|undo| exists(undo.seat))
                && round.settings.start().is_some()
        };
        self.members.len() <= limits::MEMBERS + limits::KNOCKERS
            && self.members.iter().all(|member| member.seat.is_none_or(exists))
            && self.settings.start().is_some()
            && self.round.iter().all(is_valid_round)
    }
}

impl Round {
    pub fn seat_state(&self, seat: Seat) -> Option<&SeatState> {
        self.seat_states.get(usize::from(seat.0).checked_sub(1)?)
    }

    /// The seat in which a member began this game.
    pub fn seat_of(&self, id: MemberId) -> Option<Seat> {
        (1..)
            .map(Seat)
            .zip(&self.seat_states)
            .find(|(_, seat_state)| seat_state.member == Some(id))
            .map(|(seat, _)| seat)
    }
}
