//! What lies on the lawn without being there: the ghost of the best game, and the autopilot's route.

use bevy::prelude::*;
use recess_rules::{
    AnyPlaythrough, Cell, Game, SeatController, Status,
    snake::{Mode, Snake, bot::SnakeBot},
};

use super::{
    body::{Pose, canvas, strands},
    ribbon::Ribbon,
};
use crate::{
    session::{
        CurrentGame,
        board::{Board, BoardLayout},
        bots::Bots,
        persistence::PersonalBest,
        settings::Settings,
    },
    ui::{
        art::{Art, placed},
        theme::hex,
    },
};

const ROUTE_HALF_WIDTH: f32 = 0.06;

#[derive(Component)]
pub struct Ghost {
    play: Box<dyn AnyPlaythrough>,
    vacated: Option<Cell>,
    /// Where its head is, until its game ends.
    pub head: Option<Cell>,
}

#[derive(Component)]
pub(super) struct GhostHead;

#[derive(Component)]
pub struct Route;

fn ghost_skin(settings: &Settings) -> Color {
    hex(settings.look.theme.pick(0xdfe8ff, 0x56648a)).with_alpha(0.22)
}

pub(super) fn lay_route(
    mut commands: Commands,
    board: Single<Entity, With<Board>>,
    mut materials: ResMut<Assets<ColorMaterial>>,
) {
    commands.entity(*board).with_child((Route, canvas(&mut materials, 0.6)));
}

/// The best game arrives from the disk a moment after the board.
pub(super) fn raise_ghost(
    mut commands: Commands,
    (snake, rival, settings): (CurrentGame<Snake>, Res<PersonalBest>, Res<Settings>),
    board: Single<Entity, With<Board>>,
    ghosts: Query<(), With<Ghost>>,
    mut materials: ResMut<Assets<ColorMaterial>>,
) {
    if let Some(best) =
        rival.game.as_ref().filter(|_| settings.aids.ghost && snake.options().mode != Mode::Duel && ghosts.is_empty())
    {
        let head =
            (GhostHead, Art::new("shapes/disc").shaded(Vec2::ONE, ghost_skin(&settings)), placed(Vec2::ZERO, 0.1));
        let ghost = Ghost { play: best.duplicate(), vacated: None, head: None };
        commands.entity(*board).with_child((ghost, canvas(&mut materials, 0.4), children![head]));
    }
}

pub(super) fn walk_ghost(
    (snake, settings): (CurrentGame<Snake>, Res<Settings>),
    layout: Single<&BoardLayout>,
    ghost: Single<(&mut Ghost, &mut Mesh2d, &mut Visibility)>,
    mut head: Single<&mut Transform, With<GhostHead>>,
    mut meshes: ResMut<Assets<Mesh>>,
) {
    let (mut ghost, mut mesh, mut visibility) = ghost.into_inner();
    let ends = |play: &dyn AnyPlaythrough| {
        play.of::<Snake>()
            .map(|play| play.game().own())
            .map(|own| (own.steps(), own.body().len(), own.body().back().copied()))
    };
    while let (Some((steps, length, tail)), true) = (ends(&*ghost.play), ghost.play.take_step(snake.now())) {
        if let Some((_, after, _)) = ends(&*ghost.play).filter(|&(after, ..)| after > steps) {
            ghost.vacated = tail.filter(|_| after == length);
        }
    }
    let Ghost { play, vacated, head: place } = &mut *ghost;
    let best = play.of::<Snake>().map(|play| play.game()).filter(|best| best.status() == Status::Playing);
    *place = best.map(|best| best.own().head());
    visibility.set_if_neq(if best.is_some() { Visibility::Inherited } else { Visibility::Hidden });
    if let Some(best) = best {
        let glides = best.own().steps() > 0 && !settings.look.reduced_motion;
        let (cells, progress) =
            (Vec::from(best.own().body().clone()), if glides { best.step_progress(snake.now()) } else { 1.0 });
        let mut ribbon = Ribbon::new(layout.unit().recip(), ghost_skin(&settings));
        head.translation =
            Pose { arena: best.arena(), cells: &cells, vacated: *vacated, progress }.draw(&mut ribbon, &[]).extend(0.1);
        mesh.0 = ribbon.into_mesh(&mut meshes);
    }
}

pub(super) fn trace_route(
    (snake, settings): (CurrentGame<Snake>, Res<Settings>),
    board: Single<(Ref<Bots<Snake>>, Ref<BoardLayout>)>,
    mut mesh: Single<&mut Mesh2d, With<Route>>,
    mut meshes: ResMut<Assets<Mesh>>,
) {
    let (pilots, layout) = &*board;
    if !pilots.is_changed() && !layout.is_changed() {
        return;
    }
    let mut ribbon = Ribbon::new(layout.unit().recip(), hex(settings.look.theme.pick(0xffd45e, 0xc9801a)));
    for pilot in
        pilots.of_type::<SnakeBot>().filter(|pilot| settings.aids.route && snake.options().bot(pilot.seat()).is_none())
    {
        let mut cells: Vec<Cell> =
            [snake.player_snake(pilot.seat()).head()].into_iter().chain(pilot.route(&snake)).collect();
        cells.reverse();
        for strand in strands(&Pose { arena: snake.arena(), cells: &cells, vacated: None, progress: 1.0 }) {
            ribbon.add_strand(&strand, |_| ROUTE_HALF_WIDTH);
        }
    }
    mesh.0 = ribbon.into_mesh(&mut meshes);
}
