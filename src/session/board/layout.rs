//! Where the board lies in the window: fitted into its slot, and perhaps turned or zoomed.

use bevy::{prelude::*, ui::UiSystems, window::PrimaryWindow};
use recess_rules::{Cell, Dir, Size};

use super::{BoardFitted, BoardSlot, area_of, centre_of};

/// Zooming stops when a cell is this many logical pixels wide, which suits any finger.
const LARGEST_ZOOMED_UNIT: f32 = 52.0;
/// A board is turned only if that makes it this much larger.
const GAIN_WORTH_TURNING: f32 = 1.15;
/// While the window stays as it is, a line of text that comes or goes must not turn the board under the player's hand.
const GAIN_WORTH_TURNING_IN_PLAY: f32 = 1.5;
const FLIP_Y: Vec2 = Vec2::new(1.0, -1.0);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        PostUpdate,
        (fit_board, keep_upright)
            .chain()
            .in_set(BoardFitted)
            .after(UiSystems::Layout)
            .before(TransformSystems::Propagate),
    );
}

/// Marks a picture that stays upright when its board is turned.
#[derive(Component)]
pub struct KeepUpright;

/// Maps between the window and the board, on which a cell is one unit and y grows upward.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct BoardLayout {
    /// The part of the board that must be visible, in board units.
    pub extent: Rect,
    may_turn: bool,
    /// Whether it is shown a quarter turn clockwise.
    is_turned: bool,
    zoom: f32,
    /// Whether fingers are changing the zoom.
    pub is_pinched: bool,
    /// This field and the following ones are in logical pixels.
    window_size: Vec2,
    slot: Rect,
    pan: Vec2,
    origin: Vec2,
    unit: f32,
    settled_unit: f32,
}

impl BoardLayout {
    pub fn showing(extent: Rect) -> Self {
        Self {
            extent,
            may_turn: false,
            is_turned: false,
            zoom: 1.0,
            is_pinched: false,
            window_size: Vec2::ZERO,
            slot: Rect::EMPTY,
            pan: Vec2::ZERO,
            origin: Vec2::ZERO,
            unit: 1.0,
            settled_unit: 1.0,
        }
    }

    /// Makes the layout for a grid. The margin is in cells.
    pub fn of_grid(size: Size, margin: f32) -> Self {
        Self::showing(area_of(size).inflate(margin))
    }

    /// Lets a wide board stand on end in a tall slot.
    pub fn turnable(self) -> Self {
        Self { may_turn: true, ..self }
    }

    pub fn unit(&self) -> f32 {
        self.unit
    }

    /// The unit that art is drawn for. It follows a pinch only when that has ended.
    pub fn settled_unit(&self) -> f32 {
        self.settled_unit
    }

    pub fn is_turned(&self) -> bool {
        self.is_turned
    }

    pub fn is_zoomed(&self) -> bool {
        self.zoom > 1.0
    }

    pub fn covers(&self, pointer: Vec2) -> bool {
        self.slot.contains(pointer)
    }

    /// Zooms by `factor`, and brings the point that was at `from` in the window to `to`.
    pub fn pinch(&mut self, factor: f32, from: Vec2, to: Vec2) {
        let largest = (LARGEST_ZOOMED_UNIT * self.zoom / self.unit).max(1.0);
        let zoom = (self.zoom * factor).clamp(1.0, largest);
        let factor = zoom / self.zoom;
        self.pan = to - self.slot.center() - (from - self.slot.center() - self.pan) * factor;
        self.unit *= factor;
        self.zoom = zoom;
    }

    /// Where a part of the board is, from the top left of the slot. It is empty until the board has been fitted.
    pub fn within_slot(&self, part: Rect) -> Rect {
        let corner = |point| self.to_window(point) - self.slot.min;
        if self.slot.is_empty() { Rect::default() } else { Rect::from_corners(corner(part.min), corner(part.max)) }
    }

