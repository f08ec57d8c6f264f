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
    PARTING,
    room_manager::{ConnectionId, ManagerEvent},
};

type Socket = WebSocketStream<TlsStream<TcpStream>>;

/// `greeting` is held until the first message has come.
pub(super) async fn serve(
    stream: TcpStream,
    acceptor: TlsAcceptor,
    greeting: OwnedSemaphorePermit,
    line: ConnectionId,
    events: Sender<ManagerEvent>,
) {
    let Some((mut socket, first)) = await_first_message(stream, acceptor).await else { return };
    drop(greeting);
    let ending = match read_hello(&first) {
        Err(reason) => Some(reason),
        Ok(hello) => {
            let (outbox, replies) = mpsc::channel(limits::BACKLOG);
            _ = events.send(ManagerEvent::Hello(line, hello, outbox));
            let ending =
                converse(&mut socket, replies, |request| _ = events.send(ManagerEvent::Request(line, request))).await;
            _ = events.send(ManagerEvent::HungUp(line));
            ending
        }
    };
    Box::pin(close(socket, ending)).await;
}

pub(super) async fn refuse_as_busy(stream: TcpStream, acceptor: TlsAcceptor) {
    if let Some((socket, _)) = await_first_message(stream, acceptor).await {
        close(socket, Some(DisconnectReason::Busy)).await;
    }
}

async fn await_first_message(stream: TcpStream, acceptor: TlsAcceptor) -> Option<(Socket, Message)> {
    let greet = async {
        let mut socket = shake_hands(stream, acceptor).await?;
        let first = socket.next().await?.ok()?;
        Some((socket, first))
    };
    // Boxed, since a handshake's state would otherwise be carried for as long as the line lasts.
    timeout(limits::GREETING, Box::pin(greet)).await.ok()?
}

async fn close(mut socket: Socket, ending: Option<DisconnectReason>) {
    let part = async {
        if let Some(reason) = ending {
            socket.send(to_json(&Reply::Goodbye { reason }).into()).await?;
        }
        socket.close(None).await?;
        // Closing with something unread resets the connection, and may take the goodbye with it.
        while socket.next().await.transpose()?.is_some() {}
        Ok::<(), Error>(())
    };
    _ = timeout(PARTING, part).await;
}

async fn shake_hands(stream: TcpStream, acceptor: TlsAcceptor) -> Option<Socket> {
    stream.set_nodelay(true).ok()?;
    let largest = Some(limits::REQUEST_BYTES);
    let config = WebSocketConfig::default().read_buffer_size(1 << 10).max_message_size(largest).max_frame_size(largest);
    tokio_tungstenite::accept_async_with_config(acceptor.accept(stream).await.ok()?, Some(config)).await.ok()
}

fn read_hello(message: &Message) -> Result<Box<Hello>, DisconnectReason> {
    /// All that a `hello` of any version has.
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

/// Passes messages both ways until the line ends. Gives what is left to say, if anything.
async fn converse(
    socket: &mut Socket,
    mut replies: mpsc::Receiver<Utf8Bytes>,
    pass_on: impl Fn(Request),
) -> Option<DisconnectReason> {
    let mut pings = time::interval_at(time::Instant::now() + limits::PING_EVERY, limits::PING_EVERY);
    let (mut heard, mut allowance) = (time::Instant::now(), RateLimiter(Instant::now()));
    loop {
        let outgoing = tokio::select! {
            reply = replies.recv() => Message::Text(reply?),
            _ = pings.tick() => Message::Ping(Default::default()),
            () = time::sleep_until(heard + limits::SILENCE) => return None,
            message = socket.next() => {
                heard = time::Instant::now();
                match message? {
                    _ if !allowance.take() => return Some(DisconnectReason::Flooding),
                    Ok(Message::Text(text)) => match serde_json::from_str(&text) {
                        Ok(request) => pass_on(request),
                        Err(_) => return Some(DisconnectReason::Malformed),
                    },
                    Ok(Message::Ping(_) | Message::Pong(_)) => {}
                    Ok(Message::Binary(_)) | Err(Error::Capacity(_)) => return Some(DisconnectReason::Malformed),
                    Ok(Message::Close(_) | Message::Frame(_)) | Err(_) => return None,
                }
                continue;
            }
        };
        if time::timeout_at(heard + limits::SILENCE, socket.send(outgoing)).await.ok()?.is_err() {
            // The client has hung up, but what it sent before that still counts.
            while let Ok(Some(Ok(message))) = timeout(PARTING, socket.next()).await
                && allowance.take()
            {
                if let Ok(request) = serde_json::from_str(message.to_text().unwrap_or_default()) {
                    pass_on(request);
                }
            }
            return None;
        }
    }
}

/// The moment by which all messages so far will have been paid for, at the permitted rate.
struct RateLimiter(Instant);

impl RateLimiter {
    fn take(&mut self) -> bool {
        let (now, each) = (Instant::now(), Duration::from_secs(1) / limits::MESSAGES_A_SECOND);
        self.0 = self.0.max(now) + each;
        self.0 - now <= each * limits::MESSAGE_BURST
    }
}
