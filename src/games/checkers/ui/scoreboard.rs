//! The seats, whose turn it is, and the buttons for a move, beside the board.

use bevy::prelude::*;
use recess_rules::{
    Game, LocalizedText, Seat, Status,
    checkers::{Checkers, Colour, Mode, Options, Skill},
    tr,
};

use super::{puzzles::title_of, review};
use crate::{
    games::checkers::{
        entities::Carried,
        ids,
        view::{marble_art, name_of, player_of, symbol_art},
    },
    screens::hud::{
        CompactHud, best_figure, board_slot, connection_of, control_button, lead_over_best, pause_button, watch,
    },
    session::{Session, input::Control, party::seat_name},
    ui::{
        Layout, TextStyle, View, button_row, column, live_text, panel, picture, row, spacer, text,
        theme::{Palette, ThemeColor},
    },
};

pub(super) fn draw(options: &Options, symbols: bool, layout: Layout) -> View {
    let turn = live_text(TextStyle::Heading, ThemeColor::Text, turn_text).breaking_anywhere().grow().named("turn");
    let seats = options.seats_from(Seat::FIRST).filter(|&seat| !options.is_obstacle(seat));
    // Six seats leave no height for the best result, or for a line to each button.
    let is_crowded = options.seats > 4;
    let seats = panel(seats.map(|seat| seat_line(seat, options.colour(seat), symbols, is_crowded, layout))).gap(2.0);
    let seats =
        if layout.is_compact() { seats.pad(2.0, 2.0).in_grid(layout.pick(1, 2, 1)) } else { seats.pad(6.0, 6.0) };
    let warning =
        watch(|checkers: &Checkers, _| checkers.status() == Status::Playing && checkers.position().must_leave_corner());
    let warning = column([]).live_children(warning, |applies| {
        applies.then(|| text(TextStyle::Small, ThemeColor::AccentText, tr!("checkers-must-leave")))
    });
    let button = |symbol, control: Control| {
        let has_label = !is_crowded || layout.is_compact();
        let label = has_label.then(|| text(TextStyle::Label, ThemeColor::Text, control.label()));
        control_button(symbol, control, label).while_playing()
    };
    let has_open_move = |world: &World| {
        Some(
            world
                .try_query::<&Carried>()
                .is_some_and(|mut carried| carried.iter(world).any(|carried| carried.as_move().is_some())),
        )
    };
    let buttons = vec![
        button("check", ids::DONE).enabled_while(has_open_move),
        button("hint", Control::Hint)
            .enabled_while(|world| world.get_resource::<Session>().map(Session::awaits_player))
            .when_local(),
        button("undo", Control::Undo),
    ];
    let instructions = puzzle_instructions(options, layout);
    if layout.is_compact() {
        let status = vec![instructions.unwrap_or(seats), warning];
        return CompactHud { heading: Some(turn), figures: Vec::new(), status, buttons, board: board_slot() }
            .arrange(layout, 204.0);
    }
    let side = column([row([pause_button(), turn]).gap(12.0), seats, lead_over_best(), warning]).children(instructions);
    let side = if is_crowded {
        side.child(spacer()).child(button_row(buttons).gap(6.0))
    } else {
        side.child(best_figure()).child(spacer()).children(buttons)
    };
    row([side.gap(8.0).width(270.0), board_slot()]).stretch_children().gap(16.0)
}

/// In a replay, the review takes the place of the buttons.
pub(super) fn draw_replay(options: &Options, layout: Layout) -> View {
    let turn = live_text(TextStyle::Heading, ThemeColor::Text, turn_text).breaking_anywhere().named("turn");
    let player = |seat| {
        let name = live_text(TextStyle::Small, ThemeColor::Text, move |world| player_text(world, seat));
        row([marble(options.colour(seat), 16.0, false), name.breaking_anywhere()]).gap(4.0)
    };
    let players = row(options.seats_from(Seat::FIRST).map(player)).wrapping().style(|node| node.column_gap = px(12));
    let heading = if layout.is_compact() { column([players]) } else { column([turn, players]).gap(4.0) };
    let side = column([heading, review::draw(*options, layout)]).gap(layout.pick(8.0, 4.0, 2.0));
    if layout.is_upright() {
        return column([side, board_slot()]).gap(4.0);
    }
    row([side.width(layout.pick(320.0, 0.0, 290.0)), board_slot()]).stretch_children().gap(16.0)
}

/// Draws the goal of a puzzle or the text of a lesson.
fn puzzle_instructions(options: &Options, layout: Layout) -> Option<View> {
    let aim = text(TextStyle::Label, ThemeColor::AccentText, tr!("checkers-task-aim", moves = options.puzzle()?.moves));
    let advice = if options.mode == Mode::Lesson {
        tr!("checkers-lesson-text", level = options.level)
    } else {
        tr!("checkers-puzzle-text", obstacles = options.puzzle()?.obstacles.len())
    };
    Some(
        panel([aim, text(layout.pick(TextStyle::Body, TextStyle::Small, TextStyle::Small), ThemeColor::Text, advice)])
            .pad(layout.pick(14.0, 10.0, 8.0), layout.pick(12.0, 8.0, 6.0))
            .gap(4.0),
    )
}

