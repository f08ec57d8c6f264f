//! One connection: WebSocket and JSON, within the limits. It decides nothing about any room.

use std::{
    net::IpAddr,
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering},
        mpsc::Sender,
    },
    time::{Duration, Instant},
};

use futures_util::{SinkExt, StreamExt};
use recess_net::{
    limits,
    protocol::{DisconnectReason, Hello, Reply, Request, VERSION, to_json},
};
use serde::Deserialize;
use tokio::{
    io::{AsyncRead, AsyncWrite},
    sync::{OwnedSemaphorePermit, Semaphore, mpsc},
    time::{self, timeout},
};
use tokio_tungstenite::{
    WebSocketStream,
    tungstenite::{Error, Message, Utf8Bytes, protocol::WebSocketConfig},
};

use crate::{
    CLOSE_TIMEOUT,
    address_limit::{AddressLimit, AddressPermit},
    admission::{Listener, Peer},
    room_manager::{ConnectionId, ManagerEvent},
};

/// The first ping comes soon, so that the lobby can show it, but after the welcome.
const FIRST_PING_DELAY: Duration = Duration::from_millis(500);

pub trait Stream: AsyncRead + AsyncWrite + Unpin + Send {}

impl<T: AsyncRead + AsyncWrite + Unpin + Send> Stream for T {}

/// What all of a server's listeners share.
#[derive(Clone)]
pub(super) struct Connections {
    events: Sender<ManagerEvent>,
    slots: Arc<Semaphore>,
    handshakes: AddressLimit,
    next_id: Arc<AtomicU64>,
}

/// A place for one connection, within the limits.
pub(super) struct Reservation {
    id: ConnectionId,
    peer: Peer,
    events: Sender<ManagerEvent>,
    slot: OwnedSemaphorePermit,
    /// This is held until the first message has arrived.
    handshake: AddressPermit,
}

impl Connections {
    pub fn new(events: Sender<ManagerEvent>) -> Self {
        Self {
            events,
            slots: Arc::new(Semaphore::new(limits::CONNECTIONS)),
            handshakes: AddressLimit::new(limits::HANDSHAKES_PER_ADDRESS),
            next_id: Arc::default(),
        }
    }

    pub fn reserve(&self, peer: Peer) -> Option<Reservation> {
        Some(Reservation {
            id: ConnectionId(self.next_id.fetch_add(1, Ordering::Relaxed)),
            peer,
            events: self.events.clone(),
            slot: self.slots.clone().try_acquire_owned().ok()?,
            handshake: self.handshakes.try_acquire(peer.address)?,
        })
    }

    pub fn record_refusal(&self, address: IpAddr, reason: DisconnectReason) {
        _ = self.events.send(ManagerEvent::Refused(address, reason));
    }

    pub async fn all_closed(&self) {
        _ = self.slots.acquire_many(limits::CONNECTIONS as u32).await;
    }
}

impl Reservation {
    pub async fn serve<S: Stream>(self, opening: impl Future<Output = Option<WebSocketStream<S>>>) {
        let Self { id, peer, events, slot, handshake } = self;
        let Some((mut socket, first)) = await_first_message(opening).await else { return };
        drop(handshake);
        let goodbye = match read_hello(&first) {
            Err(reason) => Some(reason),
            Ok(hello) => {
                let (outbox, replies) = mpsc::channel(limits::BACKLOG);
                _ = events.send(ManagerEvent::Hello(id, peer, hello, outbox));
                let goodbye = relay_messages(&mut socket, replies, id, peer.listener, &events).await;
                _ = events.send(ManagerEvent::Disconnected(id));
                goodbye
            }
        };
        if let Some(reason) = goodbye {
            _ = events.send(ManagerEvent::Refused(peer.address, reason));
        }
        Box::pin(close(socket, goodbye)).await;
        drop(slot);
    }
}

pub(super) async fn refuse<S: Stream>(
    opening: impl Future<Output = Option<WebSocketStream<S>>>,
    reason: DisconnectReason,
) {
    if let Some((socket, _)) = await_first_message(opening).await {
        close(socket, Some(reason)).await;
    }
}

async fn await_first_message<S: Stream>(
    opening: impl Future<Output = Option<WebSocketStream<S>>>,
) -> Option<(WebSocketStream<S>, Message)> {
    let read_first = async {
        let mut socket = opening.await?;
        let first = socket.next().await?.ok()?;
        Some((socket, first))
    };
    timeout(limits::HANDSHAKE_TIMEOUT, Box::pin(read_first)).await.ok()?
}

