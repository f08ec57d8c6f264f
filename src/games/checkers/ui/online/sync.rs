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
    join_page::show_error,
    session::{disconnect, leave},
};
use crate::{
    platform::{redraw::RedrawPolicy, storage::RecordId},
    session::{
        OnlineSeat, Session,
        persistence::{ScoreHistory, record_game},
        state::{AppState, FrameSet},
        step::{enter_state_of_game, submit_from_server},
    },
    ui::{Notice, Redraw, sound::Sound},
};

/// With more commands than this to catch up on, the game is reloaded instead of animating them.
const MAX_ANIMATED_COMMANDS: usize = 12;

pub(super) fn plugin(app: &mut App) {
    let systems = (poll_server, sync_game, wake_for_move_clock).chain();
    app.add_systems(PreUpdate, systems.in_set(FrameSet::Receive).distributive_run_if(resource_exists::<OnlineSession>));
}

fn poll_server(world: &mut World) {
    if world.resource::<OnlineSession>().server.as_ref().is_some_and(Server::has_failed) {
        disconnect(world);
        return show_error(world, tr!("online-host-disk"));
    }
    while let Some(event) = world.resource_mut::<OnlineSession>().client.poll(Duration::ZERO) {
        let mut online_session = world.resource_mut::<OnlineSession>();
        match event {
            ClientEvent::Ended(reason) => {
                // The last moves may have arrived together with the disconnection.
                sync_game(world);
                if world.resource::<OnlineSession>().was_member() && reason.may_keep_membership() {
                    disconnect(world);
                } else {
                    leave(world);
                }
                return show_error(world, reason.message());
            }
            // The scoreboard updates itself for these replies, so they need no redraw.
            ClientEvent::Reply(Reply::Log { .. } | Reply::Clock { .. }) => continue,
            ClientEvent::Reply(Reply::Chat { member, name, text }) => {
                if online_session.chat_log.add_message(member, name, text) {
                    Sound::Select.play()(world);
                }
            }
            ClientEvent::Reply(Reply::Invite { secret, .. }) => online_session.save_room_secret(secret),
            ClientEvent::Reply(Reply::Event { name, event: news }) => online_session.chat_log.add_event(name, news),
            ClientEvent::Reply(Reply::Refused { reason }) => {
                world.write_message(Notice::info(reason.message()));
            }
            ClientEvent::Reply(_) | ClientEvent::Dropped => {}
        }
        world.write_message(Redraw);
    }
}

/// Describes the player's part in the current round, in the form that [`Session`] stores.
fn online_seat_of(replica: &RoomReplica) -> Option<OnlineSeat> {
    let (round, me) = replica.round().zip(replica.me)?;
    let seat = round.seat_of(me);
    Some(OnlineSeat {
        record_id: RecordId(u64::from(round.id) << 32 | u64::from(me.0)),
        seat,
        turn: replica.own_turn().map(Playthrough::log_len),
        outcome: replica.finished().map_or(Status::Playing, |play| outcome_for(seat, play.game())),
    })
}

fn outcome_for(seat: Option<Seat>, checkers: &Checkers) -> Status {
    match (checkers.standings().winner(), seat) {
        (Some(winner), Some(seat)) if !checkers.options().side(seat).contains(&winner) => Status::Lost,
        (Some(_), _) => Status::Won,
        (None, _) => checkers.status(),
    }
}

fn local_playthrough(world: &World, number: RecordId) -> Option<&Playthrough<Checkers>> {
    world
        .get_resource::<Session>()
        .filter(|session| session.remote.is_some_and(|shown| shown.record_id == number))?
        .play
        .of()
}

