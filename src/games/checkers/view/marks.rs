//! What is drawn on the wood: last moves, the holes within reach, and the cursor.

use bevy::prelude::*;
use recess_rules::{
    Game, Seat, Status,
    checkers::{Checkers, Hole, PartialMove},
};

use super::{ViewSet, paint_of};
use crate::{
    games::checkers::entities::{Advice, BoardRotation, Carried, MoveSelection},
    session::{
        CurrentGame,
        board::{Board, SpawnBoard},
    },
    ui::{
        art::{Art, placed},
        theme::hex,
    },
};

const LIGHT: Color = hex(0xfff3c4);
const ADVICE: Color = hex(0x12e0b8);
const DOT: f32 = 0.22;
const TARGET: f32 = 0.5;
const RING: f32 = 0.7;
const CURSOR: f32 = 1.14;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(SpawnBoard(Checkers::ID), stock_art).add_systems(Update, draw_marks.in_set(ViewSet));
}

/// The parent of all marks, with what they were drawn for.
#[derive(Component, Default, PartialEq)]
#[require(Transform, Visibility)]
struct Marks {
    steps: Option<u64>,
    carry: Option<PartialMove>,
    cursor: Option<Hole>,
    advice: Option<Advice>,
}

fn shape(name: &'static str, side: f32, colour: Color) -> (Art, Sprite) {
    Art::new(name).shaded(Vec2::splat(side), colour)
}

fn stock_art(mut commands: Commands, board: Single<Entity, With<Board>>) {
    let mut board = commands.entity(*board);
    board.with_child(Marks::default());
    for (name, side) in [
        ("shapes/disc", DOT),
        ("shapes/disc", TARGET),
        ("shapes/ring", RING),
        ("shapes/ring", CURSOR),
        ("shapes/glow", CURSOR),
    ] {
        board.with_child(Art::new(name).in_reserve(side));
    }
}

fn draw_marks(
    mut commands: Commands,
    checkers: CurrentGame<Checkers>,
    hand: Single<(&MoveSelection, Option<&Advice>)>,
    carried: Option<Single<&Carried>>,
    marks: Single<(Entity, &mut Marks)>,
) {
    let (entity, mut marks) = marks.into_inner();
    let carry = carried.map(|carried| carried.0.clone());
    let steps = checkers.session.play.steps();
    let advice = hand.1.copied().filter(|advice| advice.steps == steps);
    if !marks.set_if_neq(Marks { steps: Some(steps), carry, cursor: hand.0.cursor, advice }) {
        return;
    }
    let (facing, position) = (BoardRotation::of(&checkers.session), checkers.position());
    let mut parent = commands.entity(entity);
    parent.despawn_related::<Children>();
    for seat in checkers.options().seats_from(Seat::FIRST) {
        draw_route(&mut parent, facing, checkers.last_route(seat), paint_of(checkers.options().colour(seat)));
    }
    if let Some(Advice { holes: (from, to), .. }) = marks.advice {
        draw_advice(&mut parent, facing, &PartialMove::lift(position, from).go_to(position, to));
    }
    let mut mark = |hole, shape, layer| _ = parent.with_child((shape, placed(facing.centre_of(hole), layer)));
    match &marks.carry {
        Some(carry) => {
            mark(carry.origin(), shape("shapes/ring", RING, LIGHT), 1.2);
            for hole in carry.targets(position).iter() {
                mark(hole, shape("shapes/glow", CURSOR, LIGHT), 1.1);
                mark(hole, shape("shapes/disc", TARGET, LIGHT), 1.2);
            }
        }
        // Where the choice is narrowed, it shows which marbles are left to choose from.
        None if position.must_leave_corner() && checkers.status() == Status::Playing => {
            let movable = position.moves().filter(|(_, destinations)| !destinations.is_empty());
            movable.for_each(|(hole, _)| mark(hole, shape("shapes/ring", CURSOR, LIGHT), 1.2));
        }
        None => {}
    }
    marks.cursor.into_iter().for_each(|hole| mark(hole, shape("shapes/ring", CURSOR, hex(0x14213d)), 3.0));
}

/// A ring where the marble began, and a dotted line along its way.
fn draw_route(parent: &mut EntityCommands, facing: BoardRotation, route: &[Hole], colour: Color) {
    let stops: Vec<Vec2> = route.iter().map(|&hole| facing.centre_of(hole)).collect();
    stops
        .first()
        .into_iter()
        .for_each(|&start| _ = parent.with_child((shape("shapes/ring", RING, colour), placed(start, 1.0))));
    for leg in stops.windows(2) {
        let dots = (leg[0].distance(leg[1]) * 2.0).round();
        for dot in 1..=dots as u8 {
            parent.with_child((
                shape("shapes/disc", DOT, colour),
                placed(leg[0].lerp(leg[1], f32::from(dot) / dots), 1.0),
            ));
        }
    }
}

/// A bold line over the marbles, with a ring at either end and a spot at each landing.
fn draw_advice(parent: &mut EntityCommands, facing: BoardRotation, route: &[Hole]) {
    let stops: Vec<Vec2> = route.iter().map(|&hole| facing.centre_of(hole)).collect();
    for leg in stops.windows(2) {
        // Overlapping discs have smooth edges at any angle, which a turned rectangle has not.
        let dots = (leg[0].distance(leg[1]) * 20.0).round();
        for dot in 0..dots as u16 {
            let place = placed(leg[0].lerp(leg[1], f32::from(dot) / dots), 2.6).with_scale(Vec3::splat(0.65));
            parent.with_child((shape("shapes/disc", DOT, ADVICE), place));
        }
        parent.with_child((shape("shapes/disc", TARGET, ADVICE), placed(leg[1], 2.6)));
    }
    for &end in stops.first().into_iter().chain(stops.last()) {
        parent.with_child((shape("shapes/ring", CURSOR, ADVICE), placed(end, 2.6)));
    }
}
