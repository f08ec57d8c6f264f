//! One step of Chinese checkers, phase by phase.

use serde_json::json;

use super::{Checkers, Event, Hole, Move, Options, PartialMove, Pending, Position, Refusal, Stalemate, Standings};
use crate::{
    RankingMetric,
    common::{
        Game, GameCommand, GameId, InputError, LocalizedText, Ms, Outcome, Report, ScriptWords, Seat, Setup, Status,
        StepCause, StepContext, UndoByCopy, tr,
    },
};

const MAX_MOVES: u16 = 200;
const MAX_REPEATS: usize = 3;

impl UndoByCopy for Checkers {}

impl Game for Checkers {
    const ID: GameId = GameId::Checkers;
    const TIMED: bool = false;

    type Options = Options;
    type Action = Move;
    type Event = Event;
    type Refusal = Refusal;

    fn start(setup: &Setup<Options>) -> Result<Self, InputError> {
        let position = Position::of(setup)?;
        if let Some(party) = &setup.party {
            party.check::<Self>(&setup.options)?;
            if party.seat_count() != setup.options.seats {
                return Err(tr!("checkers-seat-count").into());
            }
        }
        let playing = setup.options.seats_from(Seat::FIRST).filter(|&seat| position.takes_part(seat));
        let mut checkers = Self {
            position,
            standings: Standings::new(setup.options, playing.collect()),
            playing_on: false,
            stalemate: None,
            seen: Vec::new(),
            last_routes: Default::default(),
            pending: Pending::Nothing,
        };
        let context = &mut StepContext::at(0);
        checkers.place_finishers(context);
        checkers.begin_turn(context);
        Ok(checkers)
    }

    fn parse_command(words: &ScriptWords) -> Result<GameCommand<Move>, LocalizedText> {
        let hole = |number: i32| number.try_into().unwrap_or(u8::MAX);
        match words.verb {
            "move" => words.numbers().map(|[from, to]| GameCommand::Act(Move(hole(from), hole(to)))),
            "resign" => words.without_operands(GameCommand::GiveUp),
            verb => Err(ScriptWords::unknown(verb, "move, resign, undo, continue, wait")),
        }
    }

    fn input(&mut self, cause: StepCause<Move>, context: &mut StepContext<Event>) -> Result<(), Refusal> {
        self.pending = match cause {
            StepCause::Due => Pending::Nothing,
            StepCause::Continue => Pending::Continuation,
            StepCause::GiveUp => Pending::Resignation(context.seat),
            StepCause::Act(Move(from, to)) => {
                let from = Hole::new(from).ok_or(Refusal::NoMarble)?;
                let to = Hole::new(to).ok_or(Refusal::Unreachable)?;
                self.check_move(from, to)?;
                Pending::Move(from, to)
            }
        };
        Ok(())
    }

    fn matching(&mut self, context: &mut StepContext<Event>) {
        let Pending::Move(from, to) = self.pending else { return };
        let route = PartialMove::pick_up(&self.position, from).go_to(&self.position, to);
        self.last_routes[self.mover().index()].clone_from(&route);
        context.emit(Event::Routed(route));
    }

    fn movement(&mut self, context: &mut StepContext<Event>) {
        match self.pending {
            Pending::Move(from, to) => {
                self.position.move_marble(from, to);
                context.emit(Event::Moved { from, to });
            }
            Pending::Resignation(resigning) => {
                for seat in self.standings.resign(resigning) {
                    context.emit(Event::Resigned(seat));
                    self.remove_marbles(seat, context);
                }
            }
            Pending::Nothing | Pending::Continuation => {}
        }
    }

    /// This game's time is counted in moves.
    fn timers(&mut self, _context: &mut StepContext<Event>) {
        if matches!(self.pending, Pending::Move(..)) {
            self.position.count_move();
        }
    }

    fn level_up(&mut self, context: &mut StepContext<Event>) {
        match std::mem::take(&mut self.pending) {
            Pending::Nothing => return,
            Pending::Move(..) => self.end_turn(context),
            Pending::Resignation(_) => {}
            Pending::Continuation => self.playing_on = true,
        }
        self.begin_turn(context);
    }

    fn outcome(&self) -> Outcome {
        let has_failed = self.standings.is_abandoned() || self.stalemate == Some(Stalemate::OutOfMoves);
        match (self.standings.winner(), self.standings.is_over()) {
            (Some(winner), is_over) if is_over || !self.playing_on => Outcome::WonBy(winner),
            (None, true) if has_failed => Outcome::Failed,
            (None, true) => Outcome::Drawn,
            _ => Outcome::Playing,
        }
    }

    /// The game counts as won whoever wins it.
    fn status(&self) -> Status {
        self.outcome().seen_by(|_| true)
    }

