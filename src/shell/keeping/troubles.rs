//! Tells the player what could not be loaded or saved.

use std::{io::ErrorKind, path::Path};

use bevy::prelude::*;

use super::Saves;
use crate::{
    kit::{Phrase, phrase},
    shell::ui::{Notice, Redraw},
    store::Trouble,
};

/// So many names of files fit in one notice.
const FILES_PER_NOTICE: usize = 8;

pub fn io_cause(kind: ErrorKind) -> Phrase {
    match kind {
        ErrorKind::NotFound => phrase!("io-not-found"),
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => phrase!("io-full"),
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => phrase!("io-denied"),
        ErrorKind::FileTooLarge => phrase!("io-too-large"),
        ErrorKind::IsADirectory => phrase!("io-folder"),
        ErrorKind::NotADirectory | ErrorKind::AlreadyExists => phrase!("io-not-folder"),
        other => phrase!("io-other", detail = other.to_string()),
    }
}

pub(super) fn describe(trouble: &Trouble, folder: &Path) -> Phrase {
    match trouble.clone() {
        Trouble::Damaged { file, kept_as: Some(kept), line } => {
            phrase!("store-set-aside", file = file, kept = kept, line = line)
        }
        Trouble::Damaged { file, kept_as: None, line } => phrase!("store-damaged", file = file, line = line),
        Trouble::Newer { file } => phrase!("store-newer", file = file),
        Trouble::Failed { file, kind } => {
            phrase!("store-failed", file = file, folder = folder.display().to_string(), cause = io_cause(kind))
        }
        Trouble::Recovered => phrase!("store-recovered"),
        Trouble::Conflict { file, saved_as } => phrase!("store-conflict", file = file, saved = saved_as),
    }
}

pub(super) fn report_troubles(
    mut saves: ResMut<Saves>,
    mut notices: MessageWriter<Notice>,
    mut redraws: MessageWriter<Redraw>,
) {
    let mut set_aside = Vec::new();
    while let Some(trouble) = saves.troubles.take() {
        let words = describe(&trouble, saves.store.folder());
        match &trouble {
            Trouble::Damaged { kept_as: Some(kept_as), .. } => set_aside.push((kept_as.clone(), words)),
            Trouble::Damaged { .. } | Trouble::Conflict { .. } => _ = notices.write(Notice::warning(words)),
            Trouble::Recovered => {
                saves.unsaved.retain(|told| !matches!(told, Trouble::Failed { .. }));
                notices.write(Notice::news(words));
                redraws.write(Redraw);
            }
            // A full disk fails every file, every second. Once is enough; the menus go on showing it.
            _ if saves.unsaved.iter().any(|told| has_same_cause(told, &trouble)) => {}
            Trouble::Newer { .. } | Trouble::Failed { .. } => {
                notices.write(Notice::warning(words));
                saves.unsaved.push(trouble);
            }
        }
    }
    for files in set_aside.chunks(FILES_PER_NOTICE) {
        let names = Phrase::list(files.iter().map(|(kept_as, _)| Phrase::verbatim(kept_as)).collect());
        notices.write(Notice::warning(match files {
            [(_, words)] => words.clone(),
            _ => phrase!("store-set-aside-several", kept = names),
        }));
    }
}

fn has_same_cause(one: &Trouble, other: &Trouble) -> bool {
    match (one, other) {
        (Trouble::Failed { kind, .. }, Trouble::Failed { kind: other_kind, .. }) => kind == other_kind,
        _ => one == other,
    }
}
