//! A match on the server: who drives each seat, and how the match advances.

mod batches;
mod output;

use recess_rules::{AnyPlaythrough, GameCommand, LogEntry, Ms, Multiplayer, Playthrough, Seat, match_points};

pub(crate) use self::output::{Audience, MatchOutput};
use super::{
    ActionBatch, FinishedSearch, StoredActions,
    messages::parse_action,
    server_bots::ServerBot,
    server_clock::{Attendance, ServerClock},
    streams::{SettledGame, Streams},
};
use crate::{
    SeatControl, limits,
    protocol::{Refusal, Reply},
};

/// A [`ServerMatch`] of any game. Every `now` is the room's real time.
pub(crate) trait AnyServerMatch: Send {
    fn receive(&mut self, seat: Seat, batch: ActionBatch, now: Ms);
    fn resign(&mut self, seat: Seat, now: Ms);
    fn hand_to_bot(&mut self, seat: Seat, now: Ms);
    fn hand_to_player(&mut self, seat: Seat, now: Ms);
    fn finish_search(&mut self, search: FinishedSearch);
    fn control(&self, seat: Seat) -> SeatControl;
    /// What each seat adds to its running score, once the match is over.
    fn points(&self) -> Option<Vec<u32>>;
    /// Does everything that is due, and returns all that has to be stored and sent.
    fn update(&mut self, attendance: Attendance, now: Ms) -> MatchOutput;
    /// All that a member needs who has just connected.
    fn catch_up(&self, seat: Option<Seat>, now: Ms) -> Vec<Reply>;
    fn whole_record(&self) -> StoredActions;
    /// Returns `None` if the record does not follow from the earlier ones.
    fn restore(&mut self, record: StoredActions) -> Option<()>;
    fn finish_restoring(&mut self);
}

pub(crate) struct ServerMatch<G: Multiplayer> {
    streams: Streams<G>,
    settled: SettledGame<G>,
    /// The game with every command so far. New commands are checked against it, and the bots see it.
    latest: Playthrough<G>,
    /// On a shared board, whether a command has come that `latest` lacks.
    is_latest_stale: bool,
    shares_board: bool,
    seats: Vec<ServerSeat<G>>,
    clock: ServerClock,
    last_epoch: u32,
    /// The real time of the last record. It is `None` if one is due at once.
    stored_at: Option<Ms>,
    output: MatchOutput,
}

struct ServerSeat<G: Multiplayer> {
    control: SeatControl,
    bot: ServerBot<G>,
    epoch: u32,
    /// The game time at which its last batch came.
    heard_at: Ms,
    /// What the seat has been told to log, each with the game time by which it must have.
    undelivered: Vec<(Ms, G::Action)>,
    /// The stream's length and `until`, as last sent.
    relayed: (usize, Ms),
    stored_length: usize,
}

impl<G: Multiplayer> ServerMatch<G> {
    /// `controls` has one for each seat. The clock starts at the first update that finds the players there.
    pub fn new(play: Playthrough<G>, controls: &[SeatControl]) -> Self {
        // No batch from before a restart, or from another match, can then pass for a new one.
        let epoch = rand::random::<u32>() / 2;
        let seat = |&control| ServerSeat {
            control,
            bot: ServerBot::Unused,
            epoch,
            heard_at: 0,
            undelivered: Vec::new(),
            relayed: (0, 0),
            stored_length: 0,
        };
        Self {
            streams: Streams::new(controls.len() as u8),
            shares_board: play.game().shares_board(),
            latest: play.clone(),
            is_latest_stale: false,
            settled: SettledGame::new(play),
            seats: controls.iter().map(seat).collect(),
            clock: ServerClock::stopped_at(0),
            last_epoch: epoch,
            stored_at: None,
            output: MatchOutput::default(),
        }
    }

    /// Adds a command to a seat's stream, unless it is for a board of the seat's own and the rules refuse it.
    fn log(&mut self, entry: LogEntry<G::Action>, game_time: Ms) -> bool {
        let LogEntry(at, seat, _) = entry;
        self.advance_seat(seat, at, game_time);
        if self.shares_board {
            self.is_latest_stale = true;
        } else if self.latest.play_entry(entry) {
            self.pass_on_attack(seat, game_time);
        } else {
            return false;
        }
        self.streams[seat].entries.push(entry);
        true
    }

    /// Closes a seat's stream to commands before `until`.
    fn advance_seat(&mut self, seat: Seat, until: Ms, game_time: Ms) {
        self.streams[seat].until = self.streams[seat].until.max(until);
        if !self.shares_board {
            self.latest.switch_to(seat);
            self.latest.advance_to(until);
            self.pass_on_attack(seat, game_time);
        }
    }

