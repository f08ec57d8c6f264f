//! One room, with a clock that the test advances.

use std::sync::atomic::AtomicBool;

use recess_net::{
    Key, MatchSettings, MemberId, Presence, SeatControl, limits,
    protocol::{AbsentSeatChoice, DisconnectReason, JoinMode, Refusal, Reply, Request},
    room::{Applicant, JournalRecord, Recipients, Room},
};
use recess_rules::{
    AnyPlaythrough, Game, Ms, Playthrough, Seat, SeededRng,
    checkers::{Checkers, Colour, HopRule, Move, Skill, bot::Bot},
};

struct TestRoom {
    room: Room,
    now: Ms,
    journal: Vec<JournalRecord>,
    /// The round number and the game, rebuilt from the replies that members receive.
    play: Option<(u32, Playthrough<Checkers>)>,
    replies: Vec<(Recipients, Reply)>,
}

fn token(member: u32) -> Key {
    Key([member as u8; 16])
}

/// These tests are of the protocol as its first clients know it.
fn applicant(member: u32, name: &str, join_mode: JoinMode, is_invited: bool) -> Applicant {
    Applicant { token: token(member), name: name.into(), join_mode, is_invited, knows_all_games: false }
}

impl TestRoom {
    /// Members are numbered from 1, and sit in that order.
    fn new(settings: MatchSettings, members: u32) -> Self {
        let mut fixture =
            Self { room: Room::new("main", settings, 0), now: 0, journal: Vec::new(), play: None, replies: Vec::new() };
        for member in 1..=members {
            fixture.room.join(applicant(member, &format!("p{member}"), JoinMode::Any, true)).unwrap();
        }
        fixture.wait(0);
        fixture
    }

    fn playing(settings: MatchSettings) -> Self {
        let people = settings.people().count() as u32;
        let mut fixture = Self::new(settings, people);
        for member in 1..=people {
            fixture.get_ready(member);
        }
        fixture
    }

    fn with_seats(seats: u8) -> Self {
        Self::playing(MatchSettings { seats, ..MatchSettings::default() })
    }

    fn wait(&mut self, duration: Ms) {
        self.now += duration;
        let settlement = self.room.update(self.now);
        self.journal.extend(settlement.records);
        if let Some(round) =
            self.room.state().round.as_ref().filter(|round| self.play.as_ref().map(|play| play.0) != Some(round.number))
        {
            self.play = Some((round.number, round.settings.start().unwrap()));
        }
        for outgoing in settlement.replies {
            if let (Recipients::All, Reply::Log { entries: deeds, .. }) = &outgoing {
                assert!(deeds.iter().all(|&command| self.play.as_mut().unwrap().1.play_entry(command.into())));
            }
            self.replies.push(outgoing);
        }
        if let Some(question) = settlement.bot_request {
            let chosen = Bot::new(Skill::WEAKEST, 0).choose(&question.game, &AtomicBool::new(false)).unwrap();
            self.room.apply_bot_move(question.position, chosen, self.now);
            self.wait(0);
        }
    }

    /// Returns the room's refusal, if there is one.
    fn send(&mut self, member: u32, request: Request) -> Option<Refusal> {
        self.replies.clear();
        self.room.handle_request(MemberId(member), request, self.now);
        self.wait(0);
        self.replies
            .iter()
            .find_map(|(_, reply)| if let Reply::Refused { reason } = reply { Some(*reason) } else { None })
    }

    #[track_caller]
    fn send_ok(&mut self, member: u32, request: Request) {
        assert_eq!(self.send(member, request), None);
    }

    fn get_ready(&mut self, member: u32) {
        self.send_ok(member, Request::Ready { ready: true, revision: self.room.state().revision });
    }

    fn play(&self) -> &Playthrough<Checkers> {
        &self.play.as_ref().unwrap().1
    }

    fn good_move(&self) -> Option<Request> {
        let (round, play) = self.play.as_ref()?;
        let Move(from, to) = Bot::new(Skill::DEFAULT, 0).choose(play.game(), &AtomicBool::new(false))?;
        Some(Request::Move { round: *round, index: play.log_len(), from, to })
    }

