//! The well and its cells.

mod arrangement;
mod effects;
mod lights;
mod outlines;
mod style;
mod warnings;

use bevy::prelude::*;
use recess_rules::{
    Cell, Game,
    blocks::{Block, Blocks, Event, Shape, VISIBLE, WellEvent},
};
use strum::VariantArray;

pub use self::{
    arrangement::Recoil,
    effects::{ALL_CLEAR_COLOR, COMBO_COLOR, QUAD_COLOR, SPIN_COLOR, SURGE_COLOR},
    lights::Flash,
    style::{CellStyle, SYMBOL_SIDE},
    warnings::DangerGlow,
};
use super::entities::{Locked, Mino, RIM, SpawnWells, WellRoot};
use crate::{
    screens::effects::{AnimationSet, MoveTween},
    session::{
        CurrentGame,
        board::{GridPosition, SpawnBoard, area_of, centre_of},
        in_game,
        settings::Settings,
        state::AppState,
        step::RulesEvent,
    },
    ui::art::{Art, placed},
};

/// The opacity of the grid at its full strength.
pub const GRID_ALPHA: f32 = 0.25;
/// How long a full row flashes before the rows above come down.
const FLASH_SECONDS: f32 = 0.11;

pub fn plugin(app: &mut App) {
    app.init_resource::<lights::RecentFlashes>();
    let systems = (
        add_mino_sprites,
        follow_cells,
        hide_field_in_pause,
        outlines::place,
        outlines::place_finish_lines,
        effects::show_events,
        warnings::warn,
        arrangement::arrange_wells,
        effects::play_refusal_sound,
    )
        .chain();
    app.add_systems(
        SpawnBoard(Blocks::ID),
        (add_well_sprites, outlines::spawn, lights::preload, warnings::spawn).after(SpawnWells),
    )
    .add_systems(Update, systems.before(AnimationSet).run_if(in_game::<Blocks>));
}

fn add_well_sprites(
    mut commands: Commands,
    (blocks, settings): (CurrentGame<Blocks>, Res<Settings>),
    roots: Query<Entity, With<WellRoot>>,
) {
    let style = CellStyle::of(&settings.look, blocks.mode());
    let grid_shade = Color::WHITE.with_alpha(GRID_ALPHA * f32::from(settings.look.cells.grid) / 100.0);
    for root in &roots {
        let mut root = commands.entity(root);
        let well = area_of(VISIBLE).inflate(RIM);
        root.with_child((Art::new("blocks/well").shaded(well.size(), Color::WHITE), placed(well.center(), 0.0)));
        root.with_child((
            Art::new("blocks/grid").shaded(area_of(VISIBLE).size(), grid_shade),
            placed(well.center(), 0.1),
        ));
        root.with_child(style.art(Block::Garbage).preloaded(1.0));
        for &shape in Shape::VARIANTS {
            root.with_child(style.art(Block::Of(shape)).preloaded(1.0))
                .with_child(style.symbol(shape).preloaded(SYMBOL_SIDE));
        }
    }
}

fn add_mino_sprites(
    mut commands: Commands,
    (blocks, settings): (CurrentGame<Blocks>, Res<Settings>),
    minoes: Query<(Entity, &Mino, &GridPosition), Added<Mino>>,
) {
    let style = CellStyle::of(&settings.look, blocks.mode());
    for (entity, &Mino(block), position) in &minoes {
        let mut mino = commands.entity(entity);
        mino.insert((style.art(block).sprite(1.0), placed(centre_of(**position), 2.0)));
        if let Block::Of(shape) = block
            && style.has_symbols
        {
            mino.with_child((style.symbol(shape).sprite(SYMBOL_SIDE), placed(Vec2::ZERO, 0.1)));
        }
    }
}

fn follow_cells(
    mut commands: Commands,
    mut events: MessageReader<RulesEvent<Blocks>>,
    blocks: CurrentGame<Blocks>,
    roots: Query<&WellRoot>,
    mut minoes: Query<
        (Entity, &GridPosition, Has<Locked>, &ChildOf, &mut Transform),
        (With<Mino>, Changed<GridPosition>),
    >,
) {
    let events: Vec<&Event> = events.read().map(|event| &**event).collect();
    for (entity, &GridPosition(cell), is_locked, parent, mut transform) in &mut minoes {
        let seat = match roots.get(parent.0) {
            Ok(&WellRoot(seat)) if is_locked => seat,
            // At an expert's speed, a piece that eased would never be shown where it is.
            _ if blocks.mode().is_modern() => {
                *transform = placed(centre_of(cell), transform.translation.z);
                continue;
            }
            _ => {
                commands.entity(entity).insert(MoveTween::to(centre_of(cell), 0.08));
                continue;
            }
        };
        // A dropped piece lands at once. Only a collapse or a rise is animated, starting from each cell's old row.
        let origin_and_delay = |Event(event_seat, event): &&Event| match event {
            _ if *event_seat != seat => None,
            WellEvent::Collapsed(rows) => {
                Some((rows.iter().fold(cell.row, |row, &cleared| row - i32::from(cleared >= row)), FLASH_SECONDS))
            }
            WellEvent::GarbageRaised(rows) => Some(((cell.row + rows).min(VISIBLE.rows() - 1), 0.0)),
            _ => None,
        };
        let (row, delay) = events.iter().rev().find_map(origin_and_delay).unwrap_or((cell.row, 0.0));
        *transform = placed(centre_of(Cell::new(row, cell.col)), transform.translation.z);
        commands.entity(entity).insert(MoveTween::to(centre_of(cell), 0.14).after(delay));
    }
}

fn hide_field_in_pause(
    blocks: CurrentGame<Blocks>,
    state: Res<State<AppState>>,
    mut minoes: Query<(&GridPosition, &mut Visibility), With<Mino>>,
) {
    let top_row = if blocks.mode().is_modern() { -2 } else { -1 };
    for (position, mut visibility) in &mut minoes {
        let is_shown = *state != AppState::Paused && position.row >= top_row;
        visibility.set_if_neq(if is_shown { Visibility::Inherited } else { Visibility::Hidden });
    }
}
