//! Tiles as entities, and the systems of one step.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::rules::{self, Event, Kind, Link, Slide, Square, ends};
use crate::{
    kit::{Cell, Game},
    shell::{
        board::{At, BoardLayout, GamePiece, Occupants, SetBoard},
        session::Rules,
        step::{Phase, Phases, Step, rules_plugin},
    },
};

/// Paths round the edge run this far outside the tiles, in cells.
pub const MARGIN: f32 = 0.42;

pub fn plugin(app: &mut App) {
    app.add_plugins(rules_plugin::<Link>).add_systems(SetBoard(Link::ID), lay_board).add_systems(
        Step(Link::ID),
        (
            select_tiles.in_set(Phase::Input),
            remove_matched_pair.in_set(Phase::Matching),
            slide_tiles.in_set(Phase::Movement),
            run_level_clock.in_set(Phase::Timers),
            check_board.in_set(Phase::LevelUp),
        ),
    );
}

#[derive(Component, Clone, Copy)]
#[require(GamePiece)]
pub struct Tile(pub Kind);

#[derive(Component)]
pub struct Wall;

#[derive(Component)]
pub struct Selected;

#[derive(Component)]
pub struct Hinted;

#[derive(SystemParam)]
struct Tiles<'w, 's> {
    commands: Commands<'w, 's>,
    board: Single<'w, 's, (Entity, &'static mut Occupants)>,
    selected: Query<'w, 's, Entity, With<Selected>>,
    hinted: Query<'w, 's, Entity, With<Hinted>>,
}

impl Tiles<'_, '_> {
    /// Replaces every tile and wall.
    fn lay(&mut self, board: &rules::Board) {
        self.sweep();
        self.commands.entity(self.board.0).insert(BoardLayout::of_grid(board.size(), MARGIN + 0.1));
        for (cell, square) in board.iter().filter(|&(_, square)| square != Square::Empty) {
            let mut entity = self.commands.spawn((At(cell), ChildOf(self.board.0)));
            match square.tile() {
                Some(kind) => entity.insert(Tile(kind)),
                None => entity.insert(Wall),
            };
            self.board.1.insert(cell, entity.id());
        }
    }

    fn sweep(&mut self) {
        self.board.1.drain().for_each(|(_, entity)| self.commands.entity(entity).despawn());
    }

    fn mark(&mut self, cell: Cell, marker: impl Component) {
        if let Some(&tile) = self.board.1.get(&cell) {
            self.commands.entity(tile).insert(marker);
        }
    }

    fn select(&mut self, cell: Option<Cell>) {
        self.selected.iter().for_each(|tile| _ = self.commands.entity(tile).remove::<Selected>());
        cell.into_iter().for_each(|cell| self.mark(cell, Selected));
    }

    fn unmark(&mut self) {
        self.selected
            .iter()
            .chain(&self.hinted)
            .for_each(|tile| _ = self.commands.entity(tile).remove::<(Selected, Hinted)>());
    }

    /// All at once, since one may go where another still is.
    fn slide(&mut self, slides: &[Slide]) {
        let lifted: Vec<_> =
            slides.iter().filter_map(|slide| Some((slide.to, self.board.1.remove(&slide.from)?))).collect();
        for (cell, tile) in lifted {
            self.board.1.insert(cell, tile);
            self.commands.entity(tile).insert(At(cell));
        }
    }

    fn carry(&mut self, events: Vec<Event>, link: &Link) {
        for event in events {
            match event {
                Event::Selected(cell) => self.select(Some(cell)),
                Event::Deselected => self.select(None),
                Event::Hinted(path) => ends(&path).into_iter().for_each(|cell| self.mark(cell, Hinted)),
                Event::Matched { path, .. } => {
                    self.unmark();
                    let pair = ends(&path).map(|cell| self.board.1.remove(&cell));
                    pair.into_iter().flatten().for_each(|tile| self.commands.entity(tile).despawn());
                }
                Event::Slid(slides) => self.slide(&slides),
                Event::Shuffled { slides, .. } => {
                    self.unmark();
                    self.slide(&slides);
                }
                Event::Swept | Event::Dealt => self.lay(link.board()),
                Event::Blocked(_) | Event::Rewarded { .. } => {}
            }
        }
    }
}

fn lay_board(link: Rules<Link>, mut tiles: Tiles) {
    tiles.lay(link.board());
    tiles.select(link.selected());
    link.hinted().into_iter().flat_map(ends).for_each(|cell| tiles.mark(cell, Hinted));
}

fn select_tiles(mut phases: Phases<Link>, mut tiles: Tiles) {
    tiles.carry(phases.input(), phases.game());
}

fn remove_matched_pair(mut phases: Phases<Link>, mut tiles: Tiles) {
    tiles.carry(phases.run(Link::matching), phases.game());
}

fn slide_tiles(mut phases: Phases<Link>, mut tiles: Tiles) {
    tiles.carry(phases.run(Link::movement), phases.game());
}

fn run_level_clock(mut phases: Phases<Link>) {
    phases.run(Link::timers);
}

/// Shuffles a dead board, ends a cleared one, or deals the next level.
fn check_board(mut phases: Phases<Link>, mut tiles: Tiles) {
    tiles.carry(phases.run(Link::level_up), phases.game());
}

/// The cell that the keys or the pointer are on. It shows only once a key has moved it.
#[derive(Component, Default)]
pub struct Cursor {
    pub cell: Cell,
    pub is_shown: bool,
}
