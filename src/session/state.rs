//! The states that drive the program, and the order of a frame.

use bevy::prelude::*;
use recess_rules::GameId;
use strum::IntoStaticStr;

use super::Session;

pub(super) fn plugin(app: &mut App) {
    app.init_state::<AppState>()
        .add_computed_state::<InGame>()
        .add_sub_state::<Page>()
        .configure_sets(
            PreUpdate,
            (FrameSet::Clock, FrameSet::Input, FrameSet::Receive, FrameSet::Bots, FrameSet::RecordResult).chain(),
        )
        .add_systems(PreUpdate, follow_session.in_set(FrameSet::RecordResult).run_if(not(in_state(AppState::Exiting))));
}

/// All of this comes before the frame's state transition, so that a key changes the picture in
/// the frame that reads it.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum FrameSet {
    /// Game time catches up first: what was due happened before the player's key.
    Clock,
    Input,
    /// What a server or a slow dealer sends. It may end the session, which no system of the next set expects.
    Receive,
    /// Bots and held keys take their turn.
    Bots,
    RecordResult,
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash, IntoStaticStr)]
pub enum AppState {
    #[default]
    MainMenu,
    Playing,
    Paused,
    Won,
    Lost,
    Drawn,
    Replaying,
    /// The one way out. Entering it saves.
    Exiting,
}

/// While a board exists.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct InGame;

impl ComputedStates for InGame {
    type SourceStates = AppState;
    // Or else a pause would despawn the board.
    const ALLOW_SAME_STATE_TRANSITIONS: bool = false;

    fn compute(state: AppState) -> Option<Self> {
        (!matches!(state, AppState::MainMenu | AppState::Exiting)).then_some(Self)
    }
}

/// The page that is open. During play there is none.
#[derive(SubStates, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[source(AppState = AppState::MainMenu | AppState::Paused | AppState::Won | AppState::Lost | AppState::Drawn | AppState::Replaying)]
pub enum Page {
    /// The state's own: the menu, the pause screen, the result or the replay's controls.
    #[default]
    Front,
    Setup(GameId),
    Help(GameId),
    Settings,
    /// The keys of one game, or of all.
    Controls(Option<GameId>),
    Records(GameId),
    Statistics(GameId),
    Replays,
    Daily,
    Code,
    About,
    /// The player's own maps of a game.
    Maps(GameId),
    Editor(GameId),
    /// Asks before a new game replaces a saved one.
    Replace,
    /// Asks before the game in hand is given up.
    GiveUp,
    /// One that only this game has, by name.
    Own(GameId, &'static str),
}

impl Page {
    /// The game whose colour it wears.
    pub fn game(self) -> Option<GameId> {
        match self {
            Self::Setup(game) | Self::Help(game) | Self::Records(game) | Self::Statistics(game) => Some(game),
            Self::Maps(game) | Self::Editor(game) | Self::Own(game, _) => Some(game),
            Self::Controls(game) => game,
            _ => None,
        }
    }

    pub fn open(self, world: &mut World) {
        world.resource_mut::<NextState<Self>>().set(self);
    }
}

pub fn quit(world: &mut World) {
    world.resource_mut::<NextState<AppState>>().set(AppState::Exiting);
}

fn follow_session(
    session: Option<Res<Session>>,
    state: Res<State<AppState>>,
    mut next_state: ResMut<NextState<AppState>>,
    mut next_page: ResMut<NextState<Page>>,
) {
    let wanted = session.map_or(AppState::MainMenu, |session| session.state());
    if wanted != *state.get() && matches!(*next_state, NextState::Unchanged) {
        next_state.set(wanted);
        if matches!(*next_page, NextState::Unchanged) {
            next_page.set(Page::Front);
        }
    }
}
