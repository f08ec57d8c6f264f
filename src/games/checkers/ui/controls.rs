//! Lifting, carrying and putting down a marble, by pointer or by keys.

use std::time::Duration;

use bevy::{ecs::system::SystemParam, prelude::*};
use recess_rules::{
    Game, GameCommand, Phase,
    checkers::{Checkers, Hole, Holes, PartialMove, Refusal},
};

use super::{cursor::next_choice, hints::ask_for_hint};
use crate::{
    games::checkers::{
        entities::{BoardRotation, Carried, InHole, MoveSelection, Route, game_for_input},
        ids,
    },
    session::{
        CurrentGame,
        board::{Board, SpawnBoard},
        input::{Control, ControlEvent, PointerEvent, PointerGesture},
        online::OnlineScreens,
        step::{RulesRefusal, Step, StepPhase, act, step_was_accepted, undo_or_redo},
    },
    ui::sound::Sound,
};

/// How far from a legal hole a finger may land, in units of the distance between two holes.
const FINGER_REACH: f32 = 1.5;
const DOUBLE_CLICK: Duration = Duration::from_millis(400);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Step(Checkers::ID), reset_selection.after(StepPhase(Phase::LevelUp)).run_if(step_was_accepted))
        .add_systems(SpawnBoard(Checkers::ID), |mut commands: Commands, board: Single<Entity, With<Board>>| {
            commands.entity(*board).observe(move_by_pointer).observe(move_by_keys).with_child(MoveSelection::default());
        });
}

#[derive(SystemParam)]
struct MoveInput<'w, 's> {
    commands: Commands<'w, 's>,
    checkers: CurrentGame<'w, Checkers>,
    selection: Single<'w, 's, &'static mut MoveSelection>,
    marbles: Query<'w, 's, (Entity, &'static InHole, Option<&'static Carried>)>,
}

impl MoveInput<'_, '_> {
    fn game(&self) -> Checkers {
        game_for_input(&self.checkers.session).unwrap_or_else(|| (*self.checkers).clone())
    }

    fn may_enter_move(&self) -> bool {
        game_for_input(&self.checkers.session).is_some()
    }

    fn carried(&self) -> Option<(Entity, PartialMove)> {
        self.marbles.iter().find_map(|(marble, _, carried)| Some((marble, carried?.0.clone())))
    }

    /// Returns the holes of the marbles that can move or, while one is carried, the holes where it can be put.
    fn choices(&self) -> Holes {
        let game = self.game();
        let position = game.position();
        match self.carried() {
            Some((_, partial_move)) => partial_move.targets(position) | Holes::of(partial_move.at()),
            None => position.movable(),
        }
    }

    /// Returns the legal hole that a finger most likely means. The end of a drag may be any destination of the marble.
    fn nearest_legal(&self, point: Vec2, ends_drag: bool) -> Option<Hole> {
        let game = self.game();
        let position = game.position();
        let mut legal = self.choices();
        if let Some((_, partial_move)) = self.carried() {
            legal |= Holes::of(partial_move.origin());
            if ends_drag {
                legal |= position.destinations(partial_move.origin());
            } else if partial_move.as_move().is_none() {
                legal |= position.marbles(position.mover());
            }
        }
        BoardRotation::of(&self.checkers.session).nearest(legal, point, FINGER_REACH)
    }

    fn choose(&mut self, hole: Hole) {
        let lift_check = self.game().check_pick_up(hole);
        match self.carried() {
            None => self.lift(hole),
            Some((marble, partial_move)) if hole == partial_move.at() && partial_move.as_move().is_some() => {
                self.end_move(marble, &partial_move, Vec::new())
            }
            Some((_, partial_move)) if hole == partial_move.origin() => self.put_back(),
            Some((marble, partial_move)) if partial_move.targets(self.game().position()).contains(hole) => {
                self.hop(marble, partial_move, hole)
            }
            Some((_, partial_move)) if lift_check.is_ok() && partial_move.as_move().is_none() => {
                self.put_back();
                self.lift(hole);
            }
            Some((_, partial_move)) => {
                self.refuse(self.game().check_move(partial_move.origin(), hole).err().unwrap_or(Refusal::Unreachable))
            }
        }
    }

