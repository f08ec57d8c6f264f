//! Many rooms on one port and one disk.
//!
//! Each connection is a task that only frames and limits messages. One thread, the hall, owns every
//! room: it takes whatever has arrived, syncs the changes once, and only then lets the replies go.

mod admission;
mod bot_thread;
pub mod cli;
mod connection;
mod identity;
mod journal;
mod listener;
pub mod local_network;
pub mod nearby;
pub mod private_files;
mod room_manager;
pub mod tls;

use std::{
    io::{self, ErrorKind},
    net::{IpAddr, Ipv4Addr, SocketAddr, TcpListener},
    path::{Path, PathBuf},
    sync::mpsc::{self, Sender},
    thread::{self, JoinHandle},
    time::Duration,
};

use recess_net::{Address, Invite, limits};
use recess_rules::{LocalizedText, io_cause, tr};
use tokio::runtime;

use self::{
    identity::Identity,
    journal::Journal,
    room_manager::{ManagerEvent, RoomManager},
};
use crate::nearby::MdnsService;

/// How long a server that stops waits for its goodbyes to be sent.
const PARTING: Duration = Duration::from_millis(300);

pub struct ServerConfig {
    /// Port 0 is the one that this folder last had if that is free, or else any.
    pub listen: SocketAddr,
    pub advertise: Option<Address>,
    pub folder: PathBuf,
    /// Announces it on the local network under this name, and lets callers knock.
    pub announce: Option<String>,
    /// For a player's own computer: no invite makes a room there but the usual one.
    pub has_one_room: bool,
    pub log: fn(&str),
}

#[derive(Debug)]
pub enum ServerError {
    Listen(io::Error),
    /// Another server has the folder.
    FolderInUse,
    Newer,
    /// With the name of the file.
    Damaged(&'static str),
    Disk(io::Error),
}

impl ServerError {
    pub fn message(&self, listen: SocketAddr, folder: &Path) -> LocalizedText {
        let (address, folder) = (listen.to_string(), folder.display().to_string());
        match self {
            Self::Listen(error) if error.kind() == ErrorKind::AddrInUse => {
                tr!("server-port-taken", address = address)
            }
            Self::Listen(error) => tr!("server-listen", address = address, cause = io_cause(error.kind())),
            Self::FolderInUse => tr!("server-folder-in-use", folder = folder),
            Self::Newer => tr!("server-newer", folder = folder),
            Self::Damaged(file) => tr!("server-damaged", folder = folder, file = *file),
            Self::Disk(error) => tr!("server-disk", folder = folder, cause = io_cause(error.kind())),
        }
    }
}

impl From<io::Error> for ServerError {
    fn from(error: io::Error) -> Self {
        Self::Disk(error)
    }
}

/// Dropping it stops it, with every room kept.
pub struct Server {
    /// The operator's.
    pub invite: Invite,
    pub port: u16,
    events: Sender<ManagerEvent>,
    threads: Option<(JoinHandle<io::Result<()>>, JoinHandle<()>)>,
    _beacon: Option<MdnsService>,
}

impl Server {
    pub fn start(plan: ServerConfig) -> Result<Self, ServerError> {
        // A process starts with leave to open about a thousand files, and a connection is one.
        _ = rlimit::increase_nofile_limit((limits::CONNECTIONS + limits::REFUSALS) as u64 + 100);
        let (journal, rooms) = Journal::open(&plan.folder, plan.log)?;
        let mut identity = Identity::of(&plan.folder)?;
        let remembered = (plan.listen.port() == 0).then(|| TcpListener::bind((plan.listen.ip(), identity.port)).ok());
        let listener =
            remembered.flatten().map_or_else(|| TcpListener::bind(plan.listen), Ok).map_err(ServerError::Listen)?;
        let bound = listener.local_addr().map_err(ServerError::Listen)?;
        identity.port = bound.port();
        identity.save(&plan.folder)?;
        let (acceptor, fingerprint) = identity.credentials()?;

        let addresses = plan.advertise.map_or_else(|| addresses_of(bound), |address| vec![address]);
        let invite = Invite { addresses, fingerprint, secret: Some(identity.secret) };
        let beacon = plan.announce.as_ref().and_then(|name| {
            let beacon = MdnsService::announce(name, fingerprint, bound.port());
            beacon.inspect_err(|error| (plan.log)(&format!("not announced: {error}"))).ok()
        });

        let (events, inbox) = mpsc::channel();
        let policy = admission::Policy {
            operator: identity.secret.digest(),
            takes_knocks: plan.announce.is_some(),
            has_one_room: plan.has_one_room,
        };
        let hall = RoomManager::new(rooms, journal, policy, bot_thread::start(events.clone()), plan.log);
        let (is_open, has_shut) = tokio::sync::oneshot::channel::<()>();
        let hall = thread::spawn(move || {
            let _until_it_ends = is_open;
            hall.run(&inbox)
        });
        let runtime = runtime::Builder::new_current_thread().enable_all().build().map_err(ServerError::Listen)?;
        listener.set_nonblocking(true).map_err(ServerError::Listen)?;
        let listener =
            runtime.block_on(async { tokio::net::TcpListener::from_std(listener) }).map_err(ServerError::Listen)?;
        let answering = listener::accept_connections(listener, acceptor, events.clone(), has_shut);
        let lines = thread::spawn(move || runtime.block_on(answering));
        Ok(Self { invite, port: bound.port(), events, threads: Some((hall, lines)), _beacon: beacon })
    }

    /// Whether it has stopped by itself, which it does rather than acknowledge what it cannot store.
    pub fn has_failed(&self) -> bool {
        self.threads.as_ref().is_some_and(|(hall, _)| hall.is_finished())
    }

    /// Serves until the disk fails.
    pub fn wait(&mut self) -> io::Result<()> {
        let Some((hall, lines)) = self.threads.take() else { return Ok(()) };
        _ = lines.join();
        hall.join().unwrap_or_else(|_| Err(io::ErrorKind::Other.into()))
    }

    /// Ends every room for good, and tells everybody.
    pub fn close(self) {
        _ = self.events.send(ManagerEvent::CloseRooms);
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        _ = self.events.send(ManagerEvent::Stop);
        _ = self.wait();
    }
}

/// Where others can reach a listener: for a wildcard, this computer's address on each network.
fn addresses_of(bound: SocketAddr) -> Vec<Address> {
    if !bound.ip().is_unspecified() {
        return vec![bound.into()];
    }
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    let usable = interfaces.iter().filter(|interface| !interface.is_loopback() && !interface.is_link_local());
    let mut hosts: Vec<IpAddr> =
        usable.map(|interface| interface.ip()).filter(|ip| ip.is_ipv4() || bound.is_ipv6()).collect();
    // Sorted, so that a restart gives the same invite. Home networks come before containers' bridges.
    hosts.sort_by_key(|&ip| (!matches!(ip, IpAddr::V4(ip) if ip.octets()[0] == 192), ip));
    hosts.truncate(Invite::MOST_ADDRESSES);
    hosts.extend(hosts.is_empty().then_some(IpAddr::from(Ipv4Addr::LOCALHOST)));
    hosts.into_iter().map(|host| SocketAddr::new(host, bound.port()).into()).collect()
}
