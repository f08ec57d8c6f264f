//! Reads the files that Recess writes.

use std::{fs::File, io, path::Path};

use recess_rules::{MAX_FILE_BYTES, read_text_up_to};

/// The size limit for the files that Recess writes, which grow as long as a game is played.
pub const MAX_STORED_BYTES: u64 = 1 << 30;

/// Reads a file that Recess may have written, such as a replay.
pub fn read_stored(path: &Path) -> io::Result<String> {
    let file = File::open(path)?;
    let metadata = file.metadata()?;
    if metadata.len() > MAX_STORED_BYTES {
        return Err(io::ErrorKind::FileTooLarge.into());
    }
    read_text_up_to(file, if metadata.is_file() { MAX_STORED_BYTES } else { MAX_FILE_BYTES })
}
