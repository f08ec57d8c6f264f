//! A room and its clients on a manual clock, joined by connections that delay, stall and drop.

use std::collections::VecDeque;

use recess_net::{
    Key, MatchSettings, MemberId,
    client::{
        ClientEvent, RoomReplica,
        bot::{AnyRealTimeBot, next_request, real_time_bot},
    },
    protocol::{JoinMode, Refusal, Reply, Request, to_json},
    room::{Applicant, JournalRecord, Room},
};
use recess_rules::{
    AnyPlaythrough, GameId, MatchPlan, Ms, SeededRng,
    checkers::{Skill, bot::Bot},
};

const FRAME: Ms = 10;
/// A server syncs what is not urgent this often.
const SYNC_INTERVAL: Ms = 200;

pub fn settings(game: GameId, mode: &str, seats: u8, seed: u64) -> MatchSettings {
    let mut plan = MatchPlan::new(game);
    plan.change_mode(game, mode);
    plan.set_seat_count(seats);
    plan.party.wins = 1;
    MatchSettings::new(&plan, seed)
}

pub fn applicant(number: usize) -> Applicant {
    let token = Key([number as u8; 16]);
    Applicant { token, name: format!("p{number}"), join_mode: JoinMode::Any, is_invited: true, knows_all_games: true }
}

/// One direction of a connection, which keeps its messages in order.
#[derive(Default)]
struct Pipe(VecDeque<(Ms, String)>);

impl Pipe {
    fn take(&mut self, now: Ms) -> Option<String> {
        self.0.pop_front_if(|(due, _)| *due <= now).map(|(_, message)| message)
    }
}

#[derive(Default)]
pub struct SimulatedClient {
    pub replica: RoomReplica,
    /// Without this it is still ready for the first game, but makes no move and sends no batch.
    pub is_bot: bool,
    bot: Option<(u32, Box<dyn AnyRealTimeBot>)>,
    member: Option<MemberId>,
    up: Pipe,
    down: Pipe,
    pub stalled_until: Ms,
    last_lobby_request: Option<Request>,
    pub sent: Vec<Request>,
    pub received: Vec<Reply>,
}

impl SimulatedClient {
    pub fn refusals(&self) -> Vec<Refusal> {
        self.received
            .iter()
            .filter_map(|reply| if let Reply::Refused { reason } = reply { Some(*reason) } else { None })
            .collect()
    }

    pub fn is_connected(&self) -> bool {
        self.member.is_some()
    }
}

pub struct Simulation {
    pub room: Room,
    pub now: Ms,
    pub clients: Vec<SimulatedClient>,
    pub rng: SeededRng,
    /// Each message takes half of the round trip, give or take the jitter.
    pub round_trip: Ms,
    pub jitter: Ms,
    journal: Vec<JournalRecord>,
    synced_records: usize,
}

impl Simulation {
    /// Every seat without a bot gets a client. They sit in order, since they join in order.
    pub fn new(settings: MatchSettings) -> Self {
        let people = settings.people().count();
        let mut simulation = Self {
            rng: SeededRng::new(settings.seed),
            room: Room::new("main", settings, 0),
            now: 0,
            clients: Vec::new(),
            round_trip: 150,
            jitter: 30,
            journal: Vec::new(),
            synced_records: 0,
        };
        for _ in 0..people {
            simulation.add_client(applicant(simulation.clients.len()));
        }
        simulation
    }

    pub fn add_client(&mut self, applicant: Applicant) -> usize {
        let member = Some(self.room.join(applicant).unwrap());
        self.clients.push(SimulatedClient { member, is_bot: true, ..Default::default() });
        self.update_room();
        self.clients.len() - 1
    }

    fn arrival(&mut self) -> Ms {
        self.now + self.round_trip / 2 + self.rng.below(2 * self.jitter as usize + 1) as Ms - self.jitter
    }

    pub fn send(&mut self, client: usize, request: Request) {
        let arrival = self.arrival();
        let client = &mut self.clients[client];
        client.replica.track_request(&request);
        if client.is_connected() {
            client.up.0.push_back((arrival, to_json(&request)));
        }
        client.sent.push(request);
    }

    /// What was on its way is lost.
    pub fn drop_client(&mut self, index: usize) {
        let client = &mut self.clients[index];
        let Some(member) = client.member.take() else { return };
        client.up.0.clear();
        client.down.0.clear();
        client.replica.apply_event(&ClientEvent::Dropped, self.now).unwrap();
        self.room.mark_dropped(member, self.now);
        self.update_room();
    }

    pub fn reconnect(&mut self, index: usize) {
        self.clients[index].member = self.room.rejoin(applicant(index).token, self.now);
        self.update_room();
    }