    fn make_move(&mut self) {
        self.send_ok(self.play().game().mover().0.into(), self.good_move().unwrap());
    }

    /// Restores the room from its journal and starts a new journal, as a server does.
    /// Nothing may change except who is connected.
    #[track_caller]
    fn restart(&mut self) {
        self.wait(0);
        let mut restored = Room::new("main", MatchSettings::default(), self.now);
        assert!(self.journal.iter().all(|record| restored.restore(record.clone())));
        assert!(restored.records().eq(self.room.records()));
        let round = self.room.state().round.clone();
        let log_len = self.play().log_len();
        restored.finish_restoring();
        self.journal = restored.records().collect();
        self.room = restored;
        self.wait(0);
        assert_eq!((&self.room.state().round, self.play().log_len()), (&round, log_len));
    }

    fn control(&self, seat: u8) -> SeatControl {
        self.room.state().round.as_ref().unwrap().seat_state(Seat(seat)).unwrap().control
    }
}

#[test]
fn any_change_takes_every_ready_back() {
    let mut swapped = Colour::ALL;
    swapped.swap(0, 4);
    let defaults = MatchSettings::default();
    let changes = [
        MatchSettings { hop: HopRule::Long, ..defaults.clone() },
        MatchSettings { colours: swapped, ..defaults.clone() },
        MatchSettings { clock_seconds: Some(30), ..defaults.clone() },
        MatchSettings { seats: 4, teams: true, ..defaults },
    ];
    for change in changes
        .map(|settings| Request::Settings { settings: settings.into() })
        .into_iter()
        .chain([Request::Sit { seat: None }])
    {
        let mut fixture = TestRoom::new(MatchSettings::default(), 2);
        fixture.get_ready(1);
        let revision = fixture.room.state().revision;
        fixture.send_ok(2, change);
        assert!(fixture.room.state().members.iter().all(|member| !member.ready));
        assert_eq!(fixture.send(1, Request::Ready { ready: true, revision }), Some(Refusal::Stale));
    }
}

#[test]
fn a_seat_belongs_to_its_token_and_a_move_is_applied_once() {
    let mut fixture = TestRoom::new(MatchSettings::default(), 3);
    for member in [1, 2] {
        fixture.get_ready(member);
    }
    let first = fixture.good_move().unwrap();
    assert_eq!([2, 3].map(|member| fixture.send(member, first.clone())), [Some(Refusal::NotAllowed); 2]);
    assert_eq!(fixture.send(1, Request::Move { round: 1, index: 0, from: 0, to: 200 }), Some(Refusal::Illegal));
    fixture.send_ok(1, first.clone());
    fixture.room.mark_dropped(MemberId(1), 0);
    assert_eq!([9, 1].map(|member| fixture.room.rejoin(token(member), 0)), [None, Some(MemberId(1))]);
    fixture.send_ok(1, first.clone());
    assert_eq!((fixture.send(2, first), fixture.play().log_len()), (Some(Refusal::Stale), 1));
}

#[test]
fn an_undo_needs_every_other_person_and_no_bot() {
    let mut fixture = TestRoom::playing(MatchSettings {
        seats: 4,
        bots: vec![None, None, None, Some(Skill::WEAKEST), None, None],
        ..MatchSettings::default()
    });
    assert_eq!(fixture.send(1, Request::Undo), Some(Refusal::NothingToUndo));
    let start = fixture.play().report();
    for _ in 0..3 {
        fixture.make_move();
    }
    fixture.wait(1_000);
    let later = fixture.play().report();
    for (last_agrees, expected) in [(false, later.clone()), (true, start)] {
        fixture.send_ok(1, Request::Undo);
        fixture.send_ok(2, Request::Consent { agree: true });
        assert_eq!(fixture.play().report(), later);
        fixture.send_ok(3, Request::Consent { agree: last_agrees });
        assert_eq!(fixture.play().report(), expected);
    }
}

