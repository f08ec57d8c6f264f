//! The rounds of a real-time match: who is still in, who has won how often, and the places.

use std::{cmp::Reverse, sync::Arc};

use serde_json::{Value, json};

use super::{Ms, Outcome, Party, Seat};

const BETWEEN_ROUNDS: Ms = 2_500;
/// A match that nobody has won after this many rounds is drawn.
const MAX_ROUNDS: u8 = 80;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum SeatStatus {
    Playing,
    Finished,
    /// It lost the round at this time.
    Out(Ms),
    /// Its next round begins at this time.
    Waiting(Ms),
}

#[derive(Clone, Debug)]
struct SeatRecord {
    status: SeatStatus,
    resigned_at: Option<Ms>,
    wins: u8,
    /// How well the last round went: whether it finished, how long it lasted, and how far it came.
    last_result: (bool, Ms, u64),
}

#[derive(Clone, Debug)]
pub struct MatchState {
    party: Arc<Party>,
    /// A side is a team, or a seat by itself. Seats are dealt to the sides in turn.
    sides: usize,
    seats: Vec<SeatRecord>,
    rounds_played: u8,
    round_end: Option<(Ms, Option<Seat>)>,
    /// While this is set only that seat's board runs, on a clock of its own, and no round ends.
    pub(super) running_seat: Option<Seat>,
}

impl MatchState {
    pub fn new(party: &Party) -> Self {
        let seat = SeatRecord { status: SeatStatus::Playing, resigned_at: None, wins: 0, last_result: (false, 0, 0) };
        Self {
            party: Arc::new(party.clone()),
            sides: if party.teams { 2 } else { party.players.len() },
            seats: vec![seat; party.players.len()],
            rounds_played: 0,
            round_end: None,
            running_seat: None,
        }
    }

    /// All seats are on one side.
    pub fn cooperative(party: &Party) -> Self {
        Self { sides: 1, ..Self::new(party) }
    }

    pub fn party(&self) -> &Party {
        &self.party
    }

    pub fn is_cooperative(&self) -> bool {
        self.sides == 1
    }

    pub fn are_allies(&self, first: Seat, second: Seat) -> bool {
        first.index() % self.sides == second.index() % self.sides
    }

    /// The seats of the other sides, beginning with the one after `seat`.
    pub fn opponents(&self, seat: Seat) -> impl Iterator<Item = Seat> + Clone {
        let others = (seat.0 + 1..=self.party.seat_count()).chain(1..seat.0).map(Seat);
        others.filter(move |&other| !self.are_allies(seat, other))
    }

    /// The round under way or just ended, counted from 1.
    pub fn round(&self) -> u8 {
        self.rounds_played + u8::from(self.round_end.is_none())
    }

    pub fn rounds_played(&self) -> u8 {
        self.rounds_played
    }

    /// Between rounds: when the last one ended, and a seat of the side that won it.
    pub fn round_end(&self) -> Option<(Ms, Option<Seat>)> {
        self.round_end
    }

    pub fn wins(&self, seat: Seat) -> u8 {
        self.seats[seat.index()].wins
    }

    pub fn is_playing(&self, seat: Seat) -> bool {
        self.seats[seat.index()].status == SeatStatus::Playing
    }

    pub fn is_out(&self, seat: Seat) -> bool {
        matches!(self.seats[seat.index()].status, SeatStatus::Out(_))
    }

    pub fn has_resigned(&self, seat: Seat) -> bool {
        self.seats[seat.index()].resigned_at.is_some()
    }

    /// The seats whose boards the clock moves.
    pub fn running_seats(&self) -> impl Iterator<Item = Seat> + use<> {
        let only = self.running_seat;
        self.party.seats().filter(move |&seat| only.is_none_or(|only| only == seat))
    }

    /// Each seat's place, from 1. Seats that did equally well share one, as do the seats of a team.
    pub fn ranks(&self) -> Vec<u8> {
        let merit = |seat: &SeatRecord| (seat.resigned_at.unwrap_or(Ms::MAX), seat.wins, seat.last_result);
        let best_of_side = |side: usize| self.seats.iter().skip(side).step_by(self.sides).map(merit).max();
        let mut ranks = Vec::new();
        for index in 0..self.seats.len() {
            let own = best_of_side(index % self.sides);
            ranks.push(1 + (0..self.sides).filter(|&side| best_of_side(side) > own).count() as u8);
        }
        ranks
    }

    /// The seats in the order of their places.
    pub fn places(&self) -> Vec<Seat> {
        let ranks = self.ranks();
        let mut seats: Vec<Seat> = self.party.seats().collect();
        seats.sort_by_key(|seat| (ranks[seat.index()], Reverse(self.seats[seat.index()].last_result)));
        seats
    }

