//! Rows that change a game's options.

use bevy::prelude::*;
use recess_rules::{Game, GameId, LocalizedText, tr};

use super::{
    registry::{GameUi, chosen, edit_chosen},
    settings::Settings,
};
use crate::ui::{View, choice, wide_choice};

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
