//! One step of Lianliankan, phase by phase.

use serde_json::json;

use super::{
    Action, Event, Link, Opening, Options, Pending, Refusal, Square,
    board::{tiles, to_rows},
    dealer, ends,
    path::{best_path, legal_pairs},
};
use crate::kit::{BadInput, Cause, Cell, Chance, Deed, Game, GameId, Moment, Ms, Phrase, Report, Setup, Status, Words};

/// Hints, and shuffles, at the start of each level.
const HELPS: u32 = 3;

impl Game for Link {
    const ID: GameId = GameId::Link;
    const TIMED: bool = true;

    type Options = Options;
    type Action = Action;
    type Event = Event;
    type Refusal = Refusal;

    fn start(setup: &Setup<Options>) -> Result<Self, BadInput> {
        let Opening { board, map } = Opening::of(setup)?;
        let Options { mode, level, shift, .. } = setup.options;
        let mut link = Self {
            mode,
            shift,
            seed: setup.seed,
            map,
            board,
            // Streams from 1 up deal the levels, whatever was shuffled before.
            shuffling: Chance::stream(setup.seed, 0),
            status: Status::Playing,
            level,
            score: 0,
            deadline: mode.time_allowed(level),
            hints: HELPS,
            shuffles: HELPS,
            combo: 0,
            last_match: None,
            selected: None,
            hinted: None,
            pending: Pending::Nothing,
        };
        link.check_board(&mut Moment::at(0));
        Ok(link)
    }

    fn parse_deed(words: &Words) -> Result<Deed<Action>, Phrase> {
        let action = match words.verb {
            "pick" => words.numbers().map(|cell| Action::Pick(cell.into())),
            "deselect" => words.alone(Action::Deselect),
            "hint" => words.alone(Action::Hint),
            "shuffle" => words.alone(Action::Shuffle),
            verb => Err(Words::unknown(verb, "pick, deselect, hint, shuffle, wait")),
        };
        action.map(Deed::Act)
    }

    fn input(&mut self, cause: Cause<Action>, moment: &mut Moment<Event>) -> Result<(), Refusal> {
        match cause {
            Cause::Due => {}
            Cause::GiveUp => self.status = Status::Lost,
            Cause::Continue => self.pending = Pending::NextLevel,
            Cause::Act(Action::Pick(cell)) => self.pick(cell, moment)?,
            Cause::Act(Action::Deselect) => {
                self.selected.take().ok_or(Refusal::NothingSelected)?;
                moment.emit(Event::Deselected);
            }
            Cause::Act(Action::Hint) => {
                if self.hinted.is_none() {
                    self.hints = self.hints.checked_sub(1).ok_or(Refusal::NoHintsLeft)?;
                }
                self.pending = Pending::Hint;
            }
            Cause::Act(Action::Shuffle) => {
                self.shuffles = self.shuffles.checked_sub(1).ok_or(Refusal::NoShufflesLeft)?;
                self.pending = Pending::Shuffle;
            }
        }
        Ok(())
    }

    fn matching(&mut self, moment: &mut Moment<Event>) {
        match self.pending {
            Pending::Pair(pair) => self.try_pair(pair, moment),
            Pending::Hint => {
                self.hinted = legal_pairs(&self.board).next().and_then(|[a, b]| best_path(&self.board, a, b));
                moment.events.extend(self.hinted.clone().map(Event::Hinted));
            }
            _ => {}
        }
    }

    fn movement(&mut self, moment: &mut Moment<Event>) {
        match self.pending {
            Pending::Matched => {
                let cells = self.board.size().cells();
                moment.emit(Event::Slid(self.shift.pack(&mut self.board, cells)));
            }
            Pending::Shuffle => self.shuffle(false, moment),
            _ => {}
        }
    }

    fn timers(&mut self, moment: &mut Moment<Event>) {
        match self.pending {
            Pending::Matched => self.deadline += self.mode.match_bonus(),
            Pending::NextLevel => self.deadline = moment.now + self.mode.time_allowed(self.level + 1),
            _ if moment.now >= self.deadline => self.status = Status::Lost,
            _ => {}
        }
    }

