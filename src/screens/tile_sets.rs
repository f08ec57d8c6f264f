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

/// There is at most one photo for each kind of tile.
const MAX_PHOTOS: usize = 36;
const MAX_LISTED_NAMES: usize = 5;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<OwnTiles>()
        .add_systems(PreUpdate, (start_loading.run_if(resource_changed::<Settings>), finish_loading).chain());
}

/// The pictures of the chosen folder. There are none until they have been read.
#[derive(Resource, Default)]
pub struct OwnTiles {
    pub faces: Vec<Art>,
    folder: Option<String>,
    loading: Option<BackgroundTask<LoadedPhotos>>,
    /// Problems with a folder are reported when it is chosen, and not at every start.
    was_just_chosen: bool,
}

#[derive(Default)]
struct LoadedPhotos {
    faces: Vec<Art>,
    /// The names of files that could not be read, or that repeat another.
    skipped: Vec<String>,
}

/// Returns the folder that holds the player's tile sets.
pub fn tiles_folder(world: &World) -> PathBuf {
    tiles_folder_in(world.resource())
}

fn tiles_folder_in(saves: &Saves) -> PathBuf {
    saves.store.folder().join("tiles")
}

pub fn folders(world: &World) -> Vec<String> {
    entries(&tiles_folder(world)).into_iter().filter(|(_, path)| path.is_dir()).map(|(name, _)| name).collect()
}

/// Lists a folder's entries sorted by name, without hidden ones.
fn entries(folder: &Path) -> Vec<(String, PathBuf)> {
    let all = fs::read_dir(folder).into_iter().flatten().flatten();
    let named = all.map(|entry| (entry.file_name().to_string_lossy().into_owned(), entry.path()));
    let mut shown: Vec<_> = named.filter(|(name, _)| !name.starts_with('.')).collect();
    shown.sort();
    shown
}

/// The name is looked for among the folders, and never becomes a path.
fn load_photos(tiles_folder: &Path, name: &str, stop: &AtomicBool) -> LoadedPhotos {
    let mut photos = LoadedPhotos::default();
    let folder = entries(tiles_folder).into_iter().find(|(entry_name, _)| entry_name == name);
    for (name, file) in folder.iter().flat_map(|(_, folder)| entries(folder)).filter(|(_, file)| file.is_file()) {
        if photos.faces.len() == MAX_PHOTOS || stop.load(Ordering::Relaxed) {
            break;
        }
        match Photo::open(&file).map(|photo| ArtSource::Photo(photo).into()) {
            Ok(face) if !photos.faces.contains(&face) => photos.faces.push(face),
            _ => photos.skipped.push(name),
        }
    }
    photos
}

fn start_loading(settings: Res<Settings>, saves: Res<Saves>, mut tiles: ResMut<OwnTiles>) {
    if tiles.folder != settings.own_tiles {
        let tiles_folder = tiles_folder_in(&saves);
        let name = settings.own_tiles.clone();
        let read =
            move |stop: &AtomicBool| name.map(|name| load_photos(&tiles_folder, &name, stop)).unwrap_or_default();
        tiles.was_just_chosen = !settings.is_added();
        tiles.folder = settings.own_tiles.clone();
        tiles.loading = Some(BackgroundTask::start(read));
    }
}

fn finish_loading(mut commands: Commands, mut tiles: ResMut<OwnTiles>, mut redraw_policy: ResMut<RedrawPolicy>) {
    let Some(LoadedPhotos { faces, skipped }) =
        tiles.loading.as_mut().and_then(|loading| loading.take(&mut redraw_policy))
    else {
        return;
    };
    if tiles.was_just_chosen && !skipped.is_empty() {
        let names = skipped.iter().take(MAX_LISTED_NAMES).map(LocalizedText::verbatim);
        let names: Vec<_> =
            names.chain((skipped.len() > MAX_LISTED_NAMES).then(|| LocalizedText::verbatim("…"))).collect();
        commands.write_message(Notice::warning(tr!("own-tiles-skipped", count = skipped.len(), names = names)));
    }
    if tiles.was_just_chosen
        && faces.len() < MAX_PHOTOS
        && let Some(folder) = tiles.folder.as_deref()
    {
        commands.write_message(Notice::info(tr!("own-tiles-few", folder = folder, count = faces.len())));
    }
    tiles.faces = faces;
    tiles.loading = None;
    commands.queue(board::respawn);
}