    fn lift(&mut self, hole: Hole) {
        let game = self.game();
        let position = game.position();
        let is_blocked_by_corner_rule = position.destinations(hole).is_empty() && position.must_leave_corner();
        let marble = self.marbles.iter().find(|(_, at, _)| at.0 == hole).map(|(marble, ..)| marble);
        match (self.game().check_pick_up(hole), marble) {
            (Ok(()), _) if is_blocked_by_corner_rule => self.refuse(Refusal::MustLeaveCorner),
            (Ok(()), Some(marble)) => {
                self.commands.entity(marble).insert(Carried(PartialMove::pick_up(position, hole)));
                self.commands.queue(Sound::Lift.play());
                self.selection.premove = None;
                self.selection.is_dragging = self.selection.pointer.is_some();
            }
            (refusal, _) => self.refuse(refusal.err().unwrap_or(Refusal::NoMarble)),
        }
    }

    fn hop(&mut self, marble: Entity, mut partial_move: PartialMove, to: Hole) {
        let route = partial_move.go_to(self.game().position(), to);
        if partial_move.targets(self.game().position()).is_empty() {
            self.end_move(marble, &partial_move, route);
        } else {
            self.commands.entity(marble).insert((Carried(partial_move), Route(route)));
        }
    }

    /// Submits the move. `unshown_route` is the part of its route that has not been animated yet.
    fn end_move(&mut self, marble: Entity, partial_move: &PartialMove, unshown_route: Vec<Hole>) {
        if !self.checkers.session.awaits_player() {
            self.put_back();
            self.selection.premove = Some((partial_move.origin(), partial_move.at()));
            return;
        }
        if let Some(complete_move) = partial_move.as_move() {
            self.commands.queue(act::<Checkers>(complete_move));
        }
        self.commands.entity(marble).try_insert(Route(unshown_route));
    }

    /// The end of a drag makes the whole move at once.
    fn end_drag(&mut self, hole: Hole) {
        let Some((marble, mut partial_move)) = self.carried().filter(|(_, partial_move)| partial_move.origin() != hole)
        else {
            return;
        };
        match self.game().check_move(partial_move.origin(), hole) {
            Ok(()) => {
                partial_move.go_to(self.game().position(), hole);
                self.end_move(marble, &partial_move, vec![hole]);
            }
            Err(refusal) => {
                self.put_back();
                self.refuse(refusal);
            }
        }
    }

    fn put_back(&mut self) {
        self.selection.premove = None;
        if let Some((marble, partial_move)) = self.carried() {
            self.commands.entity(marble).remove::<Carried>();
            self.commands.queue(ids::PUT_BACK_SOUND.play());
            self.selection.cursor = self.selection.cursor.and(Some(partial_move.origin()));
        }
    }

    fn refuse(&mut self, refusal: Refusal) {
        self.commands.write_message(RulesRefusal::<Checkers>(refusal));
    }
}

fn move_by_pointer(event: On<PointerEvent>, mut input: MoveInput, time: Res<Time<Real>>) {
    if event.is_touch {
        return move_by_finger(&event, &mut input);
    }
    input.selection.pointer = Some(event.point);
    input.selection.cursor = None;
    let session = &input.checkers.session;
    let hole = if input.may_enter_move() { BoardRotation::of(session).hole_at(event.point) } else { None };
    let was_dragging = event.gesture == PointerGesture::Release && std::mem::take(&mut input.selection.is_dragging);
    match (event.gesture, hole) {
        (PointerGesture::Press, Some(hole)) => {
            let previous_click = input.selection.last_click.replace((hole, time.elapsed()));
            let is_double_click =
                previous_click.is_some_and(|(other, at)| other == hole && time.elapsed() - at < DOUBLE_CLICK);
            // The second half of a double click ends a move that is still open, and does nothing else.
            if !is_double_click || input.carried().is_some_and(|(_, partial_move)| partial_move.as_move().is_some()) {
                input.choose(hole);
            }
        }
        (PointerGesture::Release, Some(hole)) if was_dragging => input.end_drag(hole),
        (PointerGesture::Cancel, _) => {
            input.selection.last_click = None;
            input.put_back();
        }
        _ => {}
    }
}

