//! Draws the path between two tiles, animated for a match and static for a hint.

use bevy::prelude::*;
use recess_rules::{
    Game, Seat, Size,
    link::{BoardEvent, Event, Link, Path, ends},
};

use super::ViewSet;
use crate::{
    games::link::entities::{MARGIN, origin_of_full},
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
        .add_systems(Update, (start_lines, extend_lines, show_hints).chain().in_set(ViewSet));
}

/// One straight part of an animated line. It grows between two fractions of [`TRAVEL_SECONDS`].
#[derive(Component)]
struct LineSegment {
    ends: [Vec2; 2],
    fractions: [f32; 2],
    age: f32,
}

#[derive(Component)]
struct Hint(Seat, Path);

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
fn corners(path: &Path, size: Size, origin: Vec2) -> Vec<Vec2> {
    let bounds = area_of(size).inflate(MARGIN - WIDTH);
    path.iter().map(|&cell| origin + centre_of(cell).clamp(bounds.min, bounds.max)).collect()
}

fn segment_transform([from, to]: [Vec2; 2], layer: f32) -> Transform {
    placed(from.midpoint(to), layer).with_scale((to - from).abs().max(Vec2::splat(WIDTH)).extend(1.0))
}

fn start_lines(mut events: MessageReader<RulesEvent<Link>>, link: CurrentGame<Link>, mut effects: Effects) {
    for event in events.read() {
        let Event(seat, BoardEvent::Matched { path, .. }) = &**event else { continue };
        let Some(origin) = origin_of_full(&link, *seat) else { continue };
        let corners = corners(path, link.board().size(), origin);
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

fn show_hints(
    link: CurrentGame<Link>,
    state: Res<State<AppState>>,
    hints: Query<(Entity, &Hint)>,
    mut effects: Effects,
) {
    for seat in link.people() {
        let wanted = if *state == AppState::Paused { None } else { link.side(seat).and_then(|side| side.hinted()) };
        let shown = hints.iter().find(|(_, hint)| hint.0 == seat);
        if wanted == shown.map(|(_, hint)| &hint.1) {
            continue;
        }
        if let Some((entity, _)) = shown {
            effects.commands.entity(entity).despawn();
        }
        if let Some(path) = wanted {
            spawn_hint(&mut effects, &link, seat, path);
        }
    }
}

fn spawn_hint(effects: &mut Effects, link: &Link, seat: Seat, path: &Path) {
    let origin = origin_of_full(link, seat).unwrap_or_default();
    let corners = corners(path, link.board().size(), origin);
    let mut hint = effects.spawn((Hint(seat, path.clone()), Transform::default(), Visibility::default()));
    // The line is drawn under the tiles, so that it covers no face.
    for segment in corners.windows(2) {
        hint.with_child((Sprite::from_color(HINT_COLOR, Vec2::ONE), segment_transform([segment[0], segment[1]], 0.2)));
        hint.with_child((joint(HINT_COLOR), placed(segment[1], 0.2)));
    }
    for cell in ends(path) {
        hint.with_child((hint_frame().sprite(HINT_FRAME_SIDE), placed(origin + centre_of(cell), 3.0)));
    }
}
