//! Segments, fruit and bugs as entities, and the systems of one step.

use std::collections::VecDeque;

use bevy::{ecs::system::SystemParam, prelude::*};
use recess_rules::{
    Cell, Game, Phase, Seat,
    snake::{Event, Snake, Square},
};

use crate::session::{
    CurrentGame,
    board::{BoardLayout, GamePiece, GridPosition, Occupants, SpawnBoard},
    step::{PhaseRunner, Step, StepPhase, rules_plugin},
};

pub fn plugin(app: &mut App) {
    app.add_plugins(rules_plugin::<Snake>).add_systems(SpawnBoard(Snake::ID), lay_garden).add_systems(
        Step(Snake::ID),
        (
            queue_turn.in_set(StepPhase(Phase::Input)),
            meet_what_is_ahead.in_set(StepPhase(Phase::Matching)),
            move_bodies.in_set(StepPhase(Phase::Movement)),
            wind_step_timer.in_set(StepPhase(Phase::Timers)),
            restock_garden.in_set(StepPhase(Phase::LevelUp)),
        ),
    );
}

#[derive(Component)]
pub struct Segment;

/// One snake on the board, and the parent of its segments.
#[derive(Component)]

pub struct Spine {
    pub seat: Seat,
    /// Head first.
    pub segments: VecDeque<Entity>,
    /// The cell that the tail left in the last step, unless the snake grew.
    pub vacated: Option<Cell>,
}

/// Anything in the garden but the snakes.
#[derive(Component, Clone, Copy)]
pub struct Feature(pub Square);

#[derive(SystemParam)]
struct Lawn<'w, 's> {
    commands: Commands<'w, 's>,
    board: Single<'w, 's, (Entity, &'static mut Occupants)>,
    spines: Query<'w, 's, (Entity, &'static Spine)>,
}

/// Only the first seat's count as the game's pieces.
fn spawn_segment(commands: &mut Commands, spine: Entity, seat: Seat, cell: Cell) -> Entity {
    commands.spawn((Segment, GridPosition(cell), ChildOf(spine))).insert_if(GamePiece, || seat == Seat::FIRST).id()
}

impl Lawn<'_, '_> {
    /// Replaces every feature and snake.
    fn lay(&mut self, snake: &Snake) {
        let old = self.board.1.drain().map(|(_, feature)| feature).chain(self.spines.iter().map(|(spine, _)| spine));
        old.for_each(|entity| self.commands.entity(entity).despawn());
        let is_feature = |square: &Square| !matches!(square, Square::Empty | Square::Head | Square::Body(_));
        for (cell, square) in snake.arena().squares.iter().filter(|(_, square)| is_feature(square)) {
            self.place(cell, square);
        }
        for (seat, player_snake) in snake.player_snakes().filter(|(_, player_snake)| player_snake.is_on_lawn()) {
            let spine = self.commands.spawn((Transform::default(), Visibility::default(), ChildOf(self.board.0))).id();
            let segments =
                player_snake.body().iter().map(|&cell| spawn_segment(&mut self.commands, spine, seat, cell)).collect();
            self.commands.entity(spine).insert(Spine { seat, segments, vacated: None });
        }
    }

    fn place(&mut self, cell: Cell, square: Square) {
        let feature = self.commands.spawn((Feature(square), GridPosition(cell), ChildOf(self.board.0))).id();
        self.board.1.insert(cell, feature);
    }

    fn carry(&mut self, events: Vec<Event>, snake: &Snake) {
        for event in events {
            match event {
                Event::FruitPlaced(cell) => self.place(cell, Square::Fruit),
                Event::BugPlaced(cell) => self.place(cell, Square::Bug),
                Event::Ate { cell, .. } | Event::BugRemoved(cell) => {
                    self.board.1.remove(&cell).into_iter().for_each(|feature| self.commands.entity(feature).despawn());
                }
                Event::Removed(seat) => {
                    let wrecks = self.spines.iter().filter(|(_, spine)| spine.seat == seat);
                    wrecks.for_each(|(wreck, _)| self.commands.entity(wreck).despawn());
                }
                Event::Relaid => self.lay(snake),
                Event::Steered(..) | Event::Crashed(..) | Event::Stepped { .. } | Event::RoundEnded => {}
            }
        }
    }
}

fn lay_garden(snake: CurrentGame<Snake>, mut lawn: Lawn) {
    lawn.lay(&snake);
    let layout = BoardLayout::of_grid(snake.arena().squares.size(), 0.5);
    lawn.commands.entity(lawn.board.0).insert(layout);
}

fn queue_turn(mut phases: PhaseRunner<Snake>) {
    phases.input();
}

fn meet_what_is_ahead(mut phases: PhaseRunner<Snake>, mut lawn: Lawn) {
    lawn.carry(phases.run(Phase::Matching), phases.game());
}

/// The tail's entity goes to the front, so that a step costs the same at any length.
fn move_bodies(
    mut commands: Commands,
    mut phases: PhaseRunner<Snake>,
    mut spines: Query<(Entity, &mut Spine)>,
    mut places: Query<&mut GridPosition, With<Segment>>,
) {
    for event in phases.run(Phase::Movement) {
        let Event::Stepped { seat, head, grew } = event else { continue };
        let Some((entity, mut spine)) = spines.iter_mut().find(|(_, spine)| spine.seat == seat) else { continue };
        let tail = spine.segments.pop_back_if(|_| !grew);
        spine.vacated =
            tail.and_then(|tail| places.get_mut(tail).ok()).map(|mut at| std::mem::replace(&mut at.0, head));
        spine.segments.push_front(tail.unwrap_or_else(|| spawn_segment(&mut commands, entity, seat, head)));
    }
}

fn wind_step_timer(mut phases: PhaseRunner<Snake>) {
    phases.run(Phase::Timers);
}

/// New fruit and bugs, or the end of a round, a level or the game.
fn restock_garden(mut phases: PhaseRunner<Snake>, mut lawn: Lawn) {
    lawn.carry(phases.run(Phase::LevelUp), phases.game());
}
