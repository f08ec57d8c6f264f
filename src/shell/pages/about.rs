//! The version, the credits, and where the player's files are.

use bevy::prelude::*;

use crate::{
    kit::phrase,
    shell::{
        art::Art,
        keeping::Saves,
        theme::Tone,
        ui::{Style, View, page, panel, picture, text},
    },
};

pub(super) fn draw(world: &World) -> View {
    let folder = world.resource::<Saves>().store.folder().display().to_string();
    let lines = [
        text(Style::Display, Tone::Text, phrase!("recess")),
        text(Style::Label, Tone::AccentText, phrase!("about-version", version = env!("CARGO_PKG_VERSION"))),
        text(Style::Body, Tone::Text, phrase!("about-what")),
        text(Style::Small, Tone::Muted, phrase!("about-credits")),
        text(Style::Small, Tone::Muted, phrase!("about-saves", folder = folder)),
    ];
    let card = panel([picture(Art::new("icon")).size(120.0, 120.0)]).children(lines.map(View::justified_centre));
    page(phrase!("about"), 680.0, None, [card.centred().pad(28.0, 28.0).gap(12.0)])
}
