//! Every screen, in both languages and at every size.

use std::{fs, path::Path, sync::Arc};

use bevy::{
    prelude::*,
    text::{FontSize, TextLayoutInfo},
    ui_widgets::ScrollArea,
    window::PrimaryWindow,
};
use recess::{
    session::{
        Session,
        board::BoardSlot,
        input::Rebinding,
        settings::{self, Settings},
        state::{AppState, Page},
        step::submit,
    },
    ui::{
        Redraw, Translator,
        accessibility::{AccessibilityTree, Role},
        appearance::TextSize,
        focus::focusables,
        layout::set_touch,
        tooltips::Tooltip,
    },
};
use recess_locale::Language;
use recess_rules::{GameCommand, GameId, Player, Seat, for_game};
use strum::VariantArray;

use crate::test_app::TestApp;

pub fn copy_folder(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().flatten() {
        let target = to.join(entry.file_name());
        if entry.path().is_dir() {
            copy_folder(&entry.path(), &target);
        } else {
            fs::copy(entry.path(), target).unwrap();
        }
    }
}

impl TestApp {
    /// Starts on a copy of the committed saves of format version 1.
    pub fn demo() -> Self {
        Self::on_copy_of("v1")
    }

    pub fn on_copy_of(saves: &str) -> Self {
        let folder = tempfile::tempdir().unwrap();
        copy_folder(&Path::new(env!("CARGO_MANIFEST_DIR")).join("saves").join(saves), folder.path());
        Self::at(Arc::new(folder))
    }
}

/// The app must be at the main menu of [`TestApp::demo`].
pub fn visit_every_screen(app: &mut TestApp, check: impl Fn(&mut TestApp, &str)) {
    let visit = |app: &mut TestApp, buttons: &str| {
        for button in buttons.split_whitespace() {
            // A compact menu has a game's options and help on its page of modes.
            if let Some((game, "setup" | "help")) = button.split_once('-')
                && app.find(button).is_none()
            {
                app.click(&format!("{game}-modes"));
            }
            app.click(button);
            match app.state() {
                AppState::Won | AppState::Lost | AppState::Drawn => app.wait_for_result(),
                AppState::Replaying => app.click("step-forward"),
                _ => app.wait(200),
            }
            if button == "checkers-review" {
                app.wait_until(|app| app.find("lead-chart").is_some());
            }
            if button == "blocks-review" {
                app.wait_until(|app| app.find("flaw").is_some());
            }
            if button != "back" {
                check(app, &format!("{button} of {buttons}"));
            }
        }
        if matches!(app.page(), Some(Page::Modes(_))) {
            app.click("back");
        }
    };
    visit(app, "online online-join back about back code code-play back daily back replays watch- back back");
    visit(
        app,
        "settings controls tab-link-name tab-blocks-name tab-checkers-name control-pick-Pad controls-keep back back",
    );
    visit(app, "records tab-blocks-name tab-snake-name tab-checkers-name statistics tab-link-name back back");
    visit(app, "checkers-setup checkers-tasks lesson-4 pause save-and-leave");
    visit(app, "link-setup journey level-1 pause give-up give-up-confirm journey back");
    visit(app, "snake-setup mazes level-1 pause give-up give-up-confirm mazes back");
    visit(app, "link-setup maps brush-maps/link- map-try pause map-edit back back back");
    visit(app, "snake-setup maps brush-maps/snake- back back back");
    visit(
        app,
        "blocks-setup blocks-handling back blocks-skins back maps map-new back back touch-controls touch-buttons back back",
    );
    visit(app, "blocks-modes mode-puzzle tab-blocks-openers opener-1 pause save-and-leave");
    visit(
        app,
        "blocks-modes mode-lesson lesson-4 pause give-up give-up-confirm blocks-learn lesson-9 pause save-and-leave",
    );
    visit(app, "progress back link-modes mode-study list-pinyin pause give-up give-up-confirm words back");
    visit(app, "snake-setup twist-poison twist-peaceful twist-poison twist-peaceful back");
    visit(app, "link-modes back snake-modes back blocks-modes back checkers-modes back");
    for (game, modes) in [("link", 5), ("blocks", 9), ("snake", 3)] {
        for _ in 0..modes {
            visit(app, &format!("{game}-setup {game}-mode new-game pause give-up give-up-confirm to-menu"));
        }
        visit(app, &format!("{game}-setup {game}-mode back"));
    }
    for game in GameId::VARIANTS.iter().map(|game| game.name()) {
        visit(app, &format!("{game}-help back {game}-setup new-game replace-keep resume"));
        app.wait_until(|app| app.get::<Session>().play.mover_is_person());
        visit(app, "pause give-up give-up-confirm");
        if game == "checkers" {
            visit(app, "checkers-review");
            app.wait_until(|app| app.find("lead-chart").is_some());
            visit(app, "step-back back");
        } else {
            visit(app, if game == "blocks" { "blocks-review back to-menu" } else { "to-menu" });
        }
    }
}

