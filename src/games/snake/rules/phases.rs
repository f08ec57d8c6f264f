//! One step of Snake, phase by phase.

use std::collections::VecDeque;

use serde_json::{Value, json};

use super::{
    Event, Mode, Options, Refusal, Round, Serpent, Snake, Square, Tail, Tally, mazes,
    opening::{check_options, lay_out},
    serpent::{Life, Stride},
};
use crate::kit::{
    BadInput, Cause, Chance, Deed, Dir, Game, GameId, Moment, Ms, Phrase, Report, Seat, Setup, Stage, Status,
    UndoByCopy, Words,
};

const MOST_BUGS: usize = 12;
/// A new bug is more steps than this from the head.
const BUG_CLEARANCE: u32 = 6;

impl UndoByCopy for Snake {}

impl Game for Snake {
    const ID: GameId = GameId::Snake;
    const TIMED: bool = true;
    const LONGEST_REPLAY: Ms = 30 * 24 * 60 * 60 * 1_000;

    type Options = Options;
    type Action = Dir;
    type Event = Event;
    type Refusal = Refusal;

    fn start(setup: &Setup<Options>) -> Result<Self, BadInput> {
        check_options(setup)?;
        let options = setup.options;
        let (garden, bodies) = lay_out(options, setup.position.as_deref(), options.level)?;
        let mut snake = Self {
            options,
            position: setup.position.clone(),
            garden,
            serpents: Vec::new(),
            bugs: VecDeque::new(),
            fruits: 0,
            chance: Chance::new(setup.seed),
            status: Status::Playing,
            level: options.level,
            round: Round::Playing,
            tally: Tally::default(),
            next_step: None,
            is_striding: false,
            is_relaying: false,
        };
        snake.stock_garden(bodies);
        Ok(snake)
    }

    fn parse_deed(words: &Words) -> Result<Deed<Dir>, Phrase> {
        let dir = words.verb.parse().map_err(|_| Words::unknown(words.verb, "up, down, left, right, wait"))?;
        words.alone(Deed::Act(dir))
    }

    fn input(&mut self, cause: Cause<Dir>, moment: &mut Moment<Event>) -> Result<(), Refusal> {
        match cause {
            Cause::Act(dir) if self.serpents[moment.seat.index()].steer(dir)? => {
                moment.emit(Event::Steered(moment.seat, dir))
            }
            Cause::Act(_) => {}
            Cause::GiveUp => self.status = Status::Lost,
            Cause::Due if self.round == Round::Playing => self.is_striding = true,
            Cause::Due | Cause::Continue => self.is_relaying = true,
        }
        Ok(())
    }

    fn matching(&mut self, moment: &mut Moment<Event>) {
        if !self.is_striding {
            return;
        }
        self.serpents.iter_mut().filter(|serpent| serpent.is_alive()).for_each(|serpent| serpent.aim(&self.garden));
        // A snake that crashes stays where it was, and its tail may then be in another's way.
        while self.find_crashes(moment) {}
        let points = self.options.speed.fruit_points();
        for (seat, serpent) in (1..).map(Seat).zip(&mut self.serpents) {
            if let Some(Stride { to, eats: true }) = serpent.stride {
                serpent.score += points;
                (self.fruits, self.tally.eaten) = (self.fruits - 1, self.tally.eaten + 1);
                moment.emit(Event::Ate { seat, cell: to, points });
            }
        }
    }

    fn movement(&mut self, moment: &mut Moment<Event>) {
        // Every tail goes before any head comes.
        for serpent in self.serpents.iter_mut().filter(|serpent| serpent.stride.is_some()) {
            self.garden.set(serpent.head(), Square::Body(serpent.heading()));
            if let Some(tail) = serpent.leaving() {
                serpent.body.pop_back();
                self.garden.set(tail, Square::Empty);
            }
        }
        for (seat, serpent) in (1..).map(Seat).zip(&mut self.serpents) {
            let Some(Stride { to, eats }) = serpent.stride else { continue };
            self.garden.set(to, Square::Head);
            serpent.body.push_front(to);
            serpent.steps += 1;
            moment.emit(Event::Stepped { seat, head: to, grew: eats });
        }
    }

    fn timers(&mut self, moment: &mut Moment<Event>) {
        // An accepted key starts the clock, and each step winds it again.
        if self.status == Status::Playing && (self.is_striding || self.next_step.is_none()) {
            self.next_step = Some(moment.now + self.step_length());
        }
    }

