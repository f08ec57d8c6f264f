//! How things on a board ease, burst and fade. The rules never wait for any of it.

use std::{f32::consts::TAU, time::Duration};

use bevy::{ecs::system::SystemParam, prelude::*, sprite::Text2dShadow};
use recess_rules::RankingMetric;

use crate::{
    session::{
        Session,
        board::{Board, BoardLayout, KeepUpright},
        settings::Settings,
    },
    ui::{
        animation::AnimationTime,
        art::{Art, placed},
        font,
    },
};

/// The z coordinate of effects, which is above every piece.
pub const EFFECTS_LAYER: f32 = 50.0;
const SPARK_SIDE: f32 = 0.4;

pub(super) fn plugin(app: &mut App) {
    // The first frame after an idle period has that whole period as its delta, which must not use up an animation.
    app.world_mut().resource_mut::<Time<Virtual>>().set_max_delta(Duration::from_millis(50));
    app.add_observer(|board: On<Add, Board>, mut commands: Commands| {
        commands.entity(board.entity).with_child(spark_art().preloaded(SPARK_SIDE));
    })
    .add_systems(Update, (update_move_tweens, update_scale_tweens, update_fading_effects).in_set(AnimationSet));
}

/// The systems that advance animations. Views start theirs before this set, so that the same frame shows them.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct AnimationSet;

/// Eases an entity from where it is to a point.
#[derive(Component)]
#[component(storage = "SparseSet")]
pub struct MoveTween {
    from: Option<Vec2>,
    to: Vec2,
    seconds: f32,
    /// The seconds since it started, which are negative during its delay.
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
#[require(FadeState)]
pub struct FadingEffect {
    pub seconds: f32,
    /// How many seconds it stays unchanged before it starts to fade.
    pub hold: f32,
    /// Whether it is hidden while it holds.
    pub is_hidden_during_hold: bool,
    /// How far it travels, slowing down.
    pub travel: Vec2,
    /// Its scale at the end, as a factor.
    pub growth: Vec2,
}

impl FadingEffect {
    pub const fn lasting(seconds: f32) -> Self {
        Self { seconds, hold: 0.0, is_hidden_during_hold: false, travel: Vec2::ZERO, growth: Vec2::ONE }
    }
}

/// The progress of a [`FadingEffect`].
#[derive(Component, Default)]
struct FadeState {
    age: f32,
    /// The effect's transform and opacity in its first frame.
    initial: Option<(Transform, f32)>,
}

/// Spawns effects on the board.
#[derive(SystemParam)]
pub struct Effects<'w, 's> {
    pub commands: Commands<'w, 's>,
    board: Single<'w, 's, (Entity, &'static BoardLayout)>,
    pub settings: Res<'w, Settings>,
    session: Res<'w, Session>,
}

impl Effects<'_, '_> {
    pub fn spawn(&mut self, bundle: impl Bundle) -> EntityCommands<'_> {
        self.commands.spawn((bundle, ChildOf(self.board.0)))
    }

    /// The direction on the board that points up the screen.
    pub fn up(&self) -> Vec2 {
        self.board.1.unturn(Vec2::Y)
    }

    /// Spawns sparks that fly out to about `reach` units, after `delay` seconds.
    pub fn burst(&mut self, centre: Vec2, colour: Color, count: u32, reach: f32, delay: f32) {
        if self.settings.look.reduced_motion {
            return;
        }
        for index in 0..count {
            let direction = Vec2::from_angle(TAU * (index as f32 + rand::random::<f32>()) / count as f32);
            let travel = direction * reach * rand::random_range(0.55..1.0);
            let effect = FadingEffect {
                hold: delay,
                is_hidden_during_hold: true,
                travel,
                growth: Vec2::splat(0.3),
                ..FadingEffect::lasting(0.45)
            };
            let colour = colour.mix(&Color::WHITE, rand::random_range(0.0..0.5));
            self.spawn((spark_art().shaded(Vec2::splat(SPARK_SIDE), colour), placed(centre, EFFECTS_LAYER), effect));
        }
    }

    /// Spawns a number of points that rises from where they were won. `height` is in board units.
    /// A mode that is not played for points shows none.
    pub fn points(&mut self, centre: Vec2, points: u64, height: f32) {
        if self.session.id().ranking_metric(self.session.play.mode()) != RankingMetric::Points {
            return;
        }
        let up = self.up();
        let unit = self.board.1.unit();
        let size = (unit * height).round().clamp(12.0, 160.0);
        self.spawn((
            Text2d(format!("+{points}")),
            font(size, FontWeight::BOLD),
            TextColor(Color::srgb_u8(255, 226, 122)),
            Text2dShadow { offset: Vec2::new(0.0, -size / 14.0), color: Color::srgb_u8(60, 30, 10) },
            placed(centre, EFFECTS_LAYER + 1.0).with_scale(Vec3::splat(unit.recip())),
            KeepUpright,
            FadingEffect { travel: up * height * 1.4, ..FadingEffect::lasting(0.8) },
        ));
    }
}

fn spark_art() -> Art {
    Art::new("shapes/spark")
}

fn update_move_tweens(
    mut commands: Commands,
    mut time: AnimationTime,
    mut tweens: Query<(Entity, &mut MoveTween, &mut Transform)>,
) {
    for (entity, tween, mut transform) in &mut tweens {
        let MoveTween { from, to, seconds, age } = tween.into_inner();
        let progress = time.advance(age, *seconds);
        let from = from.get_or_insert(transform.translation.xy());
        transform.translation =
            from.lerp(*to, EaseFunction::CubicOut.sample_clamped(progress)).extend(transform.translation.z);
        if progress >= 1.0 {
            commands.entity(entity).remove::<MoveTween>();
        }
    }
}

fn update_scale_tweens(
    mut commands: Commands,
    mut time: AnimationTime,
    mut tweens: Query<(Entity, &mut ScaleTween, &mut Transform)>,
) {
    for (entity, mut tween, mut transform) in &mut tweens {
        let progress = time.advance(&mut tween.age, ScaleTween::SECONDS);
        let scale = tween.scales[0].lerp(tween.scales[1], EaseFunction::BackOut.sample_clamped(progress));
        transform.scale = Vec2::splat(scale).extend(1.0);
        if progress >= 1.0 {
            commands.entity(entity).remove::<ScaleTween>();
        }
    }
}

fn update_fading_effects(
    mut commands: Commands,
    mut time: AnimationTime,
    mut effects: Query<(
        Entity,
        &FadingEffect,
        &mut FadeState,
        &mut Transform,
        AnyOf<(&mut Sprite, (&mut TextColor, &mut Text2dShadow))>,
    )>,
) {
    for (entity, effect, mut state, mut transform, (sprite, text)) in &mut effects {
        let alpha = sprite.as_ref().map_or(1.0, |sprite| sprite.color.alpha());
        let (start, alpha) = *state.initial.get_or_insert((*transform, alpha));
        state.age += time.seconds();
        let progress = ((state.age - effect.hold) / effect.seconds).clamp(0.0, 1.0);
        if !time.is_reduced() {
            let eased = EaseFunction::CubicOut.sample_clamped(progress);
            transform.translation = start.translation + (effect.travel * eased).extend(0.0);
            transform.scale = start.scale * Vec2::ONE.lerp(effect.growth, eased).extend(1.0);
        }
        let alpha =
            if effect.is_hidden_during_hold && progress == 0.0 { 0.0 } else { alpha * (1.0 - progress * progress) };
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
