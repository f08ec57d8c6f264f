//! Asks before a game is given up.

use bevy::prelude::*;

use crate::{
    kit::{Deed, phrase},
    shell::{
        input::go_back,
        state::Page,
        step::submit_common,
        theme::Tone,
        ui::{Emphasis, Style, View, button, dialog, text},
        venue::Venue,
    },
};

pub(super) fn draw() -> View {
    dialog(
        440.0,
        [
            text(Style::Title, Tone::Text, phrase!("give-up-title")).justified_centre(),
            text(Style::Body, Tone::Muted, phrase!("give-up-question")).justified_centre(),
            button(Emphasis::Primary, "back", phrase!("give-up-cancel")).focused_first().action(go_back),
            button(Emphasis::Plain, "flag", phrase!("give-up")).named("give-up-confirm").action(give_up),
        ],
    )
}

fn give_up(world: &mut World) {
    Page::Front.open(world);
    match world.get_resource::<Venue>() {
        Some(venue) => (venue.give_up)(world),
        None => submit_common(world, Deed::GiveUp),
    }
}
