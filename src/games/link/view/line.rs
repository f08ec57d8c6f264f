//! Draws the path between two tiles, animated for a match and static for a hint.

use bevy::prelude::*;
use recess_rules::{
    Game, Size,
    link::{Event, Link, Path, ends},
};

use super::ViewSet;
use crate::{
    games::link::entities::MARGIN,
    screens::effects::{EFFECTS_LAYER, Effects, FadingEffect},
    session::{
        CurrentGame,
        board::{Board, SpawnBoard, area_of, centre_of},
        state::AppState,
        step::RulesEvent,
    },
    ui::{
        animation::AnimationTime,
        art::{Art, placed},
        theme::hex,
    },
};

/// How long the line takes from one tile to the other.
pub(super) const TRAVEL_SECONDS: f32 = 0.11;
const WIDTH: f32 = 0.13;
const MATCH_COLOR: Color = hex(0xffb92e);
const HINT_COLOR: Color = hex(0x21c0a0);
const HINT_FRAME_SIDE: f32 = 1.08;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(SpawnBoard(Link::ID), preload_art)
        .add_systems(Update, (start_lines, extend_lines, show_hint).chain().in_set(ViewSet));
}

/// One straight part of an animated line. It grows between two fractions of [`TRAVEL_SECONDS`].
#[derive(Component)]
struct LineSegment {
    ends: [Vec2; 2],
    fractions: [f32; 2],
    age: f32,
}

#[derive(Component)]
struct Hint(Path);

fn hint_frame() -> Art {
    Art::new("link/frame").tinted(HINT_COLOR)
}

fn joint(color: Color) -> (Art, Sprite) {
    Art::new("shapes/disc").shaded(Vec2::splat(WIDTH), color)
}

fn preload_art(mut commands: Commands, board: Single<Entity, With<Board>>) {
    commands
        .entity(*board)
        .with_child(hint_frame().preloaded(HINT_FRAME_SIDE))
        .with_child((joint(Color::WHITE), Visibility::Hidden));
}

/// The margin is drawn narrower than a cell, which leaves more of the window to the tiles.
fn corners(path: &Path, size: Size) -> Vec<Vec2> {
    let bounds = area_of(size).inflate(MARGIN - WIDTH);
    path.iter().map(|&cell| centre_of(cell).clamp(bounds.min, bounds.max)).collect()
}

fn segment_transform([from, to]: [Vec2; 2], layer: f32) -> Transform {
    placed(from.midpoint(to), layer).with_scale((to - from).abs().max(Vec2::splat(WIDTH)).extend(1.0))
}

fn start_lines(mut events: MessageReader<RulesEvent<Link>>, link: CurrentGame<Link>, mut effects: Effects) {
    for event in events.read() {
        let Event::Matched { path, .. } = &**event else { continue };
        let corners = corners(path, link.board().size());
        let length: f32 = corners.windows(2).map(|segment| segment[0].distance(segment[1])).sum();
        let mut fraction = 0.0;
        for segment in corners.windows(2) {
            let fractions = [fraction, fraction + segment[0].distance(segment[1]) / length];
            effects.spawn((
                LineSegment { ends: [segment[0], segment[1]], fractions, age: 0.0 },
                Sprite::from_color(MATCH_COLOR, Vec2::ONE),
            ));
            let fading = FadingEffect {
                hold: TRAVEL_SECONDS * fractions[1],
                is_hidden_during_hold: true,
                ..FadingEffect::lasting(0.25 + TRAVEL_SECONDS * (1.0 - fractions[1]))
            };
            effects.spawn((joint(MATCH_COLOR), placed(segment[1], EFFECTS_LAYER), fading));
            fraction = fractions[1];
        }
    }
}

fn extend_lines(
    mut commands: Commands,
    mut animation: AnimationTime,
    mut segments: Query<(Entity, &mut LineSegment, &mut Transform)>,
) {
    for (entity, mut segment, mut transform) in &mut segments {
        let progress = animation.advance(&mut segment.age, TRAVEL_SECONDS);
        let [from, to] = segment.ends;
        let [first, last] = segment.fractions;
        let grown = f32::inverse_lerp(first, last, progress).clamp(0.0, 1.0);
        *transform = segment_transform([from, from.lerp(to, grown)], EFFECTS_LAYER);
        transform.scale *= f32::from(grown > 0.0);
        if progress >= 1.0 {
            commands.entity(entity).remove::<LineSegment>().insert(FadingEffect::lasting(0.25));
        }
    }
}

fn show_hint(
    link: CurrentGame<Link>,
    state: Res<State<AppState>>,
    shown: Option<Single<(Entity, &Hint)>>,
    mut effects: Effects,
) {
    let wanted = if *state == AppState::Paused { None } else { link.own().hinted() };
    if wanted == shown.as_ref().map(|shown| &shown.1.0) {
        return;
    }
    if let Some(shown) = shown {
        effects.commands.entity(shown.0).despawn();
    }
    let Some(path) = wanted else { return };
    let corners = corners(path, link.board().size());
    let mut hint = effects.spawn((Hint(path.clone()), Transform::default(), Visibility::default()));
    // The line is drawn under the tiles, so that it covers no face.
    for segment in corners.windows(2) {
        hint.with_child((Sprite::from_color(HINT_COLOR, Vec2::ONE), segment_transform([segment[0], segment[1]], 0.2)));
        hint.with_child((joint(HINT_COLOR), placed(segment[1], 0.2)));
    }
    for cell in ends(path) {
        hint.with_child((hint_frame().sprite(HINT_FRAME_SIDE), placed(centre_of(cell), 3.0)));
    }
}
