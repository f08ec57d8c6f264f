//! Names a button that has only an icon, while it is hovered, held by a finger or reached by keys.

use std::time::Duration;

use bevy::{picking::hover::Hovered, prelude::*, ui::Pressed};
use recess_rules::LocalizedText;

use super::{TextStyle, View, focus::NavigatedFocus, layout::Layout, row, screen::DrawScreen, text, theme::ThemeColor};
use crate::platform::redraw::RedrawPolicy;

const DELAY: Duration = Duration::from_millis(450);
const GAP: f32 = 6.0;
/// The room that a tooltip needs beside its button.
const HEIGHT: f32 = 50.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, show_tooltip.after(DrawScreen));
}

#[derive(Component, Clone, PartialEq)]
pub struct Tooltip(pub LocalizedText);

#[derive(Component)]
struct ShownTooltip;

impl View {
    pub fn tooltip(self, label: LocalizedText) -> Self {
        self.with(Tooltip(label))
    }
}

fn show_tooltip(
    mut commands: Commands,
    buttons: Query<(Entity, &Tooltip, &Hovered, Has<Pressed>, &ComputedNode, &UiGlobalTransform)>,
    shown: Query<Entity, With<ShownTooltip>>,
    (navigated, layout, time): (NavigatedFocus, Res<Layout>, Res<Time<Real>>),
    mut redraw: ResMut<RedrawPolicy>,
    mut target: Local<Option<(Entity, Tooltip, Duration)>>,
) {
    let pointed = buttons
        .iter()
        .find(|&(_, _, hovered, is_pressed, ..)| if layout.is_touch { is_pressed } else { hovered.get() });
    let button = pointed.or_else(|| buttons.get(navigated.get()?).ok());
    if button.map(|(entity, tooltip, ..)| (entity, tooltip))
        != target.as_ref().map(|(entity, tooltip, _)| (*entity, tooltip))
    {
        *target = button.map(|(entity, tooltip, ..)| (entity, tooltip.clone(), time.elapsed() + DELAY));
        for old in &shown {
            commands.entity(old).despawn();
        }
        if let Some((.., due)) = &*target {
            redraw.wake_in(*due - time.elapsed());
        }
        return;
    }
    let Some(((.., node, transform), (_, Tooltip(label), due))) = button.zip(target.clone()) else { return };
    if time.elapsed() < due {
        redraw.wake_in(due - time.elapsed());
    } else if shown.is_empty() {
        let area = Rect::from_center_size(
            transform.translation * node.inverse_scale_factor,
            node.size() * node.inverse_scale_factor,
        );
        let layout = *layout;
        commands.queue(move |world: &mut World| {
            draw(label, area, layout).spawn(world);
        });
    }
}

/// It lies above the button, where a finger does not hide it, and reaches towards the middle of the window.
fn draw(label: LocalizedText, button: Rect, layout: Layout) -> View {
    let label = text(TextStyle::Small, ThemeColor::Background, label).named("tooltip");
    let tooltip = row([label]).pad(10.0, 6.0).round(8.0).fill(ThemeColor::Text).style(|node| {
        node.position_type = PositionType::Absolute;
        if button.min.y > HEIGHT {
            node.bottom = px(layout.size.y - button.min.y + GAP);
        } else {
            node.top = px(button.max.y + GAP);
        }
        if button.center().x < layout.size.x / 2.0 {
            node.left = px(button.min.x);
        } else {
            node.right = px(layout.size.x - button.max.x);
        }
    });
    tooltip.with((ShownTooltip, GlobalZIndex(3), Pickable::IGNORE))
}
