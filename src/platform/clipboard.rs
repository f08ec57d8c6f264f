//! Reads and writes the system's clipboard.

use bevy::{clipboard::Clipboard, prelude::*};

/// Replaces the system's clipboard in an app without a window.
#[derive(Resource, Default)]
pub struct FakeClipboard(pub String);

/// Returns the clipboard's text, unless it is longer than `max_bytes`.
pub fn clipboard_text(world: &mut World, max_bytes: usize) -> Option<String> {
    let text = match world.get_resource::<FakeClipboard>() {
        Some(fake) => fake.0.clone(),
        None => world.resource_mut::<Clipboard>().fetch_text().poll_result()?.ok()?,
    };
    (text.len() <= max_bytes).then_some(text)
}

/// Returns the clipboard's text, joined into one line.
pub fn pasted_text(world: &mut World, max_bytes: usize) -> Option<String> {
    Some(clipboard_text(world, max_bytes)?.split_whitespace().collect::<Vec<_>>().join(" "))
}

/// Returns false if the system refused.
pub fn set_clipboard_text(world: &mut World, text: &str) -> bool {
    if let Some(mut fake) = world.get_resource_mut::<FakeClipboard>() {
        text.clone_into(&mut fake.0);
        return true;
    }
    world.resource_mut::<Clipboard>().set_text(text.to_owned()).is_ok()
}
