//! Score, combo and items above the board, and below them the clock, the lamp or the race.

use bevy::prelude::*;
use recess_rules::{
    Game, LocalizedText, Ms, Seat,
    link::{COMBO_WINDOW, Item, Level, Link, Mode, RIVAL, Shift, Special, board::tiles},
    tr,
};

use super::{BackgroundSolver, Solvability, maps::journey};
use crate::{
    games::link::ids,
    screens::{
        hud::{
            CompactHud, best_figure, board_slot, clock_text, control_button, figure, filling, meter, pause_button,
            player_name, player_status, round_text, score_figure, seat_color, time_figure, watch,
        },
        stars,
    },
    session::{Session, input::Control, options_form::option_value_text},
    ui::{
        Layout, TextStyle, View,
        art::Art,
        column, icon, live_text, picture, row, spacer, text,
        theme::{ThemeColor, hex},
    },
};

const SURPLUS_COLOR: Color = hex(0xffd45e);
/// The clock turns red when this much time or less is left.
const LOW_TIME: Ms = 15_000;

pub(super) fn draw(link: &Link, has_lamp: bool, layout: Layout) -> View {
    let mode = link.options().mode;
    let first = match link.time_allowed() {
        Some(_) => figure(tr!("level"), watch(|link: &Link, _| LocalizedText::verbatim(link.level()))),
        None => time_figure(),
    };
    let item_buttons = [item_button(Item::Hint, Control::Hint), item_button(Item::Shuffle, ids::SHUFFLE)];
    let (extra_buttons, status_row) = match mode {
        Mode::Classic | Mode::Pocket | Mode::Endless => (vec![], clock()),
        Mode::Arcade => (vec![], clock().child(shift_label()).gap(14.0)),
        Mode::Study => (vec![], row([])),
        Mode::Journey => (vec![], clock().child(level_info(layout)).gap(14.0)),
        Mode::Relaxed => {
            let undo_redo = [("undo", Control::Undo), ("redo", Control::Redo)];
            (
                undo_redo.map(|(symbol, control)| control_button(symbol, control, None).while_playing()).into(),
                board_status(has_lamp, layout),
            )
        }
        Mode::Coop => (vec![item_button(Item::Bomb, ids::BOMB)], players(link, layout)),
        Mode::Race if link.has_party() => {
            (vec![item_button(Item::Bomb, ids::BOMB), item_button(Item::Fog, ids::FOG)], players(link, layout))
        }
        Mode::Race => (vec![item_button(Item::Bomb, ids::BOMB), item_button(Item::Fog, ids::FOG)], race(link)),
    };
    let status_row = column([status_row, special_help(layout)]);
    let buttons: Vec<View> = item_buttons.into_iter().chain(extra_buttons).map(View::while_playing).collect();
    let figures = if link.has_party() {
        let round = round_text(layout.pick(TextStyle::Label, TextStyle::Small, TextStyle::Small));
        if link.people().is_empty() { vec![first, round] } else { vec![first, combo(), round] }
    } else {
        vec![first, score_figure(), combo(), best_figure()]
    };
    if layout.is_upright() {
        return CompactHud { heading: None, figures, status: vec![status_row], buttons, board: board_slot() }
            .arrange(layout, 0.0);
    }
    // These boards are wide, so a phone on its side keeps the figures above too.
    let top =
        row([pause_button()]).children(figures).children([spacer(), row(buttons).gap(layout.pick(8.0, 0.0, 4.0))]);
    column([top.gap(layout.pick(24.0, 0.0, 10.0)), status_row, board_slot()]).gap(layout.pick(6.0, 0.0, 4.0))
}

fn item_button(item: Item, control: Control) -> View {
    let count = watch(move |link: &Link, _| {
        link.own().stock(item).map_or(LocalizedText::verbatim(""), LocalizedText::verbatim)
    });
    control_button(item.into(), control, Some(live_text(TextStyle::Label, ThemeColor::Text, count).on_one_line()))
        .enabled_while(watch(move |link: &Link, _| link.own().stock(item) != Some(0)))
}

fn combo() -> View {
    let live = |link: &Link, now| link.own().live_combo(now).unwrap_or_default();
    let count = watch(move |link, now| LocalizedText::verbatim(format!("×{}", live(link, now).0.max(1))));
    let combo_timer =
        meter(4.0, watch(move |link, now| (live(link, now).1 as f32 / COMBO_WINDOW as f32, ThemeColor::Accent)));
    // The timer is positioned absolutely, so that the figures beside it stay aligned.
    let combo_timer = column([combo_timer]).full_width().style(|node| {
        node.position_type = PositionType::Absolute;
        node.top = percent(100);
    });
    figure(tr!("link-combo"), count).child(combo_timer).style(|node| {
        node.min_width = px(52);
        node.flex_shrink = 0.0;
    })
}

