//! What a screen reader may do to an element, besides pressing keys.

use bevy::{prelude::*, ui_widgets::Activate};
use serde::Deserialize;

use crate::ui::{
    focus::{self, Focusable},
    type_into,
};

#[derive(Deserialize)]
pub enum ElementAction {
    Focus,
    Click,
    Increment,
    Decrement,
    SetText(String),
}

/// The element may be gone by the time that the request arrives.
pub fn perform(world: &mut World, entity: Entity, action: ElementAction) {
    if world.get_entity(entity).is_err() {
        return;
    }
    if world.get::<Focusable>(entity).is_some() {
        focus::move_focus(world, entity);
    }
    match action {
        ElementAction::Focus => {}
        ElementAction::Click => world.trigger(Activate { entity }),
        ElementAction::Increment => _ = focus::adjust(world, entity, 1),
        ElementAction::Decrement => _ = focus::adjust(world, entity, -1),
        ElementAction::SetText(text) => type_into(world, entity, text),
    }
}
