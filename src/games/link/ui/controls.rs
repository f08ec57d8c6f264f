//! Turns clicks and keys into the game's actions.

use bevy::prelude::*;
use recess_rules::{
    Cell, Game, GameCommand,
    link::{Action, Event, Link, board::tiles},
};

use super::background_solver::BackgroundSolver;
use crate::{
    games::link::{entities::Cursor, ids},
    session::{
        CurrentGame,
        board::{Board, BoardLayout, SpawnBoard, cell_at, centre_of},
        in_game,
        input::{Control, ControlEvent, PointerEvent, PointerGesture},
        step::{RulesEvent, act, undo_or_redo},
    },
    ui::sound::Sound,
};

/// In cells, from the centre of a tile.
const FINGER_REACH: f32 = 0.95;

pub(super) fn plugin(app: &mut App) {
    let is_dealt =
        |mut events: MessageReader<RulesEvent<Link>>| events.read().filter(|event| event.0 == Event::Dealt).count() > 0;
    app.add_systems(SpawnBoard(Link::ID), attach_controls)
        .add_systems(Update, reset_cursor.run_if(is_dealt.and_then(in_game::<Link>)));
}

fn attach_controls(mut commands: Commands, board: Single<Entity, With<Board>>, link: CurrentGame<Link>) {
    commands
        .entity(*board)
        .observe(pick_by_pointer)
        .observe(pick_by_keys)
        .insert(BackgroundSolver::default())
        .with_child(Cursor { cell: first_tile(&link), is_shown: false });
}

fn reset_cursor(link: CurrentGame<Link>, mut cursor: Single<&mut Cursor>) {
    cursor.cell = first_tile(&link);
}

fn first_tile(link: &Link) -> Cell {
    tiles(link.board()).next().map(|(cell, _)| cell).unwrap_or_default()
}

/// A finger that lands on no tile means the nearest one within reach.
fn nearest_tile(link: &Link, point: Vec2) -> Cell {
    let distance = |cell: &Cell| centre_of(*cell).distance(point);
    let nearest = tiles(link.board()).map(|(cell, _)| cell).min_by(|a, b| distance(a).total_cmp(&distance(b)));
    nearest.filter(|cell| distance(cell) <= FINGER_REACH).unwrap_or(cell_at(point))
}

fn pick_by_pointer(
    pointer: On<PointerEvent>,
    mut commands: Commands,
    link: CurrentGame<Link>,
    mut cursor: Single<&mut Cursor>,
) {
    let cell = if pointer.is_touch { nearest_tile(&link, pointer.point) } else { cell_at(pointer.point) };
    match pointer.gesture {
        PointerGesture::Press if link.board().size().contains(cell) => {
            **cursor = Cursor { cell, is_shown: false };
            commands.queue(act::<Link>(Action::Pick(cell)));
        }
        PointerGesture::Cancel => commands.queue(act::<Link>(Action::Deselect)),
        _ => {}
    }
}

fn pick_by_keys(
    input: On<ControlEvent>,
    mut commands: Commands,
    link: CurrentGame<Link>,
    (solver, layout): (Single<&BackgroundSolver>, Single<&BoardLayout>),
    mut cursor: Single<&mut Cursor>,
) {
    if let Some(dir) = input.cursor_move() {
        **cursor =
            Cursor { cell: link.board().size().wrap(cursor.cell.step(layout.direction_on_board(dir))), is_shown: true };
        return commands.queue(Sound::Focus.play());
    }
    let action = match input.control {
        _ if !input.kind.is_press() => return,
        Control::Pick => {
            cursor.is_shown = true;
            Action::Pick(cursor.cell)
        }
        Control::Cancel => Action::Deselect,
        Control::Hint => solver.pair_for(link.board()).map_or(Action::Hint, Action::Show),
        ids::BOMB => Action::Bomb,
        ids::FOG => Action::Fog,
        Control::Undo => return commands.queue(undo_or_redo(GameCommand::Undo, 1)),
        Control::Redo => return commands.queue(undo_or_redo(GameCommand::Redo, 1)),
        ids::RESCUE => return commands.queue(undo_or_redo(GameCommand::Undo, solver.undos_to_safety(link.board()))),
        ids::SHUFFLE => Action::Shuffle,
        _ => return,
    };
    commands.queue(act::<Link>(action));
}
