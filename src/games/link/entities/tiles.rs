//! Applies the events of the rules to the tile entities.

use bevy::{ecs::system::SystemParam, prelude::*};
use recess_rules::{
    Cell, Seat,
    link::{Event, Link, Pair, RIVAL, Slide, Square, ends},
};

use super::{Hinted, Minimap, Selected, Tile, Wall};
use crate::session::board::{GamePiece, GridPosition, Occupants};

/// The parent of one seat's tiles.
#[derive(Component)]
#[require(Occupants)]
pub(super) struct TileRoot(pub Seat);

#[derive(SystemParam)]
pub(super) struct Tiles<'w, 's> {
    commands: Commands<'w, 's>,
    roots: Query<'w, 's, (Entity, &'static TileRoot, &'static mut Occupants)>,
    tiles: Query<'w, 's, &'static Tile>,
    marked: Query<'w, 's, (Entity, &'static ChildOf), Or<(With<Selected>, With<Hinted>)>>,
}

impl Tiles<'_, '_> {
    /// Makes the entities agree with the rules. A tile that already does is left alone.
    pub(super) fn sync(&mut self, seat: Seat, link: &Link) {
        self.unmark::<(Selected, Hinted)>(seat);
        let root = self.roots.iter_mut().find(|(_, root, _)| root.0 == seat);
        let Some(((root, _, mut occupants), side)) = root.zip(link.side(seat)) else { return };
        let square_of = |entity| self.tiles.get(entity).map_or(Square::Wall, |tile| Square::Tile(tile.0));
        for (_, stale) in occupants.extract_if(|&cell, &mut entity| side.board().get(cell) != Some(square_of(entity))) {
            self.commands.entity(stale).despawn();
        }
        for (cell, square) in side.board().iter().filter(|&(_, square)| square != Square::Empty) {
            occupants.entry(cell).or_insert_with(|| {
                let mut entity = self.commands.spawn((GridPosition(cell), ChildOf(root)));
                match square.tile() {
                    Some(kind) => entity.insert(Tile(kind)).insert_if(GamePiece, || seat != RIVAL),
                    None => entity.insert(Wall),
                };
                entity.insert_if(Minimap, || seat == RIVAL).id()
            });
        }
        if let Some(cell) = side.selected() {
            self.mark(seat, cell, Selected);
        }
        for cell in side.hinted().into_iter().flat_map(ends) {
            self.mark(seat, cell, Hinted);
        }
    }

    pub(super) fn apply_events(&mut self, events: Vec<Event>, link: &Link) {
        for event in events {
            self.apply_event(Seat::FIRST, event, link);
        }
    }

    fn apply_event(&mut self, seat: Seat, event: Event, link: &Link) {
        match event {
            Event::OfRival(event) => self.apply_event(RIVAL, *event, link),
            Event::Selected(cell) => {
                self.unmark::<Selected>(seat);
                self.mark(seat, cell, Selected);
            }
            Event::Deselected => self.unmark::<Selected>(seat),
            Event::Hinted(path) => {
                for cell in ends(&path) {
                    self.mark(seat, cell, Hinted);
                }
            }
            Event::Matched { path, .. } => self.remove(seat, ends(&path)),
            Event::Bombed(pair) => self.remove(seat, pair),
            Event::Slid(slides) => self.slide(seat, &slides),
            Event::Shuffled { slides, .. } => {
                self.unmark::<(Selected, Hinted)>(seat);
                self.slide(seat, &slides);
            }
            Event::Swept | Event::Dealt => self.sync(seat, link),
            Event::Blocked(_) | Event::Rewarded(_) | Event::SentFog | Event::Stuck => {}
        }
    }

    fn occupants(&mut self, seat: Seat) -> Option<Mut<'_, Occupants>> {
        self.roots.iter_mut().find(|(_, root, _)| root.0 == seat).map(|(.., occupants)| occupants)
    }

    fn mark(&mut self, seat: Seat, cell: Cell, marker: impl Component) {
        if let Some(tile) = self.occupants(seat).and_then(|occupants| occupants.get(&cell).copied()) {
            self.commands.entity(tile).insert(marker);
        }
    }

    fn unmark<Markers: Bundle>(&mut self, seat: Seat) {
        let is_own = |parent: &ChildOf| self.roots.get(parent.0).is_ok_and(|(_, root, _)| root.0 == seat);
        for (tile, _) in self.marked.iter().filter(|(_, parent)| is_own(parent)) {
            self.commands.entity(tile).remove::<Markers>();
        }
    }

    fn remove(&mut self, seat: Seat, pair: Pair) {
        self.unmark::<(Selected, Hinted)>(seat);
        let tiles = self.occupants(seat).map(|mut occupants| pair.map(|cell| occupants.remove(&cell)));
        for tile in tiles.into_iter().flatten().flatten() {
            self.commands.entity(tile).despawn();
        }
    }

    /// Moves all the tiles at once, because one may move to a cell that another has not left yet.
    fn slide(&mut self, seat: Seat, slides: &[Slide]) {
        let Some(mut occupants) = self.occupants(seat) else { return };
        let moved: Vec<_> =
            slides.iter().filter_map(|slide| Some((slide.to, occupants.remove(&slide.from)?))).collect();
        occupants.extend(moved.iter().copied());
        for (cell, tile) in moved {
            self.commands.entity(tile).insert(GridPosition(cell));
        }
    }
}
