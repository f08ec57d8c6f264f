//! One connection: TLS, WebSocket and JSON, within the limits. It decides nothing about any room.

use std::{
    sync::mpsc::Sender,
    time::{Duration, Instant},
};

use futures_util::{SinkExt, StreamExt};
use recess_net::{
    limits,
    protocol::{DisconnectReason, Hello, Reply, Request, VERSION, to_json},
};
use serde::Deserialize;
use tokio::{
    net::TcpStream,
    sync::{OwnedSemaphorePermit, mpsc},
    time::{self, timeout},
};
use tokio_rustls::{TlsAcceptor, server::TlsStream};
use tokio_tungstenite::{
    WebSocketStream,
    tungstenite::{Error, Message, Utf8Bytes, protocol::WebSocketConfig},
};

use crate::{
    CLOSE_TIMEOUT,
    room_manager::{ConnectionId, ManagerEvent},
};

/// The first ping comes soon, so that the lobby can show it, but after the welcome.
const FIRST_PING_DELAY: Duration = Duration::from_millis(500);

type Socket = WebSocketStream<TlsStream<TcpStream>>;

/// `handshake_permit` is held until the first message has arrived.
pub(super) async fn serve(
    stream: TcpStream,
    acceptor: TlsAcceptor,
    handshake_permit: OwnedSemaphorePermit,
    id: ConnectionId,
    events: Sender<ManagerEvent>,
) {
    let Some((mut socket, first)) = await_first_message(stream, acceptor).await else { return };
    drop(handshake_permit);
    let goodbye = match read_hello(&first) {
        Err(reason) => Some(reason),
        Ok(hello) => {
            let (outbox, replies) = mpsc::channel(limits::BACKLOG);
            _ = events.send(ManagerEvent::Hello(id, hello, outbox));
            let goodbye = relay_messages(&mut socket, replies, id, &events).await;
            _ = events.send(ManagerEvent::Disconnected(id));
            goodbye
        }
    };
    Box::pin(close(socket, goodbye)).await;
}

pub(super) async fn refuse_as_busy(stream: TcpStream, acceptor: TlsAcceptor) {
    if let Some((socket, _)) = await_first_message(stream, acceptor).await {
        close(socket, Some(DisconnectReason::Busy)).await;
    }
}

async fn await_first_message(stream: TcpStream, acceptor: TlsAcceptor) -> Option<(Socket, Message)> {
    let read_first = async {
        let mut socket = handshake(stream, acceptor).await?;
        let first = socket.next().await?.ok()?;
        Some((socket, first))
    };
    // The future is boxed, since the handshake's state would otherwise take up memory for the whole connection.
    timeout(limits::HANDSHAKE_TIMEOUT, Box::pin(read_first)).await.ok()?
}

async fn close(mut socket: Socket, goodbye: Option<DisconnectReason>) {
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

async fn handshake(stream: TcpStream, acceptor: TlsAcceptor) -> Option<Socket> {
    stream.set_nodelay(true).ok()?;
    let max_size = Some(limits::REQUEST_BYTES);
    let config =
        WebSocketConfig::default().read_buffer_size(1 << 10).max_message_size(max_size).max_frame_size(max_size);
    tokio_tungstenite::accept_async_with_config(acceptor.accept(stream).await.ok()?, Some(config)).await.ok()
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
    socket: &mut Socket,
    mut replies: mpsc::Receiver<Utf8Bytes>,
    id: ConnectionId,
    events: &Sender<ManagerEvent>,
) -> Option<DisconnectReason> {
    let forward = |request| _ = events.send(ManagerEvent::Request(id, request));
    let mut pings = time::interval_at(time::Instant::now() + FIRST_PING_DELAY, limits::PING_INTERVAL);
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
