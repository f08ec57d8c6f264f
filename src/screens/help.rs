//! A game's rules in three pictures, and its keys as they are bound now.

use bevy::prelude::*;
use recess_rules::{GameId, tr};

use super::name_of;
use crate::{
    screens::hud::keycap,
    session::input::{Binding, Control, keymap},
    ui::{TextStyle, View, art::Art, column, page, panel, picture, row, text, theme::ThemeColor},
};

pub(super) fn draw(world: &World, game: GameId) -> View {
    let lesson = |number: u8| {
        let art = picture(Art::new(format!("help/{}-{number}", game.name())));
        let art = art.style(|node| {
            node.width = percent(100);
            node.aspect_ratio = Some(1.6);
        });
        panel([art, text(TextStyle::Body, ThemeColor::Text, tr!(game.key(&format!("help-{number}"))))]).gap(10.0).grow()
    };
    let key_line = |&(control, binding): &(Control, Binding)| {
        row([text(TextStyle::Body, ThemeColor::Text, control.label()).grow()])
            .children(binding.buttons().map(keycap))
            .gap(5.0)
    };
    let keys = column(keymap(world, Some(game)).iter().chain(keymap(world, None).iter()).map(key_line)).gap(6.0);
    let titled = |title, body| {
        panel([text(TextStyle::Heading, ThemeColor::AccentText, title), body]).pad(18.0, 14.0).gap(8.0).grow()
    };
    let more = titled(tr!("help-more"), text(TextStyle::Body, ThemeColor::Text, tr!(game.key("help-more"))));
    let body = [row((1..=3).map(lesson)), row([more, titled(tr!("controls"), keys)])];
    page(tr!("help-title", game = name_of(game)), 1000.0, None, body.map(|line| line.stretch_children().gap(14.0)))
}