#[test]
fn the_others_choose_what_becomes_of_a_seat_that_is_left() {
    for (choice, log_lengths) in [(AbsentSeatChoice::Bot, [1, 1]), (AbsentSeatChoice::Resign, [0, 1])] {
        let mut fixture = TestRoom::with_seats(3);
        fixture.send_ok(1, Request::Leave);
        fixture.wait(60_000);
        assert_eq!(fixture.play().log_len(), 0);
        let after_vote = |member| {
            fixture.send(member, Request::Vote { seat: Seat(1), choice });
            fixture.wait(1_000);
            fixture.play().log_len()
        };
        assert_eq!([2, 3].map(after_vote), log_lengths);
        assert_eq!(fixture.play().game().standings().has_resigned(Seat(1)), choice == AbsentSeatChoice::Resign);
    }
}

#[test]
fn a_bot_stands_in_only_after_the_grace_and_until_the_owner_returns() {
    let mut fixture = TestRoom::with_seats(2);
    let vote = |choice| Request::Vote { seat: Seat(1), choice };
    fixture.room.mark_dropped(MemberId(1), 0);
    fixture.wait(limits::GRACE_PERIOD - 1);
    assert_eq!(fixture.send(2, vote(AbsentSeatChoice::Bot)), Some(Refusal::Stale));
    fixture.wait(1);
    assert_eq!(
        [AbsentSeatChoice::Resign, AbsentSeatChoice::Bot].map(|choice| fixture.send(2, vote(choice))),
        [Some(Refusal::NotAllowed), None]
    );
    fixture.wait(1_000);
    assert_eq!(fixture.play().log_len(), 1);
    fixture.room.rejoin(token(1), fixture.now);
    assert_eq!(fixture.control(1), SeatControl::Player);
}

#[test]
fn the_third_time_out_in_a_row_counts_as_leaving() {
    let mut fixture = TestRoom::playing(MatchSettings { clock_seconds: Some(15), ..MatchSettings::default() });
    for (turn, is_late) in [true, true, false, true, true, true].into_iter().enumerate() {
        assert_eq!(fixture.control(1), SeatControl::Player);
        fixture.wait(14_999);
        assert_eq!(fixture.play().log_len(), 2 * turn);
        if is_late {
            fixture.wait(1)
        } else {
            fixture.make_move()
        }
        fixture.make_move();
    }
    assert_eq!(fixture.control(1), SeatControl::Vacant);
}

#[test]
fn a_resignation_counts_at_once_and_a_rematch_waits_for_everybody() {
    let mut fixture = TestRoom::with_seats(2);
    fixture.send_ok(2, Request::Resign);
    assert_eq!(fixture.send(1, Request::Resign), Some(Refusal::NotAllowed));
    assert_eq!(
        (fixture.play().game().standings().winner(), fixture.room.state().game_under_way()),
        (Some(Seat(1)), None)
    );
    fixture.get_ready(1);
    assert_eq!(fixture.room.state().game_under_way(), None);
    fixture.get_ready(2);
    assert_eq!((fixture.room.state().game_under_way().unwrap().number, fixture.play().log_len()), (2, 0));
}

#[test]
fn a_member_without_an_invite_does_nothing_until_the_host_lets_them_in() {
    for allow in [true, false] {
        let mut fixture = TestRoom::new(MatchSettings { seats: 3, ..MatchSettings::default() }, 2);
        let member = fixture.room.join(applicant(3, "stranger", JoinMode::Any, false)).unwrap();
        assert_eq!(fixture.send(3, Request::Chat { text: "hi".into() }), Some(Refusal::NotAllowed));
        assert_eq!(
            [3, 2, 1].map(|by| fixture.send(by, Request::Admit { member, allow }).is_none()),
            [false, false, true]
        );
        let membership = fixture.room.state().member(member).map(|member| (member.presence, member.seat));
        assert_eq!(membership, allow.then_some((Presence::Present, Some(Seat(3)))));
    }
}

