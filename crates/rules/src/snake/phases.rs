//! One step of Snake, phase by phase.

use std::collections::VecDeque;

use serde_json::{Value, json};

use super::{
    Event, Mode, Options, PlayerSnake, Refusal, Round, Snake, Square, Stats, Tail,
    layout::{check_options, lay_out},
    mazes,
    player_snake::{Life, Stride},
};
use crate::common::{
    ClearedLevel, Dir, Game, GameCommand, GameId, InputError, LocalizedText, Ms, Outcome, Report, ScriptWords, Seat,
    SeededRng, Setup, Status, StepCause, StepContext, UndoByCopy,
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

    fn start(setup: &Setup<Options>) -> Result<Self, InputError> {
        check_options(setup)?;
        let options = setup.options;
        let (arena, bodies) = lay_out(options, setup.position.as_deref(), options.level)?;
        let mut snake = Self {
            options,
            position: setup.position.clone(),
            arena,
            player_snakes: Vec::new(),
            bugs: VecDeque::new(),
            fruits: 0,
            rng: SeededRng::new(setup.seed),
            outcome: Outcome::Playing,
            level: options.level,
            round: Round::Playing,
            stats: Stats::default(),
            next_step: None,
            is_striding: false,
            is_relaying: false,
        };
        snake.stock_garden(bodies);
        Ok(snake)
    }

    fn parse_command(words: &ScriptWords) -> Result<GameCommand<Dir>, LocalizedText> {
        let dir = words.verb.parse().map_err(|_| ScriptWords::unknown(words.verb, "up, down, left, right, wait"))?;
        words.alone(GameCommand::Act(dir))
    }

    fn input(&mut self, cause: StepCause<Dir>, context: &mut StepContext<Event>) -> Result<(), Refusal> {
        match cause {
            StepCause::Act(dir) if self.player_snakes[context.seat.index()].steer(dir)? => {
                context.emit(Event::Steered(context.seat, dir))
            }
            StepCause::Act(_) => {}
            StepCause::GiveUp => self.outcome = Outcome::Failed,
            StepCause::Due if self.round == Round::Playing => self.is_striding = true,
            StepCause::Due | StepCause::Continue => self.is_relaying = true,
        }
        Ok(())
    }

    fn matching(&mut self, context: &mut StepContext<Event>) {
        if !self.is_striding {
            return;
        }
        self.player_snakes
            .iter_mut()
            .filter(|player_snake| player_snake.is_alive())
            .for_each(|player_snake| player_snake.aim(&self.arena));
        // A snake that crashes stays where it was, and its tail may then be in another's way.
        while self.find_crashes(context) {}
        let points = self.options.speed.fruit_points();
        for (seat, player_snake) in (1..).map(Seat).zip(&mut self.player_snakes) {
            if let Some(Stride { to, eats: true }) = player_snake.stride {
                player_snake.score += points;
                (self.fruits, self.stats.eaten) = (self.fruits - 1, self.stats.eaten + 1);
                context.emit(Event::Ate { seat, cell: to, points });
            }
        }
    }

    fn movement(&mut self, context: &mut StepContext<Event>) {
        // Every tail goes before any head comes.
        for player_snake in self.player_snakes.iter_mut().filter(|player_snake| player_snake.stride.is_some()) {
            self.arena.set(player_snake.head(), Square::Body(player_snake.heading()));
            if let Some(tail) = player_snake.leaving() {
                player_snake.body.pop_back();
                self.arena.set(tail, Square::Empty);
            }
        }
        for (seat, player_snake) in (1..).map(Seat).zip(&mut self.player_snakes) {
            let Some(Stride { to, eats }) = player_snake.stride else { continue };
            self.arena.set(to, Square::Head);
            player_snake.body.push_front(to);
            player_snake.steps += 1;
            context.emit(Event::Stepped { seat, head: to, grew: eats });
        }
    }

    fn timers(&mut self, context: &mut StepContext<Event>) {
        // An accepted key starts the clock, and each step winds it again.
        if self.outcome == Outcome::Playing && (self.is_striding || self.next_step.is_none()) {
            self.next_step = Some(context.now + self.step_length());
        }
    }

    fn level_up(&mut self, context: &mut StepContext<Event>) {
        if std::mem::take(&mut self.is_relaying) {
            return self.begin_next(context);
        }
        if !std::mem::take(&mut self.is_striding) {
            return;
        }
        self.stats.steps += 1;
        let meals = self
            .player_snakes
            .iter_mut()
            .filter_map(|player_snake| player_snake.stride.take())
            .filter(|stride| stride.eats)
            .count();
        if self.options.mode == Mode::Mazes && self.stats.eaten >= mazes::quota(self.level) {
            self.outcome = Outcome::WonBy(Seat::FIRST);
            return;
        }
        (0..meals).for_each(|_| self.place_fruit(context));
        match self.options.mode {
            Mode::Duel => self.judge_round(context),
            _ if !self.own().is_alive() => self.outcome = Outcome::Failed,
            _ if self.fruits == 0 => self.outcome = Outcome::WonBy(Seat::FIRST),
            Mode::Classic if meals > 0 => self.place_bug(context),
            Mode::Mazes if meals > 0 => self.add_to_par(),
            Mode::Classic | Mode::Fill | Mode::Mazes => {}
        }
    }

    fn outcome(&self) -> Outcome {
        self.outcome
    }

    /// A duel counts as won whoever wins it.
    fn status(&self) -> Status {
        self.outcome.seen_by(|_| true)
    }

    fn is_person(&self, seat: Seat) -> bool {
        self.options.mode != Mode::Duel || self.options.bot(seat).is_none()
    }

    fn next_due(&self) -> Option<Ms> {
        self.next_step
    }

    fn score(&self) -> u64 {
        self.own().score
    }

    fn stage(&self) -> Option<ClearedLevel> {
        let Stats { steps, par, eaten } = self.stats;
        let is_won = self.options.mode == Mode::Mazes && self.outcome == Outcome::WonBy(Seat::FIRST);
        is_won.then(|| ClearedLevel { level: self.level, stars: mazes::stars(steps, par, eaten) })
    }

    fn clock_runs(&self) -> bool {
        self.outcome == Outcome::Playing && self.has_started()
    }

    fn can_continue(&self) -> bool {
        self.stage().is_some() && self.is_built_in() && self.level < mazes::count()
    }

    fn mover(&self) -> Seat {
        self.people().next().unwrap_or(Seat::FIRST)
    }

    fn may_act(&self, seat: Seat) -> bool {
        self.player_snakes().any(|(own, _)| own == seat)
    }

    fn report(&self, _now: Ms) -> Report {
        let mut details = self.own().report();
        let player = |player_snake: &PlayerSnake| {
            let mut player = player_snake.report();
            (player["score"], player["alive"], player["wins"]) =
                (json!(player_snake.score), json!(player_snake.is_alive()), json!(player_snake.wins));
            player
        };
        match self.options.mode {
            Mode::Mazes => {
                (details["eaten"], details["quota"]) = (json!(self.stats.eaten), json!(mazes::quota(self.level)));
                details["stars"] = json!(self.stage().map(|stage| stage.stars));
            }
            Mode::Duel => {
                (details["players"], details["winner"]) =
                    (self.player_snakes.iter().map(player).collect::<Value>(), json!(self.champion()));
            }
            Mode::Classic | Mode::Fill => {}
        }
        Report { level: self.level, board: self.arena.squares.to_rows(Square::symbol), details }
    }
}

