//! The autopilot and the bots of a duel: search over the rules. Nothing here knows Bevy, or where fruit will appear.

mod chasing;
mod filling;
mod lanes;
mod route_cost;
mod terrain;
mod territory;
mod tour;
mod touring;

use std::collections::VecDeque;

use self::{chasing::Chaser, lanes::Lanes, terrain::Terrain};
use super::{Mode, Round, Skill, Snake, Square, Twist};
use crate::common::{
    AnyPlaythrough, Cell, Decision, Dir, Game, GameCommand, GameView, Ms, Playthrough, Seat, SeatController, Status,
};

/// If nothing is eaten for this many steps per cell of the board, the bot is taken to be looping and gives up.
const STALL_STEPS_PER_CELL: u64 = 20;

/// Steers one snake with the same turn commands as a person.
pub struct SnakeBot {
    seat: Seat,
    skill: Skill,
    /// The terrain and the lanes, with the level that they were built for.
    level_maps: Option<(u8, Terrain, Vec<Lanes>)>,
    /// The planned route, starting at the head. Each cell comes with the direction in which to leave it.
    route: VecDeque<(Cell, Dir)>,
    /// On a small lawn, a cycle through every cell that the body follows at the end of the route.
    cycle: Vec<usize>,
    is_fill_guaranteed: bool,
    /// The level and the step for which it last answered.
    last_answered: Option<(u8, u64)>,
}

impl SnakeBot {
    /// The skill matters only in a duel.
    pub fn new(seat: Seat, skill: Skill) -> Self {
        Self {
            seat,
            skill,
            level_maps: None,
            route: VecDeque::new(),
            cycle: Vec::new(),
            is_fill_guaranteed: false,
            last_answered: None,
        }
    }

    /// The cells that the bot plans to step on.
    pub fn route(&self, snake: &Snake) -> impl Iterator<Item = Cell> {
        self.route.iter().map(|&(cell, dir)| snake.arena().next_cell(cell, dir))
    }

    /// Whether the bot is certain to fill the board from this position.
    pub fn is_fill_guaranteed(&self) -> bool {
        self.is_fill_guaranteed
    }

    /// The key to press now, if one is needed. It answers once a step.
    pub fn key(&mut self, snake: &Snake) -> Option<Dir> {
        let player_snake = snake.player_snake(self.seat);
        let can_steer = snake.status() == Status::Playing && snake.round() == Round::Playing && player_snake.is_alive();
        let level_and_step = (snake.level(), player_snake.steps());
        if !can_steer
            || player_snake.has_turn_queued()
            || self.last_answered.replace(level_and_step) == Some(level_and_step)
        {
            return None;
        }
        let dir = self.direction(snake);
        (dir != player_snake.heading() || !snake.has_started()).then_some(dir)
    }

    /// The direction of the next step. It is straight on if every direction crashes.
    pub fn direction(&mut self, snake: &Snake) -> Dir {
        let player_snake = snake.player_snake(self.seat);
        self.route.pop_front();
        // A twist may change the lawn at any step.
        if !snake.options().twists.is_empty() {
            self.route.clear();
        }
        let is_current = self.level_maps.as_ref().is_some_and(|level_maps| level_maps.0 == snake.level());
        if !is_current || self.route.front().is_none_or(|&(cell, _)| cell != player_snake.head()) {
            let (_, terrain, lanes) = match self.level_maps.take() {
                Some(level_maps) if is_current => level_maps,
                _ => build_level_maps(snake),
            };
            let mut at = player_snake.head();
            self.route.clear();
            for dir in self.plan(snake, &terrain, &lanes) {
                self.route.push_back((at, dir));
                at = snake.arena().next_cell(at, dir);
            }
            self.level_maps = Some((snake.level(), terrain, lanes));
        }
        self.route.front().map_or(player_snake.heading(), |&(_, dir)| dir)
    }

