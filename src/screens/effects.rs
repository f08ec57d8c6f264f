//! How things on a board ease, burst and fade. The rules never wait for any of it.

use std::{f32::consts::TAU, time::Duration};

use bevy::{ecs::system::SystemParam, prelude::*, sprite::Text2dShadow};

use crate::{
    session::{
        board::{Board, BoardLayout},
        settings::Settings,
    },
    ui::{
        animation::AnimationTime,
        art::{Art, placed},
        font,
    },
};

/// Above every piece.
pub const EFFECTS_LAYER: f32 = 50.0;
const SPARK_SIDE: f32 = 0.4;

pub(super) fn plugin(app: &mut App) {
    // The frame that ends a rest is as long as the rest, and must not use up an animation.
    app.world_mut().resource_mut::<Time<Virtual>>().set_max_delta(Duration::from_millis(50));
    app.add_observer(|board: On<Add, Board>, mut commands: Commands| {
        commands.entity(board.entity).with_child(spark_art().in_reserve(SPARK_SIDE));
    })
    .add_systems(Update, (glide, swell, age_fleeting).in_set(Motion));
}

/// Views start their animations before this, so that the same frame shows them.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Motion;

/// Eases an entity from where it is to a point.
#[derive(Component)]
#[component(storage = "SparseSet")]
pub struct MoveTween {
    from: Option<Vec2>,
    to: Vec2,
    seconds: f32,
    /// Negative while it waits.
    age: f32,
}

impl MoveTween {
    pub fn to(point: Vec2, seconds: f32) -> Self {
        Self { from: None, to: point, seconds, age: 0.0 }
    }

    pub fn after(self, seconds: f32) -> Self {
        Self { age: -seconds, ..self }
    }
}

/// Eases an entity's scale from one value to another, with a slight overshoot.
#[derive(Component)]
#[component(storage = "SparseSet")]
pub struct ScaleTween {
    scales: [f32; 2],
    age: f32,
}

impl ScaleTween {
    const SECONDS: f32 = 0.18;

    pub fn between(from: f32, to: f32) -> Self {
        Self { scales: [from, to], age: 0.0 }
    }

    pub fn after(self, seconds: f32) -> Self {
        Self { age: -seconds, ..self }
    }
}

/// An effect that fades and is despawned.
#[derive(Component, Clone, Copy)]
#[require(Life)]
pub struct FadingEffect {
    pub seconds: f32,
    /// How long it stays as it is before that.
    pub hold: f32,
    /// Whether it is hidden while it holds.
    pub lurks: bool,
    /// How far it travels, slowing down.
    pub travel: Vec2,
    /// Its scale at the end, as a factor.
    pub growth: Vec2,
}

impl FadingEffect {
    pub const fn lasting(seconds: f32) -> Self {
        Self { seconds, hold: 0.0, lurks: false, travel: Vec2::ZERO, growth: Vec2::ONE }
    }
}

/// Of a [`FadingEffect`] effect.
#[derive(Component, Default)]
struct Life {
    age: f32,
    /// Its place and opacity in its first frame.
    began: Option<(Transform, f32)>,
}

/// Spawns effects on the board.
#[derive(SystemParam)]
pub struct Effects<'w, 's> {
    pub commands: Commands<'w, 's>,
    board: Single<'w, 's, (Entity, &'static BoardLayout)>,
    pub settings: Res<'w, Settings>,
}

impl Effects<'_, '_> {
    pub fn spawn(&mut self, bundle: impl Bundle) -> EntityCommands<'_> {
        self.commands.spawn((bundle, ChildOf(self.board.0)))
    }

    /// Sparks that fly out to about `reach` units, after `delay` seconds.
    pub fn burst(&mut self, centre: Vec2, colour: Color, count: u32, reach: f32, delay: f32) {
        if self.settings.look.reduced_motion {
            return;
        }
        for index in 0..count {
            let way = Vec2::from_angle(TAU * (index as f32 + rand::random::<f32>()) / count as f32);
            let travel = way * reach * rand::random_range(0.55..1.0);
            let flight = FadingEffect {
                hold: delay,
                lurks: true,
                travel,
                growth: Vec2::splat(0.3),
                ..FadingEffect::lasting(0.45)
            };
            let colour = colour.mix(&Color::WHITE, rand::random_range(0.0..0.5));
            self.spawn((spark_art().shaded(Vec2::splat(SPARK_SIDE), colour), placed(centre, EFFECTS_LAYER), flight));
        }
    }

