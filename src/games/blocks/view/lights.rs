//! The lights of a well. Apart from a row's own flash, they lie behind the cells or outside the rim.

use std::time::Duration;

use bevy::{ecs::system::SystemParam, prelude::*};
use recess_rules::{
    Cell, Dir, Party, Seat,
    blocks::{Piece, VISIBLE},
};

use super::FLASH_SECONDS;
use crate::{
    games::blocks::entities::well_area,
    screens::effects::{Effects, FadingEffect},
    session::board::{Board, area_of, centre_of},
    ui::{
        art::{Art, placed},
        theme::hex,
    },
};

pub(super) const BEHIND_CELLS: f32 = 0.5;
const TRAIL_LENGTH: u8 = 9;
/// The pictures are drawn once at this size, and stretched.
const ART_SIDE: f32 = 4.0;
const STREAK: &str = "blocks/streak";
const RING: &str = "shapes/ring";

pub(super) fn preload(mut commands: Commands, board: Single<Entity, With<Board>>) {
    for name in [STREAK, RING] {
        commands.entity(*board).with_child(Art::new(name).preloaded(ART_SIDE));
    }
}

/// A glow along the inside of the rim.
pub(super) fn rim_glow(color: Color) -> (Art, Sprite) {
    Art::new("blocks/glow-edge").shaded(well_area().size(), color)
}

/// Marks a light that comes on at once and fades.
#[derive(Component)]
pub struct Flash;

/// The times at which each seat's well has flashed within the last second. More than three flashes a second can cause seizures.
#[derive(Resource, Default)]
pub(super) struct RecentFlashes([Vec<Duration>; Party::MAX_SEATS]);

#[derive(SystemParam)]
pub(super) struct FlashLimiter<'w> {
    recent: ResMut<'w, RecentFlashes>,
    time: Res<'w, Time<Real>>,
}

impl FlashLimiter<'_> {
    /// Returns whether the well may flash in this frame. A lesser flash leaves the last of the three for a clear.
    pub fn admit(&mut self, seat: Seat, is_clear: bool) -> bool {
        let now = self.time.elapsed();
        let times = &mut self.recent.0[seat.index()];
        times.retain(|&time| now - time <= Duration::from_secs(1));
        if times.last() != Some(&now) && times.len() < if is_clear { 3 } else { 2 } {
            times.push(now);
        }
        times.last() == Some(&now)
    }
}

/// Spawns lights on the well whose top left cell is at `origin`.
pub(super) struct Lights<'a, 'w, 's> {
    pub effects: &'a mut Effects<'w, 's>,
    pub origin: Vec2,
    /// While this is false, only sparks are spawned.
    pub may_flash: bool,
}

