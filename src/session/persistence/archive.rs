//! All of a player's data in one file, which another copy of Recess merges with its own.

use std::collections::BTreeMap;

use bevy::prelude::*;
use data_encoding::BASE64;
use recess_rules::{FormatError, InputError, LocalizedText, Replay, Version, from_ron, tr};
use serde::{Deserialize, Serialize};

use super::{SavedGames, Saves, ScoreHistory, UserMap, UserMaps, WallClock, export_file, photos, save_session};
use crate::{
    platform::{
        redraw::RedrawPolicy,
        storage::{Score, StorageError, Store},
        task::BackgroundTask,
    },
    session::{
        launch,
        settings::{self, Settings},
    },
    ui::{Notice, photo::Photo},
};

const FOLDERS: [&str; 3] = ["games", "maps", "replays"];
const MAX_NAME_BYTES: usize = 200;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, finish_export);
}

#[derive(Serialize, Deserialize)]
struct Archive {
    /// The format version.
    recess: u32,
    /// The text of `settings.ron`.
    settings: String,
    scores: Vec<Score>,
    /// The text of each game, map and replay, by its path in the saves folder.
    files: BTreeMap<String, String>,
    /// Each set of the player's own tiles, as PNG files in base 64.
    tiles: BTreeMap<String, Vec<String>>,
}

#[derive(Resource)]
struct PendingExport(BackgroundTask<Result<String, StorageError>>);

pub fn export_all(world: &mut World) {
    save_session(world);
    let saves = world.resource::<Saves>();
    saves.worker.flush();
    let store = saves.store.without_retries();
    let mut archive = Archive {
        recess: Version::CURRENT.into(),
        settings: recess_rules::to_ron(world.resource::<Settings>()),
        scores: world.resource::<ScoreHistory>().all().to_vec(),
        files: BTreeMap::new(),
        tiles: BTreeMap::new(),
    };
    world.insert_resource(PendingExport(BackgroundTask::start(move |stop| {
        for file in FOLDERS.iter().flat_map(|folder| store.list(folder)) {
            archive.files.extend(store.read(&file)?.map(|text| (file, text)));
        }
        for name in photos::set_names(&store) {
            let pngs = photos::load_set(&store, &name, stop).photos.into_iter().filter_map(|photo| photo.to_png().ok());
            archive.tiles.insert(name, pngs.map(|png| BASE64.encode(&png)).collect());
        }
        Ok(serde_json::to_string(&archive).expect("every stored type has a JSON form"))
    })));
}

fn finish_export(
    mut commands: Commands,
    mut export: If<ResMut<PendingExport>>,
    clock: Res<WallClock>,
    mut redraw: ResMut<RedrawPolicy>,
) {
    let Some(outcome) = export.0.0.take(&mut redraw) else { return };
    commands.remove_resource::<PendingExport>();
    // The store has reported any failure.
    if let Ok(text) = outcome {
        let file = format!("exported/recess-{}.json", clock.now().format("%Y-%m-%d-%H%M%S"));
        commands.queue(|world: &mut World| export_file(world, file, text));
    }
}

pub fn is_archive(text: &str) -> bool {
    text.trim_start().starts_with('{')
}

/// Nothing is changed unless the whole file can be read, and nothing that is here is removed.
pub fn import_all(world: &mut World, text: &str) -> Result<(), LocalizedText> {
    let (archive, imported_settings, tiles) = parse(text)?;
    launch::leave(world);
    let journal = world.resource::<ScoreHistory>().journal();
    let merging = world.resource::<Saves>().worker.run_once(move |store| {
        let mut unfinished = 0;
        for (file, text) in &archive.files {
            unfinished += usize::from(merge_file(store, file, text)? && !file.starts_with("replays/"));
        }
        for (name, set) in &tiles {
            photos::add_set(store, name, set)?;
        }
        let finished = journal.lock().map_err(|_| StorageError::Failed)?.merge(store, &archive.scores)?;
        Ok::<_, StorageError>((finished, unfinished))
    });
    let merged = merging.recv().ok().and_then(Result::ok);
    let store = world.resource::<Saves>().store.clone();
    world.insert_resource(SavedGames::load(&store));
    world.insert_resource(UserMaps::load(&store));
    let (finished, unfinished) = merged.ok_or_else(|| tr!("import-failed"))?;
    settings::change(world, |settings| settings.adopt(imported_settings));
    world.write_message(Notice::info(tr!("imported", finished = finished, others = unfinished)).long_lasting());
    Ok(())
}

