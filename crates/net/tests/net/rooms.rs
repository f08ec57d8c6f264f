//! One room, with a clock that the test winds.

use std::sync::atomic::AtomicBool;

use recess_net::{
    Key, MatchSettings, MemberId, Presence, SeatControl, limits,
    protocol::{DisconnectReason, JoinMode, Refusal, Reply, Request, SeatVote},
    room::{JournalRecord, Recipients, Room},
};
use recess_rules::{
    AnyPlaythrough, Game, Ms, Playthrough, Seat, SeededRng,
    checkers::{Checkers, Colour, HopRule, Move, Skill, bot::Bot},
};

struct TestRoom {
    room: Room,
    now: Ms,
    journal: Vec<JournalRecord>,
    /// The game as a member is told it.
    play: Option<(u32, Playthrough<Checkers>)>,
    posts: Vec<(Recipients, Reply)>,
}

fn token(member: u32) -> Key {
    Key([member as u8; 16])
}

impl TestRoom {
    /// Members are numbered from 1, and sit in that order.
    fn new(terms: MatchSettings, members: u32) -> Self {
        let mut sitting =
            Self { room: Room::new("main", terms, 0), now: 0, journal: Vec::new(), play: None, posts: Vec::new() };
        (1..=members).for_each(|member| {
            _ = sitting.room.enter(token(member), format!("p{member}"), JoinMode::Any, true).unwrap()
        });
        sitting.wait(0);
        sitting
    }

    fn playing(terms: MatchSettings) -> Self {
        let people = terms.options().people().count() as u32;
        let mut sitting = Self::new(terms, people);
        (1..=people).for_each(|member| sitting.get_ready(member));
        sitting
    }

    fn of(seats: u8) -> Self {
        Self::playing(MatchSettings { seats, ..MatchSettings::default() })
    }

    fn wait(&mut self, span: Ms) {
        self.now += span;
        let settlement = self.room.settle(self.now);
        self.journal.extend(settlement.records);
        if let Some(round) =
            self.room.table().round.as_ref().filter(|round| self.play.as_ref().map(|play| play.0) != Some(round.number))
        {
            self.play = Some((round.number, round.terms.start().unwrap()));
        }
        for post in settlement.posts {
            if let (Recipients::All, Reply::Deeds { deeds, .. }) = &post {
                assert!(deeds.iter().all(|&command| self.play.as_mut().unwrap().1.enter(command.into())));
            }
            self.posts.push(post);
        }
        if let Some(question) = settlement.question {
            let chosen = Bot::new(Skill::LEAST, 0).choose(&question.game, &AtomicBool::new(false)).unwrap();
            self.room.take_answer(question.ply, chosen, self.now);
            self.wait(0);
        }
    }

    fn ask(&mut self, member: u32, request: Request) -> Option<Refusal> {
        self.posts.clear();
        self.room.hear(MemberId(member), request, self.now);
        self.wait(0);
        self.posts
            .iter()
            .find_map(|(_, reply)| if let Reply::Refused { reason } = reply { Some(*reason) } else { None })
    }

    #[track_caller]
    fn tell(&mut self, member: u32, request: Request) {
        assert_eq!(self.ask(member, request), None);
    }

    fn get_ready(&mut self, member: u32) {
        self.tell(member, Request::Ready { ready: true, revision: self.room.table().revision });
    }

    fn play(&self) -> &Playthrough<Checkers> {
        &self.play.as_ref().unwrap().1
    }

    fn good_move(&self) -> Option<Request> {
        let (round, play) = self.play.as_ref()?;
        let Move(from, to) = Bot::new(Skill::USUAL, 0).choose(play.game(), &AtomicBool::new(false))?;
        Some(Request::Move { round: *round, index: play.log_len(), from, to })
    }

    fn make_move(&mut self) {
        self.tell(self.play().game().mover().0.into(), self.good_move().unwrap());
    }

