//! Warns of garbage on its way, and of a stack near the top.

use std::f32::consts::TAU;

use bevy::prelude::*;
use recess_rules::{Seat, blocks::Blocks};

use super::{
    effects::DANGER_COLOR,
    lights::{BEHIND_CELLS, FlashLimiter, Lights, rim_glow},
};
use crate::{
    games::blocks::{
        entities::{WellLayout, WellRoot, well_area},
        ids,
    },
    screens::effects::Effects,
    session::CurrentGame,
    ui::{Layout, animation::AnimationTime, art::placed, sound::PlaySound},
};

/// Danger begins at the first height, counting the garbage that waits, and ends below the second.
const DANGER_HEIGHT: u32 = 16;
const SAFE_HEIGHT: u32 = 14;
const PULSE_SECONDS: f32 = 1.2;

#[derive(Component)]
pub struct DangerGlow {
    seat: Seat,
    pub is_on: bool,
    age: f32,
    /// The rows that were on the meter in the last frame.
    waiting: u32,
}

pub(super) fn spawn(mut commands: Commands, blocks: CurrentGame<Blocks>, roots: Query<(Entity, &WellRoot)>) {
    for (root, &WellRoot(seat)) in &roots {
        let glow = DangerGlow { seat, is_on: false, age: 0.0, waiting: blocks.well(seat).meter().waiting() };
        let transform = placed(well_area().center(), BEHIND_CELLS);
        commands.entity(root).with_child((glow, rim_glow(DANGER_COLOR), transform, Visibility::Hidden));
    }
}

pub(super) fn warn(
    (blocks, layout, mut time): (CurrentGame<Blocks>, Res<Layout>, AnimationTime),
    (mut effects, mut limiter): (Effects, FlashLimiter),
    mut glows: Query<(&mut DangerGlow, &mut Sprite, &mut Visibility)>,
    mut sounds: MessageWriter<PlaySound>,
) {
    for (mut glow, mut sprite, mut visibility) in &mut glows {
        let well = blocks.well(glow.seat);
        let is_heard = || blocks.people().contains(&well.seat());
        let waiting = well.meter().waiting();
        if waiting > std::mem::replace(&mut glow.waiting, waiting) {
            if let Some(place) = WellLayout::of(&blocks, *layout).place_of(glow.seat).filter(|place| !place.is_small())
            {
                let may_flash = limiter.admit(glow.seat, false);
                Lights { effects: &mut effects, origin: place.origin, may_flash }.falling_spark(DANGER_COLOR);
            }
            sounds.write_batch(is_heard().then(|| ids::INCOMING_SOUND.into()));
        }

        let height = well.field().stack().height() as u32 + waiting;
        let is_on = height >= if glow.is_on { SAFE_HEIGHT } else { DANGER_HEIGHT };
        if is_on && !glow.is_on && blocks.is_playing() && is_heard() {
            sounds.write(ids::DANGER_SOUND.into());
        }
        glow.is_on = is_on;
        visibility.set_if_neq(if is_on { Visibility::Inherited } else { Visibility::Hidden });
        // Where nothing falls there is no hurry, and a pulse would keep the window drawing.
        if is_on && blocks.is_running() && well.settings().gravity > 0 && !time.is_reduced() {
            glow.age += time.seconds();
            sprite.color.set_alpha(0.7 + 0.3 * (glow.age / PULSE_SECONDS * TAU).cos());
        }
    }
}
