//! The autopilot and the bots of a duel: search over the rules. Nothing here knows Bevy, or where fruit will appear.

mod chasing;
mod filling;
mod lanes;
mod terrain;
mod territory;

use std::collections::VecDeque;

use self::{chasing::Chaser, lanes::Lanes, terrain::Terrain};
use super::{Mode, Round, Skill, Snake, Square};
use crate::common::{
    AnyPlaythrough, Cell, Decision, Dir, Game, GameCommand, GameView, Ms, Playthrough, Seat, SeatController, Status,
};

/// A game in which nothing is eaten for so many times its cells is given up as a circle.
const STARVATION: u64 = 20;

/// Steers one snake, by the same turns as a person.
pub struct SnakeBot {
    seat: Seat,
    skill: Skill,
    /// With the level that they were made for.
    charts: Option<(u8, Terrain, Vec<Lanes>)>,
    /// From where the head is: each cell with the way out of it.
    route: VecDeque<(Cell, Dir)>,
    is_sure: bool,
    /// The level and the step for which it last answered.
    answered: Option<(u8, u64)>,
}

impl SnakeBot {
    /// The skill matters only in a duel.
    pub fn new(seat: Seat, skill: Skill) -> Self {
        Self { seat, skill, charts: None, route: VecDeque::new(), is_sure: false, answered: None }
    }

    /// The cells that it means to step on.
    pub fn route(&self, snake: &Snake) -> impl Iterator<Item = Cell> {
        self.route.iter().map(|&(cell, dir)| snake.arena().beyond(cell, dir))
    }

    /// Whether it is in a position from which it fills the board.
    pub fn is_sure(&self) -> bool {
        self.is_sure
    }

    /// The key to press now, if one is needed. It answers once a step.
    pub fn key(&mut self, snake: &Snake) -> Option<Dir> {
        let player_snake = snake.player_snake(self.seat);
        let is_free = snake.status() == Status::Playing && snake.round() == Round::Playing && player_snake.is_alive();
        let context = (snake.level(), player_snake.steps());
        if !is_free || player_snake.has_turn_queued() || self.answered.replace(context) == Some(context) {
            return None;
        }
        Some(self.direction(snake)).filter(|&dir| dir != player_snake.heading() || !snake.has_started())
    }

    /// The way for the next step. It is straight on if every way crashes.
    pub fn direction(&mut self, snake: &Snake) -> Dir {
        let player_snake = snake.player_snake(self.seat);
        self.route.pop_front();
        let is_current = self.charts.as_ref().is_some_and(|charts| charts.0 == snake.level());
        if !is_current || self.route.front().is_none_or(|&(cell, _)| cell != player_snake.head()) {
            let (_, terrain, lanes) = self.charts.take().filter(|_| is_current).unwrap_or_else(|| charts_of(snake));
            let (mut at, ways) = (player_snake.head(), self.plan(snake, &terrain, &lanes));
            let leg = |dir| {
                let to = snake.arena().beyond(at, dir);
                (std::mem::replace(&mut at, to), dir)
            };
            (self.route, self.charts) = (ways.into_iter().map(leg).collect(), Some((snake.level(), terrain, lanes)));
        }
        self.route.front().map_or(player_snake.heading(), |&(_, dir)| dir)
    }

    fn plan(&mut self, snake: &Snake, terrain: &Terrain, lanes: &[Lanes]) -> Vec<Dir> {
        let sure = lanes.iter().find_map(|lanes| route_on(lanes, snake));
        self.is_sure = sure.is_some();
        let chaser = || Chaser::new(terrain, snake, self.seat);
        match (snake.options().mode, self.skill) {
            (Mode::Duel, Skill::Hungry) => chaser().greedy_step().into_iter().collect(),
            (Mode::Duel, Skill::Careful) => chaser().route().into_iter().take(1).collect(),
            (Mode::Duel, Skill::Cunning) => territory::best_step(terrain, snake, self.seat).into_iter().collect(),
            _ => sure
                .or_else(|| way_onto(lanes, snake, &chaser()).map(|dir| vec![dir]))
                .unwrap_or_else(|| chaser().route()),
        }
    }
}

impl SeatController<Snake> for SnakeBot {
    fn seat(&self) -> Seat {
        self.seat
    }

