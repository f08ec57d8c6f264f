//! Files named on the command line, and what is said when a command cannot go on.

use std::{fs::File, io, path::Path};

use recess_rules::{InputError, LocalizedText, describe_io_error, read_text, tr};

use crate::platform::storage::read_stored;

pub struct CliError {
    pub status: u8,
    pub message: LocalizedText,
}

impl CliError {
    /// The input was good, and the answer is no.
    pub fn other(message: LocalizedText) -> Self {
        Self { status: 1, message }
    }

    pub fn of_io(file: &Path, error: &io::Error) -> Self {
        Self::in_file(file, describe_io_error(error.kind()).into())
    }

    pub fn in_file(file: &Path, InputError { line, cause }: InputError) -> Self {
        let file = if is_stdin(file) { tr!("standard-input") } else { LocalizedText::verbatim(file.display()) };
        Self::from(match line {
            Some(line) => tr!("fault-on-line", file = file, line = line, cause = cause),
            None => tr!("fault-in-file", file = file, cause = cause),
        })
    }
}

/// Bad input.
impl From<LocalizedText> for CliError {
    fn from(message: LocalizedText) -> Self {
        Self { status: 2, message }
    }
}

pub fn is_stdin(file: &Path) -> bool {
    file == "-"
}

/// A replay may be longer than any file that people type.
pub fn read_replay(file: &Path) -> Result<String, CliError> {
    if is_stdin(file) { read(file) } else { read_stored(file).map_err(|error| CliError::of_io(file, &error)) }
}

pub fn read(file: &Path) -> Result<String, CliError> {
    let text = if is_stdin(file) { read_text(io::stdin()) } else { File::open(file).and_then(read_text) };
    text.map_err(|error| CliError::of_io(file, &error))
}
