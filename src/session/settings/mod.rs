//! What the player has chosen. A change applies at once, and is saved.

mod assists;
mod motor_aids;
mod touch;

use std::collections::{BTreeMap, BTreeSet};

use bevy::prelude::*;
use recess_locale::Language;
use recess_rules::{GameId, RawRon, Version};
use serde::{Deserialize, Serialize};

pub use self::{
    assists::{Assist, Assists},
    motor_aids::{DEAD_ZONES, GAME_SPEEDS, MotorAids},
    touch::{TOUCH_BUTTON_SIZES, TouchButton, TouchSettings},
};
use super::{board, input::Bindings, party::LocalParty, persistence::Saves};
use crate::{
    platform::storage::WriteJob,
    ui::{
        Translator,
        appearance::{Appearance, CellLook},
        screen::DrawScreen,
    },
};

const FILE: &str = "settings.ron";

pub(super) fn plugin(app: &mut App) {
    let settings: Settings = app.world().resource::<Saves>().store.load(FILE).ok().flatten().unwrap_or_default();
    let language = app.world().resource::<Overrides>().language(&settings);
    let copy_appearance = |settings: Res<Settings>, mut appearance: ResMut<Appearance>| {
        appearance.set_if_neq(settings.look);
    };
    app.insert_resource(settings.look).add_systems(Update, copy_appearance.before(DrawScreen));
    app.insert_resource(SavedSettings(settings.clone()));
    app.insert_resource(Translator::new(language)).insert_resource(settings).add_systems(
        Last,
        save_settings.run_if(resource_changed::<Settings>.and_then(not(resource_added::<Settings>))),
    );
}

#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    version: Version,
    /// With `None`, the system's language is used.
    pub language: Option<Language>,
    pub look: Appearance,
    /// A folder of pictures that stands in for the tile set.
    pub own_tiles: Option<String>,
    /// The player's own lists of pairs to learn, by name, and the name of the chosen list.
    pub word_lists: BTreeMap<String, Vec<[String; 2]>>,
    pub word_list: String,
    pub aids: Assists,
    pub access: MotorAids,
    pub display: Display,
    pub sound: Volumes,
    pub bindings: Bindings,
    pub touch: BTreeMap<GameId, TouchSettings>,
    /// What each game's setup page shows.
    pub options: BTreeMap<GameId, RawRon>,
    /// The games that have been played to an end, and need no more tips.
    pub introduced: BTreeSet<GameId>,
    /// The name that was last entered for the hero board.
    pub name: String,
    /// The command that starts another program's bot for falling blocks.
    pub program: String,
    pub party: LocalParty,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Display {
    pub full_screen: bool,
    pub vsync: bool,
    /// In logical pixels.
    pub window_size: Option<[u16; 2]>,
}

