//! The flags and output that `recess serve` and `recess-server` share.

use std::{
    io::{self, Write},
    net::{Ipv4Addr, SocketAddr, TcpListener},
    path::PathBuf,
};

use clap::Args;
use recess_net::{Address, DEFAULT_PORT, limits, protocol::sanitize};
use recess_rules::{LocalizedText, describe_io_error, tr};
use serde_json::json;

use crate::{Server, ServerConfig, ServerError};

#[derive(Args)]
pub struct ServeArgs {
    /// Port 0 picks a free one. 0.0.0.0 or [::] opens it to other computers
    #[arg(long, value_name = "ADDR:PORT", default_value_t = (Ipv4Addr::LOCALHOST, DEFAULT_PORT).into())]
    listen: SocketAddr,
    /// The address to put in the invite: IPv4, IPv6 or a name
    #[arg(long, value_name = "HOST:PORT")]
    advertise: Option<Address>,
    /// Where its rooms and its key are kept [default: a folder for this port, in the platform's data folder]
    #[arg(long, value_name = "DIR")]
    data: Option<PathBuf>,
    /// List it on the local network under this name, and let people there knock
    #[arg(long, value_name = "NAME", value_parser = parse_name, requires = "listen")]
    announce: Option<String>,
}

/// Why the server could not start, or stopped.
pub struct ServeError {
    /// The exit status: 2 for bad input, and 1 for anything else.
    pub status: u8,
    pub message: LocalizedText,
}

/// Parses the name of a player or a room.
pub fn parse_name(text: &str) -> Result<String, String> {
    let name = sanitize(text, limits::NAME_LENGTH).filter(|name| !name.is_empty());
    name.ok_or_else(|| format!("expected 1 to {} characters", limits::NAME_LENGTH))
}

pub fn log(line: &str) {
    _ = writeln!(io::stderr(), "recess: {line}");
}

impl ServeArgs {
    /// Serves until the disk fails. `report` shows a message to the operator.
    pub fn run(self, report: impl Fn(&LocalizedText)) -> Result<(), ServeError> {
        let Self { mut listen, advertise, data, announce } = self;
        if data.is_none() && listen.port() == 0 {
            // The folder is named after the port, which must therefore be known first.
            listen = TcpListener::bind(listen).and_then(|probe| probe.local_addr()).unwrap_or(listen);
        }
        let Some(folder) = data.or_else(|| default_folder(listen.port())) else {
            return Err(ServeError { status: 1, message: tr!("no-data-folder") });
        };
        let config = ServerConfig { listen, advertise, folder: folder.clone(), announce, has_one_room: false, log };
        let mut server =
            Server::start(config).map_err(|error| ServeError { status: 2, message: error.message(listen, &folder) })?;
        if let Err(error) = writeln!(io::stdout(), "{}", json!({ "invite": server.invite.to_string() }))
            && error.kind() != io::ErrorKind::BrokenPipe
        {
            let message = tr!("fault-in-file", file = "stdout", cause = describe_io_error(error.kind()));
            return Err(ServeError { status: 2, message });
        }
        log(&format!("listening on {}, with its data in {folder:?}", SocketAddr::new(listen.ip(), server.port)));
        report(&server.invite.scope().message());
        server
            .wait()
            .map_err(|error| ServeError { status: 1, message: ServerError::Disk(error).message(listen, &folder) })
    }
}

fn default_folder(port: u16) -> Option<PathBuf> {
    let dirs = directories::ProjectDirs::from("", "", "recess")?;
    Some(dirs.data_dir().with_file_name("recess-server").join(format!("port-{port}")))
}