    fn decide(&mut self, view: &GameView<Snake>) -> Decision<Dir> {
        let snake = view.game;
        // A rival leaves it to a person to start the clock.
        if !snake.has_started() && snake.options().bot(self.seat).is_some() && snake.people().next().is_some() {
            return Decision::Idle;
        }
        self.key(snake).map_or(Decision::Idle, |dir| Decision::Play(vec![dir]))
    }
}

/// There are lanes only on a bare lawn that is to be filled.
fn charts_of(snake: &Snake) -> (u8, Terrain, Vec<Lanes>) {
    let squares = &snake.arena().squares;
    let is_bare = squares.iter().all(|(_, square)| !matches!(square, Square::Wall | Square::Bug | Square::Portal(_)));
    let lanes = (snake.options().mode == Mode::Fill && is_bare).then(|| Lanes::all(squares.size()).collect());
    (snake.level(), Terrain::of(snake.arena()), lanes.unwrap_or_default())
}

fn way_between(from: Cell, to: Cell) -> Option<Dir> {
    Dir::ALL.into_iter().find(|&dir| from.step(dir) == to)
}

/// `None` unless the snake keeps to these lanes.
fn route_on(lanes: &Lanes, snake: &Snake) -> Option<Vec<Dir>> {
    let (player_snake, spot) = (snake.own(), |&cell: &Cell| lanes.spot(cell));
    let wake = lanes.wake_of(player_snake.body().iter().rev().map(spot))?;
    let fruits: Vec<_> = snake.arena().cells_of(Square::Fruit).iter().map(spot).collect();
    let route = filling::route(lanes, &wake, spot(&player_snake.head()), player_snake.body().len(), &fruits);
    let cells: Vec<Cell> =
        [player_snake.head()].into_iter().chain(route.into_iter().map(|spot| lanes.cell(spot))).collect();
    let ways: Vec<Dir> = cells.windows(2).filter_map(|step| way_between(step[0], step[1])).collect();
    // A lone head may lie against its lane.
    ways.first().is_some_and(|&dir| dir != player_snake.heading().opposite()).then_some(ways)
}

/// A safe step along the lanes that most of the snake's front already keeps to. In time all of it does.
fn way_onto(lanes: &[Lanes], snake: &Snake, chaser: &Chaser) -> Option<Dir> {
    let (body, head) = (snake.own().body(), snake.own().head());
    let kept = |lanes: &Lanes, to: Cell| {
        let front = |count: usize| body.iter().take(count).rev().chain([&to]).map(|&cell| lanes.spot(cell));
        (1..=body.len()).collect::<Vec<_>>().partition_point(|&count| lanes.wake_of(front(count)).is_some())
    };
    let ways = Dir::ALL
        .into_iter()
        .filter(|&dir| snake.arena().squares.size().contains(head.step(dir)) && chaser.is_safe(dir));
    let steps = ways.flat_map(|dir| lanes.iter().map(move |lanes| (lanes, dir)));
    let best = steps.map(|(lanes, dir)| (kept(lanes, head.step(dir)), dir)).max_by_key(|&(kept, _)| kept);
    best.filter(|&(kept, _)| kept > 0).map(|(_, dir)| dir)
}

/// Plays a game to its end, through every level, with a pilot for each seat. `tick` is called at each meal.
pub fn play_out(play: &mut Playthrough<Snake>, skill_of: impl Fn(Seat) -> Skill, mut tick: impl FnMut(&Snake)) {
    let mut pilots: Vec<SnakeBot> =
        play.game().player_snakes().map(|(seat, _)| SnakeBot::new(seat, skill_of(seat))).collect();
    let patience = STARVATION * play.game().arena().squares.size().area() as u64;
    let mut last_meal = (0, 0);
    while play.status() == Status::Playing || play.can_continue() && play.play(GameCommand::Continue) {
        for pilot in &mut pilots {
            play.play_decision_of(pilot);
        }
        play.take_step(Ms::MAX);
        let (score, steps) = (play.score(), play.game().own().steps());
        if score > last_meal.0 {
            last_meal = (score, steps);
            tick(play.game());
        } else if play.game().options().mode != Mode::Duel && steps > last_meal.1 + patience {
            play.play(GameCommand::GiveUp);
        }
    }
}