fn clock() -> View {
    let color_for = |left: Ms, normal: ThemeColor| if left <= LOW_TIME { ThemeColor::Danger } else { normal };
    let left = |link: &Link, now| link.time_left(now).unwrap_or_default();
    let fraction = move |link: &Link, now| left(link, now) as f32 / link.time_allowed().unwrap_or(1) as f32;
    let bar = meter(12.0, watch(move |link, now| (fraction(link, now), color_for(left(link, now), ThemeColor::Good))));
    // Matches can earn more time than the level began with. That lies over the full bar as a second one.
    let surplus =
        filling(watch(move |link, now| ((fraction(link, now) - 1.0).max(0.0), ThemeColor::Custom(SURPLUS_COLOR))));
    let bar = bar.child(row([surplus.named("surplus").round(12.0)]).stretch_children().covering());
    let readout = row([]).gap(6.0).width(96.0).live_children(
        watch(move |link, now| left(link, now).div_ceil(1_000)),
        move |&seconds| {
            let symbol = if seconds * 1_000 <= LOW_TIME { "warning" } else { "clock" };
            let text_color = color_for(seconds * 1_000, ThemeColor::Text);
            [
                icon(symbol, text_color, 22.0),
                text(TextStyle::Heading, text_color, clock_text(seconds)).on_one_line().named("clock"),
            ]
        },
    );
    row([readout, bar.grow()])
}

/// Shows the level's name and shift, and the stars that can still be earned.
fn level_info(layout: Layout) -> View {
    let level_and_stars = watch(|link: &Link, now| {
        (link.level(), Level::nth(link.level()).stars(link.time_left(now).unwrap_or_default()))
    });
    row([]).gap(14.0).live_children(level_and_stars, move |&(level, count)| {
        let shift = Some(Level::nth(level).shift).filter(|&shift| shift != Shift::None);
        let label = [journey().name_of(level)]
            .into_iter()
            .chain(shift.map(|shift| option_value_text(Link::ID, "shift", <&str>::from(shift))));
        let label = text(TextStyle::Label, ThemeColor::Text, LocalizedText::list(label.collect())).on_one_line();
        [stars(count, 22.0)].into_iter().chain((!layout.is_upright()).then_some(label))
    })
}

fn shift_label() -> View {
    let shift = watch(|link: &Link, _| option_value_text(Link::ID, "shift", <&str>::from(link.own().shift())));
    live_text(TextStyle::Label, ThemeColor::Text, shift).on_one_line()
}

/// Explains the newest kind of special tile that a level of the journey has.
fn special_help(layout: Layout) -> View {
    let newest = watch(|link: &Link, _| {
        let position = (link.options().mode == Mode::Journey).then(|| Level::nth(link.level()).position)?;
        Special::ALL[1..].iter().copied().rfind(|special| position.contains(special.symbol()))
    });
    row([]).centred().gap(8.0).live_children(newest, move |newest| {
        let Some(special) = newest.map(<&str>::from) else { return Vec::new() };
        let words =
            text(TextStyle::Small, ThemeColor::Muted, tr!("link-special", special = special)).named("special-help");
        let side = layout.pick(26.0, 22.0, 18.0);
        vec![
            picture(Art::stacked("link/tile", &format!("link/{special}"))).size(side, side),
            words.style(|node| node.flex_shrink = 1.0),
        ]
    })
}

#[derive(PartialEq)]
struct BoardStatus {
    lamp: Option<Solvability>,
    is_stuck: bool,
    undos: usize,
}

