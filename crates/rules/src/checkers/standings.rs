//! Who has finished, who has resigned, and in which places that leaves them.

use serde::{Deserialize, Serialize};

use super::Options;
use crate::common::Seat;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Place {
    pub seat: Seat,
    /// How many more moves the seat took than the first to finish. It is `None` if the seat did not fill its goal.
    pub margin: Option<u16>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Standings {
    options: Options,
    playing: Vec<Seat>,
    /// The seats that have a place, starting with the first place.
    placed: Vec<Place>,
    /// The seats that resigned, ending with the last place.
    resigned: Vec<Seat>,
    /// How many moves the first to finish took.
    first_finisher_moves: Option<u16>,
    /// One seat of each side that has finished, in order.
    finished_sides: Vec<Seat>,
    over: bool,
}

impl Standings {
    pub fn new(options: Options, playing: Vec<Seat>) -> Self {
        Self {
            options,
            playing,
            placed: Vec::new(),
            resigned: Vec::new(),
            first_finisher_moves: None,
            finished_sides: Vec::new(),
            over: false,
        }
    }

    pub fn plays(&self, seat: Seat) -> bool {
        self.playing.contains(&seat)
    }

    pub fn has_resigned(&self, seat: Seat) -> bool {
        self.resigned.contains(&seat)
    }

    pub fn is_over(&self) -> bool {
        self.over
    }

    /// The winning seat, or a seat of the winning team.
    pub fn winner(&self) -> Option<Seat> {
        self.finished_sides.first().copied()
    }

    /// Whether every side that took part gave up.
    pub fn is_abandoned(&self) -> bool {
        self.playing.is_empty() && self.winner().is_none()
    }

    /// Seats in their order of finishing. Those that resigned join when the game is over.
    pub fn places(&self) -> Vec<Place> {
        let mut places = self.placed.clone();
        if self.over {
            places.extend(self.resigned.iter().map(|&seat| Place { seat, margin: None }));
        }
        places
    }

    /// The place of the seat's side, from 1, once that is certain.
    pub fn rank(&self, seat: Seat) -> Option<usize> {
        let side = self.options.side(seat);
        let mut gave_up: Vec<_> = self.resigned.iter().map(|&seat| self.options.side(seat)).collect();
        gave_up.dedup();
        let mut unplaced: Vec<_> = self.playing.iter().map(|&seat| self.options.side(seat)).collect();
        unplaced.sort();
        unplaced.dedup();
        let from_top = self.finished_sides.iter().position(|seat| side.contains(seat));
        let ahead_of_resigned = self.finished_sides.len() + unplaced.len();
        let from_bottom = gave_up.iter().position(|other| *other == side).map(|index| ahead_of_resigned + index);
        from_top.or(from_bottom).map(|index| index + 1)
    }

    pub(super) fn finish(&mut self, seat: Seat, moves: u16) {
        let margin = moves.saturating_sub(*self.first_finisher_moves.get_or_insert(moves));
        self.take_place(Place { seat, margin: Some(margin) });
    }

    /// Returns the seats that leave: this seat, and its partner if that is still playing.
    pub(super) fn resign(&mut self, seat: Seat) -> Vec<Seat> {
        let mut leaving = self.options.side(seat);
        leaving.retain(|&seat| self.plays(seat));
        self.playing.retain(|seat| !leaving.contains(seat));
        self.resigned.splice(0..0, leaving.iter().copied());
        let last_side = self.playing.first().map(|&seat| self.options.side(seat)).unwrap_or_default();
        if self.playing.iter().all(|seat| last_side.contains(seat)) {
            for seat in self.playing.clone() {
                self.take_place(Place { seat, margin: None });
            }
            self.over = true;
        }
        leaving
    }

    /// Ends the game with the seats that still play left unplaced.
    pub(super) fn end_early(&mut self) {
        self.over = true;
    }

    fn take_place(&mut self, place: Place) {
        self.playing.retain(|&seat| seat != place.seat);
        self.placed.push(place);
        if !self.options.partner(place.seat).is_some_and(|partner| self.plays(partner)) {
            self.finished_sides.push(place.seat);
        }
        self.over = self.playing.is_empty();
    }
}