    fn next_due(&self) -> Option<Ms> {
        None
    }

    fn can_continue(&self) -> bool {
        self.status() == Status::Won && !self.standings.is_over()
    }

    fn mover(&self) -> Seat {
        self.position.mover()
    }

    fn may_give_up(&self, seat: Seat) -> bool {
        self.standings.plays(seat)
    }

    fn mover_is_person(&self) -> bool {
        self.options().bot(self.mover()).is_none()
    }

    fn is_undo_point(&self, _action: Move) -> bool {
        self.mover_is_person()
    }

    fn ranking_metric(_mode: &str) -> RankingMetric {
        RankingMetric::Moves
    }

    fn score(&self) -> u64 {
        0
    }

    /// The moves that it took a person's side to win by filling its goal.
    fn result(&self) -> Option<u64> {
        let winner = self.standings.winner()?;
        if self.status_for_people() != Status::Won {
            return None;
        }
        let is_home = self.standings.places().iter().any(|place| place.seat == winner && place.margin.is_some());
        (is_home && self.options().puzzle().is_none()).then(|| self.position.moves_made(winner).into())
    }

    /// The first person's moves, and how many rows their marbles are from the near tip.
    fn progress(&self, _now: Ms) -> (u64, u64) {
        let seat = self.options().people().next().unwrap_or(Seat::FIRST);
        let marbles = if self.standings.plays(seat) { self.position.marbles(seat) } else { self.options().goal(seat) };
        let rows = marbles.iter().map(|hole| u64::from(hole.rows_towards(self.options().corner(seat)).abs_diff(8)));
        (self.position.moves_made(seat).into(), rows.sum())
    }

    fn is_person(&self, seat: Seat) -> bool {
        self.options().bot(seat).is_none()
    }

    fn partner(&self, seat: Seat) -> Option<Seat> {
        self.options().partner(seat)
    }

    /// Seats that a draw has left without a place share the best one that is open.
    fn ranks(&self) -> Vec<u8> {
        let ranks: Vec<_> = self.options().seats_from(Seat::FIRST).map(|seat| self.standings.rank(seat)).collect();
        let open = (1..).find(|&rank| !ranks.contains(&Some(rank))).unwrap_or_default();
        ranks.into_iter().map(|rank| rank.unwrap_or(open) as u8).collect()
    }

    fn report(&self, _now: Ms) -> Report {
        let (places, margins): (Vec<_>, Vec<_>) =
            self.standings.places().iter().map(|place| (place.seat, place.margin)).unzip();
        Report {
            level: self.options().level,
            board: self.position.rows(),
            details: json!({ "turn": self.mover(), "places": places, "margins": margins }),
        }
    }
}

impl Checkers {
    fn remove_marbles(&mut self, seat: Seat, context: &mut StepContext<Event>) {
        self.position.remove_marbles(seat);
        self.last_routes[seat.index()].clear();
        context.emit(Event::Left(seat));
    }

    fn place_finishers(&mut self, context: &mut StepContext<Event>) {
        for seat in self.position.options().seats_from(self.mover()) {
            if self.standings.plays(seat) && self.position.has_finished(seat) {
                self.standings.finish(seat, self.position.moves_made(seat));
                context.emit(Event::Finished(seat));
            }
        }
    }

    fn end_turn(&mut self, context: &mut StepContext<Event>) {
        self.place_finishers(context);
        self.position.advance_turn(|seat| self.standings.plays(seat));
    }

    /// Passes turns until a seat has a move to make, or play stops.
    fn begin_turn(&mut self, context: &mut StepContext<Event>) {
        while self.status() == Status::Playing {
            for seat in self.position.options().seats_from(Seat::FIRST) {
                if !self.standings.plays(seat) && self.position.takes_part(seat) {
                    self.remove_marbles(seat, context);
                }
            }
            if !self.standings.plays(self.mover()) {
                self.position.advance_turn(|_| true);
            }
            self.stalemate = self.find_stalemate();
            if self.stalemate.is_some() {
                return self.standings.end_early();
            }
            if self.position.count_moves() > 0 {
                return;
            }
            context.emit(Event::Passed(self.mover()));
            self.position.count_move();
            self.end_turn(context);
        }
    }

    fn find_stalemate(&mut self) -> Option<Stalemate> {
        if let Some(puzzle) = self.options().puzzle() {
            return (self.position.moves_made(Seat::FIRST) >= puzzle.moves).then_some(Stalemate::OutOfMoves);
        }
        if !self.position.options().anti_blocking {
            return None;
        }
        self.seen.push(self.position.key());
        if self.times_seen(&self.position) >= MAX_REPEATS {
            return Some(Stalemate::Repetition);
        }
        (self.position.moves_made(self.mover()) >= MAX_MOVES).then_some(Stalemate::MoveLimit)
    }
}
