//! The connection to a server, on a thread of its own, made again whenever it breaks.

use std::{
    sync::{
        Mutex,
        mpsc::{self, Receiver},
    },
    thread::{self, JoinHandle},
    time::Duration,
};

use futures_util::{SinkExt, StreamExt};
use recess_net::{
    Invite,
    client::{ClientError, ClientEvent, Reconnection},
    limits,
    protocol::{Request, to_json},
};
use tokio::{
    runtime,
    sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel},
    time::{self, Instant, timeout},
};
use tokio_tungstenite::tungstenite::Message;

use super::socket::{Socket, connect};

/// This gap between requests keeps even a bot well under the server's rate limit.
const SEND_INTERVAL: Duration = Duration::from_millis(1_500 / limits::MESSAGES_PER_SECOND as u64);
/// How long a last request is given to arrive.
const CLOSE_TIMEOUT: Duration = Duration::from_secs(2);

pub struct Connection {
    requests: UnboundedSender<Request>,
    /// Each has the time at which it came. The mutex is only there so that a connection can be shared for reading.
    events: Mutex<Receiver<(ClientEvent, Instant)>>,
    thread: JoinHandle<()>,
}

impl Connection {
    pub(crate) fn open(invite: Invite, reconnection: Reconnection, wake: impl Fn() + Send + 'static) -> Self {
        let (requests, outgoing) = unbounded_channel();
        let (incoming, events) = mpsc::channel();
        let report = move |event| {
            _ = incoming.send((event, Instant::now()));
            wake();
        };
        let thread = thread::spawn(move || {
            let error = match runtime::Builder::new_current_thread().enable_all().build() {
                Ok(runtime) => runtime.block_on(keep_connected(&invite, reconnection, outgoing, &report)),
                Err(_) => Some(ClientError::Unreachable(invite.address_list())),
            };
            if let Some(error) = error {
                report(ClientEvent::Ended(error));
            }
        });
        Self { requests, events: events.into(), thread }
    }

    pub(crate) fn send(&self, request: Request) {
        _ = self.requests.send(request);
    }

    /// Returns the next event, and how long ago it came.
    pub(crate) fn receive(&mut self, wait: Duration) -> Option<(ClientEvent, Duration)> {
        let (event, received_at) = self.events.get_mut().ok()?.recv_timeout(wait).ok()?;
        Some((event, received_at.elapsed()))
    }

    /// Waits until the server has received every request.
    pub fn close(self) {
        drop(self.requests);
        _ = self.thread.join();
    }
}

/// Runs until the server ends the session for good, or the sender of `requests` is dropped.
async fn keep_connected(
    invite: &Invite,
    mut reconnection: Reconnection,
    mut requests: UnboundedReceiver<Request>,
    report: impl Fn(ClientEvent),
) -> Option<ClientError> {
    loop {
        let error = match unless_abandoned(&mut requests, connect(invite)).await? {
            Ok(socket) => relay_messages(socket, &mut reconnection, &mut requests, &report).await?,
            Err(error) => Some(error),
        };
        let delay = match reconnection.delay_after(error) {
            Ok(delay) => delay,
            Err(error) => return Some(error),
        };
        report(ClientEvent::Dropped);
        unless_abandoned(&mut requests, time::sleep(delay)).await?;
    }
}

/// Runs `work` unless the client is dropped first. Requests that arrive meanwhile may be out of date, and are
/// discarded.
async fn unless_abandoned<T>(requests: &mut UnboundedReceiver<Request>, work: impl Future<Output = T>) -> Option<T> {
    tokio::select! {
        done = work => Some(done),
        () = async { while requests.recv().await.is_some() {} } => None,
    }
}

/// Returns `None` if the client was dropped, and `Some(None)` if the connection broke.
async fn relay_messages(
    mut socket: Socket,
    reconnection: &mut Reconnection,
    requests: &mut UnboundedReceiver<Request>,
    report: impl Fn(ClientEvent),
) -> Option<Option<ClientError>> {
    let mut outgoing = Some(reconnection.hello());
    let mut last_received = Instant::now();
    let mut next_send = Instant::now();
    loop {
        if let Some(request) = outgoing.take() {
            let sent =
                time::timeout_at(last_received + limits::READ_TIMEOUT, socket.send(to_json(&request).into())).await;
            if !matches!(sent, Ok(Ok(()))) {
                return Some(None);
            }
            next_send = Instant::now() + SEND_INTERVAL;
        }
        let next_request = async {
            time::sleep_until(next_send).await;
            requests.recv().await
        };
        let message = tokio::select! {
            message = time::timeout_at(last_received + limits::READ_TIMEOUT, socket.next()) => message,
            request = next_request => {
                if request.is_none() {
                    _ = timeout(CLOSE_TIMEOUT, async { (socket.close(None).await, socket.count().await) }).await;
                    return None;
                }
                outgoing = request;
                continue;
            }
        };
        let Ok(Some(Ok(message))) = message else { return Some(None) };
        last_received = Instant::now();
        let Message::Text(text) = message else { continue };
        match reconnection.read(&text) {
            Ok(Some(reply)) => report(ClientEvent::Reply(reply)),
            Ok(None) => {}
            Err(goodbye) => return Some(Some(goodbye)),
        }
    }
}
