//! The cards around the wells, which differ with the mode.

use bevy::prelude::*;
use recess_rules::{
    Game, LocalizedText, Seat,
    blocks::{Action, Blocks, Mode, RIVAL, ROUNDS_TO_WIN, ULTRA_DURATION, master},
    tr,
};

use super::{exercises, match_scoreboard, name_of, preview, side_panels, statistics};
use crate::{
    games::blocks::{
        entities::{WellLayout, WellPlace, extent_of_one, well_area},
        ids,
        view::CellStyle,
    },
    screens::hud::{
        CompactHud, best_figure, board_slot, clock_text, control_button, figure, pause_button, score_figure,
        stopwatch_text, time_figure, watch,
    },
    session::{board::OnBoard, input::Control, registry::GameUi, retry::retry, settings::Settings, step::act},
    ui::{
        Emphasis, Layout, TextStyle, View, accessibility::Role, button, column, icon, icon_button, live_text, panel,
        pressable, row, spacer, text, theme::ThemeColor,
    },
};

const CARD_WIDTH: f32 = 190.0;

pub(super) fn card(content: impl IntoIterator<Item = View>) -> View {
    panel(content).pad(16.0, 14.0).gap(10.0).width(CARD_WIDTH)
}

fn count(label: LocalizedText, read: fn(&Blocks) -> u32) -> View {
    figure(label, watch(move |blocks: &Blocks, _| LocalizedText::verbatim(read(blocks))))
}

pub(super) fn draw(blocks: &Blocks, settings: &Settings, layout: Layout) -> View {
    let mode = blocks.mode();
    let style = CellStyle::of(&settings.look, mode);
    if blocks.match_state().is_some() {
        return match_scoreboard::draw(blocks, style, layout);
    }
    if mode == Mode::Versus {
        return versus(blocks, style, layout);
    }
    if mode.is_exercise() {
        return exercise(blocks, style, layout);
    }
    let has_trainer = settings.aids.is_on(ids::TRAINER) || blocks.options().redoes_faults();
    let level = || count(tr!("blocks-level-reached"), |blocks| blocks.own().level().into());
    let rows_left = || count(tr!("blocks-rows-left"), |blocks| blocks.rows_left().unwrap_or(0));
    let stopwatch = || figure(tr!("time"), watch(|_: &Blocks, now| stopwatch_text(now)));
    let rows = || count(tr!("blocks-rows"), |blocks| blocks.own().stats().lines);
    let mut figures = match mode {
        Mode::Sprint | Mode::Dig => vec![stopwatch(), rows_left()],
        Mode::Survival => vec![stopwatch(), level(), rows()],
        Mode::Master => vec![grade_figure(layout), level(), score_figure(), time_figure()],
        Mode::Custom if blocks.rows_left().is_some() => vec![score_figure(), rows_left(), time_figure()],
        Mode::Ultra => {
            let left = watch(|_: &Blocks, now| clock_text(ULTRA_DURATION.saturating_sub(now).div_ceil(1_000)));
            vec![figure(tr!("blocks-time-left"), left), score_figure(), rows()]
        }
        Mode::Marathon => vec![score_figure(), level(), rows(), time_figure()],
        _ => vec![score_figure(), rows(), time_figure()],
    };
    let mut slot = board_slot();
    if mode.is_modern() {
        slot = slot.children(side_panels::draw(blocks, style, layout));
    }
    if layout.is_compact() {
        return compact(mode, figures, slot, has_trainer, settings, layout);
    }
    figures.extend(mode.is_race().then(statistics::splits));
    figures.push(best_figure());
    let caption = |label| text(TextStyle::Small, ThemeColor::Muted, label);
    let right = match mode {
        Mode::Classic => vec![
            card([
                caption(tr!("blocks-next")),
                row([column([preview::next(Seat::FIRST, 0, style)]).width(128.0)]).centred(),
            ]),
            card([caption(tr!("blocks-level")), speed_buttons()]),
        ],
        _ => [card(statistics::rates())].into_iter().chain(has_trainer.then(|| statistics::trainer(layout))).collect(),
    };
    let left = column([card(figures), pause_and_retry()]).children((mode == Mode::Zen).then(zen_tools));
    beside_well(blocks, left, slot, column(right).child(coach_toggle(settings.aids.is_on(ids::COACH))))
}

fn beside_well(blocks: &Blocks, left: View, slot: View, right: View) -> View {
    let slot = as_wide_as_needed(slot, extent_of_one(blocks).size());
    let side = |cards: View, align| {
        cards.gap(12.0).grow().style(move |node| {
            node.align_items = align;
            node.min_width = px(CARD_WIDTH);
        })
    };
    row([side(left, AlignItems::End), slot, side(right, AlignItems::Start)]).stretch_children().gap(16.0)
}

fn retry_button() -> View {
    let button = icon_button(Emphasis::Plain, "restart", "retry").tooltip(Control::Retry.label());
    button.for_mouse_only().action(retry).unless_watching()
}

