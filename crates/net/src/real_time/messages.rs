//! The messages of a real-time match. An action is written as a line of a script.

use recess_rules::{GameCommand, Ms, Multiplayer, ScriptWords, Seat};
use serde::{Deserialize, Serialize};

const GIVE_UP: &str = "give-up";

/// What a client's seat has done since its last batch.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ActionBatch {
    pub seat: Seat,
    /// That of the last [`Resume`]. A batch that was sent before a later one arrived is ignored.
    pub epoch: u32,
    pub actions: Vec<(Ms, String)>,
    /// No later batch will have an earlier action.
    pub until: Ms,
}

/// A seat's stream from index `start` on.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct SeatActions {
    pub seat: Seat,
    pub start: usize,
    pub actions: Vec<(Ms, String)>,
    pub until: Ms,
    /// The game time on the server, by which a client sets its clock.
    pub now: Ms,
}

/// Tells a client exactly how the match stands, and when play goes on from there.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Resume {
    pub epoch: u32,
    /// Each seat's length and `until`. A client drops whatever it has beyond them.
    pub streams: Vec<(usize, Ms)>,
    pub now: Ms,
    /// The clock runs after this long. It is `None` while the server waits for players, and after the end.
    pub countdown_ms: Option<Ms>,
}

/// What a journal holds of a match.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct StoredActions {
    pub streams: Vec<SeatActions>,
    /// The attacks that their targets have not logged yet.
    pub undelivered: Vec<(Seat, String)>,
}

pub(super) fn command_text<G: Multiplayer>(command: GameCommand<G::Action>) -> String {
    match command {
        GameCommand::Act(action) => G::action_text(action),
        // A stream holds nothing else.
        _ => GIVE_UP.into(),
    }
}

pub(super) fn parse_command<G: Multiplayer>(text: &str) -> Option<GameCommand<G::Action>> {
    if text == GIVE_UP { Some(GameCommand::GiveUp) } else { parse_action::<G>(text).map(GameCommand::Act) }
}

pub(super) fn parse_action<G: Multiplayer>(text: &str) -> Option<G::Action> {
    match G::parse_command(&ScriptWords::of(text)) {
        Ok(GameCommand::Act(action)) => Some(action),
        _ => None,
    }
}
