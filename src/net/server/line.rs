//! One connection: TLS, WebSocket and JSON, within the limits. It decides nothing about any room.

use std::{
    collections::HashMap,
    net::IpAddr,
    sync::mpsc::Sender,
    time::{Duration, Instant},
};

use futures_util::{SinkExt, StreamExt};
use serde::Deserialize;
use tokio::{
    net::{TcpListener, TcpStream},
    sync::{mpsc, oneshot},
    task::JoinSet,
    time::{self, timeout},
};
use tokio_rustls::{TlsAcceptor, server::TlsStream};
use tokio_tungstenite::{
    WebSocketStream,
    tungstenite::{Error, Message, Utf8Bytes, protocol::WebSocketConfig},
};

use super::{
    PARTING,
    hall::{Event, LineId},
};
use crate::net::{
    limits,
    protocol::{Farewell, Hello, Reply, Request, VERSION, to_json},
};

type Socket = WebSocketStream<TlsStream<TcpStream>>;

/// After `accept` fails, most likely for want of file descriptors.
const BREATHER: Duration = Duration::from_millis(100);

pub(super) async fn answer_calls(
    listener: TcpListener,
    acceptor: TlsAcceptor,
    events: Sender<Event>,
    mut hall_has_shut: oneshot::Receiver<()>,
) {
    let (mut lines, mut by_address, mut count) = (JoinSet::new(), HashMap::<IpAddr, usize>::new(), 0);
    loop {
        tokio::select! {
            _ = &mut hall_has_shut => break,
            Some(Ok(address)) = lines.join_next() => {
                let open = by_address.remove(&address).unwrap_or(1) - 1;
                by_address.extend((open > 0).then_some((address, open)));
            }
            call = listener.accept() => {
                let Ok((stream, peer)) = call else {
                    time::sleep(BREATHER).await;
                    continue;
                };
                let address = peer.ip().to_canonical();
                let open = by_address.get(&address).copied().unwrap_or(0);
                if lines.len() < limits::CONNECTIONS && (address.is_loopback() || open < limits::CONNECTIONS_AN_ADDRESS) {
                    by_address.insert(address, open + 1);
                    count += 1;
                    let line = serve(stream, acceptor.clone(), LineId(count), events.clone());
                    lines.spawn(async move {
                        line.await;
                        address
                    });
                }
            }
        }
    }
    drop(listener);
    _ = timeout(PARTING, lines.join_all()).await;
}

async fn serve(stream: TcpStream, acceptor: TlsAcceptor, line: LineId, events: Sender<Event>) {
    let deadline = time::Instant::now() + limits::GREETING;
    // Boxed, since a handshake's state would otherwise be carried for as long as the line lasts.
    let Ok(Some(mut socket)) = time::timeout_at(deadline, Box::pin(shake_hands(stream, acceptor))).await else {
        return;
    };
    let first = time::timeout_at(deadline, socket.next()).await;
    let ending = match first.ok().flatten().and_then(Result::ok).map(|message| read_hello(&message)) {
        None => return,
        Some(Err(reason)) => Some(reason),
        Some(Ok(hello)) => {
            let (outbox, replies) = mpsc::channel(limits::BACKLOG);
            _ = events.send(Event::Hello(line, hello, outbox));
            let ending = converse(&mut socket, replies, |request| _ = events.send(Event::Request(line, request))).await;
            _ = events.send(Event::HungUp(line));
            ending
        }
    };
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

fn read_hello(message: &Message) -> Result<Box<Hello>, Farewell> {
    /// All that a `hello` of any version has.
    #[derive(Deserialize)]
    struct Versioned {
        version: u64,
    }
    let text = message.to_text().unwrap_or_default();
    match (serde_json::from_str(text), serde_json::from_str(text)) {
        (Ok(Versioned { version }), _) if version != u64::from(VERSION) => Err(Farewell::Version),
        (_, Ok(Request::Hello(hello))) => Ok(hello),
        _ => Err(Farewell::Malformed),
    }
}

/// Passes messages both ways until the line ends. Gives what is left to say, if anything.
async fn converse(
    socket: &mut Socket,
    mut replies: mpsc::Receiver<Utf8Bytes>,
    pass_on: impl Fn(Request),
) -> Option<Farewell> {
    let mut pings = time::interval_at(time::Instant::now() + limits::PING_EVERY, limits::PING_EVERY);
    let (mut heard, mut allowance) = (time::Instant::now(), Allowance(Instant::now()));
    loop {
        let outgoing = tokio::select! {
            reply = replies.recv() => Message::Text(reply?),
            _ = pings.tick() => Message::Ping(Default::default()),
            () = time::sleep_until(heard + limits::SILENCE) => return None,
            message = socket.next() => {
                heard = time::Instant::now();
                match message? {
                    _ if !allowance.take() => return Some(Farewell::Flooding),
                    Ok(Message::Text(text)) => match serde_json::from_str(&text) {
                        Ok(request) => pass_on(request),
                        Err(_) => return Some(Farewell::Malformed),
                    },
                    Ok(Message::Ping(_) | Message::Pong(_)) => {}
                    Ok(Message::Binary(_)) | Err(Error::Capacity(_)) => return Some(Farewell::Malformed),
                    Ok(Message::Close(_) | Message::Frame(_)) | Err(_) => return None,
                }
                continue;
            }
        };
        time::timeout_at(heard + limits::SILENCE, socket.send(outgoing)).await.ok()?.ok()?;
    }
}

/// The moment by which all messages so far will have been paid for, at the permitted rate.
struct Allowance(Instant);

impl Allowance {
    fn take(&mut self) -> bool {
        let (now, each) = (Instant::now(), Duration::from_secs(1) / limits::MESSAGES_A_SECOND);
        self.0 = self.0.max(now) + each;
        self.0 - now <= each * limits::MESSAGE_BURST
    }
}
