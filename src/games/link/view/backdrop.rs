//! The picture of a place, on which the tiles lie.

use bevy::prelude::*;
use recess_rules::link::Link;

use super::ViewSet;
use crate::{
    games::link::{
        entities::{full_seats, own_extent},
        place::Place,
    },
    session::{
        CurrentGame,
        board::{Board, BoardLayout, KeepUpright},
        settings::Settings,
    },
    ui::{
        art::{Art, ArtSource, placed},
        theme::Theme,
    },
};

const CORNER_RADIUS: f32 = 0.4;
/// The picture is drawn this much smaller and then enlarged, since it is as large as the window.
const SHRINK: f32 = 1.5;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show_backdrop.in_set(ViewSet));
}

#[derive(Component, Clone, Copy, PartialEq)]
struct Backdrop {
    place: Place,
    /// As it is seen on the screen, in board units.
    size: Vec2,
}

fn show_backdrop(
    mut commands: Commands,
    link: CurrentGame<Link>,
    board: Single<(Entity, &BoardLayout), With<Board>>,
    old: Option<Single<(Entity, &Backdrop)>>,
    settings: Res<Settings>,
) {
    let (board, layout) = *board;
    let area = own_extent(&link);
    let size = if layout.is_turned() { area.size().yx() } else { area.size() };
    let backdrop = Backdrop { place: Place::of(&link), size };
    // The boards of several people each have a ground of their own.
    let is_plain = full_seats(&link).len() > 1 || settings.look.theme == Theme::Contrast;
    if is_plain || old.as_ref().is_some_and(|old| *old.1 == backdrop) {
        return;
    }
    if let Some(old) = old {
        commands.entity(old.0).despawn();
    }
    let transform = placed(area.center(), 0.0).with_scale(Vec3::new(SHRINK, SHRINK, 1.0));
    let sprite = cropped(backdrop).shaded(size / SHRINK, Color::WHITE);
    commands.spawn((backdrop, Name::new("backdrop"), sprite, transform, KeepUpright, ChildOf(board)));
}

/// Cuts the middle of the place's picture to the board's shape, with round corners.
fn cropped(Backdrop { place, size }: Backdrop) -> Art {
    let whole = Art::new(format!("places/{}", <&str>::from(place)));
    let whole = String::from_utf8_lossy(whole.svg().unwrap_or_default());
    let bounds = format!(r#"width="{}" height="{}""#, size.x, size.y);
    let fitted = whole.replacen("<svg ", &format!(r#"<svg {bounds} preserveAspectRatio="xMidYMid slice" "#), 1);
    let svg = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {} {}"><clipPath id="board"><rect {bounds} rx="{CORNER_RADIUS}"/></clipPath><g clip-path="url(#board)">{fitted}</g></svg>"#,
        size.x, size.y
    );
    ArtSource::Generated(svg.into()).into()
}
