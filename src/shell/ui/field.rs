//! A line of text to type in, with the system's input method.

use std::{sync::Arc, time::Duration};

use bevy::{
    input::keyboard::KeyboardInput,
    input_focus::FocusedInput,
    prelude::*,
    text::{EditableText, EditableTextFilter, TextCursorStyle, TextEditChange},
    ui_widgets::{Activate, SelectAllOnFocus},
};

use super::{Style, View, focus::Focusable};
use crate::shell::theme::Tone;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(pass_on_edit).add_observer(submit_on_enter);
}

#[derive(Component, Clone)]
struct OnEdit(Arc<dyn Fn(&mut World, String) + Send + Sync>);

/// `on_edit` must keep the text, for the next redraw. Enter runs the view's action.
pub fn text_field(
    name: &'static str,
    content: &str,
    limit: usize,
    on_edit: impl Fn(&mut World, String) + Send + Sync + 'static,
) -> View {
    let editable = EditableText {
        max_characters: Some(limit),
        // A blinking cursor would keep the window awake.
        cursor_blink_period: Duration::from_secs(1 << 24),
        cursor_width: 0.1,
        ..EditableText::new(content)
    };
    let cursor = |color: Color| TextCursorStyle {
        color,
        selection_color: color.with_alpha(0.3),
        unfocused_selection_color: Color::NONE,
        selected_text_color: None,
    };
    View::default()
        .with((
            Name::new(name),
            Focusable,
            editable,
            SelectAllOnFocus,
            TextLayout::no_wrap(),
            OnEdit(Arc::new(on_edit)),
        ))
        .with(EditableTextFilter::new(|symbol| symbol.is_whitespace() || !symbol.is_control()))
        .then(|entity| _ = entity.insert(Style::Heading.font(entity.resource())))
        .toned(Tone::Text, TextColor)
        .toned(Tone::AccentText, cursor)
        .fill(Tone::Ground)
        .pad(14.0, 9.0)
        .round(12.0)
        .style(|node| node.overflow = Overflow::clip())
}

fn pass_on_edit(change: On<TextEditChange>, fields: Query<(&EditableText, &OnEdit)>, mut commands: Commands) {
    if let Ok((field, on_edit)) = fields.get(change.event_target()) {
        let (content, on_edit) = (field.value().to_string(), on_edit.clone());
        commands.queue(move |world: &mut World| (on_edit.0)(world, content));
    }
}

fn submit_on_enter(key: On<FocusedInput<KeyboardInput>>, fields: Query<&EditableText>, mut commands: Commands) {
    let is_enter = key.input.key_code == KeyCode::Enter && key.input.state.is_pressed() && !key.input.repeat;
    if is_enter && fields.get(key.focused_entity).is_ok_and(|field| !field.is_composing()) {
        commands.trigger(Activate { entity: key.focused_entity });
    }
}
