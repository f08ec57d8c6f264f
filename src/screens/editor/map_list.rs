//! The page of the player's own maps, and the way in for other people's.

use bevy::prelude::*;
use recess_rules::{
    DealCode, GameId, GameOrigin, Grid, InputError, LocalizedText, PositionRows, RawRon, Version, check_gaps, tr,
};

use super::{BLANK, EditorEntry, MAX_NAME_LENGTH, MapEditor, editor_entry, sketch};
use crate::{
    platform::clipboard::read_clipboard,
    screens::files,
    session::{
        launch, links,
        persistence::{MapGrid, UserMap, UserMaps},
        registry::game_entry,
    },
    ui::{
        Emphasis, Layout, Notice, TextStyle, View, button, button_row, column, delete_button, icon_button, page, panel,
        picture, row, text, theme::ThemeColor,
    },
};

/// This is long enough for the largest map with a long comment, or for its code.
const MAX_PASTE_LENGTH: usize = 20_000;

pub fn draw(world: &World, game: GameId) -> Option<View> {
    let entry = editor_entry(world, game)?;
    let user_maps = world.resource::<UserMaps>().iter().rev().filter(|(_, map)| map.game == game);
    let mut lines: Vec<View> = user_maps.map(|(file, map)| line(world, &entry, file, map)).collect();
    if lines.is_empty() {
        lines.push(text(TextStyle::Body, ThemeColor::Muted, tr!("maps-none")).justified_centre().pad(16.0, 40.0));
    }
    let paste = move |world: &mut World| {
        read_clipboard(world, MAX_PASTE_LENGTH, move |world, pasted| import(world, game, &pasted))
    };
    let buttons = [
        button(Emphasis::Primary, "plus", tr!("map-new")).focused_first().action(move |world| new_map(world, game)),
        button(Emphasis::Plain, "paste", tr!("map-paste")).action(paste),
        files::choose_button(tr!("file-open")),
    ];
    let note = text(TextStyle::Small, ThemeColor::Muted, tr!("maps-note")).justified_centre();
    Some(page(tr!("maps"), 760.0, None, [button_row(buttons), panel(lines), note]))
}

fn line(world: &World, entry: &EditorEntry, file: &str, map: &UserMap) -> View {
    let name = if map.name.trim().is_empty() { tr!("map-nameless") } else { LocalizedText::verbatim(&map.name) };
    let size = LocalizedText::verbatim(map.plan.size().label());
    let words = column([
        text(TextStyle::Label, ThemeColor::Text, name).breaking_anywhere(),
        text(TextStyle::Small, ThemeColor::Muted, size),
    ]);
    let tool = |symbol, action: fn(&mut World, String, UserMap)| {
        let file = file.to_owned();
        let map = map.clone();
        icon_button(Emphasis::Quiet, symbol, "")
            .named(format!("{symbol}-{file}"))
            .action(move |world| action(world, file.clone(), map.clone()))
    };
    let play = |world: &mut World, _, map: UserMap| {
        let setup = map.setup(launch::next_seed(world));
        launch::play(world, map.game, &setup, GameOrigin { own_map: true, ..default() })
    };
    let own_file = file.to_owned();
    let delete = delete_button(world, file, move |world| UserMaps::delete(world, own_file.clone()));
    let layout = Layout::of(world);
    let width = layout.pick(84.0, 54.0, 84.0);
    let art = picture(sketch(&map.position(), entry.brushes, None)).size(width, width / 1.5);
    row([art, words.grow(), tool("play", play), tool("brush", MapEditor::open), delete])
        .gap(layout.pick(10.0, 4.0, 10.0))
        .pad(4.0, 4.0)
}

/// Opens a blank map in the editor.
pub fn new_map(world: &mut World, game: GameId) {
    let Some(entry) = editor_entry(world, game) else { return };
    let options = (entry.options)("");
    let plan = MapGrid(Grid::filled(entry.default_size, BLANK));
    let map = UserMap { version: Version::CURRENT, game, name: String::new(), options, plan };
    MapEditor::open(world, UserMaps::new_file_name(game), map);
}

/// Opens a map in the editor, from its code or from the text of its file.
pub fn import(world: &mut World, game: GameId, shared: &str) {
    match parse_shared_map(world, game, shared) {
        Ok(map) => {
            MapEditor::open(world, UserMaps::new_file_name(map.game), map);
            MapEditor::edit(world, |_| {});
        }
        Err(error) => {
            world.write_message(Notice::input_error(tr!("map-shared"), error));
        }
    }
}

fn parse_shared_map(world: &World, game: GameId, shared: &str) -> Result<UserMap, InputError> {
    let (game, position, options): (GameId, String, Option<RawRon>) = match links::code_in(shared).parse::<DealCode>() {
        Ok(DealCode { game, setup }) => {
            let setup = (game_entry(world, game).rules.decode)(&setup).ok_or_else(|| tr!("code-newer"))?;
            (game, setup.position.ok_or_else(|| tr!("map-not-in-code"))?, Some(setup.options))
        }
        Err(_) => (game, shared.to_owned(), None),
    };
    let entry = editor_entry(world, game).ok_or_else(|| tr!("map-not-in-code"))?;
    let position = (entry.paintable_text)(&position)?;
    check_gaps(&position)?;
    let allowed: String =
        entry.brushes.iter().fold(BLANK.into(), |all: String, brush| format!("{all} {}", brush.symbol));
    let to_brush_symbol =
        |symbol| Some((entry.nearest_brush)(symbol)).filter(|&symbol| symbol == BLANK || entry.brush(symbol).is_some());
    let plan = MapGrid(PositionRows::parse(&position, &allowed, to_brush_symbol)?.grid);
    let comments = position.lines().filter_map(|line| line.trim_start_matches('\u{feff}').trim().strip_prefix(';'));
    let name = comments.map(str::trim).find(|comment| !comment.starts_with("recess ")).unwrap_or_default();
    let options = options.unwrap_or_else(|| (entry.options)(&position));
    Ok(UserMap { version: Version::CURRENT, game, name: name.chars().take(MAX_NAME_LENGTH).collect(), options, plan })
}
