//! Secrets, tokens and fingerprints: 128 bits each.

use std::{fmt, num::ParseIntError};

use ring::digest;
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Key(pub [u8; 16]);

impl Key {
    pub fn fresh() -> Self {
        Self(rand::random())
    }

    /// Returns the first half of the SHA-256 of the bytes.
    pub fn hash_of(bytes: &[u8]) -> Self {
        let hash = digest::digest(&digest::SHA256, bytes);
        Self(std::array::from_fn(|index| hash.as_ref()[index]))
    }

    /// A server stores and compares only digests, so that neither its files nor its timing give a key away.
    pub fn digest(self) -> Self {
        Self::hash_of(&self.0)
    }
}

impl TryFrom<String> for Key {
    type Error = ParseIntError;

    fn try_from(hex: String) -> Result<Self, ParseIntError> {
        u128::from_str_radix(&hex, 16).map(|number| Self(number.to_be_bytes()))
    }
}

impl From<Key> for String {
    fn from(key: Key) -> Self {
        format!("{:032x}", u128::from_be_bytes(key.0))
    }
}

/// Hides the key, to keep it out of logs.
impl fmt::Debug for Key {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("Key(…)")
    }
}
