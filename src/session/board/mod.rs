//! The board entity, whose children are the pieces.

mod layout;

use bevy::{ecs::schedule::ScheduleLabel, platform::collections::HashMap, prelude::*};
use recess_rules::{Cell, GameId, Size};

pub use self::layout::{BoardLayout, KeepUpright};
use super::{Session, state::InGame};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(layout::plugin);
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
