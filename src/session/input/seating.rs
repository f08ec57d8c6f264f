//! Which keys and pads are whose, when several people play at one computer.

use bevy::{ecs::system::SystemParam, prelude::*};
use recess_rules::{GameId, Seat};

use super::{Control, HeldButtons, InputDevice, Keymap};
use crate::session::{Session, registry::GameRegistry, settings::Settings};

/// The pads in the order of their seats. During a game, one that is disconnected keeps its place.
#[derive(Resource, Default)]
pub(super) struct PadOrder(Vec<Entity>);

pub(super) fn update_pad_order(
    connected: Query<Entity, With<Gamepad>>,
    session: Option<Res<Session>>,
    mut order: ResMut<PadOrder>,
) {
    if session.is_none() {
        order.0.retain(|&pad| connected.contains(pad));
    }
    for pad in &connected {
        if order.0.contains(&pad) {
            continue;
        }
        // A new pad may be the replacement for one whose battery ran out.
        match order.0.iter().position(|&other| !connected.contains(other)) {
            Some(vacant) => order.0[vacant] = pad,
            None => order.0.push(pad),
        }
    }
}

#[derive(SystemParam)]
pub struct InputSeats<'w> {
    pads: Res<'w, PadOrder>,
    held: Res<'w, HeldButtons>,
    registry: Res<'w, GameRegistry>,
    settings: Res<'w, Settings>,
}

impl InputSeats<'_> {
    /// A single player has every key and pad. With several, the first two have a set of keys each, and pads are
    /// assigned from the last player backwards.
    pub fn seat_of(&self, device: Option<InputDevice>, people: &[Seat]) -> Option<Seat> {
        let index = match (device, people.len()) {
            (None | Some(InputDevice::FirstKeys), _) | (_, 1) => 0,
            (Some(InputDevice::SecondKeys), _) => 1,
            (Some(InputDevice::Pad(pad)), count) => {
                count.checked_sub(1 + self.pads.0.iter().position(|&other| other == pad)?)?
            }
        };
        people.get(index).copied()
    }

    /// Whether one of the people has a control down.
    pub fn holds(&self, game: GameId, control: Control, seat: Seat, people: &[Seat]) -> bool {
        let binding = Keymap::new(&self.registry, &self.settings, Some(game)).binding(control);
        let is_touched = self.held.touched.contains(&control) && self.seat_of(None, people) == Some(seat);
        is_touched || self.held.devices(binding).any(|device| self.seat_of(Some(device), people) == Some(seat))
    }
}
