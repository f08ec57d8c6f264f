//! One member's end of a room: a connection that mends itself, and a copy of what the server said.

pub mod connection;
mod ticket;

use std::{
    sync::{
        Mutex,
        mpsc::{self, Receiver},
    },
    thread::{self, JoinHandle},
    time::{Duration, Instant},
};

use recess_net::{
    Invite,
    client::{ClientEvent, RoomReplica},
    protocol::{Hello, Request},
};
use recess_rules::Ms;
use tokio::sync::mpsc::{UnboundedSender, unbounded_channel};

pub use self::ticket::{RoomTicket, TicketFile};

/// Dropping a client disconnects it without leaving the room, so the seat is kept.
pub struct Client {
    pub replica: RoomReplica,
    requests: UnboundedSender<Request>,
    /// Each has the time at which it came. The mutex is only there so that a client can be shared for reading.
    events: Mutex<Receiver<(ClientEvent, Ms)>>,
    started: Instant,
    thread: JoinHandle<()>,
}

impl Client {
    /// With `wait_for_server`, it keeps trying a server that is down from the start. `wake` is called after each event.
    pub fn connect(invite: Invite, hello: Hello, wait_for_server: bool, wake: impl Fn() + Send + 'static) -> Self {
        let (requests, outgoing) = unbounded_channel();
        let (incoming, events) = mpsc::channel();
        let started = Instant::now();
        let report = move |event| {
            _ = incoming.send((event, started.elapsed().as_millis() as Ms));
            wake();
        };
        let thread =
            thread::spawn(move || connection::keep_connected(&invite, hello, wait_for_server, outgoing, report));
        Self { replica: RoomReplica::default(), requests, events: events.into(), started, thread }
    }

    /// The real time that the replica goes by.
    pub fn now(&self) -> Ms {
        self.started.elapsed().as_millis() as Ms
    }

    /// While the connection is down only a move is kept, to be sent again.
    pub fn send(&mut self, request: Request) {
        self.replica.track_request(&request);
        _ = self.requests.send(request);
    }

    /// Returns the next event, after applying it to the replica.
    pub fn poll(&mut self, wait: Duration) -> Option<ClientEvent> {
        let (event, received_at) = self.events.get_mut().ok()?.recv_timeout(wait).ok()?;
        match self.replica.apply_event(&event, received_at) {
            Ok(Some(unacknowledged)) => self.send(unacknowledged),
            Ok(None) => {}
            Err(error) => return Some(ClientEvent::Ended(error)),
        }
        Some(event)
    }

    /// Gives up the seat. Joining the handle waits until the server has received the request.
    pub fn leave(mut self) -> JoinHandle<()> {
        self.send(Request::Leave);
        self.thread
    }
}
