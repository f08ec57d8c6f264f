//! The panels on either side of a modern well: hold, previews, the last clear and the garbage meter.

use bevy::prelude::*;
use recess_rules::{
    LocalizedText, Ms, Seat,
    blocks::{Blocks, Clear, Mode, SKYLINE, Spin},
    tr,
};

use super::preview;
use crate::{
    games::blocks::entities::{RIM, SIDE_PANEL_WIDTH, WellLayout},
    screens::hud::watch,
    session::board::OnBoard,
    ui::{Layout, TextStyle, View, column, row, text, theme::ThemeColor},
};

const CALLOUT_DURATION: Ms = 2_500;
/// The gap between the well and a panel, in cells.
const GAP: f32 = 0.45;
const METER_WIDTH: f32 = 0.26;

/// Returns the views to add as children of the board's slot.
pub(super) fn draw(blocks: &Blocks, symbols: bool, layout: Layout) -> impl Iterator<Item = View> {
    let mode = blocks.mode();
    let wells = WellLayout::of(blocks, layout).places.into_iter().filter(|place| !place.is_small());
    let card = move |caption, previews: Vec<View>| card(caption, previews, layout);
    wells.flat_map(move |place| {
        let seat = place.seat;
        let area = place.area();
        let strip = |from: f32, to: f32| OnBoard(Rect::new(from, area.min.y, to, area.max.y));
        let left = column([card(tr!("blocks-hold"), vec![preview::held(seat, symbols)]), clear_callout(seat, layout)])
            .gap(14.0);
        let right =
            column([card(tr!("blocks-next"), (0..5).map(|index| preview::next(seat, index, symbols)).collect())]);
        let sides = [
            left.with(strip(area.min.x - SIDE_PANEL_WIDTH, area.min.x - GAP)),
            right.with(strip(area.max.x + GAP, area.max.x + SIDE_PANEL_WIDTH)),
        ];
        let track = Rect::new(area.min.x - METER_WIDTH - 0.08, area.min.y + RIM, area.min.x - 0.08, area.max.y - RIM);
        sides.into_iter().chain((mode == Mode::Versus).then(|| meter(seat).with(OnBoard(track))))
    })
}

fn card(caption: LocalizedText, previews: Vec<View>, layout: Layout) -> View {
    // On a phone the cards may be narrower than a word.
    let caption = (!layout.is_compact()).then(|| text(TextStyle::Small, ThemeColor::Muted, caption).justified_centre());
    let padding = layout.pick(8.0, 4.0, 4.0);
    column(caption)
        .child(column(previews).gap(6.0))
        .gap(4.0)
        .pad(padding, padding)
        .round(layout.pick(14.0, 10.0, 8.0))
        .fill(ThemeColor::Card)
}

/// Names the last clear for a moment, unless it was an ordinary one.
fn clear_callout(seat: Seat, layout: Layout) -> View {
    let last = watch(move |blocks: &Blocks, now| {
        let lock = blocks.wells().get(seat.index()).and_then(|well| well.last_clear());
        lock.filter(|&(at, _)| now < at + CALLOUT_DURATION).map(|(_, clear)| clear).unwrap_or_default()
    });
    column([]).gap(6.0).live_children(
        last,
        move |&Clear { rows, spin, is_back_to_back, combo, is_perfect_clear: has_emptied }| {
            let callouts = [
                (spin != Spin::None).then(|| (tr!("blocks-spin", spin = <&str>::from(spin)), ThemeColor::AccentText)),
                (rows == 4 || rows > 0 && spin != Spin::None)
                    .then(|| (tr!("blocks-cleared", rows = rows), ThemeColor::Text)),
                is_back_to_back.then(|| (tr!("blocks-back-to-back"), ThemeColor::Good)),
                (combo > 1).then(|| (tr!("blocks-combo", count = combo), ThemeColor::Text)),
                has_emptied.then(|| (tr!("blocks-emptied"), ThemeColor::AccentText)),
            ];
            callouts.into_iter().flatten().map(move |(label, color)| {
                text(layout.pick(TextStyle::Label, TextStyle::Small, TextStyle::Small), color, label)
                    .justified_centre()
                    .breaking_anywhere()
            })
        },
    )
}

/// Garbage lines that are ready to rise are drawn solid, and those that are still delayed are drawn hollow.
fn meter(seat: Seat) -> View {
    let rows = watch(move |blocks: &Blocks, now| {
        let counts = blocks.wells().get(seat.index()).map(|well| [well.meter().ready(now), well.meter().waiting()]);
        counts.unwrap_or_default().map(|rows| rows.min(SKYLINE as u32))
    });
    let bar = |rows: u32| {
        row([]).round(3.0).style(move |node| node.height = percent(100.0 * rows as f32 / f32::from(SKYLINE)))
    };
    column([]).style(|node| node.justify_content = JustifyContent::End).live_children(rows, move |&[ready, total]| {
        let waiting =
            (total > ready).then(|| bar(total - ready).border(2.0, ThemeColor::Danger).named("garbage-waiting"));
        waiting.into_iter().chain((ready > 0).then(|| bar(ready).fill(ThemeColor::Danger).named("garbage-ripe")))
    })
}
