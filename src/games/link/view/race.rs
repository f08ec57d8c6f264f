//! The minimap of the rival's board, and the fog over either board.

use bevy::prelude::*;
use recess_rules::{
    Seat, SeededRng,
    link::{Event, FOG_DURATION, Link, RIVAL, ends},
};

use super::ViewSet;
use crate::{
    games::link::entities::{MINIMAP_SCALE, Minimap, own_extent},
    platform::redraw::RedrawPolicy,
    screens::effects::{EFFECTS_LAYER, Effects},
    session::{
        CurrentGame,
        board::{Board, BoardLayout, Occupants, area_of, centre_of},
        settings::Settings,
        state::AppState,
        step::RulesEvent,
    },
    ui::{
        Layout,
        art::{Art, placed},
        theme::{Palette, ThemeColor, hex},
    },
};

/// The number of columns and rows of clouds.
const CLOUDS: [u8; 2] = [5, 3];
/// The fog is never opaque, so that an attentive player can still play through it.
const MAX_FOG_ALPHA: f32 = 0.9;
const FADE_SECONDS: f32 = 0.35;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (place_minimap, spawn_race_visuals, drift_fog, show_rival_matches).chain().in_set(ViewSet));
}

#[derive(Component)]
struct Cloud {
    seat: Seat,
    home: Vec2,
    /// How far it drifts while it lasts.
    wind: Vec2,
}

type MinimapRoot = (With<Minimap>, With<Occupants>);

/// The minimap is at the right of the screen. A board that will be turned therefore has it above.
fn place_minimap(
    link: CurrentGame<Link>,
    layout: Res<Layout>,
    mut board: Single<&mut BoardLayout>,
    mut minimap: Single<&mut Transform, MinimapRoot>,
) {
    let own = own_extent(&link);
    let side = if layout.is_upright() && own.width() > 1.5 * own.height() { Vec2::Y } else { Vec2::X };
    let centre = own.center() + side * own.half_size() * (1.0 + MINIMAP_SCALE) + side * 0.1;
    minimap.set_if_neq(placed(centre - own.center() * MINIMAP_SCALE, 0.0));
    let extent = own.union(Rect::from_center_size(centre, own.size() * MINIMAP_SCALE));
    if board.extent != extent {
        board.extent = extent;
    }
}

fn spawn_race_visuals(
    mut commands: Commands,
    (link, settings): (CurrentGame<Link>, Res<Settings>),
    board: Single<Entity, Added<Board>>,
    minimap: Single<Entity, MinimapRoot>,
) {
    let area = area_of(link.board().size());
    let mut rng = SeededRng::new(0);
    let background = Sprite::from_color(
        Palette { theme: settings.look.theme, accent: None }.get(ThemeColor::Card),
        area.inflate(0.45).size() * MINIMAP_SCALE,
    );
    commands.entity(*minimap).with_child((background, placed(area.center() * MINIMAP_SCALE, 0.0)));
    let counts = Vec2::from(CLOUDS.map(f32::from));
    let mut jitter = || rng.below(100) as f32 / 100.0 - 0.5;
    let spacing = area.size() / counts;
    for (seat, parent, scale) in [(Seat::FIRST, *board, 1.0), (RIVAL, *minimap, MINIMAP_SCALE)] {
        for (col, row) in (0..CLOUDS[0]).flat_map(|col| (0..CLOUDS[1]).map(move |row| (col, row))) {
            let position = Vec2::new(f32::from(col) + 0.4 * jitter(), f32::from(row) + 0.4 * jitter()) + 0.5;
            let cloud = Cloud {
                seat,
                home: (area.min + spacing * position) * scale,
                wind: Vec2::X * jitter() * spacing * scale,
            };
            let sprite = Art::new("link/fog").shaded(spacing * 2.0 * scale, Color::WHITE);
            commands.entity(parent).with_child((
                cloud,
                sprite,
                placed(Vec2::ZERO, EFFECTS_LAYER - 1.0),
                Visibility::Hidden,
            ));
        }
    }
}

fn drift_fog(
    link: CurrentGame<Link>,
    (state, mut redraw): (Res<State<AppState>>, ResMut<RedrawPolicy>),
    mut clouds: Query<(&Cloud, &mut Sprite, &mut Transform, &mut Visibility)>,
) {
    for (cloud, mut sprite, mut transform, mut visibility) in &mut clouds {
        let left = link.side(cloud.seat).map_or(0, |side| side.fog_left(link.now()));
        let is_shown = left > 0 && matches!(**state, AppState::Playing | AppState::Replaying);
        visibility.set_if_neq(if is_shown { Visibility::Inherited } else { Visibility::Hidden });
        if is_shown {
            let from_either_end = left.min(FOG_DURATION - left) as f32 / 1_000.0;
            sprite.color.set_alpha(MAX_FOG_ALPHA * (from_either_end / FADE_SECONDS).min(1.0));
            let drift = cloud.wind * (0.5 - left as f32 / FOG_DURATION as f32);
            transform.translation = (cloud.home + drift).extend(transform.translation.z);
            if *state == AppState::Playing {
                redraw.request_frame();
            }
        }
    }
}

fn show_rival_matches(
    mut events: MessageReader<RulesEvent<Link>>,
    minimap: Single<&Transform, MinimapRoot>,
    mut effects: Effects,
) {
    for event in events.read() {
        let Event::OfRival(event) = &**event else { continue };
        let pair = match &**event {
            Event::Matched { path, .. } => ends(path),
            Event::Bombed(pair) => *pair,
            _ => continue,
        };
        for cell in pair {
            effects.burst(
                minimap.translation.xy() + centre_of(cell) * MINIMAP_SCALE,
                hex(0xffd45e),
                4,
                MINIMAP_SCALE,
                0.0,
            );
        }
    }
}
