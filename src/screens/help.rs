//! The current mode, the game's rules in three pictures, and its keys as they are bound now.

use bevy::prelude::*;
use recess_rules::{GameId, tr};

use super::{modes, name_of};
use crate::{
    screens::hud::keycap,
    session::{
        Session,
        input::{Binding, Control, keymap},
        registry::game_entry,
    },
    ui::{Layout, TextStyle, View, art::Art, body_width, column, page, panel, picture, row, text, theme::ThemeColor},
};

const PAGE_WIDTH: f32 = 1000.0;

pub(super) fn draw(world: &World, game: GameId) -> View {
    let lesson = |number: u8| {
        let art = picture(Art::new(format!("help/{}-{number}", game.name())));
        let art = art.style(|node| {
            node.width = percent(100);
            node.aspect_ratio = Some(1.6);
        });
        panel([art, text(TextStyle::Body, ThemeColor::Text, tr!(game.key(&format!("help-{number}"))))]).gap(10.0)
    };
    let key_line = |&(control, binding): &(Control, Binding)| {
        row([text(TextStyle::Body, ThemeColor::Text, control.label()).grow().style(|node| node.min_width = px(110))])
            .wrapping()
            .children(binding.buttons().map(keycap))
            .gap(5.0)
    };
    let keys = column(keymap(world, Some(game)).iter().chain(keymap(world, None).iter()).map(key_line)).gap(6.0);
    let titled =
        |title, body| panel([text(TextStyle::Heading, ThemeColor::AccentText, title), body]).pad(18.0, 14.0).gap(8.0);
    let more = titled(tr!("help-more"), text(TextStyle::Body, ThemeColor::Text, tr!(game.key("help-more"))));
    let layout = Layout::of(world);
    let has_buttons = !game_entry(world, game).touch_buttons.is_empty();
    let touch_help = column([text(TextStyle::Body, ThemeColor::Text, tr!(game.key("touch-help")))])
        .children(has_buttons.then(|| text(TextStyle::Body, ThemeColor::Text, tr!("touch-buttons-offered"))));
    let controls = titled(tr!("controls"), if layout.is_touch { touch_help } else { keys });
    let playing = world.get_resource::<Session>().filter(|session| session.id() == game);
    let mode =
        playing.map_or_else(|| (game_entry(world, game).chosen_mode)(world.resource()), |session| session.play.mode());
    let mode = modes::description(game, mode, layout, body_width(PAGE_WIDTH, layout), None)
        .fill(ThemeColor::Card)
        .named(format!("help-{mode}"));
    let lessons = row((1..=3).map(lesson)).in_grid(layout.pick(3, 1, 3)).gap(14.0);
    let rest = if layout.is_upright() { column([controls, more]) } else { row([more, controls]).in_grid(2) };
    page(tr!("help-title", game = name_of(game)), PAGE_WIDTH, None, [mode, lessons, rest.gap(14.0)])
}
