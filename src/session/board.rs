//! The board entity, whose children are the pieces, and where it lies in the window.

use bevy::{
    ecs::schedule::ScheduleLabel, platform::collections::HashMap, prelude::*, ui::UiSystems, window::PrimaryWindow,
};
use recess_rules::{Cell, GameId, Size};

use super::{Session, state::InGame};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        PostUpdate,
        fit_board.in_set(BoardFitted).after(UiSystems::Layout).before(TransformSystems::Propagate),
    );
}

/// Runs when a new [`Board`] exists, for a game to put its pieces, looks and controls on it.
#[derive(ScheduleLabel, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SpawnBoard(pub GameId);

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct BoardFitted;

#[derive(Component)]
#[require(Transform, Visibility, Occupants)]
pub struct Board;

/// A tile, a cell of a tetromino, a segment or a marble.
#[derive(Component, Default)]
pub struct GamePiece;

/// The cell that something stands on.
#[derive(Component, Clone, Copy, Debug, PartialEq, Deref)]
pub struct GridPosition(pub Cell);

/// Finds the entity on a cell without a search.
#[derive(Component, Default, Deref, DerefMut)]
pub struct Occupants(HashMap<Cell, Entity>);

/// The node of the interface that the board fills.
#[derive(Component)]
pub struct BoardSlot;

/// Makes a child of the [`BoardSlot`] lie over this part of the board.
#[derive(Component)]
pub struct OnBoard(pub Rect);

/// Maps between the window and the board, on which a cell is one unit and y grows upward.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub struct BoardLayout {
    /// The part of the board that must be visible, in board units.
    extent: Rect,
    /// This field and the following ones are in logical pixels.
    slot: Rect,
    origin: Vec2,
    unit: f32,
}

impl BoardLayout {
    pub fn showing(extent: Rect) -> Self {
        Self { extent, slot: Rect::EMPTY, origin: Vec2::ZERO, unit: 1.0 }
    }

    /// Makes the layout for a grid. The margin is in cells.
    pub fn of_grid(size: Size, margin: f32) -> Self {
        Self::showing(area_of(size).inflate(margin))
    }

    pub fn unit(&self) -> f32 {
        self.unit
    }

    pub fn covers(&self, pointer: Vec2) -> bool {
        self.slot.contains(pointer)
    }

    /// Where a part of the board is, from the top left of the slot. It is empty until the board has been fitted.
    pub fn within_slot(&self, part: Rect) -> Rect {
        let corner = |point| self.to_window(point) - self.slot.min;
        if self.slot.is_empty() { Rect::default() } else { Rect::from_corners(corner(part.min), corner(part.max)) }
    }

    pub fn to_board(self, pointer: Vec2) -> Vec2 {
        (pointer - self.origin) / self.unit * Vec2::new(1.0, -1.0)
    }

    pub fn to_window(self, point: Vec2) -> Vec2 {
        self.origin + point * self.unit * Vec2::new(1.0, -1.0)
    }
}

pub fn centre_of(cell: Cell) -> Vec2 {
    Vec2::new(cell.col as f32, -cell.row as f32)
}

pub fn cell_at(point: Vec2) -> Cell {
    Cell::new(-point.y.round() as i32, point.x.round() as i32)
}

/// Returns the rectangle that the cells of a grid cover.
pub fn area_of(size: Size) -> Rect {
    Rect::from_corners(Vec2::ZERO, centre_of(Cell::new(size.rows() - 1, size.cols() - 1))).inflate(0.5)
}

/// Gives the session a board of entities, in place of any other.
pub fn respawn(world: &mut World) {
    let old: Vec<Entity> = world.query_filtered::<Entity, With<Board>>().iter(world).collect();
    for board in old {
        world.despawn(board);
    }
    if let Some(game) = world.get_resource::<Session>().map(Session::id) {
        world.spawn((Name::new("board"), Board, DespawnOnExit(InGame)));
        world.run_schedule(SpawnBoard(game));
    }
}

fn fit_board(
    board: Single<(&mut BoardLayout, &mut Transform)>,
    slot: Single<(&ComputedNode, &UiGlobalTransform), With<BoardSlot>>,
    window: Single<&Window, With<PrimaryWindow>>,
) {
    let (mut layout, mut transform) = board.into_inner();
    let extent = layout.extent;
    let pixels = Rect::from_center_size(slot.1.translation, slot.0.size());
    // Cells that begin and end on whole pixels are sharp, but rounding would shrink tiny ones too much.
    let exact = (pixels.size() / extent.size()).min_element().max(f32::EPSILON);
    let unit = if exact < 8.0 { exact } else { exact.floor() };
    let origin = pixels.center() - extent.center() * unit * Vec2::new(1.0, -1.0);
    let origin = (origin - unit / 2.0).round() + unit / 2.0;

    let scale_factor = window.scale_factor();
    let slot = Rect::from_corners(pixels.min / scale_factor, pixels.max / scale_factor);
    layout.set_if_neq(BoardLayout { extent, slot, origin: origin / scale_factor, unit: unit / scale_factor });
    let centre = (layout.origin - window.size() / 2.0) * Vec2::new(1.0, -1.0);
    transform
        .set_if_neq(Transform::from_translation(centre.extend(0.0)).with_scale(Vec2::splat(layout.unit).extend(1.0)));
}
