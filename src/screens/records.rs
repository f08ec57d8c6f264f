//! The hero board: the best ten of each league.

use bevy::prelude::*;
use recess_rules::{GameId, LocalizedText, ScoreCategory, tr};

use super::{category_of, game_tabs, player_of, replays::watch_button, result_of};
use crate::{
    platform::storage::Score,
    session::{persistence::ScoreHistory, state::Page},
    ui::{Emphasis, TextStyle, View, button, icon, page, panel, row, text, theme::ThemeColor, wide_choice},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<SelectedCategory>()
        .add_systems(OnEnter(Page::Front), |mut browsing: ResMut<SelectedCategory>| browsing.0 = None);
}

/// The league that the player turned to. Without one, it is that of their last game.
#[derive(Resource, Default)]
struct SelectedCategory(Option<ScoreCategory>);

pub(super) fn draw(world: &World, game: GameId) -> View {
    let book = world.resource::<ScoreHistory>();
    let table = match category_chooser(world, game) {
        Some((category, chooser)) => {
            let lines: Vec<View> =
                (1..).zip(book.table(game, &category)).map(|(place, score)| line(place, score)).collect();
            let none = lines.is_empty().then(nothing_yet);
            panel([chooser]).children(lines).children(none).gap(0.0)
        }
        None => panel([nothing_yet()]),
    };
    let statistics =
        button(Emphasis::Plain, "chart", tr!("statistics")).action(move |world| Page::Statistics(game).open(world));
    let hero = (game == GameId::Link).then(|| hero(book.hero()));
    page(
        tr!("records"),
        820.0,
        Some(statistics),
        [game_tabs(game, Page::Records)].into_iter().chain(hero).chain([table]),
    )
}

pub(super) fn nothing_yet() -> View {
    text(TextStyle::Body, ThemeColor::Muted, tr!("records-none")).justified_centre().pad(16.0, 40.0)
}

/// The league on show, and a row to turn to the others that have been played.
pub(super) fn category_chooser(world: &World, game: GameId) -> Option<(ScoreCategory, View)> {
    let book = world.resource::<ScoreHistory>();
    let mut leagues: Vec<ScoreCategory> = book.of_game(game).map(|score| score.category.clone()).collect();
    let browsed = world.resource::<SelectedCategory>().0.clone().filter(|category| leagues.contains(category));
    let shown = browsed.or(leagues.last().cloned())?;
    leagues.sort();
    leagues.dedup();
    let (count, at) = (leagues.len(), leagues.binary_search(&shown).ok()?);
    let turn = move |world: &mut World, index: usize| {
        world.resource_mut::<SelectedCategory>().0 = Some(leagues[index].clone())
    };
    let chooser = wide_choice("league", category_of(game, &shown), at, count, turn);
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
    panel([line.children(hero.map(|score| watch_button("hero", score, Page::Records(GameId::Link)))).gap(12.0)])
        .pad(18.0, 10.0)
}

fn line(place: usize, score: &Score) -> View {
    let tone = if place == 1 { ThemeColor::AccentText } else { ThemeColor::Text };
    row([
        text(TextStyle::Label, tone, LocalizedText::verbatim(place)).justified_centre().width(36.0),
        text(TextStyle::Body, ThemeColor::Text, player_of(score)).grow(),
        text(TextStyle::Label, tone, result_of(score)).width(170.0),
        text(TextStyle::Small, ThemeColor::Muted, LocalizedText::verbatim(date_of(score))).width(110.0),
        watch_button("watch", score, Page::Records(score.game)),
    ])
    .gap(10.0)
    .pad(6.0, 0.0)
}

fn date_of(score: &Score) -> String {
    score.ended.date().to_string()
}