impl Snake {
    /// All are judged before any is stopped, so the order of the seats cannot matter. False if there are none.
    fn find_crashes(&mut self, context: &mut StepContext<Event>) -> bool {
        let crashes = |(seat, player_snake): (Seat, &PlayerSnake)| {
            let to = player_snake.stride?.to;
            let is_left =
                self.options.tail == Tail::Safe && self.player_snakes.iter().any(|other| other.leaving() == Some(to));
            let is_open = is_left || matches!(self.arena.squares.get(to), Some(Square::Empty | Square::Fruit));
            let meets = |(other_seat, other): (Seat, &PlayerSnake)| {
                let is_head_on =
                    |stride: Stride| stride.to == to || (stride.to, other.head()) == (player_snake.head(), to);
                other_seat != seat && other.stride.is_some_and(is_head_on)
            };
            (!is_open || self.player_snakes().any(meets)).then_some((seat, to))
        };
        let crashed: Vec<_> = self.player_snakes().filter_map(crashes).collect();
        for &(seat, cell) in &crashed {
            let player_snake = &mut self.player_snakes[seat.index()];
            (player_snake.life, player_snake.stride) = (Life::Crashed, None);
            context.emit(Event::Crashed(seat, cell));
        }
        !crashed.is_empty()
    }

    fn place_fruit(&mut self, context: &mut StepContext<Event>) {
        if let Some(cell) = self.arena.pick_empty(&mut self.rng) {
            self.arena.set(cell, Square::Fruit);
            self.fruits += 1;
            context.emit(Event::FruitPlaced(cell));
        }
    }

    fn place_bug(&mut self, context: &mut StepContext<Event>) {
        let mut places = self.arena.cells_of(Square::Empty);
        places.retain(|&cell| cell.distance(self.own().head()) > BUG_CLEARANCE && !self.arena.is_beside_obstacle(cell));
        let Some(cell) = self.rng.pick(&places) else { return };
        if self.bugs.len() >= MOST_BUGS
            && let Some(oldest) = self.bugs.pop_front()
        {
            self.arena.set(oldest, Square::Empty);
            context.emit(Event::BugRemoved(oldest));
        }
        self.arena.set(cell, Square::Bug);
        self.bugs.push_back(cell);
        context.emit(Event::BugPlaced(cell));
    }
}