    fn pass_on_attack(&mut self, seat: Seat, game_time: Ms) {
        let undelivered: Vec<G::Action> =
            self.seats[seat.index()].undelivered.iter().map(|&(_, action)| action).collect();
        if let Some((target, action)) = self.latest.take_delivery(seat, &undelivered) {
            self.seats[target.index()].undelivered.push((game_time + limits::MAX_LAG, action));
            if self.seats[target.index()].control == SeatControl::Player {
                self.send(Audience::Seat(target), Reply::Deliver { action: G::action_text(action) });
            }
        }
    }

    /// Logs a command for a seat at the present time.
    fn log_now(&mut self, seat: Seat, command: GameCommand<G::Action>, game_time: Ms) {
        self.log(LogEntry(game_time.max(self.streams[seat].until), seat, command), game_time);
    }

    /// Brings a seat to the present, and logs for it whatever it was told to.
    fn catch_seat_up(&mut self, seat: Seat, game_time: Ms) {
        self.advance_seat(seat, game_time, game_time);
        while !self.seats[seat.index()].undelivered.is_empty() {
            let (_, action) = self.seats[seat.index()].undelivered.remove(0);
            self.log_now(seat, GameCommand::Act(action), game_time);
        }
    }

    fn take_over_late_seats(&mut self, game_time: Ms, now: Ms) {
        for seat in self.streams.seats() {
            let is_late = if self.shares_board {
                self.advance_seat(seat, game_time.saturating_sub(limits::MAX_LAG_ON_SHARED_BOARD), game_time);
                self.seats[seat.index()].heard_at + limits::MAX_SILENCE_ON_SHARED_BOARD < game_time
            } else {
                self.streams[seat].until + limits::MAX_LAG < game_time
            };
            if is_late {
                self.hand_to_bot(seat, now);
            }
        }
    }

    fn seats_with(&self, is_wanted: impl Fn(SeatControl) -> bool) -> Vec<Seat> {
        self.streams.seats().filter(|seat| is_wanted(self.seats[seat.index()].control)).collect()
    }

    fn run_bots(&mut self, game_time: Ms) {
        let bots = self.seats_with(|control| control == SeatControl::Bot);
        if self.shares_board && !bots.is_empty() {
            self.run_bots_on_shared_board(&bots, game_time);
        }
        for seat in self.seats_with(|control| control != SeatControl::Player) {
            self.catch_seat_up(seat, game_time);
            if !self.shares_board && bots.contains(&seat) {
                for action in self.seats[seat.index()].bot.decide(seat, &self.latest, &mut self.output.searches) {
                    self.log_now(seat, GameCommand::Act(action), game_time);
                }
            }
        }
    }

    /// The bots decide after each step, so that they miss none however seldom this runs.
    fn run_bots_on_shared_board(&mut self, bots: &[Seat], game_time: Ms) {
        if std::mem::take(&mut self.is_latest_stale) {
            self.latest = self.settled.with_rest_pending(&self.streams, &[]);
        }
        self.latest.advance_to(bots.iter().map(|&seat| self.streams[seat].until).max().unwrap_or(0));
        loop {
            let has_stepped = self.latest.take_step(game_time);
            for &seat in bots {
                for action in self.seats[seat.index()].bot.decide(seat, &self.latest, &mut self.output.searches) {
                    let entry = LogEntry(self.latest.now(), seat, GameCommand::Act(action));
                    if entry.0 >= self.streams[seat].until && self.latest.play_entry(entry) {
                        self.streams[seat].entries.push(entry);
                    }
                }
            }
            if !has_stepped {
                break;
            }
        }
    }

    fn settle(&mut self, now: Ms) {
        let rounds = self.settled.rounds_played();
        // Separate boards cannot tell that a round is over, so they have all played on past its end.
        let shares_board = self.shares_board;
        let must_cut = move |settled: &SettledGame<G>| !shares_board && settled.rounds_played() > rounds;
        for seat in self.settled.advance(&self.streams, must_cut) {
            self.send(Audience::Seat(seat), Reply::Refused { reason: Refusal::Illegal });
        }
        if self.settled.is_over() || must_cut(&self.settled) {
            self.cut_at_settled_time(now);
        }
        self.settled.play.take_log();
        self.latest.take_log();
    }

