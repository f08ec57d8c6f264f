//! Marbles on the star and the moves that they have: all that a search needs.

use super::{
    Options,
    star::{CORNERS, Hole, Holes, ROW_LENGTHS},
};
use crate::kit::{BadInput, Line, Seat, Setup, phrase};

/// After this many moves of a seat, the rules against blocking tighten for it.
pub const GRACE_MOVES: u16 = 40;
const MARBLES: u32 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    options: Options,
    marbles: [Holes; 6],
    moves_made: [u16; 6],
    mover: Seat,
}

impl Position {
    /// The position exactly as the setup gives it.
    pub fn of(setup: &Setup<Options>) -> Result<Self, BadInput> {
        let options = setup.options;
        options.check()?;
        let mut marbles = [Holes::NONE; 6];
        match &setup.position {
            Some(text) => marbles = parse(text, options.seats)?,
            None => {
                options.seats_from(Seat::FIRST).for_each(|seat| marbles[seat.index()] = CORNERS[options.corner(seat)])
            }
        }
        let mut position = Self { options, marbles, moves_made: [0; 6], mover: options.turn };
        if position.marbles(options.turn).is_empty() {
            position.hand_on(|_| true);
        }
        Ok(position)
    }

    pub fn options(&self) -> &Options {
        &self.options
    }

    pub fn mover(&self) -> Seat {
        self.mover
    }

    pub fn marbles(&self, seat: Seat) -> Holes {
        self.marbles[seat.index()]
    }

    pub fn moves_made(&self, seat: Seat) -> u16 {
        self.moves_made[seat.index()]
    }

    pub fn occupied(&self) -> Holes {
        self.marbles.iter().fold(Holes::NONE, |all, &marbles| all | marbles)
    }

    pub fn owner(&self, hole: Hole) -> Option<Seat> {
        self.options.seats_from(Seat::FIRST).find(|&seat| self.marbles(seat).contains(hole))
    }

    /// Where steps and hops lead, before the rules against blocking have their say.
    pub fn reach(&self, from: Hole) -> Holes {
        let others = self.occupied() - Holes::of(from);
        let chains = self.options.hop.hops().iter().map(|hop| hop.reach(from, others, Holes::of(from)));
        chains.fold(from.neighbours() - others, |all, holes| all | holes)
    }

    /// Each of the mover's marbles, with the holes where it may end a move.
    pub fn moves(&self) -> impl Iterator<Item = (Hole, Holes)> {
        let must_leave = self.must_leave_corner();
        self.marbles(self.mover).iter().map(move |from| (from, self.allowed(from, must_leave)))
    }

    /// Where one of the mover's marbles may end a move.
    pub fn destinations(&self, from: Hole) -> Holes {
        self.allowed(from, self.must_leave_corner())
    }

    fn allowed(&self, from: Hole, must_leave: bool) -> Holes {
        if must_leave { self.exits(from) } else { self.reach(from) - self.barred(from) }
    }

    /// The corners in which the mover is no longer welcome.
    fn closed_corners(&self) -> impl Iterator<Item = Holes> {
        let applies = self.options.anti_blocking && self.moves_made(self.mover) >= GRACE_MOVES;
        let corners = if applies { &CORNERS[..] } else { &[] };
        corners.iter().copied().filter(|&corner| corner != self.options.goal(self.mover))
    }

    /// The closed corners that this marble would enter from outside.
    pub fn barred(&self, from: Hole) -> Holes {
        self.closed_corners().filter(|corner| !corner.contains(from)).fold(Holes::NONE, |all, corner| all | corner)
    }

    /// The moves that bring a marble in a closed corner nearer the centre.
    fn exits(&self, from: Hole) -> Holes {
        if !self.closed_corners().any(|corner| corner.contains(from)) {
            return Holes::NONE;
        }
        let reachable = (self.reach(from) - self.barred(from)).iter();
        reachable.filter(|to| to.steps_from_centre() < from.steps_from_centre()).collect()
    }

    pub fn must_leave_corner(&self) -> bool {
        let mut lingering = self.closed_corners().flat_map(|corner| (corner & self.marbles(self.mover)).iter());
        lingering.any(|from| !self.exits(from).is_empty())
    }

    pub fn has_finished(&self, seat: Seat) -> bool {
        let (own, goal) = (self.marbles(seat), self.options.goal(seat));
        if (own & goal).is_empty() {
            return false;
        }
        let partners = self.options.partner(seat).map_or(Holes::NONE, |partner| self.marbles(partner));
        let is_full = (goal - (self.occupied() - partners)).is_empty();
        let has_enough = (own & goal).len() >= MARBLES - 1 || self.moves_made(seat) >= GRACE_MOVES;
        (own - goal).is_empty() || self.options.anti_blocking && is_full && has_enough
    }

    /// Moves one of the mover's marbles. The move must be legal.
    pub fn carry(&mut self, from: Hole, to: Hole) {
        let marbles = &mut self.marbles[self.mover.index()];
        *marbles = (*marbles - Holes::of(from)) | Holes::of(to);
    }

    pub fn count_move(&mut self) {
        let count = &mut self.moves_made[self.mover.index()];
        *count = count.saturating_add(1);
    }

    /// Gives the turn to the next seat that has marbles and still `plays`.
    pub fn hand_on(&mut self, plays: impl Fn(Seat) -> bool) {
        let mut seats = self.options.seats_from(Seat(self.mover.0 % self.options.seats + 1));
        self.mover = seats.find(|&seat| !self.marbles(seat).is_empty() && plays(seat)).unwrap_or(self.mover);
    }

    pub fn remove_marbles(&mut self, seat: Seat) {
        self.marbles[seat.index()] = Holes::NONE;
    }

    /// What makes two positions the same, for the rule on repetition.
    pub fn board_and_mover(&self) -> ([Holes; 6], Seat) {
        (self.marbles, self.mover)
    }

    pub fn to_rows(&self) -> Vec<String> {
        let mut symbols = Holes::ALL.iter().map(|hole| self.owner(hole).map_or('.', |seat| (b'0' + seat.0).into()));
        ROW_LENGTHS.iter().map(|&length| symbols.by_ref().take(length).collect()).collect()
    }
}

fn parse(text: &str, seats: u8) -> Result<[Holes; 6], BadInput> {
    let mut marbles = [Holes::NONE; 6];
    let mut holes = Holes::ALL;
    let mut last_line = 1;
    for line in Line::all(text) {
        last_line = line.number;
        let fault = |cause| Err(BadInput::at(line.number, cause));
        for symbol in line.symbols() {
            let seat = match symbol {
                '.' => None,
                '1'..='6' => Some(Seat(symbol as u8 - b'0')),
                _ => return Err(line.unknown_symbol(symbol, ". 1-6")),
            };
            let Some(hole) = holes.pop_first() else {
                return fault(phrase!("checkers-too-many-holes"));
            };
            let Some(seat) = seat else { continue };
            marbles[seat.index()] |= Holes::of(hole);
            if seat.0 > seats {
                return fault(phrase!("checkers-no-such-seat", seat = seat.0, seats = seats));
            } else if marbles[seat.index()].len() > MARBLES {
                return fault(phrase!("checkers-too-many-marbles", seat = seat.0));
            }
        }
    }
    if !holes.is_empty() {
        Err(BadInput::at(last_line, phrase!("checkers-too-few-holes", found = (Holes::ALL - holes).len())))
    } else if marbles == [Holes::NONE; 6] {
        Err(BadInput::at(last_line, phrase!("checkers-no-marbles")))
    } else {
        Ok(marbles)
    }
}
