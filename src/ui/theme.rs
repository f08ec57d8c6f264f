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
    /// White on black, with an edge around every button and card.
    Contrast,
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
    pub fn pick<T>(self, dark: T, light: T, contrast: T) -> T {
        match self {
            Self::Dark => dark,
            Self::Light => light,
            Self::Contrast => contrast,
        }
    }
}

impl Palette {
    pub fn get(self, theme_color: ThemeColor) -> Color {
        let pick = |dark: u32, light: u32, contrast: u32| hex(self.theme.pick(dark, light, contrast));
        match theme_color {
            ThemeColor::Clear => Color::NONE,
            ThemeColor::Background => pick(0x1c222e, 0xf1eadb, 0x000000),
            ThemeColor::Card => pick(0x293142, 0xfffbf2, 0x000000),
            ThemeColor::Raised => pick(0x384258, 0xe7dbc1, 0x262626),
            ThemeColor::Text => pick(0xf2ede3, 0x2b2f3a, 0xffffff),
            ThemeColor::Muted => pick(0xb9c1d0, 0x5c5b61, 0xe0e0e0),
            ThemeColor::Accent if self.theme == Theme::Contrast => hex(0xffe14d),
            ThemeColor::Accent => self.accent.unwrap_or(hex(0xf2b84b)),
            ThemeColor::AccentText => {
                let accent = Oklcha::from(self.get(ThemeColor::Accent));
                let lightness = self.theme.pick(accent.lightness.max(0.79), 0.46, accent.lightness);
                Srgba::from(accent.with_lightness(lightness)).into()
            }
            ThemeColor::OnAccent => pick(0x1c1f2a, 0x1c1f2a, 0x000000),
            ThemeColor::Hover => pick(0xf2ede3, 0xb8862e, 0xffffff),
            ThemeColor::Good => pick(0x7fd68e, 0x1c6a32, 0x7dff96),
            ThemeColor::Danger => pick(0xff9494, 0xb02726, 0xffa3a3),
            ThemeColor::Scrim => self.get(ThemeColor::Background).with_alpha(self.theme.pick(0.93, 0.72, 0.97)),
            ThemeColor::Shadow => pick(0x000000, 0x4a3a1a, 0x000000).with_alpha(self.theme.pick(0.5, 0.28, 0.0)),
            ThemeColor::Custom(colour) => colour,
        }
    }

    /// The colour of a button under the pointer. A stronger change would leave muted text on it too little contrast.
    pub fn hovered(self, base: Color) -> Color {
        self.highlighted(base, 0.07)
    }

    pub fn pressed(self, base: Color) -> Color {
        self.highlighted(base, 0.2)
    }

    fn highlighted(self, base: Color, amount: f32) -> Color {
        base.to_srgba().mix(&self.get(ThemeColor::Hover).to_srgba(), amount).into()
    }
}
