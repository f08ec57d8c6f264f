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
    PARTING, connection,
    room_manager::{ConnectionId, ManagerEvent},
};

/// After `accept` fails, most likely for want of file descriptors.
const ACCEPT_RETRY: Duration = Duration::from_millis(100);
/// With so many addresses on record, those that have no connection waiting are forgotten.
const ADDRESSES_KEPT: usize = 2 * limits::CONNECTIONS;

pub(super) async fn accept_connections(
    listener: TcpListener,
    acceptor: TlsAcceptor,
    events: Sender<ManagerEvent>,
    mut hall_has_shut: oneshot::Receiver<()>,
) {
    let (served, refused) = (Arc::new(Semaphore::new(limits::CONNECTIONS)), Arc::new(Semaphore::new(limits::REFUSALS)));
    let mut greeting_by_address = HashMap::<IpAddr, Arc<Semaphore>>::new();
    let (mut tasks, mut count) = (JoinSet::new(), 0);
    loop {
        let accepted = tokio::select! {
            _ = &mut hall_has_shut => break,
            Some(_) = tasks.join_next() => continue,
            accepted = listener.accept() => accepted,
        };
        let Ok((stream, peer)) = accepted else {
            time::sleep(ACCEPT_RETRY).await;
            continue;
        };
        if greeting_by_address.len() >= ADDRESSES_KEPT {
            greeting_by_address.retain(|_, places| places.available_permits() < limits::GREETINGS_AN_ADDRESS);
        }
        let greeting = greeting_by_address
            .entry(peer.ip().to_canonical())
            .or_insert_with(|| Arc::new(Semaphore::new(limits::GREETINGS_AN_ADDRESS)));
        if let (Ok(place), Ok(greeting)) = (served.clone().try_acquire_owned(), greeting.clone().try_acquire_owned()) {
            count += 1;
            let serving = connection::serve(stream, acceptor.clone(), greeting, ConnectionId(count), events.clone());
            tasks.spawn(async move {
                serving.await;
                drop(place);
            });
        } else if let Ok(place) = refused.clone().try_acquire_owned() {
            let refusing = connection::refuse_as_busy(stream, acceptor.clone());
            tasks.spawn(async move {
                refusing.await;
                drop(place);
            });
        }
    }
    drop(listener);
    _ = timeout(PARTING, tasks.join_all()).await;
}
