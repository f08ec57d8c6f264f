//! Network play. Everything stays on loopback, or in network namespaces that a test makes.

mod access;
mod desks;
mod faults;
mod invites;
mod processes;
mod rooms;

use std::time::{Duration, Instant};

use recess::internals::net::{
    Invite, Table, Terms, USUAL_ROOM,
    client::{Client, Fault, Mirror, Ticket, Update},
    protocol::{Hello, Reply, Request, Wish},
    server::{Plan, Server},
};
use tempfile::TempDir;

const AGES: Duration = Duration::from_secs(120);

/// A server in this process.
pub struct Host {
    server: Server,
    folder: TempDir,
}

impl Host {
    pub fn start() -> Self {
        Self::start_in(tempfile::tempdir().unwrap())
    }

    pub fn start_in(folder: TempDir) -> Self {
        Self::start_on(folder, 0)
    }

    pub fn start_on(folder: TempDir, port: u16) -> Self {
        let plan = Plan {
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

    pub fn guest(&self, name: &str, wish: Wish, terms: Terms) -> Guest {
        Guest::joining(&self.invite(), name, wish, terms)
    }
}

/// A client, with all that it has been told.
pub struct Guest {
    pub client: Client,
    pub replies: Vec<Reply>,
    pub fault: Option<Fault>,
}

impl Guest {
    pub fn calling(invite: &Invite, hello: Hello) -> Self {
        Self { client: Client::connect(invite.clone(), hello, false, || {}), replies: Vec::new(), fault: None }
    }

    pub fn joining(invite: &Invite, name: &str, wish: Wish, terms: Terms) -> Self {
        let mut guest = Self::calling(invite, Ticket::new(invite.clone(), USUAL_ROOM, name).hello(wish, terms));
        guest.until(|guest| guest.mirror().own().is_some());
        guest
    }

    pub fn mirror(&self) -> &Mirror {
        &self.client.mirror
    }

    pub fn table(&self) -> &Table {
        self.mirror().table.as_ref().unwrap()
    }

    pub fn listen(&mut self) {
        while let Some(update) = self.client.poll(Duration::from_millis(2)) {
            match update {
                Update::Reply(reply) => self.replies.push(reply),
                Update::Ended(fault) => self.fault = Some(fault),
                Update::Dropped => {}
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
