//! Tetrominoes and their cells as entities, and the systems of one step.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::rules::{Block, Blocks, Event, Piece, VISIBLE};
use crate::{
    kit::Game,
    shell::{
        board::{At, Board, BoardLayout, GamePiece, SetBoard},
        session::Rules,
        step::{Phase, Phases, Step, rules_plugin},
    },
};

/// The width of the well's rim, in cells.
pub const RIM: f32 = 0.3;

pub fn plugin(app: &mut App) {
    app.add_plugins(rules_plugin::<Blocks>).add_systems(SetBoard(Blocks::ID), lay_field).add_systems(
        Step(Blocks::ID),
        (
            steer_piece.in_set(Phase::Input),
            lock_and_clear_rows.in_set(Phase::Matching),
            apply_gravity.in_set(Phase::Movement),
            wind_step_timer.in_set(Phase::Timers),
            bring_next_piece.in_set(Phase::LevelUp),
        ),
    );
}

/// The falling piece. Its children are its four cells, in the order of [`Piece::cells`].
#[derive(Component)]
#[require(Transform, Visibility)]
pub struct Tetromino;

/// One cell of a piece, which outlives the piece.
#[derive(Component, Clone, Copy)]
#[require(GamePiece)]
pub struct Mino(pub Block);

#[derive(Component)]
pub struct Locked;

#[derive(SystemParam)]
struct Minoes<'w, 's> {
    commands: Commands<'w, 's>,
    board: Single<'w, 's, Entity, With<Board>>,
    falling: Query<'w, 's, (Entity, &'static Children), With<Tetromino>>,
    locked: Query<'w, 's, (Entity, &'static At), With<Locked>>,
}

impl Minoes<'_, '_> {
    fn spawn_piece(&mut self, piece: Piece) {
        let minoes = piece.cells().map(|cell| (Mino(Block::Of(piece.shape)), At(cell)));
        self.commands.spawn((Tetromino, ChildOf(*self.board), Children::spawn(SpawnIter(minoes.into_iter()))));
    }

    fn carry(&mut self, events: Vec<Event>) {
        for event in events {
            match (event, self.falling.single()) {
                (Event::Appeared(piece), _) => self.spawn_piece(piece),
                (Event::Moved(piece, _), Ok((_, minoes))) => {
                    minoes
                        .iter()
                        .zip(piece.cells())
                        .for_each(|(mino, cell)| _ = self.commands.entity(mino).insert(At(cell)));
                }
                (Event::Locked(_), Ok((tetromino, minoes))) => {
                    minoes
                        .iter()
                        .for_each(|mino| _ = self.commands.entity(mino).insert((Locked, ChildOf(*self.board))));
                    self.commands.entity(tetromino).despawn();
                }
                (Event::Abandoned, Ok((tetromino, _))) => self.commands.entity(tetromino).despawn(),
                (Event::Collapsed(rows), _) if !rows.is_empty() => self.collapse(&rows),
                _ => {}
            }
        }
    }

    fn collapse(&mut self, rows: &[i32]) {
        for (mino, &At(mut cell)) in &self.locked {
            let fall = rows.iter().filter(|&&row| row > cell.row).count() as i32;
            if rows.contains(&cell.row) {
                self.commands.entity(mino).despawn();
            } else if fall > 0 {
                cell.row += fall;
                self.commands.entity(mino).insert(At(cell));
            }
        }
    }
}

fn lay_field(blocks: Rules<Blocks>, mut minoes: Minoes) {
    let mut board = minoes.commands.entity(*minoes.board);
    board.insert(BoardLayout::of_grid(VISIBLE, RIM));
    for (cell, block) in blocks.field().blocks() {
        board.with_child((Mino(block), At(cell), Locked));
    }
    blocks.piece().into_iter().for_each(|piece| minoes.spawn_piece(piece));
}

fn steer_piece(mut phases: Phases<Blocks>, mut minoes: Minoes) {
    minoes.carry(phases.input());
}

fn lock_and_clear_rows(mut phases: Phases<Blocks>, mut minoes: Minoes) {
    minoes.carry(phases.run(Blocks::matching));
}

/// Brings down the piece, or the rows above those that were cleared.
fn apply_gravity(mut phases: Phases<Blocks>, mut minoes: Minoes) {
    minoes.carry(phases.run(Blocks::movement));
}

fn wind_step_timer(mut phases: Phases<Blocks>) {
    phases.run(Blocks::timers);
}

fn bring_next_piece(mut phases: Phases<Blocks>, mut minoes: Minoes) {
    minoes.carry(phases.run(Blocks::level_up));
}
