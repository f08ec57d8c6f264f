//! The thread that owns every room.

use std::{
    collections::HashMap,
    io,
    net::IpAddr,
    sync::mpsc::Receiver,
    time::{Duration, Instant},
};

use recess_net::{
    MemberId, Site, limits,
    protocol::{DisconnectReason, Hello, Reply, Request, to_json},
    real_time::FinishedSearch,
    room::{Applicant, PositionId, Room},
};
use recess_rules::{Ms, checkers::Move};
use serde_json::json;
use tokio::sync::mpsc::{self, error::TrySendError};
use tokio_tungstenite::tungstenite::Utf8Bytes;

use crate::{
    Log,
    address_limit::{AddressLimit, AddressPermit},
    admission::{Admission, Listener, Peer, Policy, checked_name},
    bot_thread::BotThreads,
    journal::Journal,
    metrics::Metrics,
};

/// How often clocks, grace periods and expiry are checked, and real-time rounds are synced to disk.
const TICK: Duration = Duration::from_millis(200);
/// How often the bots of real-time rounds play.
const BOT_TICK: Duration = Duration::from_millis(25);
/// Batches are limited so that replies go out even while requests never stop coming.
const MAX_BATCH: usize = 512;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct ConnectionId(pub u64);

/// A connection closes once the manager has dropped its outbox.
type Outbox = mpsc::Sender<Utf8Bytes>;

pub(super) enum ManagerEvent {
    Hello(ConnectionId, Peer, Box<Hello>, Outbox),
    Request(ConnectionId, Request),
    Disconnected(ConnectionId),
    /// A connection has turned its client away by itself.
    Refused(IpAddr, DisconnectReason),
    BotMove {
        room: String,
        position: PositionId,
        chosen: Move,
    },
    SearchFinished {
        room: String,
        search: FinishedSearch,
    },
    Ping(ConnectionId, Duration),
    SiteOpened(Site, Listener),
    CloseRooms,
    Stop,
}

struct ConnectedMember {
    connection: ConnectionId,
    member: MemberId,
    listener: Listener,
    outbox: Outbox,
}

pub(super) struct RoomManager {
    rooms: HashMap<String, Room>,
    /// The connected members of each room. `connections` has the same members by connection.
    clients: HashMap<String, Vec<ConnectedMember>>,
    connections: HashMap<ConnectionId, (String, MemberId)>,
    /// The replies that will be sent after the next sync.
    queued_replies: Vec<(ConnectionId, Outbox, Utf8Bytes)>,
    journal: Journal,
    policy: Policy,
    bots: BotThreads,
    /// The rooms that have real-time bots, as of the last tick.
    rooms_with_bots: Vec<String>,
    /// Each room that a visitor has created since the start counts against their address.
    visitors_rooms: HashMap<String, AddressPermit>,
    rooms_per_address: AddressLimit,
    metrics: Metrics,
    log: Log,
    started: Instant,
}

impl RoomManager {
    pub fn new(
        rooms: HashMap<String, Room>,
        journal: Journal,
        policy: Policy,
        bots: BotThreads,
        metrics: Metrics,
        log: Log,
    ) -> Self {
        log(json!({ "event": "rooms-restored", "rooms": rooms.len() }));
        Self {
            rooms,
            clients: HashMap::new(),
            connections: HashMap::new(),
            queued_replies: Vec::new(),
            journal,
            policy,
            bots,
            rooms_with_bots: Vec::new(),
            visitors_rooms: HashMap::new(),
            rooms_per_address: AddressLimit::new(limits::ROOMS_PER_ADDRESS),
            metrics,
            log,
            started: Instant::now(),
        }
    }

