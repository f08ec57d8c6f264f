//! Draws each [`Art`] from its outlines at the size shown, on another thread.

use std::sync::Arc;

use bevy::{
    asset::{AssetEventSystems, RenderAssetUsages},
    platform::collections::{HashMap, HashSet},
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
    tasks::{AsyncComputeTaskPool, Task, futures::check_ready},
    window::PrimaryWindow,
};
use resvg::{
    tiny_skia::{self, Pixmap, PremultipliedColorU8},
    usvg,
};

use crate::{
    platform::redraw::RedrawPolicy,
    session::{
        board::{Board, BoardFitted, BoardLayout},
        step::WaitingForArt,
    },
    ui::art::{Art, ArtSource},
};

/// Every graphics card takes a texture of this side.
const LARGEST_SIDE: f32 = 4_096.0;
/// Pictures that nothing shows are kept up to this many pixels, for the next screen.
const SPARE_PIXELS: u32 = 2 << 20;

pub fn plugin(app: &mut App) {
    app.init_resource::<RasterCache>()
        .add_observer(|_: On<Add, Board>, mut commands: Commands| commands.insert_resource(WaitingForArt))
        .add_systems(
            PostUpdate,
            (collect_finished_rasters, assign_rasters).chain().after(BoardFitted).before(AssetEventSystems),
        );
}

/// A picture and its size in pixels.
type RasterKey = (Art, UVec2);

#[derive(Resource, Default)]
pub struct RasterCache {
    drawn: HashMap<RasterKey, Handle<Image>>,
    pending: HashMap<RasterKey, Task<Image>>,
}

impl RasterCache {
    pub fn is_complete(&self) -> bool {
        self.pending.is_empty()
    }

    fn evict_unused(&mut self) {
        let is_spare =
            |image: &Handle<Image>| matches!(image, Handle::Strong(shared) if Arc::strong_count(shared) == 1);
        let spare = self.drawn.iter().filter(|(_, image)| is_spare(image));
        if spare.map(|((_, size), _)| size.element_product()).sum::<u32>() > SPARE_PIXELS {
            self.drawn.retain(|_, image| !is_spare(image));
        }
    }
}

/// The art and size that an entity's image was drawn for. The old image stays until a new one is ready.
#[derive(Component)]
struct ShownRaster(RasterKey);

/// Returns the RGBA pixels row by row, not premultiplied.
pub fn rasterise(art: &Art, size: UVec2) -> Option<Vec<u8>> {
    if let ArtSource::Photo(photo) = &art.source {
        return Some(photo.at_size(size));
    }
    let [red, green, blue] = art.tint();
    let options = usvg::Options { style_sheet: Some(format!("svg{{color:rgb({red},{green},{blue})}}")), ..default() };
    let tree = usvg::Tree::from_data(art.svg()?, &options, &default()).ok()?;
    let mut pixmap = Pixmap::new(size.x, size.y)?;
    let scale = size.as_vec2() / Vec2::new(tree.size().width(), tree.size().height());
    resvg::render(&tree, tiny_skia::Transform::from_scale(scale.x, scale.y), &mut pixmap.as_mut());
    let positions = (0..size.y).flat_map(|y| (0..size.x).map(move |x| (x, y)));
    let bytes = |(pixel, (x, y)): (&PremultipliedColorU8, _)| {
        // A transparent pixel's colour shows where the picture is scaled or turned, so it takes a neighbour's to avoid
        // a fringe.
        let colour = if pixel.alpha() == 0 { most_opaque_around(&pixmap, x, y) } else { *pixel }.demultiply();
        [colour.red(), colour.green(), colour.blue(), pixel.alpha()]
    };
    Some(pixmap.pixels().iter().zip(positions).flat_map(bytes).collect())
}

fn most_opaque_around(pixmap: &Pixmap, x: u32, y: u32) -> PremultipliedColorU8 {
    let around = |middle: u32, side: u32| middle.saturating_sub(1) as usize..(middle + 2).min(side) as usize;
    let rows = around(y, pixmap.height()).map(|row| &pixmap.pixels()[row * pixmap.width() as usize..]);
    let pixels = rows.flat_map(|row| &row[around(x, pixmap.width())]);
    pixels.copied().max_by_key(|pixel| pixel.alpha()).unwrap_or(PremultipliedColorU8::TRANSPARENT)
}

fn draw((art, size): RasterKey) -> Image {
    let extent = Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 };
    rasterise(&art, size).map_or_else(Image::transparent, |bytes| {
        Image::new(extent, TextureDimension::D2, bytes, TextureFormat::Rgba8UnormSrgb, RenderAssetUsages::RENDER_WORLD)
    })
}

fn collect_finished_rasters(cache: ResMut<RasterCache>, mut images: ResMut<Assets<Image>>) {
    let RasterCache { drawn, pending } = cache.into_inner();
    pending.retain(|key, task| {
        let Some(image) = check_ready(task) else { return true };
        drawn.insert(key.clone(), images.add(image));
        false
    });
}

fn assign_rasters(
    mut commands: Commands,
    (mut cache, mut redraw): (ResMut<RasterCache>, ResMut<RedrawPolicy>),
    window: Single<&Window, With<PrimaryWindow>>,
    layout: Option<Single<&BoardLayout>>,
    mut pictures: Query<(Entity, &Art, Option<&ShownRaster>, AnyOf<(&mut Sprite, (&mut ImageNode, &ComputedNode))>)>,
) {
    let unit = layout.map_or(0.0, |layout| layout.unit() * window.scale_factor());
    let mut missing = HashSet::new();
    for (entity, art, shown, (sprite, node)) in &mut pictures {
        let (size, mut image) = match (sprite, node) {
            (Some(sprite), _) => {
                (sprite.custom_size.unwrap_or_default() * unit, sprite.map_unchanged(|sprite| &mut sprite.image))
            }
            (_, Some((node, computed))) => (computed.size(), node.map_unchanged(|node| &mut node.image)),
            (None, None) => continue,
        };
        let size = size.round().clamp(Vec2::ONE, Vec2::splat(LARGEST_SIDE)).as_uvec2();
        if shown.is_some_and(|ShownRaster(key)| (&key.0, key.1) == (art, size)) {
            continue;
        }
        let key = (art.clone(), size);
        match cache.drawn.get(&key) {
            Some(drawn) => {
                *image = drawn.clone();
                commands.entity(entity).insert(ShownRaster(key));
            }
            None => {
                missing.insert(key);
            }
        }
    }

    // Dropping a task cancels it, which spares the sizes that a resize only passes through.
    cache.pending.retain(|key, _| missing.contains(key));
    if missing.is_empty() {
        commands.remove_resource::<WaitingForArt>();
        cache.evict_unused();
        return;
    }
    redraw.request_frame();
    let mut missing: Vec<RasterKey> = missing.into_iter().collect();
    missing.sort_by_key(|(_, size)| size.element_product());
    for key in missing {
        cache.pending.entry(key.clone()).or_insert_with(|| AsyncComputeTaskPool::get().spawn(async { draw(key) }));
    }
}
