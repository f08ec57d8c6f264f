//! The matches of Lianliankan: the rounds of a race, and one board for two.

use super::{
    Action, BoardEvent, Event, FOG_DURATION, InitialBoard, Link, Mode, Options, PlayerBoard, Shift, Special,
    board::tiles,
    bot::RaceBot,
    dealer::{MAX_QUICK_CELLS, MAX_QUICK_SPECIAL_CELLS},
};
use crate::common::{
    GameOptions, InputError, MatchState, Ms, Multiplayer, Party, Seat, SeatController, Setup, StepContext, tr,
};

impl Multiplayer for Link {
    const MATCH_MODES: &[&str] = &["race", "coop"];
    const SKILLS: u8 = 3;
    const CLIENT_BOT_SKILL: u8 = 3;

    fn match_options(mode: &str) -> Options {
        Options { mode: mode.parse().unwrap_or(Mode::Race), ..Options::default() }
    }

    fn seat_counts(options: &Options) -> &'static [u8] {
        match options.mode {
            Mode::Race => &[2, 3, 4, 5, 6],
            Mode::Coop => &[2],
            _ => &[],
        }
    }

    fn is_slow_to_deal(setup: &Setup<Options>) -> bool {
        let is_special = |symbol| Special::from_symbol(symbol).is_some_and(|special| special != Special::Plain);
        let board = setup.position.as_ref().filter(|_| setup.options.position_is_board());
        board.is_some_and(|text| text.len() > MAX_QUICK_SPECIAL_CELLS && text.contains(is_special))
            || board.map_or(setup.options.size().area(), String::len) > MAX_QUICK_CELLS
    }

    fn bot(setup: &Setup<Options>, seat: Seat, skill: u8) -> Option<Box<dyn SeatController<Self>>> {
        Some(Box::new(RaceBot::new(setup.seed, seat, skill)?))
    }

    fn match_state_mut(&mut self) -> Option<&mut MatchState> {
        self.match_state.as_mut()
    }

    fn shares_board(&self) -> bool {
        self.options.mode == Mode::Coop
    }

    fn action_text(action: Action) -> String {
        match action {
            Action::Pick(cell) => format!("pick {} {}", cell.row, cell.col),
            Action::Deselect => "deselect".into(),
            Action::Hint => "hint".into(),
            Action::Show([first, second]) => format!("show {} {} {} {}", first.row, first.col, second.row, second.col),
            Action::Shuffle => "shuffle".into(),
            Action::Bomb => "bomb".into(),
            Action::Fog => "fog".into(),
        }
    }
}

/// Without a party, a race is against the bot that the options name, and `coop` is for two people.
pub(super) fn match_state_of(setup: &Setup<Options>) -> Result<Option<MatchState>, InputError> {
    let options = setup.options;
    let mut party = Party::new(2, 1);
    if let Some(given) = &setup.party {
        given.check::<Link>(&options)?;
        party.clone_from(given);
    } else if options.mode == Mode::Race {
        party.players[1].bot = Some(options.rival as u8 + 1);
    }
    match options.mode {
        Mode::Race => Ok(Some(MatchState::new(&party))),
        // One player's match would move the tile that the other is about to pick.
        Mode::Coop if options.shift != Shift::None => Err(tr!("link-coop-no-shift").into()),
        Mode::Coop => Ok(Some(MatchState::cooperative(&party))),
        _ => Ok(None),
    }
}

impl Link {
    /// The seat whose next round is dealt first, and when.
    pub(super) fn next_deal(&self) -> Option<(Ms, Seat)> {
        let state = self.match_state.as_ref()?;
        state.running_seats().filter_map(|seat| Some((state.next_round_due(seat)?, seat))).min()
    }

    /// A seat's fogs go to each of its opponents in turn.
    pub(super) fn send_fog(&mut self, context: &mut StepContext<Event>) {
        let sender = &mut self.sides[self.acting_seat.index()];
        let turn = sender.fogs_sent;
        sender.fogs_sent += 1;
        if let Some(target) =
            self.match_state.as_ref().and_then(|state| state.opponents(self.acting_seat).cycle().nth(turn))
        {
            self.sides[target.index()].fogged_until = context.now + FOG_DURATION;
            context.emit(Event(target, BoardEvent::Fogged));
        }
    }

    pub(super) fn deal_next_round(&mut self, context: &mut StepContext<Event>) {
        let Some(state) = &mut self.match_state else { return };
        let seat = self.acting_seat;
        state.begin_round(seat);
        let board = match &self.given_board {
            Some(board) => (**board).clone(),
            None => InitialBoard::of_level(self.options, self.seed, &self.map, state.round()).board,
        };
        let fresh = PlayerBoard::new(self.options.mode, self.options.shift, board, self.seed);
        let score = self.sides[seat.index()].score;
        self.sides[seat.index()] = fresh.with_handicap(state.party().player(seat).handicap);
        self.sides[seat.index()].score = score;
        context.emit(Event(seat, BoardEvent::Dealt));
    }

    /// Runs after the acting seat has changed its board, or has given up.
    pub(super) fn judge_match(&mut self, now: Ms) {
        let acting = self.acting_seat.index();
        if self.shares_board() {
            let board = self.sides[acting].board.clone();
            self.sides[1 - acting].follow_partner(board);
        }
        let Some(state) = &mut self.match_state else { return };
        if self.sides[acting].is_cleared() && state.is_playing(self.acting_seat) {
            state.finish(self.acting_seat);
        }
        self.outcome = state.judge(now, |seat| u64::MAX - tiles(self.sides[seat.index()].board()).count() as u64);
    }
}
