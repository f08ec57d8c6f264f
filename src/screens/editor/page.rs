//! The map that is being painted, and the page around it.

use bevy::prelude::*;
use recess_rules::{Cell, GameId, GameOrigin, Grid, LocalizedText, RawRon, Size, Version, tr};
use strum::VariantArray;

use super::{
    BLANK, EditorEntry, MAX_NAME_LENGTH, MAX_SIZE, canvas, editor_entry,
    painting::{History, Mirror},
};
use crate::{
    screens::{copy_text, share::share},
    session::{
        Session, launch, links,
        persistence::{MapGrid, SaveSlot, SavedGames, UserMap, UserMaps, export_file},
        registry::game_entry,
        state::Page,
    },
    ui::{
        Emphasis, Layout, Notice, Redraw, TextStyle, View, accessibility::Role, body_width, button, button_row, column,
        icon, icon_button, page, panel, picture, pressable, row, text, text_field, theme::ThemeColor, wide_choice,
    },
};

const PAGE_WIDTH: f32 = 944.0;
const MIN_SIDE: i32 = 2;

#[derive(Resource)]
pub struct MapEditor {
    file: String,
    game: GameId,
    name: String,
    pub(super) entry: EditorEntry,
    pub(super) options: RawRon,
    /// The painted cells. The grid is larger than the map, so that cells cut off by shrinking the map come back when it
    /// grows.
    pub(super) grid: Grid<char>,
    pub(super) size: Size,
    pub(super) brush: char,
    pub(super) is_filling: bool,
    pub(super) mirror: Mirror,
    pub(super) history: History,
    pub(super) cursor: Cell,
    pub(super) zoom: canvas::Zoom,
    /// The seed of the last game that **Try it** began.
    last_trial_seed: Option<u64>,
}

impl MapEditor {
    pub(super) fn open(world: &mut World, file: String, map: UserMap) {
        let UserMap { game, name, options, plan, .. } = map;
        let Some(entry) = editor_entry(world, game) else { return };
        if plan.size().cols() > MAX_SIZE.cols() || plan.size().rows() > MAX_SIZE.rows() {
            world.write_message(Notice::warning(tr!("map-too-large", limit = MAX_SIZE.label())));
            return;
        }
        let grid = Grid::from_fn(MAX_SIZE, |cell| plan.get(cell).unwrap_or(BLANK));
        let size = plan.size();
        let brush = entry.brushes[0].symbol;
        let cursor = size.centre();
        world.insert_resource(Self {
            file,
            game,
            name,
            entry,
            options,
            history: History::starting_with((grid.clone(), size)),
            is_filling: false,
            mirror: Mirror::Off,
            grid,
            size,
            brush,
            cursor,
            zoom: default(),
            last_trial_seed: None,
        });
        Page::Editor(game).open(world);
        world.write_message(Redraw);
    }

    /// Changes the map and saves it.
    pub(super) fn edit(world: &mut World, change: impl FnOnce(&mut Self)) {
        let Some(mut editor) = world.get_resource_mut::<Self>() else { return };
        change(&mut editor);
        editor.record_change();
        let file = editor.file.clone();
        let map = editor.to_user_map();
        UserMaps::save(world, file, map);
    }

    pub fn to_user_map(&self) -> UserMap {
        let plan = MapGrid(Grid::from_fn(self.size, |cell| self.grid[cell]));
        UserMap {
            version: Version::CURRENT,
            game: self.game,
            name: self.name.clone(),
            options: self.options.clone(),
            plan,
        }
    }

    pub(super) fn resize(&mut self, cols: i32, rows: i32) {
        self.size = Size::new(cols as usize, rows as usize).unwrap_or(self.size);
        self.cursor = Cell::new(self.cursor.row.min(rows - 1), self.cursor.col.min(cols - 1));
    }
}

/// Returns a button back to the editor, if the current game is played on the map that is being edited.
pub fn edit_map_button(world: &World) -> Option<View> {
    let session = world.get_resource::<Session>()?;
    let editor = world.get_resource::<MapEditor>()?;
    let game = editor.game;
    (session.origin.own_map && session.play.raw_setup().position == Some(editor.to_user_map().position())).then(|| {
        button(Emphasis::Plain, "brush", tr!("map-edit")).action(move |world| {
            launch::leave(world);
            Page::Editor(game).open(world);
        })
    })
}

