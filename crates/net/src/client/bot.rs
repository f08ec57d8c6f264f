//! A bot that sits in a room as a person would.

use std::sync::atomic::AtomicBool;

use recess_rules::{Ms, Multiplayer, Playthrough, Seat, SeatController, checkers::bot::Bot, for_game};

use super::RoomReplica;
use crate::{
    protocol::{AbsentSeatChoice, Request},
    real_time::AnyClientMatch,
};

/// Plays a seat of a real-time match.
pub trait AnyRealTimeBot: Send {
    /// Plays what is due at the real time `now`, and returns the next batch if that is due too.
    fn update(&mut self, replica: &mut RoomReplica, now: Ms) -> Option<Request>;
}

struct RealTimeBot<G: Multiplayer> {
    play: Playthrough<G>,
    controller: Box<dyn SeatController<G>>,
}

/// Returns `None` unless the member has a seat in a real-time round. Without a skill it has the game's usual one.
pub fn real_time_bot(replica: &RoomReplica, skill: Option<u8>) -> Option<Box<dyn AnyRealTimeBot>> {
    let round = replica.round().filter(|_| replica.real_time.is_some())?;
    let seat = replica.own_seat()?;
    for_game!(round.settings.game, G => {
        let play = round.start::<G>(Some(seat))?;
        let controller = G::bot(play.setup(), seat, skill.unwrap_or(G::CLIENT_BOT_SKILL).min(G::SKILLS))?;
        Some(Box::new(RealTimeBot { play, controller }))
    })
}

impl<G: Multiplayer> AnyRealTimeBot for RealTimeBot<G> {
    fn update(&mut self, replica: &mut RoomReplica, now: Ms) -> Option<Request> {
        let client_match = replica.real_time_of::<G>()?;
        client_match.advance(&mut self.play, now);
        if client_match.countdown(now) == Some(0) {
            self.play.play_decision_of(&mut *self.controller);
        }
        client_match.take_request(&mut self.play, now)
    }
}

/// Returns the bot's next request in the lobby or at checkers. It is always ready, agrees to every undo, and keeps the game going.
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