    fn plan(&mut self, snake: &Snake, terrain: &Terrain, lanes: &[Lanes]) -> Vec<Dir> {
        let is_small = !lanes.is_empty() && snake.arena().squares.size().area() <= touring::MAX_AREA;
        let touring_route = if is_small { route_with_tour(snake, &mut self.cycle) } else { None };
        let lane_route = touring_route.or_else(|| lanes.iter().find_map(|lanes| route_on_lanes(lanes, snake)));
        self.is_fill_guaranteed = lane_route.is_some();
        let chaser = || Chaser::new(terrain, snake, self.seat);
        match (snake.options().mode, self.skill) {
            (Mode::Duel, Skill::Hungry) => chaser().greedy_step().into_iter().collect(),
            (Mode::Duel, Skill::Careful) => chaser().route().into_iter().take(1).collect(),
            // Room is worth nothing where nobody can crash.
            (Mode::Duel, Skill::Cunning) if snake.has(Twist::Peaceful) => chaser().route(),
            (Mode::Duel, Skill::Cunning) => territory::best_step(terrain, snake, self.seat).into_iter().collect(),
            _ => lane_route
                .or_else(|| step_onto_lanes(lanes, snake, &chaser()).map(|dir| vec![dir]))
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
        // A bot opponent waits for a person to start the clock.
        if !snake.has_started() && snake.options().bot(self.seat).is_some() && snake.people().next().is_some() {
            return Decision::Idle;
        }
        self.key(snake).map_or(Decision::Idle, |dir| Decision::Play(vec![dir]))
    }
}

/// Lanes are built only in fill mode, on a board without walls, bugs, portals or twists.
fn build_level_maps(snake: &Snake) -> (u8, Terrain, Vec<Lanes>) {
    let squares = &snake.arena().squares;
    let has_no_obstacles =
        squares.iter().all(|(_, square)| !matches!(square, Square::Wall | Square::Bug | Square::Portal(_)));
    let lanes = (snake.options().mode == Mode::Fill && has_no_obstacles && snake.options().twists.is_empty())
        .then(|| Lanes::all(squares.size()).collect());
    (snake.level(), Terrain::of(snake.arena()), lanes.unwrap_or_default())
}

fn dir_between(from: Cell, to: Cell) -> Option<Dir> {
    Dir::ALL.into_iter().find(|&dir| from.step(dir) == to)
}

/// Plans a route that leaves a tour of the free cells. Returns `None` unless the snake has one now.
fn route_with_tour(snake: &Snake, cycle: &mut Vec<usize>) -> Option<Vec<Dir>> {
    let size = snake.arena().squares.size();
    let spot = |cell: &Cell| (cell.row * size.cols() + cell.col) as usize;
    let head = snake.own().head();
    let body: Vec<_> = snake.own().body().iter().rev().map(spot).collect();
    let behind = Some(head.step(snake.own().heading().opposite())).filter(|&cell| size.contains(cell));
    let fruits: Vec<_> = snake.arena().cells_of(Square::Fruit).iter().map(spot).collect();
    let route = touring::route(size, &body, behind.as_ref().map_or(size.area(), spot), &fruits, cycle)?;
    let cell = |spot: usize| Cell::new(spot as i32 / size.cols(), spot as i32 % size.cols());
    let cells: Vec<Cell> = [head].into_iter().chain(route.into_iter().map(cell)).collect();
    cells.windows(2).map(|step| dir_between(step[0], step[1])).collect()
}

/// Plans a route along these lanes. Returns `None` unless the snake's body follows them.
fn route_on_lanes(lanes: &Lanes, snake: &Snake) -> Option<Vec<Dir>> {
    let player_snake = snake.own();
    let spot = |&cell: &Cell| lanes.spot(cell);
    let occupancy = lanes.occupancy_of(player_snake.body().iter().rev().map(spot))?;
    let fruits: Vec<_> = snake.arena().cells_of(Square::Fruit).iter().map(spot).collect();
    let route = filling::route(lanes, &occupancy, spot(&player_snake.head()), player_snake.body().len(), &fruits);
    let cells: Vec<Cell> =
        [player_snake.head()].into_iter().chain(route.into_iter().map(|spot| lanes.cell(spot))).collect();
    let dirs: Vec<Dir> = cells.windows(2).filter_map(|step| dir_between(step[0], step[1])).collect();
    // A snake that is only a head may be facing against its lane.
    dirs.first().is_some_and(|&dir| dir != player_snake.heading().opposite()).then_some(dirs)
}

/// Finds a safe step along the lanes that the longest front part of the snake already follows. Eventually the whole
/// snake follows them.
fn step_onto_lanes(lanes: &[Lanes], snake: &Snake, chaser: &Chaser) -> Option<Dir> {
    let body = snake.own().body();
    let head = snake.own().head();
    let length_on_lanes = |lanes: &Lanes, to: Cell| {
        let front = |count: usize| body.iter().take(count).rev().chain([&to]).map(|&cell| lanes.spot(cell));
        (1..=body.len()).collect::<Vec<_>>().partition_point(|&count| lanes.occupancy_of(front(count)).is_some())
    };
    let dirs = Dir::ALL
        .into_iter()
        .filter(|&dir| snake.arena().squares.size().contains(head.step(dir)) && chaser.is_safe(dir));
    let steps = dirs.flat_map(|dir| lanes.iter().map(move |lanes| (lanes, dir)));
    let best = steps
        .map(|(lanes, dir)| (length_on_lanes(lanes, head.step(dir)), dir))
        .max_by_key(|&(length_on_lanes, _)| length_on_lanes);
    best.filter(|&(length_on_lanes, _)| length_on_lanes > 0).map(|(_, dir)| dir)
}

/// Plays a game to its end, through every level, with a bot for each seat. `tick` is called whenever the first snake
/// eats.
pub fn play_out(play: &mut Playthrough<Snake>, skill_of: impl Fn(Seat) -> Skill, mut tick: impl FnMut(&Snake)) {
    let mut bots: Vec<SnakeBot> =
        play.game().player_snakes().map(|(seat, _)| SnakeBot::new(seat, skill_of(seat))).collect();
    let stall_limit = STALL_STEPS_PER_CELL * play.game().arena().squares.size().area() as u64;
    let mut last_score = 0;
    let mut last_fruit_step = 0;
    while play.status() == Status::Playing || play.can_continue() && play.play(GameCommand::Continue) {
        for bot in &mut bots {
            play.play_decision_of(bot);
        }
        play.take_step(Ms::MAX);
        let score = play.score();
        let steps = play.game().own().steps();
        if score > last_score {
            last_score = score;
            last_fruit_step = steps;
            tick(play.game());
        } else if play.game().options().mode != Mode::Duel && steps > last_fruit_step + stall_limit {
            play.play(GameCommand::GiveUp);
        }
    }
}
