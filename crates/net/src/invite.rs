//! An invite: where a server is, how to know it, and the secret that opens it.

use std::{
    fmt,
    net::{IpAddr, SocketAddr},
    str::FromStr,
};

use recess_rules::{LocalizedText, letters, tr};
use serde::{Deserialize, Serialize};

use crate::{DEFAULT_PORT, Key};

const MARK: &str = "recess";
const FORMAT: u8 = 1;
/// Five bytes are eight letters, so a length in such blocks says where the text around it resumes.
const BLOCK_BYTES: usize = 5;
const BLOCK_LETTERS: usize = 8;
const LONGEST_HOST: usize = 253;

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
    pub fingerprint: Key,
    /// Without it, the caller knocks and waits for the host's approval.
    pub secret: Option<Key>,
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

impl Address {
    fn reach(&self) -> AddressScope {
        match self.host.parse::<IpAddr>() {
            Ok(ip) if ip.is_loopback() => AddressScope::ThisComputer,
            // The last is the range that carriers and overlay networks share out.
            Ok(IpAddr::V4(ip))
                if ip.is_private() || ip.is_link_local() || matches!(ip.octets(), [100, 64..128, ..]) =>
            {
                AddressScope::ThisNetwork
            }
            Ok(IpAddr::V6(ip)) if ip.is_unique_local() || ip.is_unicast_link_local() => AddressScope::ThisNetwork,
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
            let is_name = (1..=LONGEST_HOST).contains(&host.len())
                && host.bytes().all(|byte| byte.is_ascii_alphanumeric() || b".-".contains(&byte));
            Ok(Self { host: host.to_lowercase(), port: port.ok().filter(|_| is_name).ok_or(BadAddress)? })
        })?;
        let is_nowhere = address.port == 0 || address.host.parse().is_ok_and(|ip: IpAddr| ip.is_unspecified());
        if is_nowhere { Err(BadAddress) } else { Ok(address) }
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
    pub const MOST_ADDRESSES: usize = 4;

    pub fn reach(&self) -> AddressScope {
        self.addresses.iter().map(Address::reach).max().unwrap_or(AddressScope::ThisComputer)
    }

    pub fn places(&self) -> String {
        self.addresses.iter().map(Address::to_string).collect::<Vec<_>>().join(" ")
    }

    /// Reads the invite that `text` begins with. The error is for one that checks out but is newer.
    fn at_start_of(text: &str) -> Option<Result<Self, LocalizedText>> {
        let blocks = *letters::decode(text.get(..BLOCK_LETTERS)?)?.get(1)?;
        let bytes = letters::read(text.get(..usize::from(blocks) * BLOCK_LETTERS)?)?;
        let (&[format, _], rest) = bytes.split_first_chunk()?;
        if format != FORMAT {
            return Some(Err(tr!("invite-newer")));
        }
        let (&fingerprint, rest) = rest.split_first_chunk()?;
        let (&secret, places) = rest.split_first_chunk()?;
        let places = str::from_utf8(places).ok()?.split_whitespace().take(Self::MOST_ADDRESSES);
        let addresses: Vec<Address> = places.map(|place| place.parse().ok()).collect::<Option<_>>()?;
        let secret = (secret != [0; 16]).then_some(Key(secret));
        (!addresses.is_empty()).then_some(Ok(Self { addresses, fingerprint: Key(fingerprint), secret }))
    }
}

impl fmt::Display for Invite {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let secret = self.secret.map_or([0; 16], |secret| secret.0);
        let mut bytes = [&[FORMAT, 0][..], &self.fingerprint.0, &secret, self.places().as_bytes()].concat();
        let blocks = (bytes.len() + letters::CHECK_BYTES).div_ceil(BLOCK_BYTES);
        bytes.resize(blocks * BLOCK_BYTES - letters::CHECK_BYTES, b' ');
        bytes[1] = blocks as u8;
        write!(formatter, "{}-{}", MARK.to_uppercase(), letters::write(bytes, BLOCK_LETTERS))
    }
}

impl FromStr for Invite {
    type Err = LocalizedText;

    /// Finds it in whatever a chat app made of it: wrapped, quoted, and among other words.
    fn from_str(text: &str) -> Result<Self, LocalizedText> {
        let symbols: String = text.chars().map(letters::plain).filter(char::is_ascii_alphanumeric).collect();
        let mut starts = symbols.match_indices(MARK).map(|(at, _)| &symbols[at + MARK.len()..]).peekable();
        let fault = if starts.peek().is_some() { tr!("invite-damaged") } else { tr!("invite-missing") };
        starts.find_map(Self::at_start_of).unwrap_or(Err(fault))
    }
}
