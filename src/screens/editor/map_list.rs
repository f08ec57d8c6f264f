//! The page of the player's own maps, and the way in for other people's.

use bevy::prelude::*;
use recess_rules::{
    DealCode, GameId, GameOrigin, Grid, InputError, LocalizedText, PositionRows, RawRon, Version, check_gaps, tr,
};

use super::{BLANK, EditorEntry, LONGEST_NAME, MapEditor, editor_entry, sketch};
use crate::{
    platform::clipboard::clipboard_text,
    session::{
        launch,
        persistence::{MapGrid, UserMap, UserMaps},
        registry::game_entry,
    },
    ui::{
        Emphasis, Notice, TextStyle, View, button, column, icon_button, page, panel, picture, row, text,
        theme::ThemeColor,
    },
};

/// Enough for the largest map with a long comment, or for its code.
const LONGEST_PASTE: usize = 20_000;

/// The map whose bin has been pressed once.
#[derive(Resource)]
struct PendingDelete(String);

pub fn draw(world: &World, game: GameId) -> Option<View> {
    let paintbox = editor_entry(world, game)?;
    let own = world.resource::<UserMaps>().iter().rev().filter(|(_, drawing)| drawing.game == game);
    let mut lines: Vec<View> = own.map(|(file, drawing)| line(world, &paintbox, file, drawing)).collect();
    if lines.is_empty() {
        lines.push(text(TextStyle::Body, ThemeColor::Muted, tr!("maps-none")).justified_centre().pad(16.0, 40.0));
    }
    let paste = move |world: &mut World| {
        let pasted = clipboard_text(world, LONGEST_PASTE).unwrap_or_default();
        import(world, game, &pasted);
    };
    let buttons = [
        button(Emphasis::Primary, "plus", tr!("map-new")).focused_first().action(move |world| begin(world, game)),
        button(Emphasis::Plain, "paste", tr!("map-paste")).action(paste),
    ];
    let note = text(TextStyle::Small, ThemeColor::Muted, tr!("maps-note")).justified_centre();
    Some(page(tr!("maps"), 760.0, None, [row(buttons.map(View::grow)).gap(12.0), panel(lines), note]))
}

fn line(world: &World, paintbox: &EditorEntry, file: &str, drawing: &UserMap) -> View {
    let name =
        if drawing.name.trim().is_empty() { tr!("map-nameless") } else { LocalizedText::verbatim(&drawing.name) };
    let size = LocalizedText::verbatim(drawing.plan.size().label());
    let words = column([
        text(TextStyle::Label, ThemeColor::Text, name).breaking_anywhere(),
        text(TextStyle::Small, ThemeColor::Muted, size),
    ]);
    let tool = |symbol, action: fn(&mut World, String, UserMap)| {
        let (file, drawing) = (file.to_owned(), drawing.clone());
        let tool = match world.get_resource::<PendingDelete>().filter(|doomed| doomed.0 == file && symbol == "trash") {
            Some(_) => button(Emphasis::Plain, symbol, tr!("map-delete")),
            None => icon_button(Emphasis::Quiet, symbol, ""),
        };
        tool.named(format!("{symbol}-{file}")).action(move |world| action(world, file.clone(), drawing.clone()))
    };
    let play = |world: &mut World, _, drawing: UserMap| {
        let setup = drawing.setup(launch::next_seed(world));
        launch::play(world, drawing.game, &setup, GameOrigin { own_map: true, ..default() })
    };
    let bin = |world: &mut World, file: String, _| match world.remove_resource::<PendingDelete>() {
        Some(PendingDelete(doomed)) if doomed == file => UserMaps::discard(world, file),
        _ => world.insert_resource(PendingDelete(file)),
    };
    let art = picture(sketch(&drawing.position(), paintbox.brushes, None)).size(84.0, 56.0);
    row([art, words.grow(), tool("play", play), tool("brush", MapEditor::open), tool("trash", bin)])
        .gap(10.0)
        .pad(4.0, 4.0)
}

/// Puts a blank map on the easel.
pub fn begin(world: &mut World, game: GameId) {
    let Some(paintbox) = editor_entry(world, game) else { return };
    let (options, plan) = ((paintbox.options)(""), MapGrid(Grid::filled(paintbox.usual_size, BLANK)));
    let drawing = UserMap { version: Version::CURRENT, game, name: String::new(), options, plan };
    MapEditor::open(world, UserMaps::fresh_file(game), drawing);
}

/// Puts a map's code, or the text of its file, on the easel.
pub fn import(world: &mut World, game: GameId, shared: &str) {
    match drawing_of(world, game, shared) {
        Ok(drawing) => {
            MapEditor::open(world, UserMaps::fresh_file(drawing.game), drawing);
            MapEditor::edit(world, |_| {});
        }
        Err(InputError { line, cause }) => {
            let file = tr!("map-shared");
            let fault = tr!("fault-on-line", file = file, line = line.unwrap_or(1), cause = cause);
            world.write_message(Notice::warning(fault));
        }
    }
}

fn drawing_of(world: &World, game: GameId, shared: &str) -> Result<UserMap, InputError> {
    let (game, position, options): (GameId, String, Option<RawRon>) = match shared.parse::<DealCode>() {
        Ok(DealCode { game, setup }) => {
            let setup = (game_entry(world, game).rules.decode)(&setup).ok_or_else(|| tr!("code-newer"))?;
            (game, setup.position.ok_or_else(|| tr!("map-not-in-code"))?, Some(setup.options))
        }
        Err(_) => (game, shared.to_owned(), None),
    };
    let paintbox = editor_entry(world, game).ok_or_else(|| tr!("map-not-in-code"))?;
    let position = (paintbox.paintable_text)(&position)?;
    check_gaps(&position)?;
    let allowed: String =
        paintbox.brushes.iter().fold(BLANK.into(), |all: String, brush| format!("{all} {}", brush.symbol));
    let paint = |symbol| {
        Some((paintbox.nearest_brush)(symbol)).filter(|&symbol| symbol == BLANK || paintbox.brush(symbol).is_some())
    };
    let plan = MapGrid(PositionRows::parse(&position, &allowed, paint)?.grid);
    let comments = position.lines().filter_map(|line| line.trim_start_matches('\u{feff}').trim().strip_prefix(';'));
    let name = comments.map(str::trim).find(|comment| !comment.starts_with("recess ")).unwrap_or_default();
    let options = options.unwrap_or_else(|| (paintbox.options)(&position));
    Ok(UserMap { version: Version::CURRENT, game, name: name.chars().take(LONGEST_NAME).collect(), options, plan })
}
