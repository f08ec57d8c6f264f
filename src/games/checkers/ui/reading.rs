//! Checkers in words: what the cursor is on, each move as it is made, and the answers to the reading keys.

use bevy::prelude::*;
use recess_rules::{
    Cell, Game, LocalizedText, Seat, Status,
    checkers::{Checkers, Event, Hole, Holes, Move, PartialMove},
    notation::cell_name,
    tr,
};

use super::scoreboard::{standing_text, turn_text};
use crate::{
    games::checkers::{
        entities::{BoardRotation, Carried, MoveHint, MoveSelection, game_for_input},
        view::{name_of, player_of, refusal_text},
    },
    screens::board_reading::{self, ReadableGame, describe_runs},
    session::{
        CurrentGame, Session, in_game,
        step::{RulesEvent, act},
    },
    ui::accessibility::{AccessibilityTree, Announcement},
};

pub(super) fn plugin(app: &mut App) {
    let is_heard = resource_exists::<AccessibilityTree>.and_then(in_game::<Checkers>);
    app.add_plugins(board_reading::plugin::<Checkers>)
        .add_systems(Update, (announce_moves, announce_hint, announce_cursor).chain().run_if(is_heard));
}

/// Puts a game into words. Holes are named as the player sees the board, with their own corner at the bottom.
struct BoardDescription<'a> {
    session: &'a Session,
    checkers: &'a Checkers,
    rotation: BoardRotation,
}

impl<'a> BoardDescription<'a> {
    fn new(session: &'a Session) -> Self {
        let checkers = session.game().expect("a board is read only while its game is the current one");
        Self { session, checkers, rotation: BoardRotation::of(session) }
    }

    fn of(world: &'a World) -> Self {
        Self::new(world.resource())
    }

    fn name(&self, hole: Hole) -> String {
        cell_name(self.rotation.cell_of(hole))
    }

    fn in_reading_order(&self, holes: Holes) -> Vec<Hole> {
        let mut holes: Vec<Hole> = holes.iter().collect();
        holes.sort_by_key(|&hole| self.rotation.cell_of(hole));
        holes
    }

    fn names(&self, holes: Holes) -> String {
        self.in_reading_order(holes).into_iter().map(|hole| self.name(hole)).collect::<Vec<_>>().join(", ")
    }

    fn all_holes(&self) -> Vec<Hole> {
        self.in_reading_order(self.checkers.options().star().holes)
    }

    fn contents(&self, hole: Hole) -> LocalizedText {
        match self.checkers.position().owner(hole) {
            Some(seat) => name_of(self.checkers.options().colour(seat)),
            None => tr!("read-empty"),
        }
    }

    fn cursor(&self, hole: Hole, carried: Option<&PartialMove>) -> LocalizedText {
        let cell = self.name(hole);
        match carried {
            Some(carried) if carried.at() != hole => tr!("checkers-read-target", cell = cell),
            Some(carried) if carried.as_move().is_some() => tr!("checkers-read-hopped", cell = cell),
            Some(_) => tr!("checkers-read-lifted", cell = cell),
            None => tr!("read-cell", cell = cell, contents = self.contents(hole)),
        }
    }

    fn route(&self, seat: Seat, route: &[Hole]) -> Option<LocalizedText> {
        let (from, to) = (self.name(*route.first()?), self.name(*route.last()?));
        Some(tr!("checkers-read-move", seat = player_of(self.session, seat), from = from, to = to))
    }

    fn moves_from(&self, from: Hole, targets: Holes) -> LocalizedText {
        tr!("checkers-read-moves", from = self.name(from), targets = self.names(targets))
    }
}

fn cursor_of(world: &mut World) -> Option<Hole> {
    world.query::<&MoveSelection>().single(world).ok()?.cursor
}

fn carried_in(world: &mut World) -> Option<PartialMove> {
    world.query::<&Carried>().single(world).ok().map(|carried| carried.0.clone())
}

impl ReadableGame for Checkers {
    const EXAMPLE_MOVE: &str = "N12 M13";

    fn rows(world: &mut World) -> Vec<i32> {
        let board = BoardDescription::of(world);
        let mut rows: Vec<i32> = board.all_holes().into_iter().map(|hole| board.rotation.cell_of(hole).row).collect();
        rows.dedup();
        rows
    }

    fn cursor_row(world: &mut World) -> Option<i32> {
        cursor_of(world).map(|hole| BoardDescription::of(world).rotation.cell_of(hole).row)
    }

