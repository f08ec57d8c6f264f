//! The flags and output that `recess serve` and `recess-server` share.

use std::{
    io::{self, Write},
    net::{IpAddr, Ipv4Addr, SocketAddr, TcpListener},
    path::PathBuf,
    time::SystemTime,
};

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use recess_locale::Language;
use recess_net::{Address, AddressScope, DEFAULT_PORT, Site, limits, protocol::sanitize};
use recess_rules::{LocalizedText, describe_io_error, tr};
use serde_json::{Value, json};

use crate::{Audience, BrowserBuild, Server, ServerConfig, ServerError, SiteConfig};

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
    #[command(flatten)]
    site: SiteArgs,
    /// Serve figures for Prometheus at /metrics, and a health check at /health
    #[arg(long, value_name = "ADDR:PORT")]
    metrics: Option<SocketAddr>,
}

#[derive(Args)]
struct SiteArgs {
    /// Also serve the browser build and its WebSocket here, in plain HTTP, for a reverse proxy
    #[arg(long, value_name = "ADDR:PORT")]
    web: Option<SocketAddr>,
    /// The address at which players reach that [default: this computer's, on a private network]
    #[arg(long, value_name = "URL", value_parser = parse_public_url, requires = "web")]
    public_url: Option<Site>,
    /// The folder of the browser build [default: the one that came with this program]
    #[arg(long, value_name = "DIR", requires = "web")]
    web_root: Option<PathBuf>,
    /// Believe X-Forwarded-For from this address. May be repeated
    #[arg(long, value_name = "ADDR", requires = "web")]
    trusted_proxy: Vec<IpAddr>,
    /// Let any visitor create a room, and not only those who have the operator's invite
    #[arg(long, requires = "web")]
    allow_create: bool,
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

fn parse_public_url(text: &str) -> Result<Site, String> {
    let site = text.parse::<Site>().map_err(|error| error.to_string())?;
    if !site.is_https && site.address.scope() == AddressScope::Internet {
        return Err("an address on the internet needs https, or anybody on the way could read its secrets".into());
    }
    Ok(site)
}

/// Writes a message for whoever runs the program.
pub fn log(line: &str) {
    _ = writeln!(io::stderr(), "recess: {line}");
}

fn log_event(mut event: Value) {
    event["time_ms"] = json!(SystemTime::UNIX_EPOCH.elapsed().unwrap_or_default().as_millis() as u64);
    _ = writeln!(io::stderr().lock(), "{event}");
}

impl SiteArgs {
    fn into_config(self) -> Result<Option<SiteConfig>, ServeError> {
        let Some(listen) = self.web else { return Ok(None) };
        let build = match &self.web_root {
            Some(folder) => {
                BrowserBuild::at(folder).ok_or_else(|| tr!("server-not-a-build", folder = folder.display().to_string()))
            }
            None => BrowserBuild::beside_program().ok_or_else(|| tr!("server-no-build")),
        };
        let build = build.map_err(|message| ServeError { status: 2, message })?;
        let audience = Audience::Public {
            url: self.public_url,
            proxies: self.trusted_proxy,
            anyone_creates_rooms: self.allow_create,
        };
        Ok(Some(SiteConfig { listen, build, audience }))
    }
}

impl ServeArgs {
    /// Serves until the disk fails.
    pub fn run(self, translate: impl Fn(&LocalizedText) -> String) -> Result<(), ServeError> {
        let Self { mut listen, advertise, data, announce, site, metrics } = self;
        let site = site.into_config()?;
        if data.is_none() && listen.port() == 0 {
            // The folder is named after the port, which must therefore be known first.
            listen = TcpListener::bind(listen).and_then(|probe| probe.local_addr()).unwrap_or(listen);
        }
        let Some(folder) = data.or_else(|| default_folder(listen.port())) else {
            return Err(ServeError { status: 1, message: tr!("no-data-folder") });
        };
        let failure = |error: ServerError, address| ServeError { status: 2, message: error.message(address, &folder) };
        let config =
            ServerConfig { listen, advertise, folder: folder.clone(), announce, has_one_room: false, log: log_event };
        let mut server = Server::start(config).map_err(|error| failure(error, listen))?;
        let mut ways_in = json!({ "invite": server.invite.to_string() });
        let address = SocketAddr::new(listen.ip(), server.port);
        let mut listening = json!({ "event": "listening", "address": address, "data": folder.to_string_lossy() });

        if let Some(config) = site {
            let listen = config.listen;
            let (site, bound) =
                server.serve_site(config).map_err(|error| failure(ServerError::Listen(error), listen))?;
            ways_in["link"] = json!(site.invite(server.invite.secret).to_string());
            listening["web"] = json!(bound);
        }
        if let Some(listen) = metrics {
            let bound = server.serve_metrics(listen).map_err(|error| failure(ServerError::Listen(error), listen))?;
            listening["metrics"] = json!(bound);
        }
        if let Err(error) = writeln!(io::stdout(), "{ways_in}")
            && error.kind() != io::ErrorKind::BrokenPipe
        {
            let message = tr!("fault-in-file", file = "stdout", cause = describe_io_error(error.kind()));
            return Err(ServeError { status: 2, message });
        }
        listening["message"] = json!(translate(&server.invite.scope().message()));
        log_event(listening);
        server
            .wait()
            .map_err(|error| ServeError { status: 1, message: ServerError::Disk(error).message(listen, &folder) })
    }
}

fn default_folder(port: u16) -> Option<PathBuf> {
    let dirs = directories::ProjectDirs::from("", "", "recess")?;
    Some(dirs.data_dir().with_file_name("recess-server").join(format!("port-{port}")))
}

/// Parses the value of `--lang`, and lists the languages in help.
pub fn language_parser() -> impl TypedValueParser<Value = Language> {
    let tags = PossibleValuesParser::new(Language::all().map(Language::tag));
    tags.try_map(|tag| Language::from_tag(&tag).ok_or("unknown language"))
}
