//! Every colour of the interface, by what it is for.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};
use strum::{EnumString, IntoStaticStr, VariantArray, VariantNames};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[derive(EnumString, IntoStaticStr, VariantArray, VariantNames)]
#[strum(serialize_all = "lowercase")]
pub enum Theme {
    #[default]
    Dark,
    Light,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ThemeColor {
    Clear,
    Background,
    Card,
    /// A button or a well on a card.
    Raised,
    Text,
    Muted,
    /// The colour of the game that the screen is about.
    Accent,
    /// The accent colour, adjusted to be readable as text.
    AccentText,
    OnAccent,
    /// What a button is mixed with while the pointer is on it.
    Hover,
    Good,
    Danger,
    /// Dims what lies behind a dialog.
    Scrim,
    Shadow,
    Custom(Color),
}

/// The colours of the screen that is showing.
#[derive(Resource, Clone, Copy, Default)]
pub struct Palette {
    pub theme: Theme,
    /// The colour of the game that the screen is about, if there is one.
    pub accent: Option<Color>,
}

pub const fn hex(rgb: u32) -> Color {
    let [_, red, green, blue] = rgb.to_be_bytes();
    Color::srgb_u8(red, green, blue)
}

impl Theme {
    pub fn pick<T>(self, dark: T, light: T) -> T {
        if self == Self::Dark { dark } else { light }
    }
}

impl Palette {
    pub fn get(self, theme_color: ThemeColor) -> Color {
        let pick = |dark: u32, light: u32| hex(self.theme.pick(dark, light));
        match theme_color {
            ThemeColor::Clear => Color::NONE,
            ThemeColor::Background => pick(0x1c222e, 0xf1eadb),
            ThemeColor::Card => pick(0x293142, 0xfffbf2),
            ThemeColor::Raised => pick(0x384258, 0xe7dbc1),
            ThemeColor::Text => pick(0xf2ede3, 0x2b2f3a),
            ThemeColor::Muted => pick(0xa9b1c3, 0x66656b),
            ThemeColor::Accent => self.accent.unwrap_or(hex(0xf2b84b)),
            ThemeColor::AccentText => {
                let accent = self.get(ThemeColor::Accent);
                self.theme.pick(accent.lighter(0.06), Oklcha::from(accent).with_lightness(0.52).into())
            }
            ThemeColor::OnAccent => hex(0x1c1f2a),
            ThemeColor::Hover => pick(0xf2ede3, 0xb8862e),
            ThemeColor::Good => pick(0x7fd68e, 0x237a3b),
            ThemeColor::Danger => pick(0xff7a7a, 0xc4302f),
            ThemeColor::Scrim => self.get(ThemeColor::Background).with_alpha(self.theme.pick(0.93, 0.72)),
            ThemeColor::Shadow => pick(0x000000, 0x4a3a1a).with_alpha(self.theme.pick(0.5, 0.28)),
            ThemeColor::Custom(colour) => colour,
        }
    }
}
