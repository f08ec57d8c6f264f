//! Rebinding keys and buttons.

use bevy::prelude::*;
use recess_rules::{GameId, LocalizedText, tr};
use strum::VariantArray;

use super::name_of;
use crate::{
    session::{
        input::{Binding, BindingSlot, Control, InputButton, Rebinding, keymap},
        registry::game_entry,
        settings::Settings,
        state::Page,
    },
    ui::{
        Emphasis, Layout, TextStyle, View, button, button_row, dialog, icon, page, panel, pressable, row, tabs, text,
        theme::ThemeColor,
    },
};

const SLOT_GAP: f32 = 6.0;

fn slot_width(world: &World) -> f32 {
    let layout = Layout::of(world);
    layout.pick(140.0, ((layout.size.x - 60.0 - 3.0 * SLOT_GAP) / 4.0).floor(), 100.0)
}

fn slot_title(slot: BindingSlot) -> LocalizedText {
    match slot {
        BindingSlot::FirstKey => tr!("controls-first"),
        BindingSlot::ExtraKey => tr!("controls-extra"),
        BindingSlot::SecondKey => tr!("controls-second"),
        BindingSlot::Pad => tr!("controls-pad"),
    }
}

pub(super) fn draw(world: &World, game: Option<GameId>) -> View {
    if let Some(&rebinding) = world.get_resource::<Rebinding>() {
        return prompt(rebinding);
    }
    let games = GameId::VARIANTS.iter().map(|&game| (name_of(game), Page::Controls(Some(game))));
    let tabs = tabs(Page::Controls(game), [(tr!("controls-general"), Page::Controls(None))].into_iter().chain(games));
    let titles = BindingSlot::ALL.map(slot_title).map(|title| {
        row([text(TextStyle::Small, ThemeColor::Muted, title).justified_centre()]).centred().width(slot_width(world))
    });
    let bindings = keymap(world, game);
    let lines = bindings.iter().flat_map(|&(control, binding)| control_lines(world, game, control, binding));
    let table = panel([row(titles).gap(SLOT_GAP).style(|node| node.justify_content = JustifyContent::End)])
        .children(lines)
        .pad(18.0, 14.0)
        .gap(8.0);

    let reset = button(Emphasis::Plain, "restart", tr!("controls-reset"));
    let reset = reset.action(move |world| {
        world.resource_mut::<Settings>().bindings.remove(&game);
    });
    page(
        tr!("controls"),
        900.0,
        Some(reset),
        [tabs].into_iter().chain(game.and_then(|game| presets(world, game))).chain([table]),
    )
}

fn presets(world: &World, game: GameId) -> Option<View> {
    let presets = game_entry(world, game).key_presets;
    let buttons = presets.iter().map(|preset| {
        button(Emphasis::Plain, "keyboard", LocalizedText::verbatim(preset.name))
            .named(format!("preset-{}", preset.name.replace(' ', "-")))
            .action(move |world| preset.apply(world, game))
    });
    let title = text(TextStyle::Small, ThemeColor::Muted, tr!("controls-presets"));
    (!presets.is_empty()).then(|| panel([title, button_row(buttons)]).pad(18.0, 14.0).gap(8.0))
}

/// Draws a control with its binding slots, and a warning below it for each conflict.
fn control_lines(world: &World, game: Option<GameId>, control: Control, binding: Binding) -> Vec<View> {
    let slot_button = |socket: BindingSlot| {
        let input = binding.get(socket);
        let clashes = input.is_some_and(|input| conflicting_control(world, game, control, input).is_some());
        let label = text(
            Layout::of(world).pick(TextStyle::Label, TextStyle::Small, TextStyle::Small),
            if clashes { ThemeColor::Danger } else { ThemeColor::Text },
            input.map_or(LocalizedText::verbatim("—"), |input| input.label(world)),
        );
        let cell = row([label.with(TextLayout::new(Justify::Center, LineBreak::WordOrCharacter))])
            .centred()
            .width(slot_width(world))
            .pad(2.0, 8.0)
            .round(10.0);
        let name = format!("{}-{socket:?}", control.label().key);
        let key = input.map_or(tr!("controls-unbound"), |input| input.label(world));
        pressable(cell, name, ThemeColor::Raised)
            .accessible_name(LocalizedText::list(vec![control.label(), slot_title(socket), key]))
            .action(move |world| world.insert_resource(Rebinding { game, control, slot: socket }))
    };
    let warning = |input: InputButton| {
        let clash = tr!(
            "controls-clash",
            key = input.label(world),
            other = conflicting_control(world, game, control, input)?.label()
        );
        Some(
            row([
                icon("warning", ThemeColor::Danger, 18.0),
                text(TextStyle::Small, ThemeColor::Danger, clash).announced().named("clash"),
            ])
            .gap(6.0),
        )
    };
    let line = row([text(TextStyle::Body, ThemeColor::Text, control.label())
        .grow()
        .responsive(|layout, node| node.flex_basis = percent(layout.pick(0, 100, 0)))])
    .wrapping()
    .children(BindingSlot::ALL.map(slot_button))
    .gap(SLOT_GAP);
    [line].into_iter().chain(binding.buttons().filter_map(warning)).collect()
}

/// Finds another control that the same key or button triggers at the same time.
fn conflicting_control(world: &World, game: Option<GameId>, control: Control, input: InputButton) -> Option<Control> {
    let games = GameId::VARIANTS.iter().copied().map(Some).filter(|&other| game.is_none() || other == game);
    let sharing = game.map_or(&[][..], |game| game_entry(world, game).sharing_controls);
    let may_share = |other: Control| other == control || sharing.contains(&other) && sharing.contains(&control);
    [None]
        .into_iter()
        .chain(games)
        .find_map(|scope| keymap(world, scope).controls_of(input).find(|&other| !may_share(other)))
}

fn prompt(rebinding: Rebinding) -> View {
    let control = rebinding.control.label();
    let request = match rebinding.slot {
        BindingSlot::Pad => tr!("controls-press-button", control = control),
        BindingSlot::FirstKey | BindingSlot::ExtraKey | BindingSlot::SecondKey => {
            tr!("controls-press-key", control = control)
        }
    };
    // Any key press becomes the new binding, so these buttons cannot have the focus.
    let buttons = [
        button(Emphasis::Plain, "close", tr!("controls-clear")).action(move |world| rebinding.bind(world, None)),
        button(Emphasis::Plain, "back", tr!("controls-keep")).action(|world| {
            world.remove_resource::<Rebinding>();
        }),
    ];
    let buttons = row(buttons.map(|button| button.for_mouse_only().grow())).gap(12.0);
    dialog(
        520.0,
        [text(TextStyle::Heading, ThemeColor::Text, request).announced().justified_centre().pad(0.0, 16.0), buttons],
    )
}
