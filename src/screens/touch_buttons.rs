//! The on-screen buttons of a game that is played by touch.

use bevy::prelude::*;

use crate::{
    session::{
        Session,
        input::{HeldButtons, HoldsControl},
        registry::game_entry,
        settings::{Settings, TouchButton, TouchSettings},
    },
    ui::{
        Layout, View, icon, row,
        theme::{Palette, ThemeColor},
    },
};

/// The board makes room for buttons within this share of the window from an edge. Others lie over it.
pub(super) const EDGE_SHARE: f32 = 0.36;
/// The buttons for a mouse cannot be moved, so they always get their room.
const MOUSE_EDGE_SHARE: f32 = 0.5;

/// One mouse presses all the buttons, so those of the left thumb join the others at the right. It is in sides of a button.
const MOUSE_BLOCK_WIDTH: f32 = 4.2;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, light_held_buttons);
}

/// Marks the visible part of a button. The part that a finger can hit is a little larger.
#[derive(Component)]
struct ButtonFace;

/// The buttons of the current game with their areas. There are none unless the player uses them.
fn shown(world: &World) -> Vec<(TouchButton, Rect)> {
    let layout = Layout::of(world);
    let Some(session) = world.get_resource::<Session>() else { return Vec::new() };
    let Settings { touch, access, .. } = world.resource();
    let settings = match touch.get(&session.id()) {
        _ if session.is_replay => return Vec::new(),
        Some(settings) if settings.has_buttons && layout.is_touch => settings,
        _ if access.mouse_buttons && !layout.is_touch => &TouchSettings::default(),
        _ => return Vec::new(),
    };
    let entry = game_entry(world, session.id());
    let mut shown = Vec::new();
    for mut button in entry.touch_buttons.iter().copied().filter(|button| (entry.uses)(&*session.play, button.control))
    {
        if !layout.is_touch && button.place.x > 0.0 {
            button.place.x -= MOUSE_BLOCK_WIDTH;
        }
        shown.push((button, settings.area_of(&button, layout)));
    }
    shown
}

/// The room that the buttons take at each edge of the window.
#[derive(Clone, Copy, Default)]
pub(super) struct Margins {
    pub left: f32,
    pub right: f32,
    pub bottom: f32,
}

impl Margins {
    pub fn of_game(world: &World) -> Self {
        let layout = Layout::of(world);
        let share = if layout.is_touch { EDGE_SHARE } else { MOUSE_EDGE_SHARE };
        Self::around(shown(world).into_iter().map(|(_, area)| area), layout, share)
    }

    pub fn around(areas: impl Iterator<Item = Rect>, layout: Layout, share: f32) -> Self {
        let mut margins = Self::default();
        let widen = |margin: &mut f32, depth: f32, length: f32| {
            if depth < length * share {
                *margin = margin.max(depth);
            }
        };
        for area in areas {
            if layout.is_upright() {
                widen(&mut margins.bottom, layout.size.y - area.min.y, layout.size.y);
            } else {
                widen(&mut margins.left, area.max.x, layout.size.x);
                widen(&mut margins.right, layout.size.x - area.min.x, layout.size.x);
            }
        }
        margins
    }
}

pub(super) fn are_shown(world: &World) -> bool {
    !shown(world).is_empty()
}

/// Whether the game is played by swipes and taps on the board, with no buttons.
pub fn uses_gestures(world: &World) -> bool {
    Layout::of(world).is_touch && !are_shown(world)
}

pub(super) fn draw(world: &World) -> Vec<View> {
    let draw_button = |(button, area): (TouchButton, Rect)| {
        let face = face(&button, area).initially(BackgroundColor::default()).with(ButtonFace);
        let edge_width = world.resource::<Palette>().theme.pick(0.0, 0.0, 1.5);
        let face = face.border(edge_width, ThemeColor::Muted);
        placed(face, area).named(format!("touch-{}", button.icon)).with(HoldsControl(button.control))
    };
    shown(world).into_iter().map(draw_button).collect()
}

pub(super) fn face(button: &TouchButton, area: Rect) -> View {
    let side = area.width() - 6.0;
    row([icon(button.icon, ThemeColor::Text, (side / 2.0).round())])
        .centred()
        .size(side, side)
        .round(side / 3.0)
        .with(Pickable::IGNORE)
}

pub(super) fn placed(face: View, area: Rect) -> View {
    row([face]).centred().size(area.width(), area.height()).round(area.width() / 3.0).style(|node| {
        node.position_type = PositionType::Absolute;
        node.left = px(area.min.x);
        node.top = px(area.min.y);
    })
}

fn light_held_buttons(
    (held, palette): (Res<HeldButtons>, Res<Palette>),
    buttons: Query<&HoldsControl>,
    mut faces: Query<(&ChildOf, &mut BackgroundColor), With<ButtonFace>>,
) {
    for (parent, mut background) in &mut faces {
        let is_held = buttons.get(parent.0).is_ok_and(|button| held.touched.contains(&button.0));
        let color = palette.get(if is_held { ThemeColor::Accent } else { ThemeColor::Raised });
        background.set_if_neq(BackgroundColor(color.with_alpha(0.85)));
    }
}
