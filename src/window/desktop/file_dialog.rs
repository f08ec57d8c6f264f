//! The system's dialog for choosing a file, and its file manager.

use bevy::prelude::*;
use recess_rules::tr;

use crate::{
    platform::{redraw::RedrawPolicy, storage::read_stored, task::BackgroundTask},
    screens::{
        files::{self, ChooseFile},
        tile_sets::ShowPhotoFolder,
    },
    session::persistence::{Saves, photos},
    ui::Notice,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, (run_dialog, show_photo_folder.run_if(on_message::<ShowPhotoFolder>)));
}

fn show_photo_folder(saves: Res<Saves>, mut notices: MessageWriter<Notice>) {
    let folder = photos::folder(&saves.store);
    if std::fs::create_dir_all(&folder).and_then(|()| open::that_detached(&folder)).is_err() {
        notices.write(Notice::warning(tr!("own-tiles-not-opened")));
    }
}

fn run_dialog(
    mut commands: Commands,
    mut requests: MessageReader<ChooseFile>,
    mut redraw: ResMut<RedrawPolicy>,
    mut dialog: Local<Option<BackgroundTask<Option<std::io::Result<String>>>>>,
) {
    if requests.read().count() > 0 && dialog.is_none() {
        *dialog = Some(BackgroundTask::start(|_| rfd::FileDialog::new().pick_file().map(|path| read_stored(&path))));
    }
    let Some(chosen) = dialog.as_mut().and_then(|dialog| dialog.take(&mut redraw)) else { return };
    *dialog = None;
    match chosen {
        Some(content) => commands.queue(|world: &mut World| files::open(world, content)),
        // A Linux desktop that has no dialog answers as if the player had cancelled.
        None if cfg!(target_os = "linux") => {
            commands.write_message(Notice::info(tr!("file-not-chosen")));
        }
        None => {}
    }
}