#[test]
fn chat_is_one_plain_line_within_its_limit() {
    let mut fixture = TestRoom::with_seats(2);
    fixture.send_ok(1, Request::Chat { text: " <b>你好</b>\n\u{1b}[31m{ $x }\u{202e}".into() });
    assert!(
        matches!(&fixture.replies[..], [(Recipients::All, Reply::Chat { text, .. })] if text == "<b>你好</b> [31m{ $x }")
    );
    let of_length = |length| fixture.send(1, Request::Chat { text: "棋".repeat(length) });
    assert_eq!([limits::CHAT_LENGTH, limits::CHAT_LENGTH + 1].map(of_length), [None, Some(Refusal::TooLong)]);
}

#[test]
fn a_room_fills_and_an_idle_one_expires() {
    let mut fixture = TestRoom::new(MatchSettings::default(), limits::MEMBERS as u32);
    assert_eq!(fixture.room.join(applicant(99, "late", JoinMode::Watch, true)), Err(DisconnectReason::RoomFull));
    fixture.wait(limits::IDLE_ROOM_TIMEOUT - 1);
    assert!(!fixture.room.is_closed());
    fixture.wait(1);
    assert_eq!(
        (fixture.journal.last(), &fixture.replies.last().unwrap().1),
        (Some(&JournalRecord::Closed), &Reply::Goodbye { reason: DisconnectReason::Expired })
    );
}

#[test]
fn a_restart_decides_no_vote() {
    let mut fixture = TestRoom::with_seats(3);
    for _ in 0..2 {
        fixture.make_move();
    }
    fixture.send_ok(3, Request::Leave);
    fixture.send_ok(1, Request::Vote { seat: Seat(3), choice: AbsentSeatChoice::Resign });
    fixture.restart();
    fixture.room.rejoin(token(1), fixture.now);
    fixture.wait(limits::GRACE_PERIOD - 1);
    assert_eq!(fixture.control(3), SeatControl::Vacant);
    fixture.room.rejoin(token(2), fixture.now);
    fixture.send_ok(2, Request::Vote { seat: Seat(3), choice: AbsentSeatChoice::Resign });
    for _ in 0..10 {
        fixture.make_move();
    }
    fixture.restart();
    assert_eq!(fixture.play().log_len(), 13);
}

#[test]
fn after_any_requests_and_restarts_the_journal_gives_the_same_room() {
    let mut command_records = 0;
    for seed in 0..60 {
        let mut rng = SeededRng::new(seed);
        let mut fixture = TestRoom::with_seats([2, 3, 4, 6][seed as usize % 4]);
        for _ in 0..400 {
            let member = 1 + rng.below(7) as u32;
            let seat = Seat(rng.below(8) as u8);
            let yes = rng.below(4) > 0;
            let revision = fixture.room.state().revision;
            let settings = MatchSettings {
                seats: seat.0,
                teams: !yes,
                clock_seconds: yes.then_some(5),
                bots: vec![None, Some(Skill::WEAKEST), None, None, None, None],
                ..MatchSettings::default()
            };
            let request = match rng.below(40) {
                0 if !yes => Request::Leave,
                1 if !yes => Request::Resign,
                2 => Request::Settings { settings: settings.into() },
                3 => Request::Sit { seat: yes.then_some(seat) },
                4 => Request::Undo,
                5..10 => Request::Consent { agree: yes },
                10..14 => {
                    Request::Vote { seat, choice: if yes { AbsentSeatChoice::Bot } else { AbsentSeatChoice::Resign } }
                }
                14 => Request::Admit { member: MemberId(seat.0.into()), allow: yes },
                15 => Request::Move { round: 1, index: rng.below(9), from: rng.below(256) as u8, to: seat.0 },
                16 => {
                    fixture.room.mark_dropped(MemberId(member), fixture.now);
                    continue;
                }
                17..20 => {
                    let room = &mut fixture.room;
                    if room.rejoin(token(member), fixture.now).is_none() {
                        _ = room.join(applicant(member, "new", JoinMode::Any, yes));
                    }
                    continue;
                }
                28 if !yes => {
                    command_records +=
                        fixture.journal.iter().filter(|record| matches!(record, JournalRecord::Log { .. })).count();
                    fixture.restart();
                    for member in 1..=7 {
                        if rng.below(4) > 0 {
                            fixture.room.rejoin(token(member), fixture.now);
                        }
                    }
                    continue;
                }
                29 if !yes => Request::Renew,
                30 if !yes && rng.below(4) == 0 => Request::Remove { member: MemberId(seat.0.into()) },
                20..28 => Request::Ready { ready: true, revision },
                _ => fixture.good_move().unwrap_or(Request::Undo),
            };
            fixture.send(member, request);
            fixture.wait(rng.below(4_000) as Ms);
            assert!(fixture.room.state().is_valid());
            if fixture.room.is_closed() {
                break;
            }
        }
        fixture.wait(0);
        let mut restored = Room::new("main", MatchSettings::default(), 0);
        assert!(fixture.journal.iter().all(|record| restored.restore(record.clone())), "seed {seed}");
        assert!(
            fixture.room.is_closed() && restored.is_closed() || restored.records().eq(fixture.room.records()),
            "seed {seed}"
        );
        command_records += fixture.journal.iter().filter(|record| matches!(record, JournalRecord::Log { .. })).count();
    }
    assert!(command_records > 600, "{command_records}");
}

