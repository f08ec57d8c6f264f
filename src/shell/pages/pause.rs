//! The pause screen.

use bevy::prelude::*;

use super::{code::code_line, menu::save_failure, tools};
use crate::{
    kit::phrase,
    shell::{
        editor, launch,
        session::Session,
        state::Page,
        theme::Tone,
        ui::{Emphasis, Style, View, button, dialog, row, text},
    },
};

pub(super) fn draw(world: &World) -> Option<View> {
    let session = world.get_resource::<Session>()?;
    let game = session.id();
    let plain = |symbol, label| button(Emphasis::Plain, symbol, label);
    let pair = |buttons: Vec<View>| row(buttons.into_iter().map(View::grow)).gap(12.0);
    // Only the mover can give up, and nobody does so for a bot.
    let give_up = session
        .play
        .mover_is_person()
        .then(|| plain("flag", phrase!("give-up")).action(|world| Page::GiveUp.open(world)));
    let body = [
        text(Style::Title, Tone::Text, phrase!("paused")).justified_centre(),
        button(Emphasis::Primary, "play", phrase!("resume")).focused_first().action(launch::resume),
        pair([plain("restart", phrase!("restart")).action(launch::restart)].into_iter().chain(give_up).collect()),
        pair(vec![
            plain("help", phrase!("help")).action(move |world| Page::Help(game).open(world)),
            plain("settings", phrase!("settings")).action(|world| Page::Settings.open(world)),
        ]),
        plain("home", phrase!("save-and-leave")).action(launch::leave),
        code_line(session),
    ];
    Some(dialog(
        440.0,
        body.into_iter().chain(tools(world, session)).chain(editor::way_back(world)).chain(save_failure(world)),
    ))
}
