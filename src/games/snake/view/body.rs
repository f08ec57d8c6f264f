//! The body glides through each step, from the cells that it had to those that it has.

use std::collections::VecDeque;

use bevy::{camera::visibility::NoFrustumCulling, prelude::*, sprite_render::AlphaMode2d};
use recess_rules::{
    Cell, Dir, Game,
    snake::{Arena, Event, Snake, Square},
};

use super::{ribbon::Ribbon, skin_of};
use crate::{
    games::snake::entities::{Segment, Spine},
    platform::redraw::RedrawPolicy,
    session::{
        CurrentGame,
        board::{BoardLayout, GridPosition, centre_of},
        settings::Settings,
        state::AppState,
        step::RulesEvent,
    },
    ui::art::placed,
};

const HALF_WIDTH: f32 = 0.36;
const TAPER_LENGTH: f32 = 2.2;
/// The tail reaches this far past the middle of its cell.
const TAIL_TIP: f32 = 0.42;
/// A meal is digested this many cells behind the head.
const BULGE_REACH: f32 = 14.0;

#[derive(Component, Default)]
pub(super) struct Body {
    /// The step of each recent meal.
    meals: VecDeque<u64>,
    /// Where the head is drawn.
    pub(super) front: Vec2,
    /// What the mesh was last shaped for: steps, progress, and the size of a cell.
    shaped: Option<(u64, f32, f32)>,
}

/// Where a snake lies, so far through a step.
pub(super) struct Pose<'a> {
    pub arena: &'a Arena,
    /// Head first.
    pub cells: &'a [Cell],
    pub vacated: Option<Cell>,
    pub progress: f32,
}

impl Pose<'_> {
    /// Adds the body to a ribbon, and gives the place of its head. `bulges` are in cells behind that.
    pub(super) fn draw(&self, ribbon: &mut Ribbon, bulges: &[f32]) -> Vec2 {
        let strands = strands(self);
        let length = self.cells.len() as f32 - 1.0 - if self.vacated.is_none() { 1.0 - self.progress } else { 0.0 };
        for strand in &strands {
            ribbon.add_strand(strand, |along| half_width(along, length + TAIL_TIP, bulges));
        }
        strands[0][0]
    }
}

/// What shows a [`Ribbon`].
pub(super) fn canvas(materials: &mut Assets<ColorMaterial>, layer: f32) -> impl Bundle {
    let material = materials.add(ColorMaterial { alpha_mode: AlphaMode2d::Blend, ..default() });
    (Mesh2d::default(), MeshMaterial2d(material), NoFrustumCulling, placed(Vec2::ZERO, layer))
}

pub(super) fn dress_spines(
    mut commands: Commands,
    spines: Query<Entity, Added<Spine>>,
    mut materials: ResMut<Assets<ColorMaterial>>,
) {
    spines.iter().for_each(|spine| _ = commands.entity(spine).insert((Body::default(), canvas(&mut materials, 2.0))));
}

pub(super) fn count_meals(
    mut events: MessageReader<RulesEvent<Snake>>,
    snake: CurrentGame<Snake>,
    mut bodies: Query<(&Spine, &mut Body)>,
) {
    for event in events.read() {
        let Event::Ate { seat, .. } = **event else { continue };
        for (_, mut body) in bodies.iter_mut().filter(|(spine, _)| spine.seat == seat) {
            let steps = snake.player_snake(seat).steps();
            body.meals.push_back(steps);
            body.meals.retain(|&meal| (steps - meal) as f32 <= BULGE_REACH);
        }
    }
}

