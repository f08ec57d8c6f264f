//! Whether a game is played by on-screen buttons, and where they are.

use std::collections::BTreeMap;

use bevy::prelude::*;
use recess_rules::RawRon;
use serde::{Deserialize, Serialize};

use crate::{
    session::input::Control,
    ui::layout::{BUTTON_SIDE, Layout},
};

/// The sides that a button may have.
pub const TOUCH_BUTTON_SIZES: [u8; 5] = [48, 56, 64, 76, 88];

#[derive(Clone, Copy)]
pub struct TouchButton {
    pub control: Control,
    pub icon: &'static str,
    /// The place of its centre, in sides of a button. `y` is from the bottom of the window. `x` is from the left edge,
    /// or from the right one if it is negative. So the buttons stay under the thumbs when a phone is turned.
    pub place: Vec2,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct TouchSettings {
    pub has_buttons: bool,
    pub size: u8,
    /// The places of the buttons that the player has moved, by control.
    pub places: BTreeMap<RawRon, [f32; 2]>,
}

impl Default for TouchSettings {
    fn default() -> Self {
        Self { has_buttons: false, size: 64, places: BTreeMap::new() }
    }
}

impl TouchSettings {
    pub fn side(&self, layout: Layout) -> f32 {
        f32::from(self.size).min(layout.size.min_element() / 4.0).max(BUTTON_SIDE)
    }

    fn place_of(&self, button: &TouchButton) -> Vec2 {
        let moved = self.places.get(&button.control.stored_name()).map(|&place| Vec2::from(place));
        moved.filter(|place| place.is_finite()).unwrap_or(button.place)
    }

    /// Where a button is, from the top left of the window. It is never outside it.
    pub fn area_of(&self, button: &TouchButton, layout: Layout) -> Rect {
        let side = self.side(layout);
        let offset = self.place_of(button) * side;
        let centre =
            Vec2::new(if offset.x < 0.0 { layout.size.x + offset.x } else { offset.x }, layout.size.y - offset.y);
        let half = Vec2::splat(side / 2.0);
        Rect::from_center_half_size(centre.min(layout.size - half).max(half), half)
    }

    pub fn move_to(&mut self, button: &TouchButton, centre: Vec2, layout: Layout) {
        let half = Vec2::splat(self.side(layout) / 2.0);
        let centre = centre.min(layout.size - half).max(half);
        let x = if centre.x > layout.size.x / 2.0 { centre.x - layout.size.x } else { centre.x };
        let place = Vec2::new(x, layout.size.y - centre.y) / self.side(layout);
        self.places.insert(button.control.stored_name(), place.into());
    }

    /// Changes hands. Left stays to the left of Right.
    pub fn mirror(&mut self, buttons: &[TouchButton]) {
        let before = self.clone();
        for button in buttons {
            let partner = match button.control {
                Control::Left => Control::Right,
                Control::Right => Control::Left,
                other => other,
            };
            let place = before.place_of(buttons.iter().find(|other| other.control == partner).unwrap_or(button));
            self.places.insert(button.control.stored_name(), [-place.x, place.y]);
        }
    }
}
