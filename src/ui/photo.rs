//! A player's own picture, cropped for a tile.

use std::{
    hash::{Hash, Hasher},
    io::Cursor,
    sync::Arc,
};

use bevy::prelude::*;
use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, ImageResult, RgbaImage, imageops};

/// The side of a photo in pixels, which is the size of a tile in a 4K window.
const SIDE: u32 = 256;
/// The radius is a fraction of the side.
const CORNER_RADIUS: f32 = 0.14;

/// A picture that has been cropped to a square and turned upright.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Photo {
    checksum: u32,
    pixels: Arc<RgbaImage>,
}

impl Hash for Photo {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.checksum.hash(state);
    }
}

impl Photo {
    pub fn decode(file: &[u8]) -> ImageResult<Self> {
        let reader = || ImageReader::new(Cursor::new(file)).with_guessed_format();
        let orientation = reader()?.into_decoder()?.orientation()?;
        // Unlike the bare decoder, this refuses a picture that would fill the memory.
        let whole = reader()?.decode()?;
        let side = whole.width().min(whole.height());
        let middle = whole.crop_imm((whole.width() - side) / 2, (whole.height() - side) / 2, side, side);
        let mut square = DynamicImage::from(middle.thumbnail_exact(SIDE, SIDE).into_rgba8());
        square.apply_orientation(orientation);
        Ok(Self { checksum: crc32fast::hash(square.as_bytes()), pixels: Arc::new(square.into_rgba8()) })
    }

    pub fn to_png(&self) -> ImageResult<Vec<u8>> {
        let mut png = Cursor::new(Vec::new());
        self.pixels.write_to(&mut png, ImageFormat::Png)?;
        Ok(png.into_inner())
    }

    pub fn pixels(&self) -> &[u8] {
        &self.pixels
    }

    /// Scales a photo's [`Self::pixels`] and rounds its corners.
    pub fn scale(pixels: Vec<u8>, size: UVec2) -> Vec<u8> {
        let mut scaled = imageops::resize(
            &RgbaImage::from_raw(SIDE, SIDE, pixels).unwrap_or_default(),
            size.x,
            size.y,
            imageops::FilterType::CatmullRom,
        );
        let half = size.as_vec2() / 2.0;
        let radius = size.x as f32 * CORNER_RADIUS;
        for (x, y, pixel) in scaled.enumerate_pixels_mut() {
            let into_corner = ((UVec2::new(x, y).as_vec2() + 0.5 - half).abs() - half + radius).max(Vec2::ZERO);
            pixel[3] = (f32::from(pixel[3]) * (radius + 0.5 - into_corner.length()).clamp(0.0, 1.0)) as u8;
        }
        scaled.into_raw()
    }
}
