//! Trails, flashes and sounds for what happens in the well.

use bevy::prelude::*;
use recess_rules::{
    Cell, Dir,
    blocks::{Block, Blocks, Event, Mode, Motion, Piece, Spin, VISIBLE, WellEvent},
    tr,
};

use super::{FLASH_SECONDS, color_of};
use crate::{
    games::blocks::{entities::WellLayout, ids},
    screens::effects::{Effects, FadingEffect},
    session::{
        CurrentGame,
        board::{area_of, centre_of},
        celebration::Celebrate,
        step::{RulesEvent, RulesRefusal},
    },
    ui::{
        Layout,
        art::placed,
        sound::{PlaySound, Sound},
        theme::hex,
    },
};

const TRAIL_LENGTH: u8 = 9;

pub(super) fn show_events(
    mut events: MessageReader<RulesEvent<Blocks>>,
    blocks: CurrentGame<Blocks>,
    (mut effects, layout): (Effects, Res<Layout>),
    mut sounds: MessageWriter<PlaySound>,
) {
    for Event(seat, event) in events.read().map(|event| &**event) {
        let Some(place) = WellLayout::of(&blocks, *layout).place_of(*seat).filter(|place| !place.is_small()) else {
            continue;
        };
        let origin = place.origin;
        let sound = match event {
            WellEvent::Moved(_, Motion::Shift) => Sound::Shift.into(),
            WellEvent::Moved(_, Motion::Turn) => ids::TURN_SOUND.into(),
            WellEvent::Moved(_, Motion::Soft) => ids::SOFT_SOUND.into(),
            WellEvent::Held => Sound::Lift.into(),
            WellEvent::GarbageRaised(_) => Sound::Bug.into(),
            &WellEvent::Moved(piece, Motion::Drop { rows }) => {
                spawn_drop_trail(&mut effects, origin, piece, rows);
                Sound::Drop.into()
            }
            WellEvent::Locked(piece) => {
                for cell in piece.cells() {
                    let flash = Sprite::from_color(Color::WHITE.with_alpha(0.3), Vec2::splat(0.92));
                    effects.spawn((flash, placed(origin + centre_of(cell), 3.0), FadingEffect::lasting(0.16)));
                }
                ids::LOCK_SOUND.into()
            }
            WellEvent::Scored { rows, clear, points } => {
                flash_rows(&mut effects, origin, rows, *points);
                match (rows.len(), clear.spin) {
                    (0, _) => Sound::Hint.into(),
                    (4, _) | (_, Spin::Full) => ids::QUAD_SOUND.into(),
                    (rows, _) => ids::CLEAR_SOUND.rising(rows - 1 + clear.combo.saturating_sub(1) as usize),
                }
            }
            // Versus shows no banner, because it would cover a well when every moment counts.
            WellEvent::LevelledUp(_) if blocks.mode() == Mode::Versus => Sound::LevelUp.into(),
            &WellEvent::LevelledUp(level) => {
                effects.commands.write_message(Celebrate(tr!("celebrate-level", level = level), Sound::LevelUp));
                continue;
            }
            _ => continue,
        };
        // A bot's sounds would drown out the player's own.
        if blocks.people().contains(seat) {
            sounds.write(sound);
        }
    }
}

/// Draws a streak above each column of the piece, which gets fainter with height.
fn spawn_drop_trail(effects: &mut Effects, origin: Vec2, piece: Piece, rows: u8) {
    if effects.settings.look.reduced_motion {
        return;
    }
    let cells = piece.cells();
    for top in cells.into_iter().filter(|cell| !cells.contains(&cell.step(Dir::Up))) {
        for height in 1..=rows.min(TRAIL_LENGTH) {
            let strength = 1.0 - f32::from(height) / f32::from(TRAIL_LENGTH + 1);
            let streak = Sprite::from_color(
                color_of(Block::Of(piece.shape)).with_alpha(0.3 * strength * strength),
                Vec2::new(0.9, 1.0),
            );
            let fading = FadingEffect { growth: Vec2::new(0.5, 1.0), ..FadingEffect::lasting(0.22) };
            effects.spawn((streak, placed(origin + centre_of(top.steps(Dir::Up, height.into())), 1.0), fading));
        }
    }
}

fn flash_rows(effects: &mut Effects, origin: Vec2, rows: &[i32], points: u64) {
    let well = area_of(VISIBLE);
    let middle = |row: i32| origin + centre_of(Cell::new(row, 0)).with_x(well.center().x);
    for &row in rows {
        let closing =
            FadingEffect { hold: FLASH_SECONDS * 0.6, growth: Vec2::new(1.0, 0.1), ..FadingEffect::lasting(0.16) };
        effects.spawn((
            Sprite::from_color(hex(0xfff6dc), Vec2::new(well.width(), 1.0)),
            placed(middle(row), 4.0),
            closing,
        ));
        for col in (0..VISIBLE.cols()).step_by(3) {
            effects.burst(origin + centre_of(Cell::new(row, col)), hex(0xffd45e), 5, 1.8, 0.0);
        }
    }
    if let Some(&top) = rows.last() {
        effects.points(middle(top) + Vec2::Y, points, 1.1);
    }
}

pub(super) fn play_refusal_sound(
    mut refusals: MessageReader<RulesRefusal<Blocks>>,
    mut sounds: MessageWriter<PlaySound>,
) {
    if refusals.read().count() > 0 {
        sounds.write(Sound::Refuse.into());
    }
}
