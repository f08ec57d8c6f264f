//! Keeps the session true to the room. The player's own move shows at once, and is then sent.

use std::time::{Duration, Instant};

use bevy::prelude::*;
use recess_net::{
    client::{ClientEvent, RoomReplica},
    protocol::Reply,
};
use recess_rules::{
    AnyPlaythrough, Game, GameCommand, GameOrigin, LogEntry, Playthrough, Seat, Status,
    checkers::{Checkers, Move},
    tr,
};
use recess_server::Server;

use super::{
    OnlineSession,
    join_page::turn_away,
    session::{leave, step_out},
};
use crate::{
    platform::{redraw::RedrawPolicy, storage::RecordId},
    session::{
        OnlineSeat, Session,
        persistence::{ScoreHistory, record_game},
        state::{AppState, FrameSet},
        step::{enter_state_of_game, relay},
    },
    ui::{Notice, Redraw, sound::Sound},
};

/// With more deeds than this to catch up on, the board is laid anew and they are not shown.
const MOST_SHOWN: usize = 12;

pub(super) fn plugin(app: &mut App) {
    let follow = (hear_server, follow_game, wake_for_move_clock).chain();
    app.add_systems(PreUpdate, follow.in_set(FrameSet::Receive).distributive_run_if(resource_exists::<OnlineSession>));
}

fn hear_server(world: &mut World) {
    if world.resource::<OnlineSession>().server.as_ref().is_some_and(Server::has_failed) {
        step_out(world);
        return turn_away(world, tr!("online-host-disk"));
    }
    while let Some(update) = world.resource_mut::<OnlineSession>().client.poll(Duration::ZERO) {
        let mut visit = world.resource_mut::<OnlineSession>();
        match update {
            ClientEvent::Ended(fault) => {
                // The last moves may have come with the goodbye.
                follow_game(world);
                if world.resource::<OnlineSession>().was_member() && fault.may_keep_membership() {
                    step_out(world);
                } else {
                    leave(world);
                }
                return turn_away(world, fault.message());
            }
            // The scoreboard follows these by itself.
            ClientEvent::Reply(Reply::Deeds { .. } | Reply::Clock { .. }) => continue,
            ClientEvent::Reply(Reply::Chat { member, name, text }) => {
                if visit.talk.hear(member, name, text) {
                    Sound::Select.play()(world);
                }
            }
            ClientEvent::Reply(Reply::Invite { secret, .. }) => visit.keep_room_secret(secret),
            ClientEvent::Reply(Reply::News { name, news }) => visit.talk.note(name, news),
            ClientEvent::Reply(Reply::Refused { reason }) => _ = world.write_message(Notice::news(reason.message())),
            ClientEvent::Reply(_) | ClientEvent::Dropped => {}
        }
        world.write_message(Redraw);
    }
}

/// The round as a session knows it.
fn remote_of(mirror: &RoomReplica) -> Option<OnlineSeat> {
    let (round, me) = mirror.round().zip(mirror.me)?;
    let seat = round.seat_of(me);
    Some(OnlineSeat {
        number: RecordId(u64::from(round.id) << 32 | u64::from(me.0)),
        seat,
        turn: mirror.own_turn().map(Playthrough::log_len),
        outcome: mirror.finished().map_or(Status::Playing, |play| outcome_for(seat, play.game())),
    })
}

fn outcome_for(seat: Option<Seat>, checkers: &Checkers) -> Status {
    match (checkers.standings().winner(), seat) {
        (Some(winner), Some(seat)) if !checkers.options().side(seat).contains(&winner) => Status::Lost,
        (Some(_), _) => Status::Won,
        (None, _) => checkers.status(),
    }
}

fn shown(world: &World, number: RecordId) -> Option<&Playthrough<Checkers>> {
    world
        .get_resource::<Session>()
        .filter(|session| session.remote.is_some_and(|shown| shown.number == number))?
        .play
        .of()
}

