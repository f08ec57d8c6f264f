//! Hands keys to the focused widget one at a time, and knows what is printed on each key.

use bevy::{
    input::keyboard::{Key, KeyboardInput},
    input_focus::dispatch_focused_input,
    platform::collections::HashMap,
    prelude::*,
};

use super::{InputButton, PressKind, route};

const MODIFIERS: [Key; 5] = [Key::Control, Key::Shift, Key::Alt, Key::AltGraph, Key::Super];

/// The modifiers that are down at the key being read. Bevy knows only those at the end of the frame.
#[derive(Resource, Default)]
pub(super) struct Modifiers(pub HashMap<KeyCode, Key>);

/// The letter or sign on a key, in the player's layout. Bindings go by position.
#[derive(Resource, Default)]
pub struct KeyLabels(HashMap<KeyCode, char>);

impl KeyLabels {
    pub fn get(&self, key: KeyCode) -> Option<char> {
        self.0.get(&key).copied()
    }

    /// Notes what a key types with no modifier.
    pub fn learn(&mut self, key: KeyCode, typed: char) {
        // A French keyboard types signs on the keys that everybody calls by their digits.
        let has_own_name = ["Digit", "Numpad"].iter().any(|kind| format!("{key:?}").starts_with(kind));
        if has_own_name || typed.is_whitespace() || typed.is_control() {
            return;
        }
        let mut capitals = typed.to_uppercase();
        // The capital of ß is two letters.
        let capital = if capitals.len() == 1 { capitals.next() } else { None };
        self.0.insert(key, capital.unwrap_or(typed));
    }
}

pub(super) fn read_key(world: &mut World, key: KeyboardInput) {
    let kind = match (key.state.is_pressed(), key.repeat) {
        (false, _) => PressKind::Release,
        (true, true) => PressKind::Repeat,
        (true, false) => PressKind::Press,
    };
    let modifiers = &mut world.resource_mut::<Modifiers>().into_inner().0;
    if kind == PressKind::Release {
        modifiers.remove(&key.key_code);
    } else if MODIFIERS.contains(&key.logical_key) {
        modifiers.insert(key.key_code, key.logical_key.clone());
    } else if modifiers.is_empty()
        && let Key::Character(text) = &key.logical_key
        && let Ok(typed) = text.parse()
    {
        world.resource_mut::<KeyLabels>().learn(key.key_code, typed);
    }
    if route::route_button(world, InputButton::Key(key.key_code), kind, None) == route::ButtonDestination::Page {
        send_to_widget(world, key);
    }
}

fn send_to_widget(world: &mut World, key: KeyboardInput) {
    for modifier in MODIFIERS {
        let is_down = world.resource::<Modifiers>().0.values().any(|down| *down == modifier);
        let mut keys = world.resource_mut::<ButtonInput<Key>>();
        if is_down { keys.press(modifier) } else { keys.release(modifier) }
    }
    world.write_message(key);
    _ = world.run_system_cached(dispatch_focused_input::<KeyboardInput>);
    // Bevy's own run of that system must not find it again.
    world.resource_mut::<Messages<KeyboardInput>>().clear();
}