    /// Drops every command after the end of a round, and sets the clock back to that end.
    fn cut_at_settled_time(&mut self, now: Ms) {
        let game_time = self.settled.play.now() + 1;
        for seat in self.streams.seats() {
            let length = self.settled.lengths[seat.index()];
            self.relay(seat, now);
            self.streams[seat].entries.truncate(length);
            self.streams[seat].until = game_time;
            let server_seat = &mut self.seats[seat.index()];
            server_seat.undelivered.clear();
            server_seat.bot = ServerBot::Unused;
            server_seat.relayed = (length, game_time);
            server_seat.stored_length = server_seat.stored_length.min(length);
        }
        self.stored_at = None;
        if self.settled.is_over() {
            self.clock = ServerClock::stopped_at(game_time);
        } else {
            self.latest = self.settled.with_boards_advanced(&self.streams);
            self.clock = ServerClock::Running { game_time, starts_at: now };
            // A resignation counts even if the round had ended before it.
            for seat in self.seats_with(|control| control == SeatControl::Resigns) {
                self.log_resignation(seat, game_time);
            }
        }
        self.resume(None, now);
    }

    fn log_resignation(&mut self, seat: Seat, game_time: Ms) {
        if self.streams[seat].entries.iter().rev().all(|entry| entry.2 != GameCommand::GiveUp) {
            self.log_now(seat, GameCommand::GiveUp, game_time);
        }
    }
}

impl<G: Multiplayer> AnyServerMatch for ServerMatch<G> {
    fn receive(&mut self, seat: Seat, batch: ActionBatch, now: Ms) {
        self.receive_batch(seat, batch, now);
    }

    fn resign(&mut self, seat: Seat, now: Ms) {
        if !self.settled.is_over() {
            self.seats[seat.index()].control = SeatControl::Resigns;
            self.log_resignation(seat, self.clock.read(now));
            self.stored_at = None;
            self.resume(Some(seat), now);
        }
    }

    fn hand_to_bot(&mut self, seat: Seat, now: Ms) {
        let server_seat = &mut self.seats[seat.index()];
        if server_seat.control == SeatControl::Player && !self.settled.is_over() {
            server_seat.control = SeatControl::Bot;
            server_seat.bot = ServerBot::Unused;
            self.is_latest_stale = true;
            self.catch_seat_up(seat, self.clock.read(now));
        }
    }

    fn hand_to_player(&mut self, seat: Seat, now: Ms) {
        if self.seats[seat.index()].control != SeatControl::Resigns && !self.settled.is_over() {
            self.seats[seat.index()].control = SeatControl::Player;
            self.resume(Some(seat), now);
        }
    }

    fn finish_search(&mut self, search: FinishedSearch) {
        if let Some(seat) = self.seats.iter_mut().find(|seat| seat.bot.is_waiting_for(&search)) {
            seat.bot.finish_search(search);
        }
    }

    fn control(&self, seat: Seat) -> SeatControl {
        self.seats[seat.index()].control
    }

    fn points(&self) -> Option<Vec<u32>> {
        self.settled.is_over().then(|| match_points(&self.settled.play))
    }

    fn update(&mut self, attendance: Attendance, now: Ms) -> MatchOutput {
        if !self.settled.is_over() && self.clock.follow(attendance, now) {
            self.resume(None, now);
        }
        if self.clock.is_running(now) {
            let game_time = self.clock.read(now);
            if game_time >= limits::LONGEST_MATCH {
                for seat in self.seats_with(|control| control != SeatControl::Resigns) {
                    self.resign(seat, now);
                }
            }
            self.take_over_late_seats(game_time, now);
            self.run_bots(game_time);
            self.settle(now);
        }
        self.take_output(now)
    }

    fn catch_up(&self, seat: Option<Seat>, now: Ms) -> Vec<Reply> {
        self.whole_match(seat, now)
    }

    fn whole_record(&self) -> StoredActions {
        self.record_from(|_| 0)
    }

    fn restore(&mut self, record: StoredActions) -> Option<()> {
        for message in &record.streams {
            self.streams.apply(message)?;
        }
        for seat in &mut self.seats {
            seat.undelivered.clear();
        }
        for (seat, text) in record.undelivered {
            let seat = self.seats.get_mut(usize::from(seat.0).checked_sub(1)?)?;
            seat.undelivered.push((0, parse_action::<G>(&text)?));
        }
        Some(())
    }

    fn finish_restoring(&mut self) {
        self.settled.advance(&self.streams, |_| false);
        self.settled.play.take_log();
        self.is_latest_stale = true;
        if !self.shares_board {
            self.latest = self.settled.with_boards_advanced(&self.streams);
        }
        let ends = self.streams.ends();
        self.clock = ServerClock::stopped_at(ends.iter().map(|&(_, until)| until).max().unwrap_or(0));
        for (seat, &(length, until)) in self.streams.seats().zip(&ends) {
            let has_resigned = self.streams[seat].entries.iter().any(|entry| entry.2 == GameCommand::GiveUp);
            let seat = &mut self.seats[seat.index()];
            seat.relayed = (length, until);
            seat.stored_length = length;
            if has_resigned {
                seat.control = SeatControl::Resigns;
            }
        }
        self.stored_at = Some(0);
    }
}
