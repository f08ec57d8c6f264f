//! Compares what this frame draws with what the last one drew.
//!
//! It knows sprites, meshes, nodes, text and box shadows. Anything else that Bevy can draw would have to be added here.

use std::hash::{BuildHasher, Hash, Hasher};

use bevy::{
    camera::primitives::MeshAabb,
    math::Affine2,
    platform::{collections::HashMap, hash::FixedHasher},
    prelude::*,
    render::{Extract, render_asset::RenderAssets, texture::GpuImage, view::ExtractedView},
    sprite_render::{ExtractedSlices, ExtractedSpriteKind, ExtractedSprites},
    ui::ResolvedBorderRadius,
    ui_render::{ExtractedUiItem, ExtractedUiNodes, NodeType, box_shadow::ExtractedBoxShadows},
};

use super::PendingFrame;

/// An edge may be smoothed this many pixels beyond its item.
const MARGIN: f32 = 1.0;

#[derive(Resource, Default)]
pub(super) struct DrawnItems {
    /// The pixels that each item covers, by a hash of all that decides its look.
    current: HashMap<u64, Rect>,
    previous: HashMap<u64, Rect>,
    /// The meshes, with their bounds in world units.
    meshes: Vec<(ItemHash, Rect)>,
}

#[derive(Clone)]
struct ItemHash(<FixedHasher as BuildHasher>::Hasher);

impl ItemHash {
    fn of(identity: impl Hash) -> Self {
        let mut hasher = FixedHasher.build_hasher();
        identity.hash(&mut hasher);
        Self(hasher)
    }

    fn add(&mut self, numbers: impl IntoIterator<Item = f32>) {
        for number in numbers {
            self.0.write_u32(number.to_bits());
        }
    }

    fn add_rect(&mut self, rect: Rect) {
        self.add([rect.min.x, rect.min.y, rect.max.x, rect.max.y]);
    }

    fn add_radius(&mut self, radius: ResolvedBorderRadius) {
        self.add([radius.top_left, radius.top_right, radius.bottom_left, radius.bottom_right]);
    }
}

impl DrawnItems {
    fn add(&mut self, mut hash: ItemHash, area: Rect, clip: Option<Rect>) {
        let area = clip.map_or(area, |clip| area.intersect(clip));
        if !area.is_empty() {
            hash.add_rect(area);
            self.current.insert(hash.0.finish(), area.inflate(MARGIN));
        }
    }
}

/// The bounds of a rectangle after a transform, which may turn it.
fn bounds(transform: Affine2, rect: Rect) -> Rect {
    let half_size = transform.matrix2.abs() * rect.half_size().abs();
    Rect::from_center_half_size(transform.transform_point2(rect.center()), half_size)
}

fn flatten(matrix: Mat4) -> Affine2 {
    Affine2::from_cols(matrix.x_axis.xy(), matrix.y_axis.xy(), matrix.w_axis.xy())
}

pub(super) fn extract_meshes(
    mut items: ResMut<DrawnItems>,
    shown: Extract<Query<(Entity, &Mesh2d, &MeshMaterial2d<ColorMaterial>, &GlobalTransform, &ViewVisibility)>>,
    meshes: Extract<Res<Assets<Mesh>>>,
    mut frame: ResMut<PendingFrame>,
    mut events: Extract<MessageReader<AssetEvent<Mesh>>>,
) {
    if events.read().filter(|event| matches!(event, AssetEvent::Modified { .. })).count() > 0 {
        frame.damage.add_everything();
    }
    items.meshes.clear();
    for (entity, mesh, material, transform, _) in shown.iter().filter(|(.., visibility)| visibility.get()) {
        let Some(aabb) = meshes.get(mesh).and_then(Mesh::compute_aabb) else { continue };
        let mut hash = ItemHash::of((entity, mesh.id(), material.id()));
        hash.add(transform.affine().to_cols_array());
        let local = Rect::from_center_half_size(aabb.center.xy(), aabb.half_extents.xy());
        items.meshes.push((hash, bounds(flatten(transform.to_matrix()), local)));
    }
}

