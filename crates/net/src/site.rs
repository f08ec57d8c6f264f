//! The web address at which a server offers the browser build, and the links to its rooms.

use std::{fmt, str::FromStr};

use http::Uri;
use recess_rules::{LocalizedText, letters, tr};
use serde::{Deserialize, Serialize};

use crate::{Address, AddressScope, Invite, Key};

/// The secret is in the fragment, which a browser sends to no server or proxy.
const SECRET_MARK: &str = "#room=";

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Site {
    pub is_https: bool,
    pub address: Address,
    /// It begins and ends with a slash.
    pub path: String,
}

#[derive(Debug, thiserror::Error)]
#[error("expected a web address, as in https://games.example.org/")]
pub struct BadSite;

impl Site {
    /// The WebSocket's address, relative to the site's.
    pub const SOCKET_PATH: &str = "socket";

    pub fn plain(address: Address) -> Self {
        Self { is_https: false, address, path: "/".into() }
    }

    /// The host and port, as a browser writes them in `Host`.
    pub fn authority(&self) -> String {
        let address = self.address.to_string();
        address.strip_suffix(if self.is_https { ":443" } else { ":80" }).unwrap_or(&address).to_owned()
    }

    pub fn origin(&self) -> String {
        format!("{}://{}", if self.is_https { "https" } else { "http" }, self.authority())
    }

    pub fn socket_url(&self) -> String {
        format!("{self}{}", Self::SOCKET_PATH).replacen("http", "ws", 1)
    }

    pub fn link(&self, secret: Key) -> String {
        format!("{self}{SECRET_MARK}{}", secret.to_code())
    }

    /// Without a secret, the invite is for creating a room.
    pub fn invite(&self, secret: Option<Key>) -> Invite {
        let fingerprint = Key::hash_of(self.to_string().as_bytes());
        Invite { addresses: vec![self.address.clone()], fingerprint, secret, site: Some(self.clone()) }
    }

    /// People leave the scheme out when they type a link. Only a local one is then taken to be plain HTTP.
    fn from_typed(text: &str) -> Option<Self> {
        let lower_case = text.to_ascii_lowercase();
        if let Some(start) = lower_case.find("https://").or(lower_case.find("http://")) {
            return text[start..].parse().ok();
        }
        let plain: Self = format!("http://{text}").parse().ok()?;
        if plain.address.scope() == AddressScope::Internet {
            format!("https://{text}").parse().ok()
        } else {
            Some(plain)
        }
    }
}

/// Reads the link in a text, if there is one.
pub(crate) fn find_link(text: &str) -> Option<Result<Invite, LocalizedText>> {
    let narrow = |symbol: char| if symbol.is_ascii() { symbol } else { letters::normalize_char(symbol) };
    let text: String = text.chars().map(narrow).collect();
    let (before, after) = text.split_at(text.to_ascii_lowercase().find(SECRET_MARK)?);
    let address = before.rsplit(|symbol: char| !symbol.is_ascii_graphic() || "\"'<(".contains(symbol)).next()?;
    let code =
        after[SECRET_MARK.len()..].split(|symbol: char| !symbol.is_ascii_alphanumeric() && symbol != '-').next()?;
    Some(match (Site::from_typed(address), Key::from_code(code)) {
        (Some(site), Some(secret)) => Ok(site.invite(Some(secret))),
        _ => Err(tr!("invite-link-damaged")),
    })
}

impl FromStr for Site {
    type Err = BadSite;

    fn from_str(text: &str) -> Result<Self, BadSite> {
        let uri: Uri = text.parse().map_err(|_| BadSite)?;
        let (is_https, usual_port) = match uri.scheme_str() {
            Some("https") => (true, 443),
            Some("http") => (false, 80),
            _ => return Err(BadSite),
        };
        let authority = uri.authority().ok_or(BadSite)?;
        let mut address: Address = authority.as_str().parse().map_err(|_| BadSite)?;
        address.port = authority.port_u16().unwrap_or(usual_port);
        let path = format!("{}/", uri.path().trim_end_matches("index.html").trim_end_matches('/'));
        Ok(Self { is_https, address, path })
    }
}

impl fmt::Display for Site {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}{}", self.origin(), self.path)
    }
}

impl TryFrom<String> for Site {
    type Error = BadSite;

    fn try_from(text: String) -> Result<Self, BadSite> {
        text.parse()
    }
}

impl From<Site> for String {
    fn from(site: Site) -> Self {
        site.to_string()
    }
}
