//! A row that steps through the values of one setting or option.

use std::sync::Arc;

use bevy::prelude::*;
use recess_rules::{LocalizedText, tr};

use super::{TextStyle, View, column, focus::OnAdjust, icon, pressable, row, text};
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
    let label = text(TextStyle::Body, ThemeColor::Text, label).grow().style(|node| node.margin.left = px(10));
    stepper(&name, Some(label), value(show(current)).width(210.0), current_index, count, move |world, index| {
        set(world, values[index])
    })
}

/// Makes a choice without a label, which shows the value at `current_index` out of `count` values.
pub fn wide_choice(
    name: &str,
    shown: LocalizedText,
    current_index: usize,
    count: usize,
    go_to: impl Fn(&mut World, usize) + Send + Sync + 'static,
) -> View {
    stepper(name, None, value(shown).grow(), current_index, count, go_to)
}

fn value(shown: LocalizedText) -> View {
    text(TextStyle::Label, ThemeColor::AccentText, shown).justified_centre()
}

/// Left and Right stop at the ends, while a press wraps around.
fn stepper(
    name: &str,
    label: Option<View>,
    value: View,
    current_index: usize,
    count: usize,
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
        let foreground = if neighbour(by).is_some() { ThemeColor::Text } else { ThemeColor::Raised };
        let arrow = pressable(
            row([icon(symbol, foreground, 22.0)]).centred().size(38.0, 38.0).round(10.0),
            format!("{name}-{symbol}"),
            ThemeColor::Clear,
        );
        arrow.for_mouse_only().action(move |world| (adjust.0)(world, by))
    };
    let content = row(label).children([arrow("left", -1), value, arrow("right", 1)]).pad(6.0, 3.0).round(12.0);
    pressable(content, name, ThemeColor::Clear)
        .with(adjust)
        .action(move |world| on_press(world, (current_index + 1) % count))
}

pub fn switch(label: LocalizedText, is_on: bool, set: impl Fn(&mut World, bool) + Send + Sync + 'static) -> View {
    choice(label, &[false, true], is_on, |on| if on { tr!("on") } else { tr!("off") }, set)
}

/// Words that explain the rows around them.
pub fn note(message: LocalizedText) -> View {
    column([text(TextStyle::Small, ThemeColor::Muted, message).breaking_anywhere()]).pad(16.0, 6.0)
}
