//! The current game: its playthrough, and whether its clock runs.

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
    /// Real time that has passed but has not yet been added to the game clock.
    pub leftover_time: Duration,
    /// How fast the game clock runs, in percent of real time.
    pub speed: u8,
    /// The board shows, and play starts after this long. It is not game time.
    pub countdown: Option<Duration>,
    /// A replay is only watched. It is neither saved nor recorded.
    pub is_replay: bool,
    /// Whether the player chose to stop at a win that had more to play.
    pub stopped: bool,
    /// The game's entry in the score history, once it is over.
    pub recorded: Option<RecordId>,
    pub remote: Option<OnlineSeat>,
    /// The save that the game was loaded from. A new game uses the slot of its mode.
    pub slot: Option<SaveSlot>,
    pub last_save: Option<LastSave>,
}

/// The local player's part in a game that a server runs. The local playthrough may be ahead of the server's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct OnlineSeat {
    /// The ID that the game will be recorded under, so that it is recorded only once.
    pub record_id: RecordId,
    /// This is `None` for a spectator.
    pub seat: Option<Seat>,
    /// The length of the log at which the player has the move.
    pub turn: Option<usize>,
    /// The outcome for the local player. It is `Playing` until the server has ended the game.
    pub outcome: Status,
    /// Whether the clock of a real-time game waits for the connection, or for other players.
    pub is_waiting: bool,
}

impl Session {
    pub fn new(play: Box<dyn AnyPlaythrough>, origin: GameOrigin) -> Self {
        Self {
            play,
            origin,
            leftover_time: Duration::ZERO,
            speed: 100,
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

    /// How long it takes for this much game time to pass.
    pub fn real_time(&self, game_time: Ms) -> Duration {
        Duration::from_millis(game_time.saturating_mul(100) / Ms::from(self.speed))
    }

    pub fn status(&self) -> Status {
        self.remote.map_or(self.play.status(), |remote| remote.outcome)
    }

    /// Whether the server's clock moves the game, and not this computer's.
    pub fn is_online_real_time(&self) -> bool {
        self.remote.is_some() && self.play.is_timed()
    }

    /// In a real-time match, nobody may act before the others can.
    pub fn is_holding_start(&self) -> bool {
        let is_match = self.play.party().is_some() && self.play.is_timed();
        is_match && (self.countdown.is_some() || self.remote.is_some_and(|remote| remote.is_waiting))
    }

    pub fn is_spectator(&self) -> bool {
        self.remote.is_some_and(|remote| remote.seat.is_none())
    }

    /// Whether the next move is for somebody at this computer to make.
    pub fn awaits_player(&self) -> bool {
        self.remote.map_or(self.play.mover_is_person(), |remote| remote.turn == Some(self.play.log_len()))
    }

    /// Summarises the game from the local player's side.
    pub fn summary(&self) -> ScoreSummary {
        let summary = self.play.summary();
        let Some(OnlineSeat { outcome, seat, .. }) = self.remote else { return summary };
        let result = if outcome == Status::Won && seat.is_some() { summary.result } else { None };
        ScoreSummary { outcome, result, ..summary }
    }

    /// An online game is not ranked, because the other players cannot be verified.
    pub fn is_ranked(&self) -> bool {
        self.remote.is_none() && self.summary().irregularity.is_none() && !self.origin.assisted
    }

    /// Whether there is nothing more to play.
    pub fn is_over(&self) -> bool {
        self.status() != Status::Playing && (self.stopped || !self.play.can_continue())
    }
}

/// A run condition that is true while `G` is the current game.
pub fn in_game<G: Game>(session: Option<Res<Session>>) -> bool {
    session.is_some_and(|session| session.id() == G::ID)
}

/// The rules of the current game, for a system that runs only [`in_game`] or on its board.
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
        self.is_playing() && self.session.countdown.is_none() && !self.session.is_holding_start()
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
