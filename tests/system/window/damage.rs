//! The rectangles that a frame draws again.

use bevy::prelude::*;
use recess::window::renderer::damage::{Damage, MAX_RECTANGLES};
use recess_rules::SeededRng;

const WINDOW: UVec2 = UVec2::new(1280, 720);

#[test]
fn the_rectangles_are_few_cover_all_damage_and_never_overlap() {
    let mut rng = SeededRng::new(1);
    for count in (1..30).cycle().take(600) {
        let mut damage = Damage::default();
        let mut areas = Vec::new();
        for _ in 0..count {
            let [x, y, width, height] = [14_000, 8_000, 2_000, 1_000].map(|bound| rng.below(bound) as f32 / 10.0);
            areas.push(Rect::from_center_size(Vec2::new(x, y) - 50.0, Vec2::new(width, height)));
            damage.add(areas[areas.len() - 1]);
        }
        let drawn: Vec<Rect> = damage.take(WINDOW).iter().map(URect::as_rect).collect();
        assert!(drawn.len() <= MAX_RECTANGLES && damage.take(WINDOW).is_empty());
        for (index, one) in drawn.iter().enumerate() {
            assert!(drawn[..index].iter().all(|other| one.intersect(*other).is_empty()));
        }
        for area in areas {
            let seen = area.intersect(Rect::from_corners(Vec2::ZERO, WINDOW.as_vec2()));
            assert!(seen.is_empty() || drawn.iter().any(|rect| rect.intersect(seen) == seen), "{area:?}");
        }
    }
}

#[test]
fn changes_far_apart_do_not_draw_what_lies_between() {
    let mut damage = Damage::default();
    damage.add(Rect::new(10.0, 10.0, 20.0, 20.0));
    damage.add(Rect::new(1_000.0, 600.0, 1_020.0, 620.5));
    assert_eq!(damage.take(WINDOW), [URect::new(10, 10, 20, 20), URect::new(1_000, 600, 1_020, 621)]);
}