    fn read_row(world: &mut World, row: i32) -> Vec<LocalizedText> {
        let board = BoardDescription::of(world);
        let mut cells = Vec::new();
        for hole in board.all_holes() {
            let cell = board.rotation.cell_of(hole);
            if cell.row == row {
                cells.push((cell.col + 1, board.contents(hole)));
            }
        }
        describe_runs(&cells)
    }

    fn read_position(world: &mut World) -> LocalizedText {
        let (cursor, carried) = (cursor_of(world), carried_in(world));
        let board = BoardDescription::of(world);
        let mut parts = Vec::from_iter(cursor.map(|hole| board.cursor(hole, carried.as_ref())));
        parts.extend(turn_text(world));
        for seat in board.checkers.options().seats_from(board.checkers.mover()) {
            if let Some((standing, _)) = standing_text(world, seat) {
                let marbles = board.checkers.position().marbles(seat);
                let key = if marbles.is_empty() { "checkers-read-seat-gone" } else { "checkers-read-seat" };
                let (name, holes) = (player_of(board.session, seat), board.names(marbles));
                parts.push(tr!(key, seat = name, standing = standing, holes = holes));
            }
        }
        LocalizedText::list(parts)
    }

    fn read_moves(world: &mut World) -> LocalizedText {
        let carried = carried_in(world);
        let board = BoardDescription::of(world);
        let Some(checkers) = game_for_input(board.session) else { return tr!("checkers-read-wait") };
        let position = checkers.position();
        if let Some(carried) = carried {
            return board.moves_from(carried.at(), carried.targets(position));
        }
        let movable = board.in_reading_order(position.movable());
        let moves = movable.into_iter().map(|from| board.moves_from(from, position.destinations(from)));
        LocalizedText::list(moves.collect())
    }

    fn read_last_move(world: &mut World) -> LocalizedText {
        let board = BoardDescription::of(world);
        // The newest comes first.
        let mut seats: Vec<Seat> = board.checkers.options().seats_from(board.checkers.mover()).collect();
        seats.reverse();
        let moves: Vec<_> =
            seats.into_iter().filter_map(|seat| board.route(seat, board.checkers.last_route(seat))).collect();
        if moves.is_empty() { tr!("read-no-move-yet") } else { LocalizedText::list(moves) }
    }

    fn play_typed(world: &mut World, from: Cell, to: Cell) -> Result<(), LocalizedText> {
        let board = BoardDescription::of(world);
        let hole_at = |cell: Cell| {
            let hole = board.all_holes().into_iter().find(|&hole| board.rotation.cell_of(hole) == cell);
            hole.ok_or_else(|| tr!("typed-move-off-board", cell = cell_name(cell)))
        };
        let (from, to) = (hole_at(from)?, hole_at(to)?);
        if !board.session.awaits_player() {
            return Err(tr!("checkers-read-wait"));
        }
        board.checkers.check_move(from, to).map_err(refusal_text)?;
        act::<Self>(Move::between(from, to))(world);
        Ok(())
    }
}

fn announce_moves(
    checkers: CurrentGame<Checkers>,
    mut events: MessageReader<RulesEvent<Checkers>>,
    mut commands: Commands,
) {
    let board = BoardDescription::new(&checkers.session);
    let mut has_moved = false;
    for event in events.read() {
        if let Event::Moved { from, to } = **event
            && let Some(words) = checkers.position().owner(to).and_then(|seat| board.route(seat, &[from, to]))
        {
            commands.write_message(Announcement(words));
            has_moved = true;
        }
    }
    if has_moved && checkers.session.status() == Status::Playing && checkers.session.awaits_player() {
        commands.queue(|world: &mut World| {
            if let Some(turn) = turn_text(world) {
                world.write_message(Announcement(turn));
            }
        });
    }
}

fn announce_hint(checkers: CurrentGame<Checkers>, hint: Single<&MoveHint, Changed<MoveHint>>, mut commands: Commands) {
    let board = BoardDescription::new(&checkers.session);
    let (from, to) = hint.holes;
    commands.write_message(Announcement(tr!("read-hint", from = board.name(from), to = board.name(to))));
}

fn announce_cursor(
    checkers: CurrentGame<Checkers>,
    selection: Single<&MoveSelection>,
    carried: Option<Single<&Carried>>,
    mut commands: Commands,
    mut last: Local<(Option<Hole>, Option<PartialMove>, u64)>,
) {
    let steps = checkers.session.play.steps();
    let now = (selection.cursor, carried.map(|carried| carried.0.clone()), steps);
    // After a move the cursor jumps by itself, and the move is the news.
    if now != *last
        && steps == last.2
        && let Some(hole) = now.0
    {
        commands.write_message(Announcement(BoardDescription::new(&checkers.session).cursor(hole, now.1.as_ref())));
    }
    *last = now;
}
