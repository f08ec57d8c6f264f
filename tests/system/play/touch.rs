//! Playing and moving about by touch, at a phone's size.

use bevy::{
    input::touch::TouchPhase::{self, *},
    prelude::*,
    ui_widgets::ScrollArea,
};
use recess::{
    games::checkers::entities::Carried,
    session::{
        Session,
        board::{BoardLayout, centre_of},
        settings::Settings,
        state::{AppState, Page},
    },
    ui::Layout,
};
use recess_rules::{
    Cell, Game, GameId, Size,
    blocks::{self, Blocks, Shape},
    checkers::{self, Checkers},
    link::{self, Link, path::legal_pairs},
    snake::{self, Snake},
};

use crate::{
    program::star,
    test_app::{TestApp, setup},
};

impl TestApp {
    pub fn phone() -> Self {
        let mut app = Self::new();
        app.resize(1_080, 1_920, 3.0);
        app
    }

    pub fn phone_playing<G: Game>(options: G::Options, position: &str) -> Self {
        let mut app = Self::phone();
        app.start::<G>(&setup(options, position));
        app.tap_at(Vec2::new(180.0, 2.0));
        app.wait_until(|app| app.get::<Session>().countdown.is_none());
        app
    }

    pub fn finger(&mut self, id: u64, phase: TouchPhase, position: Vec2) {
        self.send(TouchInput { id, phase, position, window: self.window, force: None });
    }

    /// The finger comes down and lifts within one frame, as a quick tap does on a sleeping page.
    pub fn tap_at(&mut self, position: Vec2) {
        self.finger(0, Started, position);
        self.finger(0, Ended, position);
        self.settle();
    }

    fn tap_on(&mut self, names: &str) {
        for name in names.split_whitespace() {
            let centre = self.area_of(name).center();
            self.tap_at(centre);
        }
    }

    /// Each leg takes `leg_ms`.
    fn stroke(&mut self, path: &[Vec2], leg_ms: u64) {
        self.finger(0, Started, path[0]);
        self.frame(0);
        for &point in &path[1..] {
            self.finger(0, Moved, point);
            self.frame(leg_ms);
        }
        self.finger(0, Ended, path[path.len() - 1]);
        self.frame(leg_ms);
        self.settle();
    }

    fn layout(&mut self) -> BoardLayout {
        *self.world().query::<&BoardLayout>().single(self.inner.world()).unwrap()
    }

    fn tap_cells(&mut self, cells: [Cell; 2]) {
        for cell in cells {
            let position = self.on_board(centre_of(cell));
            self.tap_at(position);
        }
    }

    fn piece_column(&self) -> i32 {
        self.game::<Blocks>().own().piece().unwrap().cells().iter().map(|cell| cell.col).min().unwrap()
    }
}

fn zen(queue: &str) -> TestApp {
    let queue = blocks::Options::parse_queue(queue).unwrap();
    let mut app = TestApp::phone();
    app.start::<Blocks>(&setup(blocks::Options { mode: blocks::Mode::Zen, queue, ..default() }, ""));
    app.world().resource_mut::<Layout>().is_touch = true;
    app
}

#[test]
fn a_wide_board_is_shown_turned_and_turning_the_phone_keeps_the_game() {
    let mut app = TestApp::phone_playing::<Link>(link::Options::default(), "");
    assert!(app.layout().is_turned());
    for (width, height) in [(1_920, 1_080), (1_080, 1_920)] {
        let before = app.game::<Link>().score();
        let pair = legal_pairs(app.game::<Link>().board()).next().unwrap();
        app.tap_cells(pair);
        assert!(app.game::<Link>().score() > before);
        let board = app.game::<Link>().board().clone();
        app.resize(width, height, 3.0);
        assert_eq!((app.layout().is_turned(), app.state()), (width < height, AppState::Playing));
        assert_eq!(*app.game::<Link>().board(), board);
    }
}

#[test]
fn a_longer_line_of_the_tutorial_does_not_turn_the_board() {
    let mut app = TestApp::phone();
    app.start::<Link>(&setup(link::Options { mode: link::Mode::Relaxed, ..default() }, ""));
    let (was_turned, first_line) = (app.layout().is_turned(), app.text_of("tutorial"));
    app.match_pair();
    app.wait(500);
    assert_ne!(app.text_of("tutorial"), first_line);
    assert_eq!(app.layout().is_turned(), was_turned);
}

#[test]
fn the_tutorial_teaches_no_gesture_to_a_player_who_chose_buttons() {
    let mut app = TestApp::phone();
    app.tap_on("blocks-card");
    assert!(app.text_of("tutorial").starts_with("Drag the piece"));
    let mut app = TestApp::phone();
    app.tap_on("blocks-modes blocks-setup touch-controls touch-buttons back new-game");
    assert!(app.text_of("tutorial").starts_with("Move the piece"));
}

