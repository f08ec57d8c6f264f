//! Where each well lies on the board, and how large it is.

use bevy::prelude::*;
use recess_rules::{
    Game, Seat,
    blocks::{Blocks, VISIBLE},
};

use crate::{session::board::area_of, ui::Layout};

/// The width of the well's rim, in cells.
pub const RIM: f32 = 0.3;
/// The room for hold and previews on either side of a well, in cells.
pub const SIDE_PANEL_WIDTH: f32 = 3.9;
/// The room above a well for a new piece, in cells.
const HEADROOM: f32 = 1.7;
const GAP: f32 = 1.0;
/// The room below a well of a match for its player's name and status, in cells: on a desktop, and on a phone.
const LABEL_HEIGHT: f32 = 1.7;
const COMPACT_LABEL_HEIGHT: f32 = 2.4;
const SMALL_SCALE: f32 = 0.32;

/// A well with its rim, before it is moved or scaled.
pub fn well_area() -> Rect {
    area_of(VISIBLE).inflate(RIM)
}

/// A well with all that stands beside and above it.
pub fn extent_of_one(blocks: &Blocks) -> Rect {
    let margin = if blocks.mode().is_modern() { Vec2::new(SIDE_PANEL_WIDTH, HEADROOM) } else { Vec2::ZERO };
    Rect::from_corners(well_area().min - margin.with_y(0.0), well_area().max + margin)
}

#[derive(Clone, Copy)]
pub struct WellPlace {
    pub seat: Seat,
    /// Where its top left cell is.
    pub origin: Vec2,
    pub scale: f32,
}

impl WellPlace {
    pub fn is_small(self) -> bool {
        self.scale < 1.0
    }

    pub fn area(self) -> Rect {
        Rect::from_corners(self.origin + well_area().min * self.scale, self.origin + well_area().max * self.scale)
    }

    fn with_corner_at(seat: Seat, bottom_left: Vec2, scale: f32) -> Self {
        Self { seat, origin: bottom_left - well_area().min * scale, scale }
    }
}

/// The people at this computer have full wells, as has a single rival where there is room. The others are small.
pub struct WellLayout {
    pub places: Vec<WellPlace>,
    /// The bounds of everything that the board shows.
    pub extent: Rect,
    label_height: f32,
}

impl WellLayout {
    pub fn of(blocks: &Blocks, layout: Layout) -> Self {
        let mut full = blocks.people();
        if full.is_empty() {
            full.push(blocks.viewer());
        }
        let mut small: Vec<Seat> =
            blocks.wells().iter().map(|well| well.seat()).filter(|seat| !full.contains(seat)).collect();
        if blocks.wells().len() == 2 && !layout.is_compact() {
            full.append(&mut small);
        }
        let label_height = match blocks.match_state() {
            Some(_) if layout.is_compact() => COMPACT_LABEL_HEIGHT,
            Some(_) => LABEL_HEIGHT,
            None => 0.0,
        };
        let mut extent = extent_of_one(blocks);
        let step = extent.width() + GAP;
        let mut places: Vec<WellPlace> = full
            .iter()
            .enumerate()
            .map(|(index, &seat)| WellPlace { seat, origin: Vec2::X * step * index as f32, scale: 1.0 })
            .collect();
        extent.max.x += step * (full.len() - 1) as f32;
        places.extend(match small[..] {
            // It goes below the held piece.
            [seat] if layout.is_compact() => vec![WellPlace::with_corner_at(seat, extent.min, SMALL_SCALE)],
            _ if layout.is_upright() => in_a_row_above(&small, extent, label_height),
            _ => in_two_rows_beside(&small, extent, label_height),
        });
        extent.min.y -= label_height;
        for place in &places {
            extent = extent.union(place.area());
        }
        Self { places, extent, label_height }
    }

    pub fn place_of(&self, seat: Seat) -> Option<WellPlace> {
        self.places.iter().copied().find(|place| place.seat == seat)
    }

    pub fn label_area(&self, place: WellPlace) -> Rect {
        let area = place.area();
        Rect::new(area.min.x, area.min.y - self.label_height, area.max.x, area.min.y)
    }
}

fn in_a_row_above(seats: &[Seat], below: Rect, label_height: f32) -> Vec<WellPlace> {
    let step = below.width() / seats.len() as f32;
    let scale = (0.92 * step / well_area().width()).min(SMALL_SCALE);
    let first = Vec2::new(below.min.x + (step - well_area().width() * scale) / 2.0, below.max.y + label_height);
    let place = |(index, &seat)| WellPlace::with_corner_at(seat, first + Vec2::X * step * index as f32, scale);
    seats.iter().enumerate().map(place).collect()
}

fn in_two_rows_beside(seats: &[Seat], beside: Rect, label_height: f32) -> Vec<WellPlace> {
    let height = (beside.height() - label_height - GAP) / 2.0;
    let scale = height / well_area().height();
    let step = Vec2::new(well_area().width() * scale + GAP / 2.0, -(height + label_height + GAP));
    let first = Vec2::new(beside.max.x + GAP, beside.max.y - height);
    let columns = seats.len().div_ceil(2);
    let place = |(index, &seat)| {
        WellPlace::with_corner_at(
            seat,
            first + step * Vec2::new((index % columns) as f32, (index / columns) as f32),
            scale,
        )
    };
    seats.iter().enumerate().map(place).collect()
}