    /// As a server does: from the journal, which then begins anew. Nothing may change but who is connected.
    #[track_caller]
    fn restart(&mut self) {
        self.wait(0);
        let mut restored = Room::new("main", MatchSettings::default(), self.now);
        assert!(self.journal.iter().all(|record| restored.restore(record.clone())));
        assert!(restored.records().eq(self.room.records()));
        let (round, deeds) = (self.room.table().round.clone(), self.play().log_len());
        restored.finish_restoring();
        (self.journal, self.room) = (restored.records().collect(), restored);
        self.wait(0);
        assert_eq!((&self.room.table().round, self.play().log_len()), (&round, deeds));
    }

    fn control(&self, seat: u8) -> SeatControl {
        self.room.table().round.as_ref().unwrap().chair(Seat(seat)).unwrap().control
    }
}

#[test]
fn any_change_takes_every_ready_back() {
    let mut swapped = Colour::ALL;
    swapped.swap(0, 4);
    let usual = MatchSettings::default();
    let changes = [
        MatchSettings { hop: HopRule::Long, ..usual.clone() },
        MatchSettings { colours: swapped, ..usual.clone() },
        MatchSettings { clock_seconds: Some(30), ..usual.clone() },
        MatchSettings { seats: 4, teams: true, ..usual },
    ];
    for change in
        changes.map(|terms| Request::Terms { terms: terms.into() }).into_iter().chain([Request::Sit { seat: None }])
    {
        let mut sitting = TestRoom::new(MatchSettings::default(), 2);
        sitting.get_ready(1);
        let revision = sitting.room.table().revision;
        sitting.tell(2, change);
        assert!(sitting.room.table().members.iter().all(|member| !member.ready));
        assert_eq!(sitting.ask(1, Request::Ready { ready: true, revision }), Some(Refusal::Stale));
    }
}

#[test]
fn a_seat_belongs_to_its_token_and_a_move_is_applied_once() {
    let mut sitting = TestRoom::new(MatchSettings::default(), 3);
    [1, 2].into_iter().for_each(|member| sitting.get_ready(member));
    let first = sitting.good_move().unwrap();
    assert_eq!([2, 3].map(|member| sitting.ask(member, first.clone())), [Some(Refusal::NotAllowed); 2]);
    assert_eq!(sitting.ask(1, Request::Move { round: 1, index: 0, from: 0, to: 200 }), Some(Refusal::Illegal));
    sitting.tell(1, first.clone());
    sitting.room.drop_out(MemberId(1), 0);
    assert_eq!([9, 1].map(|member| sitting.room.rejoin(token(member), 0)), [None, Some(MemberId(1))]);
    sitting.tell(1, first.clone());
    assert_eq!((sitting.ask(2, first), sitting.play().log_len()), (Some(Refusal::Stale), 1));
}

#[test]
fn an_undo_needs_every_other_person_and_no_bot() {
    let mut sitting = TestRoom::playing(MatchSettings {
        seats: 4,
        bots: [None, None, None, Some(Skill::LEAST), None, None],
        ..MatchSettings::default()
    });
    assert_eq!(sitting.ask(1, Request::Undo), Some(Refusal::NothingToUndo));
    let start = sitting.play().report();
    (0..3).for_each(|_| sitting.make_move());
    sitting.wait(1_000);
    let later = sitting.play().report();
    for (last_word, expected) in [(false, later.clone()), (true, start)] {
        sitting.tell(1, Request::Undo);
        sitting.tell(2, Request::Consent { agree: true });
        assert_eq!(sitting.play().report(), later);
        sitting.tell(3, Request::Consent { agree: last_word });
        assert_eq!(sitting.play().report(), expected);
    }
}

#[test]
fn the_others_choose_what_becomes_of_a_seat_that_is_left() {
    for (fate, deeds) in [(SeatVote::Bot, [1, 1]), (SeatVote::Resign, [0, 1])] {
        let mut sitting = TestRoom::of(3);
        sitting.tell(1, Request::Leave);
        sitting.wait(60_000);
        assert_eq!(sitting.play().log_len(), 0);
        let after_vote = |member| {
            sitting.ask(member, Request::Vote { seat: Seat(1), fate });
            sitting.wait(1_000);
            sitting.play().log_len()
        };
        assert_eq!([2, 3].map(after_vote), deeds);
        assert_eq!(sitting.play().game().standings().has_resigned(Seat(1)), fate == SeatVote::Resign);
    }
}

