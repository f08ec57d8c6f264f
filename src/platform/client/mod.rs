//! One member's end of a room: a connection that mends itself, and a copy of what the server said.

pub mod connection;
mod ticket;

use std::{
    sync::{
        Mutex,
        mpsc::{self, Receiver},
    },
    thread::{self, JoinHandle},
    time::Duration,
};

pub use self::ticket::{RoomTicket, TicketFile};
use recess_net::{
    Invite,
    client::{ClientEvent, RoomReplica},
    protocol::{Hello, Request},
};
use tokio::sync::mpsc::{UnboundedSender, unbounded_channel};

/// Dropping it hangs up without leaving, so the seat is kept.
pub struct Client {
    pub mirror: RoomReplica,
    requests: UnboundedSender<Request>,
    /// In a mutex only so that a client can be shared for reading.
    updates: Mutex<Receiver<ClientEvent>>,
    thread: JoinHandle<()>,
}

impl Client {
    /// A `patient` one waits for a server that is down from the start. `wake` is called after each update.
    pub fn connect(invite: Invite, hello: Hello, patient: bool, wake: impl Fn() + Send + 'static) -> Self {
        let ((requests, outgoing), (incoming, updates)) = (unbounded_channel(), mpsc::channel());
        let report = move |update| {
            _ = incoming.send(update);
            wake();
        };
        let thread = thread::spawn(move || connection::keep_connected(&invite, hello, patient, outgoing, report));
        Self { mirror: RoomReplica::default(), requests, updates: updates.into(), thread }
    }

    /// While the connection is down only a move is kept, to be sent again.
    pub fn send(&mut self, request: Request) {
        self.mirror.note(&request);
        _ = self.requests.send(request);
    }

    /// The next update, which the mirror has by then taken in.
    pub fn poll(&mut self, wait: Duration) -> Option<ClientEvent> {
        let update = self.updates.get_mut().ok()?.recv_timeout(wait).ok()?;
        match self.mirror.take_in(&update) {
            Ok(unanswered) => unanswered.into_iter().for_each(|request| self.send(request)),
            Err(fault) => return Some(ClientEvent::Ended(fault)),
        }
        Some(update)
    }

    /// Gives up the seat. Joining the handle waits until the server has heard.
    pub fn leave(mut self) -> JoinHandle<()> {
        self.send(Request::Leave);
        self.thread
    }
}
