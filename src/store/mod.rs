//! Versioned RON files in one folder, written atomically. Nothing here knows Bevy.

mod clerk;
mod scores;

use std::{
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
    sync::{Arc, Mutex, mpsc::Sender},
};

use atomic_write_file::AtomicWriteFile;
use serde::{Serialize, de::DeserializeOwned};

pub use self::{
    clerk::Clerk,
    scores::{Edit, GameNumber, Score, Scores},
};
use crate::kit::{BadInput, Unreadable, from_ron, read_text, to_ron};

/// Something that the player should be told.
#[derive(Clone, Debug, PartialEq)]
pub enum Trouble {
    SetAside { file: String, kept_as: String, fault: BadInput },
    Newer { file: String },
    Failed { file: String, kind: io::ErrorKind },
}

/// A file could not be used. The store has reported why.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stopped;

/// Files are named by their path within the folder.
#[derive(Clone)]
pub struct Store {
    folder: PathBuf,
    troubles: Sender<Trouble>,
    /// A long game is saved every second, and parsing it first would take longer than all the rest.
    last_saved: Arc<Mutex<Option<String>>>,
}

impl Store {
    pub fn new(folder: PathBuf, troubles: Sender<Trouble>) -> Self {
        Self { folder, troubles, last_saved: Arc::default() }
    }

    /// The platform's place for a program's data.
    pub fn usual_folder() -> Option<PathBuf> {
        directories::ProjectDirs::from("", "", "recess").map(|places| places.data_dir().to_owned())
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// The RON files in a subfolder.
    pub fn list(&self, subfolder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.folder.join(subfolder)).into_iter().flatten().flatten();
        let names = entries.filter_map(|entry| entry.file_name().into_string().ok());
        names.filter(|name| name.ends_with(".ron")).map(|name| format!("{subfolder}/{name}")).collect()
    }

    /// `None` if there is no such file, or it was damaged and has been set aside.
    pub fn load<T: DeserializeOwned>(&self, file: &str) -> Result<Option<T>, Stopped> {
        let text = match File::open(self.folder.join(file)).and_then(read_text) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
            read => self.check(file, read)?,
        };
        match from_ron(&text) {
            Ok(document) => Ok(Some(document)),
            Err(Unreadable::Damaged(fault)) => self.set_aside(file, fault).map(|()| None),
            Err(Unreadable::Newer) => Err(self.report(Trouble::Newer { file: file.into() })),
        }
    }

    /// Replaces the file whole or not at all, and only if this release can read what it holds.
    pub fn save<T: Serialize + DeserializeOwned>(&self, file: &str, document: &T) -> Result<(), Stopped> {
        let _lock = self.lock(file)?;
        let (text, there) = (to_ron(document), File::open(self.folder.join(file)).and_then(read_text).ok());
        let before = self.last_saved.lock().ok().and_then(|mut last| last.replace(text.clone()));
        if there != before || there.is_none() {
            self.load::<T>(file)?;
        }
        self.export(file, &text)
    }

    /// Changes what the file holds now, which another copy of the program may have added to.
    pub fn update<T: Serialize + DeserializeOwned + Default>(
        &self,
        file: &str,
        change: impl FnOnce(&mut T),
    ) -> Result<T, Stopped> {
        let _lock = self.lock(file)?;
        let mut document = self.load(file)?.unwrap_or_default();
        change(&mut document);
        self.export(file, &to_ron(&document)).map(|()| document)
    }

    /// Like [`Self::save`], this spares a file that it cannot read.
    pub fn remove<T: DeserializeOwned>(&self, file: &str) -> Result<(), Stopped> {
        match self.load::<T>(file)? {
            Some(_) => self.check(file, fs::remove_file(self.folder.join(file))),
            None => Ok(()),
        }
    }

    pub fn set_aside(&self, file: &str, fault: BadInput) -> Result<(), Stopped> {
        let mut names = (1..).map(|number| format!("{file}.damaged-{number}"));
        let kept_as = names.find(|name| !self.folder.join(name).exists()).ok_or(Stopped)?;
        self.check(file, fs::rename(self.folder.join(file), self.folder.join(&kept_as)))?;
        self.report(Trouble::SetAside { file: file.into(), kept_as, fault });
        Ok(())
    }

    /// Replaces the file, whatever it holds.
    pub fn export(&self, file: &str, text: &str) -> Result<(), Stopped> {
        let path = self.folder.join(file);
        let written = fs::create_dir_all(path.parent().unwrap_or(&self.folder)).and_then(|()| {
            let mut replacement = AtomicWriteFile::open(&path)?;
            replacement.write_all(text.as_bytes())?;
            replacement.commit()
        });
        self.check(file, written)
    }

    /// Keeps other copies of the program from writing until it is dropped, or this one dies.
    fn lock(&self, file: &str) -> Result<File, Stopped> {
        let lock = fs::create_dir_all(&self.folder).and_then(|()| File::create(self.folder.join(".lock")));
        self.check(file, lock.and_then(|lock| lock.lock().map(|()| lock)))
    }

    fn check<T>(&self, file: &str, result: io::Result<T>) -> Result<T, Stopped> {
        result.map_err(|error| self.report(Trouble::Failed { file: file.into(), kind: error.kind() }))
    }

    fn report(&self, trouble: Trouble) -> Stopped {
        // Nobody listens while the program shuts down.
        _ = self.troubles.send(trouble);
        Stopped
    }
}