/// The app must be at the main menu, with no saved game.
fn visit_every_match(app: &mut TestApp, check: impl Fn(&mut TestApp, &str)) {
    for (game, seats) in [(GameId::Link, 6), (GameId::Blocks, 8), (GameId::Snake, 6), (GameId::Checkers, 6)] {
        let plan = &mut app.world().resource_mut::<Settings>().into_inner().party.plan;
        plan.change_mode(game, "");
        plan.set_seat_count(seats);
        plan.party.teams = true;
        for player in &mut plan.party.players[1..] {
            player.bot = Some(1);
        }
        plan.party.players[0] = Player { name: "Alexandra".into(), bot: None, handicap: 3 };
        for button in ["match-local", "match-start"] {
            app.click(button);
            app.wait(1_600);
            check(app, &format!("{button} of {game:?}"));
        }
        for seat in (1..=seats).step_by(2) {
            for_game!(game, G => submit::<G>(app.world(), Some(Seat(seat)), GameCommand::GiveUp));
        }
        app.wait_for_result();
        check(app, &format!("the result of {game:?}"));
        app.click("to-menu");
    }
}

pub fn assert_nothing_is_clipped(app: &mut TestApp, screen: &str) {
    let world = app.world();
    let window =
        world.query_filtered::<&Window, With<PrimaryWindow>>().single(world).unwrap().physical_size().as_vec2();
    let mut texts = world.query::<(Entity, &Text, &TextLayoutInfo, &ComputedNode)>();
    let slots: Vec<Vec2> =
        world.query_filtered::<&ComputedNode, With<BoardSlot>>().iter(world).map(ComputedNode::size).collect();
    assert!(
        slots.iter().all(|slot| if window.x < window.y {
            slot.min_element() > window.x * 0.7
        } else {
            slot.y > window.y / 2.0 && slot.x > window.x / 5.0
        }),
        "{screen}: the board is squeezed"
    );
    let area = |entity| {
        Rect::from_center_size(
            world.get::<UiGlobalTransform>(entity).unwrap().translation,
            world.get::<ComputedNode>(entity).unwrap().size(),
        )
    };
    for (entity, text, layout, node) in texts.iter(world).filter(|(_, text, ..)| !text.is_empty()) {
        assert!(!text.contains('⟦'), "{screen}: {} has no translation", text.0);
        assert!(
            !layout.glyphs.is_empty()
                && layout.size.x * layout.scale_factor <= node.size().x + 8.0 * layout.scale_factor,
            "{screen}: “{}” is wider than its place",
            text.0
        );
        let is_one_line = layout.glyphs.iter().all(|glyph| glyph.line_index == 0);
        assert!(is_one_line || text.0 != "Lianliankan", "{screen}: the longest name is broken");
        let text_area = area(entity).inflate(-2.0);
        let mut may_scroll = false;

        let ancestors =
            std::iter::successors(Some(entity), |&entity| world.get::<ChildOf>(entity).map(ChildOf::parent));
        // A player's name or status is cut off on purpose, where it would push the board aside.
        let may_be_cut =
            ancestors.clone().any(|ancestor| world.get::<Node>(ancestor).unwrap().overflow == Overflow::clip_x());
        for ancestor in ancestors.take_while(|&ancestor| world.get::<Node>(ancestor).unwrap().top != px(-40)) {
            may_scroll |= world.get::<ScrollArea>(ancestor).is_some()
                || world.get::<Name>(ancestor).is_some_and(|name| name.as_str() == "chat-lines");
            let outer = area(ancestor);

            let fits = (may_be_cut || outer.union(text_area).width() <= outer.width())
                && (may_scroll || outer.union(text_area).height() <= outer.height());
            assert!(fits, "{screen}: “{}” at {text_area:?} sticks out of {outer:?}", text.0);
        }
    }
}

