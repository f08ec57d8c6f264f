//! Reads and writes the system's clipboard.

use bevy::{clipboard::Clipboard, prelude::*};

/// Replaces the system's clipboard in an app without a window.
#[derive(Resource, Default)]
pub struct FakeClipboard(pub String);

/// What the clipboard holds, unless it is longer than `longest` bytes.
pub fn clipboard_text(world: &mut World, longest: usize) -> Option<String> {
    let text = match world.get_resource::<FakeClipboard>() {
        Some(fake) => fake.0.clone(),
        None => world.resource_mut::<Clipboard>().fetch_text().poll_result()?.ok()?,
    };
    (text.len() <= longest).then_some(text)
}

/// The same, on one line.
pub fn pasted_text(world: &mut World, longest: usize) -> Option<String> {
    Some(clipboard_text(world, longest)?.split_whitespace().collect::<Vec<_>>().join(" "))
}

/// Returns false if the system refused.
pub fn set_clipboard_text(world: &mut World, text: &str) -> bool {
    if let Some(mut fake) = world.get_resource_mut::<FakeClipboard>() {
        text.clone_into(&mut fake.0);
        return true;
    }
    world.resource_mut::<Clipboard>().set_text(text.to_owned()).is_ok()
}
