//! Lifting, carrying and putting down a marble, by pointer or by keys.

use std::time::Duration;

use bevy::{ecs::system::SystemParam, prelude::*};
use recess_rules::{
    Game, GameCommand, Phase,
    checkers::{Checkers, Hole, Holes, PartialMove, Refusal},
};

use super::{cursor::next_choice, hints::ask_for_hint, online};
use crate::{
    games::checkers::entities::{BoardRotation, Carried, InHole, MoveSelection, Route},
    session::{
        CurrentGame, Session,
        board::{Board, SpawnBoard},
        input::{Control, ControlInput, PointerGesture, PointerInput, PressKind},
        step::{RulesRefusal, Step, StepPhase, act, step_was_accepted, submit_common},
    },
    ui::sound::Sound,
};

const DOUBLE_CLICK: Duration = Duration::from_millis(400);

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Step(Checkers::ID), empty_hand.after(StepPhase(Phase::LevelUp)).run_if(step_was_accepted))
        .add_systems(SpawnBoard(Checkers::ID), |mut commands: Commands, board: Single<Entity, With<Board>>| {
            commands.entity(*board).observe(move_by_pointer).observe(move_by_keys).with_child(MoveSelection::default());
        });
}

#[derive(SystemParam)]
struct MoveInput<'w, 's> {
    commands: Commands<'w, 's>,
    checkers: CurrentGame<'w, Checkers>,
    hand: Single<'w, 's, &'static mut MoveSelection>,
    marbles: Query<'w, 's, (Entity, &'static InHole, Option<&'static Carried>)>,
}

impl MoveInput<'_, '_> {
    fn carried(&self) -> Option<(Entity, PartialMove)> {
        self.marbles.iter().find_map(|(marble, _, carried)| Some((marble, carried?.0.clone())))
    }

    /// The marbles that can move, or with one in hand, the holes where it can be put.
    fn choices(&self) -> Holes {
        let position = self.checkers.position();
        match self.carried() {
            Some((_, carry)) => carry.targets(position) | Holes::of(carry.at()),
            None => {
                position.moves().filter(|(_, destinations)| !destinations.is_empty()).map(|(hole, _)| hole).collect()
            }
        }
    }

    fn choose(&mut self, hole: Hole) {
        let may_lift = self.checkers.check_lift(hole);
        match self.carried() {
            None => self.lift(hole),
            Some((marble, carry)) if hole == carry.at() && carry.as_move().is_some() => {
                self.end_move(marble, &carry, Vec::new())
            }
            Some((_, carry)) if hole == carry.origin() => self.put_back(),
            Some((marble, carry)) if carry.targets(self.checkers.position()).contains(hole) => {
                self.hop(marble, carry, hole)
            }
            Some((_, carry)) if may_lift.is_ok() && carry.as_move().is_none() => {
                self.put_back();
                self.lift(hole);
            }
            Some((_, carry)) => {
                self.refuse(self.checkers.check_move(carry.origin(), hole).err().unwrap_or(Refusal::Unreachable))
            }
        }
    }

    fn lift(&mut self, hole: Hole) {
        let position = self.checkers.position();
        let is_held_back = position.destinations(hole).is_empty() && position.must_leave_corner();
        let marble = self.marbles.iter().find(|(_, at, _)| at.0 == hole).map(|(marble, ..)| marble);
        match (self.checkers.check_lift(hole), marble) {
            (Ok(()), _) if is_held_back => self.refuse(Refusal::MustLeaveCorner),
            (Ok(()), Some(marble)) => {
                self.commands.entity(marble).insert(Carried(PartialMove::lift(position, hole)));
                self.commands.queue(Sound::Lift.play());
                self.hand.is_dragging = self.hand.pointer.is_some();
            }
            (refusal, _) => self.refuse(refusal.err().unwrap_or(Refusal::NoMarble)),
        }
    }

    fn hop(&mut self, marble: Entity, mut carry: PartialMove, to: Hole) {
        let way = carry.go_to(self.checkers.position(), to);
        if carry.targets(self.checkers.position()).is_empty() {
            self.end_move(marble, &carry, way);
        } else {
            self.commands.entity(marble).insert((Carried(carry), Route(way)));
        }
    }

    /// `unseen` is the part of its way that the marble has not yet been shown going.
    fn end_move(&mut self, marble: Entity, carry: &PartialMove, unseen: Vec<Hole>) {
        carry.as_move().into_iter().for_each(|whole| self.commands.queue(act::<Checkers>(whole)));
        self.commands.entity(marble).try_insert(Route(unseen));
    }

    /// The end of a drag makes the whole move at once.
    fn let_go(&mut self, hole: Hole) {
        let Some((marble, mut carry)) = self.carried().filter(|(_, carry)| carry.origin() != hole) else { return };
        match self.checkers.check_move(carry.origin(), hole) {
            Ok(()) => {
                carry.go_to(self.checkers.position(), hole);
                self.end_move(marble, &carry, vec![hole]);
            }
            Err(refusal) => {
                self.put_back();
                self.refuse(refusal);
            }
        }
    }