pub(super) fn shape_bodies(
    snake: CurrentGame<Snake>,
    (settings, state, mut pace): (Res<Settings>, Res<State<AppState>>, ResMut<RedrawPolicy>),
    layout: Single<&BoardLayout>,
    places: Query<&GridPosition, With<Segment>>,
    mut bodies: Query<(&Spine, &mut Body, &mut Mesh2d)>,
    mut meshes: ResMut<Assets<Mesh>>,
) {
    for (spine, mut body, mut mesh) in &mut bodies {
        let (player_snake, steps) = (snake.player_snake(spine.seat), snake.player_snake(spine.seat).steps());
        let is_newly_laid = spine.vacated.is_none() && body.meals.back() != Some(&steps);
        let glides = snake.clock_runs() && player_snake.is_alive() && !settings.look.reduced_motion && !is_newly_laid;
        let progress = if glides { snake.step_progress(snake.now()) } else { 1.0 };
        if glides && *state == AppState::Playing {
            pace.request_frame();
        }
        let shape = Some((steps, progress, layout.unit()));
        if std::mem::replace(&mut body.shaped, shape) == shape {
            continue;
        }
        let cells: Vec<Cell> = places.iter_many(&spine.segments).map(|at| at.0).collect();
        let bulges: Vec<f32> = body.meals.iter().map(|&meal| (steps - meal) as f32 + progress - 1.0).collect();
        let mut ribbon = Ribbon::new(layout.unit().recip(), skin_of(spine.seat));
        body.front =
            Pose { arena: snake.arena(), cells: &cells, vacated: spine.vacated, progress }.draw(&mut ribbon, &bulges);
        mesh.0 = ribbon.into_mesh(&mut meshes);
    }
}

fn half_width(along: f32, length: f32, bulges: &[f32]) -> f32 {
    let taper = ((length - along) / TAPER_LENGTH.min(length)).clamp(0.0, 1.0);
    let swelling = |&at: &f32| (-((along - at) / 0.55).powi(2)).exp() * (1.0 - at / BULGE_REACH).max(0.0);
    HALF_WIDTH * (taper * (2.0 - taper)).sqrt() * (1.0 + 0.42 * bulges.iter().map(swelling).fold(0.0, f32::max))
}

/// The middle line of the body from head to tail, cut where it passes a portal or a joined edge.
pub(super) fn strands(&Pose { arena, cells, vacated, progress }: &Pose) -> Vec<Vec<Vec2>> {
    let trail: Vec<Cell> = cells.iter().copied().chain(vacated).collect();
    // Each link is the way from a cell to the next towards the head.
    let link = |behind: Cell, ahead: Cell| match arena.squares.get(behind) {
        Some(Square::Body(dir)) if arena.beyond(behind, dir) == ahead => dir,
        _ => Dir::ALL.into_iter().find(|&dir| arena.beyond(behind, dir) == ahead).unwrap_or(Dir::Right),
    };
    let (first, last) =
        (1.0 - progress, (cells.len() - 1) as f32 + if vacated.is_some() { 1.0 - progress } else { 0.0 });
    let mut strands = vec![Vec::new()];
    for (index, pair) in trail.windows(2).enumerate() {
        let (ahead, behind) = (pair[0], pair[1]);
        let back = -centre_of(Cell::default().step(link(behind, ahead)));
        let (from, to) = ((first - index as f32).max(0.0), (last - index as f32).min(1.0));
        let is_cut = centre_of(ahead) + back != centre_of(behind);
        let point = |share: f32| {
            if share <= 0.5 { centre_of(ahead) + back * share } else { centre_of(behind) - back * (1.0 - share) }
        };
        let mut strand = strands.pop().unwrap_or_default();
        strand.extend((index == 0).then(|| point(from)));
        if is_cut && from <= 0.5 && to > 0.5 {
            strand.push(point(0.5));
            strands.push(std::mem::replace(&mut strand, vec![centre_of(behind) - back / 2.0]));
        }
        strand.push(point(to));
        strands.push(strand);
    }
    for strand in &mut strands {
        strand.dedup_by(|a, b| a.distance(*b) < 1e-3);
    }
    match strands.last_mut().map(Vec::as_mut_slice) {
        Some([.., before, tip]) => *tip += (*tip - *before).normalize() * TAIL_TIP,
        Some([]) => strands[0].push(centre_of(cells[0])),
        _ => {}
    }
    strands
}
