//! Reads and writes the system's clipboard.

use bevy::{clipboard::Clipboard, prelude::*};

/// Replaces the system's clipboard in an app without a window.
#[derive(Resource, Default)]
pub struct FakeClipboard(pub String);

/// Calls `use_text` with the clipboard's text. That is empty if it cannot be read, or is longer than `max_bytes`.
pub fn read_clipboard(
    world: &mut World,
    max_bytes: usize,
    use_text: impl FnOnce(&mut World, String) + Send + Sync + 'static,
) {
    let text = match world.get_resource::<FakeClipboard>() {
        Some(fake) => Some(fake.0.clone()),
        None => world.resource_mut::<Clipboard>().fetch_text().poll_result().and_then(Result::ok),
    };
    use_text(world, text.filter(|text| text.len() <= max_bytes).unwrap_or_default());
}

/// Returns false if the system refused.
pub fn set_clipboard_text(world: &mut World, text: &str) -> bool {
    if let Some(mut fake) = world.get_resource_mut::<FakeClipboard>() {
        text.clone_into(&mut fake.0);
        return true;
    }
    world.resource_mut::<Clipboard>().set_text(text.to_owned()).is_ok()
}
