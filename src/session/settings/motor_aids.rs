//! The settings that make the games playable with slower or fewer hands.

use serde::{Deserialize, Serialize};

/// Both of these are in percent.
pub const GAME_SPEEDS: [u8; 6] = [50, 60, 70, 80, 90, 100];
pub const DEAD_ZONES: [u8; 6] = [15, 25, 35, 45, 55, 65];

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct MotorAids {
    pub speed: u8,
    /// How far a stick may lie from its centre and count as released.
    pub dead_zone: u8,
    /// Whether the on-screen buttons are shown for a mouse too.
    pub mouse_buttons: bool,
}

impl Default for MotorAids {
    fn default() -> Self {
        Self { speed: 100, dead_zone: 35, mouse_buttons: false }
    }
}

/// A file that was edited by hand may hold any number.
fn nearest(values: [u8; 6], stored: u8) -> u8 {
    values.into_iter().min_by_key(|value| value.abs_diff(stored)).unwrap_or(stored)
}

impl MotorAids {
    pub fn game_speed(self) -> u8 {
        nearest(GAME_SPEEDS, self.speed)
    }

    pub fn stick_dead_zone(self) -> u8 {
        nearest(DEAD_ZONES, self.dead_zone)
    }
}
