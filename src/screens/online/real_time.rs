//! Runs a room's real-time match in the session. The player's actions go through the rules as in any game, and are
//! then taken from its log and sent.

use std::time::Duration;

use bevy::prelude::*;
use recess_net::{
    limits,
    real_time::{AnyClientMatch, GameRunner},
};
use recess_rules::{Ms, Multiplayer, Playthrough, Status, for_game};

use super::{
    OnlineSession,
    sync::{FollowRound, is_shown, online_seat_of, open_round, should_open},
};
use crate::{
    platform::redraw::RedrawPolicy,
    session::{
        OnlineSeat, Session, board,
        launch::COUNTDOWN_BEAT,
        state::FrameSet,
        step::{RulesEvent, SyncEntities, enter_state_of_game, run_until},
    },
    ui::Redraw,
};

/// The longest time between two frames, in which the rivals' boards move on.
const RIVAL_FRAME: Duration = Duration::from_millis(33);

pub(super) fn plugin(app: &mut App) {
    let is_in_room = resource_exists::<OnlineSession>;
    app.add_systems(PreUpdate, advance.in_set(FrameSet::Clock).run_if(is_in_room))
        .add_systems(FollowRound, (open_or_finish, advance).chain())
        .add_systems(PostUpdate, send_actions.run_if(is_in_room));
}

/// The session, with the entities of its board.
struct SessionRunner<'w>(&'w mut World);

impl<G: Multiplayer> GameRunner<G> for SessionRunner<'_> {
    fn playthrough(&mut self) -> &mut Playthrough<G> {
        self.0.resource_mut::<Session>().into_inner().play.of_mut().expect("the session has the room's game")
    }

    fn run_until(&mut self, target: Ms) {
        run_until(self.0, target);
    }

    fn load(&mut self, play: Playthrough<G>) {
        *self.playthrough() = play;
        board::respawn(self.0);
        self.0.write_message(Redraw);
    }

    fn correct(&mut self, play: Playthrough<G>, missed_events: Vec<G::Event>) {
        *self.playthrough() = play;
        _ = self.0.try_run_schedule(SyncEntities(G::ID));
        self.0.write_message_batch(missed_events.into_iter().map(RulesEvent::<G>));
    }
}

fn open_or_finish(world: &mut World) {
    let online_session = world.resource::<OnlineSession>();
    let replica = online_session.replica();
    let Some((remote, real_time)) = online_seat_of(online_session).zip(replica.real_time.as_ref()) else { return };
    if !is_shown(world, remote) {
        if real_time.is_synchronised() && should_open(world, remote) {
            open_round(world, remote, real_time.replay());
            if let Some(real_time) = &mut world.resource_mut::<OnlineSession>().client.replica.real_time {
                real_time.reload();
            }
        }
        return;
    }
    let session = world.resource::<Session>();
    if let Some(finished) = replica.finished().filter(|_| session.status() == Status::Playing) {
        let finished = finished.duplicate();
        let mut session = world.resource_mut::<Session>();
        session.play = finished;
        session.remote = Some(remote);
        session.countdown = None;
        board::respawn(world);
        enter_state_of_game(world);
    }
}

/// The player's part in the match, while the session shows it and it is not over.
fn seat_in_running_match(world: &World) -> Option<OnlineSeat> {
    let online_session = world.get_resource::<OnlineSession>()?;
    online_session.replica().real_time.as_ref()?;
    online_seat_of(online_session).filter(|&remote| remote.outcome == Status::Playing && is_shown(world, remote))
}

fn advance(world: &mut World) {
    let Some(remote) = seat_in_running_match(world) else { return };
    world.resource_scope(|world, mut online_session: Mut<OnlineSession>| {
        let now = online_session.client.now();
        for_game!(world.resource::<Session>().id(), G => {
            let Some(client_match) = online_session.client.replica.real_time_of::<G>() else { return };
            client_match.advance(&mut SessionRunner(world), now);
            let countdown = client_match.countdown(now).filter(|&left| left > 0);
            let mut session = world.resource_mut::<Session>();
            // It shows the same three beats as at home, but slower.
            session.countdown = countdown.map(|left| (3 * COUNTDOWN_BEAT).mul_f32(left as f32 / limits::COUNTDOWN as f32));
            if session.remote.replace(remote) != Some(remote) {
                world.write_message(Redraw);
            }
        });
    });
    if !remote.is_waiting {
        world.resource_mut::<RedrawPolicy>().wake_in(RIVAL_FRAME);
    }
}

fn send_actions(world: &mut World) {
    if seat_in_running_match(world).is_none() {
        return;
    }
    world.resource_scope(|world, mut online_session: Mut<OnlineSession>| {
        let client = &mut online_session.client;
        let now = client.now();
        let request = for_game!(world.resource::<Session>().id(), G => {
            let mut runner = SessionRunner(world);
            client.replica.real_time_of::<G>().and_then(|client_match| client_match.take_request(runner.playthrough(), now))
        });
        if let Some(request) = request {
            client.send(request);
        }
    });
}
