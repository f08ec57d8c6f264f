//! The one interface through which a bot plays a seat, in the window, on the command line and on a server.

use std::{any::Any, sync::atomic::AtomicBool};

use super::{AnyPlaythrough, Game, GameCommand, LocalizedText, LogEntry, Ms, PackedJob, Playthrough, Seat};

/// What a controller is told about the game.
pub struct GameView<'a, G> {
    pub game: &'a G,
    pub now: Ms,
    /// How many steps the game has taken. It distinguishes one position from the next.
    pub steps: u64,
}

/// What a controller wants done next.
pub enum Decision<A> {
    /// Do nothing until the game changes.
    Idle,
    /// Do nothing until this game time.
    WaitUntil(Ms),
    /// Call [`SeatController::think`], and then ask again.
    Think {
        /// Whether the search should be stopped if the game takes a step or is paused.
        is_for_this_step: bool,
    },
    Play(Vec<A>),
    /// The seat gives up, for this reason.
    Forfeit(LocalizedText),
}

/// Chooses the actions of one seat. Only those actions enter the log, so a replay needs no controller.
pub trait SeatController<G: Game>: Any + Send + Sync {
    fn seat(&self) -> Seat;

    /// This must be quick, since the window calls it within a frame.
    fn decide(&mut self, view: &GameView<G>) -> Decision<G::Action>;

    /// Does the slow part of the work. The window and the server call it on another thread.
    fn think(&mut self, _stop: &AtomicBool) {}

    /// The work of [`Self::think`] as a job, for a browser, whose workers share no memory with the page.
    fn packed_search(&mut self) -> Option<PackedJob> {
        None
    }

    /// Takes the output of [`Self::packed_search`], or `None` if the search was stopped.
    fn finish_packed_search(&mut self, _output: Option<&[u8]>) {}

    /// Decides, doing any thinking on this thread.
    fn decide_blocking(&mut self, view: &GameView<G>) -> Decision<G::Action> {
        loop {
            match self.decide(view) {
                Decision::Think { .. } => self.think(&AtomicBool::new(false)),
                decision => return decision,
            }
        }
    }
}

impl<G: Game> Playthrough<G> {
    pub fn view(&self) -> GameView<'_, G> {
        GameView { game: self.game(), now: self.now(), steps: self.steps() }
    }

    /// Asks the controller once, waits for its answer, and plays that. Returns the decision that was carried out.
    pub fn play_decision_of(&mut self, controller: &mut dyn SeatController<G>) -> Decision<G::Action> {
        let decision = controller.decide_blocking(&self.view());
        match &decision {
            Decision::Play(actions) => {
                for &action in actions {
                    self.play_entry(LogEntry(self.now(), controller.seat(), GameCommand::Act(action)));
                }
            }
            Decision::Forfeit(_) => {
                self.play_entry(LogEntry(self.now(), controller.seat(), GameCommand::GiveUp));
            }
            Decision::Idle | Decision::WaitUntil(_) | Decision::Think { .. } => {}
        }
        decision
    }
}
