//! The headless app in a room.

use bevy::prelude::KeyCode::{Enter, Escape, KeyP, KeyT, KeyU};
use recess::internals::{
    games::checkers::{
        play::{Carried, Facing},
        rules::{Checkers, Colour, Hole, Move, Options},
        ui::online::{self, Visit},
    },
    kit::{Game, Seat, Status},
    net::{
        Invite, Terms,
        protocol::{Request, Wish},
    },
    shell::{
        keeping::{ScoreBook, Shelf, Slot},
        language::Language,
        session::Session,
        settings::{self, Settings, TextSize},
        state::AppState,
    },
};

use super::{Guest, Host};
use crate::{desk::Desk, screens::assert_nothing_is_clipped};

impl Desk {
    pub fn await_words(&mut self, words: &str) {
        self.wait_until(|desk| desk.shows(words));
        self.wait(200);
    }

    pub fn await_node(&mut self, name: &str) {
        self.wait_until(|desk| desk.find(name).is_some());
        self.wait(200);
    }

    fn await_turn(&mut self) {
        self.wait_until(|desk| desk.app.world().get_resource::<Session>().is_some_and(Session::awaits_player));
        self.settle();
    }

    fn fill_in(&mut self, field: &str, text: &str) {
        self.click(field);
        self.type_by_ime(text);
    }

    pub fn invite(&self) -> Invite {
        self.get::<Visit>().ticket.room_invite().unwrap()
    }

    pub fn host_as(&mut self, name: &str) {
        self.click("online");
        self.fill_in("name", name);
        self.click("online-host");
        self.await_node("online-copy-invite");
    }

    pub fn join_as(&mut self, name: &str, invite: &Invite) {
        self.click("online");
        self.fill_in("name", name);
        self.fill_in("invite-field", &format!("Come and play: {invite} !"));
        self.tap(&[Enter]);
        self.await_node("online-copy-invite");
    }
}

/// A host in seat 1 and a guest in seat 2, at the first move.
fn two_desks(in_lobby: impl Fn(&mut Desk)) -> [Desk; 2] {
    let [mut ann, mut bo] = [Desk::new(), Desk::new()];
    ann.host_as("安");
    in_lobby(&mut ann);
    bo.join_as("Bo", &ann.invite());
    ann.await_words("Bo came in.");
    ann.click("online-ready");
    bo.click("online-ready");
    ann.await_turn();
    bo.await_words("to move");
    [ann, bo]
}

fn desk_and_guest(desk: &mut Desk, host: &Host, terms: Terms) -> Guest {
    let mut guest = host.guest("Guest", Wish::Seat, terms);
    desk.join_as("Me", &host.invite());
    desk.click("online-ready");
    guest.get_ready(2);
    guest.await_deeds(0);
    desk.await_node("chat-field");
    desk.wait_until(|desk| desk.state() == AppState::Playing);
    guest
}

#[test]
fn two_desks_play_to_a_replay_and_a_rematch() {
    let [mut ann, mut bo] = two_desks(|ann| {
        ann.click("colour-1");
        ann.await_words("changed the game");
    });
    assert_eq!(
        (bo.game::<Checkers>().options().colour(Seat(1)), bo.text_of("turn"), ann.text_of("turn")),
        (Colour::Blue, "Blue to move".into(), "Your move".into())
    );
    let height = |desk: &Desk, hole| Facing::of(desk.get()).centre_of(Hole::new(hole).unwrap()).y;
    assert!(height(&ann, 0) < -6.0 && height(&bo, 120) < -6.0, "each has their own corner at the bottom");
    bo.click_holes(&[6]);
    assert_eq!(bo.count::<Carried>(), 0);

    bo.tap(&[Escape]);
    ann.click_holes(&[6, 14]);
    assert!(ann.holes_of(1).contains(&14));
    bo.await_turn();
    assert!(bo.state() == AppState::Paused && bo.holes_of(1).contains(&14));
    bo.click("give-up give-up-confirm");
    for (desk, state) in [(&mut ann, AppState::Won), (&mut bo, AppState::Lost)] {
        desk.await_node("headline");
        assert_eq!((desk.state(), desk.text_of("headline")), (state, "安 wins".into()));
        desk.click("online-ready");
    }
    ann.await_turn();
    assert_eq!(ann.get::<Session>().play.deeds(), 0);

    ann.click("pause online-leave");
    ann.assert_shows("the room stops for everybody");
    ann.click("online-leave");
    bo.await_words("The host has closed the room.");
    let scores = &bo.get::<ScoreBook>().all();
    assert!(matches!(&scores[..], [score] if score.outcome == Status::Lost && !score.ranked));
    bo.click("back replays watch- step-forward");
    assert_eq!((bo.state(), bo.holes_of(1).contains(&14)), (AppState::Replaying, true));
}

#[test]
fn an_undo_is_asked_for_and_answered() {
    let [mut ann, mut bo] = two_desks(|_| {});
    ann.click_holes(&[6, 14]);
    for (answer, news) in [("online-refuse", "Bo refused"), ("online-agree", "took a move back")] {
        ann.tap(&[KeyU]);
        bo.await_words("安 asks to take a move back.");
        bo.click(answer);
        ann.await_words(news);
        bo.await_words(news);
    }
    assert!([ann, bo].iter().all(|desk| desk.holes_of(1).contains(&6)));
}

