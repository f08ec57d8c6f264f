//! The map that is being painted, and the page around it.

use bevy::prelude::*;
use recess_rules::{Cell, DealCode, GameId, GameOrigin, Grid, LocalizedText, RawRon, Size, Version, tr};

use super::{BLANK, EditorEntry, LARGEST, LONGEST_NAME, canvas, editor_entry};
use crate::{
    screens::copy_text,
    session::{
        Session, launch,
        persistence::{MapGrid, SaveSlot, SavedGames, UserMap, UserMaps, export_file},
        registry::game_entry,
        state::Page,
    },
    ui::{
        Emphasis, Notice, Redraw, TextStyle, View, button, column, icon, page, panel, picture, pressable, row, text,
        text_field, theme::ThemeColor, wide_choice,
    },
};

const SHORTEST_SIDE: i32 = 2;

#[derive(Resource)]
pub struct MapEditor {
    file: String,
    game: GameId,
    name: String,
    pub(super) paintbox: EditorEntry,
    pub(super) options: RawRon,
    /// Larger than the map, so that what a smaller size cuts off comes back with a larger one.
    pub(super) sheet: Grid<char>,
    pub(super) size: Size,
    pub(super) brush: char,
    pub(super) cursor: Cell,
    /// The seed of the last game that **Try it** began.
    last_trial: Option<u64>,
}

impl MapEditor {
    pub(super) fn open(world: &mut World, file: String, drawing: UserMap) {
        let UserMap { game, name, options, plan, .. } = drawing;
        let Some(paintbox) = editor_entry(world, game) else { return };
        if plan.size().cols() > LARGEST.cols() || plan.size().rows() > LARGEST.rows() {
            world.write_message(Notice::warning(tr!("map-too-large", limit = LARGEST.label())));
            return;
        }
        let (sheet, size) = (Grid::from_fn(LARGEST, |cell| plan.get(cell).unwrap_or(BLANK)), plan.size());
        let (brush, cursor) = (paintbox.brushes[0].symbol, size.centre());
        world.insert_resource(Self {
            file,
            game,
            name,
            paintbox,
            options,
            sheet,
            size,
            brush,
            cursor,
            last_trial: None,
        });
        Page::Editor(game).open(world);
        world.write_message(Redraw);
    }

    /// Changes the map and saves it.
    pub(super) fn edit(world: &mut World, change: impl FnOnce(&mut Self)) {
        let Some(mut easel) = world.get_resource_mut::<Self>() else { return };
        change(&mut easel);
        let (file, drawing) = (easel.file.clone(), easel.drawing());
        UserMaps::keep(world, file, drawing);
    }

    pub fn drawing(&self) -> UserMap {
        let plan = MapGrid(Grid::from_fn(self.size, |cell| self.sheet[cell]));
        UserMap {
            version: Version::CURRENT,
            game: self.game,
            name: self.name.clone(),
            options: self.options.clone(),
            plan,
        }
    }

    pub(super) fn paint(&mut self, cell: Cell, symbol: char) {
        let most = self.paintbox.brush(symbol).map_or(usize::MAX, |brush| brush.most);
        let others = self.sheet.cells_where(|own| own == symbol);
        if self.sheet[cell] != symbol && others.len() >= most {
            others
                .into_iter()
                .min_by_key(|other| other.distance(cell))
                .into_iter()
                .for_each(|nearest| self.sheet[nearest] = BLANK);
        }
        (self.sheet[cell], self.cursor) = (symbol, cell);
    }

    fn resize(&mut self, cols: i32, rows: i32) {
        self.size = Size::new(cols as usize, rows as usize).unwrap_or(self.size);
        self.cursor = Cell::new(self.cursor.row.min(rows - 1), self.cursor.col.min(cols - 1));
    }
}

/// A button from a game on the map that is on the easel.
pub fn way_back(world: &World) -> Option<View> {
    let (session, easel) = (world.get_resource::<Session>()?, world.get_resource::<MapEditor>()?);
    let game = easel.game;
    (session.origin.own_map && session.play.raw_setup().position == Some(easel.drawing().position())).then(|| {
        button(Emphasis::Plain, "brush", tr!("map-edit")).action(move |world| {
            launch::leave(world);
            Page::Editor(game).open(world);
        })
    })
}

