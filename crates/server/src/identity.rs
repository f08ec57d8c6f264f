//! What makes a server the same one after a restart, so that its invite still works.

use std::{
    fs::File,
    io::{self, Write},
    path::Path,
};

use data_encoding::BASE64;
use recess_net::Key;
use recess_rules::{FormatError, Version, from_ron, read_text, to_ron};
use serde::{Deserialize, Serialize};
use tokio_rustls::TlsAcceptor;

use crate::{ServerError, private_files, tls};

const FILE: &str = "server.ron";

#[derive(Serialize, Deserialize)]
pub(super) struct Identity {
    version: Version,
    pub port: u16,
    pub secret: Key,
    /// The certificate and the private key are DER, in base 64.
    certificate: String,
    private_key: String,
}

impl Identity {
    /// A damaged file stops the server, because a new identity would silently invalidate every invite.
    pub fn load_or_create(folder: &Path) -> Result<Self, ServerError> {
        match File::open(folder.join(FILE)).and_then(read_text) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(Self::generate()?),
            text => from_ron(&text?).map_err(|error| match error {
                FormatError::Newer => ServerError::Newer,
                FormatError::Damaged(_) => ServerError::Damaged(FILE),
            }),
        }
    }

    fn generate() -> io::Result<Self> {
        let (certificate, private_key) = tls::self_signed()?;
        let certificate = BASE64.encode(&certificate);
        let private_key = BASE64.encode(&private_key);
        Ok(Self { version: Version::CURRENT, port: 0, secret: Key::fresh(), certificate, private_key })
    }

    pub fn save(&self, folder: &Path) -> io::Result<()> {
        let mut file = private_files::replace(&folder.join(FILE))?;
        file.write_all(to_ron(self).as_bytes())?;
        file.commit()
    }

    /// Returns the TLS acceptor and the certificate's fingerprint.
    pub fn credentials(&self) -> io::Result<(TlsAcceptor, Key)> {
        let decode = |text: &str| BASE64.decode(text.as_bytes()).map_err(io::Error::other);
        let certificate = decode(&self.certificate)?;
        let fingerprint = Key::hash_of(&certificate);
        Ok((tls::acceptor(certificate, decode(&self.private_key)?)?, fingerprint))
    }
}