    /// Adds the match to a report whose `players` are already there.
    pub(crate) fn add_to_report(&self, details: &mut Value, outcome: Outcome) {
        let is_over = outcome != Outcome::Playing;
        details["round"] = json!(self.round());
        details["places"] = json!(if is_over { self.places() } else { Vec::new() });
        for (seat, rank) in self.party.seats().zip(self.ranks()) {
            let player = &mut details["players"][seat.index()];
            player["name"] = json!(self.party.player(seat).name);
            player["wins"] = json!(self.wins(seat));
            player["place"] = json!(is_over.then_some(rank));
        }
    }

    pub(crate) fn next_round_due(&self, seat: Seat) -> Option<Ms> {
        match self.seats[seat.index()].status {
            SeatStatus::Waiting(until) => Some(until),
            _ => None,
        }
    }

    pub(crate) fn begin_round(&mut self, seat: Seat) {
        self.round_end = None;
        if !self.has_resigned(seat) {
            self.seats[seat.index()].status = SeatStatus::Playing;
        }
    }

    pub(crate) fn finish(&mut self, seat: Seat) {
        self.seats[seat.index()].status = SeatStatus::Finished;
    }

    pub(crate) fn knock_out(&mut self, seat: Seat, now: Ms) {
        if !self.is_out(seat) {
            self.seats[seat.index()].status = SeatStatus::Out(now);
        }
    }

    pub(crate) fn resign(&mut self, seat: Seat, now: Ms) {
        self.mark_resigned(seat, now);
        // The last person gives up for the whole team, so that giving up never wins.
        if self.have_all_people_resigned() {
            for ally in self.party.seats() {
                if self.are_allies(seat, ally) {
                    self.mark_resigned(ally, now);
                }
            }
        }
    }

    fn mark_resigned(&mut self, seat: Seat, now: Ms) {
        self.knock_out(seat, now);
        self.seats[seat.index()].resigned_at.get_or_insert(now);
    }

    /// The first person at this computer who has not given up.
    pub(crate) fn first_person_left(&self) -> Option<Seat> {
        self.party.seats().find(|&seat| self.party.is_local(seat) && !self.has_resigned(seat))
    }

    /// Whether a match at one computer had people in it, and all of them have given up.
    fn have_all_people_resigned(&self) -> bool {
        !self.party.is_online && self.first_person_left().is_none() && !self.party.local_seats().is_empty()
    }

    /// Ends the round if a seat has finished or only one side is left, and returns the outcome of the match.
    /// `progress` orders the seats that were still playing.
    pub(crate) fn judge(&mut self, now: Ms, progress: impl Fn(Seat) -> u64) -> Outcome {
        if self.running_seat.is_some() {
            return Outcome::Playing;
        }
        let finisher = self.party.seats().find(|seat| self.seats[seat.index()].status == SeatStatus::Finished);
        let decided = finisher.map(Some).or_else(|| self.last_side(|seat| !self.is_out(seat)));
        if self.round_end.is_none()
            && let Some(winner) = decided.or(self.have_all_people_resigned().then_some(None))
        {
            self.end_round(winner, now, progress);
        }
        let champion = self.party.seats().find(|&seat| self.wins(seat) >= self.party.wins);
        match champion.map(Some).or_else(|| self.last_side(|seat| !self.has_resigned(seat))) {
            Some(Some(seat)) => Outcome::WonBy(seat),
            Some(None) => Outcome::Failed,
            None if self.have_all_people_resigned() => Outcome::WonBy(self.places()[0]),
            None if self.rounds_played >= MAX_ROUNDS => Outcome::Drawn,
            None => Outcome::Playing,
        }
    }

    /// Returns `None` while play can go on, and otherwise a seat of the side that is left, if one is.
    fn last_side(&self, is_left: impl Fn(Seat) -> bool) -> Option<Option<Seat>> {
        let mut left = self.party.seats().filter(|&seat| is_left(seat));
        let Some(first) = left.next() else { return Some(None) };
        (!self.is_cooperative() && left.all(|seat| self.are_allies(first, seat))).then_some(Some(first))
    }

    fn end_round(&mut self, winner: Option<Seat>, now: Ms, progress: impl Fn(Seat) -> u64) {
        self.rounds_played += 1;
        self.round_end = Some((now, winner));
        for seat in self.party.seats() {
            let has_won = winner.is_some_and(|winner| self.are_allies(winner, seat));
            let record = &mut self.seats[seat.index()];
            let lasted = if let SeatStatus::Out(at) = record.status { at } else { Ms::MAX };
            record.last_result = (record.status == SeatStatus::Finished, lasted, progress(seat));
            record.wins += u8::from(has_won);
            if record.resigned_at.is_none() {
                record.status = SeatStatus::Waiting(now + BETWEEN_ROUNDS);
            }
        }
    }
}
