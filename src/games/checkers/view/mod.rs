//! The wooden board, and the words and sounds of Chinese checkers.

mod marbles;
mod marks;

use bevy::prelude::*;
use recess_rules::{
    Game, LocalizedText, Seat,
    checkers::{Checkers, Colour, Event, Mode, Refusal},
    tr,
};

pub use self::marbles::{HOP_SECONDS, marble_art, symbol_art};
use super::entities::{BoardRotation, board_radius};
use crate::{
    games::checkers::ids,
    screens::effects::AnimationSet,
    session::{
        CurrentGame, Session,
        board::{Board, SpawnBoard},
        in_game,
        party::name_in,
        step::{RulesEvent, RulesRefusal},
    },
    ui::{
        Notice,
        art::{Art, placed},
        sound::{PlaySound, Sound},
        theme::hex,
    },
};

const MARBLE_COLORS: [u32; 6] = [0xe5484d, 0x3e8ef0, 0xf2c230, 0x3fb46b, 0xa46be8, 0xf4f1ea];

pub fn plugin(app: &mut App) {
    app.configure_sets(Update, ViewSet.before(AnimationSet).run_if(in_game::<Checkers>))
        .add_plugins((marbles::plugin, marks::plugin))
        .add_systems(SpawnBoard(Checkers::ID), spawn_board)
        .add_systems(Update, (announce_events, explain_refusals).in_set(ViewSet));
}

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
struct ViewSet;

pub fn color_of(colour: Colour) -> Color {
    hex(MARBLE_COLORS[colour as usize])
}

/// Returns the name of a seat, which is that of its colour.
pub fn name_of(colour: Colour) -> LocalizedText {
    tr!("checkers-seat", seat = colour as u8 + 1)
}

/// The name of a seat's player in a party, and otherwise that of its colour.
pub fn player_of(session: &Session, seat: Seat) -> LocalizedText {
    match (session.play.party(), session.game::<Checkers>()) {
        (Some(party), _) => name_in(party, seat),
        (None, Some(checkers)) => name_of(checkers.options().colour(seat)),
        (None, None) => LocalizedText::default(),
    }
}

fn spawn_board(mut commands: Commands, board: Single<Entity, With<Board>>, checkers: CurrentGame<Checkers>) {
    let mut board = commands.entity(*board);
    let options = checkers.options();
    let suffix = if options.mode == Mode::Quick { "-quick" } else { "" };
    let side = 2.0 * board_radius(options);
    board.with_child((
        Art::stacked("checkers/board", &format!("checkers/holes{suffix}")).sprite(side),
        placed(Vec2::ZERO, 0.0),
    ));
    // Each goal corner is tinted with the colour of the seat that aims for it.
    for seat in options.seats_from(Seat::FIRST).filter(|&seat| !options.is_obstacle(seat)) {
        let rotation = BoardRotation::of(&checkers.session);
        let goal = options.goal(seat);
        let centre = goal.iter().map(|hole| rotation.centre_of(hole)).sum::<Vec2>() / goal.len() as f32;
        let turn = Quat::from_rotation_z(rotation.towards(options.corner(seat) + 3).as_radians());
        let art = Art::new(format!("checkers/corner{suffix}")).tinted(color_of(options.colour(seat)));
        board.with_child((art.sprite(5.0), placed(centre, 0.1).with_rotation(turn)));
    }
}

fn announce_events(
    checkers: CurrentGame<Checkers>,
    mut events: MessageReader<RulesEvent<Checkers>>,
    mut notices: MessageWriter<Notice>,
    mut sounds: MessageWriter<PlaySound>,
) {
    let name = |seat| player_of(&checkers.session, seat);
    for event in events.read() {
        let (message, sound) = match **event {
            Event::Passed(seat) => (tr!("checkers-passed", seat = name(seat)), Sound::Refuse),
            Event::Finished(seat) => (tr!("checkers-finished", seat = name(seat)), Sound::Finish),
            Event::Resigned(seat) => (tr!("checkers-resigned", seat = name(seat)), ids::PUT_BACK_SOUND),
            Event::Routed(_) | Event::Moved { .. } | Event::Left(_) => continue,
        };
        notices.write(Notice::info(message));
        sounds.write(sound.into());
    }
}

fn explain_refusals(
    mut refusals: MessageReader<RulesRefusal<Checkers>>,
    mut notices: MessageWriter<Notice>,
    mut sounds: MessageWriter<PlaySound>,
) {
    for refusal in refusals.read() {
        notices.write(Notice::info(refusal_text(**refusal)));
        sounds.write(Sound::Refuse.into());
    }
}

pub fn refusal_text(refusal: Refusal) -> LocalizedText {
    match refusal {
        Refusal::NoMarble => tr!("checkers-no-marble"),
        Refusal::NotYours => tr!("checkers-not-yours"),
        Refusal::Occupied => tr!("checkers-occupied"),
        Refusal::Unreachable => tr!("checkers-unreachable"),
        Refusal::MustLeaveCorner => tr!("checkers-must-leave"),
        Refusal::CornerClosed => tr!("checkers-corner-closed"),
    }
}
