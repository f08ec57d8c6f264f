//! One step of Lianliankan, phase by phase.

use std::sync::Arc;

use serde_json::json;

use super::{
    Action, Event, FOG_DURATION, InitialBoard, Item, Level, Link, Mode, Options, Pending, PlayerBoard, RIVAL, Refusal,
    board::{tiles, to_rows},
};
use crate::common::{
    Game, GameCommand, GameId, InputError, LevelStars, LocalizedText, Ms, Outcome, Report, ScriptWords, Seat, Setup,
    StepCause, StepContext,
};

impl Game for Link {
    const ID: GameId = GameId::Link;
    const TIMED: bool = true;

    type Options = Options;
    type Action = Action;
    type Event = Event;
    type Refusal = Refusal;

    fn start(setup: &Setup<Options>) -> Result<Self, InputError> {
        let InitialBoard { board, map, shift, .. } = InitialBoard::of(setup)?;
        let options = setup.options;
        let side = PlayerBoard::new(options.mode, shift, board, setup.seed);
        Ok(Self {
            options,
            seed: setup.seed,
            map: Arc::new(map),
            outcome: if side.is_cleared() { Outcome::WonBy(Seat::FIRST) } else { Outcome::Playing },
            tiles_dealt: tiles(side.board()).count(),
            sides: vec![side; if options.mode == Mode::Race { 2 } else { 1 }],
            level: options.level,
            deadline: options.mode.time_allowed(options.level),
            stars: 0,
            acting_seat: Seat::FIRST,
            pending: Pending::Nothing,
        })
    }

    fn parse_command(words: &ScriptWords) -> Result<GameCommand<Action>, LocalizedText> {
        let action = match words.verb {
            "pick" => words.numbers().map(|cell| Action::Pick(cell.into())),
            "deselect" => words.without_operands(Action::Deselect),
            "hint" => words.without_operands(Action::Hint),
            "shuffle" => words.without_operands(Action::Shuffle),
            "bomb" => words.without_operands(Action::Bomb),
            "fog" => words.without_operands(Action::Fog),
            verb => Err(ScriptWords::unknown(verb, "pick, deselect, hint, shuffle, bomb, fog, wait")),
        };
        action.map(GameCommand::Act)
    }

    fn input(&mut self, cause: StepCause<Action>, context: &mut StepContext<Event>) -> Result<(), Refusal> {
        self.acting_seat = context.seat;
        match cause {
            StepCause::Due => {}
            StepCause::GiveUp => {
                let mut others = (1..=self.sides.len() as u8).map(Seat).filter(|&seat| seat != context.seat);
                self.outcome = others.next().map_or(Outcome::Failed, Outcome::WonBy);
            }
            StepCause::Continue => self.pending = Pending::NextLevel,
            StepCause::Act(action) => {
                self.pending = self.with_acting_side(context, |side, context| match action {
                    Action::Pick(cell) => side.pick(cell, context),
                    Action::Deselect => side.deselect(context),
                    Action::Hint => side.ask_hint(None),
                    Action::Show(pair) => side.ask_hint(Some(pair)),
                    Action::Shuffle => side.spend(Item::Shuffle).map(|()| Pending::Shuffle),
                    Action::Bomb => side.spend(Item::Bomb).map(|()| Pending::Bomb),
                    Action::Fog => {
                        side.spend(Item::Fog)?;
                        context.emit(Event::SentFog);
                        Ok(Pending::Nothing)
                    }
                })?;
                if action == Action::Fog {
                    self.sides[1 - self.acting_seat.index()].fogged_until = context.now + FOG_DURATION;
                }
            }
        }
        Ok(())
    }

    fn matching(&mut self, context: &mut StepContext<Event>) {
        match self.pending {
            Pending::Pair(pair) => {
                self.pending = self.with_acting_side(context, |side, context| side.try_pair(pair, context))
            }
            Pending::Bomb => self.pending = self.with_acting_side(context, PlayerBoard::bomb),
            Pending::Hint(pair) => self.with_acting_side(context, |side, context| side.show_hint(pair, context)),
            _ => {}
        }
    }

    fn movement(&mut self, context: &mut StepContext<Event>) {
        match self.pending {
            Pending::Removed => self.with_acting_side(context, PlayerBoard::slide),
            Pending::Shuffle => self.with_acting_side(context, |side, context| side.shuffle(false, context)),
            _ => {}
        }
    }

