//! Carries the events of the rules to the cells in each well.

use bevy::{ecs::system::SystemParam, prelude::*};
use recess_rules::{
    Cell, Dir, Seat,
    blocks::{Block, Blocks, Event, Piece, ROWS, VISIBLE, Well, WellEvent},
};

use crate::session::board::{GamePiece, GridPosition};

/// A seat's well, and the parent of all that is in it.
#[derive(Component)]
#[require(Visibility)]
pub struct Shaft(pub Seat);

/// A falling piece. Its children are its four cells, in the order of [`Piece::cells`].
#[derive(Component)]
#[require(Transform, Visibility)]
pub struct Tetromino;

/// One cell of a piece, which outlives the piece.
#[derive(Component, Clone, Copy)]
pub struct Mino(pub Block);

#[derive(Component)]
pub struct Locked;

#[derive(SystemParam)]
pub(super) struct Minoes<'w, 's> {
    commands: Commands<'w, 's>,
    shafts: Query<'w, 's, (Entity, &'static Shaft)>,
    falling: Query<'w, 's, (Entity, &'static ChildOf, &'static Children), With<Tetromino>>,
    locked: Query<'w, 's, (Entity, &'static ChildOf, &'static GridPosition), With<Locked>>,
}

impl Minoes<'_, '_> {
    /// Replaces all that is in a well.
    pub(super) fn lay(&mut self, well: &Well) {
        let Some(shaft) = self.shaft_of(well.seat()) else { return };
        let falling = self.falling.iter().map(|(entity, parent, _)| (entity, parent));
        for (old, _) in falling
            .chain(self.locked.iter().map(|(entity, parent, _)| (entity, parent)))
            .filter(|(_, parent)| parent.0 == shaft)
        {
            self.commands.entity(old).despawn();
        }
        well.field().blocks().for_each(|(cell, block)| _ = self.spawn_mino(well, shaft, block, cell).insert(Locked));
        well.piece().into_iter().for_each(|piece| self.spawn_piece(well, shaft, piece));
    }

    pub(super) fn carry(&mut self, events: Vec<Event>, blocks: &Blocks) {
        // A well that is laid afresh is already as the rest of its events leave it.
        let mut relaid = Vec::new();
        for Event(seat, happening) in events {
            let (well, Some(shaft)) = (blocks.well(seat), self.shaft_of(seat).filter(|_| !relaid.contains(&seat)))
            else {
                continue;
            };
            let falling = self.falling.iter().find(|(_, parent, _)| parent.0 == shaft);
            match (happening, falling.map(|(tetromino, _, minoes)| (tetromino, minoes.to_vec()))) {
                (WellEvent::Appeared(piece), _) => self.spawn_piece(well, shaft, piece),
                (WellEvent::Moved(piece, _), Some((_, minoes))) => {
                    minoes
                        .into_iter()
                        .zip(piece.cells())
                        .for_each(|(mino, cell)| _ = self.commands.entity(mino).insert(GridPosition(cell)));
                }
                (WellEvent::Locked(_), Some((tetromino, minoes))) => {
                    minoes.into_iter().for_each(|mino| _ = self.commands.entity(mino).insert((Locked, ChildOf(shaft))));
                    self.commands.entity(tetromino).despawn();
                }
                (WellEvent::Held | WellEvent::Withdrawn, Some((tetromino, _))) => {
                    self.commands.entity(tetromino).despawn()
                }
                (WellEvent::Collapsed(rows), _) => self.move_locked(shaft, |cell| {
                    let fall = rows.iter().filter(|&&row| row > cell.row).count() as i32;
                    (!rows.contains(&cell.row)).then_some(cell.steps(Dir::Down, fall))
                }),
                (WellEvent::Raised(rows), _) => {
                    self.move_locked(shaft, |cell| {
                        Some(cell.steps(Dir::Up, rows)).filter(|cell| cell.row >= VISIBLE.rows() - ROWS as i32)
                    });
                    let garbage = well.field().blocks().take_while(|(cell, _)| cell.row >= VISIBLE.rows() - rows);
                    garbage.for_each(|(cell, block)| _ = self.spawn_mino(well, shaft, block, cell).insert(Locked));
                }
                (WellEvent::Relaid, _) => {
                    self.lay(well);
                    relaid.push(seat);
                }
                _ => {}
            }
        }
    }

    fn shaft_of(&self, seat: Seat) -> Option<Entity> {
        self.shafts.iter().find(|(_, shaft)| shaft.0 == seat).map(|(entity, _)| entity)
    }

    /// Only the first seat's count as the game's pieces.
    fn spawn_mino(&mut self, well: &Well, parent: Entity, block: Block, cell: Cell) -> EntityCommands<'_> {
        let mut mino = self.commands.spawn((Mino(block), GridPosition(cell), ChildOf(parent)));
        mino.insert_if(GamePiece, || well.seat() == Seat::FIRST);
        mino
    }

    fn spawn_piece(&mut self, well: &Well, shaft: Entity, piece: Piece) {
        let tetromino = self.commands.spawn((Tetromino, ChildOf(shaft))).id();
        piece.cells().into_iter().for_each(|cell| _ = self.spawn_mino(well, tetromino, Block::Of(piece.shape), cell));
    }

    /// A cell that goes nowhere is gone.
    fn move_locked(&mut self, shaft: Entity, to: impl Fn(Cell) -> Option<Cell>) {
        for (mino, _, &GridPosition(cell)) in self.locked.iter().filter(|(_, parent, _)| parent.0 == shaft) {
            match to(cell) {
                None => self.commands.entity(mino).despawn(),
                Some(moved) if moved != cell => _ = self.commands.entity(mino).insert(GridPosition(moved)),
                Some(_) => {}
            }
        }
    }
}
