//! One step of Snake, phase by phase.

use std::collections::VecDeque;

use serde_json::json;

use super::{Event, Garden, Mode, Options, Refusal, Snake, Square, Stride, Tail};
use crate::kit::{
    BadInput, Cause, Chance, Deed, Dir, Game, GameId, Moment, Ms, Phrase, Report, Setup, Status, Words, phrase,
};

const MOST_TURNS: usize = 3;
const MOST_BUGS: usize = 12;
/// A new bug is more steps than this from the head.
const BUG_CLEARANCE: u32 = 6;

impl Game for Snake {
    const ID: GameId = GameId::Snake;
    const TIMED: bool = true;

    type Options = Options;
    type Action = Dir;
    type Event = Event;
    type Refusal = Refusal;

    fn start(setup: &Setup<Options>) -> Result<Self, BadInput> {
        let options = setup.options;
        for (option, count) in [("--length", options.length), ("--fruits", options.fruits)] {
            if count == 0 {
                return Err(phrase!("option-range", option = option, least = 1u8, most = u16::MAX).into());
            }
        }
        let (mut garden, mut body) = match (&setup.position, options.size) {
            (Some(_), Some(_)) => return Err(phrase!("option-with-position", option = "--size").into()),
            (Some(text), None) => Garden::parse(text, options.wrap)?,
            (None, size) => (Garden::bare(size.unwrap_or(Options::USUAL_SIZE), options.wrap), VecDeque::new()),
        };
        if body.is_empty() {
            body = garden.place_snake(options.length).ok_or_else(|| BadInput {
                line: setup.position.as_ref().map(|_| 1),
                cause: phrase!("snake-no-room", length = options.length),
            })?;
        }
        let heading = match body.get(1).map(|&neck| garden.squares[neck]) {
            Some(Square::Body(dir)) => dir,
            _ => Dir::Right,
        };

        let mut chance = Chance::new(setup.seed);
        let missing = usize::from(options.fruits).saturating_sub(garden.cells_of(Square::Fruit).len());
        let mut free = garden.cells_of(Square::Empty);
        chance.shuffle(&mut free);
        free.into_iter().take(missing).for_each(|cell| garden.squares[cell] = Square::Fruit);
        let fruits = garden.cells_of(Square::Fruit).len();
        Ok(Self {
            options,
            bugs: garden.cells_of(Square::Bug).into(),
            garden,
            body,
            heading,
            turns: VecDeque::new(),
            fruits,
            chance,
            status: if fruits == 0 { Status::Won } else { Status::Playing },
            score: 0,
            steps: 0,
            next_step: None,
            stride: None,
        })
    }

    fn parse_deed(words: &Words) -> Result<Deed<Dir>, Phrase> {
        let dir = words.verb.parse().map_err(|_| Words::unknown(words.verb, "up, down, left, right, wait"))?;
        words.alone(Deed::Act(dir))
    }

    fn input(&mut self, cause: Cause<Dir>, moment: &mut Moment<Event>) -> Result<(), Refusal> {
        match cause {
            Cause::Act(dir) => return self.steer(dir, moment),
            Cause::GiveUp => self.status = Status::Lost,
            Cause::Due | Cause::Continue => {}
        }
        Ok(())
    }

    fn matching(&mut self, moment: &mut Moment<Event>) {
        if self.next_step.is_none_or(|due| moment.now < due) {
            return;
        }
        self.heading = self.turns.pop_front().unwrap_or(self.heading);
        let to = self.garden.beyond(self.head(), self.heading);
        let tail_makes_way = self.options.tail == Tail::Safe && self.body.back() == Some(&to);
        let eats = self.garden.squares.get(to) == Some(Square::Fruit);
        if eats {
            let points = self.options.speed.fruit_points();
            self.score += points;
            self.fruits -= 1;
            moment.emit(Event::Ate { cell: to, points });
        }
        if eats || tail_makes_way || self.garden.squares.get(to) == Some(Square::Empty) {
            self.stride = Some(Stride { to, eats });
        } else {
            self.status = Status::Lost;
            moment.emit(Event::Crashed(to));
        }
    }

    fn movement(&mut self, moment: &mut Moment<Event>) {
        let Some(Stride { to, eats }) = self.stride else { return };
        let neck = self.head();
        self.garden.squares[neck] = Square::Body(self.heading);
        if !eats && let Some(tail) = self.body.pop_back() {
            self.garden.squares[tail] = Square::Empty;
        }
        self.garden.squares[to] = Square::Head;
        self.body.push_front(to);
        self.steps += 1;
        moment.emit(Event::Stepped { head: to, grew: eats });
    }

    fn timers(&mut self, moment: &mut Moment<Event>) {
        // An accepted key starts the clock, and each step winds it again.
        if self.status == Status::Playing && (self.stride.is_some() || self.next_step.is_none()) {
            self.next_step = Some(moment.now + self.options.speed.step_length());
        }
    }

    fn level_up(&mut self, moment: &mut Moment<Event>) {
        if !self.stride.take().is_some_and(|stride| stride.eats) {
            return;
        }
        if let Some(cell) = self.chance.pick(&self.garden.cells_of(Square::Empty)) {
            self.garden.squares[cell] = Square::Fruit;
            self.fruits += 1;
            moment.emit(Event::FruitPlaced(cell));
        }
        if self.fruits == 0 {
            self.status = Status::Won;
        } else if self.options.mode == Mode::Classic {
            self.place_bug(moment);
        }
    }

    fn status(&self) -> Status {
        self.status
    }

    fn next_due(&self) -> Option<Ms> {
        self.next_step
    }

    fn score(&self) -> u64 {
        self.score
    }

    fn clock_runs(&self) -> bool {
        self.status == Status::Playing && self.has_started()
    }

    fn report(&self, _now: Ms) -> Report {
        Report {
            level: 1,
            board: self.garden.squares.to_rows(Square::symbol),
            details: json!({ "head": self.head(), "length": self.body.len(), "steps": self.steps }),
        }
    }
}

impl Snake {
    fn steer(&mut self, dir: Dir, moment: &mut Moment<Event>) -> Result<(), Refusal> {
        let last = self.turns.back().copied().unwrap_or(self.heading);
        if dir == last.opposite() {
            return Err(Refusal::Reversal);
        }
        if dir != last {
            if self.turns.len() == MOST_TURNS {
                return Err(Refusal::QueueFull);
            }
            self.turns.push_back(dir);
            moment.emit(Event::Steered(dir));
        }
        Ok(())
    }

    fn place_bug(&mut self, moment: &mut Moment<Event>) {
        let mut places = self.garden.cells_of(Square::Empty);
        places.retain(|&cell| cell.distance(self.head()) > BUG_CLEARANCE && !self.garden.is_beside_obstacle(cell));
        let Some(cell) = self.chance.pick(&places) else { return };
        if self.bugs.len() >= MOST_BUGS
            && let Some(oldest) = self.bugs.pop_front()
        {
            self.garden.squares[oldest] = Square::Empty;
            moment.emit(Event::BugRemoved(oldest));
        }
        self.garden.squares[cell] = Square::Bug;
        self.bugs.push_back(cell);
        moment.emit(Event::BugPlaced(cell));
    }
}
