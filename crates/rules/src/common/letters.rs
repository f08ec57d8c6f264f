//! Bytes as letters that survive being read out or retyped, with a checksum at the end.

use std::sync::LazyLock;

use data_encoding::{Encoding, Specification};

pub const CHECK_BYTES: usize = 3;

/// Crockford's base 32, in which the letters that look like 0 and 1 are read as those.
static LETTERS: LazyLock<Encoding> = LazyLock::new(|| {
    let mut letters = Specification { symbols: "0123456789abcdefghjkmnpqrstvwxyz".into(), ..Specification::new() };
    letters.translate.from = "oil".into();
    letters.translate.to = "011".into();
    letters.encoding().expect("32 distinct symbols")
});

/// Encodes the bytes and their checksum in capitals, with hyphens between groups of `group` letters.
pub fn write(mut bytes: Vec<u8>, group: usize) -> String {
    bytes.extend(checksum(&bytes));
    encode(&bytes, group)
}

/// Like [`write`], without a checksum.
pub fn encode(bytes: &[u8], group: usize) -> String {
    let letters = LETTERS.encode(bytes).to_uppercase();
    letters.as_bytes().chunks(group).map(String::from_utf8_lossy).collect::<Vec<_>>().join("-")
}

/// Decodes letters that have been through [`normalize_char`] and have no separators.
/// Returns `None` if the checksum is wrong.
pub fn read(letters: &str) -> Option<Vec<u8>> {
    let bytes = decode(letters)?;
    bytes.split_last_chunk().filter(|(body, check)| checksum(body) == **check).map(|(body, _)| body.into())
}

/// Decodes without verifying the checksum, so that a header can be inspected.
pub fn decode(letters: &str) -> Option<Vec<u8>> {
    LETTERS.decode(letters.as_bytes()).ok()
}

/// Folds letter case, and the full-width forms that a Chinese input method types.
pub fn normalize_char(symbol: char) -> char {
    let narrow = match symbol {
        '\u{feff}' | '\u{200b}' => ' ',
        '！'..='～' => char::from((u32::from(symbol) - 0xfee0) as u8),
        other => other,
    };
    narrow.to_ascii_lowercase()
}

fn checksum(bytes: &[u8]) -> [u8; CHECK_BYTES] {
    let [check @ .., _] = crc32fast::hash(bytes).to_le_bytes();
    check
}
