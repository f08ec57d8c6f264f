//! Draws each [`Art`] from its outlines at the size shown, beside the frames.

use std::sync::Arc;

use bevy::{
    asset::{AssetEventSystems, RenderAssetUsages},
    platform::collections::{HashMap, HashSet},
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
    window::PrimaryWindow,
};

use super::rasterise::Rasterise;
use crate::{
    platform::{redraw::RedrawPolicy, task::DrawingTask},
    session::{
        board::{Board, BoardFitted, BoardLayout},
        step::WaitingForArt,
    },
    ui::art::Art,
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
    pending: HashMap<RasterKey, DrawingTask<Rasterise>>,
}

impl RasterCache {
    pub fn is_complete(&self) -> bool {
        self.pending.is_empty()
    }

    pub fn is_empty(&self) -> bool {
        self.drawn.is_empty()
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

fn collect_finished_rasters(
    cache: ResMut<RasterCache>,
    mut images: ResMut<Assets<Image>>,
    mut redraw: ResMut<RedrawPolicy>,
) {
    let RasterCache { drawn, pending } = cache.into_inner();
    pending.retain(|key, task| {
        let Some(pixels) = task.take(&mut redraw) else { return true };
        let extent = Extent3d { width: key.1.x, height: key.1.y, depth_or_array_layers: 1 };
        let image = pixels.map_or_else(Image::transparent, |pixels| {
            Image::new(
                extent,
                TextureDimension::D2,
                pixels.into_vec(),
                TextureFormat::Rgba8UnormSrgb,
                RenderAssetUsages::RENDER_WORLD,
            )
        });
        drawn.insert(key.clone(), images.add(image));
        redraw.request_frame();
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
    let unit = layout.map_or(0.0, |layout| layout.settled_unit() * window.scale_factor());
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
    let mut missing: Vec<RasterKey> = missing.into_iter().collect();
    missing.sort_by_key(|(_, size)| size.element_product());
    for key in missing {
        cache.pending.entry(key.clone()).or_insert_with(|| {
            redraw.request_frame();
            DrawingTask::run(Rasterise::of(&key.0, key.1))
        });
    }
}