    /// Kills the server, which loses all that it had not synced, and starts it again. Nobody is connected then.
    pub fn restart(&mut self) {
        self.journal.truncate(self.synced_records);
        let mut restored = Room::new("main", MatchSettings::default(), self.now);
        for record in &self.journal {
            assert!(restored.restore(serde_json::from_str(&to_json(record)).unwrap()), "{record:?}");
        }
        restored.finish_restoring();
        let journal: Vec<_> = restored.records().collect();
        for index in 0..self.clients.len() {
            let client = &mut self.clients[index];
            *client =
                SimulatedClient { member: None, up: Pipe::default(), down: Pipe::default(), ..std::mem::take(client) };
            client.replica.apply_event(&ClientEvent::Dropped, self.now).unwrap();
        }
        self.synced_records = journal.len();
        self.journal = journal;
        self.room = restored;
    }

    fn update_room(&mut self) {
        let output = self.room.update(self.now);
        let must_sync = self.now.is_multiple_of(SYNC_INTERVAL) || output.records.iter().any(JournalRecord::is_urgent);
        self.journal.extend(output.records);
        if must_sync {
            self.synced_records = self.journal.len();
        }
        for (recipients, reply) in output.replies {
            for index in 0..self.clients.len() {
                if self.clients[index].member.is_some_and(|member| recipients.includes(member, self.room.state())) {
                    let arrival = self.arrival();
                    self.clients[index].down.0.push_back((arrival, to_json(&reply)));
                }
            }
        }
        for search in output.bot_searches {
            self.room.finish_search(search.run(), self.now);
        }
        if let Some(request) = output.bot_request {
            let chosen = request.bot.choose(&request.game, &Default::default()).unwrap();
            self.room.apply_bot_move(request.position, chosen, self.now);
        }
    }

    fn update_client(&mut self, index: usize) {
        let now = self.now;
        if now >= self.clients[index].stalled_until {
            while let Some((member, text)) = self.clients[index].member.zip(self.clients[index].up.take(now)) {
                self.room.handle_request(member, serde_json::from_str(&text).unwrap(), now);
                self.update_room();
            }
            while let Some(text) = self.clients[index].down.take(now) {
                let reply: Reply = serde_json::from_str(&text).unwrap();
                let client = &mut self.clients[index];
                if matches!(reply, Reply::Welcome { .. }) {
                    client.last_lobby_request = None;
                }
                client.received.push(reply.clone());
                if let Some(again) = client.replica.apply_event(&ClientEvent::Reply(reply), now).expect(&text) {
                    self.send(index, again);
                }
            }
        }
        let client = &mut self.clients[index];
        let round = client.replica.round().map(|round| round.number);
        if client.bot.as_ref().map(|(number, _)| *number) != round {
            client.bot = round.zip(real_time_bot(&client.replica, None));
        }
        let batch =
            client.bot.as_mut().filter(|_| client.is_bot).and_then(|(_, bot)| bot.update(&mut client.replica, now));
        let may_ask = client.is_bot || client.replica.round().is_none();
        let request = next_request(&client.replica, &Bot::new(Skill::DEFAULT, 0)).filter(|_| may_ask);
        let is_new = request.is_some() && request != client.last_lobby_request;
        if is_new {
            client.last_lobby_request.clone_from(&request);
        }
        for request in batch.into_iter().chain(request.filter(|_| is_new)) {
            self.send(index, request);
        }
    }

    pub fn wait(&mut self, duration: Ms) {
        for _ in 0..duration / FRAME {
            self.now += FRAME;
            for index in 0..self.clients.len() {
                self.update_client(index);
            }
            self.update_room();
        }
    }

    #[track_caller]
    pub fn wait_until(&mut self, has_happened: impl Fn(&Self) -> bool) {
        let deadline = self.now + 30 * 60_000;
        while !has_happened(self) {
            assert!(self.now < deadline, "{:?}", self.room.state());
            self.wait(FRAME);
        }
    }

    pub fn wait_for_start(&mut self) {
        self.wait_until(|simulation| {
            let is_running = |client: &SimulatedClient| {
                client
                    .replica
                    .real_time
                    .as_ref()
                    .is_some_and(|real_time| real_time.countdown(simulation.now) == Some(0))
            };
            simulation.clients.iter().all(is_running)
        });
    }

    pub fn is_over(&self) -> bool {
        self.room.state().round.as_ref().is_some_and(|round| round.over)
    }

    /// Returns the first client's copy of the match, once all have theirs.
    pub fn finish(&mut self) -> Box<dyn AnyPlaythrough> {
        self.wait_until(|simulation| {
            simulation.clients.iter().all(|client| !client.is_connected() || client.replica.finished().is_some())
        });
        self.clients.iter().find_map(|client| client.replica.finished()).unwrap().duplicate()
    }

    pub fn scores(&self) -> Vec<u32> {
        self.room.state().members.iter().map(|member| member.score).collect()
    }
}