pub fn draw(world: &World) -> Option<View> {
    let easel = world.get_resource::<MapEditor>()?;
    let checked = (easel.paintbox.check)(&easel.drawing().setup(0));
    let (symbol, tone, words) = match checked.clone() {
        Ok(praise) => ("check", ThemeColor::Good, praise),
        Err(cause) => ("warning", ThemeColor::Danger, tr!("map-unplayable", cause = cause)),
    };
    let verdict =
        row([icon(symbol, tone, 20.0), text(TextStyle::Body, tone, words).grow().named("map-check")]).gap(8.0);
    let sharing = [
        button(Emphasis::Plain, "copy", tr!("map-copy")).action(copy_code),
        button(Emphasis::Plain, "export", tr!("map-export")).action(export),
    ];
    let sharing = row(sharing.map(View::grow)).gap(12.0);
    let main = column([canvas::draw(easel), verdict, sharing]).gap(10.0).width(canvas::ROOM.x);

    let name = text_field("map-name", &easel.name, LONGEST_NAME, |world, name| {
        MapEditor::edit(world, |easel| easel.name = name)
    });
    let name = column([text(TextStyle::Small, ThemeColor::Muted, tr!("map-name")), name]).gap(4.0).pad(12.0, 8.0);
    let choices = panel(sides(easel.size).into_iter().filter(|_| easel.paintbox.is_resizable))
        .children((easel.paintbox.choices)(&easel.options))
        .child(name)
        .pad(4.0, 4.0)
        .gap(0.0);
    let side = column([brushes(easel), choices, text(TextStyle::Small, ThemeColor::Muted, tr!("map-how"))])
        .gap(10.0)
        .width(292.0);
    let trial = button(if checked.is_ok() { Emphasis::Primary } else { Emphasis::Plain }, "play", tr!("map-try"))
        .action(try_out);
    let body = row([main, side]).gap(16.0).style(|node| node.align_items = AlignItems::Start);
    Some(page(tr!("map-editor"), 944.0, Some(trial), [body]))
}

fn brushes(easel: &MapEditor) -> View {
    let faces = easel.paintbox.brushes.iter().map(|brush| (brush.symbol, picture((brush.art)()).size(30.0, 30.0)));
    let pot = |(symbol, face): (char, View)| {
        let edge = if symbol == easel.brush { ThemeColor::Accent } else { ThemeColor::Clear };
        let pot = row([face]).centred().size(46.0, 46.0).round(12.0).edge(3.0, edge);
        pressable(pot, format!("brush-{symbol}"), ThemeColor::Raised)
            .action(move |world| world.resource_mut::<MapEditor>().brush = symbol)
    };
    let pots = row(faces.chain([(BLANK, icon("eraser", ThemeColor::Text, 26.0))]).map(pot)).wrapping().gap(8.0);
    panel([
        text(
            TextStyle::Label,
            ThemeColor::AccentText,
            tr!("map-brush", symbol = easel.paintbox.brush(easel.brush).map_or("eraser", |brush| brush.name)),
        ),
        pots,
    ])
    .gap(8.0)
}

fn sides(size: Size) -> [View; 2] {
    let side = |label: LocalizedText, now: i32, most: i32, set: fn(&mut MapEditor, i32)| {
        let (at, count) = ((now - SHORTEST_SIDE).max(0) as usize, (most - SHORTEST_SIDE + 1) as usize);
        wide_choice(&label.key.clone(), label, at, count, move |world, index| {
            MapEditor::edit(world, |easel| set(easel, index as i32 + SHORTEST_SIDE))
        })
    };
    let (cols, rows) = (size.cols(), size.rows());
    [
        side(tr!("map-columns", count = cols as u32), cols, LARGEST.cols(), |easel, cols| {
            easel.resize(cols, easel.size.rows())
        }),
        side(tr!("map-rows", count = rows as u32), rows, LARGEST.rows(), |easel, rows| {
            easel.resize(easel.size.cols(), rows)
        }),
    ]
}

/// A trial takes the place of the one before without asking, but not of any other game.
fn try_out(world: &mut World) {
    let (seed, easel) = (launch::next_seed(world), world.resource::<MapEditor>());
    let setup = easel.drawing().setup(seed);
    let deal = || (game_entry(world, easel.game).deal)(&setup, world.resource()).map_err(|fault| fault.cause);
    match (easel.paintbox.check)(&setup).and_then(|_| deal()) {
        Ok(play) => {
            let session = Session::new(play, GameOrigin { own_map: true, ..default() });
            let saved = world.resource::<SavedGames>().summary(&SaveSlot::of(&session)).map(|saved| saved.seed);
            let last_trial = world.resource_mut::<MapEditor>().last_trial.replace(seed);
            if saved == last_trial { launch::begin(world, session) } else { launch::offer(world, session) }
        }
        Err(cause) => _ = world.write_message(Notice::warning(tr!("map-unplayable", cause = cause))),
    }
}

fn copy_code(world: &mut World) {
    let easel = world.resource::<MapEditor>();
    let dealt = (game_entry(world, easel.game).deal)(&easel.drawing().setup(0), world.resource());
    match dealt.map(|play| play.code()).as_ref().map(DealCode::to_string) {
        Ok(code) => copy_text(code, tr!("code-copied"))(world),
        Err(fault) => _ = world.write_message(Notice::warning(tr!("map-unplayable", cause = fault.cause.clone()))),
    }
}

/// A position file, whose first lines are its name and the command that plays it.
fn export(world: &mut World) {
    let easel = world.resource::<MapEditor>();
    let file = format!("exported/{}.txt", easel.file.trim_start_matches("maps/").trim_end_matches(".ron"));
    let command =
        format!("recess play {} {} --position FILE", easel.game.name(), (easel.paintbox.flags)(&easel.options));
    let name = easel.name.split_whitespace().collect::<Vec<_>>().join(" ");
    let content = format!("; {command}\n; {name}\n{}", easel.drawing().position());
    export_file(world, file, content);
}
