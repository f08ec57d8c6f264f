//! The containers for pages and dialogs.

use bevy::{
    prelude::*,
    state::state::FreelyMutableState,
    ui::UiSystems,
    ui_widgets::{ControlOrientation, ScrollArea, Scrollbar, ScrollbarThumb},
};
use recess_rules::LocalizedText;

use super::{
    Emphasis, Layout, TextStyle, View, accessibility::Role, button_row, column, icon_button, pressable, row,
    screen::SlideIn, text,
};
use crate::{
    platform::redraw::RedrawPolicy,
    ui::{
        set_width,
        theme::{Palette, ThemeColor},
    },
};

const DIALOG_MARGIN: f32 = 10.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PostUpdate, hide_needless_scrollbars.after(UiSystems::Layout));
}

/// The player pressed the back button of a page.
#[derive(Event)]
pub struct GoBack;

/// Makes a page that fills the window. Its header has a back button, a title, and `extras` at the far end.
pub fn page(title: LocalizedText, width: f32, extras: Option<View>, body: impl IntoIterator<Item = View>) -> View {
    let back = icon_button(Emphasis::Plain, "back", "back").action(|world| world.trigger(GoBack));
    let title = text(TextStyle::Title, ThemeColor::Text, title).grow().style(|node| node.min_width = Val::Auto);
    let header = row([back, title]).children(extras).wrapping().responsive(|layout, node| {
        node.column_gap = px(layout.pick(16, 10, 16));
        node.row_gap = px(8);
        node.padding = UiRect::axes(px(side_margin(layout)), px(layout.pick(8, 6, 2)));
    });
    let body = scrolling(column(body).gap(14.0)).full_width().grow().style(|node| node.min_height = px(0));
    let content = column([header, body]).responsive(move |layout, node| set_width(node, page_width(width, layout)));
    row([content.initially(SlideIn::default())])
        .centred()
        .stretch_children()
        .covering()
        .responsive(|layout, node| {
            node.padding = layout.pick(UiRect::axes(px(8), px(14)), UiRect::top(px(4)), UiRect::top(px(4)))
        })
        .fill(ThemeColor::Background)
}

/// A card over the dimmed board.
pub fn dialog(width: f32, body: impl IntoIterator<Item = View>) -> View {
    let card =
        scrolling(column(body).gap(10.0).responsive(|layout, node| {
            node.padding = UiRect::axes(px(layout.pick(8, 4, 8)), px(layout.pick(14, 6, 2)))
        }));
    let card = card.responsive(move |layout, node| {
        set_width(node, width.min(layout.size.x - 2.0 * DIALOG_MARGIN));
        node.max_height = percent(100);
    });
    let card = card.round(24.0).fill(ThemeColor::Card).shadow().initially(SlideIn::default());
    row([card]).centred().covering().pad(DIALOG_MARGIN, DIALOG_MARGIN).fill(ThemeColor::Scrim)
}

pub fn panel(content: impl IntoIterator<Item = View>) -> View {
    column(content).pad(12.0, 12.0).gap(4.0).round(18.0).fill(ThemeColor::Card).edged_in_high_contrast(true)
}

/// Scrolls when large text or a small window makes it too tall.
pub fn scrolling(content: View) -> View {
    // Unclipped, text would count as tall as it is at its narrowest. The padding leaves room for
    // focus rings and shadows.
    let padded = column([content.full_width()]).full_width().responsive(|layout, node| {
        node.padding = UiRect::axes(px(side_margin(layout)), px(10));
        node.flex_shrink = 0.0;
        node.overflow = Overflow::clip();
    });
    let area = column([padded]).full_width().with(ScrollArea).style(|node| {
        node.overflow = Overflow::scroll_y();
        node.min_height = px(0);
    });
    column([area, scrollbar()])
}

pub(super) fn can_scroll(area: &ComputedNode) -> bool {
    area.content_size().y > area.size().y + 1.0
}

pub(super) fn scroll_by(position: &mut ScrollPosition, area: &ComputedNode, distance: f32) {
    let range = (area.content_size().y - area.size().y).max(0.0) * area.inverse_scale_factor;
    position.y = (position.y + distance).clamp(0.0, range);
}

/// The width that the body of a [`page`] of that width has.
pub fn body_width(width: f32, layout: Layout) -> f32 {
    page_width(width, layout) - 2.0 * side_margin(layout)
}

fn page_width(width: f32, layout: Layout) -> f32 {
    width.min(layout.size.x - layout.pick(16.0, 0.0, 0.0))
}

fn side_margin(layout: Layout) -> f32 {
    layout.pick(18.0, 12.0, 18.0)
}

/// Makes a scrollbar for the sibling node before it.
fn scrollbar() -> View {
    let track = View::default().initially(Visibility::Hidden).style(|node| {
        node.position_type = PositionType::Absolute;
        node.top = px(14);
        node.bottom = px(14);
    });
    let track = track.responsive(|layout, node| {
        node.right = px(layout.pick(4, 3, 4));
        node.width = px(if layout.is_touch { 4 } else { 7 });
    });
    track.then(|track| {
        let siblings = track.get::<ChildOf>().and_then(|parent| track.world().get::<Children>(parent.parent()));
        let Some(&area) = siblings.and_then(|siblings| siblings.first()) else { return };
        let colour = BackgroundColor(track.resource::<Palette>().get(ThemeColor::Muted));
        track.insert(Scrollbar::new(area, ControlOrientation::Vertical, 24.0));
        match track.get::<Children>().and_then(|children| children.first().copied()) {
            Some(thumb) => track.world_scope(|world| {
                world.entity_mut(thumb).insert(colour);
            }),
            None => {
                track.with_child((ScrollbarThumb { border_radius: BorderRadius::MAX, ..default() }, colour));
            }
        }
    })
}

/// A row of pages that belong together, of which `current` is open.
pub fn tabs<Page: FreelyMutableState + Copy>(
    current: Page,
    pages: impl IntoIterator<Item = (LocalizedText, Page)>,
) -> View {
    let tab = |(label, page): (LocalizedText, Page)| {
        let (fill, foreground) = if page == current {
            (ThemeColor::Accent, ThemeColor::OnAccent)
        } else {
            (ThemeColor::Card, ThemeColor::Text)
        };
        let name = format!("tab-{}", label.key);
        let content =
            row([text(TextStyle::Label, foreground, label).justified_centre()]).centred().pad(8.0, 10.0).round(12.0);
        let tab = pressable(content, name, fill)
            .checkable(Role::Tab, page == current)
            .action(move |world| world.resource_mut::<NextState<Page>>().set(page));
        if page == current { tab.focused_first() } else { tab }
    };
    button_row(pages.into_iter().map(tab)).gap(8.0)
}

fn hide_needless_scrollbars(
    mut bars: Query<(&Scrollbar, &mut Visibility)>,
    areas: Query<&ComputedNode>,
    mut redraw: ResMut<RedrawPolicy>,
) {
    for (bar, mut visibility) in &mut bars {
        let overflows = areas.get(bar.target).is_ok_and(can_scroll);
        if visibility.set_if_neq(if overflows { Visibility::Inherited } else { Visibility::Hidden }) {
            redraw.request_frame();
        }
    }
}
