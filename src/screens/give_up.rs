//! Asks before a game is given up.

use bevy::prelude::*;
use recess_rules::{GameCommand, tr};

use crate::{
    session::{input::go_back, online::OnlineScreens, state::Page, step::submit_common},
    ui::{Emphasis, TextStyle, View, button, dialog, text, theme::ThemeColor},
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
        Some(screens) => (screens.give_up)(world),
        None => submit_common(world, GameCommand::GiveUp),
    }
}
