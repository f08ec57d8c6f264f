//! Tiles as entities, and the systems of one step.

mod tiles;

use bevy::prelude::*;
use recess_rules::{
    Cell, Game, Phase, Seat,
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
    commands.entity(*board).insert((TileRoot(Seat::FIRST), BoardLayout::showing(own_extent(&link)).turnable()));
    if link.side(RIVAL).is_some() {
        commands.entity(*board).with_child((TileRoot(RIVAL), Minimap, Transform::default(), Visibility::default()));
    }
}

fn spawn_tiles(link: CurrentGame<Link>, mut tiles: Tiles) {
    for seat in [Seat::FIRST, RIVAL] {
        tiles.sync(seat, &link);
    }
}

/// The part of the board that the player's own tiles and their paths take.
pub fn own_extent(link: &Link) -> Rect {
    area_of(link.board().size()).inflate(MARGIN + 0.1)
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
        layout.extent = own_extent(phases.game());
    }
    tiles.apply_events(events, phases.game());
}

/// The cell that the keys or the pointer are on. It shows only once a key has moved it.
#[derive(Component, Default)]
pub struct Cursor {
    pub cell: Cell,
    pub is_shown: bool,
}
