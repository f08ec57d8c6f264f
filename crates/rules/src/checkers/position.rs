//! Marbles on the star and the moves that they have: all that a search needs.

use serde::{Deserialize, Serialize};

use super::{
    Lattice, Options, Reach,
    star::{Hole, Holes, ROW_LENGTHS},
};
use crate::common::{InputError, Seat, Setup, TextLine, tr};

/// After this many moves of a seat, the rules against blocking tighten for it.
pub const GRACE_MOVES: u16 = 40;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Position {
    options: Options,
    marbles: [Holes; 6],
    /// `occupied` and `lattice` both repeat all the marbles, each in the form that some queries need. The holes around a
    /// small star count as occupied: no line that leaves a star comes back, so that only keeps marbles out of them.
    occupied: Holes,
    lattice: Lattice,
    moves_made: [u16; 6],
    mover: Seat,
}

impl Position {
    /// The position exactly as the setup gives it.
    pub fn of(setup: &Setup<Options>) -> Result<Self, InputError> {
        let options = setup.options;
        options.check()?;
        if options.mode.is_exercise() && setup.position.is_some() {
            return Err(tr!("checkers-task-fixed").into());
        }
        let mut marbles = [Holes::NONE; 6];
        match &setup.position {
            _ if let Some(puzzle) = options.puzzle() => {
                marbles[0] = puzzle.marbles;
                marbles[1] = puzzle.obstacles;
            }
            Some(text) => marbles = parse(text, &options)?,
            None => {
                for seat in options.seats_from(Seat::FIRST) {
                    marbles[seat.index()] = options.home(seat);
                }
            }
        }
        let occupied = marbles.iter().fold(Holes::ALL - options.star().holes, |all, &own| all | own);
        let mut position = Self {
            options,
            marbles,
            occupied,
            lattice: Lattice::of(occupied),
            moves_made: [0; 6],
            mover: options.turn,
        };
        if position.marbles(options.turn).is_empty() {
            position.advance_turn(|_| true);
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

    pub fn takes_part(&self, seat: Seat) -> bool {
        !self.marbles(seat).is_empty() && !self.options.is_obstacle(seat)
    }

    pub fn moves_made(&self, seat: Seat) -> u16 {
        self.moves_made[seat.index()]
    }

    /// The holes of the mover's marbles that have a move.
    pub fn movable(&self) -> Holes {
        self.moves().filter(|(_, destinations)| !destinations.is_empty()).map(|(hole, _)| hole).collect()
    }

    pub fn occupied(&self) -> Holes {
        self.occupied
    }

    pub fn owner(&self, hole: Hole) -> Option<Seat> {
        self.options.seats_from(Seat::FIRST).find(|&seat| self.marbles(seat).contains(hole))
    }

    /// Where steps and hops lead, before the anti-blocking rules are applied.
    #[inline]
    pub fn reach(&self) -> Reach {
        Reach::new(self.options.hop, self.occupied, &self.lattice)
    }

    /// Each of the mover's marbles, with the holes where it may end a move.
    #[inline]
    pub fn moves(&self) -> impl Iterator<Item = (Hole, Holes)> {
        let reach = self.reach();
        let must_leave = self.must_leave_corner();
        let allowed = move |from| match (self.is_past_grace(), must_leave) {
            (false, _) => reach.of(from),
            (true, false) => reach.of(from) - self.forbidden_holes(from),
            (true, true) => self.exits(from),
        };
        self.marbles(self.mover).iter().map(move |from| (from, allowed(from)))
    }

    #[inline(always)]
    pub fn count_moves(&self) -> u32 {
        if self.is_past_grace() {
            return self.moves().map(|(_, destinations)| destinations.len()).sum();
        }
        self.reach().count(self.marbles(self.mover))
    }

    /// Where one of the mover's marbles may end a move.
    pub fn destinations(&self, from: Hole) -> Holes {
        self.moves().find(|&(marble, _)| marble == from).map_or(Holes::NONE, |(_, destinations)| destinations)
    }

    fn is_past_grace(&self) -> bool {
        self.options.anti_blocking && self.moves_made(self.mover) >= GRACE_MOVES
    }

    /// The corners that the mover may no longer enter or stay in.
    fn closed_corners(&self) -> impl Iterator<Item = Holes> {
        let corners = if self.is_past_grace() { &self.options.star().corners[..] } else { &[] };
        corners.iter().copied().filter(|&corner| corner != self.options.goal(self.mover))
    }

    /// The closed corners that this marble would enter from outside.
    pub fn forbidden_holes(&self, from: Hole) -> Holes {
        self.closed_corners().filter(|corner| !corner.contains(from)).fold(Holes::NONE, |all, corner| all | corner)
    }

    /// The moves that bring a marble in a closed corner nearer the centre.
    fn exits(&self, from: Hole) -> Holes {
        if !self.closed_corners().any(|corner| corner.contains(from)) {
            return Holes::NONE;
        }
        let reachable = (self.reach().of(from) - self.forbidden_holes(from)).iter();
        reachable.filter(|to| to.steps_from_centre() < from.steps_from_centre()).collect()
    }

    pub fn must_leave_corner(&self) -> bool {
        let mut in_closed_corners = self.closed_corners().flat_map(|corner| (corner & self.marbles(self.mover)).iter());
        self.is_past_grace() && in_closed_corners.any(|from| !self.exits(from).is_empty())
    }

    #[inline]
    pub fn has_finished(&self, seat: Seat) -> bool {
        let own = self.marbles(seat);
        let goal = self.options.goal(seat);
        if (own & goal).is_empty() {
            return false;
        }
        let partners = self.options.partner(seat).map_or(Holes::NONE, |partner| self.marbles(partner));
        let is_full = (goal - (self.occupied() - partners)).is_empty();
        let has_enough = (own & goal).len() >= goal.len() - 1 || self.moves_made(seat) >= GRACE_MOVES;
        (own - goal).is_empty() || self.options.anti_blocking && is_full && has_enough
    }

    /// Moves one of the mover's marbles. The move must be legal.
    #[inline]
    pub fn move_marble(&mut self, from: Hole, to: Hole) {
        self.move_marble_of(self.mover, from, to);
    }

    /// The position with the move made and counted, and the same seat still to move.
    #[inline]
    pub fn after_move(mut self, from: Hole, to: Hole) -> Self {
        self.move_marble(from, to);
        self.count_move();
        self
    }

    #[inline]
    pub(super) fn move_marble_of(&mut self, seat: Seat, from: Hole, to: Hole) {
        let marbles = &mut self.marbles[seat.index()];
        *marbles = marbles.moved(from, to);
        self.occupied = self.occupied.moved(from, to);
        self.lattice.toggle(from);
        self.lattice.toggle(to);
    }

    #[inline]
    pub fn count_move(&mut self) {
        let count = &mut self.moves_made[self.mover.index()];
        *count = count.saturating_add(1);
    }

    /// Gives the turn to the next seat that has marbles and still `plays`.
    #[inline]
    pub fn advance_turn(&mut self, plays: impl Fn(Seat) -> bool) {
        let mut seats = (self.mover.0 + 1..self.options.seats + 1).chain(1..self.mover.0 + 1).map(Seat);
        self.mover = seats.find(|&seat| self.takes_part(seat) && plays(seat)).unwrap_or(self.mover);
    }

    pub fn remove_marbles(&mut self, seat: Seat) {
        self.occupied = self.occupied - std::mem::take(&mut self.marbles[seat.index()]);
        self.lattice = Lattice::of(self.occupied);
    }

    /// A hash of the board and the mover, which are what make two positions the same.
    pub fn key(&self) -> u64 {
        self.marbles[..usize::from(self.options.seats)]
            .iter()
            .fold(self.mover.0.into(), |hash, own| own.mix_into_hash(hash))
    }

    pub fn rows(&self) -> Vec<String> {
        let mut symbols = Holes::ALL.iter().map(|hole| self.owner(hole).map_or('.', |seat| (b'0' + seat.0).into()));
        ROW_LENGTHS.iter().map(|&length| symbols.by_ref().take(length).collect()).collect()
    }
}

fn parse(text: &str, options: &Options) -> Result<[Holes; 6], InputError> {
    let seats = options.seats;
    let star = options.star();
    let mut marbles = [Holes::NONE; 6];
    let mut holes = Holes::ALL;
    let mut last_line = 1;
    for line in TextLine::all(text) {
        last_line = line.number;
        let error = |cause| Err(InputError::at(line.number, cause));
        for symbol in line.symbols() {
            let seat = match symbol {
                '.' => None,
                '1'..='6' => Some(Seat(symbol as u8 - b'0')),
                _ => return Err(line.unknown_symbol(symbol, ". 1-6")),
            };
            let Some(hole) = holes.pop_first() else {
                return error(tr!("checkers-too-many-holes"));
            };
            let Some(seat) = seat else { continue };
            marbles[seat.index()] |= Holes::of(hole);
            if seat.0 > seats {
                return error(tr!("checkers-no-such-seat", seat = seat.0, seats = seats));
            } else if marbles[seat.index()].len() > star.corners[0].len() {
                return error(tr!("checkers-too-many-marbles", seat = seat.0, most = star.corners[0].len()));
            } else if !star.holes.contains(hole) {
                return error(tr!("checkers-outside-star"));
            }
        }
    }
    if !holes.is_empty() {
        Err(InputError::at(last_line, tr!("checkers-too-few-holes", found = (Holes::ALL - holes).len())))
    } else if marbles == [Holes::NONE; 6] {
        Err(InputError::at(last_line, tr!("checkers-no-marbles")))
    } else {
        Ok(marbles)
    }
}
