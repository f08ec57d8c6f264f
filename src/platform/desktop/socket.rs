//! Opens a WebSocket to the server that an invite or a link names.

use std::{io, net::SocketAddr};

use futures_util::{StreamExt, stream::FuturesUnordered};
use recess_net::{Address, Invite, Site, client::ClientError, limits};
use recess_server::{Stream, tls};
use tokio::{
    net::{TcpStream, lookup_host},
    time::timeout,
};
use tokio_tungstenite::{
    WebSocketStream,
    tungstenite::{self, protocol::WebSocketConfig},
};

pub type Socket = WebSocketStream<Box<dyn Stream>>;

/// The most IP addresses that are tried for one host name.
const MAX_IP_ADDRESSES: usize = 8;

/// Tries every address at once. The first to show the right certificate is the server.
pub async fn connect(invite: &Invite) -> Result<Socket, ClientError> {
    let attempt = async |address: &Address| {
        let found = timeout(limits::HANDSHAKE_TIMEOUT, lookup_host((address.host.clone(), address.port))).await??;
        open_any(invite, address, found.take(MAX_IP_ADDRESSES)).await
    };
    first_open(invite.addresses.iter().map(attempt).collect()).await.map_err(|error| match invite.site {
        _ if let Some(status) = http_status(&error) => ClientError::HttpStatus(status),
        _ if !tls::is_wrong_certificate(&error) => ClientError::Unreachable(invite.address_list()),
        Some(_) => ClientError::Certificate,
        None => ClientError::Fingerprint,
    })
}

/// Tries every IP address of a host at once, since a dead one may never answer.
pub async fn open_any(
    invite: &Invite,
    address: &Address,
    found: impl IntoIterator<Item = SocketAddr>,
) -> io::Result<Socket> {
    let attempt = |ip| async move { timeout(limits::HANDSHAKE_TIMEOUT, open(invite, address, ip)).await? };
    first_open(found.into_iter().map(attempt).collect()).await
}

fn http_status(error: &io::Error) -> Option<u16> {
    match error.get_ref()?.downcast_ref()? {
        tungstenite::Error::Http(response) => Some(response.status().as_u16()),
        _ => None,
    }
}

/// Returns the first socket that opens. If all fail, an answer is reported in preference to silence.
async fn first_open(mut attempts: FuturesUnordered<impl Future<Output = io::Result<Socket>>>) -> io::Result<Socket> {
    let mut failure = io::ErrorKind::HostUnreachable.into();
    while let Some(outcome) = attempts.next().await {
        match outcome {
            Ok(socket) => return Ok(socket),
            Err(error) if tls::is_wrong_certificate(&error) || http_status(&error).is_some() => failure = error,
            Err(_) => {}
        }
    }
    Err(failure)
}

async fn open(invite: &Invite, address: &Address, ip: SocketAddr) -> io::Result<Socket> {
    let stream = TcpStream::connect(ip).await?;
    stream.set_nodelay(true)?;
    let stream: Box<dyn Stream> = match &invite.site {
        None => {
            let name = tls::SERVER_NAME.try_into().map_err(io::Error::other)?;
            Box::new(tls::connector(invite.fingerprint)?.connect(name, stream).await?)
        }
        Some(Site { is_https: true, .. }) => {
            let name = address.host.clone().try_into().map_err(io::Error::other)?;
            Box::new(tls::site_connector()?.connect(name, stream).await?)
        }
        Some(Site { is_https: false, .. }) => Box::new(stream),
    };
    let url = invite.site.as_ref().map_or_else(|| format!("wss://{address}/"), Site::socket_url);
    let max_size = Some(limits::REPLY_BYTES);
    let config =
        WebSocketConfig::default().read_buffer_size(4 << 10).max_message_size(max_size).max_frame_size(max_size);
    let opened = tokio_tungstenite::client_async_with_config(url, stream, Some(config)).await;
    Ok(opened.map_err(io::Error::other)?.0)
}
