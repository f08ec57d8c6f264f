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

const FIRST_RETRY: Duration = Duration::from_millis(100);
const SLOWEST_RETRY: Duration = Duration::from_secs(2);
/// Keeps even a bot well under the server's limit.
const SPACING: Duration = Duration::from_millis(1_500 / limits::MESSAGES_A_SECOND as u64);
/// How long a last request is given to arrive.
const PARTING: Duration = Duration::from_secs(2);
/// Of one name.
const MOST_IP_ADDRESSES: usize = 8;

/// Tries every address at once. The first to show the invite's certificate is the server.
pub async fn dial(invite: &Invite) -> Result<Socket, ClientError> {
    let attempt = async |address: &Address| {
        let found = timeout(limits::GREETING, lookup_host((address.host.clone(), address.port))).await??;
        open_any(address, found.take(MOST_IP_ADDRESSES), invite.fingerprint).await
    };
    first_open(invite.addresses.iter().map(attempt).collect()).await.map_err(|error| {
        if tls::is_wrong_certificate(&error) {
            ClientError::Fingerprint
        } else {
            ClientError::Unreachable(invite.places())
        }
    })
}

/// Tries all that an address stands for at once, since a dead one may never answer.
pub async fn open_any(
    address: &Address,
    found: impl IntoIterator<Item = SocketAddr>,
    fingerprint: Key,
) -> io::Result<Socket> {
    let attempt = |ip| async move { timeout(limits::GREETING, open(address, ip, fingerprint)).await? };
    first_open(found.into_iter().map(attempt).collect()).await
}

/// Of all the failures, a wrong certificate is the one to tell.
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
    let largest = Some(limits::REPLY_BYTES);
    let config = WebSocketConfig::default().read_buffer_size(4 << 10).max_message_size(largest).max_frame_size(largest);
    let opened = tokio_tungstenite::client_async_with_config(format!("wss://{address}/"), stream, Some(config)).await;
    Ok(opened.map_err(io::Error::other)?.0)
}

/// Runs until the server ends it for good, or nobody holds the other end of `requests`.
pub(super) fn keep_connected(
    invite: &Invite,
    mut hello: Hello,
    patient: bool,
    mut requests: UnboundedReceiver<Request>,
    report: impl Fn(ClientEvent),
) {
    let run = async {
        let mut retry = FIRST_RETRY;
        loop {
            let dialled = unless_abandoned(&mut requests, dial(invite)).await?;
            let fault = match dialled {
                Ok(socket) => {
                    retry = FIRST_RETRY;
                    converse(socket, &mut hello, &mut requests, &report).await?
                }
                Err(fault) => Some(fault),
            };
            match fault {
                // What answers with another certificate, such as a hotel's login page, is not the server.
                Some(
                    ClientError::Unreachable(_) | ClientError::Fingerprint | ClientError::Told(DisconnectReason::Busy),
                ) if patient || hello.wish == JoinMode::Return => {}
                None | Some(ClientError::Told(DisconnectReason::Flooding)) => {}
                Some(fault) => return Some(fault),
            }
            report(ClientEvent::Dropped);
            unless_abandoned(&mut requests, time::sleep(retry)).await?;
            retry = SLOWEST_RETRY.min(retry * 2);
        }
    };
    let fault = match runtime::Builder::new_current_thread().enable_all().build() {
        Ok(runtime) => runtime.block_on(run),
        Err(_) => Some(ClientError::Unreachable(invite.places())),
    };
    fault.into_iter().for_each(|fault| report(ClientEvent::Ended(fault)));
}

/// Requests that come meanwhile are about a state that may be out of date, and are dropped.
async fn unless_abandoned<T>(requests: &mut UnboundedReceiver<Request>, work: impl Future<Output = T>) -> Option<T> {
    tokio::select! {
        done = work => Some(done),
        () = async { while requests.recv().await.is_some() {} } => None,
    }
}

/// `None` if abandoned, and `Some(None)` if the connection broke.
async fn converse(
    mut socket: Socket,
    hello: &mut Hello,
    requests: &mut UnboundedReceiver<Request>,
    report: impl Fn(ClientEvent),
) -> Option<Option<ClientError>> {
    let (mut outgoing, mut heard) = (Some(Request::Hello(hello.clone().into())), Instant::now());
    let mut may_send = Instant::now();
    loop {
        if let Some(request) = outgoing.take() {
            let sent = time::timeout_at(heard + limits::SILENCE, socket.send(to_json(&request).into())).await;
            if !matches!(sent, Ok(Ok(()))) {
                return Some(None);
            }
            may_send = Instant::now() + SPACING;
        }
        let next_request = async {
            time::sleep_until(may_send).await;
            requests.recv().await
        };
        let message = tokio::select! {
            message = time::timeout_at(heard + limits::SILENCE, socket.next()) => message,
            request = next_request => {
                if request.is_none() {
                    _ = timeout(PARTING, async { (socket.close(None).await, socket.count().await) }).await;
                    return None;
                }
                outgoing = request;
                continue;
            }
        };
        let Ok(Some(Ok(message))) = message else { return Some(None) };
        heard = Instant::now();
        let Message::Text(text) = message else { continue };
        // A later server may have more to say than this client understands.
        match serde_json::from_str(&text) {
            Ok(Reply::Goodbye { reason }) => return Some(Some(ClientError::Told(reason))),
            Ok(reply) => {
                if matches!(reply, Reply::Welcome { .. }) {
                    hello.wish = JoinMode::Return;
                }
                report(ClientEvent::Reply(reply));
            }
            Err(_) => {}
        }
    }
}