    pub fn run(mut self, events: &Receiver<ManagerEvent>) -> io::Result<()> {
        let mut next_tick = Instant::now();
        let mut next_bot_tick = next_tick;
        loop {
            let next_due = if self.rooms_with_bots.is_empty() { next_tick } else { next_tick.min(next_bot_tick) };
            let first = events.recv_timeout(next_due.saturating_duration_since(Instant::now()));
            let mut batch = first.into_iter().chain(events.try_iter()).take(MAX_BATCH);
            let keep_running = batch.all(|event| self.handle(event));
            let is_tick = Instant::now() >= next_tick;
            if is_tick {
                next_tick = Instant::now() + TICK;
                self.update_all_rooms();
                self.update_metrics();
            } else if Instant::now() >= next_bot_tick {
                next_bot_tick = Instant::now() + BOT_TICK;
                for name in self.rooms_with_bots.clone() {
                    self.update_room(&name, |_, _| {});
                }
            }
            if is_tick || !keep_running || self.journal.has_urgent_lines() {
                self.journal.sync(self.rooms.iter())?;
            }
            for (connection, outbox, text) in std::mem::take(&mut self.queued_replies) {
                // A closed connection reports that itself, after its last requests. One of those may be `leave`.
                if let Err(TrySendError::Full(_)) = outbox.try_send(text) {
                    self.handle_disconnect(connection);
                }
            }
            if !keep_running {
                return Ok(());
            }
        }
    }

    fn now(&self) -> Ms {
        self.started.elapsed().as_millis() as Ms
    }

    /// Returns false if the manager must stop.
    fn handle(&mut self, event: ManagerEvent) -> bool {
        match event {
            ManagerEvent::Hello(connection, peer, hello, outbox) => {
                if let Err(reason) = self.handle_hello(connection, peer, *hello, outbox.clone()) {
                    self.record_refusal(peer.address, reason);
                    self.queue_reply(connection, outbox, &Reply::Goodbye { reason });
                }
            }
            ManagerEvent::Request(connection, request) => {
                if let Some((name, member)) = self.connections.get(&connection).cloned() {
                    self.update_room(&name, |room, now| room.handle_request(member, request, now));
                }
            }
            ManagerEvent::Refused(address, reason) => self.record_refusal(address, reason),
            ManagerEvent::Disconnected(connection) => self.handle_disconnect(connection),
            ManagerEvent::BotMove { room, position, chosen } => {
                self.update_room(&room, |room, now| room.apply_bot_move(position, chosen, now))
            }
            ManagerEvent::SearchFinished { room, search } => {
                self.update_room(&room, |room, now| room.finish_search(search, now))
            }
            ManagerEvent::Ping(connection, ping) => {
                if let Some((name, member)) = self.connections.get(&connection).cloned() {
                    self.update_room(&name, |room, _| room.set_ping(member, ping.as_millis() as Ms));
                }
            }
            ManagerEvent::SiteOpened(site, listener) => {
                self.policy.site = Some((site, listener));
                for room in self.rooms.values_mut() {
                    room.send_invites();
                }
                self.update_all_rooms();
            }
            ManagerEvent::CloseRooms => {
                for room in self.rooms.values_mut() {
                    room.close(DisconnectReason::Closed);
                }
                self.update_all_rooms();
            }
            ManagerEvent::Stop => return false,
        }
        true
    }

    fn handle_hello(
        &mut self,
        connection: ConnectionId,
        peer: Peer,
        hello: Hello,
        outbox: Outbox,
    ) -> Result<(), DisconnectReason> {
        let (name, admission) = self.policy.admit(&hello, peer.listener, &self.rooms)?;
        let Hello { token, join_mode, knows_all_games, .. } = hello;
        let is_invited = !matches!(admission, Admission::Knocking);
        let applicant = Applicant { token, name: checked_name(&hello.name)?, join_mode, is_invited, knows_all_games };
        let now = self.now();
        let member = match (&admission, self.rooms.get_mut(&name)) {
            (Admission::Member, Some(room)) => {
                let member = room.rejoin(token, now).ok_or(DisconnectReason::Gone)?;
                if knows_all_games {
                    room.allow_all_games(member);
                }
                member
            }
            (Admission::Invited | Admission::Knocking, Some(room)) => room.join(applicant)?,
            (Admission::Member | Admission::Invited | Admission::Knocking, None) => return Err(DisconnectReason::Gone),
            (Admission::CreatesAsOperator | Admission::CreatesAsVisitor, _) => {
                if !hello.settings.is_playable() {
                    return Err(DisconnectReason::BadTerms);
                }
                if self.rooms.len() >= limits::ROOMS {
                    return Err(DisconnectReason::ServerFull);
                }
                let mut room = Room::new(&name, hello.settings, now);
                let member = room.join(applicant)?;
                if admission == Admission::CreatesAsVisitor {
                    let has_space = self.rooms.len() < limits::VISITORS_ROOMS;
                    let (true, Some(permit)) = (has_space, self.rooms_per_address.try_acquire(peer.address)) else {
                        return Err(DisconnectReason::ServerFull);
                    };
                    self.visitors_rooms.insert(name.clone(), permit);
                }
                (self.log)(json!({ "event": "room-opened", "room": name, "address": peer.address }));
                self.rooms.insert(name.clone(), room);
                member
            }
        };
        if let Some(earlier) = self.disconnect(&name, member) {
            self.queue_reply(
                earlier.connection,
                earlier.outbox,
                &Reply::Goodbye { reason: DisconnectReason::Replaced },
            );
        }
        self.connections.insert(connection, (name.clone(), member));
        let client = ConnectedMember { connection, member, listener: peer.listener, outbox };
        self.clients.entry(name.clone()).or_default().push(client);
        self.metrics.figures().admissions += 1;
        self.update_room(&name, |_, _| {});
        Ok(())
    }

