//! The hero board: the best ten of each category.

use bevy::prelude::*;
use recess_rules::{GameId, LocalizedText, ScoreCategory, tr};

use super::{category_of, game_tabs, player_of, replays::watch_button, result_of};
use crate::{
    platform::storage::Score,
    session::{persistence::ScoreHistory, registry::game_entry, state::Page},
    ui::{
        Emphasis, Layout, TextStyle, View, button, column, icon, page, panel, row, text, theme::ThemeColor, wide_choice,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<SelectedCategory>()
        .add_systems(OnEnter(Page::Front), |mut selected: ResMut<SelectedCategory>| selected.0 = None);
}

/// The category that the player selected. Without one, that of their last game is shown.
#[derive(Resource, Default)]
struct SelectedCategory(Option<ScoreCategory>);

pub(super) fn draw(world: &World, game: GameId) -> View {
    let history = world.resource::<ScoreHistory>();
    let table = match category_chooser(world, game) {
        Some((category, chooser)) => {
            let lines: Vec<View> = (1..)
                .zip(history.table(game, &category))
                .map(|(place, score)| line(place, score, Layout::of(world)))
                .collect();
            let none = lines.is_empty().then(no_records_note);
            panel([chooser]).children(lines).children(none).gap(0.0)
        }
        None => panel([no_records_note()]),
    };
    let statistics =
        button(Emphasis::Plain, "chart", tr!("statistics")).action(move |world| Page::Statistics(game).open(world));
    let hero = game_entry(world, game).has_hero.then(|| hero(history.hero()));
    page(
        tr!("records"),
        820.0,
        Some(statistics),
        [game_tabs(game, Page::Records)].into_iter().chain(hero).chain([table]),
    )
}

pub(super) fn no_records_note() -> View {
    text(TextStyle::Body, ThemeColor::Muted, tr!("records-none")).justified_centre().pad(16.0, 40.0)
}

/// Returns the category to show, and a row that selects among those that have been played.
pub(super) fn category_chooser(world: &World, game: GameId) -> Option<(ScoreCategory, View)> {
    let history = world.resource::<ScoreHistory>();
    let mut categories: Vec<ScoreCategory> = history.of_game(game).map(|score| score.category.clone()).collect();
    let selected = world.resource::<SelectedCategory>().0.clone().filter(|category| categories.contains(category));
    let shown = selected.or(categories.last().cloned())?;
    categories.sort();
    categories.dedup();
    let count = categories.len();
    let at = categories.binary_search(&shown).ok()?;
    let select = move |world: &mut World, index: usize| {
        world.resource_mut::<SelectedCategory>().0 = Some(categories[index].clone())
    };
    let chooser = wide_choice("league", tr!("records-table-name"), category_of(game, &shown), at, count, select);
    Some((shown, chooser))
}

fn hero(hero: Option<&Score>) -> View {
    let words = match hero {
        Some(score) => {
            tr!("hero", name = player_of(score), level = score.hero_level.unwrap_or(1), date = date_of(score))
        }
        None => tr!("hero-none"),
    };
    let line = row([
        icon("trophy", ThemeColor::AccentText, 28.0),
        text(TextStyle::Label, ThemeColor::Text, words).grow().named("hero"),
    ]);
    panel([line.children(hero.map(|score| watch_button("hero", score, Page::Records(score.game)))).gap(12.0)])
        .pad(18.0, 10.0)
}

fn line(place: usize, score: &Score, layout: Layout) -> View {
    let tone = if place == 1 { ThemeColor::AccentText } else { ThemeColor::Text };
    let place = text(TextStyle::Label, tone, LocalizedText::verbatim(place)).justified_centre().width(30.0);
    let name = text(TextStyle::Body, ThemeColor::Text, player_of(score)).breaking_anywhere();
    let result = text(TextStyle::Label, tone, result_of(score));
    let date = text(TextStyle::Small, ThemeColor::Muted, LocalizedText::verbatim(date_of(score)));
    let middle = if layout.is_upright() {
        vec![column([name, row([result, date]).wrapping().style(|node| node.column_gap = px(10))]).grow()]
    } else {
        vec![name.grow(), result.width(170.0), date.width(110.0)]
    };
    row([place]).children(middle).child(watch_button("watch", score, Page::Records(score.game))).gap(10.0).pad(6.0, 0.0)
}

fn date_of(score: &Score) -> String {
    score.ended.date().to_string()
}