#[test]
fn a_locked_room_takes_back_its_members_and_nobody_else() {
    let mut fixture = TestRoom::new(MatchSettings::default(), 2);
    assert_eq!(fixture.send(2, Request::Lock { locked: true }), Some(Refusal::NotAllowed));
    fixture.send_ok(1, Request::Lock { locked: true });
    let mut restored = Room::new("main", MatchSettings::default(), 0);
    assert!(fixture.journal.iter().all(|record| restored.restore(record.clone())));
    restored.finish_restoring();
    for room in [&mut fixture.room, &mut restored] {
        assert_eq!(room.join(applicant(3, "late", JoinMode::Any, true)), Err(DisconnectReason::Locked));
        assert_eq!(room.rejoin(token(2), 0), Some(MemberId(2)));
    }
    fixture.send_ok(1, Request::Lock { locked: false });
    assert_eq!(fixture.room.join(applicant(3, "late", JoinMode::Any, true)), Ok(MemberId(3)));
}

#[test]
fn a_phone_that_was_locked_in_the_lobby_returns_to_its_own_seat() {
    let mut fixture = TestRoom::new(MatchSettings { seats: 3, ..MatchSettings::default() }, 3);
    fixture.room.allow_all_games(MemberId(3));
    fixture.send_ok(2, Request::Leave);
    fixture.room.mark_dropped(MemberId(3), 0);
    fixture.wait(10 * limits::GRACE_PERIOD);
    assert_eq!(fixture.room.state().free_seats().collect::<Vec<_>>(), [Seat(2), Seat(3)]);
    fixture.room.rejoin(token(3), fixture.now);
    fixture.wait(0);
    assert_eq!(fixture.room.state().member(MemberId(3)).unwrap().seat, Some(Seat(3)));
}

#[test]
fn an_absent_owner_keeps_their_place_in_a_full_room_but_cannot_keep_it_locked() {
    let mut fixture = TestRoom::new(MatchSettings::default(), limits::MEMBERS as u32);
    fixture.send_ok(1, Request::Lock { locked: true });
    for member in [1, 9] {
        fixture.room.mark_dropped(MemberId(member), 0);
    }
    assert_eq!(fixture.send(2, Request::Lock { locked: false }), Some(Refusal::NotAllowed));
    fixture.wait(limits::GRACE_PERIOD);
    fixture.send_ok(2, Request::Lock { locked: false });
    fixture.room.join(applicant(99, "late", JoinMode::Watch, true)).unwrap();
    assert_eq!((fixture.room.state().owner(), fixture.room.state().member(MemberId(9))), (Some(MemberId(1)), None));
}
