//! Accepts connections, within the limits on how many there may be.

use std::{
    collections::HashMap,
    net::IpAddr,
    sync::{Arc, mpsc::Sender},
    time::Duration,
};

use recess_net::limits;
use tokio::{
    net::TcpListener,
    sync::{Semaphore, oneshot},
    task::JoinSet,
    time::{self, timeout},
};
use tokio_rustls::TlsAcceptor;

use crate::{
    CLOSE_TIMEOUT, connection,
    room_manager::{ConnectionId, ManagerEvent},
};

/// How long to wait after `accept` fails, which most likely means that file descriptors have run out.
const ACCEPT_RETRY: Duration = Duration::from_millis(100);
/// Once this many addresses are on record, those with no handshake in progress are forgotten.
const ADDRESSES_KEPT: usize = 2 * limits::CONNECTIONS;

pub(super) async fn accept_connections(
    listener: TcpListener,
    acceptor: TlsAcceptor,
    events: Sender<ManagerEvent>,
    mut manager_stopped: oneshot::Receiver<()>,
) {
    let connection_slots = Arc::new(Semaphore::new(limits::CONNECTIONS));
    let refusal_slots = Arc::new(Semaphore::new(limits::REFUSALS));
    let mut handshakes_by_address = HashMap::<IpAddr, Arc<Semaphore>>::new();
    let mut tasks = JoinSet::new();
    let mut last_id = 0;
    loop {
        let accepted = tokio::select! {
            _ = &mut manager_stopped => break,
            Some(_) = tasks.join_next() => continue,
            accepted = listener.accept() => accepted,
        };
        let Ok((stream, peer)) = accepted else {
            time::sleep(ACCEPT_RETRY).await;
            continue;
        };
        if handshakes_by_address.len() >= ADDRESSES_KEPT {
            handshakes_by_address.retain(|_, slots| slots.available_permits() < limits::HANDSHAKES_PER_ADDRESS);
        }
        let handshake_slots = handshakes_by_address
            .entry(peer.ip().to_canonical())
            .or_insert_with(|| Arc::new(Semaphore::new(limits::HANDSHAKES_PER_ADDRESS)));
        if let (Ok(permit), Ok(handshake_permit)) =
            (connection_slots.clone().try_acquire_owned(), handshake_slots.clone().try_acquire_owned())
        {
            last_id += 1;
            let serving =
                connection::serve(stream, acceptor.clone(), handshake_permit, ConnectionId(last_id), events.clone());
            tasks.spawn(async move {
                serving.await;
                drop(permit);
            });
        } else if let Ok(permit) = refusal_slots.clone().try_acquire_owned() {
            let refusing = connection::refuse_as_busy(stream, acceptor.clone());
            tasks.spawn(async move {
                refusing.await;
                drop(permit);
            });
        }
    }
    drop(listener);
    _ = timeout(CLOSE_TIMEOUT, tasks.join_all()).await;
}