    fn put_back(&mut self) {
        if let Some((marble, carry)) = self.carried() {
            self.commands.entity(marble).remove::<Carried>();
            self.commands.queue(Sound::PutBack.play());
            self.hand.cursor = self.hand.cursor.and(Some(carry.origin()));
        }
    }

    fn refuse(&mut self, refusal: Refusal) {
        self.commands.write_message(RulesRefusal::<Checkers>(refusal));
    }
}

fn move_by_pointer(pointed: On<PointerInput>, mut mover: MoveInput, time: Res<Time<Real>>) {
    (mover.hand.pointer, mover.hand.cursor) = (Some(pointed.point), None);
    let hole = BoardRotation::of(&mover.checkers.session)
        .hole_at(pointed.point)
        .filter(|_| mover.checkers.session.awaits_player());
    let was_dragging = pointed.gesture == PointerGesture::Release && std::mem::take(&mut mover.hand.is_dragging);
    match (pointed.gesture, hole) {
        (PointerGesture::Press, Some(hole)) => {
            let before = mover.hand.last_click.replace((hole, time.elapsed()));
            let is_second = before.is_some_and(|(other, at)| other == hole && time.elapsed() - at < DOUBLE_CLICK);
            // The second half of a double click ends a move that is still open, and does nothing else.
            if !is_second || mover.carried().is_some_and(|(_, carry)| carry.as_move().is_some()) {
                mover.choose(hole);
            }
        }
        (PointerGesture::Release, Some(hole)) if was_dragging => mover.let_go(hole),
        (PointerGesture::Cancel, _) => {
            mover.hand.last_click = None;
            mover.put_back();
        }
        _ => {}
    }
}

fn move_by_keys(used: On<ControlInput>, mut mover: MoveInput) {
    let carried = mover.carried();
    let choices = mover.choices();
    let cursor = mover.hand.cursor.filter(|&hole| choices.contains(hole));
    let start =
        carried.as_ref().map(|(_, carry)| carry.at()).or(choices.iter().min_by_key(|hole| hole.steps_from_centre()));
    match (used.control, used.cursor_move(), carried) {
        (Control::Undo, ..) if used.stroke.is_press() => mover.commands.queue(undo),
        // Not on the press, whose repeats would be typed.
        (Control::Chat, ..) if used.stroke == PressKind::Release => mover.commands.queue(online::start_typing),
        _ if !mover.checkers.session.awaits_player() => {}
        (_, Some(dir), _) => {
            let moved = cursor.map(|from| {
                next_choice(BoardRotation::of(&mover.checkers.session), choices, from, dir).unwrap_or(from)
            });
            (mover.hand.pointer, mover.hand.cursor) = (None, moved.or(start));
            mover.commands.queue(Sound::Focus.play());
        }
        _ if !used.stroke.is_press() => {}
        (Control::Hint, ..) if mover.checkers.session.remote.is_none() => {
            mover.commands.queue(|world: &mut World| _ = world.run_system_cached(ask_for_hint))
        }
        (Control::Cancel, ..) => mover.put_back(),
        (Control::Done, _, Some((marble, carry))) if carry.as_move().is_some() => {
            mover.end_move(marble, &carry, Vec::new())
        }
        (Control::Pick | Control::Done, ..) => match cursor {
            Some(hole) => mover.choose(hole),
            None => (mover.hand.pointer, mover.hand.cursor) = (None, start),
        },
        _ => {}
    }
}

fn undo(world: &mut World) {
    if world.resource::<Session>().remote.is_some() {
        return online::ask_for_undo(world);
    }
    let can_undo = world.resource::<Session>().play.can_undo();
    (if can_undo { Sound::Undo } else { Sound::Refuse }).play()(world);
    if can_undo {
        submit_common(world, GameCommand::Undo);
    }
}

/// Whatever was in the hand belongs to the turn that has ended.
fn empty_hand(
    mut commands: Commands,
    checkers: CurrentGame<Checkers>,
    carried: Query<Entity, With<Carried>>,
    mut hand: Single<&mut MoveSelection>,
) {
    carried.iter().for_each(|marble| _ = commands.entity(marble).try_remove::<Carried>());
    hand.is_dragging = false;
    // The keys go on from the marble that this seat moved last.
    let own = checkers.position().marbles(checkers.mover());
    let resumed = checkers
        .last_route(checkers.mover())
        .last()
        .copied()
        .or(own.iter().min_by_key(|hole| hole.steps_from_centre()));
    let is_own =
        checkers.session.remote.map_or(checkers.mover_is_person(), |remote| remote.seat == Some(checkers.mover()));
    hand.cursor = hand.cursor.and_then(|cursor| if is_own { resumed } else { Some(cursor) });
}
