//! All that the members of a room know of it, apart from the moves.

use recess_rules::{Multiplayer, Party, Playthrough, Seat};
use serde::{Deserialize, Serialize};

use crate::{MatchSettings, limits};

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
    #[serde(default)]
    pub games_played: u32,
    #[serde(default)]
    pub locked: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Member {
    pub id: MemberId,
    pub name: String,
    /// A spectator has no seat.
    pub seat: Option<Seat>,
    pub ready: bool,
    pub presence: Presence,
    /// The running score over all of the room's games.
    #[serde(default)]
    pub score: u32,
    /// Whether a spectator gets a seat as soon as there can be one.
    #[serde(default, rename = "waiting")]
    pub wants_seat: bool,
    /// A client of the first release knows only checkers.
    #[serde(default, rename = "all_games")]
    pub knows_all_games: bool,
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
    /// The member's running score at the start, which goes with the seat if they leave and are given it back.
    #[serde(default)]
    pub score: u32,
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

impl RoomState {
    pub fn member(&self, id: MemberId) -> Option<&Member> {
        self.members.iter().find(|member| member.id == id)
    }

    pub fn occupant(&self, seat: Seat) -> Option<&Member> {
        self.members.iter().find(|member| member.seat == Some(seat))
    }

    pub fn free_seats(&self) -> impl Iterator<Item = Seat> {
        self.settings.people().filter(|&seat| self.occupant(seat).is_none())
    }

    /// The owner is the room's creator or, after they have left, whoever has been in it longest.
    pub fn owner(&self) -> Option<MemberId> {
        self.members.iter().find(|member| member.presence != Presence::Knocking).map(|member| member.id)
    }

    /// Otherwise an owner who closes their page would leave the room locked for good.
    pub fn may_unlock_for_owner(&self, id: MemberId) -> bool {
        let owner = self.owner().and_then(|owner| self.member(owner));
        self.locked && self.first_present() == Some(id) && owner.is_some_and(|owner| owner.presence == Presence::Absent)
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

    /// Whether the seat's player has left the game under way, so that a spectator may be given the seat.
    pub fn is_abandoned(&self, seat: Seat) -> bool {
        let seat_state = self.game_under_way().and_then(|round| round.seat_state(seat));
        self.occupant(seat).is_none()
            && seat_state
                .is_some_and(|seat_state| seat_state.member.is_some() && seat_state.control != SeatControl::Resigns)
    }

    /// Whether what a server sent, or a file held, can be used without further checks.
    pub fn is_valid(&self) -> bool {
        let exists = |seat: Seat| (1..=Party::MAX_SEATS).contains(&seat.0.into());
        let is_valid_round = |round: &Round| {
            round.seat_states.len() == usize::from(round.settings.seats)
                && round.undo.iter().all(|undo| exists(undo.seat))
                && round.settings.is_playable()
        };
        self.members.len() <= limits::MEMBERS + limits::KNOCKERS
            && self.members.iter().all(|member| member.seat.is_none_or(exists))
            && self.settings.is_playable()
            && self.round.iter().all(is_valid_round)
    }
}

impl Round {
    /// Starts the round's game, with its players' names, as the member in `own_seat` sees it.
    pub fn start<G: Multiplayer>(&self, own_seat: Option<Seat>) -> Option<Playthrough<G>> {
        let mut plan = self.settings.plan()?;
        plan.party.own_seat = own_seat;
        for (player, seat_state) in plan.party.players.iter_mut().zip(&self.seat_states) {
            player.name.clone_from(&seat_state.name);
        }
        Playthrough::start(self.settings.setup::<G>(plan)?).ok()
    }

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
