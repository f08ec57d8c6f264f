//! The hero board: the best ten of each league.

use bevy::prelude::*;

use super::{game_tabs, league_of, player_of, replays::watch_button, result_of};
use crate::{
    kit::{GameId, League, Phrase, phrase},
    shell::{
        keeping::ScoreBook,
        state::Page,
        theme::Tone,
        ui::{Emphasis, Style, View, button, icon, page, panel, row, text, wide_choice},
    },
    store::Score,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Browsing>()
        .add_systems(OnEnter(Page::Front), |mut browsing: ResMut<Browsing>| browsing.0 = None);
}

/// The league that the player turned to. Without one, it is that of their last game.
#[derive(Resource, Default)]
struct Browsing(Option<League>);

pub(super) fn draw(world: &World, game: GameId) -> View {
    let book = world.resource::<ScoreBook>();
    let table = match league_chooser(world, game) {
        Some((league, chooser)) => {
            let lines: Vec<View> =
                (1..).zip(book.table(game, &league)).map(|(place, score)| line(place, score)).collect();
            let none = lines.is_empty().then(nothing_yet);
            panel([chooser]).children(lines).children(none).gap(0.0)
        }
        None => panel([nothing_yet()]),
    };
    let statistics =
        button(Emphasis::Plain, "chart", phrase!("statistics")).action(move |world| Page::Statistics(game).open(world));
    let hero = (game == GameId::Link).then(|| hero(book.hero()));
    page(
        phrase!("records"),
        820.0,
        Some(statistics),
        [game_tabs(game, Page::Records)].into_iter().chain(hero).chain([table]),
    )
}

pub(super) fn nothing_yet() -> View {
    text(Style::Body, Tone::Muted, phrase!("records-none")).justified_centre().pad(16.0, 40.0)
}

/// The league on show, and a row to turn to the others that have been played.
pub(super) fn league_chooser(world: &World, game: GameId) -> Option<(League, View)> {
    let book = world.resource::<ScoreBook>();
    let mut leagues: Vec<League> = book.of_game(game).map(|score| score.league.clone()).collect();
    let browsed = world.resource::<Browsing>().0.clone().filter(|league| leagues.contains(league));
    let shown = browsed.or(leagues.last().cloned())?;
    leagues.sort();
    leagues.dedup();
    let (count, at) = (leagues.len(), leagues.binary_search(&shown).ok()?);
    let turn = move |world: &mut World, index: usize| world.resource_mut::<Browsing>().0 = Some(leagues[index].clone());
    let chooser = wide_choice("league", league_of(game, &shown), at, count, turn);
    Some((shown, chooser))
}

fn hero(hero: Option<&Score>) -> View {
    let words = match hero {
        Some(score) => {
            phrase!("hero", name = player_of(score), level = score.hero_level.unwrap_or(1), date = date_of(score))
        }
        None => phrase!("hero-none"),
    };
    let line =
        row([icon("trophy", Tone::AccentText, 28.0), text(Style::Label, Tone::Text, words).grow().named("hero")]);
    panel([line.children(hero.map(|score| watch_button("hero", score, Page::Records(GameId::Link)))).gap(12.0)])
        .pad(18.0, 10.0)
}

fn line(place: usize, score: &Score) -> View {
    let tone = if place == 1 { Tone::AccentText } else { Tone::Text };
    row([
        text(Style::Label, tone, Phrase::verbatim(place)).justified_centre().width(36.0),
        text(Style::Body, Tone::Text, player_of(score)).grow(),
        text(Style::Label, tone, result_of(score)).width(170.0),
        text(Style::Small, Tone::Muted, Phrase::verbatim(date_of(score))).width(110.0),
        watch_button("watch", score, Page::Records(score.game)),
    ])
    .gap(10.0)
    .pad(6.0, 0.0)
}

fn date_of(score: &Score) -> String {
    score.ended.date().to_string()
}
