//! A bot that sits in a room as a person would.

use std::sync::atomic::AtomicBool;

use recess_rules::{Seat, checkers::bot::Bot};

use super::RoomReplica;
use crate::protocol::{Request, SeatVote};

/// What it would do next: always be ready, agree to every undo, and keep the game going.
pub fn next_request(mirror: &RoomReplica, bot: &Bot) -> Option<Request> {
    let (table, own) = mirror.table.as_ref().zip(mirror.own()).filter(|_| mirror.is_connected)?;
    let Some(round) = table.game_under_way() else {
        return match own.seat {
            // It plays one game, and asks for no rematch.
            Some(_) if mirror.round().is_some_and(|last| last.seat_of(own.id).is_some()) => None,
            Some(_) => (!own.ready).then_some(Request::Ready { ready: true, revision: table.revision }),
            None => table.free_seats().next().map(|seat| Request::Sit { seat: Some(seat) }),
        };
    };
    let seat = own.seat?;
    if round.undo.as_ref().is_some_and(|undo| !undo.agreed.contains(&seat)) && mirror.seat_in_play().is_some() {
        return Some(Request::Consent { agree: true });
    }
    if let Some(seat) = (1..=round.terms.seats).map(Seat).find(|&seat| table.needs_decision(seat)) {
        return Some(Request::Vote { seat, fate: SeatVote::Bot });
    }
    let play = mirror.own_turn()?;
    mirror.proposal(Bot { seed: play.setup().seed, ..*bot }.choose(play.game(), &AtomicBool::new(false))?)
}
