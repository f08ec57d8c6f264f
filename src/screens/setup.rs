//! A game's options, and its unfinished games.

use bevy::prelude::*;
use recess_rules::{GameId, tr};

use super::{editor::editor_entry, name_of, touch_page};
use crate::{
    screens::hud::clock_text,
    session::{
        launch,
        options_form::option_value_text,
        persistence::SavedGames,
        registry::game_entry,
        state::{OnlinePage, Page},
    },
    ui::{
        Emphasis, Layout, TextStyle, View, art::Art, button, button_row, column, icon_button, page, panel, picture,
        row, text, theme::ThemeColor,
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
    let layout = Layout::of(world);
    let art = picture(Art::new(format!("cards/{}", game.name()))).size(320.0, 240.0).round(18.0);
    let introduction =
        (!layout.is_compact()).then(|| [art, text(TextStyle::Body, ThemeColor::Muted, tr!(game.key("blurb")))]);
    let side =
        column(introduction.into_iter().flatten()).child(start).children(saved).gap(layout.pick(14.0, 10.0, 10.0));
    let maps = editor_entry(world, game)
        .map(|_| button(Emphasis::Plain, "brush", tr!("maps")).action(move |world| Page::Maps(game).open(world)));
    let has_rooms = !game_entry(world, game).match_modes.is_empty();
    let online = has_rooms.then(|| {
        button(Emphasis::Plain, "online", tr!("online"))
            .action(move |world| Page::Online(OnlinePage::Join(Some(game))).open(world))
    });
    let more = (game_entry(world, game).page_buttons)()
        .into_iter()
        .chain(maps)
        .chain(online)
        .chain(touch_page::page_button(world, game));
    let choices = column([panel((game_entry(world, game).option_rows)(world.resource())), button_row(more)]).gap(14.0);
    let body = if layout.is_upright() {
        column([side, choices]).gap(14.0)
    } else {
        let side_width = layout.pick(320.0, 0.0, 170.0);
        let choices_width = (layout.size.x - side_width - 56.0).min(568.0);
        row([side.width(side_width), choices.width(choices_width)])
            .gap(20.0)
            .style(|node| node.align_items = AlignItems::Start)
    };
    let help = icon_button(Emphasis::Plain, "help", "help").action(move |world| Page::Help(game).open(world));
    page(name_of(game), layout.pick(944.0, 944.0, 794.0), Some(help), [body])
}
