//! Tiles as entities, and the systems of one step.

mod layout;
mod tiles;

use bevy::prelude::*;
use recess_rules::{
    Cell, Game, Phase, Seat,
    link::{BoardEvent, Kind, Link},
};

use self::tiles::Tiles;
pub use self::{
    layout::{MARGIN, MINIMAP_SCALE, full_seats, is_minimap, origin_of, origin_of_full, own_extent, tile_owner},
    tiles::TileRoot,
};
use crate::session::{
    CurrentGame,
    board::{Board, BoardLayout, SpawnBoard},
    step::{HintResolver, PhaseRunner, Step, StepPhase, SyncEntities, rules_plugin},
};

pub fn plugin(app: &mut App) {
    app.insert_resource(HintResolver::<Link>(recess_rules::link::bot::advise));
    app.add_plugins(rules_plugin::<Link>)
        .add_systems(SpawnBoard(Link::ID), (spawn_board, sync_tiles).chain())
        .add_systems(SyncEntities(Link::ID), sync_tiles)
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

/// Marks a rival's small board in a race, and every tile and wall on it.
#[derive(Component)]
pub struct Minimap;

/// The cell that a person's keys or the pointer are on. It shows only once a key has moved it.
#[derive(Component)]
pub struct Cursor {
    pub seat: Seat,
    pub cell: Cell,
    pub is_shown: bool,
}

/// The first full board is at the origin, so the board entity itself is the parent of its tiles.
fn spawn_board(mut commands: Commands, link: CurrentGame<Link>, board: Single<Entity, With<Board>>) {
    let first = full_seats(&link)[0];
    commands.entity(*board).insert((TileRoot(first), BoardLayout::showing(own_extent(&link)).turnable()));
    for seat in link.seats().filter(|&seat| seat != first && tile_owner(&link, seat) == seat) {
        let root = (TileRoot(seat), Transform::default(), Visibility::default(), ChildOf(*board));
        commands.spawn(root).insert_if(Minimap, || is_minimap(&link, seat));
    }
}

fn sync_tiles(link: CurrentGame<Link>, mut tiles: Tiles) {
    for seat in link.seats() {
        tiles.sync(seat, &link);
    }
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
    if events.iter().any(|event| event.1 == BoardEvent::Dealt) {
        layout.extent = own_extent(phases.game());
    }
    tiles.apply_events(events, phases.game());
}