fn pause_and_retry() -> View {
    row([retry_button(), pause_button()]).gap(8.0)
}

fn grade_figure(layout: Layout) -> View {
    let grade = figure(tr!("blocks-grade"), watch(|blocks: &Blocks, now| LocalizedText::verbatim(blocks.grade(now))));
    let next = watch(|blocks: &Blocks, _| match master::next_grade_at(blocks.score()) {
        Some(points) => tr!("blocks-next-grade", points = points),
        None => tr!("blocks-last-grade"),
    });
    grade.children((!layout.is_compact()).then(|| live_text(TextStyle::Small, ThemeColor::AccentText, next)))
}

fn exercise(blocks: &Blocks, style: CellStyle, layout: Layout) -> View {
    let board = board_slot().children(side_panels::draw(blocks, style, layout));
    let description = exercises::description(blocks, layout);
    let has_guide = blocks.exercise().is_some_and(|exercise| !exercise.guide.is_empty());
    let trainer = blocks.options().redoes_faults().then(|| statistics::trainer(layout));
    let mut buttons = vec![control_button("undo", Control::Undo, None).unless_watching()];
    buttons.extend((!has_guide).then(|| control_button("hint", Control::Hint, None).unless_watching()));
    if layout.is_compact() {
        let trainer = trainer.map(|trainer| trainer.style(|node| node.min_height = px(24)));
        let status = description.into_iter().chain(trainer).collect();
        return CompactHud { heading: Some(retry_button()), figures: Vec::new(), status, buttons, board }
            .arrange(layout, 200.0);
    }
    let right = column([column(buttons).gap(8.0).width(CARD_WIDTH / 2.0)]).children(trainer);
    beside_well(blocks, column([card(description), pause_and_retry()]), board, right)
}

/// Gives the slot the shape of the board, so that whatever is beside it stays close to the well.
fn as_wide_as_needed(slot: View, board_size: Vec2) -> View {
    slot.style(|node| {
        node.flex_grow = 0.0;
        node.flex_basis = Val::Auto;
        node.height = percent(100);
        node.aspect_ratio = Some(board_size.x / board_size.y);
    })
}

/// A phone leaves out the rates, which the result still gives.
fn compact(
    mode: Mode,
    mut figures: Vec<View>,
    board: View,
    has_trainer: bool,
    settings: &Settings,
    layout: Layout,
) -> View {
    let mut status = Vec::new();
    let mut buttons = Vec::new();
    if layout.is_upright() {
        // The best grade depends on the time, and the grade already stands for the score.
        if mode == Mode::Master {
            _ = figures.remove(2);
        }
        // One line has room for three figures, and the running time is the least of them.
        figures.truncate(if matches!(mode, Mode::Marathon | Mode::Ultra | Mode::Master) { 3 } else { 2 });
    } else {
        status.extend(mode.is_race().then(statistics::splits));
    }
    if mode != Mode::Master || !layout.is_upright() {
        figures.push(best_figure());
    }
    if mode == Mode::Classic {
        let level = live_text(
            TextStyle::Label,
            ThemeColor::Text,
            watch(|blocks: &Blocks, _| LocalizedText::verbatim(blocks.own().level())),
        );
        let next = column([preview::next(Seat::FIRST, 0, CellStyle::of(&settings.look, mode))])
            .width(64.0)
            .pad(4.0, 4.0)
            .round(10.0)
            .fill(ThemeColor::Card);
        let beside_well = column([next, control_button("speed", ids::SPEED, Some(level)).while_playing()]).gap(8.0);
        let board = if layout.is_upright() { board } else { as_wide_as_needed(board, well_area().size()) };
        let board = row([board, beside_well])
            .stretch_children()
            .gap(8.0)
            .grow()
            .style(|node| node.justify_content = JustifyContent::Center);
        return CompactHud { heading: Some(retry_button()), figures, status, buttons, board }.arrange(layout, 150.0);
    }
    if has_trainer {
        status.push(statistics::trainer(layout).style(|node| node.min_height = px(24)));
    }
    if mode == Mode::Zen {
        let tools = [("undo", Control::Undo), ("redo", Control::Redo), ("hint", Control::Hint), ("star", ids::SWEEP)];
        buttons.extend(tools.map(|(symbol, control)| control_button(symbol, control, None).unless_watching()));
    }
    let is_coach_on = settings.aids.is_on(ids::COACH);
    let coach = icon_button(if is_coach_on { Emphasis::Primary } else { Emphasis::Plain }, "robot", "blocks-coach")
        .tooltip(tr!("blocks-coach"));
    figures
        .push(row([coach.action(|world| world.resource_mut::<Settings>().aids.toggle(ids::COACH))]).while_watching());
    CompactHud { heading: Some(retry_button()), figures, status, buttons, board }.arrange(layout, 150.0)
}

