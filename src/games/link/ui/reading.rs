//! Lianliankan in words: what the cursor is on, what each pick does, and the answers to the reading keys.

use bevy::{ecs::system::SystemParam, prelude::*};
use recess_rules::{
    Cell, GameCommand, LocalizedText,
    link::{Action, BoardEvent, Event, Link, Mode, Pair, Special, Square, board::tiles, ends, path::legal_pairs},
    notation::cell_name,
    tr,
};

use super::cell_names::CellNames;
use crate::{
    games::link::{
        entities::{Cursor, Tile},
        view::{Faces, Side},
    },
    screens::{
        board_reading::{self, ReadableGame, describe_runs},
        hud::clock_text,
    },
    session::{
        CurrentGame, Session,
        board::{Board, BoardLayout, GridPosition},
        in_game,
        step::{RulesEvent, submit},
    },
    ui::accessibility::{AccessibilityTree, Announcement},
};

/// A giant board has thousands of pairs.
const MAX_PAIRS_READ: usize = 12;

pub(super) fn plugin(app: &mut App) {
    let announce = (announce_cursor, announce_events).chain().run_if(resource_exists::<AccessibilityTree>);
    app.add_plugins(board_reading::plugin::<Link>)
        .add_systems(Update, (note_last_pair, announce).run_if(in_game::<Link>));
}

/// The pair that was last matched on the player's own board. It is kept on the board entity.
#[derive(Component)]
struct LastPair(Pair);

/// Puts the player's own board into words. It tells no more than the picture shows.
#[derive(SystemParam)]
struct BoardDescription<'w, 's> {
    link: CurrentGame<'w, Link>,
    faces: Single<'w, 's, &'static Faces>,
    layout: Single<'w, 's, &'static BoardLayout>,
    sides: Query<'w, 's, (&'static GridPosition, &'static Side), With<Tile>>,
}

impl BoardDescription<'_, '_> {
    fn cell_names(&self) -> CellNames {
        CellNames { board: self.link.board().size(), is_turned: self.layout.is_turned() }
    }

    fn contents(&self, cell: Cell) -> LocalizedText {
        let kind = match self.link.board().get(cell) {
            _ if self.link.own().fog_left(self.link.now()) > 0 => return tr!("link-read-fog"),
            Some(Square::Tile(kind)) => kind,
            Some(Square::Wall) => return tr!("link-read-wall"),
            Some(Square::Empty) | None => return tr!("read-empty"),
        };
        let side = self.sides.iter().find(|(position, _)| position.0 == cell).map(|(_, &side)| side);
        let matches = if let Special::Timed(left) = kind.special() { left } else { 0 };
        tr!(
            "link-read-tile",
            special = <&str>::from(kind.special()),
            face = self.faces.name(kind, side),
            matches = matches
        )
    }

    fn cell(&self, cell: Cell) -> LocalizedText {
        let words = tr!("read-cell", cell = self.cell_names().name(cell), contents = self.contents(cell));
        if self.link.own().selected() == Some(cell) { tr!("link-read-selected", tile = words) } else { words }
    }
}

fn cursor_of(world: &mut World) -> Option<Cell> {
    let seat = link_of(world).viewer();
    world.query::<&Cursor>().iter(world).find(|cursor| cursor.seat == seat).map(|cursor| cursor.cell)
}

fn link_of(world: &World) -> &Link {
    world.resource::<Session>().game().expect("a board is read only while its game is the current one")
}

fn cell_names_of(world: &mut World) -> CellNames {
    let is_turned = world.query::<&BoardLayout>().iter(world).any(BoardLayout::is_turned);
    CellNames { board: link_of(world).board().size(), is_turned }
}

impl ReadableGame for Link {
    const EXAMPLE_MOVE: &str = "A1 C4";

    fn rows(world: &mut World) -> Vec<i32> {
        (0..=cell_names_of(world).last().row).collect()
    }

    fn cursor_row(world: &mut World) -> Option<i32> {
        cursor_of(world).map(|cell| cell_names_of(world).on_screen(cell).row)
    }

    fn read_row(world: &mut World, row: i32) -> Vec<LocalizedText> {
        let read = |In(row): In<i32>, board: BoardDescription| {
            let names = board.cell_names();
            let describe = |col| (col + 1, board.contents(names.on_board(Cell::new(row, col))));
            describe_runs(&(0..=names.last().col).map(describe).collect::<Vec<_>>())
        };
        world.run_system_cached_with(read, row).unwrap_or_default()
    }

    fn read_position(world: &mut World) -> LocalizedText {
        let read = |In(cursor): In<Option<Cell>>, board: BoardDescription| {
            let link = &board.link;
            let selected = link.own().selected().filter(|&cell| Some(cell) != cursor);
            let mut parts: Vec<_> = cursor.into_iter().chain(selected).map(|cell| board.cell(cell)).collect();
            parts.push(tr!("link-tiles-left", tiles = tiles(link.board()).count()));
            parts.push(tr!("result-points", points = link.own().score()));
            parts.extend(link.time_left(link.now()).map(|left| clock_text(left.div_ceil(1_000))));
            parts.push(tr!("link-read-size", last = cell_name(board.cell_names().last())));
            LocalizedText::list(parts)
        };
        let cursor = cursor_of(world);
        world.run_system_cached_with(read, cursor).unwrap_or_default()
    }

