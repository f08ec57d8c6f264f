//! The scoreboard of a party's match: each well has its player's name, and the target has a frame.

use bevy::prelude::*;
use recess_rules::{
    Game, Seat,
    blocks::{Action, Blocks},
    tr,
};

use super::{controls::act_for, side_panels, statistics};
use crate::{
    games::blocks::{
        entities::{WellLayout, WellPlace},
        ids,
        view::CellStyle,
    },
    screens::hud::{
        CompactHud, board_slot, control_button, pause_button, player_name, player_status, round_text, stopwatch_text,
        watch,
    },
    session::board::OnBoard,
    ui::{FaintHighlight, Layout, TextStyle, View, column, icon, live_text, pressable, row, text, theme::ThemeColor},
};

pub(super) fn draw(blocks: &Blocks, style: CellStyle, layout: Layout) -> View {
    let wells = WellLayout::of(blocks, layout);
    let viewer = blocks.viewer();
    let has_choice =
        blocks.has_attacks() && blocks.match_state().is_some_and(|state| state.opponents(viewer).count() > 1);
    let mut board = board_slot().children(side_panels::draw(blocks, style, layout));
    for &place in &wells.places {
        board = board.child(label(place, &wells).with(OnBoard(wells.label_area(place)))).child(overlay(place, viewer));
        let is_opponent = blocks.match_state().is_some_and(|state| !state.are_allies(viewer, place.seat));
        if has_choice && is_opponent && blocks.people().contains(&viewer) {
            board = board.child(target_button(place, viewer).with(OnBoard(wells.target_area(place))));
        }
    }
    let has_clock = blocks.mode().is_race() || blocks.mode() == recess_rules::blocks::Mode::Master;
    let figure = if has_clock {
        live_text(
            TextStyle::Heading,
            ThemeColor::Text,
            watch(|blocks: &Blocks, now| stopwatch_text(now.saturating_sub(blocks.round().began))),
        )
    } else if blocks.people().is_empty() {
        row([])
    } else {
        live_text(TextStyle::Small, ThemeColor::Muted, statistics::summary(viewer))
    };
    let next_target = has_choice.then(|| control_button("target", ids::TARGET, None).while_playing());
    if layout.is_compact() {
        let heading = column([round_text(TextStyle::Small)]).children(has_clock.then(|| figure.justified_centre()));
        let heading = row([heading.grow()]).children(next_target).grow();
        return CompactHud {
            heading: Some(heading),
            figures: Vec::new(),
            status: Vec::new(),
            buttons: Vec::new(),
            board,
        }
        .arrange(layout, 170.0);
    }
    let top = row([
        pause_button(),
        figure.on_one_line().grow(),
        round_text(TextStyle::Label),
        row(next_target).grow().style(|node| node.justify_content = JustifyContent::End),
    ]);
    column([top.gap(12.0), board])
}

fn label(place: WellPlace, wells: &WellLayout) -> View {
    let seat = place.seat;
    let rows_left = watch(move |blocks: &Blocks, _| blocks.rows_left_of(seat));
    let rows_left = row([]).live_children(rows_left, move |rows| {
        rows.map(|rows| {
            text(TextStyle::Small, ThemeColor::Good, tr!("blocks-rows-to-go", rows = rows))
                .on_one_line()
                .named(format!("rows-left-{seat}"))
        })
    });
    let name = player_name(seat, ThemeColor::Text);
    let status = [rows_left, player_status(seat)];
    let lines = if !place.is_small() {
        column([row([name]).children(status).gap(6.0)])
    } else if wells.has_status_lines {
        column([row([name]), row(status).gap(6.0)])
    } else {
        column([row([name])])
    };
    lines.style(|node| {
        node.overflow = Overflow::clip_x();
        node.padding.left = px(4);
    })
}

/// Frames the viewer's target, and dims a well that is out.
fn overlay(place: WellPlace, viewer: Seat) -> View {
    let seat = place.seat;
    let read = watch(move |blocks: &Blocks, _| {
        let has_rivals = blocks.wells().len() > 2 && !blocks.people().is_empty();
        (
            has_rivals && blocks.target_of(viewer) == Some(seat),
            blocks.match_state().is_some_and(|state| state.is_out(seat)),
        )
    });
    let show = move |&(is_target, is_out): &(bool, bool)| {
        let frame = || {
            row([icon("target", ThemeColor::Danger, 20.0)])
                .covering()
                .pad(2.0, 2.0)
                .round(8.0)
                .border(3.0, ThemeColor::Danger)
                .style(|node| node.align_items = AlignItems::Start)
                .named(format!("target-{seat}"))
        };
        let shade = || {
            row([icon("close", ThemeColor::Custom(Color::WHITE), 28.0)])
                .centred()
                .covering()
                .round(8.0)
                .fill(ThemeColor::Custom(Color::BLACK.with_alpha(0.55)))
        };
        is_out.then(shade).into_iter().chain(is_target.then(frame)).map(|view| view.with(Pickable::IGNORE))
    };
    View::default().with((OnBoard(place.area()), Pickable::IGNORE)).live_children(read, show)
}

fn target_button(place: WellPlace, viewer: Seat) -> View {
    let seat = place.seat;
    pressable(View::default().round(8.0), format!("aim-{seat}"), ThemeColor::Clear)
        .accessible_name(tr!("blocks-aim-name", seat = seat.0))
        .with(FaintHighlight)
        .for_mouse_only()
        .action(move |world| world.commands().queue(act_for(viewer, Action::Target(seat))))
        .unless_watching()
}
