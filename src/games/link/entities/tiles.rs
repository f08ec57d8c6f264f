//! Carries the events of the rules to the tiles.

use bevy::{ecs::system::SystemParam, prelude::*};
use recess_rules::{
    Cell, Seat,
    link::{Event, Link, Pair, RIVAL, Slide, Square, ends},
};

use super::{Hinted, Selected, Small, Tile, Wall};
use crate::session::board::{GamePiece, GridPosition, Occupants};

/// The parent of one seat's tiles.
#[derive(Component)]
#[require(Occupants)]
pub(super) struct Tray(pub Seat);

#[derive(SystemParam)]
pub(super) struct Tiles<'w, 's> {
    commands: Commands<'w, 's>,
    trays: Query<'w, 's, (Entity, &'static Tray, &'static mut Occupants)>,
    faces: Query<'w, 's, &'static Tile>,
    marked: Query<'w, 's, (Entity, &'static ChildOf), Or<(With<Selected>, With<Hinted>)>>,
}

impl Tiles<'_, '_> {
    /// Makes the entities agree with the rules. A tile that already does is left alone.
    pub(super) fn restore(&mut self, seat: Seat, link: &Link) {
        self.unmark::<(Selected, Hinted)>(seat);
        let tray = self.trays.iter_mut().find(|(_, tray, _)| tray.0 == seat);
        let Some(((tray, _, mut occupants), side)) = tray.zip(link.side(seat)) else { return };
        let square_of = |entity| self.faces.get(entity).map_or(Square::Wall, |tile| Square::Tile(tile.0));
        for (_, stale) in occupants.extract_if(|&cell, &mut entity| side.board().get(cell) != Some(square_of(entity))) {
            self.commands.entity(stale).despawn();
        }
        for (cell, square) in side.board().iter().filter(|&(_, square)| square != Square::Empty) {
            occupants.entry(cell).or_insert_with(|| {
                let mut entity = self.commands.spawn((GridPosition(cell), ChildOf(tray)));
                match square.tile() {
                    Some(kind) => entity.insert(Tile(kind)).insert_if(GamePiece, || seat != RIVAL),
                    None => entity.insert(Wall),
                };
                entity.insert_if(Small, || seat == RIVAL).id()
            });
        }
        side.selected().into_iter().for_each(|cell| self.mark(seat, cell, Selected));
        side.hinted().into_iter().flat_map(ends).for_each(|cell| self.mark(seat, cell, Hinted));
    }

    pub(super) fn carry(&mut self, events: Vec<Event>, link: &Link) {
        events.into_iter().for_each(|event| self.carry_one(Seat::FIRST, event, link));
    }

    fn carry_one(&mut self, seat: Seat, event: Event, link: &Link) {
        match event {
            Event::OfRival(event) => self.carry_one(RIVAL, *event, link),
            Event::Selected(cell) => {
                self.unmark::<Selected>(seat);
                self.mark(seat, cell, Selected);
            }
            Event::Deselected => self.unmark::<Selected>(seat),
            Event::Hinted(path) => ends(&path).into_iter().for_each(|cell| self.mark(seat, cell, Hinted)),
            Event::Matched { path, .. } => self.remove(seat, ends(&path)),
            Event::Bombed(pair) => self.remove(seat, pair),
            Event::Slid(slides) => self.slide(seat, &slides),
            Event::Shuffled { slides, .. } => {
                self.unmark::<(Selected, Hinted)>(seat);
                self.slide(seat, &slides);
            }
            Event::Swept | Event::Dealt => self.restore(seat, link),
            Event::Blocked(_) | Event::Rewarded(_) | Event::SentFog | Event::Stuck => {}
        }
    }

    fn occupants(&mut self, seat: Seat) -> Option<Mut<'_, Occupants>> {
        self.trays.iter_mut().find(|(_, tray, _)| tray.0 == seat).map(|(.., occupants)| occupants)
    }

    fn mark(&mut self, seat: Seat, cell: Cell, marker: impl Component) {
        if let Some(tile) = self.occupants(seat).and_then(|occupants| occupants.get(&cell).copied()) {
            self.commands.entity(tile).insert(marker);
        }
    }

    fn unmark<Markers: Bundle>(&mut self, seat: Seat) {
        let is_own = |parent: &ChildOf| self.trays.get(parent.0).is_ok_and(|(_, tray, _)| tray.0 == seat);
        for (tile, _) in self.marked.iter().filter(|(_, parent)| is_own(parent)) {
            self.commands.entity(tile).remove::<Markers>();
        }
    }

    fn remove(&mut self, seat: Seat, pair: Pair) {
        self.unmark::<(Selected, Hinted)>(seat);
        let tiles = self.occupants(seat).map(|mut occupants| pair.map(|cell| occupants.remove(&cell)));
        tiles.into_iter().flatten().flatten().for_each(|tile| self.commands.entity(tile).despawn());
    }

    /// All at once, since one may go where another still is.
    fn slide(&mut self, seat: Seat, slides: &[Slide]) {
        let Some(mut occupants) = self.occupants(seat) else { return };
        let lifted: Vec<_> =
            slides.iter().filter_map(|slide| Some((slide.to, occupants.remove(&slide.from)?))).collect();
        occupants.extend(lifted.iter().copied());
        lifted.into_iter().for_each(|(cell, tile)| _ = self.commands.entity(tile).insert(GridPosition(cell)));
    }
}
