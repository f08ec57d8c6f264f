//! The panels on either side of a modern well: hold, previews, the last clear and the garbage meter.

use bevy::prelude::*;
use recess_rules::{
    LocalizedText, Ms, Seat,
    blocks::{Blocks, Clear, HoldRule, SKYLINE, Shape, Spin},
    tr,
};

use super::preview;
use crate::{
    games::blocks::{
        entities::{RIM, SIDE_PANEL_WIDTH, WellLayout},
        view::{ALL_CLEAR_COLOR, COMBO_COLOR, CellStyle, QUAD_COLOR, SPIN_COLOR, SURGE_COLOR},
    },
    screens::hud::watch,
    session::board::OnBoard,
    ui::{Layout, TextStyle, View, column, row, text, theme::ThemeColor},
};

const CALLOUT_DURATION: Ms = 2_500;
/// A row that rises by the clock shows on the meter for this long first.
const RISING_ROW_WARNING: Ms = 1_000;
/// The gap between the well and a panel, in cells.
const GAP: f32 = 0.45;
const METER_WIDTH: f32 = 0.26;

/// Returns the views to add as children of the board's slot.
pub(super) fn draw(blocks: &Blocks, style: CellStyle, layout: Layout) -> impl Iterator<Item = View> {
    let mut settings = blocks.own().settings();
    if let Some(exercise) = blocks.exercise() {
        settings.previews = (exercise.queue.len() - 1).min(settings.previews.into()) as u8;
    }
    let wells = WellLayout::of(blocks, layout);
    let has_captions = wells.has_room_for_captions(layout);
    let wells = wells.places.into_iter().filter(|place| !place.is_small());
    let card = move |caption, previews: Vec<View>| card(has_captions.then_some(caption), previews, layout);
    wells.flat_map(move |place| {
        let seat = place.seat;
        let area = place.area();
        let strip = |from: f32, to: f32| OnBoard(Rect::new(from, area.min.y, to, area.max.y));
        let hold = (settings.hold != HoldRule::Off).then(|| card(tr!("blocks-hold"), vec![preview::held(seat, style)]));
        let left = column(hold).children([streak_counter(seat, layout), clear_callout(seat, layout)]).gap(8.0);
        let previews = (0..settings.previews.into()).map(|index| preview::next(seat, index, style));
        let right = column((settings.previews > 0).then(|| card(tr!("blocks-next"), previews.collect())));
        let sides = [
            left.with(strip(area.min.x - SIDE_PANEL_WIDTH, area.min.x - GAP)),
            right.with(strip(area.max.x + GAP, area.max.x + SIDE_PANEL_WIDTH)),
        ];
        let track = Rect::new(area.min.x - METER_WIDTH - 0.08, area.min.y + RIM, area.min.x - 0.08, area.max.y - RIM);
        sides.into_iter().chain([meter(seat).with(OnBoard(track))])
    })
}

fn card(caption: Option<LocalizedText>, previews: Vec<View>, layout: Layout) -> View {
    let (padding, radius) = if caption.is_some() { (8.0, 14.0) } else { (4.0, layout.pick(10.0, 10.0, 8.0)) };
    let caption = caption.map(|caption| text(TextStyle::Small, ThemeColor::Muted, caption).justified_centre());
    column(caption).child(column(previews).gap(6.0)).gap(4.0).pad(padding, padding).round(radius).fill(ThemeColor::Card)
}

fn badge(label: LocalizedText, fill: ThemeColor, color: ThemeColor, layout: Layout) -> View {
    let style = layout.pick(TextStyle::Label, TextStyle::Small, TextStyle::Small);
    let words = text(style, color, label).with(TextLayout::new(Justify::Center, LineBreak::WordOrCharacter));
    column([words]).pad(2.0, layout.pick(5.0, 2.0, 2.0)).round(layout.pick(10.0, 6.0, 6.0)).fill(fill)
}

/// Counts back-to-back clears while they last, and lights up once they have charged a surge.
fn streak_counter(seat: Seat, layout: Layout) -> View {
    let read = watch(move |blocks: &Blocks, _| {
        let chain = blocks.wells().get(seat.index()).map(|well| well.chain()).unwrap_or_default();
        (chain.streak.saturating_sub(1), chain.surge(blocks.options().rules()) > 0)
    });
    column([]).live_children(read, move |&(count, is_charged)| {
        let (fill, color) = if is_charged {
            (ThemeColor::Custom(SURGE_COLOR), ThemeColor::OnAccent)
        } else {
            (ThemeColor::Card, ThemeColor::Text)
        };
        (count > 0).then(|| badge(tr!("blocks-back-to-back", count = count), fill, color, layout).named("streak-count"))
    })
}

/// Names the last clear for a moment, unless it was an ordinary one.
fn clear_callout(seat: Seat, layout: Layout) -> View {
    let last = watch(move |blocks: &Blocks, now| {
        blocks
            .wells()
            .get(seat.index())?
            .last_clear()
            .filter(|&(at, _)| now < at + CALLOUT_DURATION)
            .map(|(_, clear)| clear)
    });
    column([]).gap(layout.pick(6.0, 3.0, 3.0)).live_children(last, move |clear| {
        let Clear { shape, rows, spin, combo, is_perfect_clear, surge, .. } = clear.unwrap_or_default();
        let mut callouts = Vec::new();
        if spin != Spin::None {
            let piece = shape.unwrap_or(Shape::T).letter();
            callouts.push((tr!("blocks-spin", spin = <&str>::from(spin), piece = piece), SPIN_COLOR));
        }
        if rows == 4 || rows > 0 && spin != Spin::None {
            callouts.push((tr!("blocks-cleared", rows = rows), if rows == 4 { QUAD_COLOR } else { SPIN_COLOR }));
        }
        callouts.extend((combo > 1).then(|| (tr!("blocks-combo", count = combo), COMBO_COLOR)));
        callouts.extend((surge > 0).then(|| (tr!("blocks-surge", rows = surge), SURGE_COLOR)));
        callouts.extend(is_perfect_clear.then(|| (tr!("blocks-emptied"), ALL_CLEAR_COLOR)));
        callouts
            .into_iter()
            .map(move |(label, fill)| badge(label, ThemeColor::Custom(fill), ThemeColor::OnAccent, layout))
    })
}

/// Garbage lines that are ready to rise are drawn solid, and those that are still delayed are drawn hollow.
fn meter(seat: Seat) -> View {
    let rows = watch(move |blocks: &Blocks, now| {
        let counts = blocks.wells().get(seat.index()).map(|well| {
            let is_row_near = well.next_row_at().is_some_and(|due| due < now + RISING_ROW_WARNING);
            [well.meter().ready(now), well.meter().waiting() + u32::from(is_row_near)]
        });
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
