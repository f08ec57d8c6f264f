//! What the players of a room agree on, as the protocol writes it.

use recess_rules::{
    GameId, MatchPlan, Multiplayer, Party, Player, Playthrough, RawRon, Seat, Setup,
    checkers::{self, Checkers, Colour, HopRule, Skill},
    for_game,
};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::limits;

/// The first clients knew only checkers, so its options are fields here, and `bots` has at least its six seats.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct MatchSettings {
    pub seats: u8,
    pub hop: HopRule,
    pub teams: bool,
    pub turn: Seat,
    pub anti_blocking: bool,
    /// `bots`, `colours` and `handicaps` are indexed by seat.
    pub bots: Vec<Option<Skill>>,
    pub colours: [Colour; 6],
    pub clock_seconds: Option<u16>,
    pub seed: u64,
    pub position: Option<String>,
    pub game: GameId,
    /// The options of any other game. Those that are left out have their defaults.
    pub options: Map<String, Value>,
    /// `None` means the usual number for the mode.
    pub wins: Option<u8>,
    pub handicaps: Vec<u8>,
    /// The version of the rules, so that a stored round keeps its meaning.
    pub rules: u16,
}

impl Default for MatchSettings {
    fn default() -> Self {
        let checkers::Options { seats, hop, teams, turn, anti_blocking, bots, colours, .. } = Default::default();
        Self {
            seats,
            hop,
            teams,
            turn,
            anti_blocking,
            bots: bots.into(),
            colours,
            clock_seconds: None,
            seed: 0,
            position: None,
            game: GameId::Checkers,
            options: Map::new(),
            wins: None,
            handicaps: Vec::new(),
            rules: Setup::<()>::NEWEST_RULES,
        }
    }
}

impl MatchSettings {
    pub fn new(plan: &MatchPlan, seed: u64) -> Self {
        let mut settings = Self { seed, ..Self::default() };
        settings.set_plan(plan);
        settings
    }

    pub fn set_plan(&mut self, plan: &MatchPlan) {
        let players = &plan.party.players;
        self.game = plan.game;
        self.position.clone_from(&plan.position);
        self.seats = plan.party.seat_count();
        self.teams = plan.party.teams;
        self.wins = Some(plan.party.wins);
        self.handicaps = players.iter().map(|player| player.handicap).collect();
        self.bots = players.iter().map(|player| player.bot?.try_into().ok()).collect();
        self.bots.resize(self.bots.len().max(self.colours.len()), None);
        self.options.clear();
        if plan.game == GameId::Checkers {
            let options = plan.options::<Checkers>();
            self.hop = options.hop;
            self.turn = if plan.party.has_seat(options.turn) { options.turn } else { Seat::FIRST };
            self.anti_blocking = options.anti_blocking;
            self.colours = options.colours;
        } else {
            self.options = for_game!(plan.game, G => fields_of(plan.options::<G>()));
        }
    }

    /// Returns `None` if the options cannot be read.
    pub fn plan(&self) -> Option<MatchPlan> {
        let (options, default_wins) = if self.game == GameId::Checkers {
            (RawRon::of(&self.checkers_options()), 1)
        } else {
            for_game!(self.game, G => {
                let mut fields = fields_of(G::match_options(""));
                fields.extend(self.options.clone());
                let options = serde_json::from_value(fields.into()).ok()?;
                (RawRon::of(&options), G::default_wins(&options))
            })
        };
        let mut party = Party::new(self.seats, self.wins.unwrap_or(default_wins));
        party.teams = self.teams;
        party.is_online = true;
        for (seat, player) in party.seats().zip(&mut party.players) {
            let handicap = self.handicaps.get(seat.index()).copied().unwrap_or(0);
            *player = Player { name: String::new(), bot: self.bot(seat).map(u8::from), handicap };
        }
        Some(MatchPlan { game: self.game, options, position: self.position.clone(), party })
    }

    pub fn is_real_time(&self) -> bool {
        for_game!(self.game, G => <G as recess_rules::Game>::TIMED)
    }

    pub fn bot(&self, seat: Seat) -> Option<Skill> {
        self.bots.get(seat.index()).copied().flatten()
    }

    pub fn all_seats(&self) -> impl Iterator<Item = Seat> + Clone + use<> {
        (1..=self.seats).map(Seat)
    }

    /// The seats that no bot has.
    pub fn people(&self) -> impl Iterator<Item = Seat> {
        self.all_seats().filter(|&seat| self.bot(seat).is_none())
    }

    pub fn is_playable(&self) -> bool {
        let has_good_clock = self.clock_seconds.is_none_or(|seconds| limits::MOVE_CLOCK_SECONDS.contains(&seconds));
        let has_good_lists = (self.colours.len()..=Party::MAX_SEATS).contains(&self.bots.len())
            && self.handicaps.len() <= Party::MAX_SEATS;
        let has_good_turn = self.game != GameId::Checkers || (1..=self.seats).contains(&self.turn.0);
        has_good_clock && has_good_lists && has_good_turn && for_game!(self.game, G => self.start::<G>().is_some())
    }

    /// Returns `None` if the settings are invalid, or for another game.
    pub fn start<G: Multiplayer>(&self) -> Option<Playthrough<G>> {
        Playthrough::start(self.setup::<G>(self.plan()?)?).ok()
    }

    /// The settings of one round. A head start in checkers is in their position, which every client can read.
    pub(crate) fn for_round(&self, number: u32) -> Option<Self> {
        let mut settings = Self { seed: self.seed.wrapping_add((number - 1).into()), ..self.clone() };
        if let Some(setup) = settings.setup::<Checkers>(self.plan()?) {
            settings.position = setup.position;
            settings.handicaps.clear();
        }
        Some(settings)
    }

    pub(crate) fn setup<G: Multiplayer>(&self, plan: MatchPlan) -> Option<Setup<G::Options>> {
        if self.game != G::ID {
            return None;
        }
        let setup = Setup { rules: self.rules, ..plan.setup::<G>(self.seed).ok()? };
        (!G::is_slow_to_deal(&setup)).then_some(setup)
    }

    fn checkers_options(&self) -> checkers::Options {
        let &Self { hop, turn, anti_blocking, colours, .. } = self;
        checkers::Options { hop, turn, anti_blocking, colours, ..Default::default() }
    }
}

fn fields_of(options: impl Serialize) -> Map<String, Value> {
    match serde_json::to_value(options) {
        Ok(Value::Object(fields)) => fields,
        _ => Map::new(),
    }
}
