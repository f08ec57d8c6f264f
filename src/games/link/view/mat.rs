//! The felt mat that sets cream tiles off from the light theme's paper.

use bevy::prelude::*;
use recess_rules::{Size, link::Link};

use super::ViewSet;
use crate::{
    games::link::entities::{MARGIN, full_seats},
    session::{
        CurrentGame,
        board::{Board, area_of},
        settings::Settings,
    },
    ui::{
        art::{Art, placed},
        theme::{Theme, hex},
    },
};

const COLOR: Color = hex(0x47705f);
const CORNER_RADIUS: f32 = 0.4;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, lay_mat.in_set(ViewSet));
}

/// Holds the size of the board that it was made for.
#[derive(Component)]
#[require(Transform, Visibility)]
struct Mat(Size);

/// Two rectangles and four discs, since one picture of it would be as large as the window.
fn lay_mat(
    mut commands: Commands,
    (link, settings): (CurrentGame<Link>, Res<Settings>),
    board: Single<Entity, With<Board>>,
    old: Option<Single<(Entity, &Mat)>>,
) {
    let size = link.board().size();
    // The boards of several people each have a ground of their own.
    if settings.look.theme != Theme::Light
        || full_seats(&link).len() > 1
        || old.as_ref().is_some_and(|old| old.1.0 == size)
    {
        return;
    }
    if let Some(old) = old {
        commands.entity(old.0).despawn();
    }
    let area = area_of(size).inflate(MARGIN + 0.08);
    let inner = area.inflate(-CORNER_RADIUS);
    let mut mat = commands.spawn((Mat(size), Name::new("mat"), ChildOf(*board)));
    for rectangle in [Vec2::new(area.width(), inner.height()), Vec2::new(inner.width(), area.height())] {
        mat.with_child((Sprite::from_color(COLOR, rectangle), placed(area.center(), 0.01)));
    }
    for corner in [inner.min, inner.max, inner.min.with_x(inner.max.x), inner.min.with_y(inner.max.y)] {
        mat.with_child((Art::new("shapes/disc").shaded(Vec2::splat(2.0 * CORNER_RADIUS), COLOR), placed(corner, 0.0)));
    }
}
