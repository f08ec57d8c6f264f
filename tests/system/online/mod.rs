//! Network play. Everything stays on loopback, or in network namespaces that a test makes.

mod access;
mod apps;
pub mod delay;
mod faults;
mod phones;
mod processes;
pub mod real_time;
mod site;

use std::time::{Duration, Instant};

use recess::platform::client::{Client, RoomTicket};
use recess_net::{
    DEFAULT_ROOM, Invite, MatchSettings, RoomState,
    client::{ClientError, ClientEvent, RoomReplica},
    protocol::{Hello, JoinMode, Reply, Request},
};
use recess_server::{Server, ServerConfig};
use tempfile::TempDir;

const TIMEOUT: Duration = Duration::from_secs(120);

/// A server in this process.
pub struct TestServer {
    server: Server,
    folder: TempDir,
}

impl TestServer {
    pub fn start() -> Self {
        Self::start_in(tempfile::tempdir().unwrap())
    }

    pub fn start_in(folder: TempDir) -> Self {
        Self::start_on(folder, 0)
    }

    pub fn start_on(folder: TempDir, port: u16) -> Self {
        let config = ServerConfig {
            listen: ([127, 0, 0, 1], port).into(),
            has_one_room: false,
            advertise: None,
            folder: folder.path().into(),
            announce: None,
            log: |_| {},
        };
        Self { server: Server::start(config).unwrap(), folder }
    }

    pub fn stop(self) -> TempDir {
        drop(self.server);
        self.folder
    }

    pub fn invite(&self) -> Invite {
        self.server.invite.clone()
    }

    pub fn guest(&self, name: &str, mode: JoinMode, settings: MatchSettings) -> TestClient {
        TestClient::join(&self.invite(), name, mode, settings)
    }
}

/// A client, with every reply that it has received.
pub struct TestClient {
    pub client: Client,
    pub replies: Vec<Reply>,
    pub error: Option<ClientError>,
}

impl TestClient {
    pub fn connect(invite: &Invite, hello: Hello) -> Self {
        Self { client: Client::connect(invite.clone(), hello, false, || {}), replies: Vec::new(), error: None }
    }

    pub fn join(invite: &Invite, name: &str, mode: JoinMode, settings: MatchSettings) -> Self {
        let mut guest =
            Self::connect(invite, RoomTicket::new(invite.clone(), DEFAULT_ROOM, name).hello(mode, settings));
        guest.until(|guest| guest.replica().own_member().is_some());
        guest
    }

    pub fn replica(&self) -> &RoomReplica {
        &self.client.replica
    }

    pub fn room_state(&self) -> &RoomState {
        self.replica().state.as_ref().unwrap()
    }

    pub fn receive(&mut self) {
        while let Some(event) = self.client.poll(Duration::from_millis(2)) {
            match event {
                ClientEvent::Reply(reply) => self.replies.push(reply),
                ClientEvent::Ended(error) => self.error = Some(error),
                ClientEvent::Dropped => {}
            }
        }
    }

    pub fn within(&mut self, timeout: Duration, has_happened: impl Fn(&Self) -> bool) -> bool {
        let began = Instant::now();
        while !has_happened(self) && self.error.is_none() && began.elapsed() < timeout {
            self.receive();
        }
        has_happened(self)
    }

    #[track_caller]
    pub fn until(&mut self, has_happened: impl Fn(&Self) -> bool) {
        assert!(self.within(TIMEOUT, has_happened), "{:?} after {:?}", self.error, self.replies.last());
    }

    pub fn get_ready(&mut self, players: usize) {
        self.until(|guest| guest.room_state().members.iter().filter(|member| member.seat.is_some()).count() == players);
        self.client.send(Request::Ready { ready: true, revision: self.room_state().revision });
    }

    #[track_caller]
    pub fn await_commands(&mut self, count: usize) {
        self.until(|guest| guest.replica().playthrough.as_ref().is_some_and(|play| play.log().len() == count));
    }
}
