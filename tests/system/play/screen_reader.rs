//! Whole games played by what a screen reader is told, and nothing else.

use bevy::prelude::{KeyCode::*, *};
use recess::{
    session::{Session, settings::Settings, state::AppState},
    ui::{
        Redraw,
        accessibility::{AccessibilityTree, Element, ElementAction, Role, perform},
    },
};
use recess_rules::{
    Cell, GameId, Seat,
    checkers::{self, Checkers, Skill},
    link::{self, Link},
    notation::parse_cells,
};

use crate::test_app::TestApp;

impl TestApp {
    fn with_screen_reader(mut self) -> Self {
        self.inner.init_resource::<AccessibilityTree>();
        self.world().resource_mut::<Settings>().introduced.extend([GameId::Link, GameId::Checkers]);
        self.world().write_message(Redraw);
        self.settle();
        self
    }

    fn spoken(&self) -> String {
        self.get::<AccessibilityTree>().announcement.clone()
    }

    fn hear(&mut self, keys: &[KeyCode]) -> String {
        self.world().resource_mut::<AccessibilityTree>().announcement.clear();
        self.tap(keys);
        self.spoken()
    }

    fn type_move(&mut self, typed: &str) -> String {
        self.tap(&[KeyN]);
        self.settle();
        assert_eq!(self.focused_element().role, Role::TextBox);
        self.type_by_ime(typed);
        self.hear(&[Enter]);
        self.settle();
        self.spoken()
    }

    fn focused_element(&self) -> Element {
        let tree = self.get::<AccessibilityTree>();
        tree.elements.iter().find(|element| Some(element.entity) == tree.focus).unwrap().clone()
    }

    fn element(&self, name: &str) -> Option<Element> {
        self.get::<AccessibilityTree>().elements.iter().find(|element| element.name == name).cloned()
    }

    fn ask(&mut self, name: &str, action: ElementAction) {
        let entity = self.element(name).unwrap_or_else(|| panic!("no {name}")).entity;
        perform(self.world(), entity, action);
        self.settle();
    }
}

fn relaxed(position: &str) -> TestApp {
    TestApp::playing::<Link>(link::Options { mode: link::Mode::Relaxed, ..default() }, position).with_screen_reader()
}

#[test]
fn controls_have_a_name_a_role_and_a_state_and_take_requests() {
    let mut app = TestApp::new().with_screen_reader();
    let card = app.focused_element();
    assert!(card.role == Role::Button && card.name.starts_with("Lianliankan, "), "{card:?}");

    app.ask("Settings", ElementAction::Click);
    assert_eq!(app.spoken(), "Settings");
    let theme = app.element("Theme").unwrap();
    assert_eq!((theme.role, theme.value.as_deref()), (Role::Slider, Some("Dark")));
    app.ask("Theme", ElementAction::Increment);
    assert_eq!(app.focused_element().value.as_deref(), Some("Light"));

    assert_eq!(app.element("Music").unwrap().is_checked, Some(false));
    app.ask("Music", ElementAction::Click);
    assert_eq!((app.focused_element().role, app.focused_element().is_checked), (Role::Switch, Some(true)));
}

#[test]
fn a_dialog_hides_the_board_and_a_notice_is_spoken_each_time() {
    let mut app = relaxed("ABBA");
    assert_eq!(app.focused_element().name, "Lianliankan board");
    assert!(app.spoken().starts_with("I reads the position, and F1 lists the keys."));
    assert!(app.element("Undo").unwrap().is_disabled);
    assert_eq!(app.hear(&[KeyO]), app.hear(&[KeyO]));
    assert_eq!(app.spoken(), "There has been no move yet.");

    assert_eq!(app.hear(&[Escape]), "Paused");
    assert!(app.focused_element().name == "Resume" && app.element("Undo").is_none());
}

#[test]
fn the_places_of_a_turned_board_follow_the_screen() {
    let mut app = relaxed("ABCDEFGH/ABCDEFGH");
    app.resize(360, 640, 1.0);
    assert_eq!(app.hear(&[KeyJ]), "Row A: 1 to 2 apple");
    assert_eq!(app.hear(&[ArrowDown]), "B2 banana");
    assert!(app.type_move("A3 B1").contains("A3"));
    assert!(app.type_move("B1 B2").contains("B1"));
    assert_eq!(app.report()["board"], serde_json::json!(["A.CDEFGH", "A.CDEFGH"]));
}

#[test]
fn a_long_answer_is_shown_whole_and_stays() {
    let options = checkers::Options { seats: 6, ..default() };
    let mut app = TestApp::playing::<Checkers>(options, "").with_screen_reader();
    app.tap(&[KeyI]);
    app.wait(8_000);
    let area = app.area_of("notice");
    assert!(area.min.x >= 0.0 && area.max.x <= 1_280.0 && area.height() > 30.0, "{area:?}");
}

#[test]
fn a_number_on_a_tile_is_told_from_the_number_of_its_column() {
    let options = link::Options { mode: link::Mode::Study, list: 4, ..default() };
    let mut app = TestApp::playing::<Link>(options, "").with_screen_reader();
    let row = app.hear(&[KeyJ]);
    assert!(row.starts_with("Row A: 1 says ") && row.contains(", 6 says "), "{row}");
}

