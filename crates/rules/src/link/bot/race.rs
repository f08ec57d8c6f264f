//! The bot of a race or of `coop`.

use std::collections::VecDeque;

use strum::VariantArray;

use super::PlayerModel;
use crate::{
    common::{AnyPlaythrough, Decision, Game, GameView, Ms, Playthrough, Seat, SeatController, SeededRng, Status},
    link::{Action, Link, Mode, RIVAL, Rival},
};

pub struct RaceBot {
    seed: u64,
    seat: Seat,
    model: PlayerModel,
    /// Its next actions, each with the game time at which it is due.
    plan: VecDeque<(Ms, Action)>,
}

impl RaceBot {
    /// Returns `None` if there is no such skill.
    pub fn new(seed: u64, seat: Seat, skill: u8) -> Option<Self> {
        let model = PlayerModel::of(*Rival::VARIANTS.get(usize::from(skill).checked_sub(1)?)?);
        // Each seat looks at the tiles in an order of its own.
        let seed = seed.wrapping_add(u64::from(seat.0 ^ RIVAL.0));
        Some(Self { seed, seat, model, plan: VecDeque::new() })
    }

    /// The rival that the options name. Returns `None` unless the game is a race.
    pub fn of(play: &Playthrough<Link>) -> Option<Self> {
        let options = play.game().options();
        if options.mode == Mode::Race { Self::new(play.setup().seed, RIVAL, options.rival as u8 + 1) } else { None }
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
        self.seat
    }

    fn decide(&mut self, view: &GameView<Link>) -> Decision<Action> {
        let is_playing = view.game.match_state().is_some_and(|state| state.is_playing(self.seat));
        let Some(side) = view.game.side(self.seat).filter(|_| is_playing) else {
            self.plan.clear();
            return Decision::Idle;
        };
        // A partner may have taken a tile of the pair.
        let is_gone = |action| matches!(action, Action::Pick(cell) if !side.board()[cell].is_tile());
        if self.plan.iter().any(|&(_, action)| is_gone(action)) {
            self.plan.clear();
        }
        if self.plan.is_empty() {
            let rng = &mut SeededRng::stream(self.seed, !view.steps);
            let mut due = view.now;
            for (wait, action) in self.model.plan_race_actions(side, view.now, rng) {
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
