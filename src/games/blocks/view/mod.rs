//! The well and its cells.

mod effects;

use bevy::prelude::*;
use strum::VariantArray;

use super::{
    play::{Locked, Mino, RIM},
    rules::{Block, Blocks, Event, Shape, VISIBLE},
};
use crate::{
    kit::{Cell, Game},
    shell::{
        art::{Art, placed},
        board::{At, Board, SetBoard, area_of, centre_of},
        motion::{Glide, Motion},
        session::in_game,
        settings::Settings,
        state::AppState,
        step::Happened,
        theme::hex,
    },
};

pub const SYMBOL_SIDE: f32 = 0.44;
/// How long a full row flashes before the rows above come down.
const FLASH: f32 = 0.11;

pub fn plugin(app: &mut App) {
    let systems =
        (dress_minoes, follow_cells, hide_field_in_pause, effects::show_events, effects::sound_refusals).chain();
    app.add_systems(SetBoard(Blocks::ID), build_well)
        .add_systems(Update, systems.before(Motion).run_if(in_game::<Blocks>));
}

fn colour_of(block: Block) -> Color {
    hex(match block {
        Block::Of(Shape::I) => 0xf27d72,
        Block::Of(Shape::O) => 0x4cc3b4,
        Block::Of(Shape::T) => 0xf2b84b,
        Block::Of(Shape::L) => 0x9d8cf5,
        Block::Of(Shape::J) => 0x8fcb5a,
        Block::Of(Shape::S) => 0x5aa9f0,
        Block::Of(Shape::Z) => 0xee8bc3,
        Block::Garbage => 0x7d8496,
    })
}

pub fn cell_art(block: Block) -> Art {
    Art::new("blocks/cell").tinted(colour_of(block))
}

pub fn symbol_art(shape: Shape) -> Art {
    Art::symbol(shape as usize).tinted(hex(0x2a2440))
}

fn build_well(mut commands: Commands, board: Single<Entity, With<Board>>) {
    let (mut board, well) = (commands.entity(*board), area_of(VISIBLE).inflate(RIM));
    board.with_child((Art::new("blocks/well").shaded(well.size(), Color::WHITE), placed(well.center(), 0.0)));
    for &shape in Shape::VARIANTS {
        board
            .with_child(cell_art(Block::Of(shape)).in_reserve(1.0))
            .with_child(symbol_art(shape).in_reserve(SYMBOL_SIDE));
    }
}

fn dress_minoes(mut commands: Commands, settings: Res<Settings>, minoes: Query<(Entity, &Mino, &At), Added<Mino>>) {
    for (entity, &Mino(block), at) in &minoes {
        let mut mino = commands.entity(entity);
        mino.insert((cell_art(block).sprite(1.0), placed(centre_of(**at), 2.0)));
        if let (Block::Of(shape), true) = (block, settings.look.symbols) {
            mino.with_child((symbol_art(shape).sprite(SYMBOL_SIDE), placed(Vec2::ZERO, 0.1)));
        }
    }
}

fn follow_cells(
    mut commands: Commands,
    mut events: MessageReader<Happened<Blocks>>,
    mut minoes: Query<(Entity, &At, Has<Locked>, &mut Transform), (With<Mino>, Changed<At>)>,
) {
    let cleared = events.read().filter_map(|event| match &**event {
        Event::Cleared { rows, .. } => Some(rows.clone()),
        _ => None,
    });
    let cleared = cleared.last().unwrap_or_default();
    for (entity, &At(cell), is_locked, mut transform) in &mut minoes {
        let glide = if is_locked {
            // A dropped piece is down at once; only the collapse is shown, from where each cell was.
            let row = cleared.iter().fold(cell.row, |row, &gone| row - i32::from(gone >= row));
            *transform = placed(centre_of(Cell::new(row, cell.col)), transform.translation.z);
            Glide::to(centre_of(cell), 0.14).after(FLASH)
        } else {
            Glide::to(centre_of(cell), 0.08)
        };
        commands.entity(entity).insert(glide);
    }
}

fn hide_field_in_pause(state: Res<State<AppState>>, mut minoes: Query<(&At, &mut Visibility), With<Mino>>) {
    for (at, mut visibility) in &mut minoes {
        let is_shown = *state != AppState::Paused && at.row >= -1;
        visibility.set_if_neq(if is_shown { Visibility::Inherited } else { Visibility::Hidden });
    }
}
