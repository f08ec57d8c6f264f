//! The game in hand: its playthrough, and whether its clock runs.

use std::{marker::PhantomData, ops::Deref, time::Duration};

use bevy::{ecs::system::SystemParam, prelude::*};
use recess_rules::{AnyPlaythrough, Game, GameId, GameOrigin, Ms, ScoreSummary, Seat, Status};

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
    pub clock: GameClock,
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

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GameClock {
    /// With the time that the frames so far have left unplayed.
    Running(Duration),
    Paused,
    /// The board shows, and play starts after this long. It is not game time.
    Countdown(Duration),
    /// The replay viewer moves it.
    Replay,
}

impl GameClock {
    pub const RUNNING: Self = Self::Running(Duration::ZERO);
}

impl Session {
    pub fn new(play: Box<dyn AnyPlaythrough>, origin: GameOrigin) -> Self {
        Self {
            play,
            origin,
            clock: GameClock::RUNNING,
            stopped: false,
            recorded: None,
            remote: None,
            slot: None,
            last_save: None,
        }
    }

    pub fn with_clock(mut self, clock: GameClock) -> Self {
        self.clock = clock;
        self
    }

    /// Makes this the game in hand, with a board of entities.
    pub fn open(self, world: &mut World) {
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

    pub fn state(&self) -> AppState {
        match (self.clock, self.status()) {
            (GameClock::Replay, _) => AppState::Replaying,
            (_, Status::Won) => AppState::Won,
            (_, Status::Lost) => AppState::Lost,
            (_, Status::Drawn) => AppState::Drawn,
            (GameClock::Paused, Status::Playing) => AppState::Paused,
            (_, Status::Playing) => AppState::Playing,
        }
    }

    /// Whether there is nothing more to play.
    pub fn is_over(&self) -> bool {
        self.status() != Status::Playing && (self.stopped || !self.play.can_continue())
    }

    /// False if there is nothing to pause.
    pub fn pause(&mut self) -> bool {
        self.switch(AppState::Playing, GameClock::Paused)
    }

    /// False if it was not paused.
    pub fn resume(&mut self, clock: GameClock) -> bool {
        self.switch(AppState::Paused, clock)
    }

    fn switch(&mut self, from: AppState, to: GameClock) -> bool {
        let applies = self.state() == from;
        if applies {
            self.clock = to;
        }
        applies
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
    game: PhantomData<G>,
}

impl<G: Game> CurrentGame<'_, G> {
    pub fn now(&self) -> Ms {
        self.session.play.now()
    }
}

impl<G: Game> Deref for CurrentGame<'_, G> {
    type Target = G;

    fn deref(&self) -> &G {
        self.session.game().expect("a game's systems run only while it is in hand")
    }
}