pub fn draw(world: &World) -> Option<View> {
    let editor = world.get_resource::<MapEditor>()?;
    let checked = (editor.entry.check)(&editor.to_user_map().setup(0));
    let (symbol, tone, words) = match checked.clone() {
        Ok(description) => ("check", ThemeColor::Good, description),
        Err(cause) => ("warning", ThemeColor::Danger, tr!("map-unplayable", cause = cause)),
    };
    let check_line =
        row([icon(symbol, tone, 20.0), text(TextStyle::Body, tone, words).grow().announced().named("map-check")])
            .gap(8.0);
    let sharing = [
        button(Emphasis::Plain, "copy", tr!("map-copy")).enabled(checked.is_ok()).action(copy_code),
        button(Emphasis::Plain, "export", tr!("map-export")).action(export),
    ];
    let share = icon_button(Emphasis::Plain, "share", "share").enabled(checked.is_ok()).action(share_link);
    let sharing = row([button_row(sharing).grow(), share]).gap(10.0);
    let layout = Layout::of(world);
    let canvas = canvas::draw(editor, layout);

    let name = text_field("map-name", tr!("map-name"), &editor.name, MAX_NAME_LENGTH, |world, name| {
        MapEditor::edit(world, |editor| editor.name = name)
    });
    let name = column([text(TextStyle::Small, ThemeColor::Muted, tr!("map-name")), name]).gap(4.0).pad(12.0, 8.0);
    let size_rows = if editor.entry.is_resizable { Vec::from(size_choices(editor.size)) } else { Vec::new() };
    let choices = panel(size_rows).children((editor.entry.choices)(&editor.options)).child(name).pad(4.0, 4.0).gap(0.0);
    let how =
        text(TextStyle::Small, ThemeColor::Muted, if layout.is_touch { tr!("map-how-touch") } else { tr!("map-how") });
    let trial = button(Emphasis::Primary, "play", tr!("map-try")).enabled(checked.is_ok()).action(try_out);
    let body = if layout.is_upright() {
        column([canvas, brushes(editor, layout), check_line, choices, sharing, how])
            .gap(10.0)
            .width(body_width(PAGE_WIDTH, layout))
    } else {
        let main = column([canvas, check_line, sharing]).gap(10.0).width(canvas::size_in(layout).x);
        let side = column([brushes(editor, layout), choices, how]).gap(10.0).width(canvas::SIDE_PANEL_WIDTH);
        row([main, side]).gap(16.0).style(|node| node.align_items = AlignItems::Start)
    };
    Some(page(tr!("map-editor"), PAGE_WIDTH, Some(trial), [body]))
}

fn brushes(editor: &MapEditor, layout: Layout) -> View {
    let icons = editor.entry.brushes.iter().map(|brush| (brush.symbol, picture((brush.art)()).size(30.0, 30.0)));
    let brush_button = |(symbol, image): (char, View)| {
        let is_chosen = symbol == editor.brush && !editor.zoom.is_panning;
        let border = if is_chosen { 3.0 } else { 0.0 };
        let brush_button = row([image]).centred().size(46.0, 46.0).round(12.0).border(border, ThemeColor::Accent);
        pressable(brush_button, format!("brush-{symbol}"), ThemeColor::Raised)
            .checkable(Role::Radio, is_chosen)
            .tooltip(tr!("map-brush", symbol = editor.entry.brush(symbol).map_or("eraser", |brush| brush.name)))
            .action(move |world| {
                let mut editor = world.resource_mut::<MapEditor>();
                editor.brush = symbol;
                editor.zoom.is_panning = false;
            })
    };
    let brush_buttons = row(icons.chain([(BLANK, icon("eraser", ThemeColor::Text, 26.0))]).map(brush_button))
        .children(canvas::zoom_buttons(editor, layout))
        .wrapping()
        .gap(8.0);
    panel([
        text(
            TextStyle::Label,
            ThemeColor::AccentText,
            tr!("map-brush", symbol = editor.entry.brush(editor.brush).map_or("eraser", |brush| brush.name)),
        ),
        brush_buttons,
        tools(editor),
    ])
    .gap(8.0)
}

