//! What the page tells the program, and the requests for files that it answers.

use std::io;

use bevy::prelude::*;
use recess_rules::{read_text_up_to, tr};
use serde::Deserialize;

use super::{
    fields::{self, FieldChange},
    inspect,
};
use crate::{
    platform::{
        clipboard::PendingPaste,
        host,
        storage::{MAX_STORED_BYTES, StorageProblem},
    },
    screens::{
        files::{self, ChooseFile},
        online::{self, OnlineSession},
        tile_sets::{self, ChoosePhotos},
    },
    session::{
        input::{go_back, on_focus_lost},
        links,
        online::OnlineScreens,
        persistence::Saves,
        settings::Settings,
        state::{AppState, FrameSet, Page, pause},
    },
    ui::{
        Notice, Redraw, Translator,
        accessibility::{self, ElementAction},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(PreUpdate, read_events.in_set(FrameSet::Input)).add_systems(Last, ask_for_files);
}

/// `PageEvent` in `web/page/events.ts` is the other end.
#[derive(Deserialize)]
enum PageEvent {
    Back,
    Hidden,
    FullScreenEnded,
    CopyFailed,
    Inspect,
    Link(String),
    Pasted(Option<String>),
    /// Each character is one byte of the file. There are none if it is too large.
    File(Option<String>),
    PhotosAdded {
        folder: String,
        skipped: Vec<String>,
    },
    Storage(StorageState),
    Field {
        id: String,
        change: FieldChange,
    },
    Element {
        id: String,
        action: ElementAction,
    },
}

#[derive(Deserialize)]
enum StorageState {
    Full,
    Refused,
    Working,
}

fn read_events(world: &mut World) {
    let Some(json) = host::take_events() else { return };
    match serde_json::from_str::<Vec<PageEvent>>(&json) {
        Ok(events) => {
            for event in events {
                handle(world, event);
            }
        }
        Err(error) => error!("the page sent an unknown event: {error}"),
    }
}

fn handle(world: &mut World, event: PageEvent) {
    match event {
        PageEvent::Inspect => return inspect::answer(world),
        PageEvent::Field { id, change } => return fields::apply(world, &id, change),
        PageEvent::Element { id, action } => {
            if let Some(entity) = id.parse().ok().and_then(Entity::try_from_bits) {
                accessibility::perform(world, entity, action);
            }
        }
        PageEvent::Back => step_back(world),
        PageEvent::Hidden => on_focus_lost(world),
        PageEvent::FullScreenEnded => world.resource_mut::<Settings>().display.full_screen = false,
        PageEvent::CopyFailed => {
            world.write_message(Notice::warning(tr!("code-not-copied")));
        }
        PageEvent::Link(fragment) if fragment.to_lowercase().starts_with("room=") => {
            online::browser::open_link(world, &format!("{}#{fragment}", host::site_address()))
        }
        PageEvent::Link(_) if world.contains_resource::<OnlineSession>() => {
            world.write_message(Notice::info(tr!("online-leave-first")));
        }
        PageEvent::Link(fragment) => links::open(world, &fragment),
        PageEvent::Pasted(text) => match (world.remove_resource::<PendingPaste>(), text) {
            (Some(PendingPaste(use_text)), Some(text)) => use_text(world, text),
            _ => {
                world.write_message(Notice::warning(tr!("code-not-copied")));
            }
        },
        PageEvent::File(bytes) => files::open(world, decode_file(bytes)),
        PageEvent::PhotosAdded { folder, skipped } => tile_sets::use_added_photos(world, folder, &skipped),
        PageEvent::Storage(state) => world.resource::<Saves>().store.report(match state {
            StorageState::Full => StorageProblem::Browser { is_full: true },
            StorageState::Refused => StorageProblem::Browser { is_full: false },
            StorageState::Working => StorageProblem::Recovered,
        }),
    }
    world.write_message(Redraw);
}

/// Unlike Escape, Back always leads outward: from play to the pause screen, and from there to the menu.
fn step_back(world: &mut World) {
    let is_at_front = world.get_resource::<State<Page>>().is_some_and(|page| *page == Page::Front);
    if AppState::of(world) == AppState::Paused && is_at_front {
        match world.get_resource::<OnlineScreens>() {
            Some(&OnlineScreens { exit_page, .. }) => exit_page.open(world),
            None => AppState::MainMenu.enter(world),
        }
    } else if !pause(world) {
        go_back(world);
    }
}

fn decode_file(bytes: Option<String>) -> io::Result<String> {
    let bytes: Vec<u8> = bytes.ok_or(io::ErrorKind::FileTooLarge)?.chars().map(|byte| byte as u8).collect();
    read_text_up_to(&bytes[..], MAX_STORED_BYTES)
}

fn ask_for_files(
    mut files: MessageReader<ChooseFile>,
    mut photos: MessageReader<ChoosePhotos>,
    translator: Res<Translator>,
) {
    if files.read().count() > 0 {
        host::choose_file();
    }
    if photos.read().count() > 0 {
        host::choose_photos(&translator.translate(&tr!("own-tiles-name")));
    }
}
