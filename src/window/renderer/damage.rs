//! The area of the window that must be drawn again.

use bevy::prelude::*;

/// Every item is sent to the graphics card once for each rectangle.
pub const MAX_RECTANGLES: usize = 4;
/// A further rectangle costs about as much as drawing this many pixels.
const PIXELS_PER_RECTANGLE: f32 = 20_000.0;
const LARGEST_WINDOW: f32 = 65_536.0;

/// A few rectangles of whole pixels. They never overlap, or a translucent item would be drawn twice.
#[derive(Default)]
pub struct Damage(Vec<Rect>);

fn pixels_of(rect: Rect) -> f32 {
    rect.width() * rect.height()
}

impl Damage {
    pub fn add(&mut self, area: Rect) {
        let whole_pixels = Rect { min: area.min.floor(), max: area.max.ceil() };
        let mut area = whole_pixels.intersect(Rect::new(0.0, 0.0, LARGEST_WINDOW, LARGEST_WINDOW));
        if area.is_empty() {
            return;
        }
        while let Some(index) = self.best_to_merge_with(area) {
            area = area.union(self.0.swap_remove(index));
        }
        self.0.push(area);
    }

    pub fn add_everything(&mut self) {
        self.add(Rect::new(0.0, 0.0, LARGEST_WINDOW, LARGEST_WINDOW));
    }

    fn best_to_merge_with(&self, area: Rect) -> Option<usize> {
        if let Some(overlapping) = self.0.iter().position(|other| !other.intersect(area).is_empty()) {
            return Some(overlapping);
        }
        let added_pixels = |other: &Rect| pixels_of(other.union(area)) - pixels_of(*other) - pixels_of(area);
        let (index, added) = self.0.iter().map(added_pixels).enumerate().min_by(|a, b| a.1.total_cmp(&b.1))?;
        (added < PIXELS_PER_RECTANGLE || self.0.len() == MAX_RECTANGLES).then_some(index)
    }

    /// Returns the parts that lie in a window of this size, and forgets them.
    pub fn take(&mut self, window: UVec2) -> Vec<URect> {
        let window = URect::from_corners(UVec2::ZERO, window);
        self.0.drain(..).map(|area| area.as_urect().intersect(window)).filter(|area| !area.is_empty()).collect()
    }
}
