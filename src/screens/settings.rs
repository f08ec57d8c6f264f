//! The settings page.

use bevy::prelude::*;
use recess_locale::Language;
use recess_rules::{LocalizedText, tr};
use strum::VariantArray;

use super::{
    files,
    tile_sets::{ChoosePhotos, OwnTiles, ShowPhotoFolder},
};
use crate::{
    platform::{self, IS_BROWSER},
    session::{
        persistence::{Saves, export_all, photos},
        settings::{self, DEAD_ZONES, GAME_SPEEDS, LacksChineseFont, Overrides, Settings},
        state::Page,
    },
    ui::{
        Emphasis, Layout, TextStyle, View,
        appearance::{TextSize, TileSet},
        art::Art,
        button, button_row, choice, column, note, page, panel, picture, row, switch, text,
        theme::{Theme, ThemeColor},
    },
};

type Field<T> = fn(&mut Settings) -> &mut T;

pub(super) fn draw(world: &World) -> View {
    let current = world.resource::<Settings>();
    let flag = |label: LocalizedText, field: Field<bool>| switch(label, *field(&mut current.clone()), set(field));
    let volume = |label: LocalizedText, field: Field<u8>| {
        let steps: Vec<u8> = (0..=100).step_by(10).collect();
        choice(label, &steps, (*field(&mut current.clone())).min(100) / 10 * 10, percentage, set(field))
    };

    let chosen = world.resource::<Overrides>().language.or(current.language);
    // Each language is named in its own words, for a player who cannot read the current one.
    let name_of = |language: Option<Language>| match language {
        Some(language) => LocalizedText::verbatim(language.own_name()),
        None => tr!("language-of-system"),
    };
    let languages: Vec<_> = [None].into_iter().chain(Language::all().map(Some)).collect();
    let language = choice(tr!("language"), &languages, chosen, name_of, settings::set_language);
    let font_advice = world
        .contains_resource::<LacksChineseFont>()
        .then(|| text(TextStyle::Small, ThemeColor::Danger, tr!("language-no-font")).pad(16.0, 4.0));
    let look = [language.focused_first()].into_iter().chain(font_advice).chain([
        variants::<Theme>("theme", current, |settings| &mut settings.look.theme),
        tile_choice(world),
        tile_preview(),
        own_tiles(world),
        flag(tr!("symbols"), |settings| &mut settings.look.symbols),
        variants::<TextSize>("text-size", current, |settings| &mut settings.look.text_size),
        flag(tr!("reduced-motion"), |settings| &mut settings.look.reduced_motion),
    ]);
    let sound = [
        switch(tr!("mute"), settings::is_muted(world), settings::set_muted),
        volume(tr!("effects-volume"), |settings| &mut settings.sound.effects_volume),
        flag(tr!("music"), |settings| &mut settings.sound.music),
        volume(tr!("music-volume"), |settings| &mut settings.sound.music_volume),
    ];
    let access = [
        choice(
            tr!("game-speed"),
            &GAME_SPEEDS,
            current.access.game_speed(),
            percentage,
            set(|settings| &mut settings.access.speed),
        ),
        note(tr!("game-speed-about")),
        choice(
            tr!("dead-zone"),
            &DEAD_ZONES,
            current.access.stick_dead_zone(),
            percentage,
            set(|settings| &mut settings.access.dead_zone),
        ),
        flag(tr!("mouse-buttons"), |settings| &mut settings.access.mouse_buttons),
    ];
    let full_screen =
        platform::can_fill_screen().then(|| flag(tr!("full-screen"), |settings| &mut settings.display.full_screen));
    let vsync = (!IS_BROWSER).then(|| flag(tr!("vsync"), |settings| &mut settings.display.vsync));
    let look = look.chain(full_screen).chain(vsync);
    let transfer = [
        button(Emphasis::Plain, "export", tr!("data-export")).action(export_all),
        files::choose_button(tr!("data-import")),
    ];
    let data = [note(tr!("data-about")), button_row(transfer).pad(8.0, 8.0)];
    let controls =
        button(Emphasis::Plain, "keyboard", tr!("controls")).action(|world| Page::Controls(None).open(world));
    page(
        tr!("settings"),
        700.0,
        Some(controls),
        [panel(look), panel(sound), panel(access), panel(data)].map(|group| group.gap(0.0).pad(8.0, 8.0)),
    )
}

