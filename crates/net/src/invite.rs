//! An invite: where a server is, how to know it, and the secret that opens it.

use std::{
    fmt,
    net::{IpAddr, SocketAddr},
    str::FromStr,
};

use recess_rules::{LocalizedText, letters, tr};
use serde::{Deserialize, Serialize};

use crate::{DEFAULT_PORT, Key, Site, site::find_link};

const PREFIX: &str = "recess";
const FORMAT: u8 = 1;
/// Five bytes encode as eight letters, so a length in such blocks tells where the invite ends within other text.
const BLOCK_BYTES: usize = 5;
const BLOCK_LETTERS: usize = 8;
const MAX_HOST_LENGTH: usize = 253;

/// An IPv4 or IPv6 address or a name, with a port.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Address {
    pub host: String,
    pub port: u16,
}

#[derive(Debug, thiserror::Error)]
#[error("expected HOST:PORT, as in 192.0.2.7:7621, [2001:db8::7]:7621 or games.example.org:7621")]
pub struct BadAddress;

/// From where an address can be reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum AddressScope {
    ThisComputer,
    ThisNetwork,
    Internet,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Invite {
    /// A host may be on several networks. A client tries them all at once.
    pub addresses: Vec<Address>,
    /// Tells one server from another. It is the hash of the certificate or, in a link, of the site's address.
    pub fingerprint: Key,
    /// Without a secret, the client knocks and waits for the host's approval.
    pub secret: Option<Key>,
    /// An invite that is a link leads through this site.
    #[serde(default)]
    pub site: Option<Site>,
}

impl AddressScope {
    pub fn message(self) -> LocalizedText {
        match self {
            Self::ThisComputer => tr!("invite-this-computer"),
            Self::ThisNetwork => tr!("invite-this-network"),
            Self::Internet => tr!("invite-internet"),
        }
    }
}

/// Whether only a home, a school or an office uses the address, and never the internet or a carrier.
pub fn is_private_address(ip: IpAddr) -> bool {
    match ip.to_canonical() {
        IpAddr::V4(ip) => ip.is_loopback() || ip.is_private() || ip.is_link_local(),
        IpAddr::V6(ip) => ip.is_loopback() || ip.is_unique_local() || ip.is_unicast_link_local(),
    }
}

impl Address {
    pub fn scope(&self) -> AddressScope {
        match self.host.parse::<IpAddr>() {
            Ok(ip) if ip.is_loopback() => AddressScope::ThisComputer,
            Ok(ip) if is_private_address(ip) => AddressScope::ThisNetwork,
            // This is the shared address space that carriers and overlay networks use.
            Ok(IpAddr::V4(ip)) if matches!(ip.octets(), [100, 64..128, ..]) => AddressScope::ThisNetwork,
            Err(_) if self.host == "localhost" => AddressScope::ThisComputer,
            Err(_) if self.host.ends_with(".local") || !self.host.contains('.') => AddressScope::ThisNetwork,
            _ => AddressScope::Internet,
        }
    }
}

impl From<SocketAddr> for Address {
    fn from(address: SocketAddr) -> Self {
        Self { host: address.ip().to_string(), port: address.port() }
    }
}

impl FromStr for Address {
    type Err = BadAddress;

    fn from_str(text: &str) -> Result<Self, BadAddress> {
        let bare = text.trim_matches(['[', ']']).parse().map(|ip| SocketAddr::new(ip, DEFAULT_PORT));
        let address = text.parse().or(bare).map(Self::from).or_else(|_| {
            let (host, port) =
                text.split_once(':').map_or((text, Ok(DEFAULT_PORT)), |(host, port)| (host, port.parse()));
            let is_name = (1..=MAX_HOST_LENGTH).contains(&host.len())
                && host.bytes().all(|byte| byte.is_ascii_alphanumeric() || b".-".contains(&byte));
            match port {
                Ok(port) if is_name => Ok(Self { host: host.to_lowercase(), port }),
                _ => Err(BadAddress),
            }
        })?;
        let is_unusable = address.port == 0 || address.host.parse().is_ok_and(|ip: IpAddr| ip.is_unspecified());
        if is_unusable { Err(BadAddress) } else { Ok(address) }
    }
}

impl fmt::Display for Address {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let Self { host, port } = self;
        if host.contains(':') { write!(formatter, "[{host}]:{port}") } else { write!(formatter, "{host}:{port}") }
    }
}

impl TryFrom<String> for Address {
    type Error = BadAddress;

    fn try_from(text: String) -> Result<Self, BadAddress> {
        text.parse()
    }
}

impl From<Address> for String {
    fn from(address: Address) -> Self {
        address.to_string()
    }
}

impl Invite {
    pub const MAX_ADDRESSES: usize = 4;

    pub fn scope(&self) -> AddressScope {
        self.addresses.iter().map(Address::scope).max().unwrap_or(AddressScope::ThisComputer)
    }

    pub fn address_list(&self) -> String {
        self.addresses.iter().map(Address::to_string).collect::<Vec<_>>().join(" ")
    }

    /// Reads the invite that `text` begins with. It is an error if the checksum is right but the format is newer.
    fn parse_at_start(text: &str) -> Option<Result<Self, LocalizedText>> {
        let blocks = *letters::decode(text.get(..BLOCK_LETTERS)?)?.get(1)?;
        let bytes = letters::read(text.get(..usize::from(blocks) * BLOCK_LETTERS)?)?;
        let (&[format, _], rest) = bytes.split_first_chunk()?;
        if format != FORMAT {
            return Some(Err(tr!("invite-newer")));
        }
        let (&fingerprint, rest) = rest.split_first_chunk()?;
        let (&secret, address_text) = rest.split_first_chunk()?;
        let address_text = str::from_utf8(address_text).ok()?.split_whitespace().take(Self::MAX_ADDRESSES);
        let addresses: Vec<Address> = address_text.map(|address| address.parse().ok()).collect::<Option<_>>()?;
        let secret = (secret != [0; 16]).then_some(Key(secret));
        (!addresses.is_empty()).then_some(Ok(Self { addresses, fingerprint: Key(fingerprint), secret, site: None }))
    }
}

impl fmt::Display for Invite {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        if let Some(site) = &self.site {
            return formatter.write_str(&self.secret.map_or(site.to_string(), |secret| site.link(secret)));
        }
        let secret = self.secret.map_or([0; 16], |secret| secret.0);
        let mut bytes = [&[FORMAT, 0][..], &self.fingerprint.0, &secret, self.address_list().as_bytes()].concat();
        let blocks = (bytes.len() + letters::CHECK_BYTES).div_ceil(BLOCK_BYTES);
        bytes.resize(blocks * BLOCK_BYTES - letters::CHECK_BYTES, b' ');
        bytes[1] = blocks as u8;
        write!(formatter, "{}-{}", PREFIX.to_uppercase(), letters::write(bytes, BLOCK_LETTERS))
    }
}

impl FromStr for Invite {
    type Err = LocalizedText;

    /// Finds an invite or a link in text from a chat app, where it may be wrapped, quoted or among other words.
    fn from_str(text: &str) -> Result<Self, LocalizedText> {
        if let Some(link) = find_link(text) {
            return link;
        }
        let symbols: String = text.chars().map(letters::normalize_char).filter(char::is_ascii_alphanumeric).collect();
        let mut starts = symbols.match_indices(PREFIX).map(|(at, _)| &symbols[at + PREFIX.len()..]).peekable();
        let error = if starts.peek().is_some() { tr!("invite-damaged") } else { tr!("invite-missing") };
        starts.find_map(Self::parse_at_start).unwrap_or(Err(error))
    }
}