    fn record_refusal(&self, address: IpAddr, reason: DisconnectReason) {
        (self.log)(json!({ "event": "refused", "reason": reason, "address": address }));
        *self.metrics.figures().refusals.entry(reason.into()).or_default() += 1;
    }

    fn handle_disconnect(&mut self, connection: ConnectionId) {
        if let Some((name, member)) = self.connections.get(&connection).cloned() {
            self.disconnect(&name, member);
            self.update_room(&name, |room, now| room.mark_dropped(member, now));
        }
    }

    fn disconnect(&mut self, room: &str, member: MemberId) -> Option<ConnectedMember> {
        let client = self.clients.get_mut(room)?.extract_if(.., |client| client.member == member).next()?;
        self.connections.remove(&client.connection);
        Some(client)
    }

    fn queue_reply(&mut self, connection: ConnectionId, outbox: Outbox, reply: &Reply) {
        self.queued_replies.push((connection, outbox, to_json(reply).into()));
    }

    fn update_all_rooms(&mut self) {
        let names: Vec<String> = self.rooms.keys().cloned().collect();
        for name in &names {
            self.update_room(name, |_, _| {});
        }
        self.rooms_with_bots = names;
        self.rooms_with_bots.retain(|name| self.rooms.get(name).is_some_and(Room::has_real_time_bots));
    }

    fn update_metrics(&self) {
        let mut figures = self.metrics.figures();
        figures.last_tick = Some(Instant::now());
        figures.rooms = self.rooms.len();
        figures.games_under_way = self.rooms.values().filter(|room| room.state().game_under_way().is_some()).count();
        figures.connected_members = self.connections.len();
    }

    /// Runs an action on a room, and passes the room's output to the journal, the connections and the bot thread.
    fn update_room(&mut self, name: &str, action: impl FnOnce(&mut Room, Ms)) {
        let now = self.now();
        let Some(room) = self.rooms.get_mut(name) else { return };
        action(room, now);
        let output = room.update(now);
        for record in &output.records {
            self.journal.append(name, record);
        }
        if let Some(request) = output.bot_request {
            _ = self.bots.moves.send((name.to_owned(), request));
        }
        for search in output.bot_searches {
            _ = self.bots.searches.send((name.to_owned(), search));
        }

        let clients = self.clients.get(name).map_or(&[][..], Vec::as_slice);
        for (recipients, reply) in &output.replies {
            let text = Utf8Bytes::from(to_json(reply));
            for client in clients.iter().filter(|client| recipients.includes(client.member, room.state())) {
                let text = match reply {
                    Reply::Invite { secret, .. } => to_json(&self.policy.invite(name, *secret, client.listener)).into(),
                    _ => text.clone(),
                };
                self.queued_replies.push((client.connection, client.outbox.clone(), text));
            }
        }
        let gone = clients.iter().map(|client| client.member).filter(|&member| room.state().member(member).is_none());
        let gone: Vec<MemberId> = gone.collect();
        let is_closed = room.is_closed();
        for member in gone {
            self.disconnect(name, member);
        }
        if is_closed {
            (self.log)(json!({ "event": "room-closed", "room": name }));
            self.visitors_rooms.remove(name);
            self.rooms.remove(name);
            self.clients.remove(name);
        }
    }
}