fn sync_game(world: &mut World) {
    let replica = world.resource::<OnlineSession>().replica();
    let Some((remote, server_play)) = online_seat_of(replica).zip(replica.playthrough.as_ref()) else { return };
    let Some(local_play) = local_playthrough(world, remote.record_id) else {
        // A game that ended while the program was closed is still shown and recorded, once.
        let is_unseen = remote.seat.is_some() && world.resource::<ScoreHistory>().get(remote.record_id).is_none();
        if is_unseen || replica.round().is_some_and(|round| !round.over) {
            reload_game(world, remote);
            if let Some(status) = world.get_resource::<Session>().map(Session::status) {
                AppState::from(status).enter(world);
            }
        }
        return;
    };
    let common_len = local_play
        .log()
        .iter()
        .zip(server_play.log())
        .take_while(|(ours, theirs)| (ours.1, ours.2) == (theirs.1, theirs.2))
        .count();
    match (&local_play.log()[common_len..], &server_play.log()[common_len..]) {
        ([], missed) if missed.len() <= MAX_ANIMATED_COMMANDS => catch_up(world, missed.to_vec()),
        (&[LogEntry(_, _, GameCommand::Act(chosen))], [])
            if world.resource::<OnlineSession>().last_sent_index != Some(common_len) =>
        {
            send_move(world, common_len, chosen)
        }
        ([_], []) if replica.has_pending_move() => {}
        _ => reload_game(world, remote),
    }
    update_online_seat(world);
    enter_state_of_game(world);
}

fn catch_up(world: &mut World, missed: Vec<LogEntry<Move>>) {
    for LogEntry(_, seat, command) in missed {
        submit_from_server::<Checkers>(world, seat, command);
    }
}

fn send_move(world: &mut World, index: usize, chosen: Move) {
    let mut online_session = world.resource_mut::<OnlineSession>();
    online_session.last_sent_index = Some(index);
    if let Some(request) = online_session.replica().move_request(chosen) {
        online_session.client.send(request);
    }
}

fn reload_game(world: &mut World, remote: OnlineSeat) {
    let mut online_session = world.resource_mut::<OnlineSession>();
    online_session.last_sent_index = None;
    if let Some(play) = online_session.replica().playthrough.clone() {
        let mut session = Session::new(Box::new(play), GameOrigin::default());
        session.remote = Some(remote);
        session.install(world);
        world.write_message(Redraw);
    }
}

/// Tells the session whose turn it is, and when it is over.
fn update_online_seat(world: &mut World) {
    let replica = world.resource::<OnlineSession>().replica();
    let before = world.resource::<Session>().remote;
    let now = online_seat_of(replica);
    // The replay is the server's log, with the server's times.
    let finished_play = if before == now { None } else { replica.finished().map(Playthrough::duplicate) };
    let mut session = world.resource_mut::<Session>();
    session.remote = now;
    if let Some(play) = finished_play {
        session.play = play;
    }
    let has_turn = |remote: Option<OnlineSeat>| remote.is_some_and(|remote| remote.turn.is_some());
    if has_turn(now) && !has_turn(before) {
        Sound::Tick.play()(world);
    }
}

/// A player who leaves before the last place is decided still keeps a game that has been won.
pub(super) fn record_if_decided(world: &mut World) {
    let server_play =
        world.get_resource::<OnlineSession>().and_then(|online_session| online_session.replica().playthrough.clone());
    let Some((mut session, server_play)) = world.get_resource_mut::<Session>().zip(server_play) else { return };
    if session.recorded.is_some() {
        return;
    }
    let Some(remote) = session.remote else { return };
    if server_play.game().standings().winner().is_some() || session.is_over() {
        session.remote = Some(OnlineSeat { outcome: outcome_for(remote.seat, server_play.game()), ..remote });
        session.play = Box::new(server_play);
        record_game(world);
    }
}

fn wake_for_move_clock(online_session: Res<OnlineSession>, mut redraw_policy: ResMut<RedrawPolicy>) {
    if let Some(left) = online_session.replica().deadline.and_then(|end| end.checked_duration_since(Instant::now())) {
        redraw_policy.wake_in(Duration::from_nanos(left.subsec_nanos().into()));
    }
}