    fn level_up(&mut self, moment: &mut Moment<Event>) {
        if std::mem::take(&mut self.is_relaying) {
            return self.begin_next(moment);
        }
        if !std::mem::take(&mut self.is_striding) {
            return;
        }
        self.tally.steps += 1;
        let meals =
            self.serpents.iter_mut().filter_map(|serpent| serpent.stride.take()).filter(|stride| stride.eats).count();
        if self.options.mode == Mode::Mazes && self.tally.eaten >= mazes::quota(self.level) {
            self.status = Status::Won;
            return;
        }
        (0..meals).for_each(|_| self.place_fruit(moment));
        match self.options.mode {
            Mode::Duel => self.judge_round(moment),
            _ if !self.own().is_alive() => self.status = Status::Lost,
            _ if self.fruits == 0 => self.status = Status::Won,
            Mode::Classic if meals > 0 => self.place_bug(moment),
            Mode::Mazes if meals > 0 => self.add_to_par(),
            Mode::Classic | Mode::Fill | Mode::Mazes => {}
        }
    }

    fn status(&self) -> Status {
        self.status
    }

    fn outcome(&self) -> Status {
        if self.champion().is_some_and(|seat| self.options.bot(seat).is_some()) { Status::Lost } else { self.status }
    }

    fn next_due(&self) -> Option<Ms> {
        self.next_step
    }

    fn score(&self) -> u64 {
        self.own().score
    }

    fn stage(&self) -> Option<Stage> {
        let Tally { steps, par, eaten } = self.tally;
        let is_won = self.options.mode == Mode::Mazes && self.status == Status::Won;
        is_won.then(|| Stage { level: self.level, stars: mazes::stars(steps, par, eaten) })
    }

    fn clock_runs(&self) -> bool {
        self.status == Status::Playing && self.has_started()
    }

    fn can_continue(&self) -> bool {
        self.stage().is_some() && self.is_built_in() && self.level < mazes::count()
    }

    fn mover(&self) -> Seat {
        self.people().next().unwrap_or(Seat::FIRST)
    }

    fn may_act(&self, seat: Seat) -> bool {
        self.serpents().any(|(own, _)| own == seat)
    }

    fn report(&self, _now: Ms) -> Report {
        let mut details = self.own().report();
        let player = |serpent: &Serpent| {
            let mut player = serpent.report();
            (player["score"], player["alive"], player["wins"]) =
                (json!(serpent.score), json!(serpent.is_alive()), json!(serpent.wins));
            player
        };
        match self.options.mode {
            Mode::Mazes => {
                (details["eaten"], details["quota"]) = (json!(self.tally.eaten), json!(mazes::quota(self.level)));
                details["stars"] = json!(self.stage().map(|stage| stage.stars));
            }
            Mode::Duel => {
                (details["players"], details["winner"]) =
                    (self.serpents.iter().map(player).collect::<Value>(), json!(self.champion()));
            }
            Mode::Classic | Mode::Fill => {}
        }
        Report { level: self.level, board: self.garden.squares.to_rows(Square::symbol), details }
    }
}

impl Snake {
    /// All are judged before any is stopped, so the order of the seats cannot matter. False if there are none.
    fn find_crashes(&mut self, moment: &mut Moment<Event>) -> bool {
        let crashes = |(seat, serpent): (Seat, &Serpent)| {
            let to = serpent.stride?.to;
            let is_left =
                self.options.tail == Tail::Safe && self.serpents.iter().any(|other| other.leaving() == Some(to));
            let is_open = is_left || matches!(self.garden.squares.get(to), Some(Square::Empty | Square::Fruit));
            let meets = |(other_seat, other): (Seat, &Serpent)| {
                let is_head_on = |stride: Stride| stride.to == to || (stride.to, other.head()) == (serpent.head(), to);
                other_seat != seat && other.stride.is_some_and(is_head_on)
            };
            (!is_open || self.serpents().any(meets)).then_some((seat, to))
        };
        let crashed: Vec<_> = self.serpents().filter_map(crashes).collect();
        for &(seat, cell) in &crashed {
            let serpent = &mut self.serpents[seat.index()];
            (serpent.life, serpent.stride) = (Life::Crashed, None);
            moment.emit(Event::Crashed(seat, cell));
        }
        !crashed.is_empty()
    }

    fn place_fruit(&mut self, moment: &mut Moment<Event>) {
        if let Some(cell) = self.garden.pick_empty(&mut self.chance) {
            self.garden.set(cell, Square::Fruit);
            self.fruits += 1;
            moment.emit(Event::FruitPlaced(cell));
        }
    }

    fn place_bug(&mut self, moment: &mut Moment<Event>) {
        let mut places = self.garden.cells_of(Square::Empty);
        places
            .retain(|&cell| cell.distance(self.own().head()) > BUG_CLEARANCE && !self.garden.is_beside_obstacle(cell));
        let Some(cell) = self.chance.pick(&places) else { return };
        if self.bugs.len() >= MOST_BUGS
            && let Some(oldest) = self.bugs.pop_front()
        {
            self.garden.set(oldest, Square::Empty);
            moment.emit(Event::BugRemoved(oldest));
        }
        self.garden.set(cell, Square::Bug);
        self.bugs.push_back(cell);
        moment.emit(Event::BugPlaced(cell));
    }
}
