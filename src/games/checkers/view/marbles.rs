//! Glass marbles that arc through each hop.

use std::{collections::VecDeque, f32::consts::PI};

use bevy::prelude::*;
use recess_rules::{
    Seat,
    checkers::{Checkers, Colour, Event, Hole},
};

use super::{ViewSet, paint_of};
use crate::{
    games::checkers::entities::{BoardRotation, Carried, InHole, Marble, MoveSelection, Route},
    screens::effects::{Effects, FadingEffect},
    session::{CurrentGame, settings::Settings, step::RulesEvent},
    ui::{
        animation::AnimationTime,
        art::{Art, placed},
        sound::{PlaySound, Sound},
        theme::hex,
    },
};

pub const HOP_SECONDS: f32 = 0.2;
const SIDE: f32 = 0.84;
const LAYER: f32 = 2.0;
/// The scale of a marble in the hand.
const LIFTED: f32 = 1.22;
/// How fast a marble settles: most of the way in a tenth of a second.
const SETTLING: f32 = 26.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (dress_marbles, take_off, fly, settle, see_off).chain().in_set(ViewSet));
}

/// The hops that a marble has still to be seen making. The first stop is where this one began.
#[derive(Component, Default)]
struct HopAnimation {
    stops: VecDeque<Vec2>,
    age: f32,
    hops_made: usize,
}

pub fn marble_art(colour: Colour) -> Art {
    Art::new("checkers/marble").tinted(paint_of(colour))
}

pub fn symbol_art(colour: Colour) -> Art {
    let is_pale = paint_of(colour).luminance() > 0.5;
    Art::symbol(colour as usize).tinted(if is_pale { hex(0x33302a) } else { Color::WHITE })
}

fn dress_marbles(
    mut commands: Commands,
    checkers: CurrentGame<Checkers>,
    settings: Res<Settings>,
    marbles: Query<(Entity, &Marble, &InHole), Added<Marble>>,
) {
    for (entity, &Marble(seat), hole) in &marbles {
        let shadow = (Art::new("shapes/glow").tinted(Color::BLACK).sprite(1.35), placed(Vec2::new(0.07, -0.11), -0.5));
        let (mut marble, colour) = (commands.entity(entity), checkers.options().colour(seat));
        let place = placed(BoardRotation::of(&checkers.session).centre_of(**hole), LAYER);
        marble.insert((marble_art(colour).sprite(SIDE), place, HopAnimation::default())).with_child(shadow);
        if settings.look.symbols {
            marble.with_child((symbol_art(colour).sprite(0.4), placed(Vec2::ZERO, 0.1)));
        }
    }
}

fn take_off(checkers: CurrentGame<Checkers>, mut marbles: Query<(&Route, &mut HopAnimation), Changed<Route>>) {
    for (route, mut flight) in &mut marbles {
        let joins_on = !flight.stops.is_empty();
        flight.stops.extend(
            route.iter().skip(joins_on.into()).map(|&hole| BoardRotation::of(&checkers.session).centre_of(hole)),
        );
    }
}

fn fly(
    mut tempo: AnimationTime,
    mut cues: MessageWriter<PlaySound>,
    mut marbles: Query<(&mut HopAnimation, &mut Transform)>,
) {
    for (mut flight, mut transform) in marbles.iter_mut().filter(|(flight, _)| !flight.stops.is_empty()) {
        if let (Some(&from), Some(&to)) = (flight.stops.front(), flight.stops.get(1)) {
            let progress = tempo.advance(&mut flight.age, HOP_SECONDS);
            let height = (progress * PI).sin() * (from.distance(to) - 0.6).min(2.0);
            let point = from.lerp(to, EaseFunction::SmoothStep.sample_clamped(progress)) + Vec2::Y * height * 0.4;
            *transform = placed(point, LAYER + 2.0).with_scale(Vec2::splat(1.0 + 0.24 * height).extend(1.0));
            if progress < 1.0 {
                continue;
            }
            flight.stops.pop_front();
        }
        cues.write(Sound::Hop.rising(flight.hops_made));
        (flight.age, flight.hops_made) = (0.0, flight.hops_made + 1);
        if flight.stops.len() == 1 {
            *flight = HopAnimation::default();
        }
    }
}

/// A marble that is not in flight goes to its hole, or with the hand.
fn settle(
    checkers: CurrentGame<Checkers>,
    mut tempo: AnimationTime,
    hand: Single<&MoveSelection>,
    mut marbles: Query<(&InHole, Option<&Carried>, &HopAnimation, &mut Transform)>,
) {
    let facing = BoardRotation::of(&checkers.session);
    for (hole, carried, _, mut transform) in marbles.iter_mut().filter(|(_, _, flight, _)| flight.stops.is_empty()) {
        let pointer = hand.pointer.filter(|_| carried.is_some_and(|carry| carry.as_move().is_none()));
        let (point, scale, layer) = match carried {
            Some(carry) => (pointer.unwrap_or(facing.centre_of(carry.at()) + Vec2::Y * 0.15), LIFTED, LAYER + 2.0),
            None => (facing.centre_of(**hole), 1.0, LAYER),
        };
        let (wanted, mut shown) =
            (point.extend(scale), pointer.unwrap_or(transform.translation.xy()).extend(transform.scale.x));
        if shown.distance(wanted) > 0.01 && !tempo.is_reduced() {
            shown.smooth_nudge(&wanted, SETTLING, tempo.seconds());
        } else {
            shown = wanted;
        }
        transform.set_if_neq(placed(shown.xy(), layer).with_scale(Vec2::splat(shown.z).extend(1.0)));
    }
}

/// The marbles of a seat that leaves are gone at once, so their likenesses linger.
fn see_off(
    mut events: MessageReader<RulesEvent<Checkers>>,
    checkers: CurrentGame<Checkers>,
    marbles: Query<(&Marble, &InHole)>,
    mut effects: Effects,
    mut seen: Local<Vec<(Seat, Hole)>>,
) {
    for event in events.read() {
        match **event {
            Event::Moved { from, to } => {
                seen.iter_mut().filter(|(_, hole)| *hole == from).for_each(|(_, hole)| *hole = to)
            }
            Event::Left(seat) => {
                let colour = checkers.options().colour(seat);
                for &(_, hole) in seen.iter().filter(|(owner, _)| *owner == seat) {
                    let centre = BoardRotation::of(&checkers.session).centre_of(hole);
                    effects.spawn((
                        marble_art(colour).sprite(SIDE),
                        placed(centre, LAYER - 0.6),
                        FadingEffect { hold: 0.9, ..FadingEffect::lasting(0.25) },
                    ));
                    effects.burst(centre, paint_of(colour), 4, 1.0, 0.9);
                }
            }
            _ => {}
        }
    }
    seen.clear();
    seen.extend(marbles.iter().map(|(marble, hole)| (marble.0, hole.0)));
}