pub(super) fn turn_text(world: &World) -> Option<LocalizedText> {
    let session = world.get_resource::<Session>()?;
    let checkers = session.game::<Checkers>()?;
    let mover = checkers.mover();
    let own = session.remote.and_then(|remote| remote.seat);
    Some(match session.status() {
        _ if checkers.options().puzzle().is_some() => title_of(checkers.options()),
        Status::Playing if own == Some(mover) => tr!("online-your-turn"),
        Status::Playing => tr!("checkers-turn", seat = player_of(session, mover)),
        _ => tr!("game-over"),
    })
}

fn player_text(world: &World, seat: Seat) -> Option<LocalizedText> {
    let options = world.get_resource::<Session>()?.game::<Checkers>()?.options();
    let strength = |skill: Skill| options.rating.unwrap_or(u8::from(skill).into()).to_string();
    let bot = options.bot(seat).map(|skill| tr!("checkers-bot", skill = strength(skill)));
    let default_name = || LocalizedText::list([name_of(options.colour(seat))].into_iter().chain(bot).collect());
    Some(seat_name(world, seat).unwrap_or_else(default_name))
}

pub(super) fn standing_text(world: &World, seat: Seat) -> Option<(LocalizedText, ThemeColor)> {
    let checkers = world.get_resource::<Session>()?.game::<Checkers>()?;
    let position = checkers.position();
    let standings = checkers.standings();
    let connection = if standings.plays(seat) { connection_of(world, seat) } else { None };
    if let Some((_, ThemeColor::Danger)) = connection {
        return connection;
    }
    let progress = match standings.rank(seat) {
        _ if standings.has_resigned(seat) => tr!("checkers-has-resigned"),
        Some(place) => tr!("checkers-place", place = place),
        None if standings.plays(seat) => {
            let home = (position.marbles(seat) & checkers.options().goal(seat)).len();
            tr!("checkers-progress", home = home, moves = position.moves_made(seat))
        }
        None => tr!("checkers-not-playing"),
    };
    Some((
        LocalizedText::list([progress].into_iter().chain(connection.map(|(ping, _)| ping)).collect()),
        ThemeColor::Muted,
    ))
}

pub(super) fn marble(colour: Colour, side: f32, symbols: bool) -> View {
    picture(marble_art(colour))
        .size(side, side)
        .centred()
        .children(symbols.then(|| picture(symbol_art(colour)).size(side / 2.0, side / 2.0)))
}

fn seat_line(seat: Seat, colour: Colour, symbols: bool, is_crowded: bool, layout: Layout) -> View {
    let name =
        live_text(layout.pick(TextStyle::Label, TextStyle::Small, TextStyle::Small), ThemeColor::Text, move |world| {
            player_text(world, seat)
        })
        .breaking_anywhere();
    // Six seats on a phone have a line each, and a second only for a fault in the connection.
    let has_room = !is_crowded || !layout.is_compact();
    let standing = column([]).live_children(
        move |world| standing_text(world, seat),
        move |(words, tone)| {
            (has_room || *tone == ThemeColor::Danger).then(|| text(TextStyle::Small, *tone, words.clone()))
        },
    );
    let is_moving =
        watch(move |checkers: &Checkers, _| checkers.status() == Status::Playing && checkers.mover() == seat);
    let line = row([marble(colour, layout.pick(32.0, 20.0, 20.0), symbols), column([name, standing]).grow()]);
    line.gap(layout.pick(10.0, 5.0, 5.0))
        .pad(layout.pick(8.0, 4.0, 4.0), layout.pick(3.0, 1.0, 0.0))
        .round(13.0)
        .border(2.0, ThemeColor::Clear)
        .live(is_moving, |line, &is_moving| {
            let tones = if is_moving { [ThemeColor::Raised, ThemeColor::Accent] } else { [ThemeColor::Clear; 2] };
            let [fill, edge] = tones.map(|tone| line.resource::<Palette>().get(tone));
            line.insert((BackgroundColor(fill), BorderColor::all(edge)));
        })
}

/// How many moves a seat took, or that it resigned.
pub(super) fn result_of(checkers: &Checkers, seat: Seat) -> Option<LocalizedText> {
    let moves = checkers.position().moves_made(seat);
    match checkers.standings().places().into_iter().find(|place| place.seat == seat)?.margin {
        Some(0) => Some(tr!("result-moves", moves = moves)),
        Some(margin) => Some(tr!("checkers-margin", moves = moves, margin = margin)),
        None => checkers.standings().has_resigned(seat).then(|| tr!("checkers-has-resigned")),
    }
}

/// Draws the places decided so far, each with its margin.
pub(super) fn places(checkers: &Checkers) -> View {
    let name = |seat| name_of(checkers.options().colour(seat));
    let lines = checkers.standings().places().into_iter().map(|place| {
        let result = result_of(checkers, place.seat).unwrap_or(LocalizedText::verbatim(""));
        let rank = checkers.standings().rank(place.seat).map_or(LocalizedText::verbatim("–"), LocalizedText::verbatim);
        let rank = text(TextStyle::Label, ThemeColor::AccentText, rank).width(16.0);
        row([
            rank,
            marble(checkers.options().colour(place.seat), 22.0, false),
            text(TextStyle::Label, ThemeColor::Text, name(place.seat)).breaking_anywhere(),
            text(TextStyle::Body, ThemeColor::Muted, result).style(|node| {
                node.flex_grow = 1.0;
                node.flex_basis = px(0);
            }),
        ])
        .gap(8.0)
    });
    column(lines).gap(3.0)
}