#[test]
fn chat_takes_chinese_survives_a_redraw_and_can_be_muted() {
    let (host, mut desk) = (Host::start(), Desk::new());
    let mut guest = desk_and_guest(&mut desk, &host, Terms::default());
    desk.tap(&[KeyT]);
    desk.type_by_ime("好");
    desk.compose("qi");
    guest.client.send(Request::Chat { text: "{ $first }".into() });
    desk.await_words("{ $first }");
    desk.type_by_ime("棋");
    desk.tap(&[KeyP, KeyU, Enter]);
    desk.await_words("好棋");
    assert_eq!((desk.state(), desk.find("notice"), desk.focus()), (AppState::Playing, None, Some("chat-field")));
    desk.tap(&[Escape]);
    assert_eq!((desk.state(), desk.focus()), (AppState::Playing, None));

    desk.click("mute-1");
    guest.client.send(Request::Chat { text: "second".into() });
    guest.client.send(guest.mirror().proposal(Move(6, 14)).unwrap());
    desk.await_turn();
    assert!(!desk.shows("second") && !desk.shows("first"));
}

#[test]
fn a_host_and_a_guest_are_back_in_their_game_after_a_restart() {
    let [mut ann, bo] = two_desks(|_| {});
    ann.click_holes(&[6, 14]);
    let mut bo = bo.reopen();
    ann.await_words("Connection lost");
    ann.close_window();
    assert!(ann.state() == AppState::Paused && ann.shows("You are the host."));
    let mut ann = ann.reopen();
    for desk in [&mut bo, &mut ann] {
        online::return_to_room(desk.world());
    }
    bo.await_turn();
    bo.click_holes(&[114, 106]);
    ann.await_turn();
    assert_eq!(ann.get::<Session>().play.deeds(), 2);
}

#[test]
fn a_move_made_while_the_server_is_down_is_applied_once_it_is_back() {
    let (host, mut desk) = (Host::start(), Desk::new());
    let mut guest = desk_and_guest(&mut desk, &host, Terms { turn: Seat(2), ..Terms::default() });
    let folder = host.stop();
    desk.await_words("The connection is lost.");
    desk.click_holes(&[114, 106]);
    let _host = Host::start_in(folder);
    desk.wait_until(|desk| desk.get::<Visit>().mirror().play.as_ref().unwrap().log().len() == 1);
    guest.await_deeds(1);
    assert_eq!((desk.get::<Session>().play.deeds(), desk.game::<Checkers>().mover()), (1, Seat(1)));
}

#[test]
fn a_bot_takes_a_seat_that_was_left_and_no_saved_game_is_touched() {
    let (host, mut desk) = (Host::start(), Desk::playing::<Checkers>(Options::default(), ""));
    desk.click_holes(&[6, 14]);
    desk.click("pause save-and-leave");
    desk_and_guest(&mut desk, &host, Terms::default()).client.leave();
    desk.await_words("Guest has left.");
    desk.click("online-vote-bot");
    desk.await_turn();
    desk.assert_shows("Bot for Guest");
    desk.click("pause give-up give-up-confirm");
    desk.await_node("headline");
    desk.click("online-leave online-leave");
    let mut desk = desk.reopen();
    online::return_to_room(desk.world());
    assert!(
        !desk.app.world().contains_resource::<Visit>()
            && desk.get::<Shelf>().holds_play(&Slot::new(Checkers::ID, "classic"))
    );
}

#[test]
fn every_screen_of_a_room_fits_a_small_window_with_the_longest_names() {
    for language in [Language::En, Language::Zh] {
        let mut desk = Desk::new();
        desk.resize(800, 600, 1.0);
        desk.world().resource_mut::<Settings>().look.text_size = TextSize::Largest;
        settings::set_language(desk.world(), Some(language));
        desk.host_as(&"W".repeat(20));
        let visit = |desk: &mut Desk, buttons: &str, awaited: &str| {
            desk.click(buttons);
            desk.await_node(awaited);
            assert_nothing_is_clipped(desk, awaited);
        };
        visit(&mut desk, "checkers-seats-right", "sit-3");
        let mut guests =
            ["棋", "M"].map(|letter| Guest::joining(&desk.invite(), &letter.repeat(20), Wish::Seat, Terms::default()));
        guests[0].client.send(Request::Chat { text: "w".repeat(300) });
        desk.await_words("www");
        visit(&mut desk, "", "mute-3");
        visit(&mut desk, "online-members remove-2", "online-renew");
        visit(&mut desk, "back", "mute-3");
        guests.iter_mut().for_each(|guest| guest.get_ready(3));
        visit(&mut desk, "online-ready", "turn");
        let [mut stayer, leaver] = guests;
        leaver.client.leave();
        visit(&mut desk, "", "online-vote-resign");
        visit(&mut desk, "pause", "resume");
        visit(&mut desk, "online-leave", "online-stay");
        visit(&mut desk, "online-stay give-up", "give-up-confirm");
        desk.click("give-up-confirm");
        stayer.client.send(Request::Resign);
        visit(&mut desk, "", "headline");
        visit(&mut desk, "online-to-lobby", "sit-3");
    }
}
