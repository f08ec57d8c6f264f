//! The file of scores. It only grows at its end, so that recording a game costs the same at any age.
//!
//! Each line is a score in JSON. A later line with the same id replaces the earlier one.

use std::{io, sync::mpsc::Sender};

use recess_rules::{FormatError, Version, from_ron};
use serde::{Deserialize, Serialize};

use super::{Score, ScoreEdit, Scores, StorageError, StorageProblem, Store};
use crate::platform::disk;

/// Format version 1 kept all scores in one RON document.
const V1_FILE: &str = "scores.ron";

#[derive(Serialize, Deserialize)]
struct Header {
    version: u32,
}

pub struct ScoreJournal {
    /// What the file holds, as far as it has been read.
    scores: Scores,
    read: Position,
    /// Receives each score that changes other than by the current edit: another copy's, or one that loses its replay.
    changes: Option<Sender<Score>>,
}

#[derive(Clone, Copy, Default)]
struct Position {
    bytes: u64,
    lines: usize,
    /// An editor may have left off the last line break.
    is_mid_line: bool,
}

impl ScoreJournal {
    pub const NAME: &str = "scores.jsonl";

    /// Reads all that can be read. The store reports the rest.
    pub fn open(store: &Store, changes: Sender<Score>) -> Self {
        let mut file = Self { scores: Scores::default(), read: Position::default(), changes: None };
        let has_scores = [Self::NAME, V1_FILE].iter().any(|name| store.exists(name));
        if has_scores {
            let _lock = (!store.is_read_only).then(|| store.lock(Self::NAME));
            let was_read = file.read_new_lines(store).is_ok();
            _ = file.migrate(store, was_read && !store.is_read_only);
        }
        Self { changes: Some(changes), ..file }
    }

    pub fn scores(&self) -> &Scores {
        &self.scores
    }

    /// Stores an edit, and deletes the replays that it makes too old to keep.
    pub fn commit(&mut self, store: &Store, edit: &ScoreEdit) -> Result<(), StorageError> {
        let _lock = store.lock(Self::NAME)?;
        self.read_new_lines(store)?;
        if let Some(score) = self.scores.edited(edit) {
            self.append(store, std::slice::from_ref(&score))?;
            self.scores.put(score);
        }
        let without_replays = self.scores.with_old_replays_dropped();
        self.append(store, &without_replays)?;
        for score in without_replays {
            // A replay that cannot be deleted only wastes space.
            _ = disk::remove(&store.folder.join(score.id.replay_file()));
            self.put_and_notify(score);
        }
        Ok(())
    }

    /// Adds the games that are missing here, and gives the others any star, name or replay that they lack.
    /// Returns how many are new.
    pub fn merge(&mut self, store: &Store, imported: &[Score]) -> Result<usize, StorageError> {
        let _lock = store.lock(Self::NAME)?;
        self.read_new_lines(store)?;
        let count_before = self.scores.all().len();
        let mut changed = Vec::new();
        for theirs in imported {
            let ours = self.scores.get(theirs.id);
            let mut merged = ours.unwrap_or(theirs).clone();
            merged.starred |= theirs.starred;
            merged.has_replay = store.exists(&theirs.id.replay_file());
            if merged.name.is_empty() {
                merged.name.clone_from(&theirs.name);
            }
            if ours != Some(&merged) {
                changed.push(merged);
            }
        }
        self.append(store, &changed)?;
        for score in changed {
            self.put_and_notify(score);
        }
        Ok(self.scores.all().len() - count_before)
    }

    fn put_and_notify(&mut self, score: Score) {
        if let Some(changes) = &self.changes {
            _ = changes.send(score.clone());
        }
        self.scores.put(score);
    }

    fn read_new_lines(&mut self, store: &Store) -> Result<(), StorageError> {
        let bytes = store.check(Self::NAME, self.unread_bytes(store))?;
        let mut read = self.read;
        let mut damaged = Vec::new();
        for line in bytes.split_inclusive(|&byte| byte == b'\n') {
            let text = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(line).trim_ascii();
            read.lines += 1;
            match serde_json::from_slice(text) {
                Ok(score) => self.put_and_notify(score),
                Err(_) if text.is_empty() => {}
                Err(_) => match serde_json::from_slice::<Header>(text) {
                    Ok(header) if header.version > Version::CURRENT.into() => {
                        return Err(store.refuse_newer(Self::NAME));
                    }
                    Ok(_) => {}
                    Err(_) => damaged.push(DamagedLine { number: read.lines, start: read.bytes, bytes: line }),
                },
            }
            read.bytes += line.len() as u64;
            read.is_mid_line = !line.ends_with(b"\n");
        }
        self.read = read;
        // Lines that cannot be moved out now are found again at the next start.
        _ = set_aside(store, &damaged);
        Ok(())
    }