fn tools(editor: &MapEditor) -> View {
    let emphasis = |is_on| if is_on { Emphasis::Primary } else { Emphasis::Plain };
    let history_button = |symbol, label, steps| {
        icon_button(Emphasis::Plain, symbol, format!("map-{symbol}"))
            .tooltip(label)
            .enabled(editor.history.neighbour(steps).is_some())
            .action(move |world| MapEditor::edit(world, |editor| editor.step_history(steps)))
    };
    let fill = icon_button(emphasis(editor.is_filling), "fill", "map-fill")
        .tooltip(tr!("map-fill"))
        .action(|world| world.resource_mut::<MapEditor>().is_filling ^= true);
    let next_mirror = Mirror::VARIANTS[(editor.mirror as usize + 1) % Mirror::VARIANTS.len()];
    let mirror_name = tr!("map-mirror", way = <&str>::from(editor.mirror));
    let mirror = icon_button(emphasis(editor.mirror != Mirror::Off), "mirror", "map-mirror")
        .tooltip(mirror_name.clone())
        .action(move |world| world.resource_mut::<MapEditor>().mirror = next_mirror);
    let buttons =
        row([history_button("undo", tr!("map-undo"), -1), history_button("redo", tr!("map-redo"), 1), fill, mirror]);
    let state = (editor.mirror != Mirror::Off).then(|| text(TextStyle::Small, ThemeColor::AccentText, mirror_name));
    buttons.children(state).wrapping().gap(8.0)
}

fn size_choices(size: Size) -> [View; 2] {
    let side = |label: LocalizedText, current: i32, max: i32, set: fn(&mut MapEditor, i32)| {
        let at = (current - MIN_SIDE).max(0) as usize;
        let count = (max - MIN_SIDE + 1) as usize;
        wide_choice(&label.key.clone(), tr!("map-size-name"), label, at, count, move |world, index| {
            MapEditor::edit(world, |editor| set(editor, index as i32 + MIN_SIDE))
        })
    };
    let cols = size.cols();
    let rows = size.rows();
    [
        side(tr!("map-columns", count = cols as u32), cols, MAX_SIZE.cols(), |editor, cols| {
            editor.resize(cols, editor.size.rows())
        }),
        side(tr!("map-rows", count = rows as u32), rows, MAX_SIZE.rows(), |editor, rows| {
            editor.resize(editor.size.cols(), rows)
        }),
    ]
}

/// Starts a trial game. It replaces the previous trial without asking, but asks before replacing any other game.
fn try_out(world: &mut World) {
    let seed = launch::next_seed(world);
    let editor = world.resource::<MapEditor>();
    let setup = editor.to_user_map().setup(seed);
    let deal = || (game_entry(world, editor.game).deal)(&setup, world.resource()).map_err(|error| error.cause);
    match (editor.entry.check)(&setup).and_then(|_| deal()) {
        Ok(play) => {
            let session = Session::new(play, GameOrigin { own_map: true, ..default() });
            let saved = world.resource::<SavedGames>().summary(&SaveSlot::of(&session)).map(|saved| saved.seed);
            let last_trial_seed = world.resource_mut::<MapEditor>().last_trial_seed.replace(seed);
            if saved == last_trial_seed {
                launch::begin(world, session)
            } else {
                launch::begin_or_confirm(world, session)
            }
        }
        Err(cause) => {
            world.write_message(Notice::warning(tr!("map-unplayable", cause = cause)));
        }
    }
}

/// The buttons that use this are disabled while the map cannot be played.
fn deal_code(world: &World) -> Option<String> {
    let editor = world.resource::<MapEditor>();
    let dealt = (game_entry(world, editor.game).deal)(&editor.to_user_map().setup(0), world.resource());
    dealt.ok().map(|play| play.code().to_string_with_name(&editor.name))
}

fn copy_code(world: &mut World) {
    if let Some(code) = deal_code(world) {
        copy_text(code, tr!("code-copied"))(world);
    }
}

fn share_link(world: &mut World) {
    if let Some(code) = deal_code(world) {
        let line = format!("{} {}", world.resource::<MapEditor>().name, links::to_deal(&code));
        share(world, line.trim().to_owned());
    }
}

/// Writes a position file, whose first lines are comments with the command that plays it and its name.
fn export(world: &mut World) {
    let editor = world.resource::<MapEditor>();
    let file = format!("exported/{}.txt", editor.file.trim_start_matches("maps/").trim_end_matches(".ron"));
    let command =
        format!("recess play {} {} --position FILE", editor.game.name(), (editor.entry.flags)(&editor.options));
    let name = editor.name.split_whitespace().collect::<Vec<_>>().join(" ");
    let content = format!("; {command}\n; {name}\n{}", editor.to_user_map().position());
    export_file(world, file, content);
}
