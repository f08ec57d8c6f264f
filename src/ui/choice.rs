//! A row that steps through the values of one setting or option.

use std::sync::Arc;

use bevy::prelude::*;
use recess_rules::{LocalizedText, tr};

use super::{
    TextStyle, View, accessibility::Role, column, focus::OnAdjust, icon, layout::BUTTON_SIDE, pressable, row, text,
};
use crate::ui::theme::ThemeColor;

pub fn choice<T: Copy + PartialEq + Send + Sync + 'static>(
    label: LocalizedText,
    values: &[T],
    current: T,
    show: impl Fn(T) -> LocalizedText,
    set: impl Fn(&mut World, T) + Send + Sync + 'static,
) -> View {
    let name = label.identifier();
    let values = values.to_vec();
    let count = values.len();
    let current_index = values.iter().position(|&value| value == current).unwrap_or(0);
    let caption = text(TextStyle::Body, ThemeColor::Text, label.clone()).grow().style(|node| node.margin.left = px(10));
    // In one column the label has a line of its own.
    let caption = caption.responsive(|layout, node| {
        if layout.is_upright() {
            node.flex_basis = percent(100);
            node.margin.top = px(4);
        }
    });
    let shown = show(current);
    let value = value(shown.clone()).grow().responsive(|layout, node| {
        if !layout.is_upright() {
            node.flex_grow = 0.0;
            node.flex_basis = px(layout.pick(210.0, 0.0, 160.0));
        }
    });
    let steps = Steps { label, shown, current_index, count };
    stepper(&name, Some(caption), value, steps, move |world, index| set(world, values[index]))
}

/// Makes a choice that shows only the value at `current_index` out of `count` values. Its label is only spoken.
pub fn wide_choice(
    name: &str,
    label: LocalizedText,
    shown: LocalizedText,
    current_index: usize,
    count: usize,
    go_to: impl Fn(&mut World, usize) + Send + Sync + 'static,
) -> View {
    stepper(name, None, value(shown.clone()).grow(), Steps { label, shown, current_index, count }, go_to)
}

/// Like [`wide_choice`], with a small label above the value.
pub fn narrow_choice(
    label: LocalizedText,
    shown: LocalizedText,
    current_index: usize,
    count: usize,
    go_to: impl Fn(&mut World, usize) + Send + Sync + 'static,
) -> View {
    let name = label.identifier();
    let caption = text(TextStyle::Small, ThemeColor::Muted, label.clone()).justified_centre();
    let content = column([caption, value(shown.clone())]).grow().with(Pickable::IGNORE);
    stepper(&name, None, content, Steps { label, shown, current_index, count }, go_to)
}

fn value(shown: LocalizedText) -> View {
    text(TextStyle::Label, ThemeColor::AccentText, shown).justified_centre()
}

/// What a stepper is called, and where it stands among its values.
struct Steps {
    label: LocalizedText,
    shown: LocalizedText,
    current_index: usize,
    count: usize,
}

/// Left and Right stop at the ends, while a press wraps around.
fn stepper(
    name: &str,
    caption: Option<View>,
    value: View,
    Steps { label, shown, current_index, count }: Steps,
    go_to: impl Fn(&mut World, usize) + Send + Sync + 'static,
) -> View {
    let neighbour = move |by: isize| current_index.checked_add_signed(by).filter(|&index| index < count);
    let go_to = Arc::new(go_to);
    let on_press = Arc::clone(&go_to);
    let adjust = OnAdjust(Arc::new(move |world, by| {
        if let Some(index) = neighbour(by) {
            go_to(world, index);
        }
    }));
    let arrow = |symbol: &'static str, by: isize| {
        let adjust = adjust.clone();

        let arrow = pressable(
            row([icon(symbol, ThemeColor::Text, 22.0)]).centred().size(BUTTON_SIDE, BUTTON_SIDE).round(10.0),
            format!("{name}-{symbol}"),
            ThemeColor::Clear,
        );
        arrow.enabled(neighbour(by).is_some()).for_mouse_only().action(move |world| (adjust.0)(world, by))
    };
    let content =
        row(caption).children([arrow("left", -1), value, arrow("right", 1)]).pad(4.0, 0.0).round(12.0).wrapping();
    pressable(content, name, ThemeColor::Clear)
        .with((adjust, Role::Slider))
        .accessible_name(label)
        .accessible_value(shown)
        .action(move |world| on_press(world, (current_index + 1) % count))
}

pub fn switch(label: LocalizedText, is_on: bool, set: impl Fn(&mut World, bool) + Send + Sync + 'static) -> View {
    let name = label.identifier();
    let set = Arc::new(set);
    let on_press = Arc::clone(&set);
    let caption = text(TextStyle::Body, ThemeColor::Text, label.clone()).grow();
    let state =
        text(TextStyle::Label, ThemeColor::AccentText, if is_on { tr!("on") } else { tr!("off") }).on_one_line();
    let (track_color, knob_color) =
        if is_on { (ThemeColor::Accent, ThemeColor::OnAccent) } else { (ThemeColor::Raised, ThemeColor::Muted) };
    let knob = View::default().size(20.0, 20.0).round(10.0).fill(knob_color).with(Pickable::IGNORE);
    let track = row([knob]).size(48.0, 28.0).pad(4.0, 4.0).round(14.0).fill(track_color).with(Pickable::IGNORE);
    let track =
        track.style(|node| node.justify_content = if is_on { JustifyContent::End } else { JustifyContent::Start });
    pressable(row([caption, state, track]).gap(12.0).pad(14.0, 4.0).round(12.0), name, ThemeColor::Clear)
        .checkable(Role::Switch, is_on)
        .accessible_name(label)
        .with(OnAdjust(Arc::new(move |world, by| set(world, by > 0))))
        .action(move |world| on_press(world, !is_on))
}

/// Words that explain the rows around them.
pub fn note(message: LocalizedText) -> View {
    column([text(TextStyle::Small, ThemeColor::Muted, message).breaking_anywhere()]).pad(16.0, 6.0)
}
