//! The connection to the page's own server, made again whenever it breaks.

use std::time::Duration;

use recess_net::{
    Invite, Site,
    client::{ClientError, ClientEvent, Reconnection},
    limits,
    protocol::{Request, to_json},
};
use serde::Deserialize;

use super::host;

pub struct Connection {
    invite: Invite,
    reconnection: Reconnection,
    /// This is `None` once the connection has ended for good.
    socket: Option<Socket>,
}

struct Socket(u32);

/// `SocketEvent` in `web/page/sockets.ts` is the other end.
#[derive(Deserialize)]
enum SocketEvent {
    Message { text: String, age_ms: u32 },
    Closed { was_open: bool },
}

impl Connection {
    /// The page wakes the program by itself.
    pub(crate) fn open(invite: Invite, reconnection: Reconnection, _wake: impl Fn()) -> Self {
        let mut connection = Self { invite, reconnection, socket: None };
        connection.open_socket(Duration::ZERO);
        connection
    }

    pub(crate) fn send(&self, request: Request) {
        if let Some(Socket(id)) = self.socket {
            host::send_on_socket(id, &to_json(&request));
        }
    }

    /// Returns the next event, and how long ago it came. A page cannot wait for one.
    pub(crate) fn receive(&mut self, _wait: Duration) -> Option<(ClientEvent, Duration)> {
        let error = loop {
            match serde_json::from_str(&host::take_socket_event(self.socket.as_ref()?.0)?).ok()? {
                SocketEvent::Message { text, age_ms } => match self.reconnection.read(&text) {
                    Ok(Some(reply)) => return Some((ClientEvent::Reply(reply), Duration::from_millis(age_ms.into()))),
                    Ok(None) => {}
                    Err(goodbye) => break Some(goodbye),
                },
                SocketEvent::Closed { was_open: true } => break None,
                SocketEvent::Closed { was_open: false } => {
                    break Some(ClientError::Unreachable(self.invite.address_list()));
                }
            }
        };
        self.socket = None;
        let event = match self.reconnection.delay_after(error) {
            Ok(delay) => {
                self.open_socket(delay);
                ClientEvent::Dropped
            }
            Err(error) => ClientEvent::Ended(error),
        };
        Some((event, Duration::ZERO))
    }

    fn open_socket(&mut self, delay: Duration) {
        let url = self.invite.site.as_ref().map(Site::socket_url).unwrap_or_default();
        let [delay, silence] = [delay, limits::READ_TIMEOUT].map(|time| time.as_millis() as f64);
        self.socket = Some(Socket(host::open_socket(&url, &to_json(&self.reconnection.hello()), delay, silence)));
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        host::close_socket(self.0);
    }
}
