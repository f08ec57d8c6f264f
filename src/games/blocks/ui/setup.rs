//! The rows for a game's options, on its setup page and in a lobby.

use bevy::prelude::*;
use recess_rules::{
    blocks::{Blocks, HoldRule, Mode, Options, Randomiser, Rival, RuleSet, WellSettings},
    tr,
};
use strum::VariantArray;

use super::{handling, skins};
use crate::{
    games::blocks::ids,
    platform::IS_BROWSER,
    session::{options_form::OptionsForm, settings::Settings},
    ui::{Emphasis, TextStyle, View, button, button_row, column, note, switch, text, text_field, theme::ThemeColor},
};

const MAX_COMMAND_LENGTH: usize = 1_000;
const LOCK_DELAYS: [u16; 11] = [100, 150, 200, 250, 300, 400, 500, 750, 1_000, 1_500, 2_000];
const ENTRY_DELAYS: [u16; 8] = [0, 50, 100, 200, 300, 400, 500, 1_000];
const GARBAGE_SECONDS: [u8; 10] = [0, 30, 20, 15, 10, 7, 5, 3, 2, 1];

pub(super) fn change_mode(options: &mut Options, mode: Mode) {
    options.mode = mode;
    options.level = 1;
    options.rows = 0;
}

pub(super) fn preference_buttons() -> [View; 2] {
    [
        button(Emphasis::Plain, "keyboard", tr!("blocks-handling")).action(|world| handling::PAGE.open(world)),
        button(Emphasis::Plain, "image", tr!("blocks-skins")).action(|world| skins::PAGE.open(world)),
    ]
}

pub(super) fn option_rows(form: &OptionsForm<Blocks>, settings: &Settings) -> Vec<View> {
    let Options { mode, rival, redo_faults, .. } = form.options;
    let modes: Vec<Mode> = Mode::VARIANTS.iter().copied().filter(|mode| !mode.is_exercise()).collect();
    let rivals: Vec<Rival> =
        Rival::VARIANTS.iter().copied().filter(|&rival| rival != Rival::Program || !IS_BROWSER).collect();
    let levels: Vec<u8> = (1..=mode.top_level()).collect();
    let mut rows = vec![
        form.choice_with("mode", &modes, mode, <&str>::from, change_mode),
        note(tr!("blocks-mode-about", mode = <&str>::from(mode))),
    ];
    rows.extend(match mode {
        Mode::Classic => Some(form.choice("level", &levels, u8::from, |options| &mut options.level)),
        Mode::Marathon => Some(form.choice("start", &levels, u8::from, |options| &mut options.level)),
        Mode::Versus => Some(form.choice("rival", &rivals, <&str>::from, |options| &mut options.rival)),
        _ => None,
    });
    if mode == Mode::Versus && rival == Rival::Program && !IS_BROWSER {
        let command =
            text_field("program", tr!("tbp-command"), &settings.program, MAX_COMMAND_LENGTH, |world, command| {
                world.resource_mut::<Settings>().program = command
            });
        rows.push(
            column([text(TextStyle::Small, ThemeColor::Muted, tr!("tbp-command")), command]).gap(4.0).pad(16.0, 6.0),
        );
    }
    rows.extend(rule_rows(form));
    if mode.is_modern() && mode != Mode::Versus {
        rows.push(switch(tr!("blocks-trainer"), settings.aids.is_on(ids::TRAINER), |world, on| {
            world.resource_mut::<Settings>().aids.set(ids::TRAINER, on)
        }));
    }
    if mode.can_redo_faults() {
        let edit = form.edit;
        rows.push(switch(tr!("blocks-redo-faults"), redo_faults, move |world, on| {
            edit(world, &|options| options.redo_faults = on)
        }));
    }
    rows
}

pub(super) fn match_rows(form: &OptionsForm<Blocks>) -> Vec<View> {
    let mut rows = rule_rows(form);
    rows.push(button_row(preference_buttons()).pad(8.0, 6.0));
    rows
}

fn rule_rows(form: &OptionsForm<Blocks>) -> Vec<View> {
    let Options { mode, rule_set, .. } = form.options;
    let mut rows = Vec::new();
    if mode.row_choices().len() > 1 {
        let length = |rows: u16| if rows == 0 { mode.usual_rows().unwrap_or(0) } else { rows.into() };
        rows.push(form.choice("length", mode.row_choices(), length, |options| &mut options.rows));
    }
    if mode.has_rule_sets() {
        rows.push(form.choice("rule-set", RuleSet::VARIANTS, <&str>::from, |options| &mut options.rule_set));
        if rule_set != RuleSet::Standard {
            rows.push(note(tr!("blocks-rule-set-about", rules = <&str>::from(rule_set))));
        }
    }
    if mode == Mode::Custom {
        rows.extend(custom_rows(form));
    }
    rows
}

fn custom_rows(form: &OptionsForm<Blocks>) -> Vec<View> {
    let gravities: Vec<u8> = (0..=WellSettings::INSTANT_GRAVITY).collect();
    let gravity_key = |level: u8| match level {
        0 => "none".to_owned(),
        WellSettings::INSTANT_GRAVITY => "instant".to_owned(),
        _ => level.to_string(),
    };
    let previews: Vec<u8> = (0..=WellSettings::MAX_PREVIEWS).collect();
    let percents: Vec<u8> = (0..=100).step_by(10).collect();
    let mut rows = vec![
        form.choice("gravity", &gravities, gravity_key, |options| &mut options.custom.gravity),
        form.choice("lock-delay", &LOCK_DELAYS, u16::from, |options| &mut options.custom.lock_delay),
        form.choice("entry-delay", &ENTRY_DELAYS, u16::from, |options| &mut options.custom.entry_delay),
        form.choice("previews", &previews, u8::from, |options| &mut options.custom.previews),
        form.choice("hold-rule", HoldRule::VARIANTS, <&str>::from, |options| &mut options.custom.hold),
        form.choice("randomiser", Randomiser::VARIANTS, <&str>::from, |options| &mut options.custom.randomiser),
        form.choice("garbage", &GARBAGE_SECONDS, u8::from, |options| &mut options.custom.garbage),
    ];
    if form.options.custom.garbage > 0 {
        rows.push(form.choice("messiness", &percents, u8::from, |options| &mut options.custom.messiness));
    }
    rows
}
