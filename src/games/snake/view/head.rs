//! The head leans as soon as a key is pressed, and its eyes follow the nearest fruit.

use bevy::prelude::*;

use super::body::Body;
use crate::{
    games::snake::{
        play::Feature,
        rules::{Snake, Square},
    },
    kit::{Cell, Game, Status},
    shell::{
        art::{Art, placed},
        board::{At, Board, centre_of},
        motion::Tempo,
        session::Rules,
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
pub(super) enum Organ {
    Eye,
    Pupil,
    Tongue,
}

/// It leans into a turn that is still queued.
fn heading_of(snake: &Snake) -> Quat {
    let [going, next] = [snake.heading(), snake.next_heading()].map(|dir| centre_of(Cell::default().step(dir)));
    Quat::from_rotation_z(going.lerp(next, 0.4).to_angle())
}

pub(super) fn spawn_head(mut commands: Commands, board: Single<Entity, With<Board>>, snake: Rules<Snake>) {
    let eye = |side: f32| {
        let pupil = (Organ::Pupil, Art::new("snake/pupil").sprite(0.56 * EYE_SIDE), placed(Vec2::ZERO, 0.1));
        (
            Organ::Eye,
            Art::new("snake/eye").sprite(EYE_SIDE),
            placed(Vec2::new(0.06, 0.21 * side) * SIDE, 0.1),
            children![pupil],
        )
    };
    let tongue = (Organ::Tongue, Art::new("snake/tongue").sprite(0.4 * SIDE), placed(Vec2::X * 0.58 * SIDE, -0.1));
    let place = placed(Vec2::ZERO, 3.0).with_rotation(heading_of(&snake));
    let head = (Head, Art::new("snake/head").sprite(SIDE), place, children![eye(1.0), eye(-1.0), tongue]);
    commands.entity(*board).with_child(head).with_child(Art::new("snake/eye-shut").in_reserve(EYE_SIDE));
}

pub(super) fn look_around(
    snake: Rules<Snake>,
    mut tempo: Tempo,
    body: Single<&Body>,
    mut head: Single<&mut Transform, With<Head>>,
    features: Query<(&Feature, &At)>,
    mut organs: Query<(&Organ, &mut Art, &mut Transform, &mut Visibility), Without<Head>>,
) {
    head.translation = body.front.extend(head.translation.z);
    let heading = heading_of(&snake);
    if head.rotation.angle_between(heading) > 0.01 {
        let most = if tempo.is_reduced() { f32::MAX } else { TURNING_SPEED * tempo.seconds() };
        head.rotation = head.rotation.rotate_towards(heading, most);
    }

    let fruits =
        features.iter().filter(|(feature, _)| feature.0 == Square::Fruit).map(|(_, at)| centre_of(**at) - body.front);
    let to_fruit = fruits.min_by(|a, b| a.length_squared().total_cmp(&b.length_squared())).unwrap_or_default();
    let is_alive = snake.status() != Status::Lost;
    for (organ, mut art, mut transform, mut visibility) in &mut organs {
        let is_shown = match organ {
            Organ::Eye => {
                art.set_if_neq(Art::new(if is_alive { "snake/eye" } else { "snake/eye-shut" }));
                true
            }
            Organ::Pupil => {
                transform.translation =
                    (head.rotation.inverse() * to_fruit.normalize_or_zero().extend(0.0) * 0.17 * EYE_SIDE).with_z(0.1);
                is_alive
            }
            Organ::Tongue => !is_alive || to_fruit.length() < SCENT,
        };
        visibility.set_if_neq(if is_shown { Visibility::Inherited } else { Visibility::Hidden });
    }
}
