//! Accepts TLS connections, within the limits on how many there may be.

use std::{net::IpAddr, sync::Arc, time::Duration};

use recess_net::{limits, protocol::DisconnectReason};
use tokio::{
    net::{TcpListener, TcpStream},
    sync::Semaphore,
    time,
};
use tokio_rustls::TlsAcceptor;

use crate::{
    admission::{Listener, Peer},
    connection::{self, Connections},
};

/// How long to wait after `accept` fails, which most likely means that file descriptors have run out.
const ACCEPT_RETRY: Duration = Duration::from_millis(100);

pub(super) async fn accept(listener: &TcpListener) -> (TcpStream, IpAddr) {
    loop {
        match listener.accept().await {
            Ok((stream, peer)) => {
                _ = stream.set_nodelay(true);
                return (stream, peer.ip().to_canonical());
            }
            Err(_) => time::sleep(ACCEPT_RETRY).await,
        }
    }
}

pub(super) async fn accept_tls(listener: TcpListener, acceptor: TlsAcceptor, connections: Connections) {
    let refusal_slots = Arc::new(Semaphore::new(limits::REFUSALS));
    loop {
        let (stream, address) = accept(&listener).await;
        let acceptor = acceptor.clone();
        let opening = async move {
            let stream = acceptor.accept(stream).await.ok()?;
            tokio_tungstenite::accept_async_with_config(stream, Some(connection::socket_config())).await.ok()
        };
        // The future is boxed, since the handshake's state would otherwise take up memory for the whole connection.
        let opening = Box::pin(opening);
        if let Some(reservation) = connections.reserve(Peer { address, listener: Listener::Tls }) {
            tokio::spawn(reservation.serve(opening));
        } else if let Ok(permit) = refusal_slots.clone().try_acquire_owned() {
            connections.record_refusal(address, DisconnectReason::Busy);
            tokio::spawn(async move {
                connection::refuse(opening, DisconnectReason::Busy).await;
                drop(permit);
            });
        }
    }
}
