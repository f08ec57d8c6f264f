//! Gives each thing that happens in a well its light, motion and sound.

use bevy::prelude::*;
use recess_rules::{
    Cell,
    blocks::{Block, Blocks, Clear, Event, Mode, Motion, Piece, Refusal, Spin, WellEvent},
    tr,
};

use super::{
    CellStyle,
    arrangement::Recoil,
    lights::{FlashLimiter, Lights},
};
use crate::{
    games::blocks::{
        entities::{WellLayout, WellRoot, well_area},
        ids,
    },
    screens::effects::Effects,
    session::{
        CurrentGame,
        board::centre_of,
        celebration::Celebrate,
        step::{RulesEvent, RulesRefusal},
    },
    ui::{
        Layout,
        sound::{PlaySound, Sound},
        theme::hex,
    },
};

pub const QUAD_COLOR: Color = hex(0x5fe3f7);
pub const SPIN_COLOR: Color = hex(0xd591ff);
pub const COMBO_COLOR: Color = hex(0x8ee87a);
pub const ALL_CLEAR_COLOR: Color = hex(0xffd45e);
pub const SURGE_COLOR: Color = hex(0xffa04d);
pub(super) const DANGER_COLOR: Color = hex(0xff4d5a);

/// What an event does beyond its lights.
#[derive(Default)]
struct Response {
    sounds: Vec<PlaySound>,
    recoil: Option<Recoil>,
}

impl Response {
    fn sound(sound: Sound) -> Self {
        Self { sounds: vec![sound.into()], recoil: None }
    }

    fn with_recoil(self, recoil: Recoil) -> Self {
        Self { recoil: Some(recoil), ..self }
    }
}

pub(super) fn show_events(
    mut events: MessageReader<RulesEvent<Blocks>>,
    blocks: CurrentGame<Blocks>,
    (mut effects, layout, mut limiter): (Effects, Res<Layout>, FlashLimiter),
    roots: Query<(Entity, &WellRoot)>,
    mut sounds: MessageWriter<PlaySound>,
) {
    let style = CellStyle::of(&effects.settings.look, blocks.mode());
    let mut locked = None;
    for Event(seat, event) in events.read().map(|event| &**event) {
        let Some(place) = WellLayout::of(&blocks, *layout).place_of(*seat).filter(|place| !place.is_small()) else {
            continue;
        };

        let may_flash = match event {
            WellEvent::Scored { .. } | WellEvent::LevelledUp(_) => limiter.admit(*seat, true),
            WellEvent::Moved(_, Motion::Drop { .. }) | WellEvent::Locked(_) | WellEvent::Rejected(_) => {
                limiter.admit(*seat, false)
            }
            _ => false,
        };
        let mut lights = Lights { effects: &mut effects, origin: place.origin, may_flash };
        let response = match *event {
            WellEvent::Moved(_, Motion::Shift) => Response::sound(Sound::Shift),
            WellEvent::Moved(_, Motion::Turn) => Response::sound(ids::TURN_SOUND),
            WellEvent::Moved(_, Motion::Soft) => Response::sound(ids::SOFT_SOUND),
            WellEvent::Held => Response::sound(Sound::Lift),
            WellEvent::GarbageRaised(rows) => {
                Response::sound(ids::RISE_SOUND).with_recoil(Recoil::push(0.0, (0.08 * rows as f32).min(0.35)))
            }
            WellEvent::Moved(piece, Motion::Drop { rows }) => {
                lights.drop_trail(piece, rows, style.color(Block::Of(piece.shape)));
                Response::sound(Sound::Drop)
            }
            WellEvent::Locked(piece) => {
                locked = Some(piece);
                lights.flash_piece(piece, Color::WHITE.with_alpha(0.3), 0.16);
                Response::sound(ids::LOCK_SOUND)
            }
            WellEvent::Rejected(piece) => {
                lights.flash_piece(piece, DANGER_COLOR.with_alpha(0.7), 0.5);
                Response::sound(Sound::Refuse).with_recoil(Recoil::push(0.15, 0.0))
            }
            WellEvent::Scored { ref rows, clear, points } => {
                if let Some(&top) = rows.last() {
                    let above = well_area().center().with_y(centre_of(Cell::new(top - 1, 0)).y);
                    lights.effects.points(place.origin + above, points, 0.9);
                }
                show_clear(&mut lights, rows, clear, locked)
            }
            WellEvent::LevelledUp(level) if blocks.mode() == Mode::Classic => {
                effects.commands.write_message(Celebrate(tr!("celebrate-level", level = level), Sound::LevelUp));
                continue;
            }
            // A banner would cover the well when every moment counts.
            WellEvent::LevelledUp(_) => {
                lights.flash_rim(Color::WHITE.with_alpha(0.6), 0.9);
                Response::sound(Sound::LevelUp)
            }
            _ => continue,
        };
        if let Some(recoil) = response.recoil
            && let Some((root, _)) = roots.iter().find(|(_, root)| root.0 == *seat)
        {
            effects.commands.entity(root).insert(recoil);
        }
        // A bot's sounds would drown out the player's own.
        if blocks.people().contains(seat) {
            sounds.write_batch(response.sounds);
        }
    }
}

