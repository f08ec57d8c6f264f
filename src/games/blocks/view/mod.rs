//! The well and its cells.

mod arrangement;
mod effects;
mod outlines;

use bevy::prelude::*;
use recess_rules::{
    Cell, Game,
    blocks::{Block, Blocks, Event, Shape, VISIBLE, WellEvent},
};
use strum::VariantArray;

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
    ui::{
        art::{Art, placed},
        theme::hex,
    },
};

pub const SYMBOL_SIDE: f32 = 0.44;
/// How long a full row flashes before the rows above come down.
const FLASH_SECONDS: f32 = 0.11;

pub fn plugin(app: &mut App) {
    let systems = (
        arrangement::arrange_wells,
        add_mino_sprites,
        follow_cells,
        hide_field_in_pause,
        outlines::place,
        effects::show_events,
        effects::play_refusal_sound,
    )
        .chain();
    app.add_systems(SpawnBoard(Blocks::ID), (add_well_sprites, outlines::spawn).after(SpawnWells))
        .add_systems(Update, systems.before(AnimationSet).run_if(in_game::<Blocks>));
}

pub const fn rgb_of(block: Block) -> u32 {
    match block {
        Block::Of(Shape::I) => 0xf27d72,
        Block::Of(Shape::O) => 0x4cc3b4,
        Block::Of(Shape::T) => 0xf2b84b,
        Block::Of(Shape::L) => 0x9d8cf5,
        Block::Of(Shape::J) => 0x8fcb5a,
        Block::Of(Shape::S) => 0x5aa9f0,
        Block::Of(Shape::Z) => 0xee8bc3,
        Block::Garbage => 0x7d8496,
    }
}

fn color_of(block: Block) -> Color {
    hex(rgb_of(block))
}

pub fn cell_art(block: Block) -> Art {
    Art::new("blocks/cell").tinted(color_of(block))
}

pub fn symbol_art(shape: Shape) -> Art {
    Art::symbol(shape as usize).tinted(hex(0x2a2440))
}

fn add_well_sprites(mut commands: Commands, roots: Query<Entity, With<WellRoot>>) {
    for root in &roots {
        let mut root = commands.entity(root);
        let well = area_of(VISIBLE).inflate(RIM);
        root.with_child((Art::new("blocks/well").shaded(well.size(), Color::WHITE), placed(well.center(), 0.0)));
        root.with_child(cell_art(Block::Garbage).preloaded(1.0));
        for &shape in Shape::VARIANTS {
            root.with_child(cell_art(Block::Of(shape)).preloaded(1.0))
                .with_child(symbol_art(shape).preloaded(SYMBOL_SIDE));
        }
    }
}

fn add_mino_sprites(
    mut commands: Commands,
    settings: Res<Settings>,
    minoes: Query<(Entity, &Mino, &GridPosition), Added<Mino>>,
) {
    for (entity, &Mino(block), position) in &minoes {
        let mut mino = commands.entity(entity);
        mino.insert((cell_art(block).sprite(1.0), placed(centre_of(**position), 2.0)));
        if let Block::Of(shape) = block
            && settings.look.symbols
        {
            mino.with_child((symbol_art(shape).sprite(SYMBOL_SIDE), placed(Vec2::ZERO, 0.1)));
        }
    }
}

fn follow_cells(
    mut commands: Commands,
    mut events: MessageReader<RulesEvent<Blocks>>,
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
