//! Secrets, tokens and fingerprints: 128 bits each.

use std::{fmt, num::ParseIntError};

use recess_rules::letters;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

/// A short key has only this many random bytes, and then zeros.
const SHORT_BYTES: usize = 5;

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Key(pub [u8; 16]);

impl Key {
    pub fn fresh() -> Self {
        Self(rand::random())
    }

    /// Returns the first half of the SHA-256 of the bytes.
    pub fn hash_of(bytes: &[u8]) -> Self {
        let hash = Sha256::digest(bytes);
        Self(std::array::from_fn(|index| hash[index]))
    }

    /// A server stores and compares only digests, so that neither its files nor its timing give a key away.
    pub fn digest(self) -> Self {
        Self::hash_of(&self.0)
    }

    /// Derives a key whose code is short enough to type. It tells nothing of this one.
    pub fn short(self) -> Self {
        let mut short = Self::hash_of(&[b"short", &self.0[..]].concat());
        short.0[SHORT_BYTES..].fill(0);
        short
    }

    /// The key as a link holds it.
    pub fn to_code(self) -> String {
        let (start, rest) = self.0.split_at(SHORT_BYTES);
        if rest.iter().all(|&byte| byte == 0) { letters::encode(start, 4) } else { letters::encode(&self.0, 32) }
    }

    pub fn from_code(code: &str) -> Option<Self> {
        let code: String = code.chars().map(letters::normalize_char).filter(char::is_ascii_alphanumeric).collect();
        let mut bytes = letters::decode(&code)?;
        if bytes.len() == SHORT_BYTES {
            bytes.resize(size_of::<Self>(), 0);
        }
        bytes.try_into().ok().map(Self)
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