#[test]
fn the_field_being_typed_in_stays_in_view_when_the_phone_is_turned() {
    let mut app = TestApp::phone();
    app.world().resource_mut::<Settings>().party.plan.set_seat_count(6);
    app.tap_on("match-local name-4");
    for (width, height) in [(640, 360), (360, 640), (360, 400)] {
        app.resize(width * 3, height * 3, 3.0);
        app.wait(200);
        let area = app.area_of("name-4");
        assert!(app.focus() == Some("name-4") && area.min.y > 40.0 && area.max.y < height as f32 + 1.0, "{area:?}");
    }
}

#[test]
fn buttons_for_the_mouse_leave_the_tutorial_free() {
    for (width, height) in [(1_280, 720), (640, 360)] {
        let mut app = TestApp::new();
        app.resize(width, height, 1.0);
        app.world().resource_mut::<Settings>().access.mouse_buttons = true;
        app.start::<Blocks>(&setup(blocks::Options { mode: blocks::Mode::Marathon, ..default() }, ""));
        app.click("tutorial-close");
        assert_eq!(app.find("tutorial"), None);
    }
}

#[test]
fn arrows_follow_the_screen_on_a_turned_board() {
    let mut app = TestApp::phone_playing::<Link>(link::Options::default(), "ABCDEFGH/ABCDEFGH");
    app.tap(&[KeyCode::ArrowDown, KeyCode::Enter]);
    assert_eq!(app.game::<Link>().own().selected(), Some(Cell::new(0, 1)));
}

#[test]
fn a_finger_beside_a_tile_takes_it_and_a_mouse_does_not() {
    let mut app = TestApp::phone_playing::<Link>(link::Options::default(), "A..A/B..B/..../....");
    app.queue_click(Vec2::new(0.7, 0.1), MouseButton::Left);
    app.settle();
    assert_eq!(app.game::<Link>().own().selected(), None);
    let position = app.on_board(Vec2::new(0.7, 0.1));
    app.tap_at(position);
    assert_eq!(app.game::<Link>().own().selected(), Some(Cell::new(0, 0)));
}

#[test]
fn two_fingers_zoom_and_one_pans_without_picking_a_tile() {
    let options = link::Options { mode: link::Mode::Relaxed, size: Size::new(30, 16), ..default() };
    let mut app = TestApp::phone_playing::<Link>(options, "");
    let fitted = app.layout().unit();
    let middle = Vec2::new(180.0, 330.0);
    let held = app.layout().to_board(middle);
    for (phase, spread) in [(Started, 30.0), (Moved, 50.0), (Moved, 90.0), (Ended, 90.0)] {
        app.finger(1, phase, middle - Vec2::X * spread);
        app.finger(2, phase, middle + Vec2::X * spread);
        app.frame(16);
    }
    assert!((app.layout().unit() / fitted - 3.0).abs() < 0.05, "{} from {fitted}", app.layout().unit());
    assert!(app.on_board(held).distance(middle) < 3.0);
    app.stroke(&[middle, middle + 20.0, middle + 60.0], 16);
    assert!(app.on_board(held).distance(middle + 60.0) < 3.0);
    assert_eq!(app.get::<Session>().play.log_len(), 0);
    let cell = recess::session::board::cell_at(app.layout().to_board(middle));
    app.tap_at(middle);
    assert_eq!(app.game::<Link>().own().selected(), Some(cell));
}

#[test]
fn one_stroke_turns_the_snake_twice() {
    let mut app = TestApp::phone_playing::<Snake>(snake::Options::default(), "");
    let head_on_screen = |app: &mut TestApp| app.on_board(centre_of(app.game::<Snake>().own().head()));
    let head = head_on_screen(&mut app);
    // The lawn is turned, so the snake points down the screen.
    assert!(app.layout().is_turned());
    let start = Vec2::new(200.0, 560.0);
    app.stroke(&[start, start + vec2(-25.0, 2.0), start + vec2(-50.0, 4.0), start + vec2(-52.0, -30.0)], 0);
    assert_eq!(app.get::<Session>().play.log_len(), 2);
    app.wait(240);
    assert!(head_on_screen(&mut app).abs_diff_eq(head - app.layout().unit(), 0.01));
}

#[test]
fn a_marble_goes_to_the_nearest_legal_hole_by_taps_or_by_a_drag() {
    let position = star(&[&[56], &[57, 59, 61]]);
    let near = |app: &mut TestApp, hole| app.on_board(app.centre_of_hole(hole) + vec2(0.7, 0.1));
    let mut tapped = TestApp::phone_playing::<Checkers>(checkers::Options::default(), &position);
    for hole in [56, 62] {
        let point = near(&mut tapped, hole);
        tapped.tap_at(point);
    }
    assert_eq!(tapped.holes_of(1), [62]);

    let mut dragged = TestApp::phone_playing::<Checkers>(checkers::Options::default(), &position);
    let path = [56, 57, 60].map(|hole| near(&mut dragged, hole));
    dragged.stroke(&path, 30);
    assert_eq!(dragged.holes_of(1), [60]);
}

