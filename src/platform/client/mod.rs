//! One member's end of a room: a connection that mends itself, and a copy of what the server said.

mod ticket;

use std::time::Duration;

use bevy::platform::time::Instant;
use recess_net::{
    Invite,
    client::{ClientEvent, Reconnection, RoomReplica},
    protocol::{Hello, Request},
};
use recess_rules::Ms;

pub use self::ticket::RoomTicket;
use super::connection::Connection;
pub use super::ticket_file::TicketFile;

/// Dropping a client disconnects it without leaving the room, so the seat is kept.
pub struct Client {
    pub replica: RoomReplica,
    connection: Connection,
    started: Instant,
}

impl Client {
    /// With `wait_for_server`, it keeps trying a server that is down from the start. `wake` is called after each event.
    pub fn connect(invite: Invite, hello: Hello, wait_for_server: bool, wake: impl Fn() + Send + 'static) -> Self {
        let started = Instant::now();
        let connection = Connection::open(invite, Reconnection::new(hello, wait_for_server), wake);
        Self { replica: RoomReplica::default(), connection, started }
    }

    /// The real time that the replica goes by.
    pub fn now(&self) -> Ms {
        self.started.elapsed().as_millis() as Ms
    }

    /// While the connection is down only a move is kept, to be sent again.
    pub fn send(&mut self, request: Request) {
        self.replica.track_request(&request);
        self.connection.send(request);
    }

    /// Returns the next event, after applying it to the replica.
    pub fn poll(&mut self, wait: Duration) -> Option<ClientEvent> {
        let (event, age) = self.connection.receive(wait)?;
        let received_at = self.started.elapsed().saturating_sub(age).as_millis() as Ms;
        match self.replica.apply_event(&event, received_at) {
            Ok(Some(unacknowledged)) => self.send(unacknowledged),
            Ok(None) => {}
            Err(error) => return Some(ClientEvent::Ended(error)),
        }
        Some(event)
    }

    /// Gives up the seat. The request is still sent after the connection is dropped.
    pub fn leave(mut self) -> Connection {
        self.send(Request::Leave);
        self.connection
    }
}
