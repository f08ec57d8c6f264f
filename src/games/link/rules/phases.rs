//! One step of Lianliankan, phase by phase.

use std::sync::Arc;

use serde_json::json;

use super::{
    Action, Event, FOG_LASTS, Item, Level, Link, Mode, Opening, Options, Pending, RIVAL, Refusal, Side,
    board::{tiles, to_rows},
};
use crate::kit::{BadInput, Cause, Deed, Game, GameId, Moment, Ms, Phrase, Report, Seat, Setup, Stage, Status, Words};

impl Game for Link {
    const ID: GameId = GameId::Link;
    const TIMED: bool = true;

    type Options = Options;
    type Action = Action;
    type Event = Event;
    type Refusal = Refusal;

    fn start(setup: &Setup<Options>) -> Result<Self, BadInput> {
        let (Opening { board, map, shift, .. }, options) = (Opening::of(setup)?, setup.options);
        let side = Side::new(options.mode, shift, board, setup.seed);
        Ok(Self {
            options,
            seed: setup.seed,
            map: Arc::new(map),
            status: if side.is_cleared() { Status::Won } else { Status::Playing },
            tiles_dealt: tiles(side.board()).count(),
            sides: vec![side; if options.mode == Mode::Race { 2 } else { 1 }],
            level: options.level,
            deadline: options.mode.time_allowed(options.level),
            stars: 0,
            acting: Seat::FIRST,
            pending: Pending::Nothing,
        })
    }

    fn parse_deed(words: &Words) -> Result<Deed<Action>, Phrase> {
        let action = match words.verb {
            "pick" => words.numbers().map(|cell| Action::Pick(cell.into())),
            "deselect" => words.alone(Action::Deselect),
            "hint" => words.alone(Action::Hint),
            "shuffle" => words.alone(Action::Shuffle),
            "bomb" => words.alone(Action::Bomb),
            "fog" => words.alone(Action::Fog),
            verb => Err(Words::unknown(verb, "pick, deselect, hint, shuffle, bomb, fog, wait")),
        };
        action.map(Deed::Act)
    }

    fn input(&mut self, cause: Cause<Action>, moment: &mut Moment<Event>) -> Result<(), Refusal> {
        self.acting = moment.seat;
        match cause {
            Cause::Due => {}
            Cause::GiveUp => self.status = if self.acting == RIVAL { Status::Won } else { Status::Lost },
            Cause::Continue => self.pending = Pending::NextLevel,
            Cause::Act(action) => {
                self.pending = self.on_side(moment, |side, moment| match action {
                    Action::Pick(cell) => side.pick(cell, moment),
                    Action::Deselect => side.deselect(moment),
                    Action::Hint => side.ask_hint(None),
                    Action::Show(pair) => side.ask_hint(Some(pair)),
                    Action::Shuffle => side.spend(Item::Shuffle).map(|()| Pending::Shuffle),
                    Action::Bomb => side.spend(Item::Bomb).map(|()| Pending::Bomb),
                    Action::Fog => {
                        side.spend(Item::Fog).map(|()| moment.emit(Event::SentFog)).and(Ok(Pending::Nothing))
                    }
                })?;
                if action == Action::Fog {
                    self.sides[1 - self.acting.index()].fogged_until = moment.now + FOG_LASTS;
                }
            }
        }
        Ok(())
    }

    fn matching(&mut self, moment: &mut Moment<Event>) {
        match self.pending {
            Pending::Pair(pair) => self.pending = self.on_side(moment, |side, moment| side.try_pair(pair, moment)),
            Pending::Bomb => self.pending = self.on_side(moment, Side::bomb),
            Pending::Hint(pair) => self.on_side(moment, |side, moment| side.show_hint(pair, moment)),
            _ => {}
        }
    }

    fn movement(&mut self, moment: &mut Moment<Event>) {
        match self.pending {
            Pending::Removed => self.on_side(moment, Side::slide),
            Pending::Shuffle => self.on_side(moment, |side, moment| side.shuffle(false, moment)),
            _ => {}
        }
    }

    fn timers(&mut self, moment: &mut Moment<Event>) {
        let (mode, Some(deadline)) = (self.options.mode, self.deadline) else { return };
        match self.pending {
            Pending::Removed => self.deadline = Some(deadline + mode.match_bonus()),
            Pending::NextLevel => self.deadline = mode.time_allowed(self.level + 1).map(|time| moment.now + time),
            _ if moment.now >= deadline => self.status = Status::Lost,
            _ => {}
        }
    }

    fn level_up(&mut self, moment: &mut Moment<Event>) {
        match std::mem::take(&mut self.pending) {
            Pending::Removed | Pending::Shuffle => {
                self.on_side(moment, Side::check_board);
                if self.sides[self.acting.index()].is_cleared() {
                    self.finish_level(moment.now);
                }
            }
            Pending::NextLevel => {
                self.level += 1;
                let Opening { board, shift, .. } = Opening::of_level(self.options, self.seed, &self.map, self.level);
                self.sides[0].begin_level(board, shift);
                self.status = Status::Playing;
                moment.emit(Event::Dealt);
            }
            _ => {}
        }
    }

    fn status(&self) -> Status {
        self.status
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
        counts.then_some(self.level + u8::from(self.status == Status::Won))
    }

    fn stage(&self) -> Option<Stage> {
        (self.status == Status::Won && self.stars > 0).then_some(Stage { level: self.level, stars: self.stars })
    }

    fn was_helped(&self) -> bool {
        self.options.mode == Mode::Relaxed && self.own().has_used_items()
    }

    fn can_continue(&self) -> bool {
        self.status == Status::Won && self.level < self.options.mode.last_level()
    }

    fn may_act(&self, seat: Seat) -> bool {
        self.side(seat).is_some()
    }

    fn is_undo_point(&self, action: Action) -> bool {
        let is_match = |cell| self.own().selected().is_some_and(|first| self.own().is_legal([first, cell]));
        self.options.mode == Mode::Relaxed
            && (action == Action::Shuffle || matches!(action, Action::Pick(cell) if is_match(cell)))
    }

    fn tidy_after_jump(&mut self, _left: &Self) {
        self.sides[0].unmark();
    }

    fn report(&self, now: Ms) -> Report {
        let mut details = self.own().report(now);
        details["time_left_ms"] = json!(self.time_left(now));
        match self.options.mode {
            Mode::Race => details["players"] = self.sides.iter().map(|side| side.report(now)).collect(),
            Mode::Journey => details["stars"] = json!(self.stage().map(|stage| stage.stars)),
            Mode::Classic | Mode::Pocket | Mode::Relaxed => {}
        }
        Report { level: self.level, board: to_rows(self.board()), details }
    }
}

impl Link {
    /// Does a phase on the board of the seat that is acting.
    fn on_side<T>(&mut self, moment: &mut Moment<Event>, phase: impl FnOnce(&mut Side, &mut Moment<Event>) -> T) -> T {
        let outcome = phase(&mut self.sides[self.acting.index()], moment);
        if self.acting == RIVAL {
            let mark = |event| if matches!(event, Event::OfRival(_)) { event } else { Event::OfRival(Box::new(event)) };
            moment.events = moment.events.drain(..).map(mark).collect();
        }
        outcome
    }

    fn finish_level(&mut self, now: Ms) {
        self.status = if self.acting == RIVAL { Status::Lost } else { Status::Won };
        if self.options.mode == Mode::Journey {
            self.stars = Level::nth(self.level).stars(self.time_left(now).unwrap_or_default());
        }
    }
}