#[test]
fn a_tap_far_from_any_legal_hole_puts_the_marble_back() {
    let mut app = TestApp::phone_playing::<Checkers>(checkers::Options::default(), &star(&[&[56], &[100]]));
    for (hole, carried) in [(56, 1), (64, 0)] {
        let point = app.on_board(app.centre_of_hole(hole));
        app.tap_at(point);
        assert_eq!(app.count::<Carried>(), carried);
    }
}

#[test]
fn a_drag_moves_a_tap_turns_and_flicks_hold_and_drop() {
    let mut app = zen("TOIL");
    let start = Vec2::new(220.0, 300.0);
    let column = app.piece_column();
    app.stroke(&[start, start + vec2(-25.0, 4.0), start + vec2(-65.0, 9.0)], 100);
    assert_eq!(app.piece_column(), column - 3);
    for (x, turns) in [(250.0, 1), (40.0, 0)] {
        app.tap_at(start.with_x(x));
        assert_eq!(app.game::<Blocks>().own().piece().unwrap().turns, turns);
    }
    // A slow drag only lowers the piece.
    app.stroke(&[start, start + vec2(0.0, 40.0), start + vec2(0.0, 80.0)], 200);
    assert_eq!(app.game::<Blocks>().own().stats().pieces, 0);
    app.stroke(&[start, start - vec2(0.0, 40.0), start - vec2(0.0, 80.0)], 20);
    assert_eq!(app.game::<Blocks>().own().hold(), Some(Shape::T));
    app.stroke(&[start, start + vec2(5.0, 40.0), start + vec2(10.0, 90.0)], 20);
    assert_eq!(app.game::<Blocks>().own().stats().pieces, 1);
    assert_eq!(app.game::<Blocks>().own().piece().unwrap().shape, Shape::I);
}

#[test]
fn on_screen_buttons_take_two_fingers_at_once() {
    let mut app = zen("TO");
    app.tap_on("pause touch-controls touch-buttons back resume");
    app.wait_until(|app| app.get::<Session>().countdown.is_none());
    let [left, turn] = ["touch-left", "touch-turn"].map(|name| app.area_of(name).center());
    app.finger(1, Started, left);
    app.wait(50);
    app.finger(2, Started, turn);
    app.finger(2, Ended, turn);
    app.wait(600);
    assert_eq!((app.piece_column(), app.game::<Blocks>().own().piece().unwrap().turns), (0, 1));
    // The finger slides on to the next button.
    let right = app.area_of("touch-right").center();
    app.finger(1, Moved, right);
    app.wait(50);
    app.finger(1, Ended, right);
    app.wait(600);
    assert_eq!(app.piece_column(), 1);
}

#[test]
fn buttons_are_moved_resized_and_mirrored_and_stay_so() {
    let mut app = TestApp::phone();
    app.tap_on("snake-modes snake-setup touch-controls touch-buttons touch-mirror");
    let [left, right] = ["move-left", "move-right"].map(|name| app.area_of(name));
    assert!(left.center().x < right.center().x && right.center().x < 180.0);
    app.tap_on("touch-size-right");
    let up = app.area_of("move-up");
    assert!(up.width() > left.width());
    app.stroke(&[up.center(), up.center() + vec2(30.0, -10.0), up.center() + vec2(150.0, -40.0)], 16);
    let moved = app.area_of("move-up").center();
    assert!(moved.distance(up.center() + vec2(150.0, -40.0)) < 1.0);
    app.tap(&[KeyCode::Enter, KeyCode::ArrowUp]);
    assert!(app.area_of("move-up").center().distance(moved - vec2(0.0, 12.0)) < 1.0);
    let settings = app.get::<Settings>().touch[&GameId::Snake].clone();
    assert_eq!(app.reopen().get::<Settings>().touch[&GameId::Snake], settings);
}

#[test]
fn a_drag_scrolls_a_page_and_presses_nothing() {
    let mut app = TestApp::phone();
    app.tap_on("blocks-modes");
    app.wait(300);
    let scrolled = |app: &mut TestApp| {
        let mut areas = app.world().query_filtered::<&ScrollPosition, With<ScrollArea>>();
        areas.single(app.inner.world()).unwrap().y.round()
    };
    assert_eq!(scrolled(&mut app), 0.0);
    let start = Vec2::new(180.0, 400.0);
    app.stroke(&[start, start - vec2(0.0, 30.0), start - vec2(0.0, 100.0)], 200);
    // It glides on a little in the frame in which the finger lifts.
    assert!((100.0..115.0).contains(&scrolled(&mut app)));
    assert_eq!(app.page(), Some(Page::Modes(GameId::Blocks)));
}

#[test]
fn the_editor_zooms_pans_and_paints_by_touch() {
    let mut app = TestApp::phone();
    app.tap_on("snake-modes maps map-new zoom pan");
    let middle = app.area_of("canvas").center();
    app.stroke(&[middle, middle + 100.0, middle + 900.0], 16);
    assert!(app.map_rows().concat().chars().all(|symbol| symbol == '.'));
    app.tap_on("brush-#");
    let corner = app.area_of("canvas").min + 8.0 + 18.0;
    app.tap_at(corner);
    assert!(app.map_rows()[0].starts_with("#."), "{:?}", app.map_rows());
}
