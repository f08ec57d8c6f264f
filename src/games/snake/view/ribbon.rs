//! A smooth, shaded band along a line, as one mesh.

use bevy::{
    asset::RenderAssetUsages,
    mesh::{Indices, PrimitiveTopology},
    prelude::*,
};

/// Small cells need fewer samples, which keeps a very long snake cheap.
const PIXELS_PER_SAMPLE: f32 = 3.5;
const MAX_SAMPLES_PER_CELL: f32 = 8.0;
const OUTLINE_WIDTH: f32 = 0.055;
const VERTICES_ACROSS: u32 = 9;

/// Samples a line of straight runs closely, with each corner bent as widely as its runs allow.
fn round_corners(line: &[Vec2], samples_per_cell: f32) -> Vec<Vec2> {
    let mut points: Vec<Vec2> = line.first().copied().into_iter().collect();
    let curve_to = |points: &mut Vec<Vec2>, control: Option<Vec2>, to: Vec2| {
        let from = points.last().copied().unwrap_or(to);
        let control = control.unwrap_or(from.midpoint(to));
        let count = (from.distance(to) * samples_per_cell - 0.01).ceil();
        let fractions = (1..=count as u32).map(|sample| sample as f32 / count);
        points
            .extend(fractions.map(|fraction| from.lerp(control, fraction).lerp(control.lerp(to, fraction), fraction)));
    };
    for corner in line.windows(3) {
        let back = corner[0] - corner[1];
        let forward = corner[2] - corner[1];
        let radius = back.length().min(forward.length()).min(0.5);
        curve_to(&mut points, None, corner[1] + back.normalize() * radius);
        curve_to(&mut points, Some(corner[1]), corner[1] + forward.normalize() * radius);
    }
    if let Some(&end) = line.last() {
        curve_to(&mut points, None, end);
    }
    points
}

pub(super) struct Ribbon {
    /// The size of one pixel in world units. Edges fade over this distance instead of using multisampling.
    feather: f32,
    base_color: Srgba,
    /// The total length of the strands added so far, in cells.
    distance: f32,
    positions: Vec<[f32; 3]>,
    colors: Vec<[f32; 4]>,
    indices: Vec<u32>,
}

impl Ribbon {
    pub(super) fn new(feather: f32, base_color: Color) -> Self {
        Self {
            feather,
            base_color: base_color.into(),
            distance: 0.0,
            positions: Vec::new(),
            colors: Vec::new(),
            indices: Vec::new(),
        }
    }

    /// `half_width` is called with the distance from the start of the first strand.
    pub(super) fn add_strand(&mut self, line: &[Vec2], half_width: impl Fn(f32) -> f32) {
        let points = round_corners(line, (self.feather * PIXELS_PER_SAMPLE).recip().clamp(1.0, MAX_SAMPLES_PER_CELL));
        for (index, &point) in points.iter().enumerate() {
            let before = points[index.saturating_sub(1)];
            let after = points[(index + 1).min(points.len() - 1)];
            // This is the Manhattan distance, as on the grid, so that a bend does not shorten the snake.
            self.distance += (point - before).abs().element_sum();
            self.add_cross_section(point, (after - before).normalize_or_zero().perp(), half_width(self.distance));
            if index > 0 {
                let section = self.positions.len() as u32 - VERTICES_ACROSS;
                let quad = |near: u32| {
                    [
                        near - VERTICES_ACROSS,
                        near,
                        near + 1,
                        near - VERTICES_ACROSS,
                        near + 1,
                        near + 1 - VERTICES_ACROSS,
                    ]
                };
                self.indices.extend((section..section + VERTICES_ACROSS - 1).flat_map(quad));
            }
        }
    }

    fn add_cross_section(&mut self, centre: Vec2, side: Vec2, half: f32) {
        let inner = (half - OUTLINE_WIDTH).max(0.0);
        let spot = ((self.distance * std::f32::consts::TAU).cos() * 1.6).clamp(0.0, 1.0);
        let shade =
            |towards: Srgba, fraction| self.base_color.mix(&towards.with_alpha(self.base_color.alpha), fraction);
        let outline = shade(Srgba::BLACK, 0.3);
        let back = shade(Srgba::WHITE, 0.26);
        let marking = shade(Srgba::BLACK, 0.12);
        let edge = [
            (half + self.feather, outline.with_alpha(0.0)),
            (half, outline),
            (inner, self.base_color),
            (inner * 0.55, back.mix(&self.base_color, 0.45)),
        ];
        let left = edge.map(|(offset, color)| (-offset, color));
        for (offset, color) in left.into_iter().chain([(0.0, back.mix(&marking, spot))]).chain(edge.into_iter().rev()) {
            self.positions.push((centre + side * offset).extend(0.0).into());
            self.colors.push(LinearRgba::from(color).to_f32_array());
        }
    }

    /// A snake that is only a head has no triangles, so it gets the default handle.
    pub(super) fn into_mesh(self, meshes: &mut Assets<Mesh>) -> Handle<Mesh> {
        if self.indices.is_empty() {
            return Handle::default();
        }
        let mesh = Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::default())
            .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, self.positions)
            .with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, self.colors)
            .with_inserted_indices(Indices::U32(self.indices));
        meshes.add(mesh)
    }
}
