//! Widgets, colours, focus and language. This module knows no game and no session.
//!
//! A screen is a function from the world to a [`View`]. Drawing it again updates its entities in place.

pub mod accessibility;
pub mod animation;
pub mod appearance;
pub mod art;
mod choice;
mod containers;
mod delete_button;
pub mod focus;
mod font_cache;
pub mod layout;
pub mod notices;
pub mod photo;
pub mod screen;
pub mod sound;
mod text_field;
pub mod theme;
pub mod tooltips;
pub mod touch_scroll;
mod view;
mod widgets;

use bevy::prelude::*;
use recess_locale::{Language, Translations};

pub use self::{
    choice::{choice, narrow_choice, note, switch, wide_choice},
    containers::{GoBack, body_width, dialog, page, panel, scrolling, tabs},
    delete_button::delete_button,
    layout::Layout,
    notices::Notice,
    screen::{Redraw, run_widget_action},
    text_field::{text_field, type_into},
    view::{RefreshLiveViews, View, column, row, set_width, spacer},
    widgets::{
        Emphasis, Enabled, FaintHighlight, TextStyle, button, button_row, font, icon, icon_button, live_text, picture,
        pressable, text,
    },
};

pub fn plugin(app: &mut App) {
    app.add_message::<sound::PlaySound>().add_plugins((
        screen::plugin,
        accessibility::plugin,
        layout::plugin,
        tooltips::plugin,
        touch_scroll::plugin,
        view::plugin,
        widgets::plugin,
        focus::plugin,
        text_field::plugin,
        containers::plugin,
        notices::plugin,
        font_cache::plugin,
    ));
}

/// The translations of the language that the interface is in.
#[derive(Resource, Deref)]
pub struct Translator(Translations);

impl Translator {
    pub fn new(language: Language) -> Self {
        Self(Translations::new(language))
    }
}
