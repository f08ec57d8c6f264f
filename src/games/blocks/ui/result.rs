//! How a game ended, and its charts of pace and attack.

use bevy::prelude::*;
use recess_rules::{
    Game, LocalizedText, Ms, Seat, Status,
    blocks::{Blocks, Mode, RIVAL, Rates},
    tr,
};

use super::{exercises, name_of, review, statistics};
use crate::{
    screens::hud::{figures, player_name, stopwatch_text},
    session::registry::ResultView,
    ui::{TextStyle, View, column, row, text, theme::ThemeColor},
};

const CHART_HEIGHT: f32 = 40.0;

pub(super) fn draw(blocks: &Blocks, now: Ms) -> ResultView {
    let mode = blocks.mode();
    if mode.is_exercise() {
        return exercises::result(blocks);
    }
    let stats = blocks.own().stats();
    let headline = match (mode, blocks.status()) {
        (Mode::Versus, Status::Drawn) => tr!("game-over"),
        (Mode::Versus, status) => {
            tr!("blocks-wins", name = name_of(blocks, if status == Status::Won { Seat::FIRST } else { RIVAL }))
        }
        (Mode::Sprint | Mode::Dig | Mode::Custom, Status::Won) => tr!("blocks-finished-in", time = stopwatch_text(now)),
        (Mode::Ultra, Status::Won) => tr!("blocks-time-up"),
        (Mode::Marathon, Status::Won) => tr!("blocks-marathon-won"),
        (Mode::Survival, _) => tr!("blocks-survived", time = stopwatch_text(now)),
        (Mode::Master, _) => tr!("blocks-graded", grade = blocks.grade(now)),
        _ => tr!("game-over"),
    };
    let [pieces, keys, attack, faults] = statistics::figures(stats, now);
    let rows = (tr!("blocks-rows"), LocalizedText::verbatim(stats.lines));
    let counts = match mode {
        Mode::Versus => {
            let rounds = format!("{} : {}", stats.wins, blocks.well(RIVAL).stats().wins);
            vec![(tr!("blocks-rounds"), LocalizedText::verbatim(rounds)), attack]
        }
        Mode::Sprint | Mode::Dig => vec![pieces, keys, faults],
        Mode::Survival => vec![rows, pieces],
        _ => vec![(tr!("score"), LocalizedText::verbatim(stats.score)), rows],
    };
    ResultView { analysis: analysis(blocks, now), ..ResultView::new(headline, figures(counts, now)) }
}

/// A spectator has none, and nor has a game that ended before it had a course.
fn analysis(blocks: &Blocks, now: Ms) -> Option<View> {
    let well = blocks.well(blocks.viewer());
    let rates = well.timeline().rates(now);
    if blocks.people().is_empty() || well.stats().pieces == 0 {
        return None;
    }
    let mut parts = Vec::new();
    if rates.len() > 1 {
        if blocks.people().len() > 1 {
            parts.push(player_name(well.seat(), ThemeColor::Text).named("chart-owner"));
        }
        let values = |read: fn(&Rates) -> f32| rates.iter().map(read).collect::<Vec<_>>();
        parts.push(chart("blocks-pace-chart", &values(|rates| rates.pieces_per_second), ThemeColor::Accent));
        if blocks.mode().is_modern() {
            parts.push(chart("blocks-attack-chart", &values(|rates| rates.attack_per_minute), ThemeColor::Danger));
        }
    }
    parts.push(review::button().style(|node| node.flex_grow = 0.05));
    Some(row(parts).centred().wrapping().gap(12.0).pad(10.0, 8.0).round(14.0).fill(ThemeColor::Background))
}

fn chart(key: &'static str, values: &[f32], color: ThemeColor) -> View {
    let peak = values.iter().copied().fold(0.0, f32::max);
    let bar = |&value: &f32| {
        let height = (CHART_HEIGHT * value / peak.max(f32::EPSILON)).max(2.0);
        View::default().grow().round(2.0).fill(color).style(|node| node.height = px(height))
    };
    let bars = row(values.iter().map(bar)).gap(1.0).named(key).style(|node| {
        node.height = px(CHART_HEIGHT);
        node.align_items = AlignItems::End;
    });
    let caption = text(TextStyle::Small, ThemeColor::Muted, tr!(key, peak = format!("{peak:.1}")));
    column([bars, caption]).gap(3.0).grow().style(|node| node.min_width = px(130))
}
