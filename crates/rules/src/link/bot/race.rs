//! The rival of a race.

use std::collections::VecDeque;

use super::PlayerModel;
use crate::{
    common::{AnyPlaythrough, Decision, GameView, Ms, Playthrough, Seat, SeatController, SeededRng, Status},
    link::{Action, Link, Mode, RIVAL},
};

pub struct RaceBot {
    seed: u64,
    /// Its next actions, each with the game time at which it is due.
    plan: VecDeque<(Ms, Action)>,
}

impl RaceBot {
    /// Returns `None` unless the game is a race.
    pub fn of(play: &Playthrough<Link>) -> Option<Self> {
        (play.game().options().mode == Mode::Race).then(|| Self { seed: play.setup().seed, plan: VecDeque::new() })
    }

    /// Advances the clock by `duration`, playing the rival's actions on the way.
    pub(super) fn play_for(&mut self, play: &mut Playthrough<Link>, duration: Ms) {
        let end = play.now() + duration;
        while play.status() == Status::Playing {
            match play.play_decision_of(self) {
                Decision::Play(_) => {}
                Decision::WaitUntil(due) if due <= end => play.advance_to(due),
                _ => break,
            }
        }
        play.advance_to(end);
    }
}

impl SeatController<Link> for RaceBot {
    fn seat(&self) -> Seat {
        RIVAL
    }

    fn decide(&mut self, view: &GameView<Link>) -> Decision<Action> {
        if self.plan.is_empty() {
            let rng = &mut SeededRng::stream(self.seed, !view.steps);
            let mut due = view.now;
            for (wait, action) in PlayerModel::of(view.game.options().rival).plan_race_actions(view.game, view.now, rng)
            {
                due += wait;
                self.plan.push_back((due, action));
            }
        }
        match self.plan.front().copied() {
            Some((due, _)) if due > view.now => Decision::WaitUntil(due),
            Some((_, action)) => {
                self.plan.pop_front();
                Decision::Play(vec![action])
            }
            None => Decision::Idle,
        }
    }
}