    /// Finding the pairs is the whole game, so hearing them counts as help.
    fn read_moves(world: &mut World) -> LocalizedText {
        let names = cell_names_of(world);
        let link = link_of(world);
        if link.has_party() || link.options().mode == Mode::Race || link.time_allowed().is_some() {
            return tr!("link-read-timed");
        }
        let mut pairs = legal_pairs(link.board());
        let mut parts: Vec<_> =
            pairs.by_ref().take(MAX_PAIRS_READ).map(|pair| names.pair_text("link-read-pair", pair)).collect();
        match pairs.count() {
            _ if parts.is_empty() => return tr!("link-read-stuck"),
            0 => {}
            count => parts.push(tr!("link-read-more", count = count)),
        }
        world.resource_mut::<Session>().origin.assisted = true;
        LocalizedText::list(parts)
    }

    fn read_last_move(world: &mut World) -> LocalizedText {
        match world.query::<&LastPair>().single(world) {
            Ok(&LastPair(pair)) => cell_names_of(world).pair_text("link-read-matched", pair),
            Err(_) => tr!("read-no-move-yet"),
        }
    }

    fn play_typed(world: &mut World, from: Cell, to: Cell) -> Result<(), LocalizedText> {
        let names = cell_names_of(world);
        let link = link_of(world);
        for place in [from, to] {
            match link.board().get(names.on_board(place)) {
                Some(Square::Tile(_)) => {}
                Some(_) => return Err(tr!("link-read-no-tile", cell = cell_name(place))),
                None => return Err(tr!("typed-move-off-board", cell = cell_name(place))),
            }
        }
        let [from, to] = [from, to].map(|place| names.on_board(place));
        let is_pair = link.board()[from].tile().zip(link.board()[to].tile()).is_some_and(|(a, b)| a.matches(b));
        if from == to || !is_pair {
            return Err(names.pair_text("link-read-no-pair", [from, to]));
        }
        let seat = link.viewer();
        let deselect = link.own().selected().map(|_| Action::Deselect);
        for action in deselect.into_iter().chain([Action::Pick(from), Action::Pick(to)]) {
            submit::<Self>(world, Some(seat), GameCommand::Act(action));
        }
        Ok(())
    }
}

fn note_last_pair(
    mut commands: Commands,
    link: CurrentGame<Link>,
    board: Single<Entity, With<Board>>,
    mut events: MessageReader<RulesEvent<Link>>,
) {
    for event in events.read() {
        if let Event(seat, BoardEvent::Matched { path, .. }) = &**event
            && *seat == link.viewer()
        {
            commands.entity(*board).insert(LastPair(ends(path)));
        }
    }
}

fn announce_cursor(
    board: BoardDescription,
    cursors: Query<&Cursor>,
    mut commands: Commands,
    mut last: Local<Option<Cell>>,
) {
    let cell =
        cursors.iter().find(|cursor| cursor.seat == board.link.viewer() && cursor.is_shown).map(|cursor| cursor.cell);
    if std::mem::replace(&mut *last, cell) != cell
        && let Some(cell) = cell
    {
        commands.write_message(Announcement(board.cell(cell)));
    }
}

fn announce_events(board: BoardDescription, mut events: MessageReader<RulesEvent<Link>>, mut commands: Commands) {
    let link = &board.link;
    let pair_text = |key, pair| board.cell_names().pair_text(key, pair);
    for Event(_, event) in events.read().map(|event| &**event).filter(|event| event.0 == link.viewer()) {
        let words = match event {
            // A typed move has picked its second tile by now.
            BoardEvent::Selected(cell) if link.own().selected() == Some(*cell) => board.cell(*cell),
            BoardEvent::Deselected => tr!("link-read-deselected"),
            BoardEvent::Blocked(pair) => pair_text("link-read-blocked", *pair),
            BoardEvent::Hinted(path) => pair_text("read-hint", ends(path)),
            BoardEvent::Matched { path, .. } => {
                let left = tr!("link-tiles-left", tiles = tiles(link.board()).count());
                LocalizedText::list(vec![pair_text("link-read-matched", ends(path)), left])
            }
            BoardEvent::Bombed(pair) => pair_text("link-read-matched", *pair),
            BoardEvent::Slid(slides) if !slides.is_empty() => tr!("link-read-slid"),
            BoardEvent::Shuffled { automatic: false, .. } => tr!("link-read-shuffled"),
            BoardEvent::Stuck => tr!("link-read-stuck"),
            _ => continue,
        };
        commands.write_message(Announcement(words));
    }
}
