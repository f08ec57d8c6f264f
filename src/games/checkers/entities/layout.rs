//! Where each hole lies on the board, in units of the distance between two.

use std::f32::consts::TAU;

use bevy::prelude::*;
use recess_rules::{
    Cell,
    checkers::{Checkers, Hole, Holes, Mode, Options},
};

use crate::session::Session;

/// The pointer is over a hole only when it is closer to its centre than this.
const HOLE_HIT_RADIUS: f32 = 0.58;

pub fn board_radius(options: &Options) -> f32 {
    if options.mode == Mode::Quick { 6.1 } else { 8.0 }
}

/// How far the board is rotated, in sixths of a turn clockwise.
#[derive(Clone, Copy)]
pub struct BoardRotation(usize);

impl BoardRotation {
    /// The only person at this computer has their own corner at the bottom.
    pub fn of(session: &Session) -> Self {
        let Some(options) = session.game::<Checkers>().map(Checkers::options) else { return Self(0) };
        let only_person = if options.people().count() == 1 { options.people().next() } else { None };
        let own_seat = session.play.party().filter(|party| party.is_online).map_or(only_person, |party| party.own_seat);
        Self(own_seat.map_or(0, |seat| (9 - options.corner(seat)) % 6))
    }

    /// Returns the rotation from the top of the window to a corner of the star.
    pub fn towards(self, corner: usize) -> Rot2 {
        Rot2::radians(-TAU / 6.0 * (self.0 + corner) as f32)
    }

    pub fn centre_of(self, hole: Hole) -> Vec2 {
        let [across, down] = hole.offset().map(f32::from);
        self.towards(0) * Vec2::new(across / 2.0, -down * 0.75_f32.sqrt())
    }

    /// The hole's row from the top of the screen, and its column in half-holes from the left.
    pub fn cell_of(self, hole: Hole) -> Cell {
        let centre = self.centre_of(hole);
        Cell::new(8 - (centre.y / 0.75_f32.sqrt()).round() as i32, 12 + (centre.x * 2.0).round() as i32)
    }

    pub fn hole_at(self, point: Vec2) -> Option<Hole> {
        self.nearest(Holes::ALL, point, HOLE_HIT_RADIUS)
    }

    pub fn nearest(self, holes: Holes, point: Vec2, reach: f32) -> Option<Hole> {
        let distance = |hole: &Hole| self.centre_of(*hole).distance(point);
        holes.iter().min_by(|a, b| distance(a).total_cmp(&distance(b))).filter(|hole| distance(hole) < reach)
    }
}
