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

use crate::{ServerError, private_files};

const FILE: &str = "rooms.jsonl";
/// It is written anew when it has grown by this much, and by as much as it held at first.
const SLACK_BYTES: u64 = 64 << 20;

pub(super) struct Journal {
    path: PathBuf,
    file: File,
    unsynced: String,
    /// Bytes until it is written anew.
    room_left: u64,
    _lock: File,
}

/// The first line.
#[derive(Serialize, Deserialize)]
struct Header {
    version: u32,
}

impl Journal {
    pub fn open(folder: &Path, log: fn(&str)) -> Result<(Self, HashMap<String, Room>), ServerError> {
        fs::create_dir_all(folder)?;
        let (lock, path) = (File::create(folder.join(".server.lock"))?, folder.join(FILE));
        lock.try_lock().map_err(|error| match error {
            TryLockError::WouldBlock => ServerError::FolderInUse,
            TryLockError::Error(error) => error.into(),
        })?;
        let mut rooms = if path.exists() { load(&path, log)? } else { HashMap::new() };
        rooms.values_mut().for_each(Room::finish_restoring);
        rooms.retain(|_, room| !room.is_closed());
        let (file, room_left) = write_whole(&path, rooms.iter())?;
        Ok((Self { path, file, unsynced: String::new(), room_left, _lock: lock }, rooms))
    }

    pub fn append(&mut self, room: &str, record: &JournalRecord) {
        self.unsynced.extend([&to_json(&(room, record)), "\n"]);
    }

    /// Returns once all that was appended is on the disk.
    pub fn sync<'a>(&mut self, rooms: impl Iterator<Item = (&'a String, &'a Room)>) -> io::Result<()> {
        let lines = std::mem::take(&mut self.unsynced);
        match self.room_left.checked_sub(lines.len() as u64) {
            _ if lines.is_empty() => {}
            Some(left) => {
                self.room_left = left;
                self.file.write_all(lines.as_bytes())?;
                self.file.sync_data()?;
            }
            None => (self.file, self.room_left) = write_whole(&self.path, rooms)?,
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

fn load(path: &Path, log: fn(&str)) -> Result<HashMap<String, Room>, ServerError> {
    private_files::restrict(path)?;
    let mut contents = read(path)?;
    let mut copy_number = 1;
    while damaged_copy(path, copy_number).exists() {
        let copy = damaged_copy(path, copy_number);
        private_files::restrict(&copy)?;
        // A server of format version 1 took its own sound journal for damaged, and left moves behind in the copy.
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
        log(&format!("{FILE} is damaged at line {line}; the rest has loaded, and the file is kept as {copy:?}"));
    }
    Ok(contents.rooms)
}

fn damaged_copy(path: &Path, number: u32) -> PathBuf {
    path.with_added_extension(format!("damaged-{number}"))
}

fn read(path: &Path) -> Result<Contents, ServerError> {
    let mut contents = Contents::default();
    let (mut reader, mut line) = (BufReader::new(File::open(path)?), Vec::new());
    for number in 1.. {
        line.clear();
        reader.read_until(b'\n', &mut line)?;
        // A line that a kill cut short was never acknowledged.
        if line.last() != Some(&b'\n') {
            break;
        }
        let is_sound =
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
        if !is_sound {
            contents.first_damaged_line.get_or_insert(number);
        }
    }
    Ok(contents)
}

/// Gives the file to append to, and how much may be appended.
fn write_whole<'a>(path: &Path, rooms: impl Iterator<Item = (&'a String, &'a Room)>) -> io::Result<(File, u64)> {
    let mut writer = BufWriter::new(private_files::replace(path)?);
    writeln!(writer, "{}", to_json(&Header { version: Version::CURRENT.into() }))?;
    for (name, room) in rooms {
        room.records().try_for_each(|record| writeln!(writer, "{}", to_json(&(name, record))))?;
    }
    writer.into_inner()?.commit()?;
    let file = File::options().append(true).open(path)?;
    let length = file.metadata()?.len();
    Ok((file, length + SLACK_BYTES))
}
