//! A line of text to type in, with the system's input method.

use std::{sync::Arc, time::Duration};

use bevy::{
    input::keyboard::KeyboardInput,
    input_focus::FocusedInput,
    prelude::*,
    text::{EditableText, EditableTextFilter, EditableTextSystems, TextCursorStyle, TextEditChange},
    ui_widgets::{Activate, SelectAllOnFocus},
};

use recess_rules::LocalizedText;

use super::{TextStyle, View, accessibility::Role, focus::Focusable};
use crate::ui::theme::ThemeColor;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(forward_edit)
        .add_observer(submit_on_enter)
        .add_systems(PostUpdate, submit_once_edited.after(EditableTextSystems));
}

#[derive(Component, Clone)]
struct OnEdit(Arc<dyn Fn(&mut World, String) + Send + Sync>);

/// Enter came in the same frame as letters that the field has yet to take in.
#[derive(Component)]
struct Submitted;

/// `on_edit` must keep the text, for the next redraw. Enter runs the view's action.
pub fn text_field(
    name: &str,
    label: LocalizedText,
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
        .named(name)
        .role(Role::TextBox)
        .accessible_name(label)
        .with((Focusable, TextLayout::no_wrap(), OnEdit(Arc::new(on_edit))))
        .then(move |entity| {
            // A field that holds this text already keeps its cursor, and whatever an input method is composing.
            let text_of = |field: &EditableText| field.value().to_string();
            // Bevy selects late in the frame, which in an empty field would take the first letters that are typed.
            if text_of(&editable).is_empty() {
                entity.remove::<SelectAllOnFocus>();
            } else {
                entity.insert(SelectAllOnFocus);
            }
            if entity.get().map(text_of) != Some(text_of(&editable)) {
                entity.insert(editable);
            }
        })
        .with(EditableTextFilter::new(|symbol| symbol.is_whitespace() || !symbol.is_control()))
        .text_style(TextStyle::Heading)
        .with_theme_color(ThemeColor::Text, TextColor)
        .with_theme_color(ThemeColor::AccentText, cursor)
        .fill(ThemeColor::Background)
        .edged_in_high_contrast(true)
        .pad(14.0, 11.0)
        .round(12.0)
        .style(|node| node.overflow = Overflow::clip())
}

/// Replaces a field's text, as if the player had typed it.
pub fn type_into(world: &mut World, field: Entity, mut text: String) {
    text.retain(|symbol| !symbol.is_control());
    if let Some(mut editable) = world.get_mut::<EditableText>(field) {
        text = text.chars().take(editable.max_characters.unwrap_or(usize::MAX)).collect();
        editable.editor_mut().set_text(&text);
    }
    if let Some(on_edit) = world.get::<OnEdit>(field).cloned() {
        (on_edit.0)(world, text);
    }
}

fn forward_edit(change: On<TextEditChange>, fields: Query<(&EditableText, &OnEdit)>, mut commands: Commands) {
    if let Ok((field, on_edit)) = fields.get(change.event_target()) {
        let content = field.value().to_string();
        let on_edit = on_edit.clone();
        commands.queue(move |world: &mut World| (on_edit.0)(world, content));
    }
}

fn submit_on_enter(key: On<FocusedInput<KeyboardInput>>, fields: Query<&EditableText>, mut commands: Commands) {
    let is_enter = key.input.key_code == KeyCode::Enter && key.input.state.is_pressed() && !key.input.repeat;
    let Ok(field) = fields.get(key.focused_entity) else { return };
    if !is_enter || field.is_composing() {
        return;
    }
    if field.pending_edits.is_empty() {
        commands.trigger(Activate { entity: key.focused_entity });
    } else {
        commands.entity(key.focused_entity).insert(Submitted);
    }
}

fn submit_once_edited(mut commands: Commands, fields: Query<Entity, With<Submitted>>) {
    for entity in &fields {
        commands.entity(entity).remove::<Submitted>();
        commands.trigger(Activate { entity });
    }
}
