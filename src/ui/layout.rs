//! The space that the window has, and which of three arrangements suits it.

use bevy::{prelude::*, window::PrimaryWindow};

use super::{Redraw, View, screen::DrawScreen};

/// The least width and height that the screens are laid out for, in logical pixels.
pub const SMALLEST_SIDE: f32 = 360.0;
/// The least width and height of anything that is pressed.
pub const BUTTON_SIDE: f32 = 44.0;
const SMALLEST_WIDE: Vec2 = Vec2::new(960.0, 600.0);
const NARROWEST_SIDEWAYS: f32 = 640.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Layout>().add_systems(Update, fit_window.before(DrawScreen));
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Shape {
    /// A desktop's window, or a tablet on its side.
    #[default]
    Wide,
    /// One column.
    Upright,
    /// A phone on its side, which has little height.
    Sideways,
}

/// A change to it redraws the screen.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq)]
pub struct Layout {
    pub shape: Shape,
    /// The window's size, in the units of the interface.
    pub size: Vec2,
    /// Whether the player last used a finger, and not a key, a pad or a mouse.
    pub is_touch: bool,
}

impl Layout {
    pub fn of(world: &World) -> Self {
        *world.resource()
    }

    pub fn is_upright(self) -> bool {
        self.shape == Shape::Upright
    }

    pub fn is_compact(self) -> bool {
        self.shape != Shape::Wide
    }

    pub fn pick<T>(self, wide: T, upright: T, sideways: T) -> T {
        match self.shape {
            Shape::Wide => wide,
            Shape::Upright => upright,
            Shape::Sideways => sideways,
        }
    }
}

impl View {
    /// Changes the node to suit the layout, whenever the screen is drawn.
    pub fn responsive(self, edit: impl FnOnce(Layout, &mut Node) + 'static) -> Self {
        self.then(|entity| {
            let layout = *entity.resource::<Layout>();
            if let Some(mut node) = entity.get_mut::<Node>() {
                edit(layout, &mut node);
            }
        })
    }

    /// Arranges the children in equal columns, as many as fit with at least this width.
    pub fn in_columns(self, min_width: f32) -> Self {
        self.style(|node| {
            node.display = Display::Grid;
            node.align_items = AlignItems::Stretch;
            let (min, max) = (MinTrackSizingFunction::Px(min_width), MaxTrackSizingFunction::Fraction(1.0));
            node.grid_template_columns = vec![RepeatedGridTrack::minmax(GridTrackRepetition::AutoFit, min, max)];
        })
    }

    /// Arranges the children in this many equal columns.
    pub fn in_grid(self, columns: u16) -> Self {
        self.style(|node| {
            node.display = Display::Grid;
            node.align_items = AlignItems::Stretch;
            node.grid_template_columns = vec![RepeatedGridTrack::flex(columns, 1.0)];
            // Otherwise a row of buttons may be squeezed to their least height, whatever is in them.
            node.grid_auto_rows = vec![GridTrack::max_content()];
        })
    }
}

pub fn set_touch(world: &mut World, is_touch: bool) {
    if Layout::of(world).is_touch != is_touch {
        world.resource_mut::<Layout>().is_touch = is_touch;
        world.write_message(Redraw);
    }
}

fn fit_window(
    window: Single<&Window, With<PrimaryWindow>>,
    (mut scale, mut layout): (ResMut<UiScale>, ResMut<Layout>),
    mut redraws: MessageWriter<Redraw>,
) {
    let pixels = window.size();
    // A larger window than the second value has its interface scaled up.
    let (shape, design_size) = if pixels.x < pixels.y || pixels.x < NARROWEST_SIDEWAYS {
        (Shape::Upright, Vec2::new(480.0, 760.0))
    } else if pixels.cmpge(SMALLEST_WIDE).all() {
        (Shape::Wide, Vec2::new(960.0, 640.0))
    } else {
        (Shape::Sideways, SMALLEST_WIDE)
    };
    // The scale changes in steps, since each size of a font takes an atlas of its own.
    let fitting = (((pixels / design_size).min_element() * 16.0).floor() / 16.0).max(1.0);
    if scale.0 != fitting {
        scale.0 = fitting;
    }
    if layout.set_if_neq(Layout { shape, size: pixels / fitting, ..*layout }) {
        redraws.write(Redraw);
    }
}
