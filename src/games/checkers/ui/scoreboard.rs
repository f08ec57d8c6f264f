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
        theme::{Palette, Tone},
        ui::{
            Style, View, board_slot, column, control_button, lead_over_best, live_text, panel, pause_button, picture,
            row, spacer, text, watch,
        },
    },
};

pub(super) fn draw(options: &Options, symbols: bool) -> View {
    let turn = live_text(Style::Heading, Tone::Text, turn_of).grow().named("turn");
    let seats = options.seats_from(Seat::FIRST).filter(|&seat| !options.is_scenery(seat));
    let seats = panel(seats.map(|seat| seat_line(seat, options.colour(seat), symbols))).pad(6.0, 6.0).gap(2.0);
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

fn player_of(world: &World, seat: Seat) -> Option<Phrase> {
    let options = world.get_resource::<Session>()?.game::<Checkers>()?.options();
    let bot = options.bot(seat).map(|skill| phrase!("checkers-bot", skill = u8::from(skill)));
    let usual = || Phrase::list([name_of(options.colour(seat))].into_iter().chain(bot).collect());
    Some(world.get_resource::<Visit>().and_then(|visit| online::player_in(visit, seat)).unwrap_or_else(usual))
}

fn standing_of(world: &World, seat: Seat) -> Option<(Phrase, Tone)> {
    let checkers = world.get_resource::<Session>()?.game::<Checkers>()?;
    let (position, standings) = (checkers.position(), checkers.standings());
    let visit = world.get_resource::<Visit>().filter(|_| standings.plays(seat));
    let progress = match standings.rank(seat) {
        _ if let Some(trouble) = visit.and_then(|visit| online::trouble_of(visit, seat)) => {
            return Some((trouble, Tone::Danger));
        }
        _ if standings.has_resigned(seat) => phrase!("checkers-has-resigned"),
        Some(place) => phrase!("checkers-place", place = place),
        None if standings.plays(seat) => {
            let home = (position.marbles(seat) & checkers.options().goal(seat)).len();
            phrase!("checkers-progress", home = home, moves = position.moves_made(seat))
        }
        None => phrase!("checkers-not-playing"),
    };
    Some((progress, Tone::Muted))
}

pub(super) fn marble(colour: Colour, side: f32, symbols: bool) -> View {
    picture(marble_art(colour))
        .size(side, side)
        .centred()
        .children(symbols.then(|| picture(symbol_art(colour)).size(side / 2.0, side / 2.0)))
}

fn seat_line(seat: Seat, colour: Colour, symbols: bool) -> View {
    let name = live_text(Style::Label, Tone::Text, move |world| player_of(world, seat)).breaking_anywhere();
    let standing = column([]).live_children(
        move |world| standing_of(world, seat),
        |(words, tone)| [text(Style::Small, *tone, words.clone())],
    );
    let is_moving =
        watch(move |checkers: &Checkers, _| checkers.status() == Status::Playing && checkers.mover() == seat);
    let line = row([marble(colour, 32.0, symbols), column([name, standing]).grow()]);
    line.gap(10.0).pad(8.0, 3.0).round(13.0).edge(2.0, Tone::Clear).live(is_moving, |line, &is_moving| {
        let tones = if is_moving { [Tone::Raised, Tone::Accent] } else { [Tone::Clear; 2] };
        let [fill, edge] = tones.map(|tone| line.resource::<Palette>().get(tone));
        line.insert((BackgroundColor(fill), BorderColor::all(edge)));
    })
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