#[test]
fn the_cursor_and_the_rows_of_lianliankan_are_read_out() {
    let mut app = relaxed("AB..#/BA.CC");
    assert_eq!(app.hear(&[ArrowRight]), "A2 banana");
    assert_eq!(app.hear(&[Enter]), "A2 banana, selected");
    assert_eq!(app.hear(&[KeyJ]), "Row A: 1 apple, 2 banana, 3 to 4 empty, 5 wall");
    assert_eq!(app.hear(&[KeyJ]), "Row B: 1 banana, 2 apple, 3 empty, 4 to 5 grapes");
    assert!(app.hear(&[KeyK]).starts_with("Row A"));
    assert!(app.hear(&[KeyI]).starts_with("A2 banana, selected, 6 "));

    assert!(app.type_move("a1 b2").contains("No path joins"));
    assert_eq!(app.type_move("a1 a2"), "A1 and A2 are not a free pair.");
    assert_eq!(app.type_move("a1 z9"), "Z9 is not on the board.");
    assert_eq!(app.type_move("apple"), "Type two places, such as A1 C4.");
    assert!(app.type_move("b4b5").contains("B4 and B5 cleared, 4 tiles left"));
    assert!(!app.get::<Session>().origin.assisted);
}

#[test]
fn a_dealt_board_of_lianliankan_is_cleared_without_sight() {
    let options = link::Options { mode: link::Mode::Relaxed, size: recess_rules::Size::new(6, 4), ..default() };
    let mut app = TestApp::playing::<Link>(options, "").with_screen_reader();
    for _ in 0..12 {
        let pairs = app.hear(&[KeyL]);
        let typed = pairs.split(", ").next().unwrap().replace(" and", "");
        assert!(app.type_move(&typed).contains("cleared"), "{pairs}");
    }
    assert!(app.state() == AppState::Won && app.get::<Session>().origin.assisted);
    app.wait_for_result();
    assert_eq!(app.spoken(), app.text_of("headline"));
}

#[test]
fn pairs_are_not_read_against_the_clock() {
    let mut app = TestApp::playing::<Link>(link::Options::default(), "").with_screen_reader();
    assert!(app.hear(&[KeyL]).contains("without a time limit") && !app.get::<Session>().origin.assisted);
}

#[test]
fn the_cursor_and_the_rows_of_checkers_are_read_out() {
    let mut app = against_a_bot();
    assert_eq!(app.hear(&[KeyJ]), "Row A: 13 Blue");
    assert_eq!(app.hear(&[KeyK]), "Row Q: 13 Red");
    assert_eq!(app.hear(&[Space]), "N16 Red");
    assert_eq!(app.hear(&[ArrowLeft, ArrowLeft]), "N12 Red");
    assert_eq!(app.hear(&[Space]), "N12 picked up");
    assert_eq!(app.hear(&[KeyL]), "N12 to M11, M13");
    assert_eq!(app.hear(&[ArrowLeft, ArrowLeft]), "to M11");
    assert!(app.hear(&[Space]).starts_with("Red: N12 to M11"));
    assert_eq!(app.type_move("n14 m13"), "It is not your turn.");

    app.wait_until(|app| app.get::<Session>().awaits_player());
    assert!(app.spoken().starts_with("Blue: "), "{}", app.spoken());
    assert!(app.hear(&[KeyO]).ends_with(", Red: N12 to M11"));
    assert_eq!(app.type_move("n13 m13"), "N13 is not on the board.");
}

fn against_a_bot() -> TestApp {
    let mut options = checkers::Options::default();
    options.bots[1] = Some(Skill::try_from(1).unwrap());
    TestApp::playing::<Checkers>(options, "").with_screen_reader()
}

/// Reads `N12 to M11, M13, N14 to M13` as pairs of cells.
fn moves_in(spoken: &str) -> Vec<[Cell; 2]> {
    let mut from = Cell::default();
    let mut moves = Vec::new();
    for part in spoken.split(", ") {
        let cells = parse_cells(&part.replace(" to", "")).unwrap();
        if cells.len() == 2 {
            from = cells[0];
        }
        moves.push([from, cells[cells.len() - 1]]);
    }
    moves
}

#[test]
fn a_game_of_checkers_is_played_to_its_end_without_sight() {
    let mut app = against_a_bot();
    // It brings the hindmost marbles towards the tip of the goal, which is A13.
    let distance = |cell: Cell| cell.row.pow(2) * 3 + (cell.col - 12).pow(2);
    while app.state() == AppState::Playing {
        let moves = moves_in(&app.hear(&[KeyL]));
        let best = moves.into_iter().max_by_key(|&[from, to]| distance(from) - distance(to)).unwrap();
        let [from, to] = best.map(recess_rules::notation::cell_name);
        assert!(app.type_move(&format!("{from} {to}")).starts_with(&format!("Red: {from} to {to}")));
        app.wait_until(|app| app.state() != AppState::Playing || app.get::<Session>().awaits_player());
    }
    assert!(app.game::<Checkers>().position().moves_made(Seat::FIRST) >= 27);
    app.wait_for_result();
    assert!(app.spoken().contains(&app.text_of("headline")));
}