/// A text that is measured at zero width makes its page taller than its visible content.
fn assert_nothing_scrolls_into_emptiness(app: &mut TestApp, screen: &str) {
    let world = app.world();
    let mut areas = world.query_filtered::<Entity, With<ScrollArea>>();
    let mut children = world.query::<&Children>();
    let world = &*world;
    let node = |entity| world.get::<ComputedNode>(entity).unwrap();
    let bottom = |entity| world.get::<UiGlobalTransform>(entity).unwrap().translation.y + node(entity).size().y / 2.0;
    for area in areas.iter(world).filter(|&area| node(area).content_size().y > node(area).size().y + 1.0) {
        let children = children.query(world);
        let lowest = children.iter_leaves::<Children>(area).map(bottom).fold(0.0, f32::max);
        let empty = (bottom(children.get(area).unwrap()[0]) - lowest) * node(area).inverse_scale_factor;
        assert!(empty < 60.0, "{screen}: scrolls to {empty} units of nothing");
    }
}

fn assert_large_enough_and_labelled(app: &mut TestApp, screen: &str) {
    let world = app.world();
    let scale = world.resource::<UiScale>().0;
    for (name, node) in world.query_filtered::<(&Name, &ComputedNode), With<bevy::ui_widgets::Button>>().iter(world) {
        let size = node.size() * node.inverse_scale_factor * scale;
        assert!(node.is_empty() || size.min_element() > 43.5, "{screen}: the button {name} is {size}");
    }
    for (text, font) in world.query::<(&Text, &TextFont)>().iter(world) {
        assert!(matches!(font.font_size, FontSize::Px(size) if size * scale >= 14.0), "{screen}: {} is small", text.0);
    }
    for tooltip in world.query::<&Tooltip>().iter(world) {
        let label = world.resource::<Translator>().translate(&tooltip.0);
        assert!(!label.contains('⟦'), "{screen}: {label} has no translation");
    }
}

fn assert_a_screen_reader_finds_every_control(app: &mut TestApp, screen: &str) {
    let world = app.inner.world();
    let tree = world.resource::<AccessibilityTree>();
    assert!(tree.focus.is_some() || world.contains_resource::<Rebinding>(), "{screen}: nothing has the focus");
    for element in &tree.elements {
        let is_text = matches!(element.role, Role::Paragraph | Role::Heading);
        let is_named = element.name.chars().any(char::is_alphanumeric) && !element.name.contains('⟦');
        assert!(is_text || is_named, "{screen}: {:?} is called “{}”", world.get::<Name>(element.entity), element.name);
    }
    for control in focusables(world) {
        let is_described = tree.elements.iter().any(|element| element.entity == control);
        assert!(is_described, "{screen}: {:?} is left out", world.get::<Name>(control));
    }
}