impl Lights<'_, '_, '_> {
    fn flash(&mut self, light: impl Bundle) {
        if self.may_flash {
            self.effects.spawn((Flash, light));
        }
    }
    fn stretched(&mut self, name: &'static str, color: Color, area: Rect, fading: FadingEffect) {
        let transform =
            placed(self.origin + area.center(), BEHIND_CELLS).with_scale((area.size() / ART_SIDE).extend(1.0));
        self.flash((Art::new(name).shaded(Vec2::splat(ART_SIDE), color), transform, fading));
    }

    pub fn flash_rim(&mut self, color: Color, seconds: f32) {
        let centre = self.origin + well_area().center();
        self.flash((rim_glow(color), placed(centre, BEHIND_CELLS), FadingEffect::lasting(seconds)));
    }

    pub fn flash_piece(&mut self, piece: Piece, color: Color, seconds: f32) {
        for cell in piece.cells() {
            let flash = Sprite::from_color(color, Vec2::splat(0.92));
            self.flash((flash, placed(self.origin + centre_of(cell), 3.0), FadingEffect::lasting(seconds)));
        }
    }

    /// Draws a streak above each column of the piece, which gets fainter with height.
    pub fn drop_trail(&mut self, piece: Piece, rows: u8, color: Color) {
        if self.effects.settings.look.reduced_motion {
            return;
        }
        let cells = piece.cells();
        for top in cells.into_iter().filter(|cell| !cells.contains(&cell.step(Dir::Up))) {
            for height in 1..=rows.min(TRAIL_LENGTH) {
                let strength = 1.0 - f32::from(height) / f32::from(TRAIL_LENGTH + 1);
                let streak = Sprite::from_color(color.with_alpha(0.3 * strength * strength), Vec2::new(0.9, 1.0));
                let fading = FadingEffect { growth: Vec2::new(0.5, 1.0), ..FadingEffect::lasting(0.22) };
                let centre = self.origin + centre_of(top.steps(Dir::Up, height.into()));
                self.flash((streak, placed(centre, 1.0), fading));
            }
        }
    }

    /// The rows close up, and sparks fly from both their ends.
    pub fn flash_rows(&mut self, rows: &[i32], color: Color) {
        let well = area_of(VISIBLE);
        for &row in rows {
            let y = centre_of(Cell::new(row, 0)).y;
            let closing =
                FadingEffect { hold: FLASH_SECONDS * 0.6, growth: Vec2::new(1.0, 0.1), ..FadingEffect::lasting(0.16) };
            let flash = Sprite::from_color(hex(0xfff6dc), Vec2::new(well.width(), 1.0));
            self.flash((flash, placed(self.origin + well.center().with_y(y), 4.0), closing));
            for x in [well.min.x, well.max.x] {
                self.effects.burst(self.origin + Vec2::new(x, y), color, 6, 1.8, 0.0);
            }
        }
    }

    /// Beams shoot out sideways from the rows.
    pub fn beams(&mut self, rows: &[i32], color: Color) {
        for &row in rows {
            let centre = well_area().center().with_y(centre_of(Cell::new(row, 0)).y);
            let fading = FadingEffect { growth: Vec2::new(2.2, 0.3), ..FadingEffect::lasting(0.45) };
            self.stretched(STREAK, color, Rect::from_center_size(centre, Vec2::new(16.0, 0.9)), fading);
        }
    }

    /// Two rings spread from the piece.
    pub fn rings(&mut self, piece: Piece, color: Color) {
        for (side, hold) in [(3.0, 0.0), (2.0, 0.08)] {
            let area = Rect::from_center_size(centre_of(piece.cells()[0]), Vec2::splat(side));
            let fading = FadingEffect { hold, growth: Vec2::splat(2.8), ..FadingEffect::lasting(0.45) };
            self.stretched(RING, color.with_alpha(0.55), area, fading);
        }
    }

    /// Lights both sides of the well up to a number of rows.
    pub fn rails(&mut self, rows: u32, color: Color) {
        let well = well_area();
        let top = (well.min.y + rows as f32).min(well.max.y);
        for x in [well.min.x, well.max.x] {
            let fading = FadingEffect { hold: 0.15, growth: Vec2::new(1.8, 1.0), ..FadingEffect::lasting(0.5) };
            self.stretched(STREAK, color, Rect::new(x - 0.7, well.min.y, x + 0.7, top), fading);
            self.effects.burst(self.origin + Vec2::new(x, top), color, 5, 1.2, 0.0);
        }
    }

    /// A light falls down the garbage meter.
    pub fn falling_spark(&mut self, color: Color) {
        let well = well_area();
        let area = Rect::from_center_size(Vec2::new(well.min.x - 0.2, well.min.y + 10.0), Vec2::new(1.2, 4.0));
        let fading = FadingEffect { travel: Vec2::NEG_Y * 8.0, ..FadingEffect::lasting(0.4) };
        self.stretched(STREAK, color, area, fading);
    }

    /// Bands of light rise through the empty well.
    pub fn rising_bands(&mut self, color: Color) {
        let well = area_of(VISIBLE);
        for index in 0..4_u8 {
            let hold = 0.1 * f32::from(index);
            let band = Rect::new(well.min.x, well.min.y, well.max.x, well.min.y + 1.6 - 0.3 * f32::from(index));
            let fading = FadingEffect {
                hold,
                is_hidden_during_hold: true,
                travel: Vec2::Y * 18.0,
                ..FadingEffect::lasting(0.8)
            };
            self.stretched(STREAK, color.with_alpha(0.7), band, fading);
            for x in [well.min.x, well.max.x] {
                let centre = Vec2::new(x, well.min.y + 3.0 + 4.5 * f32::from(index));
                self.effects.burst(self.origin + centre, color, 8, 2.5, hold);
            }
        }
    }
}
