//! The thread that owns every room.

use std::{
    collections::HashMap,
    io,
    sync::mpsc::{Receiver, Sender},
    time::{Duration, Instant},
};

use recess_net::{
    MemberId, Presence, limits,
    protocol::{DisconnectReason, Hello, Reply, Request, to_json},
    room::{BotMoveRequest, PositionId, Recipients, Room},
};
use recess_rules::{Ms, checkers::Move};
use tokio::sync::mpsc::{self, error::TrySendError};
use tokio_tungstenite::tungstenite::Utf8Bytes;

use crate::{
    admission::{Admission, Policy, checked_name},
    journal::Journal,
};

/// How often clocks, grace periods and expiry are looked at.
const TICK: Duration = Duration::from_millis(200);
/// So that replies go out even while requests never stop coming.
const LARGEST_BATCH: usize = 512;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct ConnectionId(pub u64);

/// A line hangs up once the hall has dropped this.
type Outbox = mpsc::Sender<Utf8Bytes>;

pub(super) enum ManagerEvent {
    Hello(ConnectionId, Box<Hello>, Outbox),
    Request(ConnectionId, Request),
    HungUp(ConnectionId),
    Answer { room: String, ply: PositionId, chosen: Move },
    CloseRooms,
    Stop,
}

struct ConnectedMember {
    line: ConnectionId,
    member: MemberId,
    outbox: Outbox,
}

pub(super) struct RoomManager {
    rooms: HashMap<String, Room>,
    /// Who is connected, by room and by line.
    callers: HashMap<String, Vec<ConnectedMember>>,
    lines: HashMap<ConnectionId, (String, MemberId)>,
    /// What will be sent after the next sync.
    held: Vec<(ConnectionId, Outbox, Utf8Bytes)>,
    journal: Journal,
    policy: Policy,
    thinker: Sender<(String, BotMoveRequest)>,
    log: fn(&str),
    began: Instant,
}

impl RoomManager {
    pub fn new(
        rooms: HashMap<String, Room>,
        journal: Journal,
        policy: Policy,
        thinker: Sender<(String, BotMoveRequest)>,
        log: fn(&str),
    ) -> Self {
        log(&format!("{} rooms restored", rooms.len()));
        let (callers, lines, held) = Default::default();
        Self { rooms, callers, lines, held, journal, policy, thinker, log, began: Instant::now() }
    }

    pub fn run(mut self, events: &Receiver<ManagerEvent>) -> io::Result<()> {
        let mut next_tick = Instant::now();
        loop {
            let first = events.recv_timeout(next_tick.saturating_duration_since(Instant::now()));
            let mut batch = first.into_iter().chain(events.try_iter()).take(LARGEST_BATCH);
            let goes_on = batch.all(|event| self.handle(event));
            if Instant::now() >= next_tick {
                next_tick = Instant::now() + TICK;
                self.settle_all();
            }
            self.journal.sync(self.rooms.iter())?;
            for (line, outbox, text) in std::mem::take(&mut self.held) {
                // A line that has ended says so itself, after its last requests. One of those may be `leave`.
                if let Err(TrySendError::Full(_)) = outbox.try_send(text) {
                    self.hang_up(line);
                }
            }
            if !goes_on {
                return Ok(());
            }
        }
    }

    fn now(&self) -> Ms {
        self.began.elapsed().as_millis() as Ms
    }

    /// False to stop.
    fn handle(&mut self, event: ManagerEvent) -> bool {
        match event {
            ManagerEvent::Hello(line, hello, outbox) => {
                if let Err(reason) = self.greet(line, *hello, outbox.clone()) {
                    (self.log)(&format!("a caller was turned away: {}", <&str>::from(reason)));
                    self.hold(line, outbox, &Reply::Goodbye { reason });
                }
            }
            ManagerEvent::Request(line, request) => {
                if let Some((name, member)) = self.lines.get(&line).cloned() {
                    self.visit(&name, |room, now| room.hear(member, request, now));
                }
            }
            ManagerEvent::HungUp(line) => self.hang_up(line),
            ManagerEvent::Answer { room, ply, chosen } => {
                self.visit(&room, |room, now| room.take_answer(ply, chosen, now))
            }
            ManagerEvent::CloseRooms => {
                self.rooms.values_mut().for_each(|room| room.close(DisconnectReason::Closed));
                self.settle_all();
            }
            ManagerEvent::Stop => return false,
        }
        true
    }

