//! Files named on the command line, and what is said when a command cannot go on.

use std::{fs::File, io, path::Path};

use crate::{
    kit::{BadInput, Phrase, phrase, read_stored, read_text},
    shell::keeping::io_cause,
};

pub struct Failure {
    pub status: u8,
    pub message: Phrase,
}

impl Failure {
    /// The input was good, and the answer is no.
    pub fn other(message: Phrase) -> Self {
        Self { status: 1, message }
    }

    pub fn of_io(file: &Path, error: &io::Error) -> Self {
        Self::in_file(file, io_cause(error.kind()).into())
    }

    pub fn in_file(file: &Path, BadInput { line, cause }: BadInput) -> Self {
        let file = if is_stdin(file) { phrase!("standard-input") } else { Phrase::verbatim(file.display()) };
        Self::from(match line {
            Some(line) => phrase!("fault-on-line", file = file, line = line, cause = cause),
            None => phrase!("fault-in-file", file = file, cause = cause),
        })
    }
}

/// Bad input.
impl From<Phrase> for Failure {
    fn from(message: Phrase) -> Self {
        Self { status: 2, message }
    }
}

pub fn is_stdin(file: &Path) -> bool {
    file == "-"
}

/// A replay may be longer than any file that people type.
pub fn read_replay(file: &Path) -> Result<String, Failure> {
    if is_stdin(file) { read(file) } else { read_stored(file).map_err(|error| Failure::of_io(file, &error)) }
}

pub fn read(file: &Path) -> Result<String, Failure> {
    let text = if is_stdin(file) { read_text(io::stdin()) } else { File::open(file).and_then(read_text) };
    text.map_err(|error| Failure::of_io(file, &error))
}
