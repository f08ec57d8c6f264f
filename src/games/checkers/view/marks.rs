//! What is drawn on the wood: last moves, the holes within reach, and the cursor.

use bevy::prelude::*;
use recess_rules::{
    Game, Seat, Status,
    checkers::{Checkers, Hole, PartialMove},
};

use super::{ViewSet, color_of};
use crate::{
    games::checkers::entities::{BoardRotation, Carried, MoveHint, MoveSelection, game_for_input},
    session::{
        CurrentGame,
        board::{Board, SpawnBoard},
    },
    ui::{
        art::{Art, placed},
        theme::hex,
    },
};

const HIGHLIGHT_COLOR: Color = hex(0xfff3c4);
const HINT_COLOR: Color = hex(0x12e0b8);
const DOT_SIZE: f32 = 0.22;
const TARGET_SIZE: f32 = 0.5;
const RING_SIZE: f32 = 0.7;
const CURSOR_SIZE: f32 = 1.14;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(SpawnBoard(Checkers::ID), spawn_marks_and_preload_art)
        .add_systems(Update, draw_marks.in_set(ViewSet));
}

/// The parent of all marks. It holds the state that they were drawn for, so that they are redrawn only when it changes.
#[derive(Component, Default, PartialEq)]
#[require(Transform, Visibility)]
struct Marks {
    steps: Option<u64>,
    partial_move: Option<PartialMove>,
    cursor: Option<Hole>,
    hint: Option<MoveHint>,
    premove: Option<(Hole, Hole)>,
}

fn shape(name: &'static str, side: f32, colour: Color) -> (Art, Sprite) {
    Art::new(name).shaded(Vec2::splat(side), colour)
}

fn spawn_marks_and_preload_art(mut commands: Commands, board: Single<Entity, With<Board>>) {
    let mut board = commands.entity(*board);
    board.with_child(Marks::default());
    for (name, side) in [
        ("shapes/disc", DOT_SIZE),
        ("shapes/disc", TARGET_SIZE),
        ("shapes/ring", RING_SIZE),
        ("shapes/ring", CURSOR_SIZE),
        ("shapes/glow", CURSOR_SIZE),
    ] {
        board.with_child(Art::new(name).preloaded(side));
    }
}

fn draw_marks(
    mut commands: Commands,
    checkers: CurrentGame<Checkers>,
    selection: Single<(&MoveSelection, Option<&MoveHint>)>,
    carried: Option<Single<&Carried>>,
    marks: Single<(Entity, &mut Marks)>,
) {
    let (entity, mut marks) = marks.into_inner();
    let partial_move = carried.map(|carried| carried.0.clone());
    let steps = checkers.session.play.steps();
    let hint = selection.1.copied().filter(|hint| hint.steps == steps);
    let &MoveSelection { cursor, premove, .. } = selection.0;
    if !marks.set_if_neq(Marks { steps: Some(steps), partial_move, cursor, hint, premove }) {
        return;
    }
    let rotation = BoardRotation::of(&checkers.session);
    let for_input = game_for_input(&checkers.session);
    let position = for_input.as_ref().unwrap_or(&checkers).position();
    let mut parent = commands.entity(entity);
    parent.despawn_related::<Children>();
    for seat in checkers.options().seats_from(Seat::FIRST) {
        draw_route(&mut parent, rotation, checkers.last_route(seat), color_of(checkers.options().colour(seat)));
    }
    if let Some(MoveHint { holes: (from, to), .. }) = marks.hint {
        draw_hint(&mut parent, rotation, &PartialMove::pick_up(position, from).go_to(position, to));
    }
    if let Some((from, to)) = premove {
        draw_hint(&mut parent, rotation, &[from, to]);
    }
    let mut mark = |hole, shape, layer| {
        parent.with_child((shape, placed(rotation.centre_of(hole), layer)));
    };
    match &marks.partial_move {
        Some(partial_move) => {
            mark(partial_move.origin(), shape("shapes/ring", RING_SIZE, HIGHLIGHT_COLOR), 1.2);
            for hole in partial_move.targets(position).iter() {
                mark(hole, shape("shapes/glow", CURSOR_SIZE, HIGHLIGHT_COLOR), 1.1);
                mark(hole, shape("shapes/disc", TARGET_SIZE, HIGHLIGHT_COLOR), 1.2);
            }
        }
        // When the mover must leave their corner, the marbles that may move are ringed.
        None if position.must_leave_corner() && checkers.status() == Status::Playing => {
            for hole in position.movable().iter() {
                mark(hole, shape("shapes/ring", CURSOR_SIZE, HIGHLIGHT_COLOR), 1.2);
            }
        }
        None => {}
    }
    if let Some(hole) = marks.cursor {
        mark(hole, shape("shapes/ring", CURSOR_SIZE, hex(0x14213d)), 3.0);
    }
}

/// Draws a ring where the marble began, and a dotted line along its route.
fn draw_route(parent: &mut EntityCommands, rotation: BoardRotation, route: &[Hole], colour: Color) {
    let stops: Vec<Vec2> = route.iter().map(|&hole| rotation.centre_of(hole)).collect();
    if let Some(&start) = stops.first() {
        parent.with_child((shape("shapes/ring", RING_SIZE, colour), placed(start, 1.0)));
    }
    for leg in stops.windows(2) {
        let dots = (leg[0].distance(leg[1]) * 2.0).round();
        for dot in 1..=dots as u8 {
            parent.with_child((
                shape("shapes/disc", DOT_SIZE, colour),
                placed(leg[0].lerp(leg[1], f32::from(dot) / dots), 1.0),
            ));
        }
    }
}

/// Draws a bold line over the marbles, with a ring at either end and a spot at each landing.
fn draw_hint(parent: &mut EntityCommands, rotation: BoardRotation, route: &[Hole]) {
    let stops: Vec<Vec2> = route.iter().map(|&hole| rotation.centre_of(hole)).collect();
    for leg in stops.windows(2) {
        // Overlapping discs have smooth edges at any angle, which a turned rectangle has not.
        let dots = (leg[0].distance(leg[1]) * 20.0).round();
        for dot in 0..dots as u16 {
            let place = placed(leg[0].lerp(leg[1], f32::from(dot) / dots), 2.6).with_scale(Vec3::splat(0.65));
            parent.with_child((shape("shapes/disc", DOT_SIZE, HINT_COLOR), place));
        }
        parent.with_child((shape("shapes/disc", TARGET_SIZE, HINT_COLOR), placed(leg[1], 2.6)));
    }
    for &end in stops.first().into_iter().chain(stops.last()) {
        parent.with_child((shape("shapes/ring", CURSOR_SIZE, HINT_COLOR), placed(end, 2.6)));
    }
}
