//! What a game tells the editor.

use std::str::FromStr;

use bevy::{platform::collections::HashMap, prelude::*};
use recess_rules::{GameId, Grid, InputError, LocalizedText, PositionRows, RawRon, Setup, Size};

use super::{BLANK, MapEditor};
use crate::{
    session::{options_form::OptionsForm, registry::GameUi},
    ui::{
        View,
        art::{Art, ArtSource},
    },
};

#[derive(Clone, Copy)]
pub struct Brush {
    /// The character that stands for it in a position.
    pub symbol: char,
    /// The variant of the localised message `map-brush` that names it.
    pub name: &'static str,
    pub art: fn() -> Art,
    /// Its colour in a thumbnail of the map.
    pub colour: u32,
    /// How many of it a map may have. Painting one more replaces an earlier one.
    pub max_count: usize,
}

pub trait EditableGame: GameUi {
    /// The game's brushes, without the eraser, which every game has.
    const BRUSHES: &[Brush];
    const DEFAULT_SIZE: Size;
    const IS_RESIZABLE: bool = true;

    /// The options that a map is played with, read from what [`Self::flags`] wrote into a text.
    fn map_options(text: &str) -> Self::Options;

    /// Writes the options as command-line flags.
    fn flags(options: &Self::Options) -> String;

    fn map_choices(form: &OptionsForm<Self>) -> Vec<View>;

    /// Maps a symbol that a position may have, but no brush paints, to the symbol of a brush.
    fn nearest_brush(symbol: char) -> char {
        symbol
    }

    /// Converts a shared map to a plain position, for a game that has other ways to write one.
    fn paintable_text(shared: &str) -> Result<String, InputError> {
        Ok(shared.to_owned())
    }

    /// Returns a description of a playable map, or the reason why it cannot be played.
    fn check(setup: &Setup<Self::Options>) -> Result<LocalizedText, LocalizedText>;
}

/// An [`EditableGame`] with its type erased.
#[derive(Clone, Copy)]
pub struct EditorEntry {
    pub brushes: &'static [Brush],
    pub default_size: Size,
    pub is_resizable: bool,
    pub paintable_text: fn(&str) -> Result<String, InputError>,
    pub options: fn(&str) -> RawRon,
    pub flags: fn(&RawRon) -> String,
    pub choices: fn(&RawRon) -> Vec<View>,
    pub nearest_brush: fn(char) -> char,
    pub check: fn(&Setup<RawRon>) -> Result<LocalizedText, LocalizedText>,
}

/// The games that have a map editor.
#[derive(Resource, Default)]
pub(super) struct EditorRegistry(HashMap<GameId, EditorEntry>);

/// A plugin that gives a game its map editor.
pub fn register_editor<G: EditableGame>(app: &mut App) {
    app.world_mut().resource_mut::<EditorRegistry>().0.insert(G::ID, EditorEntry::of::<G>());
}

pub fn editor_entry(world: &World, game: GameId) -> Option<EditorEntry> {
    world.resource::<EditorRegistry>().0.get(&game).copied()
}

impl EditorEntry {
    fn of<G: EditableGame>() -> Self {
        Self {
            brushes: G::BRUSHES,
            default_size: G::DEFAULT_SIZE,
            is_resizable: G::IS_RESIZABLE,
            paintable_text: G::paintable_text,
            options: |text| RawRon::of(&G::map_options(text)),
            flags: |options| G::flags(&options.read().unwrap_or_default()),
            choices: |options| {
                let edit = |world: &mut World, change: &dyn Fn(&mut G::Options)| {
                    MapEditor::edit(world, |editor| {
                        let mut options = editor.options.read().unwrap_or_default();
                        change(&mut options);
                        editor.options = RawRon::of(&options);
                    })
                };
                G::map_choices(&OptionsForm { options: options.read().unwrap_or_default(), edit, is_narrow: true })
            },
            nearest_brush: G::nearest_brush,
            check: |setup| G::check(&setup.with_options(setup.options.read().map_err(|error| error.cause)?)),
        }
    }

    pub(super) fn brush(&self, symbol: char) -> Option<&'static Brush> {
        self.brushes.iter().find(|brush| brush.symbol == symbol)
    }
}

/// The value that follows a flag anywhere in a text.
pub fn flag_in<T: FromStr>(text: &str, flag: &str) -> Option<T> {
    text.to_lowercase().split_whitespace().skip_while(|&word| word != flag).nth(1)?.parse().ok()
}

/// Draws a thumbnail of a position, with an aspect ratio of 3:2. `background` fills its empty cells.
pub fn sketch(position: &str, brushes: &[Brush], background: Option<u32>) -> Art {
    let blank = Grid::filled(const { Size::new(1, 1).unwrap() }, BLANK);
    let grid = PositionRows::parse(position, "", Some).map_or(blank, |rows| rows.grid);
    let size = Vec2::new(grid.size().cols() as f32, grid.size().rows() as f32);
    let frame = Vec2::new(3.0, 2.0) * (size / Vec2::new(3.0, 2.0)).max_element();
    let corner = (size - frame) / 2.0;
    let mut svg = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="{} {} {} {}">"#,
        corner.x, corner.y, frame.x, frame.y
    );
    svg.extend(
        background
            .map(|colour| format!(r##"<rect width="{}" height="{}" rx="1.5" fill="#{colour:06x}"/>"##, size.x, size.y)),
    );
    for Brush { symbol, colour, .. } in brushes {
        let squares = grid
            .cells_where(|own| own == *symbol)
            .into_iter()
            .map(|cell| format!("M{}.2 {}.2h.6v.6h-.6z", cell.col, cell.row));
        let outline: String = squares.collect();
        svg += &format!(
            r##"<path d="{outline}" fill="#{colour:06x}" stroke="#{colour:06x}" stroke-width=".3" stroke-linejoin="round"/>"##
        );
    }
    ArtSource::Generated((svg + "</svg>").into()).into()
}
