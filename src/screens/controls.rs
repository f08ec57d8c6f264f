//! Rebinding keys and buttons.

use bevy::prelude::*;
use recess_rules::{GameId, LocalizedText, tr};
use strum::VariantArray;

use super::name_of;
use crate::{
    session::{
        input::{Binding, BindingSlot, Control, InputButton, Rebinding, keymap},
        settings::Settings,
        state::Page,
    },
    ui::{
        Emphasis, TextStyle, View, button, dialog, icon, page, panel, pressable, row, spacer, tabs, text,
        theme::ThemeColor,
    },
};

const SOCKET_WIDTH: f32 = 170.0;

pub(super) fn draw(world: &World, game: Option<GameId>) -> View {
    if let Some(&listening) = world.get_resource::<Rebinding>() {
        return prompt(listening);
    }
    let games = GameId::VARIANTS.iter().map(|&game| (name_of(game), Page::Controls(Some(game))));
    let tabs = tabs(Page::Controls(game), [(tr!("controls-general"), Page::Controls(None))].into_iter().chain(games));
    let titles = [tr!("controls-first"), tr!("controls-second"), tr!("controls-pad")];
    let titles =
        titles.map(|title| text(TextStyle::Small, ThemeColor::Muted, title).justified_centre().width(SOCKET_WIDTH));
    let own = keymap(world, game);
    let lines = own.iter().flat_map(|&(control, binding)| control_lines(world, game, control, binding));
    let table = panel([row([spacer()]).children(titles).gap(10.0)]).children(lines).pad(18.0, 14.0).gap(8.0);

    let reset = button(Emphasis::Plain, "restart", tr!("controls-reset"));
    let reset = reset.action(move |world| _ = world.resource_mut::<Settings>().bindings.remove(&game));
    page(tr!("controls"), 900.0, Some(reset), [tabs, table])
}

/// A control with its three sockets, and a warning below it for each clash.
fn control_lines(world: &World, game: Option<GameId>, control: Control, binding: Binding) -> Vec<View> {
    let socket = |socket: BindingSlot| {
        let switch = binding.get(socket);
        let clashes = switch.is_some_and(|switch| rival_for(world, game, control, switch).is_some());
        let label = text(
            TextStyle::Label,
            if clashes { ThemeColor::Danger } else { ThemeColor::Text },
            switch.map_or(LocalizedText::verbatim("—"), |switch| switch.label(world)),
        );
        let cell = row([label.justified_centre()]).centred().width(SOCKET_WIDTH).pad(4.0, 8.0).round(10.0);
        let name = format!("{}-{socket:?}", control.label().key);
        pressable(cell, name, ThemeColor::Raised)
            .action(move |world| world.insert_resource(Rebinding { game, control, socket }))
    };
    let warning = |switch: InputButton| {
        let clash =
            tr!("controls-clash", key = switch.label(world), other = rival_for(world, game, control, switch)?.label());
        Some(
            row([
                icon("warning", ThemeColor::Danger, 18.0),
                text(TextStyle::Small, ThemeColor::Danger, clash).named("clash"),
            ])
            .gap(6.0),
        )
    };
    let line = row([text(TextStyle::Body, ThemeColor::Text, control.label()).grow()])
        .children(BindingSlot::ALL.map(socket))
        .gap(10.0);
    [line].into_iter().chain(binding.switches().filter_map(warning)).collect()
}

/// Another control that the same switch works at the same time.
fn rival_for(world: &World, game: Option<GameId>, control: Control, switch: InputButton) -> Option<Control> {
    let games = GameId::VARIANTS.iter().copied().map(Some).filter(|&other| game.is_none() || other == game);
    [None]
        .into_iter()
        .chain(games)
        .find_map(|scope| keymap(world, scope).controls_of(switch).find(|&other| other != control))
}

fn prompt(listening: Rebinding) -> View {
    let control = listening.control.label();
    let request = match listening.socket {
        BindingSlot::Pad => tr!("controls-press-button", control = control),
        BindingSlot::FirstKey | BindingSlot::SecondKey => tr!("controls-press-key", control = control),
    };
    // Any key is an answer here, so these cannot have the focus.
    let buttons = [
        button(Emphasis::Plain, "close", tr!("controls-clear")).action(move |world| listening.bind(world, None)),
        button(Emphasis::Plain, "back", tr!("controls-keep")).action(|world| _ = world.remove_resource::<Rebinding>()),
    ];
    let buttons = row(buttons.map(|button| button.for_mouse_only().grow())).gap(12.0);
    dialog(520.0, [text(TextStyle::Heading, ThemeColor::Text, request).justified_centre().pad(0.0, 16.0), buttons])
}
