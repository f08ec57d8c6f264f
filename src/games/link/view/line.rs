//! The line of a path: travelling for a match, standing for a hint.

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
pub(super) const TRAVEL: f32 = 0.11;
const WIDTH: f32 = 0.13;
const MATCH_COLOUR: Color = hex(0xffb92e);
const HINT_COLOUR: Color = hex(0x21c0a0);
const HINT_FRAME: f32 = 1.08;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(SpawnBoard(Link::ID), stock_art)
        .add_systems(Update, (start_lines, extend_lines, show_hint).chain().in_set(ViewSet));
}

/// One straight part of a travelling line. It grows between two shares of [`TRAVEL`].
#[derive(Component)]
struct Leg {
    ends: [Vec2; 2],
    shares: [f32; 2],
    age: f32,
}

#[derive(Component)]
struct Hint(Path);

fn hint_frame() -> Art {
    Art::new("link/frame").tinted(HINT_COLOUR)
}

fn joint(colour: Color) -> (Art, Sprite) {
    Art::new("shapes/disc").shaded(Vec2::splat(WIDTH), colour)
}

fn stock_art(mut commands: Commands, board: Single<Entity, With<Board>>) {
    commands
        .entity(*board)
        .with_child(hint_frame().in_reserve(HINT_FRAME))
        .with_child((joint(Color::WHITE), Visibility::Hidden));
}

/// The margin is drawn narrower than a cell, which leaves more of the window to the tiles.
fn corners(path: &Path, size: Size) -> Vec<Vec2> {
    let bounds = area_of(size).inflate(MARGIN - WIDTH);
    path.iter().map(|&cell| centre_of(cell).clamp(bounds.min, bounds.max)).collect()
}

fn stretched([from, to]: [Vec2; 2], layer: f32) -> Transform {
    placed(from.midpoint(to), layer).with_scale((to - from).abs().max(Vec2::splat(WIDTH)).extend(1.0))
}

fn start_lines(mut events: MessageReader<RulesEvent<Link>>, link: CurrentGame<Link>, mut effects: Effects) {
    for event in events.read() {
        let Event::Matched { path, .. } = &**event else { continue };
        let corners = corners(path, link.board().size());
        let length: f32 = corners.windows(2).map(|leg| leg[0].distance(leg[1])).sum();
        let mut share = 0.0;
        for leg in corners.windows(2) {
            let shares = [share, share + leg[0].distance(leg[1]) / length];
            effects
                .spawn((Leg { ends: [leg[0], leg[1]], shares, age: 0.0 }, Sprite::from_color(MATCH_COLOUR, Vec2::ONE)));
            let fading = FadingEffect {
                hold: TRAVEL * shares[1],
                lurks: true,
                ..FadingEffect::lasting(0.25 + TRAVEL * (1.0 - shares[1]))
            };
            effects.spawn((joint(MATCH_COLOUR), placed(leg[1], EFFECTS_LAYER), fading));
            share = shares[1];
        }
    }
}

fn extend_lines(mut commands: Commands, mut tempo: AnimationTime, mut legs: Query<(Entity, &mut Leg, &mut Transform)>) {
    for (entity, mut leg, mut transform) in &mut legs {
        let progress = tempo.advance(&mut leg.age, TRAVEL);
        let ([from, to], [first, last]) = (leg.ends, leg.shares);
        let grown = f32::inverse_lerp(first, last, progress).clamp(0.0, 1.0);
        *transform = stretched([from, from.lerp(to, grown)], EFFECTS_LAYER);
        transform.scale *= f32::from(grown > 0.0);
        if progress >= 1.0 {
            commands.entity(entity).remove::<Leg>().insert(FadingEffect::lasting(0.25));
        }
    }
}

fn show_hint(
    link: CurrentGame<Link>,
    state: Res<State<AppState>>,
    shown: Option<Single<(Entity, &Hint)>>,
    mut effects: Effects,
) {
    let wanted = link.own().hinted().filter(|_| *state != AppState::Paused);
    if wanted == shown.as_ref().map(|shown| &shown.1.0) {
        return;
    }
    shown.into_iter().for_each(|shown| effects.commands.entity(shown.0).despawn());
    let Some(path) = wanted else { return };
    let corners = corners(path, link.board().size());
    let mut hint = effects.spawn((Hint(path.clone()), Transform::default(), Visibility::default()));
    // Under the tiles, so that it covers no face.
    for leg in corners.windows(2) {
        hint.with_child((Sprite::from_color(HINT_COLOUR, Vec2::ONE), stretched([leg[0], leg[1]], 0.2)));
        hint.with_child((joint(HINT_COLOUR), placed(leg[1], 0.2)));
    }
    for cell in ends(path) {
        hint.with_child((hint_frame().sprite(HINT_FRAME), placed(centre_of(cell), 3.0)));
    }
}
