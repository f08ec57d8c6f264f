//! Keeps the board true to a room's game. The player's own move shows at once, and is then sent.

use bevy::prelude::*;
use recess_rules::{
    AnyPlaythrough, GameCommand, LogEntry,
    checkers::{Checkers, Move},
};

use crate::{
    screens::online::{
        OnlineSession,
        sync::{FollowRound, install_round, is_shown, online_seat_of, open_round, should_open},
    },
    session::{
        OnlineSeat, Session,
        board::Board,
        step::{enter_state_of_game, submit_from_server},
    },
    ui::sound::Sound,
};

/// With more commands than this to catch up on, the game is reloaded instead of animating them.
const MAX_ANIMATED_COMMANDS: usize = 12;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(FollowRound, sync_game);
}

/// The index in the log of the last move that was sent. It is kept on the board entity.
#[derive(Component, PartialEq)]
struct SentMove(usize);

fn sync_game(world: &mut World) {
    let sent_index = world.query::<&SentMove>().single(world).ok().map(|sent| sent.0);
    let online_session = world.resource::<OnlineSession>();
    let replica = online_session.replica();
    let Some((remote, server_play)) = online_seat_of(online_session).zip(replica.playthrough.as_ref()) else { return };
    if !is_shown(world, remote) {
        if should_open(world, remote) {
            open_round(world, remote, server_play.duplicate());
        }
        return;
    }
    let Some(local_play) = world.resource::<Session>().play.of::<Checkers>() else { return };
    let common_len = local_play
        .log()
        .iter()
        .zip(server_play.log())
        .take_while(|(ours, theirs)| (ours.1, ours.2) == (theirs.1, theirs.2))
        .count();
    match (&local_play.log()[common_len..], &server_play.log()[common_len..]) {
        ([], missed) if missed.len() <= MAX_ANIMATED_COMMANDS => catch_up(world, missed.to_vec()),
        (&[LogEntry(_, _, GameCommand::Act(chosen))], []) if sent_index != Some(common_len) => {
            send_move(world, common_len, chosen)
        }
        ([_], []) if replica.has_pending_move() => {}
        _ => install_round(world, remote, server_play.duplicate()),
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
    if let Ok(board) = world.query_filtered::<Entity, With<Board>>().single(world) {
        world.entity_mut(board).insert(SentMove(index));
    }
    let client = &mut world.resource_mut::<OnlineSession>().into_inner().client;
    if let Some(request) = client.replica.move_request(chosen) {
        client.send(request);
    }
}

/// Tells the session whose turn it is, and when it is over.
fn update_online_seat(world: &mut World) {
    let online_session = world.resource::<OnlineSession>();
    let before = world.resource::<Session>().remote;
    let now = online_seat_of(online_session);
    // The replay is the server's log, with the server's times.
    let finished_play =
        if before == now { None } else { online_session.replica().finished().map(AnyPlaythrough::duplicate) };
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
