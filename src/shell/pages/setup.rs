//! A game's options, and its unfinished games.

use bevy::prelude::*;

use super::name_of;
use crate::{
    kit::{GameId, phrase},
    shell::{
        art::Art,
        catalogue::listing,
        keeping::Shelf,
        launch,
        state::Page,
        theme::Tone,
        ui::{Emphasis, Style, View, button, clock_text, column, icon_button, page, panel, picture, row, term, text},
    },
};

pub(super) fn draw(world: &World, game: GameId) -> View {
    let shelf = world.resource::<Shelf>();
    let saved = shelf.slots_of(game).into_iter().filter_map(|slot| {
        let time = clock_text(shelf.glimpse(&slot)?.time / 1_000);
        let label = phrase!("continue-mode", mode = term(game, "mode", slot.mode()), time = time);
        let resume = button(Emphasis::Plain, "right", label).named(format!("continue-{}", slot.mode()));
        Some(resume.action(move |world| launch::continue_saved(world, &slot)))
    });
    let start = button(Emphasis::Primary, "play", phrase!("new-game"))
        .focused_first()
        .action(move |world| launch::play_chosen(world, game));
    let art = picture(Art::new(format!("cards/{}", game.name()))).size(320.0, 240.0).round(18.0);
    let maps = listing(world, game)
        .paintbox
        .map(|_| button(Emphasis::Plain, "brush", phrase!("maps")).action(move |world| Page::Maps(game).open(world)));
    let side = column([art, text(Style::Body, Tone::Muted, phrase!(game.key("blurb"))), start])
        .children(saved)
        .gap(14.0)
        .width(320.0);

    let more = (listing(world, game).page_buttons)().into_iter().chain(maps);
    let more = row(more.map(|button| button.style(|node| node.flex_grow = 1.0))).wrapping().gap(14.0);
    let choices = column([panel((listing(world, game).choices)(world.resource())), more]).gap(14.0).width(568.0);
    let help = icon_button(Emphasis::Plain, "help", "help").action(move |world| Page::Help(game).open(world));
    page(
        name_of(game),
        944.0,
        Some(help),
        [row([side, choices]).gap(20.0).style(|node| node.align_items = AlignItems::Start)],
    )
}
