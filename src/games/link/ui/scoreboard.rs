//! Score, combo and items above the board, and below them the clock, the lamp or the race.

use bevy::prelude::*;
use recess_rules::{
    Game, LocalizedText, Ms, Seat,
    link::{COMBO_WINDOW, Item, Level, Link, Mode, RIVAL, Shift, board::tiles},
    tr,
};

use super::{BackgroundSolver, Solvability, maps::journey};
use crate::{
    screens::{
        hud::{board_slot, clock_text, control_button, figure, meter, pause_button, score_figure, time_figure, watch},
        stars,
    },
    session::{Session, input::Control, options_form::term},
    ui::{TextStyle, View, column, icon, live_text, row, spacer, text, theme::ThemeColor},
};

/// With this little left, the clock turns red.
const HURRY: Ms = 15_000;

pub(super) fn draw(link: &Link, has_lamp: bool) -> View {
    let mode = link.options().mode;
    let first = match link.time_allowed() {
        Some(_) => figure(tr!("level"), watch(|link: &Link, _| LocalizedText::verbatim(link.level()))),
        None => time_figure(),
    };
    let helps = [item_button(Item::Hint, Control::Hint), item_button(Item::Shuffle, Control::Shuffle)];
    let (more, line) = match mode {
        Mode::Classic | Mode::Pocket => (vec![], clock()),
        Mode::Journey => (vec![], clock().child(signpost()).gap(14.0)),
        Mode::Relaxed => {
            let jumps = [("undo", Control::Undo), ("redo", Control::Redo)];
            (
                jumps.map(|(symbol, control)| control_button(symbol, control, row([])).while_playing()).into(),
                outlook(has_lamp),
            )
        }
        Mode::Race => (vec![item_button(Item::Bomb, Control::Bomb), item_button(Item::Fog, Control::Fog)], race(link)),
    };
    let top = row([pause_button(), first, score_figure(), combo(), spacer(), row(helps).children(more).gap(8.0)]);
    column([top.gap(24.0), line, board_slot()]).gap(6.0)
}

fn item_button(item: Item, control: Control) -> View {
    let count = watch(move |link: &Link, _| {
        link.own().stock(item).map_or(LocalizedText::verbatim(""), LocalizedText::verbatim)
    });
    control_button(item.into(), control, live_text(TextStyle::Label, ThemeColor::Text, count))
}

fn combo() -> View {
    let live = |link: &Link, now| link.own().live_combo(now).unwrap_or_default();
    let count = watch(move |link, now| LocalizedText::verbatim(format!("×{}", live(link, now).0.max(1))));
    let draining =
        meter(4.0, watch(move |link, now| (live(link, now).1 as f32 / COMBO_WINDOW as f32, ThemeColor::Accent)));
    // Outside the flow, so that the figures beside it stay level.
    let draining = column([draining])
        .full_width()
        .style(|node| (node.position_type, node.top) = (PositionType::Absolute, percent(100)));
    figure(tr!("link-combo"), count).child(draining).style(|node| node.min_width = px(64))
}

fn clock() -> View {
    let tone = |left: Ms, calm: ThemeColor| if left <= HURRY { ThemeColor::Danger } else { calm };
    let left = |link: &Link, now| link.time_left(now).unwrap_or_default();
    let share = move |link: &Link, now| left(link, now) as f32 / link.time_allowed().unwrap_or(1) as f32;
    let bar = meter(12.0, watch(move |link, now| (share(link, now), tone(left(link, now), ThemeColor::Good))));
    let face = row([]).gap(6.0).width(104.0).live_children(
        watch(move |link, now| left(link, now).div_ceil(1_000)),
        move |&seconds| {
            let (symbol, ink) =
                (if seconds * 1_000 <= HURRY { "warning" } else { "clock" }, tone(seconds * 1_000, ThemeColor::Text));
            [icon(symbol, ink, 22.0), text(TextStyle::Heading, ink, clock_text(seconds)).on_one_line().named("clock")]
        },
    );
    row([face, bar.grow()])
}