    fn greet(&mut self, line: ConnectionId, hello: Hello, outbox: Outbox) -> Result<(), DisconnectReason> {
        let (name, admission) = self.policy.admit(&hello, &self.rooms)?;
        let (player, now) = (checked_name(&hello.name)?, self.now());
        let member = match (admission, self.rooms.get_mut(&name)) {
            (Admission::Member, Some(room)) => room.rejoin(hello.token, now).ok_or(DisconnectReason::Gone)?,
            (Admission::Invited, Some(room)) => room.enter(hello.token, player, hello.wish, true)?,
            (Admission::Knocking, Some(room)) => room.enter(hello.token, player, hello.wish, false)?,
            (Admission::Member | Admission::Invited | Admission::Knocking, None) => return Err(DisconnectReason::Gone),
            (Admission::Creator, _) => {
                hello.terms.start().ok_or(DisconnectReason::BadTerms)?;
                (self.rooms.len() < limits::ROOMS).then_some(()).ok_or(DisconnectReason::ServerFull)?;
                let mut room = Room::new(&name, hello.terms, now);
                let member = room.enter(hello.token, player, hello.wish, true)?;
                (self.log)(&format!("room {name:?} opened"));
                self.rooms.insert(name.clone(), room);
                member
            }
        };
        if let Some(earlier) = self.disconnect(&name, member) {
            self.hold(earlier.line, earlier.outbox, &Reply::Goodbye { reason: DisconnectReason::Replaced });
        }
        self.lines.insert(line, (name.clone(), member));
        self.callers.entry(name.clone()).or_default().push(ConnectedMember { line, member, outbox });
        self.visit(&name, |_, _| {});
        Ok(())
    }

    fn hang_up(&mut self, line: ConnectionId) {
        if let Some((name, member)) = self.lines.get(&line).cloned() {
            self.disconnect(&name, member);
            self.visit(&name, |room, now| room.drop_out(member, now));
        }
    }

    fn disconnect(&mut self, room: &str, member: MemberId) -> Option<ConnectedMember> {
        let caller = self.callers.get_mut(room)?.extract_if(.., |caller| caller.member == member).next()?;
        self.lines.remove(&caller.line);
        Some(caller)
    }

    fn hold(&mut self, line: ConnectionId, outbox: Outbox, reply: &Reply) {
        self.held.push((line, outbox, to_json(reply).into()));
    }

    fn settle_all(&mut self) {
        self.rooms.keys().cloned().collect::<Vec<_>>().iter().for_each(|name| self.visit(name, |_, _| {}));
    }

    /// Does something in a room, and takes what follows from it to the journal, the lines and the bots.
    fn visit(&mut self, name: &str, command: impl FnOnce(&mut Room, Ms)) {
        let now = self.now();
        let Some(room) = self.rooms.get_mut(name) else { return };
        command(room, now);
        let settlement = room.settle(now);
        settlement.records.iter().for_each(|record| self.journal.append(name, record));
        settlement.question.into_iter().for_each(|question| _ = self.thinker.send((name.to_owned(), question)));

        let callers = self.callers.get(name).map_or(&[][..], Vec::as_slice);
        let is_in = |id| room.table().member(id).is_some_and(|member| member.presence == Presence::Present);
        for (audience, reply) in &settlement.posts {
            let text = Utf8Bytes::from(to_json(reply));
            let is_for = |caller: &&ConnectedMember| match *audience {
                Recipients::All => is_in(caller.member),
                Recipients::One(member) => member == caller.member,
            };
            self.held
                .extend(callers.iter().filter(is_for).map(|caller| (caller.line, caller.outbox.clone(), text.clone())));
        }
        let gone = callers.iter().map(|caller| caller.member).filter(|&member| room.table().member(member).is_none());
        let (gone, is_closed) = (gone.collect::<Vec<_>>(), room.is_closed());
        gone.into_iter().for_each(|member| _ = self.disconnect(name, member));
        if is_closed {
            (self.log)(&format!("room {name:?} closed"));
            self.rooms.remove(name);
            self.callers.remove(name);
        }
    }
}
