//! A button that deletes something at its second press.

use bevy::prelude::*;
use recess_rules::tr;

use super::{Emphasis, View, button, icon_button};

/// The name of the button that has been pressed once.
#[derive(Resource)]
struct PendingDelete(String);

/// `item` tells it apart from the page's other delete buttons.
pub fn delete_button(world: &World, item: &str, delete: impl Fn(&mut World) + Send + Sync + 'static) -> View {
    let name = format!("trash-{item}");
    let view = match world.get_resource::<PendingDelete>() {
        Some(pending) if pending.0 == name => button(Emphasis::Plain, "trash", tr!("map-delete")),
        _ => icon_button(Emphasis::Quiet, "trash", ""),
    };
    view.named(name.clone()).action(move |world| match world.remove_resource::<PendingDelete>() {
        Some(PendingDelete(pending)) if pending == name => delete(world),
        _ => world.insert_resource(PendingDelete(name.clone())),
    })
}
