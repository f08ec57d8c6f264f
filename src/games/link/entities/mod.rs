//! Tiles as entities, and the systems of one step.

mod tiles;

use bevy::prelude::*;
use recess_rules::{
    Cell, Game, Phase, Seat, Size,
    link::{Event, Kind, Link, RIVAL},
};

use self::tiles::{TileRoot, Tiles};
use crate::session::{
    CurrentGame,
    board::{Board, BoardLayout, SpawnBoard, area_of},
    step::{HintResolver, PhaseRunner, Step, StepPhase, rules_plugin},
};

/// The scale of the minimap, which is the rival's board in a race.
pub const MINIMAP_SCALE: f32 = 0.32;
/// Paths round the edge run this far outside the tiles, in cells.
pub const MARGIN: f32 = 0.42;

pub fn plugin(app: &mut App) {
    app.insert_resource(HintResolver::<Link>(recess_rules::link::bot::advise));
    app.add_plugins(rules_plugin::<Link>)
        .add_systems(SpawnBoard(Link::ID), (spawn_board, spawn_tiles).chain())
        .add_systems(
            Step(Link::ID),
            (
                select_tiles.in_set(StepPhase(Phase::Input)),
                remove_matched_pair.in_set(StepPhase(Phase::Matching)),
                slide_tiles.in_set(StepPhase(Phase::Movement)),
                run_level_clock.in_set(StepPhase(Phase::Timers)),
                check_board.in_set(StepPhase(Phase::LevelUp)),
            ),
        );
}

#[derive(Component, Clone, Copy)]
pub struct Tile(pub Kind);

#[derive(Component)]
pub struct Wall;

#[derive(Component)]
pub struct Selected;

#[derive(Component)]
pub struct Hinted;

/// Marks the rival's board in a race, and every tile and wall on it.
#[derive(Component)]
pub struct Minimap;

fn spawn_board(mut commands: Commands, link: CurrentGame<Link>, board: Single<Entity, With<Board>>) {
    commands.entity(*board).insert((TileRoot(Seat::FIRST), layout_of(&link)));
    if link.side(RIVAL).is_some() {
        let transform = Transform::from_translation(minimap_origin(link.board().size()).extend(0.0));
        commands.entity(*board).with_child((TileRoot(RIVAL), Minimap, transform, Visibility::default()));
    }
}

fn spawn_tiles(link: CurrentGame<Link>, mut tiles: Tiles) {
    for seat in [Seat::FIRST, RIVAL] {
        tiles.sync(seat, &link);
    }
}

/// The position of the minimap's first cell. The minimap is to the right of the main board, centred vertically.
fn minimap_origin(size: Size) -> Vec2 {
    Vec2::new(size.cols() as f32 + MARGIN + MINIMAP_SCALE, area_of(size).center().y * (1.0 - MINIMAP_SCALE))
}

fn layout_of(link: &Link) -> BoardLayout {
    let size = link.board().size();
    let extent = area_of(size).inflate(MARGIN + 0.1);
    let far_side =
        link.side(RIVAL).map(|_| minimap_origin(size) + Vec2::X * (size.cols() as f32 * MINIMAP_SCALE + 0.1));
    BoardLayout::showing(far_side.map_or(extent, |point| extent.union_point(point))).turnable()
}

fn select_tiles(mut phases: PhaseRunner<Link>, mut tiles: Tiles) {
    tiles.apply_events(phases.input(), phases.game());
    if phases.is_undo_or_redo() {
        tiles.sync(Seat::FIRST, phases.game());
    }
}

fn remove_matched_pair(mut phases: PhaseRunner<Link>, mut tiles: Tiles) {
    tiles.apply_events(phases.run(Phase::Matching), phases.game());
}

fn slide_tiles(mut phases: PhaseRunner<Link>, mut tiles: Tiles) {
    tiles.apply_events(phases.run(Phase::Movement), phases.game());
}

fn run_level_clock(mut phases: PhaseRunner<Link>) {
    phases.run(Phase::Timers);
}

/// Shuffles a board that has no moves, ends a cleared one, or deals the next level.
fn check_board(mut phases: PhaseRunner<Link>, mut tiles: Tiles, mut layout: Single<&mut BoardLayout>) {
    let events = phases.run(Phase::LevelUp);
    if events.contains(&Event::Dealt) {
        layout.extent = layout_of(phases.game()).extent;
    }
    tiles.apply_events(events, phases.game());
}

/// The cell that the keys or the pointer are on. It shows only once a key has moved it.
#[derive(Component, Default)]
pub struct Cursor {
    pub cell: Cell,
    pub is_shown: bool,
}
