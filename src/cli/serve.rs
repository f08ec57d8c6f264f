//! `recess serve`: a checkers server, with no display or sound.

use std::{
    net::{Ipv4Addr, SocketAddr, TcpListener},
    path::PathBuf,
};

use clap::Args;
use serde_json::json;

use super::{GlobalArgs, failure::CliError, log, print};
use crate::{
    games::checkers::ui::online::server_failure,
    kit::tr,
    net::{
        Address, DEFAULT_PORT, limits,
        protocol::sanitize,
        server::{self, Server, ServerConfig},
    },
    store::Store,
};

#[derive(Args)]
pub struct Serve {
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

pub(super) fn parse_name(text: &str) -> Result<String, String> {
    let name = sanitize(text, limits::NAME_LENGTH).filter(|name| !name.is_empty());
    name.ok_or_else(|| format!("expected 1 to {} characters", limits::NAME_LENGTH))
}

impl Serve {
    pub fn run(self, globals: &GlobalArgs) -> Result<(), CliError> {
        let Self { mut listen, advertise, data, announce } = self;
        if data.is_none() && listen.port() == 0 {
            // The folder is named after the port, which must therefore be known first.
            listen = TcpListener::bind(listen).and_then(|probe| probe.local_addr()).unwrap_or(listen);
        }
        let usual =
            || Some(Store::default_folder()?.with_file_name("recess-server").join(format!("port-{}", listen.port())));
        let folder = data.or_else(usual).ok_or_else(|| CliError::other(tr!("no-data-folder")))?;
        let blame = |failure| server_failure(&failure, listen, &folder);
        let mut server = Server::start(ServerConfig {
            listen,
            advertise,
            folder: folder.clone(),
            announce,
            has_one_room: false,
            log,
        })
        .map_err(blame)?;
        print(&json!({ "invite": server.invite.to_string() }))?;
        log(&format!("listening on {}, with its data in {folder:?}", SocketAddr::new(listen.ip(), server.port)));
        globals.tell(&server.invite.reach().message());
        server.wait().map_err(|error| CliError::other(blame(server::ServerError::Disk(error))))
    }
}