    /// Points won, which rise from where they were won. `height` is in units.
    pub fn points(&mut self, centre: Vec2, points: u64, height: f32) {
        let unit = self.board.1.unit();
        let size = (unit * height).round().clamp(12.0, 160.0);
        self.spawn((
            Text2d(format!("+{points}")),
            font(size, FontWeight::BOLD),
            TextColor(Color::srgb_u8(255, 226, 122)),
            Text2dShadow { offset: Vec2::new(0.0, -size / 14.0), color: Color::srgb_u8(60, 30, 10) },
            placed(centre, EFFECTS_LAYER + 1.0).with_scale(Vec3::splat(unit.recip())),
            FadingEffect { travel: Vec2::Y * height * 1.4, ..FadingEffect::lasting(0.8) },
        ));
    }
}

fn spark_art() -> Art {
    Art::new("shapes/spark")
}

fn glide(
    mut commands: Commands,
    mut tempo: AnimationTime,
    mut gliding: Query<(Entity, &mut MoveTween, &mut Transform)>,
) {
    for (entity, glide, mut transform) in &mut gliding {
        let MoveTween { from, to, seconds, age } = glide.into_inner();
        let progress = tempo.advance(age, *seconds);
        let from = from.get_or_insert(transform.translation.xy());
        transform.translation =
            from.lerp(*to, EaseFunction::CubicOut.sample_clamped(progress)).extend(transform.translation.z);
        if progress >= 1.0 {
            commands.entity(entity).remove::<MoveTween>();
        }
    }
}

fn swell(
    mut commands: Commands,
    mut tempo: AnimationTime,
    mut swelling: Query<(Entity, &mut ScaleTween, &mut Transform)>,
) {
    for (entity, mut swell, mut transform) in &mut swelling {
        let progress = tempo.advance(&mut swell.age, ScaleTween::SECONDS);
        let scale = swell.scales[0].lerp(swell.scales[1], EaseFunction::BackOut.sample_clamped(progress));
        transform.scale = Vec2::splat(scale).extend(1.0);
        if progress >= 1.0 {
            commands.entity(entity).remove::<ScaleTween>();
        }
    }
}

fn age_fleeting(
    mut commands: Commands,
    mut tempo: AnimationTime,
    mut effects: Query<(
        Entity,
        &FadingEffect,
        &mut Life,
        &mut Transform,
        AnyOf<(&mut Sprite, (&mut TextColor, &mut Text2dShadow))>,
    )>,
) {
    for (entity, effect, mut life, mut transform, (sprite, text)) in &mut effects {
        let alpha = sprite.as_ref().map_or(1.0, |sprite| sprite.color.alpha());
        let (start, alpha) = *life.began.get_or_insert((*transform, alpha));
        life.age += tempo.seconds();
        let progress = ((life.age - effect.hold) / effect.seconds).clamp(0.0, 1.0);
        if !tempo.is_reduced() {
            let eased = EaseFunction::CubicOut.sample_clamped(progress);
            transform.translation = start.translation + (effect.travel * eased).extend(0.0);
            transform.scale = start.scale * Vec2::ONE.lerp(effect.growth, eased).extend(1.0);
        }
        let alpha = if effect.lurks && progress == 0.0 { 0.0 } else { alpha * (1.0 - progress * progress) };
        if let Some(mut sprite) = sprite {
            sprite.color.set_alpha(alpha);
        }
        if let Some((mut colour, mut shadow)) = text {
            colour.set_alpha(alpha);
            shadow.color.set_alpha(alpha);
        }
        if progress >= 1.0 {
            commands.entity(entity).despawn();
        }
    }
}
