//! Every room's changes in one file, a JSON line each, so that one sync serves them all.

use std::{
    collections::HashMap,
    fs::{self, File, TryLockError},
    io::{self, BufRead, BufReader, BufWriter, Write},
    path::{Path, PathBuf},
};

use recess_net::{
    MatchSettings,
    protocol::to_json,
    room::{JournalRecord, Room},
};
use recess_rules::Version;
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::{Log, ServerError, private_files};

const FILE: &str = "rooms.jsonl";
/// The file is compacted when it has grown by this much plus its size after the last compaction.
const SLACK_BYTES: u64 = 64 << 20;

pub(super) struct Journal {
    path: PathBuf,
    file: File,
    unsynced: String,
    /// Whether any of those lines must be on disk before the next reply is sent.
    has_urgent_lines: bool,
    /// The bytes that may still be appended before the file is compacted.
    bytes_left: u64,
    _lock: File,
}

/// The first line of the file.
#[derive(Serialize, Deserialize)]
struct Header {
    version: u32,
}

impl Journal {
    pub fn open(folder: &Path, log: Log) -> Result<(Self, HashMap<String, Room>), ServerError> {
        fs::create_dir_all(folder)?;
        let lock = File::create(folder.join(".server.lock"))?;
        let path = folder.join(FILE);
        lock.try_lock().map_err(|error| match error {
            TryLockError::WouldBlock => ServerError::FolderInUse,
            TryLockError::Error(error) => error.into(),
        })?;
        let mut rooms = if path.exists() { load(&path, log)? } else { HashMap::new() };
        for room in rooms.values_mut() {
            room.finish_restoring();
        }
        rooms.retain(|_, room| !room.is_closed());
        let (file, bytes_left) = compact(&path, rooms.iter())?;
        Ok((Self { path, file, unsynced: String::new(), has_urgent_lines: false, bytes_left, _lock: lock }, rooms))
    }

    pub fn append(&mut self, room: &str, record: &JournalRecord) {
        self.unsynced.extend([&to_json(&(room, record)), "\n"]);
        self.has_urgent_lines |= record.is_urgent();
    }

    pub fn has_urgent_lines(&self) -> bool {
        self.has_urgent_lines
    }

    /// Returns once all that was appended is on the disk.
    pub fn sync<'a>(&mut self, rooms: impl Iterator<Item = (&'a String, &'a Room)>) -> io::Result<()> {
        self.has_urgent_lines = false;
        let lines = std::mem::take(&mut self.unsynced);
        match self.bytes_left.checked_sub(lines.len() as u64) {
            _ if lines.is_empty() => {}
            Some(left) => {
                self.bytes_left = left;
                self.file.write_all(lines.as_bytes())?;
                self.file.sync_data()?;
            }
            None => (self.file, self.bytes_left) = compact(&self.path, rooms)?,
        }
        Ok(())
    }
}

/// What a journal's file holds.
#[derive(Default)]
struct Contents {
    version: u32,
    rooms: HashMap<String, Room>,
    first_damaged_line: Option<usize>,
}

fn load(path: &Path, log: Log) -> Result<HashMap<String, Room>, ServerError> {
    private_files::restrict(path)?;
    let mut contents = read(path)?;
    let mut copy_number = 1;
    while damaged_copy(path, copy_number).exists() {
        let copy = damaged_copy(path, copy_number);
        private_files::restrict(&copy)?;
        // A server of format version 1 mistook its own valid journal for damaged, and left moves behind in the copy.
        if contents.version == 1 {
            for (name, in_copy) in read(&copy)?.rooms {
                if let Some(room) = contents.rooms.get_mut(&name) {
                    room.recover_log_from(&in_copy);
                }
            }
        }
        copy_number += 1;
    }
    if let Some(line) = contents.first_damaged_line {
        let copy = damaged_copy(path, copy_number);
        fs::copy(path, &copy)?;
        log(json!({ "event": "journal-damaged", "line": line, "kept_as": copy.to_string_lossy() }));
    }
    Ok(contents.rooms)
}

fn damaged_copy(path: &Path, number: u32) -> PathBuf {
    path.with_added_extension(format!("damaged-{number}"))
}

fn read(path: &Path) -> Result<Contents, ServerError> {
    let mut contents = Contents::default();
    let mut reader = BufReader::new(File::open(path)?);
    let mut line = Vec::new();
    for number in 1.. {
        line.clear();
        reader.read_until(b'\n', &mut line)?;
        // A line that a kill cut short was never acknowledged.
        if line.last() != Some(&b'\n') {
            break;
        }
        let is_valid =
            match (serde_json::from_slice::<Header>(&line), serde_json::from_slice::<(String, JournalRecord)>(&line)) {
                (Ok(header), _) if header.version > Version::CURRENT.into() => return Err(ServerError::Newer),
                (Ok(header), _) => {
                    contents.version = header.version;
                    true
                }
                (_, Ok((name, record))) => contents
                    .rooms
                    .entry(name)
                    .or_insert_with_key(|name| Room::new(name, MatchSettings::default(), 0))
                    .restore(record),
                _ => false,
            };
        if !is_valid {
            contents.first_damaged_line.get_or_insert(number);
        }
    }
    Ok(contents)
}

/// Rewrites the whole journal. Returns the file to append to, and how many bytes may be appended.
fn compact<'a>(path: &Path, rooms: impl Iterator<Item = (&'a String, &'a Room)>) -> io::Result<(File, u64)> {
    let mut writer = BufWriter::new(private_files::replace(path)?);
    writeln!(writer, "{}", to_json(&Header { version: Version::CURRENT.into() }))?;
    for (name, room) in rooms {
        for record in room.records() {
            writeln!(writer, "{}", to_json(&(name, record)))?;
        }
    }
    writer.into_inner()?.commit()?;
    let file = File::options().append(true).open(path)?;
    let length = file.metadata()?.len();
    Ok((file, length + SLACK_BYTES))
}
