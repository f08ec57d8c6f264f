//! The connection to a server, made again whenever it breaks.

use std::{io, net::SocketAddr, time::Duration};

use futures_util::{SinkExt, StreamExt, stream::FuturesUnordered};
use recess_net::{
    Address, Invite, Key,
    client::{ClientError, ClientEvent},
    limits,
    protocol::{DisconnectReason, Hello, JoinMode, Reply, Request, to_json},
};
use recess_server::tls;
use tokio::{
    net::{TcpStream, lookup_host},
    runtime,
    sync::mpsc::UnboundedReceiver,
    time::{self, Instant, timeout},
};
use tokio_rustls::client::TlsStream;
use tokio_tungstenite::{
    WebSocketStream,
    tungstenite::{Message, protocol::WebSocketConfig},
};

pub type Socket = WebSocketStream<TlsStream<TcpStream>>;

const FIRST_RETRY_DELAY: Duration = Duration::from_millis(100);
const MAX_RETRY_DELAY: Duration = Duration::from_secs(2);
/// This gap between requests keeps even a bot well under the server's rate limit.
const SEND_INTERVAL: Duration = Duration::from_millis(1_500 / limits::MESSAGES_PER_SECOND as u64);
/// How long a last request is given to arrive.
const CLOSE_TIMEOUT: Duration = Duration::from_secs(2);
/// The most IP addresses that are tried for one host name.
const MAX_IP_ADDRESSES: usize = 8;

/// Tries every address at once. The first to show the invite's certificate is the server.
pub async fn connect(invite: &Invite) -> Result<Socket, ClientError> {
    let attempt = async |address: &Address| {
        let found = timeout(limits::HANDSHAKE_TIMEOUT, lookup_host((address.host.clone(), address.port))).await??;
        open_any(address, found.take(MAX_IP_ADDRESSES), invite.fingerprint).await
    };
    first_open(invite.addresses.iter().map(attempt).collect()).await.map_err(|error| {
        if tls::is_wrong_certificate(&error) {
            ClientError::Fingerprint
        } else {
            ClientError::Unreachable(invite.address_list())
        }
    })
}

/// Tries every IP address of a host at once, since a dead one may never answer.
pub async fn open_any(
    address: &Address,
    found: impl IntoIterator<Item = SocketAddr>,
    fingerprint: Key,
) -> io::Result<Socket> {
    let attempt = |ip| async move { timeout(limits::HANDSHAKE_TIMEOUT, open(address, ip, fingerprint)).await? };
    first_open(found.into_iter().map(attempt).collect()).await
}

/// Returns the first socket that opens. If all fail, a wrong certificate is reported in preference to other errors.
async fn first_open(mut attempts: FuturesUnordered<impl Future<Output = io::Result<Socket>>>) -> io::Result<Socket> {
    let mut failure = io::ErrorKind::HostUnreachable.into();
    while let Some(outcome) = attempts.next().await {
        match outcome {
            Ok(socket) => return Ok(socket),
            Err(error) if tls::is_wrong_certificate(&error) => failure = error,
            Err(_) => {}
        }
    }
    Err(failure)
}

async fn open(address: &Address, ip: SocketAddr, fingerprint: Key) -> io::Result<Socket> {
    let stream = TcpStream::connect(ip).await?;
    stream.set_nodelay(true)?;
    let name = tls::SERVER_NAME.try_into().map_err(io::Error::other)?;
    let stream = tls::connector(fingerprint)?.connect(name, stream).await?;
    let max_size = Some(limits::REPLY_BYTES);
    let config =
        WebSocketConfig::default().read_buffer_size(4 << 10).max_message_size(max_size).max_frame_size(max_size);
    let opened = tokio_tungstenite::client_async_with_config(format!("wss://{address}/"), stream, Some(config)).await;
    Ok(opened.map_err(io::Error::other)?.0)
}

/// Runs until the server ends the session for good, or the sender of `requests` is dropped.
pub(super) fn keep_connected(
    invite: &Invite,
    mut hello: Hello,
    wait_for_server: bool,
    mut requests: UnboundedReceiver<Request>,
    report: impl Fn(ClientEvent),
) {
    let run = async {
        let mut retry_delay = FIRST_RETRY_DELAY;
        loop {
            let connected = unless_abandoned(&mut requests, connect(invite)).await?;
            let error = match connected {
                Ok(socket) => {
                    retry_delay = FIRST_RETRY_DELAY;
                    relay_messages(socket, &mut hello, &mut requests, &report).await?
                }
                Err(error) => Some(error),
            };
            match error {
                // A host with another certificate, such as a hotel's login page, is not the server.
                Some(
                    ClientError::Unreachable(_)
                    | ClientError::Fingerprint
                    | ClientError::Disconnected(DisconnectReason::Busy),
                ) if wait_for_server || hello.join_mode == JoinMode::Return => {}
                None | Some(ClientError::Disconnected(DisconnectReason::Flooding)) => {}
                Some(error) => return Some(error),
            }
            report(ClientEvent::Dropped);
            unless_abandoned(&mut requests, time::sleep(retry_delay)).await?;
            retry_delay = MAX_RETRY_DELAY.min(retry_delay * 2);
        }
    };
    let error = match runtime::Builder::new_current_thread().enable_all().build() {
        Ok(runtime) => runtime.block_on(run),
        Err(_) => Some(ClientError::Unreachable(invite.address_list())),
    };
    if let Some(error) = error {
        report(ClientEvent::Ended(error));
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
    hello: &mut Hello,
    requests: &mut UnboundedReceiver<Request>,
    report: impl Fn(ClientEvent),
) -> Option<Option<ClientError>> {
    let mut outgoing = Some(Request::Hello(hello.clone().into()));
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
        // A newer server may send replies that this client does not understand.
        match serde_json::from_str(&text) {
            Ok(Reply::Goodbye { reason }) => return Some(Some(ClientError::Disconnected(reason))),
            Ok(reply) => {
                if matches!(reply, Reply::Welcome { .. }) {
                    hello.join_mode = JoinMode::Return;
                }
                report(ClientEvent::Reply(reply));
            }
            Err(_) => {}
        }
    }
}