fn show_clear(lights: &mut Lights, rows: &[i32], clear: Clear, piece: Option<Piece>) -> Response {
    let mut response;
    if let Some(piece) = piece.filter(|_| clear.spin != Spin::None) {
        let strength = if clear.spin == Spin::Full { 1.0 } else { 0.5 };
        lights.rings(piece, SPIN_COLOR);
        lights.flash_rim(SPIN_COLOR.with_alpha(strength), 0.6);
        lights.flash_rows(rows, SPIN_COLOR);
        let side = if piece.x < 4 { 1.0 } else { -1.0 };
        let sounds = vec![ids::SPIN_SOUND.rising(rows.len())];
        response = Response { sounds, recoil: Some(Recoil::tilt(0.02 * strength * side)) };
    } else if clear.rows == 4 {
        lights.beams(rows, QUAD_COLOR);
        lights.flash_rim(QUAD_COLOR, 0.6);
        lights.flash_rows(rows, QUAD_COLOR);
        response = Response::sound(ids::QUAD_SOUND).with_recoil(Recoil::push(0.0, -0.35));
    } else {
        lights.flash_rows(rows, ALL_CLEAR_COLOR);
        let sounds = vec![ids::CLEAR_SOUND.rising(rows.len().saturating_sub(1))];
        response = Response { sounds, recoil: Some(Recoil::push(0.0, -0.06 * f32::from(clear.rows))) };
    }
    if clear.combo > 1 {
        lights.rails(2 * clear.combo, COMBO_COLOR);
        response.sounds.push(ids::COMBO_SOUND.rising(clear.combo as usize - 2));
    }
    if clear.surge > 0 {
        lights.beams(rows, SURGE_COLOR);
        lights.flash_rim(SURGE_COLOR, 0.8);
        response.sounds.push(ids::SURGE_SOUND.into());
    }
    if clear.is_perfect_clear {
        lights.rising_bands(ALL_CLEAR_COLOR);
        lights.flash_rim(ALL_CLEAR_COLOR, 1.2);
        response.sounds.push(ids::ALL_CLEAR_SOUND.into());
        response.recoil = Some(Recoil::push(0.0, 0.3));
    }
    response
}

pub(super) fn play_refusal_sound(
    mut refusals: MessageReader<RulesRefusal<Blocks>>,
    mut sounds: MessageWriter<PlaySound>,
) {
    // These two are a matter of timing, and not the player's mistake.
    if refusals.read().filter(|refusal| !matches!(refusal.0, Refusal::NoPiece | Refusal::Guarded)).count() > 0 {
        sounds.write(Sound::Refuse.into());
    }
}
