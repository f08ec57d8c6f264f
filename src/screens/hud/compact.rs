//! Arranges a scoreboard on a phone: above and below the board when upright, and on either side of it when sideways.

use bevy::prelude::*;

use super::pause_button;
use crate::{
    screens::touch_buttons::Margins,
    ui::{Layout, View, button_row, column, row, set_width, theme::ThemeColor},
};

pub struct CompactHud {
    /// This is next to the pause button.
    pub heading: Option<View>,
    pub figures: Vec<View>,
    /// These take the whole width of their place.
    pub status: Vec<View>,
    pub buttons: Vec<View>,
    pub board: View,
}

impl CompactHud {
    /// `left_width` is for the figures and the status when they are beside the board.
    pub fn arrange(self, layout: Layout, left_width: f32) -> View {
        let Self { heading, figures, status, buttons, board } = self;
        let buttons = (!buttons.is_empty()).then(|| button_row(buttons).gap(6.0));
        let top = row([pause_button()]).children(heading).gap(8.0);
        let spaced = |figures: View| {
            figures.wrapping().style(|node| {
                node.column_gap = px(12);
                node.row_gap = px(4);
                node.justify_content = JustifyContent::SpaceBetween;
            })
        };
        if layout.is_upright() {
            return column([spaced(top.children(figures))]).children(status).child(board).children(buttons).gap(6.0);
        }
        let card =
            (!figures.is_empty()).then(|| spaced(row(figures)).pad(10.0, 8.0).round(14.0).fill(ThemeColor::Card));
        let right_width = if buttons.is_some() { 112.0 } else { 0.0 };
        let left = column([top]).children(card).children(status).gap(6.0);
        between(left, [left_width, right_width], board, column(buttons)).gap(8.0)
    }
}

/// Puts the board between two columns, each of which is at least as wide as any on-screen buttons below it.
pub fn between(left: View, [left_width, right_width]: [f32; 2], board: View, right: View) -> View {
    let sized = |side: View, least: f32, margin: fn(Margins) -> f32| {
        side.then(move |entity| {
            let width = margin(Margins::of_game(entity.world())).max(least);
            if let Some(mut node) = entity.get_mut::<Node>() {
                set_width(&mut node, width);
            }
        })
    };
    row([sized(left, left_width, |margins| margins.left), board, sized(right, right_width, |margins| margins.right)])
        .stretch_children()
}