#[test]
fn a_bot_stands_in_only_after_the_grace_and_until_the_owner_returns() {
    let (mut sitting, vote) = (TestRoom::of(2), |fate| Request::Vote { seat: Seat(1), fate });
    sitting.room.drop_out(MemberId(1), 0);
    sitting.wait(limits::GRACE - 1);
    assert_eq!(sitting.ask(2, vote(SeatVote::Bot)), Some(Refusal::Stale));
    sitting.wait(1);
    assert_eq!(
        [SeatVote::Resign, SeatVote::Bot].map(|fate| sitting.ask(2, vote(fate))),
        [Some(Refusal::NotAllowed), None]
    );
    sitting.wait(1_000);
    assert_eq!(sitting.play().log_len(), 1);
    sitting.room.rejoin(token(1), sitting.now);
    assert_eq!(sitting.control(1), SeatControl::Player);
}

#[test]
fn the_third_time_out_in_a_row_counts_as_leaving() {
    let mut sitting = TestRoom::playing(MatchSettings { clock_seconds: Some(15), ..MatchSettings::default() });
    for (turn, is_late) in [true, true, false, true, true, true].into_iter().enumerate() {
        assert_eq!(sitting.control(1), SeatControl::Player);
        sitting.wait(14_999);
        assert_eq!(sitting.play().log_len(), 2 * turn);
        if is_late {
            sitting.wait(1)
        } else {
            sitting.make_move()
        }
        sitting.make_move();
    }
    assert_eq!(sitting.control(1), SeatControl::Vacant);
}

#[test]
fn a_resignation_counts_at_once_and_a_rematch_waits_for_everybody() {
    let mut sitting = TestRoom::of(2);
    sitting.tell(2, Request::Resign);
    assert_eq!(sitting.ask(1, Request::Resign), Some(Refusal::NotAllowed));
    assert_eq!(
        (sitting.play().game().standings().winner(), sitting.room.table().game_under_way()),
        (Some(Seat(1)), None)
    );
    sitting.get_ready(1);
    assert_eq!(sitting.room.table().game_under_way(), None);
    sitting.get_ready(2);
    assert_eq!((sitting.room.table().game_under_way().unwrap().number, sitting.play().log_len()), (2, 0));
}

#[test]
fn one_who_knocks_does_nothing_until_the_host_lets_them_in() {
    for allow in [true, false] {
        let mut sitting = TestRoom::new(MatchSettings { seats: 3, ..MatchSettings::default() }, 2);
        let member = sitting.room.enter(token(3), "stranger".into(), JoinMode::Any, false).unwrap();
        assert_eq!(sitting.ask(3, Request::Chat { text: "hi".into() }), Some(Refusal::NotAllowed));
        assert_eq!(
            [3, 2, 1].map(|by| sitting.ask(by, Request::Admit { member, allow }).is_none()),
            [false, false, true]
        );
        let place = sitting.room.table().member(member).map(|member| (member.presence, member.seat));
        assert_eq!(place, allow.then_some((Presence::Present, Some(Seat(3)))));
    }
}

#[test]
fn chat_is_one_plain_line_within_its_limit() {
    let mut sitting = TestRoom::of(2);
    sitting.tell(1, Request::Chat { text: " <b>你好</b>\n\u{1b}[31m{ $x }\u{202e}".into() });
    assert!(
        matches!(&sitting.posts[..], [(Recipients::All, Reply::Chat { text, .. })] if text == "<b>你好</b> [31m{ $x }")
    );
    let of_length = |length| sitting.ask(1, Request::Chat { text: "棋".repeat(length) });
    assert_eq!([limits::CHAT_LENGTH, limits::CHAT_LENGTH + 1].map(of_length), [None, Some(Refusal::TooLong)]);
}

#[test]
fn a_room_fills_and_an_idle_one_expires() {
    let mut sitting = TestRoom::new(MatchSettings::default(), limits::MEMBERS as u32);
    assert_eq!(sitting.room.enter(token(99), "late".into(), JoinMode::Watch, true), Err(DisconnectReason::RoomFull));
    sitting.wait(limits::IDLE_ROOM - 1);
    assert!(!sitting.room.is_closed());
    sitting.wait(1);
    assert_eq!(
        (sitting.journal.last(), &sitting.posts.last().unwrap().1),
        (Some(&JournalRecord::Closed), &Reply::Goodbye { reason: DisconnectReason::Expired })
    );
}

