//! Asks before a new game takes the place of an unfinished one.

use bevy::prelude::*;
use recess_rules::tr;

use super::name_of;
use crate::{
    screens::hud::clock_text,
    session::{
        input::go_back,
        launch::{self, PendingNewGame},
        persistence::{SaveSlot, SavedGames},
        state::Page,
    },
    ui::{Emphasis, TextStyle, View, button, dialog, text, theme::ThemeColor},
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnExit(Page::Replace), |mut commands: Commands| commands.remove_resource::<PendingNewGame>());
}

pub(super) fn draw(world: &World) -> Option<View> {
    let slot = SaveSlot::of(&world.get_resource::<PendingNewGame>()?.session);
    let saved = world.resource::<SavedGames>().summary(&slot)?;
    let replace = |world: &mut World| {
        if let Some(game) = world.remove_resource::<PendingNewGame>() {
            launch::begin(world, game.session);
        }
    };
    let question = tr!("replace-question", game = name_of(saved.game), time = clock_text(saved.time / 1_000));
    Some(dialog(
        460.0,
        [
            text(TextStyle::Title, ThemeColor::Text, tr!("replace-title")).justified_centre(),
            text(TextStyle::Body, ThemeColor::Muted, question).justified_centre(),
            button(Emphasis::Primary, "play", tr!("replace-keep"))
                .focused_first()
                .action(move |world| launch::continue_saved(world, &slot)),
            button(Emphasis::Plain, "restart", tr!("replace-confirm")).action(replace),
            button(Emphasis::Quiet, "close", tr!("cancel")).action(go_back),
        ],
    ))
}
