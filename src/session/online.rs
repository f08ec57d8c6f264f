//! The screens and permissions for playing with people at other computers.

use bevy::prelude::*;
use recess_rules::{LocalizedText, MatchPlan, Ms, Seat};

use super::{
    input::{Binding, Control},
    state::{AppState, Page, pause, quit},
};
use crate::ui::View;

/// Every game lists this among its controls.
pub const CHAT: (Control, Binding) = (Control::Own("Chat"), Binding::key(KeyCode::KeyT));

type PlanChange<'a> = &'a dyn Fn(&mut MatchPlan);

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
    pub edit_plan: fn(&mut World, PlanChange),
    /// The game that the room plays next.
    pub next_game: fn(&World) -> Option<recess_rules::GameId>,
    /// What to call a seat while a bot plays it for a person.
    pub stand_in_name: fn(&World, Seat) -> Option<LocalizedText>,
    pub ping: fn(&World, Seat) -> Option<Ms>,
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