/// The marble follows the finger only during a drag.
fn move_by_finger(event: &PointerEvent, input: &mut MoveInput) {
    input.selection.cursor = None;
    let was_dragged = input.selection.pointer.take().is_some();
    match event.gesture {
        _ if !input.may_enter_move() => {}
        PointerGesture::Press => {
            match input.nearest_legal(event.point, false) {
                Some(hole) => input.choose(hole),
                None => input.put_back(),
            }
            input.selection.is_dragging = true;
        }
        PointerGesture::Move if input.selection.is_dragging => {
            let is_in_hand = input.carried().is_some_and(|(_, partial_move)| partial_move.as_move().is_none());
            input.selection.pointer = is_in_hand.then_some(event.point);
        }
        PointerGesture::Release if was_dragged => match input.nearest_legal(event.point, true) {
            Some(hole) => input.end_drag(hole),
            None => input.put_back(),
        },
        PointerGesture::Cancel => input.put_back(),
        PointerGesture::Move | PointerGesture::Release => {}
    }
}

fn move_by_keys(event: On<ControlEvent>, mut input: MoveInput) {
    let carried = input.carried();
    let choices = input.choices();
    let cursor = input.selection.cursor.filter(|&hole| choices.contains(hole));
    let start = carried
        .as_ref()
        .map(|(_, partial_move)| partial_move.at())
        .or(choices.iter().min_by_key(|hole| hole.steps_from_centre()));
    match (event.control, event.cursor_move(), carried) {
        (Control::Undo, ..) if event.kind.is_press() => input.commands.queue(undo),
        _ if !input.may_enter_move() => {}
        (_, Some(dir), _) => {
            let moved = cursor.map(|from| {
                next_choice(BoardRotation::of(&input.checkers.session), choices, from, dir).unwrap_or(from)
            });
            input.selection.pointer = None;
            input.selection.cursor = moved.or(start);
            input.commands.queue(Sound::Focus.play());
        }
        _ if !event.kind.is_press() => {}
        (Control::Hint, ..) if input.checkers.session.remote.is_none() => {
            input.commands.queue(|world: &mut World| {
                let _ = world.run_system_cached(ask_for_hint);
            });
        }
        (Control::Cancel, ..) => input.put_back(),
        (ids::DONE, _, Some((marble, partial_move))) if partial_move.as_move().is_some() => {
            input.end_move(marble, &partial_move, Vec::new())
        }
        (Control::Pick | ids::DONE, ..) => match cursor {
            Some(hole) => input.choose(hole),
            None => {
                input.selection.pointer = None;
                input.selection.cursor = start;
            }
        },
        _ => {}
    }
}

fn undo(world: &mut World) {
    if let Some(screens) = world.get_resource::<OnlineScreens>() {
        return (screens.ask_for_undo)(world);
    }
    undo_or_redo(GameCommand::Undo, 1).apply(world);
}

/// Drops any carried marble, since it belongs to the turn that has ended.
fn reset_selection(
    mut commands: Commands,
    checkers: CurrentGame<Checkers>,
    carried: Query<Entity, With<Carried>>,
    mut selection: Single<&mut MoveSelection>,
) {
    for marble in &carried {
        commands.entity(marble).try_remove::<Carried>();
    }
    selection.is_dragging = false;
    // The keyboard cursor resumes at the marble that this seat moved last.
    let own = checkers.position().marbles(checkers.mover());
    let next_cursor = checkers
        .last_route(checkers.mover())
        .last()
        .copied()
        .or(own.iter().min_by_key(|hole| hole.steps_from_centre()));
    let is_own =
        checkers.session.remote.map_or(checkers.mover_is_person(), |remote| remote.seat == Some(checkers.mover()));
    if is_own && selection.cursor.is_some() {
        selection.cursor = next_cursor;
    }
}
