//! The rival's small board, and fog over either.

use bevy::prelude::*;
use recess_rules::{
    Seat, SeededRng,
    link::{Event, FOG_LASTS, Link, RIVAL, ends},
};

use super::ViewSet;
use crate::{
    games::link::entities::{SMALL, Small},
    platform::redraw::RedrawPolicy,
    screens::effects::{EFFECTS_LAYER, Effects},
    session::{
        CurrentGame,
        board::{Board, Occupants, area_of, centre_of},
        settings::Settings,
        state::AppState,
        step::RulesEvent,
    },
    ui::{
        art::{Art, placed},
        theme::{Palette, ThemeColor, hex},
    },
};

/// Clouds across and down.
const CLOUDS: [u8; 2] = [5, 3];
/// A sharp eye can still play through it.
const THICKEST: f32 = 0.9;
const FADE_SECONDS: f32 = 0.35;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (set_the_scene, drift_fog, show_rival_matches).chain().in_set(ViewSet));
}

#[derive(Component)]
struct Cloud {
    over: Seat,
    home: Vec2,
    /// How far it drifts while it lasts.
    wind: Vec2,
}

type SmallBoard = (With<Small>, With<Occupants>);

fn set_the_scene(
    mut commands: Commands,
    (link, settings): (CurrentGame<Link>, Res<Settings>),
    large: Single<Entity, Added<Board>>,
    small: Single<Entity, SmallBoard>,
) {
    let (area, rng) = (area_of(link.board().size()), &mut SeededRng::new(0));
    let plate = Sprite::from_color(
        Palette { theme: settings.look.theme, accent: None }.get(ThemeColor::Card),
        area.inflate(0.45).size() * SMALL,
    );
    commands.entity(*small).with_child((plate, placed(area.center() * SMALL, 0.0)));
    let (counts, mut jitter) = (Vec2::from(CLOUDS.map(f32::from)), || rng.below(100) as f32 / 100.0 - 0.5);
    let spacing = area.size() / counts;
    for (over, parent, scale) in [(Seat::FIRST, *large, 1.0), (RIVAL, *small, SMALL)] {
        for (across, down) in (0..CLOUDS[0]).flat_map(|across| (0..CLOUDS[1]).map(move |down| (across, down))) {
            let place = Vec2::new(f32::from(across) + 0.4 * jitter(), f32::from(down) + 0.4 * jitter()) + 0.5;
            let cloud =
                Cloud { over, home: (area.min + spacing * place) * scale, wind: Vec2::X * jitter() * spacing * scale };
            let look = Art::new("link/fog").shaded(spacing * 2.0 * scale, Color::WHITE);
            commands.entity(parent).with_child((
                cloud,
                look,
                placed(Vec2::ZERO, EFFECTS_LAYER - 1.0),
                Visibility::Hidden,
            ));
        }
    }
}

fn drift_fog(
    link: CurrentGame<Link>,
    (state, mut pace): (Res<State<AppState>>, ResMut<RedrawPolicy>),
    mut clouds: Query<(&Cloud, &mut Sprite, &mut Transform, &mut Visibility)>,
) {
    for (cloud, mut sprite, mut transform, mut visibility) in &mut clouds {
        let left = link.side(cloud.over).map_or(0, |side| side.fog_left(link.now()));
        let is_shown = left > 0 && matches!(**state, AppState::Playing | AppState::Replaying);
        visibility.set_if_neq(if is_shown { Visibility::Inherited } else { Visibility::Hidden });
        if is_shown {
            let from_either_end = left.min(FOG_LASTS - left) as f32 / 1_000.0;
            sprite.color.set_alpha(THICKEST * (from_either_end / FADE_SECONDS).min(1.0));
            let drift = cloud.wind * (0.5 - left as f32 / FOG_LASTS as f32);
            transform.translation = (cloud.home + drift).extend(transform.translation.z);
            if *state == AppState::Playing {
                pace.request_frame();
            }
        }
    }
}

fn show_rival_matches(
    mut events: MessageReader<RulesEvent<Link>>,
    small: Single<&Transform, SmallBoard>,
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
            effects.burst(small.translation.xy() + centre_of(cell) * SMALL, hex(0xffd45e), 4, SMALL, 0.0);
        }
    }
}
