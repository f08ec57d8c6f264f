//! The clipboard of a page, which answers later and may ask the player first.

use bevy::prelude::*;

use super::host;

/// Waits for the clipboard's text.
#[derive(Resource)]
pub struct PendingPaste(pub Box<dyn FnOnce(&mut World, String) + Send + Sync>);

/// Calls `use_text` with the clipboard's text. That is empty if it cannot be read, or is longer than `max_bytes`.
pub fn read_clipboard(
    world: &mut World,
    max_bytes: usize,
    use_text: impl FnOnce(&mut World, String) + Send + Sync + 'static,
) {
    let use_if_short = move |world: &mut World, text: String| {
        use_text(world, if text.len() <= max_bytes { text } else { String::new() })
    };
    world.insert_resource(PendingPaste(Box::new(use_if_short)));
    host::request_paste();
}

/// A refusal comes later, as an event of the page.
pub fn set_clipboard_text(_world: &mut World, text: &str) -> bool {
    host::copy_text(text);
    true
}
