//! Many rooms on one port and one disk.
//!
//! Each connection is a task that only frames and limits messages. One thread, the room manager, owns every
//! room: it handles whatever has arrived, syncs the changes to disk once, and only then sends the replies. The actions of
//! a real-time round are passed on at once, and synced at the next tick.

mod address_limit;
mod admission;
mod bot_thread;
pub mod cli;
mod connection;
mod http;
mod identity;
mod journal;
mod listener;
pub mod local_network;
mod metrics;
pub mod nearby;
pub mod private_files;
mod room_manager;
mod site;
pub mod tls;

use std::{
    io::{self, ErrorKind},
    net::{IpAddr, Ipv4Addr, SocketAddr, TcpListener},
    path::{Path, PathBuf},
    sync::mpsc::{self, Sender},
    thread::{self, JoinHandle},
    time::Duration,
};

use recess_net::{Address, Invite, Site, is_private_address, limits};
use recess_rules::{LocalizedText, describe_io_error, tr};
use serde_json::{Value, json};
use tokio::{runtime, time::timeout};

use self::{
    bot_thread::BotThreads,
    connection::Connections,
    identity::Identity,
    journal::Journal,
    metrics::Metrics,
    room_manager::{ManagerEvent, RoomManager},
    site::SiteService,
};
pub use self::{
    connection::Stream,
    site::{Audience, BrowserBuild, SiteConfig},
};
use crate::nearby::MdnsService;

/// How long a server that stops waits for its goodbyes to be sent.
const CLOSE_TIMEOUT: Duration = Duration::from_millis(300);

/// Takes an object with an `event` and its details. None has a secret, a player's name or chat.
pub type Log = fn(Value);

pub struct ServerConfig {
    /// Port 0 means the port that this folder last used if that is free, or else any free port.
    pub listen: SocketAddr,
    pub advertise: Option<Address>,
    pub folder: PathBuf,
    /// Announces the server on the local network under this name, and lets clients knock.
    pub announce: Option<String>,
    /// This is set on a player's own computer, where no invite may create any room but the default one.
    pub has_one_room: bool,
    pub log: Log,
}

#[derive(Debug)]
pub enum ServerError {
    Listen(io::Error),
    /// Another server is using the folder.
    FolderInUse,
    Newer,
    /// The file with this name is damaged.
    Damaged(&'static str),
    Disk(io::Error),
}

impl ServerError {
    pub fn message(&self, listen: SocketAddr, folder: &Path) -> LocalizedText {
        let address = listen.to_string();
        let folder = folder.display().to_string();
        match self {
            Self::Listen(error) if error.kind() == ErrorKind::AddrInUse => {
                tr!("server-port-taken", address = address)
            }
            Self::Listen(error) => tr!("server-listen", address = address, cause = describe_io_error(error.kind())),
            Self::FolderInUse => tr!("server-folder-in-use", folder = folder),
            Self::Newer => tr!("server-newer", folder = folder),
            Self::Damaged(file) => tr!("server-damaged", folder = folder, file = *file),
            Self::Disk(error) => tr!("server-disk", folder = folder, cause = describe_io_error(error.kind())),
        }
    }
}

impl From<io::Error> for ServerError {
    fn from(error: io::Error) -> Self {
        Self::Disk(error)
    }
}

/// A running server. Dropping it stops the server and keeps every room on disk.
pub struct Server {
    /// The operator's invite.
    pub invite: Invite,
    pub port: u16,
    events: Sender<ManagerEvent>,
    runtime: runtime::Handle,
    connections: Connections,
    metrics: Metrics,
    log: Log,
    threads: Option<(JoinHandle<io::Result<()>>, JoinHandle<()>)>,
    _mdns: Option<MdnsService>,
}

impl Server {
    pub fn start(config: ServerConfig) -> Result<Self, ServerError> {
        // A process may open only about a thousand files by default, and each connection counts as one.
        _ = rlimit::increase_nofile_limit(
            (limits::CONNECTIONS + limits::REFUSALS + 2 * limits::HTTP_CONNECTIONS) as u64 + 100,
        );
        let (journal, rooms) = Journal::open(&config.folder, config.log)?;
        let mut identity = Identity::load_or_create(&config.folder)?;
        let remembered =
            (config.listen.port() == 0).then(|| TcpListener::bind((config.listen.ip(), identity.port)).ok());
        let listener =
            remembered.flatten().map_or_else(|| TcpListener::bind(config.listen), Ok).map_err(ServerError::Listen)?;
        let bound = listener.local_addr().map_err(ServerError::Listen)?;
        identity.port = bound.port();
        identity.save(&config.folder)?;
        let (acceptor, fingerprint) = identity.credentials()?;

        let addresses = config.advertise.map_or_else(|| addresses_of(bound), |address| vec![address]);
        let invite = Invite { addresses, fingerprint, secret: Some(identity.secret), site: None };
        let mdns = config.announce.as_ref().and_then(|name| {
            let mdns = MdnsService::announce(name, fingerprint, bound.port());
            mdns.inspect_err(|error| (config.log)(json!({ "event": "not-announced", "cause": error.to_string() }))).ok()
        });

        let (events, inbox) = mpsc::channel();
        let policy = admission::Policy {
            operator: identity.secret.digest(),
            accepts_knocks: config.announce.is_some(),
            has_one_room: config.has_one_room,
            site: None,
        };
        let metrics = Metrics::default();
        let manager = RoomManager::new(rooms, journal, policy, BotThreads::start(&events), metrics.clone(), config.log);
        let (stop_sender, manager_stopped) = tokio::sync::oneshot::channel::<()>();
        let manager_thread = thread::spawn(move || {
            // The listeners stop when this is dropped at the end of the thread.
            let _stop_guard = stop_sender;
            manager.run(&inbox)
        });
        let runtime = runtime::Builder::new_current_thread().enable_all().build().map_err(ServerError::Listen)?;
        let handle = runtime.handle().clone();
        let connections = Connections::new(events.clone());
        let listener = register(&handle, listener).map_err(ServerError::Listen)?;
        runtime.spawn(listener::accept_tls(listener, acceptor, connections.clone()));
        let closing = connections.clone();
        let listener_thread = thread::spawn(move || {
            runtime.block_on(async {
                _ = manager_stopped.await;
                _ = timeout(CLOSE_TIMEOUT, closing.all_closed()).await;
            });
        });
        let threads = Some((manager_thread, listener_thread));
        Ok(Self {
            invite,
            port: bound.port(),
            events,
            runtime: handle,
            connections,
            metrics,
            threads,
            log: config.log,
            _mdns: mdns,
        })
    }