/// Shows the lamp, or a warning that no move is left, with buttons to undo or shuffle.
fn board_status(has_lamp: bool, layout: Layout) -> View {
    let read = move |world: &World| {
        let link = world.get_resource::<Session>()?.game::<Link>()?;
        let solver = world.try_query::<&BackgroundSolver>()?.single(world).ok()?;
        Some(BoardStatus {
            lamp: has_lamp.then_some(solver.lamp),
            is_stuck: link.own().is_stuck(),
            undos: solver.undos_to_safety(link.board()),
        })
    };
    let show = move |&BoardStatus { lamp, is_stuck, undos }: &BoardStatus| {
        let (symbol, color, label) = match lamp {
            _ if is_stuck => ("warning", ThemeColor::Danger, tr!("link-stuck")),
            Some(lamp) => {
                let (symbol, color) = match lamp {
                    Solvability::Clearable => ("lamp", ThemeColor::Good),
                    Solvability::Spoiled => ("warning", ThemeColor::Danger),
                    Solvability::Looking | Solvability::Unsure => ("lamp", ThemeColor::Muted),
                };
                (symbol, color, tr!("link-lamp-says", lamp = <&str>::from(lamp)))
            }
            None => return Vec::new(),
        };
        let recovery_button = |symbol, control, label| {
            control_button(
                symbol,
                control,
                (!layout.is_compact()).then(|| text(TextStyle::Label, ThemeColor::Text, label)),
            )
        };
        let back = (undos > 0).then(|| recovery_button("rewind", ids::RESCUE, tr!("link-go-back", moves = undos)));
        let shuffle = is_stuck.then(|| recovery_button("shuffle", ids::SHUFFLE, ids::SHUFFLE.label()));
        let message = [
            icon(symbol, color, 22.0),
            text(layout.pick(TextStyle::Label, TextStyle::Small, TextStyle::Label), color, label).named("lamp"),
        ];
        message.into_iter().chain(back).chain(shuffle).collect()
    };
    // The height is fixed, so that the board does not move when a message appears.
    row([]).centred().gap(10.0).style(|node| node.height = px(46)).live_children(read, show).while_playing()
}

/// Shows each player of a party, with their tiles left in a race. A second person at this computer also sees their items.
fn players(link: &Link, layout: Layout) -> View {
    let total = link.tiles_dealt();
    let is_race = link.options().mode == Mode::Race;
    let player = |seat: Seat| {
        let left = move |link: &Link| link.side(seat).map_or(0, |side| tiles(side.board()).count());
        let color = ThemeColor::Custom(seat_color(seat));
        let figure = watch(move |link: &Link, _| match link.side(seat) {
            Some(side) if !is_race => LocalizedText::verbatim(side.score()),
            _ => LocalizedText::verbatim(left(link)),
        });
        let items = (seat != link.viewer() && link.people().contains(&seat)).then(|| items_of(seat));
        let words = row([player_name(seat, ThemeColor::Text), player_status(seat), spacer()]).children(items);
        let words = words
            .child(live_text(TextStyle::Small, ThemeColor::Text, figure).on_one_line().named(format!("figure-{seat}")));
        column([words.gap(6.0), meter(6.0, watch(move |link, _| (1.0 - left(link) as f32 / total as f32, color)))])
            .gap(1.0)
            .style(|node| {
                node.min_width = px(0);
                node.overflow = Overflow::clip_x();
            })
    };
    let count = link.seats().count() as u16;
    row(link.seats().map(player)).in_grid(if layout.is_upright() || count == 4 { 2 } else { count.min(3) }).style(
        |node| {
            node.column_gap = px(layout.pick(24, 20, 20));
            node.row_gap = px(3);
        },
    )
}

fn items_of(seat: Seat) -> View {
    let items = [Item::Hint, Item::Shuffle, Item::Bomb, Item::Fog];
    let stock =
        watch(move |link: &Link, _| items.map(|item| link.side(seat).and_then(|side| side.stock(item)).unwrap_or(0)));
    row([]).gap(4.0).live_children(stock, move |&stock| {
        items.into_iter().zip(stock).filter(|&(_, count)| count > 0).map(|(item, count)| {
            row([
                icon(item.into(), ThemeColor::AccentText, 16.0),
                text(TextStyle::Small, ThemeColor::Text, LocalizedText::verbatim(count)).on_one_line(),
            ])
        })
    })
}

/// Shows how many tiles each player has left.
fn race(link: &Link) -> View {
    let total = link.tiles_dealt();
    let progress_bar = |seat: Seat, name: LocalizedText, color: ThemeColor| {
        let left = move |link: &Link| link.side(seat).map_or(0, |side| tiles(side.board()).count());
        let bar = meter(10.0, watch(move |link, _| (1.0 - left(link) as f32 / total as f32, color)));
        let count =
            live_text(TextStyle::Label, ThemeColor::Text, watch(move |link, _| LocalizedText::verbatim(left(link))));
        row([text(TextStyle::Label, ThemeColor::Muted, name).on_one_line(), bar.grow(), count.on_one_line()])
            .gap(10.0)
            .grow()
    };
    let rival = option_value_text(Link::ID, "rival", <&str>::from(link.options().rival));
    row([progress_bar(Seat::FIRST, tr!("you"), ThemeColor::Good), progress_bar(RIVAL, rival, ThemeColor::Accent)])
        .responsive(|layout, node| node.column_gap = px(layout.pick(32, 12, 32)))
}
