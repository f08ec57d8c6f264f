//! Every room's changes in one file, a JSON line each, so that one sync serves them all.

use std::{
    collections::HashMap,
    fs::{self, File, TryLockError},
    io::{self, BufRead, BufReader, BufWriter, Write},
    path::{Path, PathBuf},
};

use atomic_write_file::AtomicWriteFile;
use serde::{Deserialize, Serialize};

use super::Failure;
use crate::{
    kit::Version,
    net::{
        Terms,
        protocol::to_json,
        room::{Record, Room},
    },
};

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
    pub fn open(folder: &Path, log: fn(&str)) -> Result<(Self, HashMap<String, Room>), Failure> {
        fs::create_dir_all(folder)?;
        let (lock, path) = (File::create(folder.join(".server.lock"))?, folder.join(FILE));
        lock.try_lock().map_err(|error| match error {
            TryLockError::WouldBlock => Failure::FolderInUse,
            TryLockError::Error(error) => error.into(),
        })?;
        let mut rooms = if path.exists() { read(&path, log)? } else { HashMap::new() };
        rooms.values_mut().for_each(Room::drop_everybody);
        rooms.retain(|_, room| !room.is_closed());
        let (file, room_left) = write_whole(&path, rooms.iter())?;
        Ok((Self { path, file, unsynced: String::new(), room_left, _lock: lock }, rooms))
    }

    pub fn append(&mut self, room: &str, record: &Record) {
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

fn read(path: &Path, log: fn(&str)) -> Result<HashMap<String, Room>, Failure> {
    let (mut rooms, mut faults) = (HashMap::new(), Vec::new());
    let (mut reader, mut line) = (BufReader::new(File::open(path)?), Vec::new());
    for number in 1.. {
        line.clear();
        reader.read_until(b'\n', &mut line)?;
        // A line that a kill cut short was never acknowledged.
        if line.last() != Some(&b'\n') {
            break;
        }
        match (serde_json::from_slice::<Header>(&line), serde_json::from_slice::<(String, Record)>(&line)) {
            (Ok(header), _) if header.version > Version.into() => return Err(Failure::Newer),
            (Ok(_), _) => {}
            (_, Ok((name, record))) => {
                let room = rooms.entry(name).or_insert_with(|| Room::new(Terms::default(), 0));
                faults.extend((!room.restore(record)).then_some(number));
            }
            _ => faults.push(number),
        }
    }
    if let Some(first) = faults.first() {
        let mut copies = (1..).map(|number| path.with_added_extension(format!("damaged-{number}")));
        let copy = copies.find(|copy| !copy.exists()).unwrap_or_default();
        fs::copy(path, &copy)?;
        log(&format!("{FILE} is damaged at line {first}; the rest has loaded, and the file is kept as {copy:?}"));
    }
    Ok(rooms)
}

/// Gives the file to append to, and how much may be appended.
fn write_whole<'a>(path: &Path, rooms: impl Iterator<Item = (&'a String, &'a Room)>) -> io::Result<(File, u64)> {
    let mut writer = BufWriter::new(AtomicWriteFile::open(path)?);
    writeln!(writer, "{}", to_json(&Header { version: Version.into() }))?;
    for (name, room) in rooms {
        room.records().try_for_each(|record| writeln!(writer, "{}", to_json(&(name, record))))?;
    }
    writer.into_inner()?.commit()?;
    let file = File::options().append(true).open(path)?;
    let length = file.metadata()?.len();
    Ok((file, length + SLACK_BYTES))
}