    /// Also serves the browser build and its WebSocket, until the server stops. Returns the site, and the address that
    /// it listens on.
    pub fn serve_site(&self, config: SiteConfig) -> io::Result<(Site, SocketAddr)> {
        let listener = register(&self.runtime, TcpListener::bind(config.listen)?)?;
        let bound = listener.local_addr()?;
        let site = match &config.audience {
            Audience::Public { url: Some(url), .. } => url.clone(),
            Audience::Public { url: None, .. } | Audience::LocalNetwork => Site::plain(private_address_of(bound)),
        };
        let service = SiteService::new(site.clone(), config, self.connections.clone(), self.metrics.clone(), self.log);
        _ = self.events.send(ManagerEvent::SiteOpened(site.clone(), service.listener()));
        self.runtime.spawn(service.serve(listener));
        Ok((site, bound))
    }

    /// Also serves `/metrics` and `/health`. Returns the address that it listens on.
    pub fn serve_metrics(&self, listen: SocketAddr) -> io::Result<SocketAddr> {
        let listener = register(&self.runtime, TcpListener::bind(listen)?)?;
        let bound = listener.local_addr()?;
        let metrics = self.metrics.clone();
        self.runtime
            .spawn(http::serve(listener, Vec::new(), move |request, _| std::future::ready(metrics.respond(&request))));
        Ok(bound)
    }

    /// Whether it has stopped by itself, which it does rather than acknowledge what it cannot store.
    pub fn has_failed(&self) -> bool {
        self.threads.as_ref().is_some_and(|(manager_thread, _)| manager_thread.is_finished())
    }

    /// Serves until the disk fails.
    pub fn wait(&mut self) -> io::Result<()> {
        let Some((manager_thread, listener_thread)) = self.threads.take() else { return Ok(()) };
        _ = listener_thread.join();
        manager_thread.join().unwrap_or_else(|_| Err(io::ErrorKind::Other.into()))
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

fn register(runtime: &runtime::Handle, listener: TcpListener) -> io::Result<tokio::net::TcpListener> {
    let _context = runtime.enter();
    listener.set_nonblocking(true)?;
    tokio::net::TcpListener::from_std(listener)
}

/// A link in plain HTTP never names a public address, since its secret would cross the internet unencrypted.
fn private_address_of(bound: SocketAddr) -> Address {
    let private = addresses_of(bound).into_iter().find(|address| address.host.parse().is_ok_and(is_private_address));
    private.unwrap_or_else(|| SocketAddr::from((Ipv4Addr::LOCALHOST, bound.port())).into())
}

/// The addresses at which others can reach a listener. For a wildcard, they are this computer's on each network.
fn addresses_of(bound: SocketAddr) -> Vec<Address> {
    if !bound.ip().is_unspecified() {
        return vec![bound.into()];
    }
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    let usable = interfaces.iter().filter(|interface| !interface.is_loopback() && !interface.is_link_local());
    let mut hosts: Vec<IpAddr> =
        usable.map(|interface| interface.ip()).filter(|ip| ip.is_ipv4() || bound.is_ipv6()).collect();
    // They are sorted so that a restart gives the same invite. Home networks come before containers' bridges.
    hosts.sort_by_key(|&ip| (!matches!(ip, IpAddr::V4(ip) if ip.octets()[0] == 192), ip));
    hosts.truncate(Invite::MAX_ADDRESSES);
    if hosts.is_empty() {
        hosts.push(IpAddr::from(Ipv4Addr::LOCALHOST));
    }
    hosts.into_iter().map(|host| SocketAddr::new(host, bound.port()).into()).collect()
}