fn percentage(percent: u8) -> LocalizedText {
    LocalizedText::verbatim(format!("{percent}%"))
}

/// Shows the first tiles of the chosen set, once a player's own have been read.
fn tile_preview() -> View {
    let faces = |world: &World| {
        let settings = world.resource::<Settings>();
        let mut faces = match settings.own_tiles {
            Some(_) => world.resource::<OwnTiles>().faces.clone(),
            None => Art::all_in(&format!("tiles/{}", <&str>::from(settings.look.tiles))),
        };
        faces.truncate(Layout::of(world).pick(12, 6, 12));
        Some(faces)
    };
    let tile = |face: &Art| {
        let face = picture(face.clone()).size(30.0, 30.0).style(|node| node.top = px(-2));
        picture(Art::new("link/tile")).size(44.0, 44.0).centred().child(face.named("tile-preview"))
    };
    row([])
        .centred()
        .gap(4.0)
        .pad(4.0, 4.0)
        .live_children(faces, move |faces| faces.iter().map(tile).collect::<Vec<_>>())
}

/// A page cannot read a folder, so there the photos are chosen one by one.
fn own_tiles(world: &World) -> View {
    if !IS_BROWSER {
        let folder = photos::folder(&world.resource::<Saves>().store);
        let how = note(tr!("own-tiles-how", folder = folder.display().to_string()));
        let open = button(Emphasis::Plain, "folder", tr!("own-tiles-open")).action(|world| {
            world.write_message(ShowPhotoFolder);
        });
        return column([how, button_row([open]).pad(8.0, 6.0)]);
    }
    let choose = button(Emphasis::Plain, "image", tr!("own-tiles-choose")).action(|world| {
        world.write_message(ChoosePhotos);
    });
    button_row([choose]).pad(8.0, 6.0)
}

/// Draws the choice of tile set: the built-in sets first, then the player's folders.
fn tile_choice(world: &World) -> View {
    let current = world.resource::<Settings>();
    let built_in = TileSet::VARIANTS.iter().map(|&set| (set, None));
    let own = photos::set_names(&world.resource::<Saves>().store)
        .into_iter()
        .map(|folder| (current.look.tiles, Some(folder)));
    let sets: Vec<(TileSet, Option<String>)> = built_in.chain(own).collect();
    let at =
        sets.iter().position(|(set, folder)| (*set, folder) == (current.look.tiles, &current.own_tiles)).unwrap_or(0);
    let shown = match &sets[at] {
        (_, Some(folder)) => LocalizedText::verbatim(folder.chars().take(12).collect::<String>()),
        (set, None) => tr!("tile-set-value", value = <&str>::from(set)),
    };
    let indices: Vec<usize> = (0..sets.len()).collect();
    choice(
        tr!("tile-set"),
        &indices,
        at,
        |_| shown.clone(),
        move |world, index| {
            settings::change(world, |settings| {
                let (tiles, folder) = sets[index].clone();
                settings.look.tiles = tiles;
                settings.own_tiles = folder;
            })
        },
    )
}

fn set<T>(field: Field<T>) -> impl Fn(&mut World, T) {
    move |world, value| settings::change(world, |settings| *field(settings) = value)
}

fn variants<T: VariantArray + Copy + PartialEq + Into<&'static str> + Send + Sync>(
    key: &'static str,
    current: &Settings,
    field: Field<T>,
) -> View {
    let show = |value: T| tr!(format!("{key}-value"), value = value.into());
    choice(tr!(key), T::VARIANTS, *field(&mut current.clone()), show, set(field))
}
