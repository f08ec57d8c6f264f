//! Asks before a game is given up.

use bevy::prelude::*;

use crate::{
    kit::{GameCommand, tr},
    shell::{
        input::go_back,
        state::Page,
        step::submit_common,
        theme::ThemeColor,
        ui::{Emphasis, TextStyle, View, button, dialog, text},
        venue::OnlineScreens,
    },
};

pub(super) fn draw() -> View {
    dialog(
        440.0,
        [
            text(TextStyle::Title, ThemeColor::Text, tr!("give-up-title")).justified_centre(),
            text(TextStyle::Body, ThemeColor::Muted, tr!("give-up-question")).justified_centre(),
            button(Emphasis::Primary, "back", tr!("give-up-cancel")).focused_first().action(go_back),
            button(Emphasis::Plain, "flag", tr!("give-up")).named("give-up-confirm").action(give_up),
        ],
    )
}

fn give_up(world: &mut World) {
    Page::Front.open(world);
    match world.get_resource::<OnlineScreens>() {
        Some(venue) => (venue.give_up)(world),
        None => submit_common(world, GameCommand::GiveUp),
    }
}
