//! Folders of the player's own pictures, as tile sets.

use std::{
    fs,
    path::{Path, PathBuf},
    sync::atomic::{AtomicBool, Ordering},
};

use bevy::prelude::*;
use recess_rules::{LocalizedText, tr};

use crate::{
    platform::{redraw::RedrawPolicy, task::BackgroundTask},
    session::{board, persistence::Saves, settings::Settings},
    ui::{
        Notice,
        art::{Art, ArtSource},
        photo::Photo,
    },
};

/// As many as there are kinds of tile.
const MOST_PHOTOS: usize = 36;
const MOST_NAMED: usize = 5;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<OwnTiles>()
        .add_systems(PreUpdate, (follow_choice.run_if(resource_changed::<Settings>), take_in_photos).chain());
}

/// The pictures of the chosen folder. There are none until they have been read.
#[derive(Resource, Default)]
pub struct OwnTiles {
    pub faces: Vec<Art>,
    folder: Option<String>,
    reading: Option<BackgroundTask<LoadedPhotos>>,
    /// What is wrong with a folder is said when it is chosen, and not at every start.
    was_just_chosen: bool,
}

#[derive(Default)]
struct LoadedPhotos {
    faces: Vec<Art>,
    /// The names of files that could not be read, or that repeat another.
    skipped: Vec<String>,
}

/// Where the folders go.
pub fn home(world: &World) -> PathBuf {
    home_in(world.resource())
}

fn home_in(saves: &Saves) -> PathBuf {
    saves.store.folder().join("tiles")
}

pub fn folders(world: &World) -> Vec<String> {
    entries(&home(world)).into_iter().filter(|(_, path)| path.is_dir()).map(|(name, _)| name).collect()
}

/// By name, without hidden ones.
fn entries(folder: &Path) -> Vec<(String, PathBuf)> {
    let all = fs::read_dir(folder).into_iter().flatten().flatten();
    let named = all.map(|entry| (entry.file_name().to_string_lossy().into_owned(), entry.path()));
    let mut shown: Vec<_> = named.filter(|(name, _)| !name.starts_with('.')).collect();
    shown.sort();
    shown
}

/// The name is looked for among the folders, and never becomes a path.
fn read_album(home: &Path, name: &str, stop: &AtomicBool) -> LoadedPhotos {
    let mut album = LoadedPhotos::default();
    let folder = entries(home).into_iter().find(|(own, _)| own == name);
    for (name, file) in folder.iter().flat_map(|(_, folder)| entries(folder)).filter(|(_, file)| file.is_file()) {
        if album.faces.len() == MOST_PHOTOS || stop.load(Ordering::Relaxed) {
            break;
        }
        match Photo::open(&file).map(|photo| ArtSource::Photo(photo).into()) {
            Ok(face) if !album.faces.contains(&face) => album.faces.push(face),
            _ => album.skipped.push(name),
        }
    }
    album
}

fn follow_choice(settings: Res<Settings>, saves: Res<Saves>, mut own: ResMut<OwnTiles>) {
    if own.folder != settings.own_tiles {
        let (home, name) = (home_in(&saves), settings.own_tiles.clone());
        let read = move |stop: &AtomicBool| name.map(|name| read_album(&home, &name, stop)).unwrap_or_default();
        own.was_just_chosen = !settings.is_added();
        (own.folder, own.reading) = (settings.own_tiles.clone(), Some(BackgroundTask::start(read)));
    }
}

fn take_in_photos(mut commands: Commands, mut own: ResMut<OwnTiles>, mut pace: ResMut<RedrawPolicy>) {
    let Some(LoadedPhotos { faces, skipped }) = own.reading.as_mut().and_then(|reading| reading.take(&mut pace)) else {
        return;
    };
    if own.was_just_chosen && !skipped.is_empty() {
        let names = skipped.iter().take(MOST_NAMED).map(LocalizedText::verbatim);
        let names: Vec<_> = names.chain((skipped.len() > MOST_NAMED).then(|| LocalizedText::verbatim("…"))).collect();
        commands.write_message(Notice::warning(tr!("own-tiles-skipped", count = skipped.len(), names = names)));
    }
    if let Some(folder) = own.folder.as_deref().filter(|_| own.was_just_chosen && faces.len() < MOST_PHOTOS) {
        commands.write_message(Notice::news(tr!("own-tiles-few", folder = folder, count = faces.len())));
    }
    (own.faces, own.reading) = (faces, None);
    commands.queue(board::respawn);
}