#[test]
fn a_restart_decides_no_vote() {
    let mut sitting = TestRoom::of(3);
    (0..2).for_each(|_| sitting.make_move());
    sitting.tell(3, Request::Leave);
    sitting.tell(1, Request::Vote { seat: Seat(3), fate: SeatVote::Resign });
    sitting.restart();
    sitting.room.rejoin(token(1), sitting.now);
    sitting.wait(limits::GRACE - 1);
    assert_eq!(sitting.control(3), SeatControl::Vacant);
    sitting.room.rejoin(token(2), sitting.now);
    sitting.tell(2, Request::Vote { seat: Seat(3), fate: SeatVote::Resign });
    (0..10).for_each(|_| sitting.make_move());
    sitting.restart();
    assert_eq!(sitting.play().log_len(), 13);
}

#[test]
fn after_any_requests_and_restarts_the_journal_gives_the_same_room() {
    let mut deeds = 0;
    for seed in 0..60 {
        let (mut rng, mut sitting) = (SeededRng::new(seed), TestRoom::of([2, 3, 4, 6][seed as usize % 4]));
        for _ in 0..400 {
            let (member, seat, yes) = (1 + rng.below(7) as u32, Seat(rng.below(8) as u8), rng.below(4) > 0);
            let revision = sitting.room.table().revision;
            let terms = MatchSettings {
                seats: seat.0,
                teams: !yes,
                clock_seconds: yes.then_some(5),
                bots: [None, Some(Skill::LEAST), None, None, None, None],
                ..MatchSettings::default()
            };
            let request = match rng.below(40) {
                0 if !yes => Request::Leave,
                1 if !yes => Request::Resign,
                2 => Request::Terms { terms: terms.into() },
                3 => Request::Sit { seat: yes.then_some(seat) },
                4 => Request::Undo,
                5..10 => Request::Consent { agree: yes },
                10..14 => Request::Vote { seat, fate: if yes { SeatVote::Bot } else { SeatVote::Resign } },
                14 => Request::Admit { member: MemberId(seat.0.into()), allow: yes },
                15 => Request::Move { round: 1, index: rng.below(9), from: rng.below(256) as u8, to: seat.0 },
                16 => {
                    sitting.room.drop_out(MemberId(member), sitting.now);
                    continue;
                }
                17..20 => {
                    let room = &mut sitting.room;
                    _ = room
                        .rejoin(token(member), sitting.now)
                        .or_else(|| room.enter(token(member), "new".into(), JoinMode::Any, yes).ok());
                    continue;
                }
                28 if !yes => {
                    deeds +=
                        sitting.journal.iter().filter(|record| matches!(record, JournalRecord::Deeds { .. })).count();
                    sitting.restart();
                    for member in (1..=7).filter(|_| rng.below(4) > 0) {
                        sitting.room.rejoin(token(member), sitting.now);
                    }
                    continue;
                }
                29 if !yes => Request::Renew,
                30 if !yes && rng.below(4) == 0 => Request::Remove { member: MemberId(seat.0.into()) },
                20..28 => Request::Ready { ready: true, revision },
                _ => sitting.good_move().unwrap_or(Request::Undo),
            };
            sitting.ask(member, request);
            sitting.wait(rng.below(4_000) as Ms);
            assert!(sitting.room.table().is_sound());
            if sitting.room.is_closed() {
                break;
            }
        }
        sitting.wait(0);
        let mut restored = Room::new("main", MatchSettings::default(), 0);
        assert!(sitting.journal.iter().all(|record| restored.restore(record.clone())), "seed {seed}");
        assert!(
            sitting.room.is_closed() && restored.is_closed() || restored.records().eq(sitting.room.records()),
            "seed {seed}"
        );
        deeds += sitting.journal.iter().filter(|record| matches!(record, JournalRecord::Deeds { .. })).count();
    }
    assert!(deeds > 600, "{deeds}");
}