    fn timers(&mut self, context: &mut StepContext<Event>) {
        let Some(deadline) = self.deadline else { return };
        let mode = self.options.mode;
        match self.pending {
            Pending::Removed => self.deadline = Some(deadline + mode.match_bonus()),
            Pending::NextLevel => self.deadline = mode.time_allowed(self.level + 1).map(|time| context.now + time),
            _ if context.now >= deadline => self.outcome = Outcome::Failed,
            _ => {}
        }
    }

    fn level_up(&mut self, context: &mut StepContext<Event>) {
        match std::mem::take(&mut self.pending) {
            Pending::Removed | Pending::Shuffle => {
                self.with_acting_side(context, PlayerBoard::check_board);
                if self.sides[self.acting_seat.index()].is_cleared() {
                    self.finish_level(context.now);
                }
            }
            Pending::NextLevel => {
                self.level += 1;
                let InitialBoard { board, shift, .. } =
                    InitialBoard::of_level(self.options, self.seed, &self.map, self.level);
                self.sides[0].begin_level(board, shift);
                self.outcome = Outcome::Playing;
                context.emit(Event::Dealt);
            }
            _ => {}
        }
    }

    fn outcome(&self) -> Outcome {
        self.outcome
    }

    fn is_person(&self, seat: Seat) -> bool {
        seat != RIVAL
    }

    fn next_due(&self) -> Option<Ms> {
        self.deadline
    }

    fn score(&self) -> u64 {
        self.own().score()
    }

    fn hero_level(&self, options: &Options) -> Option<u8> {
        // Clearing a level counts as reaching the next.
        let counts = *options == Options { rival: options.rival, ..Options::default() };
        counts.then_some(self.level + u8::from(self.outcome == Outcome::WonBy(Seat::FIRST)))
    }

    fn cleared_level(&self) -> Option<LevelStars> {
        (self.outcome == Outcome::WonBy(Seat::FIRST) && self.stars > 0)
            .then_some(LevelStars { level: self.level, stars: self.stars })
    }

    fn was_helped(&self) -> bool {
        self.options.mode == Mode::Relaxed && self.own().has_used_items()
    }

    fn can_continue(&self) -> bool {
        self.outcome == Outcome::WonBy(Seat::FIRST) && self.level < self.options.mode.last_level()
    }

    fn may_act(&self, seat: Seat) -> bool {
        self.side(seat).is_some()
    }

    fn is_undo_point(&self, action: Action) -> bool {
        let is_match = |cell| self.own().selected().is_some_and(|first| self.own().is_legal([first, cell]));
        self.options.mode == Mode::Relaxed
            && (action == Action::Shuffle || matches!(action, Action::Pick(cell) if is_match(cell)))
    }

    fn fix_up_after_undo(&mut self, _replaced: &Self) {
        self.sides[0].clear_selection_and_hint();
    }

    fn report(&self, now: Ms) -> Report {
        let mut details = self.own().report(now);
        details["time_left_ms"] = json!(self.time_left(now));
        match self.options.mode {
            Mode::Race => details["players"] = self.sides.iter().map(|side| side.report(now)).collect(),
            Mode::Journey => details["stars"] = json!(self.cleared_level().map(|cleared| cleared.stars)),
            Mode::Classic | Mode::Pocket | Mode::Relaxed => {}
        }
        Report { level: self.level, board: to_rows(self.board()), details }
    }
}

impl Link {
    /// Runs a phase on the board of the seat that is acting.
    fn with_acting_side<T>(
        &mut self,
        context: &mut StepContext<Event>,
        phase: impl FnOnce(&mut PlayerBoard, &mut StepContext<Event>) -> T,
    ) -> T {
        let outcome = phase(&mut self.sides[self.acting_seat.index()], context);
        if self.acting_seat == RIVAL {
            let mark = |event| if matches!(event, Event::OfRival(_)) { event } else { Event::OfRival(Box::new(event)) };
            context.events = context.events.drain(..).map(mark).collect();
        }
        outcome
    }

    fn finish_level(&mut self, now: Ms) {
        self.outcome = Outcome::WonBy(self.acting_seat);
        if self.options.mode == Mode::Journey {
            self.stars = Level::nth(self.level).stars(self.time_left(now).unwrap_or_default());
        }
    }
}
