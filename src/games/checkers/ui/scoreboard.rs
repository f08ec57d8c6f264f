//! The seats, whose turn it is, and the buttons for a move, beside the board.

use bevy::prelude::*;

use super::{
    online::{self, Visit},
    tasks::title_of,
};
use crate::{
    games::checkers::{
        rules::{Checkers, Colour, Mode, Options},
        view::{marble_art, name_of, symbol_art},
    },
    kit::{Game, Phrase, Seat, Status, phrase},
    shell::{
        input::Control,
        session::Session,
        theme::Tone,
        ui::{
            Style, View, board_slot, column, control_button, lead_over_best, live_text, panel, pause_button, picture,
            row, spacer, text, watch,
        },
    },
};

#[derive(Clone, PartialEq)]
struct SeatLine {
    colour: Colour,
    name: Phrase,
    is_moving: bool,
    progress: Phrase,
    /// Shown in place of the progress.
    trouble: Option<Phrase>,
}

pub(super) fn draw(options: &Options, symbols: bool) -> View {
    let turn = live_text(Style::Heading, Tone::Text, turn_of).grow().named("turn");
    let seats = panel([])
        .pad(6.0, 6.0)
        .gap(2.0)
        .live_children(seat_lines, move |lines| lines.iter().map(|line| seat_line(line, symbols)).collect::<Vec<_>>());
    let warning =
        watch(|checkers: &Checkers, _| checkers.status() == Status::Playing && checkers.position().must_leave_corner());
    let warning = column([]).live_children(warning, |applies| {
        applies.then(|| text(Style::Small, Tone::AccentText, phrase!("checkers-must-leave")))
    });
    let button = |symbol, control: Control| {
        control_button(symbol, control, text(Style::Label, Tone::Text, control.label())).while_playing()
    };
    let side = column([row([pause_button(), turn]).gap(12.0), seats, lead_over_best(), warning])
        .children(briefing(options))
        .child(spacer());
    let side = side.children([
        button("check", Control::Done),
        button("hint", Control::Hint).when_local(),
        button("undo", Control::Undo),
    ]);
    row([side.gap(8.0).width(270.0), board_slot()]).level().gap(16.0)
}

/// What a puzzle asks, or a lesson teaches.
fn briefing(options: &Options) -> Option<View> {
    let aim = text(Style::Label, Tone::AccentText, phrase!("checkers-task-aim", moves = options.task()?.moves));
    let advice = if options.mode == Mode::Lesson {
        phrase!("checkers-lesson-text", level = options.level)
    } else {
        phrase!("checkers-puzzle-text")
    };
    Some(panel([aim, text(Style::Body, Tone::Text, advice)]).pad(14.0, 12.0).gap(8.0))
}

fn turn_of(world: &World) -> Option<Phrase> {
    let session = world.get_resource::<Session>()?;
    let checkers = session.game::<Checkers>()?;
    let (mover, own) = (checkers.mover(), session.remote.and_then(|remote| remote.seat));
    Some(match session.status() {
        _ if checkers.options().task().is_some() => title_of(checkers.options()),
        Status::Playing if own == Some(mover) => phrase!("online-your-turn"),
        Status::Playing => phrase!("checkers-turn", seat = name_of(checkers.options().colour(mover))),
        _ => phrase!("game-over"),
    })
}

fn seat_lines(world: &World) -> Option<Vec<SeatLine>> {
    let (checkers, visit) = (world.get_resource::<Session>()?.game::<Checkers>()?, world.get_resource::<Visit>());
    let options = checkers.options();
    let (position, standings) = (checkers.position(), checkers.standings());
    let line = |seat: Seat| {
        let home = (position.marbles(seat) & checkers.options().goal(seat)).len();
        let progress = match standings.rank(seat) {
            _ if standings.has_resigned(seat) => phrase!("checkers-has-resigned"),
            Some(place) => phrase!("checkers-place", place = place),
            None if standings.plays(seat) => {
                phrase!("checkers-progress", home = home, moves = position.moves_made(seat))
            }
            None => phrase!("checkers-not-playing"),
        };
        let bot = options.bot(seat).map(|skill| phrase!("checkers-bot", skill = u8::from(skill)));
        let usual_name = || Phrase::list([name_of(options.colour(seat))].into_iter().chain(bot).collect());
        SeatLine {
            colour: options.colour(seat),
            name: visit.and_then(|visit| online::player_in(visit, seat)).unwrap_or_else(usual_name),
            trouble: visit.filter(|_| standings.plays(seat)).and_then(|visit| online::trouble_of(visit, seat)),
            is_moving: checkers.status() == Status::Playing && checkers.mover() == seat,
            progress,
        }
    };
    Some(options.seats_from(Seat::FIRST).filter(|&seat| !options.is_scenery(seat)).map(line).collect())
}

pub(super) fn marble(colour: Colour, side: f32, symbols: bool) -> View {
    picture(marble_art(colour))
        .size(side, side)
        .centred()
        .children(symbols.then(|| picture(symbol_art(colour)).size(side / 2.0, side / 2.0)))
}

fn seat_line(line: &SeatLine, symbols: bool) -> View {
    let (tone, detail) =
        line.trouble.clone().map_or((Tone::Muted, line.progress.clone()), |trouble| (Tone::Danger, trouble));
    let words = column([
        text(Style::Label, Tone::Text, line.name.clone()).breaking_anywhere(),
        text(Style::Small, tone, detail),
    ])
    .grow();
    let (fill, edge) = if line.is_moving { (Tone::Raised, Tone::Accent) } else { (Tone::Clear, Tone::Clear) };
    row([marble(line.colour, 32.0, symbols), words]).gap(10.0).pad(8.0, 3.0).round(13.0).fill(fill).edge(2.0, edge)
}

/// The places so far, each with its margin.
pub(super) fn places(checkers: &Checkers, name: impl Fn(Seat) -> Phrase) -> View {
    let lines = checkers.standings().places().into_iter().map(|place| {
        let moves = checkers.position().moves_made(place.seat);
        let result = match place.margin {
            Some(0) => phrase!("result-moves", moves = moves),
            Some(margin) => phrase!("checkers-margin", moves = moves, margin = margin),
            None if checkers.standings().has_resigned(place.seat) => phrase!("checkers-has-resigned"),
            None => Phrase::verbatim(""),
        };
        let rank = checkers.standings().rank(place.seat).map_or(Phrase::verbatim("–"), Phrase::verbatim);
        let rank = text(Style::Label, Tone::AccentText, rank).width(16.0);
        row([
            rank,
            marble(checkers.options().colour(place.seat), 22.0, false),
            text(Style::Label, Tone::Text, name(place.seat)).breaking_anywhere(),
            text(Style::Body, Tone::Muted, result).style(|node| (node.flex_grow, node.flex_basis) = (1.0, px(0))),
        ])
        .gap(8.0)
    });
    column(lines).gap(3.0)
}