/// The score sets a minimum speed, so the speeds below it are dimmed.
fn speed_buttons() -> View {
    let button = |speed: u8, level: u8, earned: u8| {
        let (fill, text_color) = match speed {
            _ if speed == level => (ThemeColor::Accent, ThemeColor::OnAccent),
            _ if speed < earned => (ThemeColor::Clear, ThemeColor::Muted),
            _ => (ThemeColor::Raised, ThemeColor::Text),
        };
        let button = row([text(TextStyle::Heading, text_color, LocalizedText::verbatim(speed))])
            .centred()
            .pad(0.0, 6.0)
            .round(10.0)
            .grow();
        pressable(button, format!("speed-{speed}"), fill)
            .checkable(Role::Radio, speed == level)
            .accessible_name(tr!("blocks-speed-name", speed = speed))
            .for_mouse_only()
            .action(act::<Blocks>(Action::Speed(speed)))
    };
    let levels = watch(|blocks: &Blocks, _| (blocks.own().level(), blocks.earned_level()));
    row([]).gap(6.0).live_children(levels, move |&(level, earned)| {
        (1..=Mode::Classic.top_level()).map(move |speed| button(speed, level, earned))
    })
}

fn zen_tools() -> View {
    let tool = |symbol, control: Control, label| {
        control_button(symbol, control, Some(text(TextStyle::Small, ThemeColor::Text, label))).pad(6.0, 8.0)
    };
    let undo_redo = [("undo", Control::Undo), ("redo", Control::Redo)]
        .map(|(symbol, control)| control_button(symbol, control, None).pad(6.0, 8.0).grow());
    let tools = [
        row(undo_redo).gap(8.0),
        tool("hint", Control::Hint, tr!("control-hint")),
        tool("star", ids::SWEEP, tr!("blocks-sweep")),
    ];
    column(tools).gap(8.0).width(CARD_WIDTH).while_playing()
}

fn coach_toggle(is_on: bool) -> View {
    let toggle = button(if is_on { Emphasis::Primary } else { Emphasis::Plain }, "robot", tr!("blocks-coach"));
    row([toggle.action(|world| world.resource_mut::<Settings>().aids.toggle(ids::COACH))]).while_watching()
}

fn versus(blocks: &Blocks, style: CellStyle, layout: Layout) -> View {
    let player = |seat: Seat| {
        let wins =
            watch(move |blocks: &Blocks, _| blocks.wells().get(seat.index()).map_or(0, |well| well.stats().wins));
        let star = |is_won| {
            if is_won {
                icon("star", ThemeColor::AccentText, 24.0)
            } else {
                icon("star-empty", ThemeColor::Muted, 24.0)
            }
        };
        let stars =
            row([]).gap(2.0).live_children(wins, move |&wins| (0..ROUNDS_TO_WIN).map(move |nth| star(nth < wins)));
        let name = text(
            layout.pick(TextStyle::Heading, TextStyle::Small, TextStyle::Small),
            ThemeColor::Text,
            name_of(blocks, seat),
        )
        .on_one_line();
        if layout.is_compact() {
            return column([name, stars]).centred();
        }
        column([
            row([name, stars]).gap(10.0),
            live_text(TextStyle::Small, ThemeColor::Muted, statistics::summary(seat)).on_one_line(),
        ])
        .centred()
    };
    let banner = |place: WellPlace| {
        let seat = place.seat;
        let has_won =
            watch(move |blocks: &Blocks, _| blocks.round().end.is_some_and(|(_, winner)| winner == Some(seat)));
        let label = || {
            row([text(TextStyle::Heading, ThemeColor::OnAccent, tr!("blocks-round-won")).on_one_line()])
                .pad(18.0, 10.0)
                .round(14.0)
                .fill(ThemeColor::Accent)
        };
        row([]).centred().with(OnBoard(place.area())).live_children(has_won, move |has_won| has_won.then(label))
    };
    let banners = WellLayout::of(blocks, layout).places.into_iter().filter(|place| !place.is_small()).map(banner);
    let board = board_slot().children(side_panels::draw(blocks, style, layout)).children(banners);
    let retry = blocks.retry().map(|_| retry_button());
    if layout.is_compact() {
        let figures = vec![player(Seat::FIRST), player(RIVAL)];
        return CompactHud { heading: retry, figures, status: Vec::new(), buttons: Vec::new(), board }
            .arrange(layout, 130.0);
    }
    let round =
        watch(|blocks: &Blocks, _| tr!("blocks-round", round = blocks.round().number, level = blocks.own().level()));
    let middle = [
        spacer(),
        player(Seat::FIRST),
        spacer(),
        live_text(TextStyle::Label, ThemeColor::Muted, round).on_one_line(),
        spacer(),
        player(RIVAL),
        spacer(),
    ];
    let top = row([pause_button()]).children(middle).child(row(retry).width(44.0)).gap(12.0);
    column([top, board])
}
