//! Which keys and pads are whose, when several people play at one computer.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Control, Held, Keymap, Source};
use crate::{
    kit::{GameId, Seat},
    shell::{catalogue::Catalogue, settings::Settings},
};

#[derive(SystemParam)]
pub struct Seating<'w, 's> {
    pads: Query<'w, 's, Entity, With<Gamepad>>,
    held: Res<'w, Held>,
    catalogue: Res<'w, Catalogue>,
    settings: Res<'w, Settings>,
}

impl Seating<'_, '_> {
    /// One person has every key and pad. Of several, the first two have a set of keys each, and pads go from the last up.
    pub fn seat_of(&self, source: Option<Source>, people: &[Seat]) -> Option<Seat> {
        let index = match (source, people.len()) {
            (None | Some(Source::FirstKeys), _) | (_, 1) => 0,
            (Some(Source::SecondKeys), _) => 1,
            (Some(Source::Pad(pad)), count) => {
                count.checked_sub(1 + self.pads.iter().filter(|other| other.index_u32() < pad.index_u32()).count())?
            }
        };
        people.get(index).copied()
    }

    /// Whether one of the people has a control down.
    pub fn holds(&self, game: GameId, control: Control, seat: Seat, people: &[Seat]) -> bool {
        let binding = Keymap::new(&self.catalogue, &self.settings, Some(game)).binding(control);
        self.held.sources(binding).any(|source| self.seat_of(Some(source), people) == Some(seat))
    }
}
