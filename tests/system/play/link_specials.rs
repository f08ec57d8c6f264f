use bevy::prelude::*;
use recess::{
    games::link::{entities::Tile, place::Place},
    screens::files,
    session::{Session, board::GridPosition, launch, settings::Settings, state::AppState},
};
use recess_rules::{
    Setup,
    link::{Link, Mode, Options, Shift, Special, board::tiles, moves::legal_moves},
};

use crate::{program::error_message, test_app::TestApp};

fn assert_entities_agree(app: &mut TestApp) {
    let mut shown: Vec<_> = app
        .world()
        .query::<(&GridPosition, &Tile)>()
        .iter(app.inner.world())
        .map(|(at, tile)| (at.0, tile.0))
        .collect();
    shown.sort();
    assert_eq!(shown, tiles(app.game::<Link>().board()).collect::<Vec<_>>());
}

fn words_on_tiles(app: &mut TestApp) -> Vec<String> {
    let mut words: Vec<String> = app
        .world()
        .query::<&Text2d>()
        .iter(app.inner.world())
        .map(|text| text.0.clone())
        .filter(|text| !text.starts_with('+'))
        .collect();
    words.sort();
    words
}

#[test]
fn the_entities_follow_special_tiles_pushes_and_refills() {
    let journey = (37..=72).step_by(5).map(|level| Options { mode: Mode::Journey, level, ..default() });
    let others = [Shift::Push, Shift::Down].map(|shift| Options { mode: Mode::Endless, shift, ..default() });
    for options in journey.chain(others) {
        let mut app = TestApp::new();
        app.start::<Link>(&Setup::new(7, options));
        for count in 0..24 {
            let side = app.game::<Link>().own();
            let Some(pair) = legal_moves(side.board(), side.shift()).last() else { break };
            app.pick(&pair.map(Into::into));
            if count == 5 {
                app.tap(&[KeyCode::F6]);
            }
            assert_entities_agree(&mut app);
        }
    }
}

#[test]
fn a_level_explains_its_special_tile_and_has_its_place() {
    let mut app = TestApp::playing::<Link>(Options { mode: Mode::Journey, level: 37, ..default() }, "");
    assert!(app.text_of("special-help").starts_with("Ice thaws"));
    assert_eq!(Place::of(app.game::<Link>()).tune(), "glacier");
    let (ice, _) = tiles(app.game::<Link>().board()).find(|(_, kind)| kind.special() == Special::Ice).unwrap();
    app.pick(&[ice.into()]);
    assert!(app.game::<Link>().own().selected().is_none() && app.has_played(recess::ui::sound::Sound::Refuse));
}

#[test]
fn a_teachers_list_is_opened_kept_and_played() {
    let mut app = TestApp::new();
    app.click("link-modes mode-study");
    files::open(app.world(), Ok("sun,太阳\r\nmoon\r\n".into()));
    app.settle();
    app.assert_shows("exactly two columns");
    files::open(app.world(), Ok("sun,太阳\r\nmoon,月亮\r\ncat,[Cat]\r\n".into()));
    let mut app = app.reopen();
    app.click("link-modes mode-study");
    assert_eq!(app.focus(), Some("list-sun – 太阳"));
    app.tap(&[KeyCode::Enter]);
    assert_eq!(words_on_tiles(&mut app), ["cat", "moon", "sun", "太阳", "月亮"]);
    app.match_pair();
    let words = words_on_tiles(&mut app);
    app.click("pause save-and-leave link-modes mode-study list-times replace-keep resume");
    assert_eq!(words_on_tiles(&mut app), words, "a game keeps its list");
    app.solve_level();
    assert_eq!(app.state(), AppState::Won);
    assert_eq!(app.get::<Settings>().word_lists.len(), 1);
}

#[test]
fn a_word_too_long_for_a_tile_is_hyphenated() {
    let options = Options { mode: Mode::Study, ..default() };
    let mut app = TestApp::playing::<Link>(options, "photosynthesis,光合作用\nelephant,大象");
    assert_eq!(words_on_tiles(&mut app), ["elephant", "photosynt-\nhesis", "光合\n作用", "大象"]);
}

#[test]
fn every_built_in_list_fills_a_board_and_names_only_pictures_that_exist() {
    for (name, _) in recess::games::link::word_lists::BUILT_IN {
        let mut app = TestApp::new();
        app.click(&format!("link-modes mode-study list-{name}"));
        let expected = if ["english", "chinese"].contains(&name) { 12 } else { 24 };
        assert_eq!(words_on_tiles(&mut app).len(), expected, "{name}");
        for entry in recess::games::link::word_lists::named(app.get(), name).0.as_flattened() {
            assert_eq!(recess::games::link::word_lists::picture_of(entry).is_some(), entry.starts_with('['), "{entry}");
        }
    }
}

#[test]
fn the_code_of_a_game_carries_the_players_own_list() {
    let mut teacher = TestApp::new();
    teacher.click("link-modes mode-study");
    files::open(teacher.world(), Ok("New York\t\"a;b\"\n7 × 8\t５６\n".into()));
    teacher.settle();
    teacher.click("back mode-study");
    teacher.tap(&[KeyCode::Enter]);
    let code = teacher.get::<Session>().play.code().to_string();

    let mut pupil = TestApp::new();
    launch::play_code(pupil.world(), &code).unwrap();
    pupil.settle();
    assert_eq!(words_on_tiles(&mut pupil), words_on_tiles(&mut teacher));
    assert_eq!(words_on_tiles(&mut pupil), ["7 × 8", "New\nYork", "a;b", "５６"]);
    assert_eq!(error_message("run link --mode study --position -", "a,b\nc\n").matches("line 2").count(), 1);
}
