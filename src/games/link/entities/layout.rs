//! Where each seat's tiles lie on the board.

use bevy::prelude::*;
use recess_rules::{Multiplayer, Seat, link::Link};

use crate::{session::board::area_of, ui::Layout};

/// The scale of a minimap, which is a rival's board in a race.
pub const MINIMAP_SCALE: f32 = 0.32;
/// Paths round the edge run this far outside the tiles, in cells.
pub const MARGIN: f32 = 0.42;
const MINIMAPS_PER_LINE: usize = 3;
const GAP: f32 = 0.1;

/// The part of the board that one seat's tiles and their paths take.
pub fn own_extent(link: &Link) -> Rect {
    area_of(link.board().size()).inflate(MARGIN + 0.1)
}

/// The seat whose entities stand for this seat's tiles. Partners share the first seat's.
pub fn tile_owner(link: &Link, seat: Seat) -> Seat {
    if link.shares_board() { Seat::FIRST } else { seat }
}

/// The seats whose tiles are shown at full size: those of the people at this computer, or else all.
pub fn full_seats(link: &Link) -> Vec<Seat> {
    let people = link.people();
    if link.shares_board() {
        vec![Seat::FIRST]
    } else if people.is_empty() {
        link.seats().collect()
    } else {
        people
    }
}

pub fn is_minimap(link: &Link, seat: Seat) -> bool {
    !full_seats(link).contains(&tile_owner(link, seat))
}

/// Full boards stand two to a row, from the origin on.
pub fn origin_of_full(link: &Link, seat: Seat) -> Option<Vec2> {
    let index = full_seats(link).iter().position(|&full| full == tile_owner(link, seat))?;
    Some((own_extent(link).size() + 4.0 * GAP) * Vec2::new((index % 2) as f32, -((index / 2) as f32)))
}

/// Where a seat's top left tile is. Minimaps are at the right of the screen, so a board that will be turned has them above.
pub fn origin_of(link: &Link, seat: Seat, layout: Layout) -> Vec2 {
    if let Some(origin) = origin_of_full(link, seat) {
        return origin;
    }
    let own = own_extent(link);
    let mut full = own;
    for origin in full_seats(link).into_iter().filter_map(|seat| origin_of_full(link, seat)) {
        full = full.union(Rect::from_corners(own.min + origin, own.max + origin));
    }
    let minimaps: Vec<Seat> = link.seats().filter(|&other| is_minimap(link, other)).collect();
    let index = minimaps.iter().position(|&other| other == seat).unwrap_or(0);
    let line = index / MINIMAPS_PER_LINE;
    let in_line = minimaps.len().min(MINIMAPS_PER_LINE);
    let is_above = layout.is_upright() && own.width() > 1.5 * own.height();
    let (outwards, along) = if is_above { (Vec2::Y, Vec2::X) } else { (Vec2::X, Vec2::NEG_Y) };
    let step = own.size() * MINIMAP_SCALE + GAP;
    let centre = full.center()
        + outwards * (full.half_size() + step * (line as f32 + 0.5))
        + along * step * ((index % MINIMAPS_PER_LINE) as f32 - (in_line - 1) as f32 / 2.0);
    centre - own.center() * MINIMAP_SCALE
}
