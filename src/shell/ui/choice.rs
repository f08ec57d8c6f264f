//! A row that steps through the values of one setting or option.

use std::sync::Arc;

use bevy::prelude::*;

use super::{TextStyle, View, column, focus::OnAdjust, icon, pressable, row, text};
use crate::{
    kit::{Game, GameId, LocalizedText, tr},
    shell::{
        registry::{GameUi, chosen, edit_chosen},
        settings::Settings,
        theme::ThemeColor,
    },
};

pub fn choice<T: Copy + PartialEq + Send + Sync + 'static>(
    label: LocalizedText,
    values: &[T],
    current: T,
    show: impl Fn(T) -> LocalizedText,
    set: impl Fn(&mut World, T) + Send + Sync + 'static,
) -> View {
    let (name, values) = (label.identifier(), values.to_vec());
    let (count, at) = (values.len(), values.iter().position(|&value| value == current).unwrap_or(0));
    let label = text(TextStyle::Body, ThemeColor::Text, label).grow().style(|node| node.margin.left = px(10));
    stepper(&name, Some(label), value(show(current)).width(210.0), at, count, move |world, index| {
        set(world, values[index])
    })
}

/// A choice that needs no label, showing the `at`th of `count` values.
pub fn wide_choice(
    name: &str,
    shown: LocalizedText,
    at: usize,
    count: usize,
    go_to: impl Fn(&mut World, usize) + Send + Sync + 'static,
) -> View {
    stepper(name, None, value(shown).grow(), at, count, go_to)
}

fn value(shown: LocalizedText) -> View {
    text(TextStyle::Label, ThemeColor::AccentText, shown).justified_centre()
}

/// Left and Right stop at the ends; a press goes round.
fn stepper(
    name: &str,
    label: Option<View>,
    value: View,
    at: usize,
    count: usize,
    go_to: impl Fn(&mut World, usize) + Send + Sync + 'static,
) -> View {
    let beside = move |by: isize| at.checked_add_signed(by).filter(|&index| index < count);
    let go_to = Arc::new(go_to);
    let on_press = Arc::clone(&go_to);
    let adjust = OnAdjust(Arc::new(move |world, by| beside(by).into_iter().for_each(|index| go_to(world, index))));
    let arrow = |symbol: &'static str, by: isize| {
        let adjust = adjust.clone();
        let ink = if beside(by).is_some() { ThemeColor::Text } else { ThemeColor::Raised };
        let arrow = pressable(
            row([icon(symbol, ink, 22.0)]).centred().size(38.0, 38.0).round(10.0),
            format!("{name}-{symbol}"),
            ThemeColor::Clear,
        );
        arrow.for_mouse_only().action(move |world| (adjust.0)(world, by))
    };
    let content = row(label).children([arrow("left", -1), value, arrow("right", 1)]).pad(6.0, 3.0).round(12.0);
    pressable(content, name, ThemeColor::Clear).with(adjust).action(move |world| on_press(world, (at + 1) % count))
}

pub fn switch(label: LocalizedText, is_on: bool, set: impl Fn(&mut World, bool) + Send + Sync + 'static) -> View {
    choice(label, &[false, true], is_on, |on| if on { tr!("on") } else { tr!("off") }, set)
}

/// Words that explain the rows around them.
pub fn note(words: LocalizedText) -> View {
    column([text(TextStyle::Small, ThemeColor::Muted, words).breaking_anywhere()]).pad(16.0, 6.0)
}

/// One value of a game's option in words that need no label, as a league lists it.
pub fn term(game: GameId, option: &str, value: impl ToString) -> LocalizedText {
    tr!(game.key(&format!("{option}-value")), value = value.to_string())
}

/// A game's options, as rows that change them.
pub struct OptionsForm<G: Game> {
    pub options: G::Options,
    /// Changes the options as they are by then. Typing may have changed them since the form was drawn.
    pub edit: fn(&mut World, &dyn Fn(&mut G::Options)),
    /// Without labels, for a narrow place.
    pub is_narrow: bool,
}

impl<G: GameUi> OptionsForm<G> {
    /// The options that the game's card plays.
    pub fn of_setup_page(settings: &Settings) -> Self {
        Self { options: chosen::<G>(settings), edit: |world, change| edit_chosen::<G>(world, change), is_narrow: false }
    }

    /// A row for one field.
    pub fn choice<T: Copy + PartialEq + Send + Sync + 'static, Word: ToString>(
        &self,
        option: &'static str,
        values: &[T],
        word: impl Fn(T) -> Word,
        field: impl Fn(&mut G::Options) -> &mut T + Send + Sync + 'static,
    ) -> View {
        let current = *field(&mut self.options.clone());
        self.choice_with(option, values, current, word, move |options, value| *field(options) = value)
    }

    /// A row whose value is more than one field.
    pub fn choice_with<T: Copy + PartialEq + Send + Sync + 'static, Word: ToString>(
        &self,
        option: &'static str,
        values: &[T],
        current: T,
        word: impl Fn(T) -> Word,
        set: impl Fn(&mut G::Options, T) + Send + Sync + 'static,
    ) -> View {
        let (label, show) = (tr!(G::ID.key(option)), |value| term(G::ID, option, word(value)));
        let edit = self.edit;
        let set = move |world: &mut World, value| edit(world, &|options| set(options, value));
        if !self.is_narrow {
            return choice(label, values, current, show, set);
        }
        let (at, values) = (values.iter().position(|&value| value == current).unwrap_or(0), values.to_vec());
        wide_choice(&label.key, show(current), at, values.len(), move |world, index| set(world, values[index]))
    }
}
