//! The keys that read a board out, for a player who cannot see it. Each answer is a notice, so it is shown and spoken.

use bevy::prelude::*;
use recess_rules::{Cell, Game, LocalizedText, notation::row_name, tr};

use super::typed_move;
use crate::{
    session::{
        board::{Board, SpawnBoard},
        input::{Binding, Control, ControlEvent, PressKind},
    },
    ui::Notice,
};

pub const READ_POSITION: (Control, Binding) = (Control::Own("ReadPosition"), Binding::key(KeyCode::KeyI));
pub const READ_NEXT_ROW: (Control, Binding) = (Control::Own("ReadNextRow"), Binding::key(KeyCode::KeyJ));
pub const READ_PREVIOUS_ROW: (Control, Binding) = (Control::Own("ReadPreviousRow"), Binding::key(KeyCode::KeyK));
pub const READ_MOVES: (Control, Binding) = (Control::Own("ReadMoves"), Binding::key(KeyCode::KeyL));
pub const READ_LAST_MOVE: (Control, Binding) = (Control::Own("ReadLastMove"), Binding::key(KeyCode::KeyO));
pub const TYPE_MOVE: (Control, Binding) = (Control::Own("TypeMove"), Binding::key(KeyCode::KeyN));

/// A game that can be played without sight. These are called only while it is the current one.
pub trait ReadableGame: Game {
    /// A move as it is typed, for the label of the field.
    const EXAMPLE_MOVE: &str;

    /// The rows that have anything to read, from the top.
    fn rows(world: &mut World) -> Vec<i32>;

    fn cursor_row(world: &mut World) -> Option<i32>;

    fn read_row(world: &mut World, row: i32) -> Vec<LocalizedText>;

    /// Where the cursor is, and how the game stands.
    fn read_position(world: &mut World) -> LocalizedText;

    fn read_moves(world: &mut World) -> LocalizedText;

    fn read_last_move(world: &mut World) -> LocalizedText;

    /// Makes the move between two cells, or says why it cannot be made.
    fn play_typed(world: &mut World, from: Cell, to: Cell) -> Result<(), LocalizedText>;
}

pub fn plugin<G: ReadableGame>(app: &mut App) {
    app.add_systems(SpawnBoard(G::ID), |mut commands: Commands, board: Single<Entity, With<Board>>| {
        commands.entity(*board).insert(LastReadRow(None)).observe(|input: On<ControlEvent>, mut commands: Commands| {
            let input = *input;
            commands.queue(move |world: &mut World| answer::<G>(world, input));
        });
    });
}

/// Any other key sends the reading back to the cursor's row.
#[derive(Component)]
struct LastReadRow(Option<i32>);

fn answer<G: ReadableGame>(world: &mut World, input: ControlEvent) {
    let Some(mut last_read) = world.get_mut::<LastReadRow>(input.entity) else { return };
    // It opens on the release, because the repeats of a held key would be typed into the field.
    if input.control == TYPE_MOVE.0 && input.kind == PressKind::Release {
        return typed_move::open(world, G::EXAMPLE_MOVE, G::play_typed);
    }
    if !input.kind.is_press() {
        return;
    }
    let last_row = last_read.0.take();
    let words = match input.control {
        control if control == READ_POSITION.0 => G::read_position(world),
        control if control == READ_MOVES.0 => G::read_moves(world),
        control if control == READ_LAST_MOVE.0 => G::read_last_move(world),
        control if control == READ_NEXT_ROW.0 || control == READ_PREVIOUS_ROW.0 => {
            let Some(row) = row_to_read::<G>(world, last_row, control == READ_NEXT_ROW.0) else { return };
            world.entity_mut(input.entity).insert(LastReadRow(Some(row)));
            tr!("read-row", row = row_name(row), contents = G::read_row(world, row))
        }
        _ => return,
    };
    world.write_message(Notice::answer(words));
}

fn row_to_read<G: ReadableGame>(world: &mut World, last_row: Option<i32>, is_downward: bool) -> Option<i32> {
    let mut rows = G::rows(world);
    if !is_downward {
        rows.reverse();
    }
    let wanted = match last_row {
        Some(last_row) => rows.iter().copied().skip_while(|&row| row != last_row).nth(1),
        None => G::cursor_row(world),
    };
    wanted.or(rows.first().copied())
}

/// Describes a row from the number of each column and what is in it. Equal neighbours are named together.
pub fn describe_runs(cells: &[(i32, LocalizedText)]) -> Vec<LocalizedText> {
    let describe = |run: &[(i32, LocalizedText)]| {
        let (first, contents) = run[0].clone();
        match run {
            [_, .., (last, _)] => tr!("read-run", first = first as u32, last = *last as u32, contents = contents),
            _ => tr!("read-cell", cell = first as u32, contents = contents),
        }
    };
    cells.chunk_by(|left, right| left.1 == right.1).map(describe).collect()
}
