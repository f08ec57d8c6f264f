//! A game's options, and its unfinished games.

use bevy::prelude::*;
use recess_rules::{GameId, tr};

use super::{editor::editor_entry, name_of};
use crate::{
    screens::hud::clock_text,
    session::{launch, options_form::option_value_text, persistence::SavedGames, registry::game_entry, state::Page},
    ui::{
        Emphasis, TextStyle, View, art::Art, button, column, icon_button, page, panel, picture, row, text,
        theme::ThemeColor,
    },
};

pub(super) fn draw(world: &World, game: GameId) -> View {
    let saved_games = world.resource::<SavedGames>();
    let saved = saved_games.slots_of(game).into_iter().filter_map(|slot| {
        let time = clock_text(saved_games.summary(&slot)?.time / 1_000);
        let label = tr!("continue-mode", mode = option_value_text(game, "mode", slot.mode()), time = time);
        let resume = button(Emphasis::Plain, "right", label).named(format!("continue-{}", slot.mode()));
        Some(resume.action(move |world| launch::continue_saved(world, &slot)))
    });
    let start = button(Emphasis::Primary, "play", tr!("new-game"))
        .focused_first()
        .action(move |world| launch::play_chosen(world, game));
    let art = picture(Art::new(format!("cards/{}", game.name()))).size(320.0, 240.0).round(18.0);
    let maps = editor_entry(world, game)
        .map(|_| button(Emphasis::Plain, "brush", tr!("maps")).action(move |world| Page::Maps(game).open(world)));
    let side = column([art, text(TextStyle::Body, ThemeColor::Muted, tr!(game.key("blurb"))), start])
        .children(saved)
        .gap(14.0)
        .width(320.0);

    let more = (game_entry(world, game).page_buttons)().into_iter().chain(maps);
    let more = row(more.map(|button| button.style(|node| node.flex_grow = 1.0))).wrapping().gap(14.0);
    let choices = column([panel((game_entry(world, game).option_rows)(world.resource())), more]).gap(14.0).width(568.0);
    let help = icon_button(Emphasis::Plain, "help", "help").action(move |world| Page::Help(game).open(world));
    page(
        name_of(game),
        944.0,
        Some(help),
        [row([side, choices]).gap(20.0).style(|node| node.align_items = AlignItems::Start)],
    )
}