pub(super) fn find_damage(
    (items, mut frame): (ResMut<DrawnItems>, ResMut<PendingFrame>),
    view: Single<&ExtractedView, With<Camera2d>>,
    (sprites, slices): (Res<ExtractedSprites>, Res<ExtractedSlices>),
    (nodes, shadows): (Res<ExtractedUiNodes>, Res<ExtractedBoxShadows>),
    images: Res<RenderAssets<GpuImage>>,
) {
    let items = items.into_inner();
    std::mem::swap(&mut items.current, &mut items.previous);
    items.current.clear();

    let half_window = view.viewport.zw().as_vec2() / 2.0;
    let pixels_from_world = Affine2::from_scale_angle_translation(half_window * Vec2::new(1.0, -1.0), 0.0, half_window)
        * flatten(view.clip_from_view * view.world_from_view.to_matrix().inverse());
    for (hash, area) in std::mem::take(&mut items.meshes) {
        items.add(hash, bounds(pixels_from_world, area), None);
    }
    add_sprites(items, &sprites, &slices, &images, pixels_from_world);
    add_nodes(items, &nodes, &images);
    add_shadows(items, &shadows);

    for (one, other) in [(&items.current, &items.previous), (&items.previous, &items.current)] {
        for (hash, &area) in one {
            if !other.contains_key(hash) {
                frame.damage.add(area);
            }
        }
    }
}

fn add_sprites(
    items: &mut DrawnItems,
    sprites: &ExtractedSprites,
    slices: &ExtractedSlices,
    images: &RenderAssets<GpuImage>,
    pixels_from_world: Affine2,
) {
    for sprite in &sprites.sprites {
        let Some(image) = images.get(sprite.image_handle_id) else { continue };
        let mut hash = ItemHash::of((sprite.main_entity, sprite.image_handle_id, sprite.flip_x, sprite.flip_y));
        hash.add(sprite.transform.affine().to_cols_array());
        hash.add(sprite.color.to_f32_array());
        let mut local = Rect::EMPTY;
        match &sprite.kind {
            ExtractedSpriteKind::Single { anchor, rect, custom_size, .. } => {
                let size = custom_size.or(rect.map(|rect| rect.size())).unwrap_or(image.size_2d().as_vec2());
                hash.add_rect(rect.unwrap_or_default());
                local = Rect::from_center_size(-*anchor * size, size.abs());
            }
            ExtractedSpriteKind::Slices { indices } => {
                for slice in &slices.slices[indices.clone()] {
                    hash.add_rect(slice.rect);
                    hash.add(slice.offset.to_array());
                    local = local.union(Rect::from_center_size(slice.offset, slice.size));
                }
            }
        }
        if !local.is_empty() {
            items.add(hash, bounds(pixels_from_world * flatten(sprite.transform.to_matrix()), local), None);
        }
    }
}

fn add_nodes(items: &mut DrawnItems, nodes: &ExtractedUiNodes, images: &RenderAssets<GpuImage>) {
    for node in nodes.uinodes.iter().filter(|node| images.get(node.image).is_some()) {
        let mut hash = ItemHash::of((node.main_entity, node.image, node.z_order.to_bits()));
        hash.add(node.transform.to_cols_array());
        let mut local = Rect::EMPTY;
        match &node.item {
            ExtractedUiItem::Node { color, rect, flip_x, flip_y, border_radius, border, node_type, .. } => {
                let sides = if let NodeType::Border(sides) = node_type { *sides } else { 0 };
                (flip_x, flip_y, std::mem::discriminant(node_type), sides).hash(&mut hash.0);
                hash.add(color.to_f32_array());
                hash.add_rect(*rect);
                hash.add_rect(Rect { min: border.min_inset, max: border.max_inset });
                hash.add_radius(*border_radius);
                local = Rect::from_center_size(Vec2::ZERO, rect.size().abs());
            }
            ExtractedUiItem::Glyphs { range } => {
                for glyph in &nodes.glyphs[range.clone()] {
                    hash.add(glyph.color.to_f32_array());
                    hash.add(glyph.translation.to_array());
                    hash.add_rect(glyph.rect);
                    local = local.union(Rect::from_center_size(glyph.translation, glyph.rect.size()));
                }
            }
        }
        if !local.is_empty() {
            items.add(hash, bounds(node.transform, local), node.clip);
        }
    }
}

fn add_shadows(items: &mut DrawnItems, shadows: &ExtractedBoxShadows) {
    for shadow in &shadows.box_shadows {
        let mut hash = ItemHash::of((shadow.main_entity, shadow.stack_index));
        hash.add(shadow.transform.to_cols_array());
        hash.add(shadow.color.to_f32_array());
        hash.add([shadow.blur_radius, shadow.size.x, shadow.size.y]);
        hash.add_radius(shadow.radius);
        items.add(hash, bounds(shadow.transform, Rect::from_center_size(Vec2::ZERO, shadow.bounds.abs())), shadow.clip);
    }
}
