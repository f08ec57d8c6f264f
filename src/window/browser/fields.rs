//! Keeps the page's inputs over the text fields, and passes on what is typed into them.

use bevy::{
    input_focus::{FocusCause, InputFocus},
    platform::collections::HashMap,
    prelude::*,
    text::{EditableText, FontSize},
    ui::CalculatedClip,
    ui_widgets::Activate,
    window::PrimaryWindow,
};
use recess_rules::Dir;
use serde::{Deserialize, Serialize};

use crate::{
    platform::host,
    session::input::go_back,
    ui::{Redraw, Translator, accessibility::AccessibleName, focus, layout::Layout, type_into},
};

/// A phone zooms in on an input whose text is smaller than this.
const SMALLEST_FONT: f32 = 16.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<InputTexts>().add_systems(Last, show_fields);
}

/// The text that the input over each field is known to have.
#[derive(Resource, Default)]
struct InputTexts(HashMap<Entity, String>);

/// `Field` in `web/page/fields.ts` is the other end.
#[derive(Serialize)]
struct Field<'a> {
    id: String,
    name: &'a str,
    label: String,
    area: [f32; 4],
    hidden: [f32; 2],
    font_size: f32,
    limit: usize,
    text: Option<String>,
    has_focus: bool,
}

#[derive(Deserialize)]
pub(super) enum FieldChange {
    Focused,
    Text(String),
    Key(String),
}

fn show_fields(
    fields: Query<(
        Entity,
        (&Name, &AccessibleName),
        &EditableText,
        &TextFont,
        &ComputedNode,
        &UiGlobalTransform,
        Option<&CalculatedClip>,
    )>,
    window: Single<&Window, With<PrimaryWindow>>,
    (focus, layout, scale, translator): (Res<InputFocus>, Res<Layout>, Res<UiScale>, Res<Translator>),
    mut texts: ResMut<InputTexts>,
    mut last_sent: Local<String>,
) {
    texts.0.retain(|&entity, _| fields.contains(entity));
    let mut shown = Vec::new();
    for (entity, (name, label), editable, font, node, transform, clip) in &fields {
        let area = Rect::from_center_size(transform.translation, node.size());
        let clip = clip.map_or(area, |clip| clip.clip);
        let to_css = |pixels: f32| pixels / window.scale_factor();
        let text = editable.value().to_string();
        let is_new = texts.0.insert(entity, text.clone()).as_ref() != Some(&text);
        let FontSize::Px(font_size) = font.font_size else { continue };
        shown.push(Field {
            id: entity.to_bits().to_string(),
            name,
            label: translator.translate(&label.0),
            area: [area.min.x, area.min.y, area.width(), area.height()].map(to_css),
            hidden: [clip.min.y - area.min.y, area.max.y - clip.max.y].map(|pixels| to_css(pixels.max(0.0))),
            font_size: SMALLEST_FONT.max(font_size * scale.0),
            limit: editable.max_characters.unwrap_or(i32::MAX as usize),
            text: is_new.then_some(text),
            has_focus: focus.get() == Some(entity),
        });
    }
    let json = serde_json::to_string(&shown).unwrap_or_default();
    if *last_sent != json {
        host::show_fields(&json, layout.is_touch);
        *last_sent = json;
    }
}

pub(super) fn apply(world: &mut World, id: &str, change: FieldChange) {
    let entity = id.parse().ok().and_then(Entity::try_from_bits);
    let Some(entity) = entity.filter(|&entity| world.get::<EditableText>(entity).is_some()) else { return };
    match change {
        FieldChange::Focused => world.resource_mut::<InputFocus>().set(entity, FocusCause::Pressed),
        FieldChange::Text(text) => {
            world.resource_mut::<InputTexts>().0.insert(entity, text.clone());
            type_into(world, entity, text);
        }
        FieldChange::Key(key) => {
            match key.as_str() {
                "Enter" => world.trigger(Activate { entity }),
                "Escape" => go_back(world),
                "ArrowUp" => focus::navigate(world, Dir::Up),
                "ArrowDown" => focus::navigate(world, Dir::Down),
                _ => focus::tab(world, key == "ShiftTab"),
            }
            world.write_message(Redraw);
        }
    }
}
