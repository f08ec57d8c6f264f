//! The line below a player's first game, which says what to try next.

use bevy::prelude::*;
use recess_rules::tr;

use crate::{
    screens::touch_buttons::{self, Margins},
    session::{Session, registry::game_entry, settings::Settings},
    ui::{Emphasis, Layout, TextStyle, View, button, icon, icon_button, live_text, row, theme::ThemeColor},
};

/// The step that the current game has reached, if it is a first game and of a mode that teaches.
fn tutorial_step(world: &World) -> Option<u8> {
    let session = world.get_resource::<Session>()?;
    let is_first = !world.resource::<Settings>().introduced.contains(&session.id());
    if !is_first || session.is_replay || session.play.party().is_some() {
        return None;
    }
    (game_entry(world, session.id()).tutorial_step)(&*session.play)
}

fn skip(world: &mut World) {
    let game = world.resource::<Session>().id();
    world.resource_mut::<Settings>().introduced.insert(game);
}

/// In play the keys belong to the board, so the pause screen has this for them.
pub fn skip_tutorial_button(world: &World) -> Option<View> {
    tutorial_step(world).map(|_| button(Emphasis::Quiet, "close", tr!("tutorial-skip")).action(skip))
}

pub(super) fn draw(world: &World) -> Option<View> {
    tutorial_step(world)?;
    let layout = Layout::of(world);
    let key = world.resource::<Session>().id().key("tutorial");
    let input = if touch_buttons::uses_gestures(world) { "touch" } else { "keys" };
    let words = move |world: &World| Some(tr!(key.clone(), step = tutorial_step(world)?, input = input));
    let words = live_text(layout.pick(TextStyle::Label, TextStyle::Small, TextStyle::Small), ThemeColor::Text, words);
    let close = icon_button(Emphasis::Quiet, "close", "tutorial-close").tooltip(tr!("tutorial-skip")).for_mouse_only();
    let line = row([
        icon("hint", ThemeColor::AccentText, 20.0),
        words.grow().style(|node| node.margin = UiRect::vertical(px(3))).announced().named("tutorial"),
        close.action(skip),
    ]);
    let line = line.gap(8.0).pad(10.0, 0.0).round(14.0).fill(ThemeColor::Card).grow();
    let Margins { left, right, .. } = Margins::of_game(world);
    let line = row([line.style(|node| node.max_width = px(720))]).centred();
    Some(line.style(|node| node.margin = UiRect { left: px(left), right: px(right), ..default() }))
}