/// The level's name and shift, and the stars that are still to be had.
fn signpost() -> View {
    let standing = watch(|link: &Link, now| {
        (link.level(), Level::nth(link.level()).stars(link.time_left(now).unwrap_or_default()))
    });
    row([]).gap(14.0).live_children(standing, |&(level, count)| {
        let shift = Some(Level::nth(level).shift).filter(|&shift| shift != Shift::None);
        let words = [journey().name_of(level)]
            .into_iter()
            .chain(shift.map(|shift| term(Link::ID, "shift", <&str>::from(shift))));
        [
            stars(count, 22.0),
            text(TextStyle::Label, ThemeColor::Text, LocalizedText::list(words.collect())).on_one_line(),
        ]
    })
}

#[derive(PartialEq)]
struct Outlook {
    lamp: Option<Solvability>,
    is_stuck: bool,
    undos: usize,
}

/// Says that the board is dead, or what the lamp shows, and offers the ways out.
fn outlook(has_lamp: bool) -> View {
    let read = move |world: &World| {
        let link = world.get_resource::<Session>()?.game::<Link>()?;
        let sight = world.try_query::<&BackgroundSolver>()?.single(world).ok()?;
        Some(Outlook {
            lamp: has_lamp.then_some(sight.lamp),
            is_stuck: link.own().is_stuck(),
            undos: sight.undos_to_safety(link.board()),
        })
    };
    let show = |&Outlook { lamp, is_stuck, undos }: &Outlook| {
        let (symbol, tone, words) = match lamp {
            _ if is_stuck => ("warning", ThemeColor::Danger, tr!("link-stuck")),
            Some(lamp) => {
                let (symbol, tone) = match lamp {
                    Solvability::Clearable => ("lamp", ThemeColor::Good),
                    Solvability::Spoiled => ("warning", ThemeColor::Danger),
                    Solvability::Looking | Solvability::Unsure => ("lamp", ThemeColor::Muted),
                };
                (symbol, tone, tr!("link-lamp-says", lamp = <&str>::from(lamp)))
            }
            None => return Vec::new(),
        };
        let way_out = |symbol, control, label| {
            control_button(symbol, control, text(TextStyle::Label, ThemeColor::Text, label)).pad(12.0, 5.0)
        };
        let back = (undos > 0).then(|| way_out("rewind", Control::Rescue, tr!("link-go-back", moves = undos)));
        let shuffle = is_stuck.then(|| way_out("shuffle", Control::Shuffle, Control::Shuffle.label()));
        let said = [icon(symbol, tone, 22.0), text(TextStyle::Label, tone, words).on_one_line().named("lamp")];
        said.into_iter().chain(back).chain(shuffle).collect()
    };
    // Its height is kept, so that the board does not move when it speaks.
    row([]).centred().gap(10.0).style(|node| node.height = px(38)).live_children(read, show).while_playing()
}

/// How many tiles each has left.
fn race(link: &Link) -> View {
    let all = link.tiles_dealt();
    let lane = |seat: Seat, name: LocalizedText, tone: ThemeColor| {
        let left = move |link: &Link| link.side(seat).map_or(0, |side| tiles(side.board()).count());
        let bar = meter(10.0, watch(move |link, _| (1.0 - left(link) as f32 / all as f32, tone)));
        let count =
            live_text(TextStyle::Label, ThemeColor::Text, watch(move |link, _| LocalizedText::verbatim(left(link))));
        row([text(TextStyle::Label, ThemeColor::Muted, name).on_one_line(), bar.grow(), count.on_one_line()])
            .gap(10.0)
            .grow()
    };
    let rival = term(Link::ID, "rival", <&str>::from(link.options().rival));
    row([lane(Seat::FIRST, tr!("you"), ThemeColor::Good), lane(RIVAL, rival, ThemeColor::Accent)]).gap(32.0)
}
