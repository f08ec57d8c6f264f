//! Segments, fruit and bugs as entities, and the systems of one step.

use std::collections::VecDeque;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::rules::{Event, Snake, Square};
use crate::{
    kit::{Cell, Game},
    shell::{
        board::{At, BoardLayout, GamePiece, Occupants, SetBoard},
        session::Rules,
        step::{Phase, Phases, Step, rules_plugin},
    },
};

pub fn plugin(app: &mut App) {
    app.add_plugins(rules_plugin::<Snake>).add_systems(SetBoard(Snake::ID), lay_garden).add_systems(
        Step(Snake::ID),
        (
            queue_turn.in_set(Phase::Input),
            meet_what_is_ahead.in_set(Phase::Matching),
            move_body.in_set(Phase::Movement),
            wind_step_timer.in_set(Phase::Timers),
            restock_garden.in_set(Phase::LevelUp),
        ),
    );
}

#[derive(Component)]
#[require(GamePiece)]
pub struct Segment;

/// On the board: the segments, head first.
#[derive(Component, Default)]
pub struct Spine {
    pub segments: VecDeque<Entity>,
    /// The cell that the tail left in the last step, unless the snake grew.
    pub vacated: Option<Cell>,
}

/// Anything in the garden but the snake.
#[derive(Component, Clone, Copy)]
pub struct Feature(pub Square);

#[derive(SystemParam)]
struct Features<'w, 's> {
    commands: Commands<'w, 's>,
    board: Single<'w, 's, (Entity, &'static mut Occupants)>,
}

impl Features<'_, '_> {
    fn place(&mut self, cell: Cell, square: Square) {
        let feature = self.commands.spawn((Feature(square), At(cell), ChildOf(self.board.0))).id();
        self.board.1.insert(cell, feature);
    }

    fn carry(&mut self, events: Vec<Event>) {
        for event in events {
            match event {
                Event::FruitPlaced(cell) => self.place(cell, Square::Fruit),
                Event::BugPlaced(cell) => self.place(cell, Square::Bug),
                Event::Ate { cell, .. } | Event::BugRemoved(cell) => {
                    self.board.1.remove(&cell).into_iter().for_each(|feature| self.commands.entity(feature).despawn());
                }
                Event::Steered(_) | Event::Crashed(_) | Event::Stepped { .. } => {}
            }
        }
    }
}

fn lay_garden(snake: Rules<Snake>, mut features: Features) {
    let (board, squares) = (features.board.0, &snake.garden().squares);
    for (cell, square) in
        squares.iter().filter(|(_, square)| !matches!(square, Square::Empty | Square::Head | Square::Body(_)))
    {
        features.place(cell, square);
    }
    let segments =
        snake.body().iter().map(|&cell| features.commands.spawn((Segment, At(cell), ChildOf(board))).id()).collect();
    features
        .commands
        .entity(board)
        .insert((Spine { segments, vacated: None }, BoardLayout::of_grid(squares.size(), 0.5)));
}

fn queue_turn(mut phases: Phases<Snake>) {
    phases.input();
}

fn meet_what_is_ahead(mut phases: Phases<Snake>, mut features: Features) {
    features.carry(phases.run(Snake::matching));
}

/// The tail's entity goes to the front, so that a step costs the same at any length.
fn move_body(
    mut commands: Commands,
    mut phases: Phases<Snake>,
    board: Single<(Entity, &mut Spine)>,
    mut places: Query<&mut At, With<Segment>>,
) {
    let (board, mut spine) = board.into_inner();
    for event in phases.run(Snake::movement) {
        let Event::Stepped { head, grew } = event else { continue };
        let tail = spine.segments.pop_back_if(|_| !grew);
        spine.vacated =
            tail.and_then(|tail| places.get_mut(tail).ok()).map(|mut at| std::mem::replace(&mut at.0, head));
        spine.segments.push_front(tail.unwrap_or_else(|| commands.spawn((Segment, At(head), ChildOf(board))).id()));
    }
}

fn wind_step_timer(mut phases: Phases<Snake>) {
    phases.run(Snake::timers);
}

fn restock_garden(mut phases: Phases<Snake>, mut features: Features) {
    features.carry(phases.run(Snake::level_up));
}
