//! Reads what the server says, and keeps the session in the room's round. Each kind of game then follows the round itself.

use std::time::Duration;

use bevy::prelude::*;
use recess_net::{
    client::{ClientError, ClientEvent, RoomReplica},
    protocol::{DisconnectReason, Refusal, Reply},
};
use recess_rules::{AnyPlaythrough, GameOrigin, Playthrough, Seat, Status, tr};

use super::{
    OnlineSession, big_screen, chat,
    join_page::{offer_update, show_error},
    session::{disconnect, leave},
};
use crate::{
    platform::{IS_BROWSER, redraw::RedrawPolicy, storage::RecordId},
    session::{
        OnlineSeat, Session, launch,
        persistence::{ScoreHistory, record_game},
        state::{AppState, FrameSet},
    },
    ui::{Notice, Redraw, RefreshLiveViews},
};

pub(super) fn plugin(app: &mut App) {
    let follow = |world: &mut World| world.run_schedule(FollowRound);
    let systems = (poll_server, follow, wake_for_move_clock).chain();
    app.init_schedule(FollowRound).add_systems(FollowRound, close_forgotten_round).add_systems(
        PreUpdate,
        systems.in_set(FrameSet::Receive).distributive_run_if(resource_exists::<OnlineSession>),
    );
}

/// Runs in a room after the server's messages have been read, for a game to bring its session up to date.
#[derive(bevy::ecs::schedule::ScheduleLabel, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct FollowRound;

fn poll_server(world: &mut World) {
    while let Some(event) = world.resource_mut::<OnlineSession>().client.poll(Duration::ZERO) {
        let mut online_session = world.resource_mut::<OnlineSession>();
        match event {
            ClientEvent::Ended(error) => return end_session(world, error),
            // The scoreboard updates itself for these replies, so they need no redraw.
            ClientEvent::Reply(Reply::Log { .. } | Reply::Clock { .. } | Reply::Actions(_) | Reply::Deliver { .. }) => {
                continue;
            }
            ClientEvent::Reply(Reply::Pings { .. }) => {
                world.write_message(RefreshLiveViews);
                continue;
            }
            ClientEvent::Reply(Reply::Chat { member, name, text }) => chat::receive(world, member, name, text),
            ClientEvent::Reply(Reply::Invite { secret, .. }) => {
                online_session.edit_ticket(|ticket| ticket.room_secret = Some(secret))
            }
            ClientEvent::Reply(Reply::State(_)) => big_screen::give_up_seat(&mut online_session),
            ClientEvent::Reply(Reply::Event { name, event: news }) => online_session.chat_log.add_event(name, news),
            // On a shared board an action is refused whenever somebody else was quicker, and the board shows that.
            ClientEvent::Reply(Reply::Refused { reason: Refusal::Illegal })
                if online_session.replica().real_time.is_some() =>
            {
                continue;
            }
            ClientEvent::Reply(Reply::Refused { reason }) => {
                world.write_message(Notice::info(reason.message()));
            }
            ClientEvent::Reply(_) | ClientEvent::Dropped => {}
        }
        world.write_message(Redraw);
    }
}

fn end_session(world: &mut World, error: ClientError) {
    // The last moves may have arrived together with the disconnection.
    world.run_schedule(FollowRound);
    let online_session = world.resource::<OnlineSession>();
    let ticket = online_session.ticket.clone();
    if online_session.was_member() && error.may_keep_membership() {
        disconnect(world);
    } else {
        leave(world);
    }
    match error {
        // A plain file host serves the page, but has no rooms.
        ClientError::Unreachable(_) if IS_BROWSER => show_error(world, tr!("online-no-server")),
        ClientError::Disconnected(DisconnectReason::OldPage) => {
            show_error(world, error.message());
            offer_update(world, ticket);
        }
        _ => show_error(world, error.message()),
    }
}

/// The server forgets a finished round when a client joins that could not read it.
fn close_forgotten_round(world: &mut World) {
    let replica = world.resource::<OnlineSession>().replica();
    if replica.state.is_some() && replica.round().is_none() && world.contains_resource::<Session>() {
        launch::leave(world);
    }
}

/// Describes the player's part in the current round, in the form that [`Session`] stores.
pub fn online_seat_of(online_session: &OnlineSession) -> Option<OnlineSeat> {
    let replica: &RoomReplica = online_session.replica();
    let (round, me) = replica.round().zip(replica.me)?;
    let seat = round.seat_of(me);
    let now = online_session.client.now();
    Some(OnlineSeat {
        record_id: RecordId(u64::from(round.id) << 32 | u64::from(me.0)),
        seat,
        turn: replica.own_turn().map(Playthrough::log_len),
        outcome: replica.finished().map_or(Status::Playing, |play| outcome_for(seat, play, play.outcome().is_won())),
        is_waiting: !round.over
            && replica.real_time.as_ref().is_some_and(|real_time| real_time.countdown(now).is_none()),
    })
}

/// To a spectator, any win is one.
fn outcome_for(seat: Option<Seat>, play: &dyn AnyPlaythrough, has_winner: bool) -> Status {
    match seat {
        _ if !has_winner => play.status(),
        Some(seat) if play.ranks()[seat.index()] > 1 => Status::Lost,
        _ => Status::Won,
    }
}

pub fn is_shown(world: &World, remote: OnlineSeat) -> bool {
    let shown = world.get_resource::<Session>().and_then(|session| session.remote);
    shown.is_some_and(|shown| (shown.record_id, shown.seat) == (remote.record_id, remote.seat))
}

/// A game that ended while the program was closed is still shown and recorded, once.
pub fn should_open(world: &World, remote: OnlineSeat) -> bool {
    let is_unseen = remote.seat.is_some() && world.resource::<ScoreHistory>().get(remote.record_id).is_none();
    is_unseen || world.resource::<OnlineSession>().replica().round().is_some_and(|round| !round.over)
}

/// Makes the round the current game. The state stays as it is.
pub fn install_round(world: &mut World, remote: OnlineSeat, play: Box<dyn AnyPlaythrough>) {
    let mut session = Session::new(play, GameOrigin::default());
    session.remote = Some(remote);
    session.install(world);
    world.write_message(Redraw);
}

pub fn open_round(world: &mut World, remote: OnlineSeat, play: Box<dyn AnyPlaythrough>) {
    install_round(world, remote, play);
    AppState::from(remote.outcome).enter(world);
}

/// A player who leaves checkers before the last place is decided still keeps a game that has been won.
pub(super) fn record_if_decided(world: &mut World) {
    let server_play =
        world.get_resource::<OnlineSession>().and_then(|online_session| online_session.replica().playthrough.clone());
    let Some((mut session, server_play)) = world.get_resource_mut::<Session>().zip(server_play) else { return };
    let Some(remote) = session.remote.filter(|_| session.recorded.is_none()) else { return };
    let has_winner = server_play.game().standings().winner().is_some();
    if session.id() == server_play.id() && (has_winner || session.is_over()) {
        session.remote = Some(OnlineSeat { outcome: outcome_for(remote.seat, &server_play, has_winner), ..remote });
        session.play = Box::new(server_play);
        record_game(world);
    }
}

fn wake_for_move_clock(online_session: Res<OnlineSession>, mut redraw_policy: ResMut<RedrawPolicy>) {
    if let Some(left) = online_session.replica().deadline.and_then(|end| end.checked_sub(online_session.client.now())) {
        redraw_policy.wake_in(Duration::from_millis(left % 1_000));
    }
}