    fn unread_bytes(&mut self, store: &Store) -> io::Result<Vec<u8>> {
        let path = store.folder.join(Self::NAME);
        let length = match disk::length(&path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                self.read = Position::default();
                return Ok(Vec::new());
            }
            length => length?,
        };
        // The file only gets shorter if somebody edits it by hand.
        if length < self.read.bytes {
            self.read = Position::default();
        }
        disk::read_bytes(&path, self.read.bytes)
    }

    /// The lock must be held, and the file read to its end.
    fn append(&mut self, store: &Store, scores: &[Score]) -> Result<(), StorageError> {
        if scores.is_empty() {
            return Ok(());
        }
        let mut text = String::from(if self.read.is_mid_line { "\n" } else { "" });
        if self.read.bytes == 0 {
            text += &json_line(&Header { version: Version::CURRENT.into() });
        }
        for score in scores {
            text += &json_line(score);
        }
        store.check(Self::NAME, disk::append(&store.folder.join(Self::NAME), text.as_bytes()))?;
        let lines = self.read.lines + text.trim_start().lines().count();
        self.read = Position { bytes: self.read.bytes + text.len() as u64, lines, is_mid_line: false };
        Ok(())
    }

    /// Imports the scores of format version 1. Their file is removed only when they are all in the new one.
    fn migrate(&mut self, store: &Store, may_write: bool) -> Result<(), StorageError> {
        #[derive(Deserialize)]
        struct FirstFormat {
            #[expect(dead_code, reason = "reading it checks it")]
            version: Version,
            games: Vec<Score>,
        }
        let Some(text) = store.read(V1_FILE)? else { return Ok(()) };
        let (mut games, error) = match from_ron::<FirstFormat>(&text) {
            Ok(document) => (document.games, None),
            Err(FormatError::Newer) => return Err(store.refuse_newer(V1_FILE)),
            // The old file has one score on each line, so the undamaged lines can still be read.
            Err(FormatError::Damaged(error)) => (
                text.lines().filter_map(|line| from_ron(line.trim().trim_end_matches(',')).ok()).collect(),
                Some(error),
            ),
        };
        games.retain(|score| self.scores.get(score.id).is_none());
        let written = if may_write { self.append(store, &games) } else { Ok(()) };
        for score in games {
            self.scores.put(score);
        }
        written?;
        match error {
            Some(error) if may_write || store.is_read_only => store.set_aside(V1_FILE, &error),
            None if may_write => store.check(V1_FILE, disk::remove(&store.folder.join(V1_FILE))),
            _ => Ok(()),
        }
    }
}

fn json_line(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("every stored type has a JSON form") + "\n"
}

struct DamagedLine<'a> {
    number: usize,
    start: u64,
    bytes: &'a [u8],
}

/// Moves the lines to a file of their own. Spaces take their place, so that other copies keep their positions.
fn set_aside(store: &Store, lines: &[DamagedLine]) -> Result<(), StorageError> {
    let Some(first) = lines.first() else { return Ok(()) };
    let kept_as = (!store.is_read_only).then(|| store.name_for_damaged(ScoreJournal::NAME));
    if let Some(kept_as) = &kept_as {
        store.export(kept_as, lines.iter().flat_map(|line| line.bytes).copied().collect::<Vec<u8>>())?;
        for line in lines {
            let spaces = vec![b' '; line.bytes.trim_ascii_end().len()];
            store.check(
                ScoreJournal::NAME,
                disk::overwrite(&store.folder.join(ScoreJournal::NAME), line.start, &spaces),
            )?;
        }
    }
    store.report(StorageProblem::Damaged { file: ScoreJournal::NAME.into(), kept_as, line: first.number });
    Ok(())
}
