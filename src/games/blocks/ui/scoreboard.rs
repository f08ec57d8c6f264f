//! The figures on one side of the well, the next piece and the speed on the other.

use bevy::prelude::*;

use crate::{
    games::blocks::{
        play::RIM,
        rules::{Action, Block, Blocks, Piece, Shape, TOP_LEVEL, VISIBLE},
        view::{SYMBOL_SIDE, cell_art, symbol_art},
    },
    kit::{Phrase, phrase},
    shell::{
        board::area_of,
        session::{Clock, Session},
        step::act,
        theme::Tone,
        ui::{
            Style, View, board_slot, column, figure, panel, pause_button, picture, pressable, row, score_figure, text,
            time_figure, watch,
        },
    },
};

const PREVIEW_CELL: f32 = 32.0;

pub(super) fn draw(symbols: bool) -> View {
    let card = |content: Vec<View>| panel(content).pad(18.0, 16.0).gap(12.0).width(190.0);
    let caption = |words| text(Style::Small, Tone::Muted, words);
    let figures = card(vec![
        score_figure(),
        figure(phrase!("blocks-rows"), watch(|blocks: &Blocks, _| Phrase::verbatim(blocks.lines()))),
        time_figure(),
    ]);
    let next = |world: &World| {
        let session = world.get_resource::<Session>()?;
        Some((session.clock != Clock::Paused).then_some(session.game::<Blocks>()?.next()))
    };
    let next = row([])
        .centred()
        .style(|node| node.height = px(2.6 * PREVIEW_CELL))
        .live_children(next, move |shape| shape.map(|shape| preview(shape, symbols)));
    let speeds = row([])
        .gap(6.0)
        .live_children(watch(|blocks: &Blocks, _| (blocks.level(), blocks.earned_level())), |&(level, earned)| {
            (1..=TOP_LEVEL).map(move |speed| speed_button(speed, level, earned))
        });

    let well = area_of(VISIBLE).inflate(RIM).size();
    let slot = board_slot().style(|node| {
        (node.flex_grow, node.flex_basis, node.height, node.aspect_ratio) =
            (0.0, Val::Auto, percent(100), Some(well.x / well.y))
    });
    let side = |cards: Vec<View>, align| {
        column(cards).gap(14.0).grow().style(move |node| (node.align_items, node.min_width) = (align, px(190)))
    };
    let left = side(vec![figures, pause_button()], AlignItems::End);
    let right = side(
        vec![card(vec![caption(phrase!("blocks-next")), next]), card(vec![caption(phrase!("blocks-level")), speeds])],
        AlignItems::Start,
    );
    row([left, slot, right]).level().gap(20.0)
}

fn preview(shape: Shape, symbols: bool) -> View {
    let cells = Piece::appearing(shape).cells().map(|cell| IVec2::new(cell.col, cell.row));
    let (first, last) =
        cells.iter().fold((IVec2::MAX, IVec2::MIN), |(first, last), &cell| (first.min(cell), last.max(cell)));
    let mino = |cell: IVec2| {
        let offset = (cell - first).as_vec2() * PREVIEW_CELL;
        let symbol =
            symbols.then(|| picture(symbol_art(shape)).size(SYMBOL_SIDE * PREVIEW_CELL, SYMBOL_SIDE * PREVIEW_CELL));
        let mino = picture(cell_art(Block::Of(shape))).size(PREVIEW_CELL, PREVIEW_CELL).centred().children(symbol);
        mino.style(|node| {
            (node.position_type, node.left, node.top) = (PositionType::Absolute, px(offset.x), px(offset.y))
        })
    };
    let size = (last - first + 1).as_vec2() * PREVIEW_CELL;
    row(cells.map(mino)).size(size.x, size.y).named(format!("next-{}", shape.letter()))
}

/// The score holds the speed up, so those below it are dimmed.
fn speed_button(speed: u8, level: u8, earned: u8) -> View {
    let (fill, ink) = match speed {
        _ if speed == level => (Tone::Accent, Tone::OnAccent),
        _ if speed < earned => (Tone::Clear, Tone::Muted),
        _ => (Tone::Raised, Tone::Text),
    };
    let button = row([text(Style::Heading, ink, Phrase::verbatim(speed))]).centred().pad(0.0, 6.0).round(10.0).grow();
    pressable(button, format!("speed-{speed}"), fill).for_mouse_only().action(act::<Blocks>(Action::Speed(speed)))
}
