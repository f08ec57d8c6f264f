//! Tells the player what could not be loaded or saved.

use std::path::Path;

use bevy::prelude::*;
use recess_rules::{LocalizedText, describe_io_error, tr};

use super::Saves;
use crate::{
    platform::storage::StorageProblem,
    ui::{Notice, Redraw},
};

/// This many file names fit in one notice.
const FILES_PER_NOTICE: usize = 8;

pub(super) fn describe(problem: &StorageProblem, folder: &Path) -> LocalizedText {
    match problem.clone() {
        StorageProblem::Damaged { file, kept_as: Some(kept), line } => {
            tr!("store-set-aside", file = file, kept = kept, line = line)
        }
        StorageProblem::Damaged { file, kept_as: None, line } => tr!("store-damaged", file = file, line = line),
        StorageProblem::Newer { file } => tr!("store-newer", file = file),
        StorageProblem::Failed { file, kind, is_retried } => {
            let key = if is_retried { "store-failed" } else { "store-gave-up" };
            tr!(key, file = file, folder = folder.display().to_string(), cause = describe_io_error(kind))
        }
        StorageProblem::Browser { is_full: true } => tr!("store-browser-full"),
        StorageProblem::Browser { is_full: false } => tr!("store-browser-refused"),
        StorageProblem::Recovered => tr!("store-recovered"),
        StorageProblem::Conflict { file, saved_as } => tr!("store-conflict", file = file, saved = saved_as),
    }
}

pub(super) fn report_problems(
    mut saves: ResMut<Saves>,
    mut notices: MessageWriter<Notice>,
    mut redraws: MessageWriter<Redraw>,
) {
    let mut set_aside = Vec::new();
    while let Some(problem) = saves.problems.take() {
        let message = describe(&problem, saves.store.folder());
        match &problem {
            StorageProblem::Damaged { kept_as: Some(kept_as), .. } => set_aside.push((kept_as.clone(), message)),
            StorageProblem::Damaged { .. }
            | StorageProblem::Conflict { .. }
            | StorageProblem::Failed { is_retried: false, .. } => {
                notices.write(Notice::warning(message));
            }
            StorageProblem::Recovered => {
                saves.unsaved.retain(|reported| {
                    !matches!(reported, StorageProblem::Failed { .. } | StorageProblem::Browser { .. })
                });
                notices.write(Notice::info(message));
                redraws.write(Redraw);
            }
            // A full disk fails every file, every second. Once is enough; the menus go on showing it.
            _ if saves.unsaved.iter().any(|reported| has_same_cause(reported, &problem)) => {}
            StorageProblem::Newer { .. } | StorageProblem::Failed { .. } | StorageProblem::Browser { .. } => {
                redraws.write(Redraw);
                notices.write(Notice::warning(message));
                saves.unsaved.push(problem);
            }
        }
    }
    for files in set_aside.chunks(FILES_PER_NOTICE) {
        let names = LocalizedText::list(files.iter().map(|(kept_as, _)| LocalizedText::verbatim(kept_as)).collect());
        notices.write(Notice::warning(match files {
            [(_, message)] => message.clone(),
            _ => tr!("store-set-aside-several", kept = names),
        }));
    }
}

fn has_same_cause(one: &StorageProblem, other: &StorageProblem) -> bool {
    match (one, other) {
        (StorageProblem::Failed { kind, .. }, StorageProblem::Failed { kind: other_kind, .. }) => kind == other_kind,
        _ => one == other,
    }
}
