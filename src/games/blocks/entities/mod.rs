//! Wells, tetrominoes and their cells as entities, and the systems of one step.

mod minoes;

use bevy::prelude::*;
use recess_rules::{
    Game, Phase, Seat,
    blocks::{Blocks, Piece, VISIBLE},
};

use self::minoes::Minoes;
pub use self::minoes::{Locked, Mino, Shaft};
use crate::session::{
    CurrentGame,
    board::{Board, BoardLayout, SpawnBoard, area_of},
    step::{PhaseRunner, Step, StepPhase, rules_plugin},
};

/// In cells: the well's rim, the room for hold and previews on either side, and that above for a new piece.
pub const RIM: f32 = 0.3;
pub const WING: f32 = 3.9;
const HEADROOM: f32 = 1.7;

pub fn plugin(app: &mut App) {
    app.add_plugins(rules_plugin::<Blocks>)
        .add_systems(SpawnBoard(Blocks::ID), (dig_wells, lay_fields).chain().in_set(Laying))
        .add_systems(
            Step(Blocks::ID),
            (
                steer_piece.in_set(StepPhase(Phase::Input)),
                lock_and_clear_rows.in_set(StepPhase(Phase::Matching)),
                apply_gravity.in_set(StepPhase(Phase::Movement)),
                strike_clocks.in_set(StepPhase(Phase::Timers)),
                bring_next_piece.in_set(StepPhase(Phase::LevelUp)),
            ),
        );
}

/// After it, each seat has its [`Shaft`].
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Laying;

/// On the board: where the bot would put the first seat's piece.
#[derive(Component, Default, PartialEq)]
pub struct Advice(pub Option<Piece>);

/// Where a seat's top left cell is on the board.
pub fn origin_of(seat: Seat) -> Vec2 {
    Vec2::X * seat.index() as f32 * (VISIBLE.cols() as f32 + 2.0 * (RIM + WING) + 1.0)
}

/// A seat's well, with its rim.
pub fn well_area(seat: Seat) -> Rect {
    let area = area_of(VISIBLE).inflate(RIM);
    Rect::from_center_size(area.center() + origin_of(seat), area.size())
}

/// All that the board shows.
pub fn extent_of(blocks: &Blocks) -> Rect {
    let wells = blocks.wells().iter().fold(Rect::EMPTY, |all, well| all.union(well_area(well.seat())));
    let margin = if blocks.mode().is_modern() { Vec2::new(WING, HEADROOM) } else { Vec2::ZERO };
    Rect::from_corners(wells.min - margin.with_y(0.0), wells.max + margin)
}

fn dig_wells(mut commands: Commands, blocks: CurrentGame<Blocks>, board: Single<Entity, With<Board>>) {
    let mut board = commands.entity(*board);
    board.insert((BoardLayout::showing(extent_of(&blocks)), Advice::default()));
    for well in blocks.wells() {
        board.with_child((Shaft(well.seat()), Transform::from_translation(origin_of(well.seat()).extend(0.0))));
    }
}

fn lay_fields(blocks: CurrentGame<Blocks>, mut minoes: Minoes) {
    blocks.wells().iter().for_each(|well| minoes.lay(well));
}

fn steer_piece(mut phases: PhaseRunner<Blocks>, mut minoes: Minoes) {
    let events = phases.input();
    if phases.has_jumped() {
        return minoes.lay(phases.game().own());
    }
    minoes.carry(events, phases.game());
}

fn lock_and_clear_rows(mut phases: PhaseRunner<Blocks>, mut minoes: Minoes) {
    minoes.carry(phases.run(Phase::Matching), phases.game());
}

/// Brings down the piece or the rows above those that were cleared, or brings up garbage.
fn apply_gravity(mut phases: PhaseRunner<Blocks>, mut minoes: Minoes) {
    minoes.carry(phases.run(Phase::Movement), phases.game());
}

/// The end of `ultra`, and the levels and rounds of `versus`.
fn strike_clocks(mut phases: PhaseRunner<Blocks>, mut minoes: Minoes) {
    minoes.carry(phases.run(Phase::Timers), phases.game());
}

fn bring_next_piece(mut phases: PhaseRunner<Blocks>, mut minoes: Minoes) {
    minoes.carry(phases.run(Phase::LevelUp), phases.game());
}
