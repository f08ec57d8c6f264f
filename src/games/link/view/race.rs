//! The rivals' boards, and the fog over any board.

use bevy::prelude::*;
use recess_rules::{
    Multiplayer, Seat, SeededRng,
    link::{BoardEvent, Event, FOG_DURATION, Link, ends},
};

use super::ViewSet;
use crate::{
    games::link::entities::{MINIMAP_SCALE, Minimap, TileRoot, is_minimap, origin_of, own_extent},
    platform::redraw::RedrawPolicy,
    screens::{
        effects::{EFFECTS_LAYER, Effects},
        hud::seat_color,
    },
    session::{
        CurrentGame,
        board::{Board, BoardLayout, area_of, centre_of},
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
    app.add_systems(Update, (place_boards, spawn_race_visuals, drift_fog, show_rival_matches).chain().in_set(ViewSet));
}

#[derive(Component)]
struct Cloud {
    seat: Seat,
    home: Vec2,
    /// How far it drifts while it lasts.
    wind: Vec2,
}

fn place_boards(
    link: CurrentGame<Link>,
    layout: Res<Layout>,
    mut board: Single<&mut BoardLayout>,
    mut others: Query<(&TileRoot, Has<Minimap>, &mut Transform), Without<Board>>,
) {
    let own = own_extent(&link);
    let mut extent = own;
    for (root, is_small, mut transform) in &mut others {
        let origin = origin_of(&link, root.0, *layout);
        let scale = if is_small { MINIMAP_SCALE } else { 1.0 };
        transform.set_if_neq(placed(origin, 0.0));
        extent = extent.union(Rect::from_corners(origin + own.min * scale, origin + own.max * scale));
    }
    if board.extent != extent {
        board.extent = extent;
    }
}

fn spawn_race_visuals(
    mut commands: Commands,
    (link, settings): (CurrentGame<Link>, Res<Settings>),
    roots: Query<(Entity, &TileRoot, Has<Minimap>), Added<TileRoot>>,
) {
    if roots.is_empty() || link.seats().count() == 1 || link.shares_board() {
        return;
    }
    let area = area_of(link.board().size());
    let mut rng = SeededRng::new(0);
    let counts = Vec2::from(CLOUDS.map(f32::from));
    let mut jitter = || rng.below(100) as f32 / 100.0 - 0.5;
    let spacing = area.size() / counts;
    let card = Palette { theme: settings.look.theme, accent: None }.get(ThemeColor::Card);
    for (parent, &TileRoot(seat), is_small) in &roots {
        let scale = if is_small { MINIMAP_SCALE } else { 1.0 };
        if is_small || link.people().len() != 1 {
            // The colour ties the board to its player's bar on the scoreboard.
            let color =
                if link.has_party() { card.mix(&seat_color(seat), if is_small { 0.6 } else { 0.3 }) } else { card };
            let background = Sprite::from_color(color, area.inflate(0.45).size() * scale);
            commands.entity(parent).with_child((background, placed(area.center() * scale, 0.03)));
        }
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
    (link, layout): (CurrentGame<Link>, Res<Layout>),
    mut effects: Effects,
) {
    for Event(seat, event) in events.read().map(|event| &**event) {
        let pair = match event {
            _ if !is_minimap(&link, *seat) => continue,
            BoardEvent::Matched { path, .. } => ends(path),
            BoardEvent::Bombed(pair) => *pair,
            _ => continue,
        };
        for cell in pair {
            effects.burst(
                origin_of(&link, *seat, *layout) + centre_of(cell) * MINIMAP_SCALE,
                hex(0xffd45e),
                4,
                MINIMAP_SCALE,
                0.0,
            );
        }
    }
}
