//! What a client does across its connections: how it opens each, and whether it makes another when one ends.

use std::time::Duration;

use super::ClientError;
use crate::protocol::{DisconnectReason, Hello, JoinMode, Reply, Request};

const FIRST_DELAY: Duration = Duration::from_millis(100);
const LONGEST_DELAY: Duration = Duration::from_secs(2);

pub struct Reconnection {
    hello: Hello,
    waits_for_server: bool,
    delay: Duration,
}

impl Reconnection {
    /// With `waits_for_server`, it keeps trying a server that is down from the start.
    pub fn new(hello: Hello, waits_for_server: bool) -> Self {
        Self { hello, waits_for_server, delay: FIRST_DELAY }
    }

    /// The first message of the next connection.
    pub fn hello(&self) -> Request {
        Request::Hello(self.hello.clone().into())
    }

    /// Reads a message of the server. A goodbye is an error, and a reply of an unknown kind is `None`.
    pub fn read(&mut self, text: &str) -> Result<Option<Reply>, ClientError> {
        match serde_json::from_str(text) {
            Ok(Reply::Goodbye { reason }) => Err(ClientError::Disconnected(reason)),
            Ok(Reply::Heartbeat) | Err(_) => Ok(None),
            Ok(reply) => {
                match &reply {
                    Reply::Welcome { .. } => self.hello.join_mode = JoinMode::Return,
                    // The secret may be renewed, and the token may be a member of other rooms too.
                    Reply::Invite { room, .. } => self.hello.room = Some(room.clone()),
                    _ => {}
                }
                self.delay = FIRST_DELAY;
                Ok(Some(reply))
            }
        }
    }

    /// Takes why a connection ended, which is `None` if it just broke. Returns how long to wait before the next, or
    /// the error if there is to be none.
    pub fn delay_after(&mut self, error: Option<ClientError>) -> Result<Duration, ClientError> {
        match error {
            // A host with another certificate, such as a hotel's login page, is not the server.
            Some(
                ClientError::Unreachable(_)
                | ClientError::Fingerprint
                | ClientError::Certificate
                | ClientError::HttpStatus(_)
                | ClientError::Disconnected(DisconnectReason::Busy),
            ) if self.waits_for_server || self.hello.join_mode == JoinMode::Return => {}
            None | Some(ClientError::Disconnected(DisconnectReason::Flooding)) => {}
            Some(error) => return Err(error),
        }
        let delay = self.delay;
        self.delay = LONGEST_DELAY.min(delay * 2);
        Ok(delay)
    }
}
