//! A bot that sits in a room as a person would.

use std::sync::atomic::AtomicBool;

use recess_rules::{Seat, checkers::bot::Bot};

use super::RoomReplica;
use crate::protocol::{AbsentSeatChoice, Request};

/// Returns the bot's next request. It is always ready, agrees to every undo, and keeps the game going.
pub fn next_request(replica: &RoomReplica, bot: &Bot) -> Option<Request> {
    if !replica.is_connected {
        return None;
    }
    let state = replica.state.as_ref()?;
    let member = replica.own_member()?;
    let Some(round) = state.game_under_way() else {
        return match member.seat {
            // It plays one game, and asks for no rematch.
            Some(_) if replica.round().is_some_and(|last| last.seat_of(member.id).is_some()) => None,
            Some(_) => (!member.ready).then_some(Request::Ready { ready: true, revision: state.revision }),
            None => state.free_seats().next().map(|seat| Request::Sit { seat: Some(seat) }),
        };
    };
    let seat = member.seat?;
    if round.undo.as_ref().is_some_and(|undo| !undo.agreed.contains(&seat)) && replica.seat_in_play().is_some() {
        return Some(Request::Consent { agree: true });
    }
    if let Some(seat) = (1..=round.settings.seats).map(Seat).find(|&seat| state.needs_decision(seat)) {
        return Some(Request::Vote { seat, choice: AbsentSeatChoice::Bot });
    }
    let playthrough = replica.own_turn()?;
    replica.move_request(
        Bot { seed: playthrough.setup().seed, ..*bot }.choose(playthrough.game(), &AtomicBool::new(false))?,
    )
}
