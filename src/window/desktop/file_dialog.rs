//! The system's dialog for choosing a file.

use bevy::prelude::*;
use recess_rules::tr;

use crate::{
    platform::{redraw::RedrawPolicy, storage::read_stored, task::BackgroundTask},
    screens::files::{self, ChooseFile},
    ui::Notice,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, run_dialog);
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
        // A desktop that has no dialog answers as if the player had cancelled.
        None => {
            commands.write_message(Notice::info(tr!("file-drop-instead")));
        }
    }
}