impl Default for Display {
    fn default() -> Self {
        Self { full_screen: false, vsync: true, window_size: None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Volumes {
    pub muted: bool,
    pub music: bool,
    /// These two are in percent.
    pub music_volume: u8,
    pub effects_volume: u8,
}

impl Default for Volumes {
    fn default() -> Self {
        Self { muted: false, music: false, music_volume: 70, effects_volume: 80 }
    }
}

/// Settings from the command line, for this run only. Changing the same setting in the window ends its override.
#[derive(Resource, Clone, Copy, Debug, Default)]
pub struct Overrides {
    pub language: Option<Language>,
    pub mute: bool,
}

impl Overrides {
    fn language(&self, settings: &Settings) -> Language {
        self.language.or(settings.language).unwrap_or_else(Language::of_system)
    }

    pub fn is_muted(&self, settings: &Settings) -> bool {
        self.mute || settings.sound.muted
    }
}

/// This exists when no installed font can show Chinese. The interface then stays in English.
#[derive(Resource)]
pub struct LacksChineseFont;

pub fn change(world: &mut World, edit: impl FnOnce(&mut Settings)) {
    let mut settings = world.resource_mut::<Settings>();
    let look = settings.look;
    edit(&mut settings);
    if settings.look != look {
        board::respawn(world);
    }
}

pub fn set_language(world: &mut World, language: Option<Language>) {
    world.resource_mut::<Overrides>().language = None;
    world.resource_mut::<Settings>().language = language;
    let language = language.unwrap_or_else(Language::of_system);
    if !language.is_chinese() || !world.contains_resource::<LacksChineseFont>() {
        world.insert_resource(Translator::new(language));
    }
}

pub fn is_muted(world: &World) -> bool {
    world.resource::<Overrides>().is_muted(world.resource())
}

pub fn set_muted(world: &mut World, muted: bool) {
    world.resource_mut::<Overrides>().mute = false;
    world.resource_mut::<Settings>().sound.muted = muted;
}

/// The settings as this copy of the program last loaded or saved them.
#[derive(Resource)]
pub(super) struct SavedSettings(Settings);

pub(super) fn save_settings(settings: Res<Settings>, mut saved: ResMut<SavedSettings>, saves: Res<Saves>) {
    let before = std::mem::replace(&mut saved.0, settings.clone());
    let after = settings.clone();
    if before == after {
        return;
    }
    saves.write(WriteJob::change(&[FILE], move |store| {
        store.update(FILE, |stored| stored.map_or_else(|| after.clone(), |stored| merge(stored, &before, &after)))
    }));
}

impl Settings {
    /// Takes from imported settings whatever was never chosen here.
    pub fn adopt(&mut self, imported: Self) {
        // These are about one computer. A command from a file must never be run.
        let imported = Self { program: String::new(), display: Display::default(), ..imported };
        *self = merge(imported, &Self::default(), self);
    }
}

/// Another copy of the program may have changed the stored settings. Those that did not change here stay as stored.
fn merge(stored: Settings, before: &Settings, after: &Settings) -> Settings {
    macro_rules! pick {
        ($($field:ident).+) => {
            if before.$($field).+ == after.$($field).+ { stored.$($field).+ } else { after.$($field).+.to_owned() }
        };
    }
    // Every field is named, so that a new one does not compile until it is merged too.
    Settings {
        version: after.version,
        language: pick!(language),
        look: Appearance {
            theme: pick!(look.theme),
            tiles: pick!(look.tiles),
            cells: CellLook {
                skin: pick!(look.cells.skin),
                ghost: pick!(look.cells.ghost),
                grid: pick!(look.cells.grid),
            },
            snake: pick!(look.snake),
            lawn: pick!(look.lawn),
            symbols: pick!(look.symbols),
            text_size: pick!(look.text_size),
            reduced_motion: pick!(look.reduced_motion),
        },
        own_tiles: pick!(own_tiles),
        word_lists: merge_maps(stored.word_lists, &before.word_lists, &after.word_lists),
        word_list: pick!(word_list),
        aids: stored.aids.with_changes(&before.aids, &after.aids),
        access: MotorAids {
            speed: pick!(access.speed),
            dead_zone: pick!(access.dead_zone),
            mouse_buttons: pick!(access.mouse_buttons),
        },
        display: Display {
            full_screen: pick!(display.full_screen),
            vsync: pick!(display.vsync),
            window_size: pick!(display.window_size),
        },
        sound: Volumes {
            muted: pick!(sound.muted),
            music: pick!(sound.music),
            music_volume: pick!(sound.music_volume),
            effects_volume: pick!(sound.effects_volume),
        },
        bindings: merge_maps(stored.bindings, &before.bindings, &after.bindings),
        touch: merge_maps(stored.touch, &before.touch, &after.touch),
        options: merge_maps(stored.options, &before.options, &after.options),
        introduced: &stored.introduced | &after.introduced,
        name: pick!(name),
        program: pick!(program),
        // The scores belong to the seats of the plan, so the two stay together.
        party: pick!(party),
    }
}

fn merge_maps<K: Ord + Clone, V: PartialEq + Clone>(
    mut stored: BTreeMap<K, V>,
    before: &BTreeMap<K, V>,
    after: &BTreeMap<K, V>,
) -> BTreeMap<K, V> {
    stored.retain(|key, _| after.contains_key(key) || !before.contains_key(key));
    for (key, value) in after {
        if before.get(key) != Some(value) {
            stored.insert(key.clone(), value.clone());
        }
    }
    stored
}
