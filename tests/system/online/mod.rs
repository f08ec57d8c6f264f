//! Network play. Everything stays on loopback, or in network namespaces that a test makes.

mod access;
mod desks;
mod faults;
mod processes;

use std::time::{Duration, Instant};

use recess::platform::client::{Client, RoomTicket};
use recess_net::{
    DEFAULT_ROOM, Invite, MatchSettings, RoomState,
    client::{ClientError, ClientEvent, RoomReplica},
    protocol::{Hello, JoinMode, Reply, Request},
};
use recess_server::{Server, ServerConfig};
use tempfile::TempDir;

const AGES: Duration = Duration::from_secs(120);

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
        let plan = ServerConfig {
            listen: ([127, 0, 0, 1], port).into(),
            has_one_room: false,
            advertise: None,
            folder: folder.path().into(),
            announce: None,
            log: |_| {},
        };
        Self { server: Server::start(plan).unwrap(), folder }
    }

    pub fn stop(self) -> TempDir {
        drop(self.server);
        self.folder
    }

    pub fn invite(&self) -> Invite {
        self.server.invite.clone()
    }

    pub fn guest(&self, name: &str, wish: JoinMode, terms: MatchSettings) -> TestClient {
        TestClient::joining(&self.invite(), name, wish, terms)
    }
}

/// A client, with all that it has been told.
pub struct TestClient {
    pub client: Client,
    pub replies: Vec<Reply>,
    pub fault: Option<ClientError>,
}

impl TestClient {
    pub fn calling(invite: &Invite, hello: Hello) -> Self {
        Self { client: Client::connect(invite.clone(), hello, false, || {}), replies: Vec::new(), fault: None }
    }

    pub fn joining(invite: &Invite, name: &str, wish: JoinMode, terms: MatchSettings) -> Self {
        let mut guest = Self::calling(invite, RoomTicket::new(invite.clone(), DEFAULT_ROOM, name).hello(wish, terms));
        guest.until(|guest| guest.mirror().own().is_some());
        guest
    }

    pub fn mirror(&self) -> &RoomReplica {
        &self.client.mirror
    }

    pub fn table(&self) -> &RoomState {
        self.mirror().table.as_ref().unwrap()
    }

    pub fn listen(&mut self) {
        while let Some(update) = self.client.poll(Duration::from_millis(2)) {
            match update {
                ClientEvent::Reply(reply) => self.replies.push(reply),
                ClientEvent::Ended(fault) => self.fault = Some(fault),
                ClientEvent::Dropped => {}
            }
        }
    }

    pub fn within(&mut self, span: Duration, has_happened: impl Fn(&Self) -> bool) -> bool {
        let began = Instant::now();
        while !has_happened(self) && self.fault.is_none() && began.elapsed() < span {
            self.listen();
        }
        has_happened(self)
    }

    #[track_caller]
    pub fn until(&mut self, has_happened: impl Fn(&Self) -> bool) {
        assert!(self.within(AGES, has_happened), "{:?} after {:?}", self.fault, self.replies.last());
    }

    pub fn get_ready(&mut self, players: usize) {
        self.until(|guest| guest.table().members.iter().filter(|member| member.seat.is_some()).count() == players);
        self.client.send(Request::Ready { ready: true, revision: self.table().revision });
    }

    #[track_caller]
    pub fn await_deeds(&mut self, count: usize) {
        self.until(|guest| guest.mirror().play.as_ref().is_some_and(|play| play.log().len() == count));
    }
}
