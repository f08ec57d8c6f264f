//! Asks before a new game takes the place of an unfinished one.

use bevy::prelude::*;

use super::name_of;
use crate::{
    kit::phrase,
    shell::{
        input::go_back,
        keeping::{Shelf, Slot},
        launch::{self, Waiting},
        state::Page,
        theme::Tone,
        ui::{Emphasis, Style, View, button, clock_text, dialog, text},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnExit(Page::Replace), |mut commands: Commands| commands.remove_resource::<Waiting>());
}

pub(super) fn draw(world: &World) -> Option<View> {
    let slot = Slot::of(&world.get_resource::<Waiting>()?.session);
    let saved = world.resource::<Shelf>().glimpse(&slot)?;
    let replace = |world: &mut World| {
        world.remove_resource::<Waiting>().into_iter().for_each(|game| launch::begin(world, game.session))
    };
    let question = phrase!("replace-question", game = name_of(saved.game), time = clock_text(saved.time / 1_000));
    Some(dialog(
        460.0,
        [
            text(Style::Title, Tone::Text, phrase!("replace-title")).justified_centre(),
            text(Style::Body, Tone::Muted, question).justified_centre(),
            button(Emphasis::Primary, "play", phrase!("replace-keep"))
                .focused_first()
                .action(move |world| launch::continue_saved(world, &slot)),
            button(Emphasis::Plain, "restart", phrase!("replace-confirm")).action(replace),
            button(Emphasis::Quiet, "close", phrase!("cancel")).action(go_back),
        ],
    ))
}
