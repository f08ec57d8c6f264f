//! The head leans as soon as a key is pressed, and its eyes follow the nearest fruit.

use bevy::prelude::*;
use recess_rules::{
    Cell, Game, Status,
    snake::{Mode, PlayerSnake, Snake, Square},
};

use super::{body::Body, skin_of};
use crate::{
    games::snake::entities::{Feature, Spine},
    session::{
        CurrentGame,
        board::{GridPosition, centre_of},
    },
    ui::{
        animation::AnimationTime,
        art::{Art, placed},
    },
};

const SIDE: f32 = 1.32;
const EYE_SIDE: f32 = 0.36 * SIDE;
/// The tongue comes out for a fruit this near, in cells.
const SCENT: f32 = 3.5;
/// In radians a second: a quarter turn in 80 ms.
const TURNING_SPEED: f32 = 20.0;

#[derive(Component)]
pub(super) struct Head;

#[derive(Component, PartialEq)]
pub(super) enum HeadPart {
    Eye,
    Pupil,
    Tongue,
}

/// It leans into a turn that is still queued.
fn heading_of(player_snake: &PlayerSnake) -> Quat {
    let [going, next] =
        [player_snake.heading(), player_snake.next_heading()].map(|dir| centre_of(Cell::default().step(dir)));
    Quat::from_rotation_z(going.lerp(next, 0.4).to_angle())
}

pub(super) fn spawn_heads(
    mut commands: Commands,
    spines: Query<(Entity, &Spine), Added<Spine>>,
    snake: CurrentGame<Snake>,
) {
    let eye = |side: f32| {
        let pupil = (HeadPart::Pupil, Art::new("snake/pupil").sprite(0.56 * EYE_SIDE), placed(Vec2::ZERO, 0.1));
        (
            HeadPart::Eye,
            Art::new("snake/eye").sprite(EYE_SIDE),
            placed(Vec2::new(0.06, 0.21 * side) * SIDE, 0.1),
            children![pupil],
        )
    };
    for (entity, &Spine { seat, .. }) in &spines {
        let tongue =
            (HeadPart::Tongue, Art::new("snake/tongue").sprite(0.4 * SIDE), placed(Vec2::X * 0.58 * SIDE, -0.1));
        let place = placed(Vec2::ZERO, 1.0).with_rotation(heading_of(snake.player_snake(seat)));
        let look = Art::new("snake/head").tinted(skin_of(seat)).sprite(SIDE);
        let mut head = commands.spawn((Head, look, place, ChildOf(entity), children![eye(1.0), eye(-1.0), tongue]));
        if snake.options().mode == Mode::Duel {
            head.with_child((Art::symbol(seat.index()).sprite(0.4), placed(Vec2::X * -0.3 * SIDE, 0.1)));
        }
        commands.entity(entity).with_child(Art::new("snake/eye-shut").in_reserve(EYE_SIDE));
    }
}

pub(super) fn look_around(
    snake: CurrentGame<Snake>,
    mut tempo: AnimationTime,
    bodies: Query<(&Spine, &Body)>,
    mut heads: Query<(Entity, &ChildOf, &mut Transform), With<Head>>,
    (features, family): (Query<(&Feature, &GridPosition)>, Query<&Children>),
    mut organs: Query<(&HeadPart, &mut Art, &mut Transform, &mut Visibility), Without<Head>>,
) {
    for (entity, parent, mut head) in &mut heads {
        let Ok((spine, body)) = bodies.get(parent.0) else { continue };
        let player_snake = snake.player_snake(spine.seat);
        head.translation = body.front.extend(head.translation.z);
        let heading = heading_of(player_snake);
        if head.rotation.angle_between(heading) > 0.01 {
            let most = if tempo.is_reduced() { f32::MAX } else { TURNING_SPEED * tempo.seconds() };
            head.rotation = head.rotation.rotate_towards(heading, most);
        }
        let fruits = features
            .iter()
            .filter(|(feature, _)| feature.0 == Square::Fruit)
            .map(|(_, at)| centre_of(**at) - body.front);
        let to_fruit = fruits.min_by(|a, b| a.length_squared().total_cmp(&b.length_squared())).unwrap_or_default();
        let is_alive = player_snake.is_alive() && snake.status() != Status::Lost;
        let mut own = organs.iter_many_mut(family.iter_descendants(entity));
        while let Some((organ, mut art, mut transform, mut visibility)) = own.fetch_next() {
            let is_shown = match organ {
                HeadPart::Eye => {
                    art.set_if_neq(Art::new(if is_alive { "snake/eye" } else { "snake/eye-shut" }));
                    true
                }
                HeadPart::Pupil => {
                    let gaze = head.rotation.inverse() * to_fruit.normalize_or_zero().extend(0.0);
                    transform.translation = (gaze * 0.17 * EYE_SIDE).with_z(0.1);
                    is_alive
                }
                HeadPart::Tongue => !is_alive || to_fruit.length() < SCENT,
            };
            visibility.set_if_neq(if is_shown { Visibility::Inherited } else { Visibility::Hidden });
        }
    }
}
