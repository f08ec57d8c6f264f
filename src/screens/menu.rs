//! The main menu: a card for each game, and one click plays.

use bevy::prelude::*;
use recess_rules::{GameId, LocalizedText, tr};
use strum::VariantArray;

use super::name_of;
use crate::{
    screens::hud::clock_text,
    session::{
        launch,
        options_form::option_value_text,
        persistence::{SavedGames, Saves},
        registry::game_entry,
        state::{Page, quit},
    },
    ui::{
        Emphasis, TextStyle, View, art::Art, button, column, icon, icon_button, picture, pressable, row, scrolling,
        spacer, text, theme::ThemeColor,
    },
};

pub(super) fn draw(world: &World) -> View {
    let words = column([
        text(TextStyle::Display, ThemeColor::Text, tr!("recess")),
        text(TextStyle::Body, ThemeColor::Muted, tr!("tagline")),
    ]);
    let corner =
        |symbol, name, page: Page| icon_button(Emphasis::Quiet, symbol, name).action(move |world| page.open(world));
    let corner = [
        corner("settings", "settings", Page::Settings),
        corner("about", "about", Page::About),
        icon_button(Emphasis::Quiet, "quit", "quit").action(quit),
    ];
    let header = row([picture(Art::new("icon")).size(72.0, 72.0), words, spacer(), row(corner).gap(6.0)]).gap(16.0);

    let cards = row(GameId::VARIANTS.iter().map(|&game| card(world, game))).stretch_children().gap(18.0);
    let link = |symbol, label: LocalizedText, page: Page| {
        let content = row([
            icon(symbol, ThemeColor::AccentText, 22.0),
            text(TextStyle::Label, ThemeColor::Text, label.clone()).on_one_line(),
        ]);
        pressable(
            content.centred().gap(10.0).pad(12.0, 14.0).round(16.0).style(|node| node.flex_grow = 1.0),
            label.key,
            ThemeColor::Card,
        )
        .action(move |world| page.open(world))
    };
    let links = row([
        link("calendar", tr!("daily"), Page::Daily),
        link("trophy", tr!("records"), Page::Records(GameId::FIRST)),
        link("replay", tr!("replays"), Page::Replays),
        link("paste", tr!("code"), Page::Code),
    ]);
    let online = GameId::VARIANTS.iter().filter_map(|&game| game_entry(world, game).online);
    let links = links.children(online.map(|page| link("online", tr!("online"), page)));
    let content = column([header, cards, links.gap(18.0).wrapping()]).children(save_failure(world)).gap(24.0);
    let content = scrolling(content).style(|node| {
        node.width = px(1100);
        node.max_width = percent(100);
        node.max_height = percent(100);
    });
    row([content]).centred().covering().pad(10.0, 6.0)
}

/// Draws a reminder that something could not be saved. It stays for as long as the program runs.
pub(super) fn save_failure(world: &World) -> Option<View> {
    let failure = text(TextStyle::Small, ThemeColor::Danger, world.resource::<Saves>().failure()?).grow();
    Some(row([icon("warning", ThemeColor::Danger, 20.0), failure]).gap(8.0))
}

fn card(world: &World, game: GameId) -> View {
    let saved = world.resource::<SavedGames>().slots_of(game).into_iter().next();
    let caption = saved.as_ref().and_then(|slot| {
        let time = clock_text(world.resource::<SavedGames>().summary(slot)?.time / 1_000);
        Some(tr!("unfinished-game", mode = option_value_text(game, "mode", slot.mode()), time = time))
    });
    let caption = caption.unwrap_or_else(|| tr!(game.key("blurb")));
    let art = picture(Art::new(format!("cards/{}", game.name()))).style(|node| {
        node.width = percent(100);
        node.aspect_ratio = Some(4.0 / 3.0);
        node.border_radius = BorderRadius::top(px(20));
    });
    let play_label = if saved.is_some() { tr!("continue") } else { tr!("play") };
    let play_label = row([
        icon("play", ThemeColor::OnAccent, 18.0),
        text(TextStyle::Label, ThemeColor::OnAccent, play_label).on_one_line(),
    ]);
    let play_label = play_label
        .centred()
        .gap(6.0)
        .pad(10.0, 10.0)
        .round(12.0)
        .fill(ThemeColor::Custom(game_entry(world, game).accent))
        .with(Pickable::IGNORE);
    let words =
        [text(TextStyle::Heading, ThemeColor::Text, name_of(game)), text(TextStyle::Small, ThemeColor::Muted, caption)];
    let body =
        column(words).children([spacer(), play_label]).gap(6.0).pad(14.0, 14.0).style(|node| node.flex_grow = 1.0);

    let card_button = column([art, body]).round(20.0).shadow().style(|node| node.flex_grow = 1.0);
    let card_button = pressable(card_button, game.key("card"), ThemeColor::Card).action(move |world| match &saved {
        Some(slot) => launch::continue_saved(world, slot),
        None => launch::play_chosen(world, game),
    });
    let card_button = if game == GameId::FIRST { card_button.focused_first() } else { card_button };
    let setup = button(Emphasis::Quiet, "sliders", tr!("setup")).named(game.key("setup")).pad(4.0, 10.0).grow();
    let help = icon_button(Emphasis::Quiet, "help", game.key("help")).action(move |world| Page::Help(game).open(world));
    column([card_button, row([setup.action(move |world| Page::Setup(game).open(world)), help]).gap(4.0)])
        .gap(8.0)
        .grow()
}
