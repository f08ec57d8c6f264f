//! Turns clicks and keys into the game's actions.

use bevy::prelude::*;
use recess_rules::{
    Cell, Game, GameCommand, Seat,
    link::{Action, Board as Tiles, BoardEvent, Link, board::tiles},
};

use super::background_solver::BackgroundSolver;
use crate::{
    games::link::{
        entities::{Cursor, origin_of_full, own_extent},
        ids,
    },
    session::{
        CurrentGame,
        board::{Board, BoardLayout, SpawnBoard, cell_at, centre_of},
        in_game,
        input::{Control, ControlEvent, InputSeats, PointerEvent, PointerGesture},
        precompute::submit_dealing,
        step::{RulesEvent, submit, undo_or_redo},
    },
    ui::sound::Sound,
};

/// In cells, from the centre of a tile.
const FINGER_REACH: f32 = 0.95;

pub(super) fn plugin(app: &mut App) {
    let is_dealt = |mut events: MessageReader<RulesEvent<Link>>| {
        events.read().filter(|event| event.0.1 == BoardEvent::Dealt).count() > 0
    };
    app.add_systems(SpawnBoard(Link::ID), attach_controls)
        .add_systems(Update, reset_cursors.run_if(is_dealt.and_then(in_game::<Link>)));
}

fn attach_controls(mut commands: Commands, board: Single<Entity, With<Board>>, link: CurrentGame<Link>) {
    let mut board = commands.entity(*board);
    board.observe(pick_by_pointer).observe(pick_by_keys).insert(BackgroundSolver::default());
    for seat in link.people() {
        board.with_child(Cursor { seat, cell: first_tile(&link), is_shown: false });
    }
}

fn reset_cursors(link: CurrentGame<Link>, mut cursors: Query<&mut Cursor>) {
    for mut cursor in &mut cursors {
        cursor.cell = first_tile(&link);
    }
}

fn first_tile(link: &Link) -> Cell {
    tiles(link.board()).next().map(|(cell, _)| cell).unwrap_or_default()
}

fn act_for(seat: Seat, action: Action) -> impl Command {
    move |world: &mut World| submit::<Link>(world, Some(seat), GameCommand::Act(action))
}

/// A finger that lands on no tile means the nearest one within reach.
fn nearest_tile(board: &Tiles, point: Vec2) -> Cell {
    let distance = |cell: &Cell| centre_of(*cell).distance(point);
    let nearest = tiles(board).map(|(cell, _)| cell).min_by(|a, b| distance(a).total_cmp(&distance(b)));
    nearest.filter(|cell| distance(cell) <= FINGER_REACH).unwrap_or(cell_at(point))
}

/// The pointer plays for whoever's board it is on, so that two people can share a touch screen.
fn pick_by_pointer(
    pointer: On<PointerEvent>,
    mut commands: Commands,
    link: CurrentGame<Link>,
    mut cursors: Query<&mut Cursor>,
) {
    let point_on = |seat| pointer.point - origin_of_full(&link, seat).unwrap_or_default();
    let people = link.people();
    let Some(&seat) = people.iter().find(|&&seat| point_on(seat).x <= own_extent(&link).max.x).or(people.last()) else {
        return;
    };
    let Some(board) = link.side(seat).map(|side| side.board()) else { return };
    let cell = if pointer.is_touch { nearest_tile(board, point_on(seat)) } else { cell_at(point_on(seat)) };
    match pointer.gesture {
        PointerGesture::Press if board.size().contains(cell) => {
            if let Some(mut cursor) = cursors.iter_mut().find(|cursor| cursor.seat == seat) {
                *cursor = Cursor { seat, cell, is_shown: false };
            }
            commands.queue(act_for(seat, Action::Pick(cell)));
        }
        PointerGesture::Cancel => commands.queue(act_for(seat, Action::Deselect)),
        _ => {}
    }
}

fn pick_by_keys(
    input: On<ControlEvent>,
    mut commands: Commands,
    (link, seats): (CurrentGame<Link>, InputSeats),
    (solver, layout): (Single<&BackgroundSolver>, Single<&BoardLayout>),
    mut cursors: Query<&mut Cursor>,
) {
    let Some(seat) = seats.seat_of(input.device, &link.people()) else { return };
    let Some((side, mut cursor)) = link.side(seat).zip(cursors.iter_mut().find(|cursor| cursor.seat == seat)) else {
        return;
    };
    if let Some(dir) = input.cursor_move() {
        cursor.cell = side.board().size().wrap(cursor.cell.step(layout.direction_on_board(dir)));
        cursor.is_shown = true;
        return commands.queue(Sound::Focus.play());
    }
    let action = match input.control {
        _ if !input.kind.is_press() => return,
        Control::Pick => {
            cursor.is_shown = true;
            Action::Pick(cursor.cell)
        }
        Control::Cancel => Action::Deselect,
        Control::Hint => solver.pair_for(side.board(), side.shift()).map_or(Action::Hint, Action::Show),
        ids::BOMB => Action::Bomb,
        ids::FOG => Action::Fog,
        ids::SHUFFLE if !link.has_party() => {
            return commands.queue(move |world: &mut World| submit_dealing::<Link>(world, seat, Action::Shuffle));
        }
        ids::SHUFFLE => Action::Shuffle,
        _ if link.has_party() => return,
        Control::Undo => return commands.queue(undo_or_redo(GameCommand::Undo, 1)),
        Control::Redo => return commands.queue(undo_or_redo(GameCommand::Redo, 1)),
        ids::RESCUE => return commands.queue(undo_or_redo(GameCommand::Undo, solver.undos_to_safety(link.board()))),
        _ => return,
    };
    commands.queue(act_for(seat, action));
}
