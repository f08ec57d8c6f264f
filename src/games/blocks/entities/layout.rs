//! Where each well lies on the board, and how large it is.

use bevy::prelude::*;
use recess_rules::{
    Game, Seat,
    blocks::{Blocks, VISIBLE},
};

use crate::{
    session::board::area_of,
    ui::{Layout, layout::BUTTON_SIDE},
};

/// The width of the well's rim, in cells.
pub const RIM: f32 = 0.3;
/// The room for hold and previews on either side of a well, in cells.
pub const SIDE_PANEL_WIDTH: f32 = 3.9;
/// The least width of a side panel with a caption, in pixels.
const CAPTIONED_PANEL_WIDTH: f32 = 50.0;
/// The room above a well for a new piece, in cells.
const HEADROOM: f32 = 1.7;
const GAP: f32 = 1.0;
const SMALL_SCALE: f32 = 0.32;
const MOST_FULL_WELLS_IN_A_ROW: usize = 4;
/// The height of a line of a well's label in the largest text, and the width that a finger needs, in pixels.
const LABEL_LINE_HEIGHT: f32 = 24.0;
const TARGET_WIDTH: f32 = BUTTON_SIDE + 2.0;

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
/// A spectator sees all at one size.
pub struct WellLayout {
    pub places: Vec<WellPlace>,
    /// The bounds of everything that the board shows.
    pub extent: Rect,
    /// Whether a small well's label has a line for the status, below the name.
    pub has_status_lines: bool,
    label_height: f32,
    /// An estimate, in pixels.
    cell_size: f32,
}

impl WellLayout {
    /// Labels keep their size on screen. So the room for them, in cells, depends on the size of the whole board, and
    /// that on them. A few passes are enough to settle both.
    pub fn of(blocks: &Blocks, layout: Layout) -> Self {
        let margins = layout.pick(Vec2::new(300.0, 150.0), Vec2::new(16.0, 150.0), Vec2::new(200.0, 30.0));
        let room = (layout.size - margins).max(Vec2::splat(200.0));
        let mut wells = Self::arrange(blocks, layout, room, f32::MAX);
        for _ in 0..4 {
            wells = Self::arrange(blocks, layout, room, (room / wells.extent.size()).min_element());
        }
        wells
    }

    fn arrange(blocks: &Blocks, layout: Layout, room: Vec2, cell_size: f32) -> Self {
        let people = blocks.people();
        let has_two_full = blocks.wells().len() == 2 && !layout.is_compact();
        let seats = blocks.wells().iter().map(|well| well.seat());
        let (mut full, small): (Vec<Seat>, Vec<Seat>) = seats.partition(|seat| has_two_full || people.contains(seat));
        full.sort_by_key(|seat| !people.contains(seat));
        let has_status_lines = !small.is_empty() && (!layout.is_compact() || blocks.mode().is_race());
        let label_height = match blocks.match_state() {
            Some(_) if has_status_lines => 2.0 * LABEL_LINE_HEIGHT / cell_size,
            Some(_) => LABEL_LINE_HEIGHT / cell_size,
            None => 0.0,
        };

        let one = extent_of_one(blocks);
        let columns = full.len().div_ceil(full.len().div_ceil(MOST_FULL_WELLS_IN_A_ROW).max(1));
        let mut places = in_a_grid(&full, columns, one.size() + Vec2::new(GAP, label_height), Vec2::ZERO, 1.0);
        let mut extent = if full.is_empty() { Rect::EMPTY } else { one };
        for place in &places {
            extent = extent.union(Rect::from_corners(one.min + place.origin, one.max + place.origin));
        }
        places.extend(match small[..] {
            _ if full.is_empty() => filling(&small, room, label_height),
            // It goes below the held piece.
            [seat] if layout.is_compact() => vec![WellPlace::with_corner_at(seat, extent.min, SMALL_SCALE)],
            _ if layout.is_upright() => in_a_row_above(&small, extent, label_height, TARGET_WIDTH / cell_size),
            _ => in_two_rows_beside(&small, extent, label_height),
        });
        for place in &places {
            extent = extent.union(place.area());
        }
        extent.min.y -= label_height;
        Self { places, extent, has_status_lines, label_height, cell_size }
    }

    /// On a phone, or with many people at one computer, a side panel may be narrower than a word.
    pub fn has_room_for_captions(&self, layout: Layout) -> bool {
        !layout.is_compact() && self.cell_size * SIDE_PANEL_WIDTH >= CAPTIONED_PANEL_WIDTH
    }

    pub fn place_of(&self, seat: Seat) -> Option<WellPlace> {
        self.places.iter().copied().find(|place| place.seat == seat)
    }

    pub fn label_area(&self, place: WellPlace) -> Rect {
        let area = place.area();
        let right = area.max.x + if place.is_small() { 0.0 } else { SIDE_PANEL_WIDTH };
        Rect::new(area.min.x, area.min.y - self.label_height, right, area.min.y)
    }

    /// Where a press makes a well the target.
    pub fn target_area(&self, place: WellPlace) -> Rect {
        place.area().union(Rect::from_center_size(place.area().center(), Vec2::splat(TARGET_WIDTH / self.cell_size)))
    }
}

fn in_a_grid(seats: &[Seat], columns: usize, step: Vec2, first_origin: Vec2, scale: f32) -> Vec<WellPlace> {
    let place = |(index, &seat)| {
        let offset = step * Vec2::new((index % columns) as f32, -((index / columns) as f32));
        WellPlace { seat, origin: first_origin + offset, scale }
    };
    seats.iter().enumerate().map(place).collect()
}

/// Takes the number of columns that shows the wells largest.
fn filling(seats: &[Seat], room: Vec2, label_height: f32) -> Vec<WellPlace> {
    let step = (well_area().size() + 2.0 * GAP) * SMALL_SCALE + Vec2::Y * label_height;
    let zoom = |columns: &usize| {
        (room / step / Vec2::new(*columns as f32, seats.len().div_ceil(*columns) as f32)).min_element()
    };
    let best = (1..=seats.len()).max_by(|one, other| zoom(one).total_cmp(&zoom(other))).unwrap_or(1);
    let columns = seats.len().div_ceil(seats.len().div_ceil(best));
    in_a_grid(seats, columns, step, Vec2::ZERO, SMALL_SCALE)
}

fn in_a_row_above(seats: &[Seat], below: Rect, label_height: f32, least_step: f32) -> Vec<WellPlace> {
    let step = (below.width() / seats.len() as f32).max(least_step);
    let scale = (0.92 * step / well_area().width()).min(SMALL_SCALE);
    let left = below.center().x - (step * (seats.len() as f32 - 1.0) + well_area().width() * scale) / 2.0;
    let corner = Vec2::new(left, below.max.y + label_height);
    in_a_grid(seats, seats.len(), Vec2::splat(step), corner - well_area().min * scale, scale)
}

fn in_two_rows_beside(seats: &[Seat], beside: Rect, label_height: f32) -> Vec<WellPlace> {
    // A piece enters above its well, and must not cover the title there.
    let top = beside.max.y - HEADROOM / 2.0;
    let height = (top - beside.min.y - label_height - GAP) / 2.0;
    let scale = (height / well_area().height()).min(0.5);
    let step = Vec2::new(well_area().width() * scale + GAP / 2.0, height + label_height + GAP);
    let corner = Vec2::new(beside.max.x + GAP, top - height);
    in_a_grid(seats, seats.len().div_ceil(2), step, corner - well_area().min * scale, scale)
}
