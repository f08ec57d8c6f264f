//! The page of the player's own maps, and the way in for other people's.

use bevy::prelude::*;

use super::{BLANK, Easel, LONGEST_NAME, Paintbox, sketch};
use crate::{
    kit::{BadInput, Code, GameId, Grid, Origin, Phrase, Raw, Rows, Version, check_gaps, phrase},
    shell::{
        catalogue::listing,
        keeping::{Drawing, Drawings, Plan},
        launch,
        pages::clipboard_text,
        theme::Tone,
        ui::{Emphasis, Notice, Style, View, button, column, icon_button, page, panel, picture, row, text},
    },
};

/// Enough for the largest map with a long comment, or for its code.
const LONGEST_PASTE: usize = 20_000;

/// The map whose bin has been pressed once.
#[derive(Resource)]
struct Doomed(String);

pub fn draw(world: &World, game: GameId) -> Option<View> {
    let paintbox = listing(world, game).paintbox?;
    let own = world.resource::<Drawings>().iter().rev().filter(|(_, drawing)| drawing.game == game);
    let mut lines: Vec<View> = own.map(|(file, drawing)| line(world, &paintbox, file, drawing)).collect();
    if lines.is_empty() {
        lines.push(text(Style::Body, Tone::Muted, phrase!("maps-none")).justified_centre().pad(16.0, 40.0));
    }
    let paste = move |world: &mut World| {
        let pasted = clipboard_text(world, LONGEST_PASTE).unwrap_or_default();
        import(world, game, &pasted);
    };
    let buttons = [
        button(Emphasis::Primary, "plus", phrase!("map-new")).focused_first().action(move |world| begin(world, game)),
        button(Emphasis::Plain, "paste", phrase!("map-paste")).action(paste),
    ];
    let note = text(Style::Small, Tone::Muted, phrase!("maps-note")).justified_centre();
    Some(page(phrase!("maps"), 760.0, None, [row(buttons.map(View::grow)).gap(12.0), panel(lines), note]))
}

fn line(world: &World, paintbox: &Paintbox, file: &str, drawing: &Drawing) -> View {
    let name = if drawing.name.trim().is_empty() { phrase!("map-nameless") } else { Phrase::verbatim(&drawing.name) };
    let size = Phrase::verbatim(drawing.plan.size().label());
    let words =
        column([text(Style::Label, Tone::Text, name).breaking_anywhere(), text(Style::Small, Tone::Muted, size)]);
    let tool = |symbol, action: fn(&mut World, String, Drawing)| {
        let (file, drawing) = (file.to_owned(), drawing.clone());
        let tool = match world.get_resource::<Doomed>().filter(|doomed| doomed.0 == file && symbol == "trash") {
            Some(_) => button(Emphasis::Plain, symbol, phrase!("map-delete")),
            None => icon_button(Emphasis::Quiet, symbol, ""),
        };
        tool.named(format!("{symbol}-{file}")).action(move |world| action(world, file.clone(), drawing.clone()))
    };
    let play = |world: &mut World, _, drawing: Drawing| {
        let setup = drawing.setup(launch::next_seed(world));
        launch::play(world, drawing.game, &setup, Origin { own_map: true, ..default() })
    };
    let bin = |world: &mut World, file: String, _| match world.remove_resource::<Doomed>() {
        Some(Doomed(doomed)) if doomed == file => Drawings::discard(world, file),
        _ => world.insert_resource(Doomed(file)),
    };
    let art = picture(sketch(&drawing.position(), paintbox.brushes, None)).size(84.0, 56.0);
    row([art, words.grow(), tool("play", play), tool("brush", Easel::open), tool("trash", bin)]).gap(10.0).pad(4.0, 4.0)
}

/// Puts a blank map on the easel.
pub fn begin(world: &mut World, game: GameId) {
    let Some(paintbox) = listing(world, game).paintbox else { return };
    let (options, plan) = ((paintbox.options)(""), Plan(Grid::filled(paintbox.usual_size, BLANK)));
    let drawing = Drawing { version: Version::CURRENT, game, name: String::new(), options, plan };
    Easel::open(world, Drawings::fresh_file(game), drawing);
}

/// Puts a map's code, or the text of its file, on the easel.
pub fn import(world: &mut World, game: GameId, shared: &str) {
    match drawing_of(world, game, shared) {
        Ok(drawing) => {
            Easel::open(world, Drawings::fresh_file(drawing.game), drawing);
            Easel::edit(world, |_| {});
        }
        Err(BadInput { line, cause }) => {
            let file = phrase!("map-shared");
            let fault = phrase!("fault-on-line", file = file, line = line.unwrap_or(1), cause = cause);
            world.write_message(Notice::warning(fault));
        }
    }
}

fn drawing_of(world: &World, game: GameId, shared: &str) -> Result<Drawing, BadInput> {
    let (game, position, options): (GameId, String, Option<Raw>) = match shared.parse::<Code>() {
        Ok(Code { game, setup }) => {
            let setup = (listing(world, game).rules.decode)(&setup).ok_or_else(|| phrase!("code-newer"))?;
            (game, setup.position.ok_or_else(|| phrase!("map-not-in-code"))?, Some(setup.options))
        }
        Err(_) => (game, shared.to_owned(), None),
    };
    let paintbox = listing(world, game).paintbox.ok_or_else(|| phrase!("map-not-in-code"))?;
    let position = (paintbox.paintable_text)(&position)?;
    check_gaps(&position)?;
    let allowed: String =
        paintbox.brushes.iter().fold(BLANK.into(), |all: String, brush| format!("{all} {}", brush.symbol));
    let paint = |symbol| {
        Some((paintbox.nearest_brush)(symbol)).filter(|&symbol| symbol == BLANK || paintbox.brush(symbol).is_some())
    };
    let plan = Plan(Rows::parse(&position, &allowed, paint)?.grid);
    let comments = position.lines().filter_map(|line| line.trim_start_matches('\u{feff}').trim().strip_prefix(';'));
    let name = comments.map(str::trim).find(|comment| !comment.starts_with("recess ")).unwrap_or_default();
    let options = options.unwrap_or_else(|| (paintbox.options)(&position));
    Ok(Drawing { version: Version::CURRENT, game, name: name.chars().take(LONGEST_NAME).collect(), options, plan })
}