fn check_every_screen(language: Language, text_size: TextSize, [width, height]: [u32; 2], scale_factor: f32) {
    let prepared = |mut app: TestApp| {
        app.inner.init_resource::<AccessibilityTree>();
        app.resize(width, height, scale_factor);
        settings::set_language(app.world(), Some(language));
        let mut chosen = app.world().resource_mut::<Settings>();
        chosen.look.text_size = text_size;
        chosen.introduced = default();
        app.world().write_message(Redraw);
        app.settle();
        app
    };
    let check = |app: &mut TestApp, screen: &str| {
        // A phone's screens are those for fingers.
        if scale_factor >= 3.0 {
            set_touch(app.world(), true);
            app.settle();
        }
        assert_nothing_is_clipped(app, screen);
        assert_large_enough_and_labelled(app, screen);
        assert_nothing_scrolls_into_emptiness(app, screen);
        assert_a_screen_reader_finds_every_control(app, screen);
    };
    visit_every_match(&mut prepared(TestApp::new()), check);
    visit_every_screen(&mut prepared(TestApp::demo()), check);
}

#[test]
fn english_fits_a_small_window_in_the_largest_text() {
    check_every_screen(Language::ENGLISH, TextSize::Largest, [800, 600], 1.0);
}

#[test]
fn chinese_fits_a_small_window_in_the_largest_text() {
    check_every_screen(Language::CHINESE, TextSize::Largest, [800, 600], 1.0);
}

#[test]
fn english_fits_the_tightest_shape_of_window() {
    check_every_screen(Language::ENGLISH, TextSize::Largest, [1_440, 960], 1.5);
}

#[test]
fn english_fits_a_small_phone_upright() {
    check_every_screen(Language::ENGLISH, TextSize::Normal, [1_080, 1_920], 3.0);
}

#[test]
fn english_fits_a_small_phone_sideways() {
    check_every_screen(Language::ENGLISH, TextSize::Normal, [1_920, 1_080], 3.0);
}

#[test]
fn english_fits_a_small_phone_sideways_in_the_largest_text() {
    check_every_screen(Language::ENGLISH, TextSize::Largest, [1_920, 1_080], 3.0);
}

#[test]
fn chinese_fits_a_small_phone_upright_in_the_largest_text() {
    check_every_screen(Language::CHINESE, TextSize::Largest, [1_080, 1_920], 3.0);
}

#[test]
fn english_fits_a_small_phone_upright_in_the_largest_text() {
    check_every_screen(Language::ENGLISH, TextSize::Largest, [1_080, 1_920], 3.0);
}

#[test]
fn english_fits_a_usual_phone_upright_in_the_largest_text() {
    check_every_screen(Language::ENGLISH, TextSize::Largest, [1_170, 2_400], 3.0);
}

#[test]
fn chinese_fits_a_small_phone_sideways() {
    check_every_screen(Language::CHINESE, TextSize::Normal, [1_920, 1_080], 3.0);
}

#[test]
fn traditional_chinese_fits_a_small_phone_upright() {
    check_every_screen(Language::TRADITIONAL_CHINESE, TextSize::Large, [1_080, 1_920], 3.0);
}

#[test]
fn a_choice_keeps_its_arrows_around_its_value_on_an_upright_tablet() {
    let mut app = TestApp::new();
    app.resize(1_280, 1_400, 1.0);
    app.click("settings");
    let [left, right] = ["theme-left", "theme-right"].map(|arrow| app.area_of(arrow));
    assert!(left.min.y == right.min.y && right.min.x - left.max.x > 200.0, "{left:?} and {right:?}");
}

#[test]
fn chinese_fits_4k() {
    check_every_screen(Language::CHINESE, TextSize::Normal, [3_840, 2_160], 2.0);
}

#[test]
fn a_setting_applies_at_once() {
    let mut app = TestApp::new();
    let dark = app.get::<ClearColor>().0;
    app.click("settings theme language-right");
    assert!(app.shows("设置") && app.get::<ClearColor>().0 != dark);
}
