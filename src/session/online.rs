//! The screens and permissions for playing with people at other computers.

use bevy::prelude::*;
use recess_rules::{LocalizedText, Seat};

use super::state::{AppState, Page, pause, quit};
use crate::ui::View;

/// While this exists it stands in for the menu, the pause screen and the result.
#[derive(Resource, Clone, Copy)]
pub struct OnlineScreens {
    pub front: fn(&World, AppState) -> Option<View>,
    /// Draws the panel beside the board.
    pub side_panel: fn(&World) -> Option<View>,
    /// The page that asks whether to leave.
    pub exit_page: Page,
    /// The page that asks whether to quit, if that would stop the game for others.
    pub quit_page: Option<Page>,
    pub give_up: fn(&mut World),
    pub ask_for_undo: fn(&mut World),
    pub start_chat: fn(&mut World),
    /// The name of whoever began the game in a seat.
    pub player_name: fn(&World, Seat) -> Option<LocalizedText>,
    /// Why a seat is not playing as usual, if there is a reason.
    pub seat_problem: fn(&World, Seat) -> Option<LocalizedText>,
}

/// This exists if the program may listen beyond loopback and search the local network. A headless app never does.
#[derive(Resource)]
pub struct NetworkAllowed;

/// This exists if the program may start the external bot that the settings name. A headless app never does.
#[derive(Resource)]
pub struct ExternalProgramsAllowed;

/// Handles the window's close button. If the warning is already showing, a second press quits.
pub fn close_window(world: &mut World) {
    let open = world.get_resource::<State<Page>>().map(|page| *page.get());
    match world
        .get_resource::<OnlineScreens>()
        .and_then(|screens| screens.quit_page)
        .filter(|&warning| open != Some(warning))
    {
        Some(warning) => {
            pause(world);
            warning.open(world);
        }
        None => quit(world),
    }
}