    /// Converts a vector whose y points up the screen to one on the board.
    pub fn unturn(&self, vector: Vec2) -> Vec2 {
        if self.is_turned { vector.perp() } else { vector }
    }

    /// The direction on the board of an arrow key or a swipe.
    pub fn direction_on_board(&self, on_screen: Dir) -> Dir {
        let vector = |dir| centre_of(Cell::default().step(dir));
        Dir::ALL.into_iter().find(|&dir| vector(dir) == self.unturn(vector(on_screen))).unwrap_or(on_screen)
    }

    fn turn(&self, vector: Vec2) -> Vec2 {
        if self.is_turned { -vector.perp() } else { vector }
    }

    pub fn to_board(self, pointer: Vec2) -> Vec2 {
        self.unturn((pointer - self.origin) / self.unit * FLIP_Y)
    }

    pub fn to_window(self, point: Vec2) -> Vec2 {
        self.origin + self.turn(point) * self.unit * FLIP_Y
    }

    /// `slot` is in physical pixels.
    fn fitted(mut self, slot: Rect, window: &Window) -> Self {
        let scale_factor = window.scale_factor();
        let unit_for = |size: Vec2| (slot.size() / size).min_element().max(f32::EPSILON);
        let size = self.extent.size();
        let is_in_play = self.window_size == window.size() && !self.slot.is_empty();
        let least_gain = match (is_in_play, self.is_turned) {
            (false, _) => GAIN_WORTH_TURNING,
            (true, false) => GAIN_WORTH_TURNING_IN_PLAY,
            (true, true) => 1.0 / GAIN_WORTH_TURNING_IN_PLAY,
        };
        let is_turned = self.may_turn && size.x > size.y && unit_for(size.yx()) > unit_for(size) * least_gain;
        if std::mem::replace(&mut self.is_turned, is_turned) != is_turned {
            self.zoom = 1.0;
        }
        let size = self.turn(size).abs();
        // Cells that begin and end on whole pixels are sharp, but rounding would shrink tiny ones too much.
        let exact = unit_for(size) * self.zoom;
        let unit = if exact < 8.0 || self.is_zoomed() { exact } else { exact.floor() };
        let reach = ((size * unit - slot.size()) / 2.0).max(Vec2::ZERO);
        let pan = (self.pan * scale_factor).clamp(-reach, reach);
        let origin = slot.center() + pan - self.turn(self.extent.center()) * unit * FLIP_Y;
        Self {
            window_size: window.size(),
            slot: Rect::from_corners(slot.min / scale_factor, slot.max / scale_factor),
            pan: pan / scale_factor,
            origin: ((origin - unit / 2.0).round() + unit / 2.0) / scale_factor,
            unit: unit / scale_factor,
            settled_unit: if self.is_pinched { self.settled_unit } else { unit / scale_factor },
            ..self
        }
    }

    fn rotation(&self) -> Quat {
        Quat::from_rotation_z(self.turn(Vec2::X).to_angle())
    }
}

fn fit_board(
    board: Single<(&mut BoardLayout, &mut Transform)>,
    slot: Single<(&ComputedNode, &UiGlobalTransform), With<BoardSlot>>,
    window: Single<&Window, With<PrimaryWindow>>,
) {
    let (mut layout, mut transform) = board.into_inner();
    let fitted = layout.fitted(Rect::from_center_size(slot.1.translation, slot.0.size()), &window);
    layout.set_if_neq(fitted);
    let translation = ((layout.origin - window.size() / 2.0) * FLIP_Y).extend(0.0);
    transform.set_if_neq(Transform {
        translation,
        rotation: layout.rotation(),
        scale: Vec2::splat(layout.unit).extend(1.0),
    });
}

fn keep_upright(layout: Single<&BoardLayout>, mut pictures: Query<&mut Transform, With<KeepUpright>>) {
    let rotation = layout.rotation().inverse();
    for mut transform in &mut pictures {
        if transform.rotation != rotation {
            transform.rotation = rotation;
        }
    }
}
