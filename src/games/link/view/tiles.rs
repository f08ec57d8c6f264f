//! Tiles, walls and the cursor.

use bevy::prelude::*;
use recess_rules::{Game, link::Link};

use super::ViewSet;
use crate::{
    games::link::entities::{Cursor, SMALL, Selected, Small, Tile, Wall},
    screens::{
        effects::{MoveTween, ScaleTween},
        tile_sets::OwnTiles,
    },
    session::{
        board::{Board, GridPosition, SpawnBoard, centre_of},
        settings::Settings,
        state::AppState,
    },
    ui::{
        appearance::TileSet,
        art::{Art, placed},
        theme::hex,
    },
};

pub(super) const FACE_SIDE: f32 = 0.7;
/// The face is the top of a tile, which leaves its front edge showing below.
pub(super) const FACE_OFFSET: Vec2 = Vec2::new(0.0, 0.05);
const SELECTED_SCALE: f32 = 1.1;

pub(super) fn plugin(app: &mut App) {
    let systems = (dress_tiles, dress_walls, follow_cells, lift_selection, turn_tiles, show_cursor).chain();
    app.add_systems(SpawnBoard(Link::ID), stock_art).add_systems(Update, systems.in_set(ViewSet));
}

/// The pictures of the chosen tile set, by kind.
#[derive(Component, Deref)]
pub(super) struct Faces(Vec<Art>);

#[derive(Component)]
struct Face;

fn scale_of(is_small: bool) -> f32 {
    if is_small { SMALL } else { 1.0 }
}

fn stock_art(mut commands: Commands, board: Single<Entity, With<Board>>, settings: Res<Settings>, own: Res<OwnTiles>) {
    let mut board = commands.entity(*board);
    // The usual set fills up a player's own, whichever one was chosen before it.
    let set = if settings.own_tiles.is_some() { TileSet::default() } else { settings.look.tiles };
    let mut faces = Art::all_in(&format!("tiles/{}", <&str>::from(set)));
    faces.iter_mut().zip(&own.faces).for_each(|(face, photo)| *face = photo.clone());
    board.insert(Faces(faces));
    for name in ["link/tile-selected", "link/tile-back"] {
        board.with_child(Art::new(name).in_reserve(1.0));
    }
}

fn dress_tiles(
    mut commands: Commands,
    faces: Single<Ref<Faces>>,
    tiles: Query<(Entity, &Tile, &GridPosition, Has<Small>), Added<Tile>>,
    state: Res<State<AppState>>,
) {
    for (entity, Tile(kind), at, is_small) in &tiles {
        let scale = scale_of(is_small);
        let face = (Face, faces[kind.index()].clone().sprite(FACE_SIDE * scale), placed(FACE_OFFSET * scale, 0.1));
        let mut tile = commands.entity(entity);
        tile.insert((Art::new("link/tile").sprite(scale), placed(centre_of(**at) * scale, 1.0))).with_child(face);
        // A new level is dealt in a wave. A first one is there at once, since its clock is running.
        if !faces.is_added() && *state != AppState::Replaying {
            tile.insert(ScaleTween::between(0.6, 1.0).after((at.row + at.col).min(20) as f32 * 0.006));
        }
    }
}

fn dress_walls(mut commands: Commands, walls: Query<(Entity, &GridPosition, Has<Small>), Added<Wall>>) {
    for (entity, at, is_small) in &walls {
        let scale = scale_of(is_small);
        commands.entity(entity).insert((Art::new("link/wall").sprite(scale), placed(centre_of(**at) * scale, 0.5)));
    }
}

fn follow_cells(
    mut commands: Commands,
    tiles: Query<(Entity, Ref<GridPosition>, Has<Small>), (With<Tile>, Changed<GridPosition>)>,
) {
    for (entity, at, is_small) in tiles.iter().filter(|(_, at, _)| !at.is_added()) {
        commands.entity(entity).insert(MoveTween::to(centre_of(**at) * scale_of(is_small), 0.22).after(0.06));
    }
}

fn lift_selection(mut commands: Commands, mut tiles: Query<(Entity, Has<Selected>, &mut Transform), With<Tile>>) {
    for (entity, is_selected, mut transform) in &mut tiles {
        let (layer, scale) = if is_selected { (2.0, SELECTED_SCALE) } else { (1.0, 1.0) };
        if transform.translation.z != layer {
            transform.translation.z = layer;
            commands.entity(entity).insert(ScaleTween::between(transform.scale.x, scale));
        }
    }
}

/// A pause lays every tile face down.
fn turn_tiles(
    state: Res<State<AppState>>,
    mut tiles: Query<(&mut Art, Has<Selected>), With<Tile>>,
    mut faces: Query<&mut Visibility, With<Face>>,
) {
    let is_paused = *state == AppState::Paused;
    for (mut art, is_selected) in &mut tiles {
        art.set_if_neq(Art::new(match (is_paused, is_selected) {
            (true, _) => "link/tile-back",
            (false, true) => "link/tile-selected",
            (false, false) => "link/tile",
        }));
    }
    for mut visibility in &mut faces {
        visibility.set_if_neq(if is_paused { Visibility::Hidden } else { Visibility::Inherited });
    }
}

fn show_cursor(mut commands: Commands, cursor: Single<(Entity, &Cursor, Has<Sprite>), Changed<Cursor>>) {
    let (entity, cursor, is_dressed) = *cursor;
    let (mut entity, point) = (commands.entity(entity), centre_of(cursor.cell));
    if !is_dressed {
        entity.insert((Art::new("link/frame").tinted(hex(0x2f9bff)).sprite(1.14), placed(point, 4.0)));
    }
    entity
        .insert((MoveTween::to(point, 0.08), if cursor.is_shown { Visibility::Inherited } else { Visibility::Hidden }));
}
