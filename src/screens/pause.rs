//! The pause screen.

use bevy::prelude::*;
use recess_rules::tr;

use super::{code::code_line, menu::save_failure, tools};
use crate::{
    screens::editor,
    session::{Session, launch, state::Page},
    ui::{Emphasis, TextStyle, View, button, dialog, row, text, theme::ThemeColor},
};

pub(super) fn draw(world: &World) -> Option<View> {
    let session = world.get_resource::<Session>()?;
    let game = session.id();
    let plain = |symbol, label| button(Emphasis::Plain, symbol, label);
    let button_row = |buttons: Vec<View>| row(buttons.into_iter().map(View::grow)).gap(12.0);
    // Only the mover can give up, and nobody does so for a bot.
    let give_up =
        session.play.mover_is_person().then(|| plain("flag", tr!("give-up")).action(|world| Page::GiveUp.open(world)));
    let body = [
        text(TextStyle::Title, ThemeColor::Text, tr!("paused")).justified_centre(),
        button(Emphasis::Primary, "play", tr!("resume")).focused_first().action(launch::resume),
        button_row([plain("restart", tr!("restart")).action(launch::restart)].into_iter().chain(give_up).collect()),
        button_row(vec![
            plain("help", tr!("help")).action(move |world| Page::Help(game).open(world)),
            plain("settings", tr!("settings")).action(|world| Page::Settings.open(world)),
        ]),
        plain("home", tr!("save-and-leave")).action(launch::leave),
        code_line(session),
    ];
    Some(dialog(
        440.0,
        body.into_iter().chain(tools(world, session)).chain(editor::edit_map_button(world)).chain(save_failure(world)),
    ))
}