fn follow_game(world: &mut World) {
    let mirror = world.resource::<OnlineSession>().mirror();
    let Some((remote, truth)) = remote_of(mirror).zip(mirror.play.as_ref()) else { return };
    let Some(own) = shown(world, remote.number) else {
        // A game that ended while the program was closed is still shown and recorded, once.
        let is_unseen = remote.seat.is_some() && world.resource::<ScoreHistory>().get(remote.number).is_none();
        if is_unseen || mirror.round().is_some_and(|round| !round.over) {
            lay_anew(world, remote);
            if let Some(status) = world.get_resource::<Session>().map(Session::status) {
                AppState::from(status).enter(world);
            }
        }
        return;
    };
    let agreed =
        own.log().iter().zip(truth.log()).take_while(|(ours, theirs)| (ours.1, ours.2) == (theirs.1, theirs.2)).count();
    match (&own.log()[agreed..], &truth.log()[agreed..]) {
        ([], missed) if missed.len() <= MOST_SHOWN => catch_up(world, missed.to_vec()),
        (&[LogEntry(_, _, GameCommand::Act(chosen))], []) if world.resource::<OnlineSession>().sent != Some(agreed) => {
            propose(world, agreed, chosen)
        }
        ([_], []) if mirror.has_pending_move() => {}
        _ => lay_anew(world, remote),
    }
    settle(world);
    enter_state_of_game(world);
}

fn catch_up(world: &mut World, missed: Vec<LogEntry<Move>>) {
    for LogEntry(_, seat, command) in missed {
        relay::<Checkers>(world, seat, command);
    }
}

fn propose(world: &mut World, index: usize, chosen: Move) {
    let mut visit = world.resource_mut::<OnlineSession>();
    visit.sent = Some(index);
    visit.mirror().proposal(chosen).into_iter().for_each(|request| visit.client.send(request));
}

fn lay_anew(world: &mut World, remote: OnlineSeat) {
    let mut visit = world.resource_mut::<OnlineSession>();
    visit.sent = None;
    if let Some(play) = visit.mirror().play.clone() {
        let mut session = Session::new(Box::new(play), GameOrigin::default());
        session.remote = Some(remote);
        session.install(world);
        world.write_message(Redraw);
    }
}

/// Tells the session whose turn it is, and when it is over.
fn settle(world: &mut World) {
    let mirror = world.resource::<OnlineSession>().mirror();
    let (before, now) = (world.resource::<Session>().remote, remote_of(mirror));
    // The replay is the server's log, with the server's times.
    let ending = mirror.finished().filter(|_| before != now).map(Playthrough::duplicate);
    let mut session = world.resource_mut::<Session>();
    session.remote = now;
    ending.into_iter().for_each(|play| session.play = play);
    let has_turn = |remote: Option<OnlineSeat>| remote.is_some_and(|remote| remote.turn.is_some());
    if has_turn(now) && !has_turn(before) {
        Sound::Tick.play()(world);
    }
}

/// A player who leaves before the last place is decided still keeps a game that has been won.
pub(super) fn record_if_decided(world: &mut World) {
    let truth = world.get_resource::<OnlineSession>().and_then(|visit| visit.mirror().play.clone());
    let Some((mut session, truth)) = world.get_resource_mut::<Session>().zip(truth) else { return };
    let Some(remote) = session.remote.filter(|_| session.recorded.is_none()) else { return };
    if truth.game().standings().winner().is_some() || session.is_over() {
        session.remote = Some(OnlineSeat { outcome: outcome_for(remote.seat, truth.game()), ..remote });
        session.play = Box::new(truth);
        record_game(world);
    }
}

fn wake_for_move_clock(visit: Res<OnlineSession>, mut pace: ResMut<RedrawPolicy>) {
    if let Some(left) = visit.mirror().deadline.and_then(|end| end.checked_duration_since(Instant::now())) {
        pace.wake_in(Duration::from_nanos(left.subsec_nanos().into()));
    }
}