type TileSets = Vec<(String, Vec<Photo>)>;

fn parse(text: &str) -> Result<(Archive, Settings, TileSets), LocalizedText> {
    #[derive(Deserialize)]
    struct Header {
        recess: u32,
    }
    if serde_json::from_str::<Header>(text).is_ok_and(|header| header.recess > Version::CURRENT.into()) {
        return Err(tr!("import-newer"));
    }
    let archive: Archive =
        serde_json::from_str(text).map_err(|error| tr!("file-damaged", detail = error.to_string()))?;
    let damaged = |file: &str, cause| tr!("fault-in-file", file = file.escape_debug().to_string(), cause = cause);
    let unreadable = |file: &str, error: FormatError| damaged(file, InputError::from(error).cause);
    for (file, text) in &archive.files {
        let checked = match file.split_once('/') {
            Some((_, name)) if !is_plain_name(name) || !name.ends_with(".ron") => None,
            Some(("games" | "replays", _)) => Some(from_ron::<Replay>(text).map(drop)),
            Some(("maps", _)) => Some(from_ron::<UserMap>(text).map(drop)),
            _ => None,
        };
        checked.ok_or_else(|| damaged(file, tr!("import-bad-name")))?.map_err(|error| unreadable(file, error))?;
    }
    let settings = from_ron(&archive.settings).map_err(|error| unreadable("settings.ron", error))?;
    let mut tiles = Vec::new();
    for (name, pngs) in &archive.tiles {
        if !is_plain_name(name) {
            return Err(damaged(name, tr!("import-bad-name")));
        }
        let decode = |png: &String| Photo::decode(&BASE64.decode(png.as_bytes()).ok()?).ok();
        let set: Option<Vec<Photo>> = pngs.iter().take(photos::MAX_PHOTOS).map(decode).collect();
        tiles.push((name.clone(), set.ok_or_else(|| damaged(name, tr!("import-bad-picture")))?));
    }
    Ok((archive, settings, tiles))
}

/// Whether the name stays within its folder, on every system.
fn is_plain_name(name: &str) -> bool {
    let is_special = |symbol: char| symbol.is_control() || "/\\:".contains(symbol);
    (1..=MAX_NAME_BYTES).contains(&name.len()) && !name.starts_with('.') && !name.contains(is_special)
}

/// A game that goes on from ours replaces it. Any other file that differs is kept beside ours.
/// Returns whether anything was written.
fn merge_file(store: &Store, file: &str, text: &str) -> Result<bool, StorageError> {
    let (folder, _) = file.split_once('/').unwrap_or_default();
    if folder == "replays" && store.exists(file) {
        return Ok(false);
    }
    let theirs = from_ron::<Replay>(text).ok();
    let stem = |file: &str| file.split('.').next().map(str::to_owned);
    let copies = if store.exists(file) { store.list(folder) } else { Vec::new() };
    for copy in copies.iter().filter(|copy| stem(copy) == stem(file)) {
        let our_text = store.read(copy)?.unwrap_or_default();
        match from_ron::<Replay>(&our_text).ok().zip(theirs.as_ref()) {
            _ if our_text == text => return Ok(false),
            Some((ours, theirs)) if ours.continues(theirs) => return Ok(false),
            Some((ours, theirs)) if theirs.continues(&ours) => return store.export(copy, text).map(|()| true),
            _ => {}
        }
    }
    let name = if store.exists(file) { store.name_for_copy(file) } else { file.to_owned() };
    store.export(&name, text).map(|()| true)
}
