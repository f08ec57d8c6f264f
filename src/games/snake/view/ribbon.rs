//! A smooth, shaded band along a line, as one mesh.

use bevy::{
    asset::RenderAssetUsages,
    mesh::{Indices, PrimitiveTopology},
    prelude::*,
};

/// Small cells need fewer, which keeps a very long snake cheap.
const PIXELS_A_SAMPLE: f32 = 3.5;
const MOST_SAMPLES_A_CELL: f32 = 8.0;
const OUTLINE_WIDTH: f32 = 0.055;
/// Vertices across the band.
const ACROSS: u32 = 9;

/// Samples a line of straight runs closely, with each corner bent as widely as its runs allow.
fn round_corners(line: &[Vec2], samples_a_cell: f32) -> Vec<Vec2> {
    let mut points: Vec<Vec2> = line.first().copied().into_iter().collect();
    let run_to = |points: &mut Vec<Vec2>, control: Option<Vec2>, to: Vec2| {
        let from = points.last().copied().unwrap_or(to);
        let (control, count) =
            (control.unwrap_or(from.midpoint(to)), (from.distance(to) * samples_a_cell - 0.01).ceil());
        let shares = (1..=count as u32).map(|sample| sample as f32 / count);
        points.extend(shares.map(|share| from.lerp(control, share).lerp(control.lerp(to, share), share)));
    };
    for corner in line.windows(3) {
        let (back, on) = (corner[0] - corner[1], corner[2] - corner[1]);
        let radius = back.length().min(on.length()).min(0.5);
        run_to(&mut points, None, corner[1] + back.normalize() * radius);
        run_to(&mut points, Some(corner[1]), corner[1] + on.normalize() * radius);
    }
    line.last().into_iter().for_each(|&end| run_to(&mut points, None, end));
    points
}

pub(super) struct Ribbon {
    /// One pixel, in units. Edges fade over this much, in place of multisampling.
    feather: f32,
    skin: Srgba,
    /// How far the strands so far have come, in cells.
    along: f32,
    positions: Vec<[f32; 3]>,
    colours: Vec<[f32; 4]>,
    indices: Vec<u32>,
}

impl Ribbon {
    pub(super) fn new(feather: f32, skin: Color) -> Self {
        Self { feather, skin: skin.into(), along: 0.0, positions: Vec::new(), colours: Vec::new(), indices: Vec::new() }
    }

    /// `half_width` is asked by distance from the start of the first strand.
    pub(super) fn add_strand(&mut self, line: &[Vec2], half_width: impl Fn(f32) -> f32) {
        let points = round_corners(line, (self.feather * PIXELS_A_SAMPLE).recip().clamp(1.0, MOST_SAMPLES_A_CELL));
        for (index, &point) in points.iter().enumerate() {
            let (before, after) = (points[index.saturating_sub(1)], points[(index + 1).min(points.len() - 1)]);
            // Distance is counted as the cells are, so that a bend does not shorten the snake.
            self.along += (point - before).abs().element_sum();
            self.add_rib(point, (after - before).normalize_or_zero().perp(), half_width(self.along));
            if index > 0 {
                let rib = self.positions.len() as u32 - ACROSS;
                let quad = |near: u32| [near - ACROSS, near, near + 1, near - ACROSS, near + 1, near + 1 - ACROSS];
                self.indices.extend((rib..rib + ACROSS - 1).flat_map(quad));
            }
        }
    }

    fn add_rib(&mut self, centre: Vec2, side: Vec2, half: f32) {
        let inner = (half - OUTLINE_WIDTH).max(0.0);
        let spot = ((self.along * std::f32::consts::TAU).cos() * 1.6).clamp(0.0, 1.0);
        let shade = |towards: Srgba, share| self.skin.mix(&towards.with_alpha(self.skin.alpha), share);
        let (outline, back, marking) = (shade(Srgba::BLACK, 0.3), shade(Srgba::WHITE, 0.26), shade(Srgba::BLACK, 0.12));
        let edge = [
            (half + self.feather, outline.with_alpha(0.0)),
            (half, outline),
            (inner, self.skin),
            (inner * 0.55, back.mix(&self.skin, 0.45)),
        ];
        let left = edge.map(|(offset, colour)| (-offset, colour));
        for (offset, colour) in left.into_iter().chain([(0.0, back.mix(&marking, spot))]).chain(edge.into_iter().rev())
        {
            self.positions.push((centre + side * offset).extend(0.0).into());
            self.colours.push(LinearRgba::from(colour).to_f32_array());
        }
    }

    /// A lone head has no body, and gets the handle of no mesh.
    pub(super) fn into_mesh(self, meshes: &mut Assets<Mesh>) -> Handle<Mesh> {
        let mesh = (!self.indices.is_empty()).then(|| {
            Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::default())
                .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, self.positions)
                .with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, self.colours)
                .with_inserted_indices(Indices::U32(self.indices))
        });
        mesh.map(|mesh| meshes.add(mesh)).unwrap_or_default()
    }
}
