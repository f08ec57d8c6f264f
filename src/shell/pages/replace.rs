//! Asks before a new game takes the place of an unfinished one.

use bevy::prelude::*;

use super::name_of;
use crate::{
    kit::tr,
    shell::{
        input::go_back,
        keeping::{SaveSlot, SavedGames},
        launch::{self, PendingNewGame},
        state::Page,
        theme::ThemeColor,
        ui::{Emphasis, TextStyle, View, button, clock_text, dialog, text},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnExit(Page::Replace), |mut commands: Commands| commands.remove_resource::<PendingNewGame>());
}

pub(super) fn draw(world: &World) -> Option<View> {
    let slot = SaveSlot::of(&world.get_resource::<PendingNewGame>()?.session);
    let saved = world.resource::<SavedGames>().summary(&slot)?;
    let replace = |world: &mut World| {
        world.remove_resource::<PendingNewGame>().into_iter().for_each(|game| launch::begin(world, game.session))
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
