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
    /// Counts changes of terms and seats. A Ready names the one that it agrees to.
    pub revision: u32,
    pub terms: MatchSettings,
    /// In the order that they came. The first who is present answers knocks.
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
    /// These two are by seat.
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
    /// `None` watches.
    pub seat: Option<Seat>,
    pub ready: bool,
    pub presence: Presence,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Presence {
    Present,
    Dropped,
    /// Dropped for longer than the grace period.
    Absent,
    Knocking,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Round {
    pub number: u32,
    /// Drawn at random, to tell this game from every other.
    pub id: u32,
    pub terms: MatchSettings,
    /// By seat.
    pub chairs: Vec<SeatState>,
    pub undo: Option<UndoRequest>,
    pub over: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SeatState {
    /// Who began the game in it, and their name, which outlasts their leaving.
    pub member: Option<MemberId>,
    pub name: String,
    pub control: SeatControl,
    /// Time-outs in a row.
    pub strikes: u8,
    /// Who would have this seat resign.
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
        Self::of(&Setup::new(0, Options::default()))
    }
}

impl MatchSettings {
    pub fn of(setup: &Setup<Options>) -> Self {
        let Options { seats, hop, teams, turn, anti_blocking, bots, colours, .. } = setup.options;
        let (seed, position) = (setup.seed, setup.position.clone());
        Self { seats, hop, teams, turn, anti_blocking, bots, colours, clock_seconds: None, seed, position }
    }

    pub fn options(&self) -> Options {
        let &Self { seats, hop, teams, turn, anti_blocking, bots, colours, .. } = self;
        Options { seats, hop, teams, turn, anti_blocking, bots, colours, ..Options::default() }
    }

    /// `None` if no game can be played on them.
    pub fn start(&self) -> Option<Playthrough<Checkers>> {
        let is_timed_well = self.clock_seconds.is_none_or(|seconds| limits::MOVE_CLOCK_SECONDS.contains(&seconds));
        let setup = Setup { position: self.position.clone(), ..Setup::new(self.seed, self.options()) };
        Playthrough::start(setup).ok().filter(|_| is_timed_well)
    }
}

impl RoomState {
    pub fn member(&self, id: MemberId) -> Option<&Member> {
        self.members.iter().find(|member| member.id == id)
    }

    pub fn sitter(&self, seat: Seat) -> Option<&Member> {
        self.members.iter().find(|member| member.seat == Some(seat))
    }

    pub fn free_seats(&self) -> impl Iterator<Item = Seat> {
        self.terms.options().people().filter(|&seat| self.sitter(seat).is_none())
    }

    /// Its creator, and after they have left, whoever has been in it longest.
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
        (self.game_under_way()?.chair(seat)?.control == SeatControl::Player).then_some(seat)
    }

    /// Whether the others are asked what becomes of a seat.
    pub fn needs_decision(&self, seat: Seat) -> bool {
        let is_absent = self.sitter(seat).is_some_and(|member| member.presence == Presence::Absent);
        let control = self.game_under_way().and_then(|round| round.chair(seat)).map(|chair| chair.control);
        control == Some(SeatControl::Vacant) || control == Some(SeatControl::Player) && is_absent
    }

    /// Whether what a server sent, or a file held, can be used without further checks.
    pub fn is_sound(&self) -> bool {
        let exists = |seat: Seat| (1..=6).contains(&seat.0);
        let is_whole = |round: &Round| {
            round.chairs.len() == usize::from(round.terms.seats)
                && round.undo.iter().all(|undo| exists(undo.seat))
                && round.terms.start().is_some()
        };
        self.members.len() <= limits::MEMBERS + limits::KNOCKERS
            && self.members.iter().all(|member| member.seat.is_none_or(exists))
            && self.terms.start().is_some()
            && self.round.iter().all(is_whole)
    }
}

impl Round {
    pub fn chair(&self, seat: Seat) -> Option<&SeatState> {
        self.chairs.get(usize::from(seat.0).checked_sub(1)?)
    }

    /// The seat in which a member began this game.
    pub fn seat_of(&self, id: MemberId) -> Option<Seat> {
        (1..).map(Seat).zip(&self.chairs).find(|(_, chair)| chair.member == Some(id)).map(|(seat, _)| seat)
    }
}
