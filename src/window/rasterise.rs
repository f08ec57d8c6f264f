//! Turns one picture into pixels.

use std::sync::atomic::AtomicBool;

use bevy::prelude::*;
use recess_rules::Job;
use resvg::{
    tiny_skia::{self, Pixmap, PremultipliedColorU8},
    usvg,
};
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

use crate::ui::{
    art::{Art, ArtSource},
    photo::Photo,
};

/// Its output is the RGBA pixels row by row, not premultiplied.
#[derive(Serialize, Deserialize)]
pub(super) enum Rasterise {
    Svg { text: ByteBuf, tint: [u8; 3], size: UVec2 },
    Photo { pixels: ByteBuf, size: UVec2 },
}

impl Rasterise {
    pub fn of(art: &Art, size: UVec2) -> Self {
        match &art.source {
            ArtSource::Photo(photo) => Self::Photo { pixels: ByteBuf::from(photo.pixels()), size },
            _ => Self::Svg { text: ByteBuf::from(art.svg().unwrap_or_default()), tint: art.tint(), size },
        }
    }
}

impl Job for Rasterise {
    type Output = Option<ByteBuf>;

    fn run(self, _stop: &AtomicBool) -> Self::Output {
        match self {
            Self::Svg { text, tint, size } => draw_svg(&text, tint, size).map(ByteBuf::from),
            Self::Photo { pixels, size } => Some(Photo::scale(pixels.into_vec(), size).into()),
        }
    }
}

/// Draws the picture on this thread.
pub fn rasterise(art: &Art, size: UVec2) -> Option<Vec<u8>> {
    Rasterise::of(art, size).run(&AtomicBool::new(false)).map(ByteBuf::into_vec)
}

fn draw_svg(text: &[u8], [red, green, blue]: [u8; 3], size: UVec2) -> Option<Vec<u8>> {
    let options = usvg::Options { style_sheet: Some(format!("svg{{color:rgb({red},{green},{blue})}}")), ..default() };
    let tree = usvg::Tree::from_data(text, &options, &default()).ok()?;
    let mut pixmap = Pixmap::new(size.x, size.y)?;
    let scale = size.as_vec2() / Vec2::new(tree.size().width(), tree.size().height());
    resvg::render(&tree, tiny_skia::Transform::from_scale(scale.x, scale.y), &mut pixmap.as_mut());
    let mut bytes = Vec::with_capacity(pixmap.data().len());
    for (y, row) in (0..).zip(pixmap.pixels().chunks(size.x as usize)) {
        for (x, pixel) in (0..).zip(row) {
            // A transparent pixel's colour shows where the picture is scaled or turned, so it takes a neighbour's to
            // avoid a fringe.
            let colour = if pixel.alpha() == 0 { most_opaque_around(&pixmap, x, y) } else { *pixel }.demultiply();
            bytes.extend([colour.red(), colour.green(), colour.blue(), pixel.alpha()]);
        }
    }
    Some(bytes)
}

fn most_opaque_around(pixmap: &Pixmap, x: u32, y: u32) -> PremultipliedColorU8 {
    let around = |middle: u32, side: u32| middle.saturating_sub(1) as usize..(middle + 2).min(side) as usize;
    let rows = around(y, pixmap.height()).map(|row| &pixmap.pixels()[row * pixmap.width() as usize..]);
    let pixels = rows.flat_map(|row| &row[around(x, pixmap.width())]);
    pixels.copied().max_by_key(|pixel| pixel.alpha()).unwrap_or(PremultipliedColorU8::TRANSPARENT)
}
