//! A place where a game is played with people at other computers.

use bevy::prelude::*;

use super::state::{AppState, Page, pause, quit};
use crate::ui::View;

/// While this exists it stands in for the menu, the pause screen and the result.
#[derive(Resource, Clone, Copy)]
pub struct OnlineScreens {
    pub front: fn(&World, AppState) -> Option<View>,
    /// What lies beside the board.
    pub aside: fn(&World) -> Option<View>,
    /// Asks whether to leave.
    pub exit: Page,
    /// Asks whether to quit, if that would stop the game for others.
    pub closing: Option<Page>,
    pub give_up: fn(&mut World),
}

/// Present if this copy may listen beyond loopback and look for neighbours. A headless one never does.
#[derive(Resource)]
pub struct NetworkAllowed;

/// Present if this copy may start the program that the settings name. A headless one does not.
#[derive(Resource)]
pub struct ExternalProgramsAllowed;

/// The window's close button. Pressed again, it takes a warning as read.
pub fn close_window(world: &mut World) {
    let open = world.get_resource::<State<Page>>().map(|page| *page.get());
    match world.get_resource::<OnlineScreens>().and_then(|venue| venue.closing).filter(|&warning| open != Some(warning))
    {
        Some(warning) => {
            pause(world);
            warning.open(world);
        }
        None => quit(world),
    }
}
