//! Each seat's commands, and the game that they make together.

use std::ops::{Index, IndexMut, Range};

use recess_rules::{AnyPlaythrough, LogEntry, MatchState, Ms, Multiplayer, Playthrough, Seat, Status};

use super::messages::{SeatActions, command_text, parse_command};
use crate::limits;

pub(super) struct Stream<G: Multiplayer> {
    pub entries: Vec<LogEntry<G::Action>>,
    /// No command will be added with an earlier time.
    pub until: Ms,
}

pub(super) struct Streams<G: Multiplayer>(Vec<Stream<G>>);

impl<G: Multiplayer> Index<Seat> for Streams<G> {
    type Output = Stream<G>;

    fn index(&self, seat: Seat) -> &Stream<G> {
        &self.0[seat.index()]
    }
}

impl<G: Multiplayer> IndexMut<Seat> for Streams<G> {
    fn index_mut(&mut self, seat: Seat) -> &mut Stream<G> {
        &mut self.0[seat.index()]
    }
}

impl<G: Multiplayer> Streams<G> {
    pub fn new(seats: u8) -> Self {
        Self((0..seats).map(|_| Stream { entries: Vec::new(), until: 0 }).collect())
    }

    pub fn seats(&self) -> impl Iterator<Item = Seat> + use<G> {
        (1..=self.0.len() as u8).map(Seat)
    }

    /// Each seat's length and `until`.
    pub fn ends(&self) -> Vec<(usize, Ms)> {
        self.0.iter().map(|stream| (stream.entries.len(), stream.until)).collect()
    }

    pub fn message(&self, seat: Seat, range: Range<usize>, now: Ms) -> SeatActions {
        let start = range.start;
        let actions = self[seat].entries[range].iter().map(|entry| (entry.0, command_text::<G>(entry.2))).collect();
        SeatActions { seat, start, actions, until: self[seat].until, now }
    }

    /// Replaces the end of a stream. Returns `None` if the message cannot be right.
    pub fn apply(&mut self, message: &SeatActions) -> Option<()> {
        let stream = self.0.get_mut(usize::from(message.seat.0).checked_sub(1)?)?;
        let length = message.start.checked_add(message.actions.len())?;
        let longest = 2 * limits::LONGEST_MATCH;
        if message.start > stream.entries.len()
            || length as Ms > longest / limits::MS_PER_ACTION
            || message.until > longest
        {
            return None;
        }
        stream.entries.truncate(message.start);
        for (at, text) in &message.actions {
            stream.entries.push(LogEntry((*at).min(message.until), message.seat, parse_command::<G>(text)?));
        }
        stream.until = message.until;
        Some(())
    }
}

/// The game up to the time at which every seat's commands are known.
#[derive(Clone)]
pub(super) struct SettledGame<G: Multiplayer> {
    pub play: Playthrough<G>,
    /// How many of each seat's commands it has had.
    pub lengths: Vec<usize>,
}

impl<G: Multiplayer> SettledGame<G> {
    pub fn new(play: Playthrough<G>) -> Self {
        Self { lengths: vec![0; play.party().map_or(0, |party| party.players.len())], play }
    }

    pub fn is_over(&self) -> bool {
        self.play.status() != Status::Playing
    }

    pub fn rounds_played(&self) -> u8 {
        self.play.match_state().map_or(0, MatchState::rounds_played)
    }

    /// Plays what is settled, up to the end or to the first step after which `should_stop`.
    /// A command that the rules refuse is skipped, and its seat is returned.
    pub fn advance(&mut self, streams: &Streams<G>, should_stop: impl Fn(&Self) -> bool) -> Vec<Seat> {
        let limit = streams.0.iter().map(|stream| stream.until).min().unwrap_or(0);
        let mut refused = Vec::new();
        while !self.is_over() && !should_stop(self) {
            let heads = streams.seats().filter_map(|seat| streams[seat].entries.get(self.lengths[seat.index()]));
            let next = heads.filter(|entry| entry.0 < limit).min_by_key(|entry| (entry.0, entry.1)).copied();
            if self.play.take_step(next.map_or(limit, |entry| entry.0)) {
                continue;
            }
            let Some(entry) = next else { break };
            self.lengths[entry.1.index()] += 1;
            if !self.play.play_entry(entry) {
                refused.push(entry.1);
            }
        }
        refused
    }

    /// A seat's commands that are not settled yet.
    pub fn rest_of<'a>(&self, streams: &'a Streams<G>, seat: Seat) -> &'a [LogEntry<G::Action>] {
        streams[seat].entries.get(self.lengths[seat.index()]..).unwrap_or_default()
    }

    /// For a shared board: the game with the unsettled commands, and any others, pending in the order of play.
    pub fn with_rest_pending(&self, streams: &Streams<G>, others: &[LogEntry<G::Action>]) -> Playthrough<G> {
        let mut rest: Vec<_> =
            streams.seats().flat_map(|seat| self.rest_of(streams, seat)).chain(others).copied().collect();
        rest.sort_by_key(|entry| (entry.0, entry.1));
        self.play.clone().with_pending(rest)
    }

    /// For separate boards: the game with each board as far as its own stream goes.
    pub fn with_boards_advanced(&self, streams: &Streams<G>) -> Playthrough<G> {
        let mut play = self.play.clone();
        for seat in streams.seats() {
            play.switch_to(seat);
            for &entry in self.rest_of(streams, seat) {
                play.play_entry(entry);
            }
            play.advance_to(streams[seat].until);
            // What was sent by then has been passed on already.
            play.take_delivery(seat, &[]);
        }
        play.take_log();
        play
    }
}
