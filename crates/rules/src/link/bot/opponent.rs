//! The rival of a race that is played without a window.

use std::collections::VecDeque;

use super::PlayerModel;
use crate::{
    common::{AnyPlaythrough, GameCommand, LogEntry, Ms, Playthrough, SeededRng, Status},
    link::{Action, Link, Mode, RIVAL},
};

pub(super) struct Opponent {
    person: PlayerModel,
    rng: SeededRng,
    /// Each action with the time that passes before it.
    plan: VecDeque<(Ms, Action)>,
    last_acted: Ms,
}

impl Opponent {
    /// `None` unless the game is a race.
    pub fn of(play: &Playthrough<Link>) -> Option<Self> {
        let options = play.game().options();
        (options.mode == Mode::Race).then(|| Self {
            person: PlayerModel::of(options.rival),
            rng: SeededRng::new(play.setup().seed),
            plan: VecDeque::new(),
            last_acted: play.now(),
        })
    }

    /// Lets time pass, with all that the rival does in it.
    pub fn play_for(&mut self, play: &mut Playthrough<Link>, span: Ms) {
        let end = play.now() + span;
        while play.status() == Status::Playing {
            if self.plan.is_empty() {
                self.plan = self.person.race(play.game(), play.now(), &mut self.rng).into();
            }
            let Some((wait, action)) = self.plan.pop_front_if(|(wait, _)| self.last_acted + *wait <= end) else {
                break;
            };
            self.last_acted = (self.last_acted + wait).max(play.now());
            play.enter(LogEntry(self.last_acted, RIVAL, GameCommand::Act(action)));
        }
        play.advance_to(end);
    }
}
