//! The version, the credits, and where the player's files are.

use bevy::prelude::*;
use recess_rules::tr;

use crate::{
    platform::IS_BROWSER,
    session::persistence::Saves,
    ui::{TextStyle, View, art::Art, page, panel, picture, text, theme::ThemeColor},
};

pub(super) fn draw(world: &World) -> View {
    let folder = world.resource::<Saves>().store.folder().display().to_string();
    let saves = if IS_BROWSER { tr!("about-browser") } else { tr!("about-saves", folder = folder) };
    let lines = [
        text(TextStyle::Display, ThemeColor::Text, tr!("recess")),
        text(TextStyle::Label, ThemeColor::AccentText, tr!("about-version", version = env!("CARGO_PKG_VERSION"))),
        text(TextStyle::Body, ThemeColor::Text, tr!("about-what")),
        text(TextStyle::Small, ThemeColor::Muted, tr!("about-credits")),
        text(TextStyle::Small, ThemeColor::Muted, saves),
    ];
    let card = panel([picture(Art::new("icon")).size(120.0, 120.0)]).children(
        lines.map(|line| line.full_width().with(TextLayout::new(Justify::Center, LineBreak::WordOrCharacter))),
    );
    page(tr!("about"), 680.0, None, [card.centred().pad(28.0, 28.0).gap(12.0)])
}
