//! The interface. A screen is a function from the world to a [`View`], drawn anew when asked.

pub mod celebration;
mod choice;
mod field;
pub mod focus;
mod frame;
mod notices;
mod scoreboard;
mod screen;
mod typefaces;
mod view;
mod widgets;

use bevy::prelude::*;

pub use self::{
    choice::{OptionsForm, choice, note, switch, term, wide_choice},
    field::text_field,
    frame::{dialog, page, panel, scrolling, tabs},
    notices::Notice,
    scoreboard::{
        board_slot, clock_text, control_button, figure, figures, lead_over_best, meter, pause_button, score_figure,
        stopwatch_text, time_figure, watch,
    },
    screen::{Redraw, run_widget_action},
    view::{RefreshLiveViews, View, column, row, spacer},
    widgets::{
        Emphasis, TextStyle, button, font, icon, icon_button, key_label, keycap, live_text, picture, pressable, text,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        screen::plugin,
        scoreboard::plugin,
        view::plugin,
        widgets::plugin,
        focus::plugin,
        field::plugin,
        frame::plugin,
        notices::plugin,
        celebration::plugin,
        typefaces::plugin,
    ));
}
