//! Level, score, combo, helps and the time, above the board.

use bevy::prelude::px;

use crate::{
    games::link::rules::{COMBO_WINDOW, Link},
    kit::{Ms, Phrase, phrase},
    shell::{
        input::Control,
        theme::Tone,
        ui::{
            Style, View, board_slot, clock_text, column, control_button, figure, icon, live_text, meter, pause_button,
            row, score_figure, spacer, text, watch,
        },
    },
};

/// With this little left, the clock turns red.
const HURRY: Ms = 15_000;

pub(super) fn draw() -> View {
    let count = |read: fn(&Link) -> u32| {
        live_text(Style::Label, Tone::Text, watch(move |link, _| Phrase::verbatim(read(link))))
    };
    let top = row([
        pause_button(),
        figure(phrase!("level"), watch(|link: &Link, _| Phrase::verbatim(link.level()))),
        score_figure(),
        combo(),
        spacer(),
        row([
            control_button("hint", Control::Hint, count(Link::hints)),
            control_button("shuffle", Control::Shuffle, count(Link::shuffles)),
        ])
        .gap(10.0),
    ]);
    column([top.gap(28.0), clock(), board_slot()]).gap(6.0)
}

fn combo() -> View {
    let live = |link: &Link, now| link.live_combo(now).unwrap_or_default();
    let count = watch(move |link, now| Phrase::verbatim(format!("×{}", live(link, now).0.max(1))));
    let draining = meter(4.0, watch(move |link, now| (live(link, now).1 as f32 / COMBO_WINDOW as f32, Tone::Accent)));
    figure(phrase!("link-combo"), count).child(draining).style(|node| node.min_width = px(64))
}

fn clock() -> View {
    let tone = |left: Ms, calm: Tone| if left <= HURRY { Tone::Danger } else { calm };
    let bar = meter(
        12.0,
        watch(move |link: &Link, now| {
            let left = link.time_left(now);
            (left as f32 / link.mode().time_allowed(link.level()) as f32, tone(left, Tone::Good))
        }),
    );
    let face = row([]).gap(6.0).width(104.0).live_children(
        watch(|link: &Link, now| link.time_left(now).div_ceil(1_000)),
        move |&seconds| {
            let (symbol, ink) =
                (if seconds * 1_000 <= HURRY { "warning" } else { "clock" }, tone(seconds * 1_000, Tone::Text));
            [icon(symbol, ink, 22.0), text(Style::Heading, ink, clock_text(seconds)).on_one_line().named("clock")]
        },
    );
    row([face, bar.grow()])
}
