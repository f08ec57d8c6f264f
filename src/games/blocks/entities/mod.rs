//! Wells, tetrominoes and their cells as entities, and the systems of one step.

mod minoes;

use bevy::prelude::*;
use recess_rules::{
    Game, Phase, Seat,
    blocks::{Blocks, Piece, VISIBLE},
};

use self::minoes::Minoes;
pub use self::minoes::{Locked, Mino, WellRoot};
use crate::session::{
    CurrentGame,
    board::{Board, BoardLayout, SpawnBoard, area_of},
    step::{PhaseRunner, Step, StepPhase, rules_plugin},
};

/// The width of the well's rim, in cells.
pub const RIM: f32 = 0.3;
/// The room for hold and previews on either side of a well, in cells.
pub const SIDE_PANEL_WIDTH: f32 = 3.9;
/// The room above a well for a new piece, in cells.
const HEADROOM: f32 = 1.7;

pub fn plugin(app: &mut App) {
    app.add_plugins(rules_plugin::<Blocks>)
        .add_systems(SpawnBoard(Blocks::ID), (spawn_wells, spawn_minoes).chain().in_set(SpawnWells))
        .add_systems(
            Step(Blocks::ID),
            (
                steer_piece.in_set(StepPhase(Phase::Input)),
                lock_and_clear_rows.in_set(StepPhase(Phase::Matching)),
                apply_gravity.in_set(StepPhase(Phase::Movement)),
                run_timers.in_set(StepPhase(Phase::Timers)),
                spawn_next_piece.in_set(StepPhase(Phase::LevelUp)),
            ),
        );
}

/// Once this set has run, each seat has its [`WellRoot`].
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SpawnWells;

/// Where the bot would put the first seat's piece. It is kept on the board entity.
#[derive(Component, Default, PartialEq)]
pub struct Advice(pub Option<Piece>);

/// Where a seat's top left cell is on the board.
pub fn origin_of(seat: Seat) -> Vec2 {
    Vec2::X * seat.index() as f32 * (VISIBLE.cols() as f32 + 2.0 * (RIM + SIDE_PANEL_WIDTH) + 1.0)
}

/// A seat's well, with its rim.
pub fn well_area(seat: Seat) -> Rect {
    let area = area_of(VISIBLE).inflate(RIM);
    Rect::from_center_size(area.center() + origin_of(seat), area.size())
}

/// The bounds of everything that the board shows.
pub fn extent_of(blocks: &Blocks) -> Rect {
    let wells = blocks.wells().iter().fold(Rect::EMPTY, |all, well| all.union(well_area(well.seat())));
    let margin = if blocks.mode().is_modern() { Vec2::new(SIDE_PANEL_WIDTH, HEADROOM) } else { Vec2::ZERO };
    Rect::from_corners(wells.min - margin.with_y(0.0), wells.max + margin)
}

fn spawn_wells(mut commands: Commands, blocks: CurrentGame<Blocks>, board: Single<Entity, With<Board>>) {
    let mut board = commands.entity(*board);
    board.insert((BoardLayout::showing(extent_of(&blocks)), Advice::default()));
    for well in blocks.wells() {
        board.with_child((WellRoot(well.seat()), Transform::from_translation(origin_of(well.seat()).extend(0.0))));
    }
}

fn spawn_minoes(blocks: CurrentGame<Blocks>, mut minoes: Minoes) {
    for well in blocks.wells() {
        minoes.respawn(well);
    }
}

fn steer_piece(mut phases: PhaseRunner<Blocks>, mut minoes: Minoes) {
    let events = phases.input();
    if phases.is_undo_or_redo() {
        return minoes.respawn(phases.game().own());
    }
    minoes.apply_events(events, phases.game());
}

fn lock_and_clear_rows(mut phases: PhaseRunner<Blocks>, mut minoes: Minoes) {
    minoes.apply_events(phases.run(Phase::Matching), phases.game());
}

/// Brings down the piece or the rows above those that were cleared, or brings up garbage.
fn apply_gravity(mut phases: PhaseRunner<Blocks>, mut minoes: Minoes) {
    minoes.apply_events(phases.run(Phase::Movement), phases.game());
}

/// Ends `ultra`, and advances the levels and rounds of `versus`.
fn run_timers(mut phases: PhaseRunner<Blocks>, mut minoes: Minoes) {
    minoes.apply_events(phases.run(Phase::Timers), phases.game());
}

fn spawn_next_piece(mut phases: PhaseRunner<Blocks>, mut minoes: Minoes) {
    minoes.apply_events(phases.run(Phase::LevelUp), phases.game());
}