async fn close(mut socket: WebSocketStream<impl Stream>, goodbye: Option<DisconnectReason>) {
    let shutdown = async {
        if let Some(reason) = goodbye {
            socket.send(to_json(&Reply::Goodbye { reason }).into()).await?;
        }
        socket.close(None).await?;
        // Closing with something unread resets the connection, and may take the goodbye with it.
        while socket.next().await.transpose()?.is_some() {}
        Ok::<(), Error>(())
    };
    _ = timeout(CLOSE_TIMEOUT, shutdown).await;
}

pub(super) fn socket_config() -> WebSocketConfig {
    let max_size = Some(limits::REQUEST_BYTES);
    WebSocketConfig::default().read_buffer_size(1 << 10).max_message_size(max_size).max_frame_size(max_size)
}

fn read_hello(message: &Message) -> Result<Box<Hello>, DisconnectReason> {
    /// The only field that a `hello` of every version has.
    #[derive(Deserialize)]
    struct Versioned {
        version: u64,
    }
    let text = message.to_text().unwrap_or_default();
    match (serde_json::from_str(text), serde_json::from_str(text)) {
        (Ok(Versioned { version }), _) if version != u64::from(VERSION) => Err(DisconnectReason::Version),
        (_, Ok(Request::Hello(hello))) => Ok(hello),
        _ => Err(DisconnectReason::Malformed),
    }
}

/// Passes messages both ways until the connection ends. Returns the reason to send in a goodbye, if any.
async fn relay_messages(
    socket: &mut WebSocketStream<impl Stream>,
    mut replies: mpsc::Receiver<Utf8Bytes>,
    id: ConnectionId,
    listener: Listener,
    events: &Sender<ManagerEvent>,
) -> Option<DisconnectReason> {
    let forward = |request| _ = events.send(ManagerEvent::Request(id, request));
    let mut pings = time::interval_at(time::Instant::now() + FIRST_PING_DELAY, limits::PING_INTERVAL);
    let mut heartbeats = time::interval_at(time::Instant::now() + limits::PING_INTERVAL, limits::PING_INTERVAL);
    let mut pinged_at: Option<Instant> = None;
    let mut last_received = time::Instant::now();
    let mut rate_limiter = RateLimiter(Instant::now());
    loop {
        let outgoing = tokio::select! {
            reply = replies.recv() => Message::Text(reply?),
            _ = pings.tick() => {
                pinged_at.get_or_insert_with(Instant::now);
                Message::Ping(Default::default())
            }
            _ = heartbeats.tick(), if listener != Listener::Tls => Message::text(to_json(&Reply::Heartbeat)),
            () = time::sleep_until(last_received + limits::READ_TIMEOUT) => return None,
            message = socket.next() => {
                last_received = time::Instant::now();
                match message? {
                    _ if !rate_limiter.try_acquire() => return Some(DisconnectReason::Flooding),
                    Ok(Message::Text(text)) => match serde_json::from_str(&text) {
                        Ok(request) => forward(request),
                        Err(_) => return Some(DisconnectReason::Malformed),
                    },
                    Ok(Message::Ping(_)) => {}
                    Ok(Message::Pong(_)) => {
                        if let Some(pinged_at) = pinged_at.take() {
                            _ = events.send(ManagerEvent::Ping(id, pinged_at.elapsed()));
                        }
                    }
                    Ok(Message::Binary(_)) | Err(Error::Capacity(_)) => return Some(DisconnectReason::Malformed),
                    Ok(Message::Close(_) | Message::Frame(_)) | Err(_) => return None,
                }
                continue;
            }
        };
        if time::timeout_at(last_received + limits::READ_TIMEOUT, socket.send(outgoing)).await.ok()?.is_err() {
            // The client has disconnected, but what it sent before that still counts.
            while let Ok(Some(Ok(message))) = timeout(CLOSE_TIMEOUT, socket.next()).await
                && rate_limiter.try_acquire()
            {
                if let Ok(request) = serde_json::from_str(message.to_text().unwrap_or_default()) {
                    forward(request);
                }
            }
            return None;
        }
    }
}

/// Holds the time by which all messages so far would have arrived at the permitted rate.
struct RateLimiter(Instant);

impl RateLimiter {
    fn try_acquire(&mut self) -> bool {
        let now = Instant::now();
        let interval = Duration::from_secs(1) / limits::MESSAGES_PER_SECOND;
        self.0 = self.0.max(now) + interval;
        self.0 - now <= interval * limits::MESSAGE_BURST
    }
}
