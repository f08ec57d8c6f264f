//! The game in hand: its playthrough, and whether its clock runs.

use std::{marker::PhantomData, ops::Deref, time::Duration};

use bevy::{ecs::system::SystemParam, prelude::*};
use recess_rules::{AnyPlaythrough, Game, GameId, GameOrigin, Ms, Playthrough, ScoreSummary, Seat, Status};

use super::{
    board,
    persistence::{LastSave, SaveSlot},
    state::AppState,
};
use crate::platform::storage::RecordId;

#[derive(Resource)]
pub struct Session {
    pub play: Box<dyn AnyPlaythrough>,
    pub origin: GameOrigin,
    /// The real time that frames have left unplayed so far.
    pub unplayed: Duration,
    /// The board shows, and play starts after this long. It is not game time.
    pub countdown: Option<Duration>,
    /// A replay is only watched. It is neither saved nor recorded.
    pub is_replay: bool,
    /// Whether the player chose to stop at a win that had more to play.
    pub stopped: bool,
    /// Its entry among the scores, once it is over.
    pub recorded: Option<RecordId>,
    pub remote: Option<OnlineSeat>,
    /// The save that it was opened from. A new game goes to the one of its mode.
    pub slot: Option<SaveSlot>,
    pub last_save: Option<LastSave>,
}

/// Of a game that a server decides. The playthrough here may be one move ahead of the server's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct OnlineSeat {
    /// What it will be recorded as, so that it is recorded once.
    pub number: RecordId,
    /// `None` watches.
    pub seat: Option<Seat>,
    /// The length of the log at which the player has the move.
    pub turn: Option<usize>,
    /// For the player. It is `Playing` until the server has ended the game.
    pub outcome: Status,
}

impl Session {
    pub fn new(play: Box<dyn AnyPlaythrough>, origin: GameOrigin) -> Self {
        Self {
            play,
            origin,
            unplayed: Duration::ZERO,
            countdown: None,
            is_replay: false,
            stopped: false,
            recorded: None,
            remote: None,
            slot: None,
            last_save: None,
        }
    }

    /// Makes this the current game, and enters the state that it is in.
    pub fn open(self, world: &mut World) {
        let state = AppState::from(self.status());
        self.install(world);
        state.enter(world);
    }

    /// Makes this the current game, with a board of entities. The state stays as it is.
    pub fn install(self, world: &mut World) {
        world.insert_resource(self);
        board::respawn(world);
    }

    pub fn id(&self) -> GameId {
        self.play.id()
    }

    pub fn game<G: Game>(&self) -> Option<&G> {
        self.play.of::<G>().map(|play| play.game())
    }

    pub fn status(&self) -> Status {
        self.remote.map_or(self.play.status(), |remote| remote.outcome)
    }

    /// Whether the next move is for somebody at this computer to make.
    pub fn awaits_player(&self) -> bool {
        self.remote.map_or(self.play.mover_is_person(), |remote| remote.turn == Some(self.play.log_len()))
    }

    /// As the player sees it. Nobody can vouch for the others in a remote game, so it is not ranked.
    pub fn summary(&self) -> ScoreSummary {
        let summary = self.play.summary();
        let Some(OnlineSeat { outcome, seat, .. }) = self.remote else { return summary };
        let result = summary.result.filter(|_| outcome == Status::Won && seat.is_some());
        ScoreSummary { outcome, result, is_standard: false, ..summary }
    }

    pub fn is_ranked(&self) -> bool {
        self.summary().is_standard && !self.origin.assisted
    }

    /// Whether there is nothing more to play.
    pub fn is_over(&self) -> bool {
        self.status() != Status::Playing && (self.stopped || !self.play.can_continue())
    }
}

/// A run condition: whether the game in hand is this one.
pub fn in_game<G: Game>(session: Option<Res<Session>>) -> bool {
    session.is_some_and(|session| session.id() == G::ID)
}

/// The rules of the game in hand, for a system that runs only [`in_game`] or on its board.
#[derive(SystemParam)]
pub struct CurrentGame<'w, G: Game> {
    pub session: Res<'w, Session>,
    pub state: Res<'w, State<AppState>>,
    game: PhantomData<G>,
}

impl<G: Game> CurrentGame<'_, G> {
    pub fn playthrough(&self) -> &Playthrough<G> {
        self.session.play.of().expect("a game's systems run only while it is the current one")
    }

    pub fn is_playing(&self) -> bool {
        *self.state == AppState::Playing
    }

    /// Whether game time passes, which it does not during a countdown.
    pub fn is_running(&self) -> bool {
        self.is_playing() && self.session.countdown.is_none()
    }

    pub fn now(&self) -> Ms {
        self.session.play.now()
    }
}

impl<G: Game> Deref for CurrentGame<'_, G> {
    type Target = G;

    fn deref(&self) -> &G {
        self.playthrough().game()
    }
}