    fn level_up(&mut self, moment: &mut Moment<Event>) {
        match std::mem::take(&mut self.pending) {
            Pending::Matched | Pending::Shuffle => self.check_board(moment),
            Pending::NextLevel => self.deal_next_level(moment),
            _ => {}
        }
    }

    fn status(&self) -> Status {
        self.status
    }

    fn next_due(&self) -> Option<Ms> {
        Some(self.deadline)
    }

    fn score(&self) -> u64 {
        self.score
    }

    fn hero_level(&self, options: &Options) -> Option<u8> {
        // Clearing a level counts as reaching the next.
        (*options == Options::default()).then_some(self.level + u8::from(self.status == Status::Won))
    }

    fn can_continue(&self) -> bool {
        self.status == Status::Won && self.level < self.mode.last_level()
    }

    fn report(&self, now: Ms) -> Report {
        Report {
            level: self.level,
            board: to_rows(&self.board),
            details: json!({
                "time_left_ms": self.time_left(now),
                "hints": self.hints,
                "shuffles": self.shuffles,
                "combo": self.combo,
                "selected": self.selected,
                "hinted": self.hinted.as_ref().map(ends),
            }),
        }
    }
}

impl Link {
    fn pick(&mut self, cell: Cell, moment: &mut Moment<Event>) -> Result<(), Refusal> {
        self.board.get(cell).and_then(Square::tile).ok_or(Refusal::NoTile)?;
        match self.selected {
            Some(first) if first == cell => return Err(Refusal::AlreadySelected),
            Some(first) if self.board[first] == self.board[cell] => self.pending = Pending::Pair([first, cell]),
            _ => moment.emit(Event::Selected(cell)),
        }
        self.selected = Some(cell);
        Ok(())
    }

    fn try_pair(&mut self, [a, b]: [Cell; 2], moment: &mut Moment<Event>) {
        let Some((path, kind)) = best_path(&self.board, a, b).zip(self.board[a].tile()) else {
            moment.events.extend([Event::Blocked([a, b]), Event::Selected(b)]);
            return;
        };
        self.board[a] = Square::Empty;
        self.board[b] = Square::Empty;
        (self.selected, self.hinted, self.pending) = (None, None, Pending::Matched);
        self.combo = self.live_combo(moment.now).map_or(1, |(combo, _)| combo + 1);
        self.last_match = Some(moment.now);
        let points = 10 * u64::from(self.combo);
        self.score += points;
        moment.emit(Event::Matched { path, kind, combo: self.combo, points });
        if self.combo.is_multiple_of(10) {
            let shuffle = self.combo.is_multiple_of(20);
            self.hints += 1;
            self.shuffles += u32::from(shuffle);
            moment.emit(Event::Rewarded { shuffle });
        }
    }

    fn shuffle(&mut self, automatic: bool, moment: &mut Moment<Event>) {
        (self.selected, self.hinted) = (None, None);
        match dealer::shuffle(&self.board, self.shift, &mut self.shuffling) {
            Some(deal) => {
                let slides = dealer::slides_between(&self.board, &deal.board);
                self.board = deal.board;
                moment.emit(Event::Shuffled { slides, automatic });
            }
            None => {
                self.board = self.board.map(|square| square.and_then(|_| None));
                moment.emit(Event::Swept);
            }
        }
    }

    /// Shuffles a dead board, and ends the level on an empty one.
    fn check_board(&mut self, moment: &mut Moment<Event>) {
        if tiles(&self.board).next().is_some() && legal_pairs(&self.board).next().is_none() {
            self.shuffle(true, moment);
        }
        if tiles(&self.board).next().is_none() {
            self.status = Status::Won;
        }
    }

    fn deal_next_level(&mut self, moment: &mut Moment<Event>) {
        self.level += 1;
        // The map was dealt once, so it can be; a tight one may take several draws.
        let chance = &mut Chance::stream(self.seed, self.level.into());
        let mut deals = std::iter::repeat_with(|| dealer::deal(&self.map, self.shift, self.mode.kinds(), chance));
        if let Some(deal) = deals.find_map(|deal| deal) {
            self.board = deal.board;
        }
        (self.hints, self.shuffles) = (HELPS, HELPS);
        (self.combo, self.last_match) = (0, None);
        self.status = Status::Playing;
        moment.emit(Event::Dealt);
    }
}
