//! The real window, under Xvfb, with real key presses and clicks from xdotool. Each is sent once.

mod at_spi;
mod damage;
mod display;

use std::{
    fs::{self, File},
    path::Path,
    process::Stdio,
};

use recess_net::{
    MatchSettings,
    protocol::{JoinMode, Reply},
};
use recess_rules::{AnyPlaythrough, GameId, Seat};
use tempfile::TempDir;

use self::display::{Area, Display, Window};
use crate::{
    online::{TestServer, delay::delayed, real_time::settings},
    program::{command, until},
};

const CARD_PICTURES: Area = [50..1230, 170..350];
const READY_BUTTON: Area = [1150..1230, 32..64];
const SECOND_SEAT: Area = [80..400, 225..260];
const BOARD: Area = [350..750, 60..620];

fn await_text_in(file: &Path, text: &str) {
    until(text, || fs::read_to_string(file).is_ok_and(|content| content.contains(text)));
}

#[test]
fn each_game_starts_from_its_card_takes_a_move_and_is_saved_by_ctrl_c() {
    let display = Display::open();
    let folder = tempfile::tempdir().unwrap();
    let saves = folder.path().join("saves");
    fs::create_dir(&saves).unwrap();
    // With edges that join, the snake lives for as long as the test takes.
    fs::write(saves.join("settings.ron"), "(version: 2, options: {snake: (wrap: true)})").unwrap();
    let games = [
        ("link", 180, "F5", "Show"),
        ("blocks", 490, "Left", "Left"),
        ("snake", 790, "Up", "Up"),
        ("checkers", 1100, "space space Up space", "Act"),
    ];
    for (game, card_x, keys, logged) in games {
        let window = display.start(display.recess(folder.path()).stderr(Stdio::null()));
        window.await_bright(&CARD_PICTURES, 0.6);
        let menu = window.picture(&CARD_PICTURES);
        window.point_at(card_x, 200);
        window.xdotool("click 1");
        until(game, || window.picture(&CARD_PICTURES).share_different(&menu) > 0.8);
        window.xdotool(&format!("key {keys}"));
        let saved = saves.join(format!("games/{game}-classic.ron"));
        await_text_in(&saved, logged);
        fs::remove_file(&saved).unwrap();
        assert!(window.press_ctrl_c().success());
        assert!(command().args(["replay", "--check"]).arg(&saved).output().unwrap().status.success(), "{game}");
    }
}

#[test]
fn a_picture_that_was_drawn_in_parts_equals_one_drawn_whole_and_returns_when_uncovered() {
    let display = Display::open();
    // The areas are the boards, without the clocks.
    let games = [
        ("link --position board.txt", [250..1030, 140..560], "space Right space Down Right Right space"),
        ("blocks --mode zen", [510..770, 40..570], "Left Left Up space c Right space Right Right space Up"),
        ("checkers", [530..1070, 40..570], "space space Down space Return space"),
    ];
    for (game, area, keys) in games {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("board.txt"), "AABC\nDBCD\n").unwrap();
        let window = display.start(display.recess(folder.path()).args(format!("play {game} --seed 1").split(' ')));
        window.await_bright(&area, 0.002);
        let start = window.picture_at_rest(&area);
        window.xdotool(&format!("key --delay 100 {keys}"));
        // Any move of the pointer hides the keys' cursor, and a new size counts as one.
        window.point_at(5, 400);
        until("a change", || window.picture(&area) != start);
        let in_parts = window.picture_at_rest(&area);

        window.cover_and_uncover();
        until("the uncovered picture", || window.picture(&area) == in_parts);
        // A new size makes a new texture.
        window.resize(1280, 800);
        until("the larger picture", || window.picture(&area) != in_parts);
        window.resize(1280, 720);
        until(game, || window.picture(&area) == in_parts);
    }
}

#[test]
fn a_screenshot_is_taken_and_a_missing_driver_is_named() {
    let display = Display::open();
    let folder = tempfile::tempdir().unwrap();
    let arguments = ["screenshot", "game", "checkers", "--window", "800x600", "--out", "shot.png"];
    assert!(display.recess(folder.path()).args(arguments).output().unwrap().status.success());
    let png = fs::read(folder.path().join("shot.png")).unwrap();
    assert!(png[16..24] == [0, 0, 3, 32, 0, 0, 2, 88] && png.len() > 100_000 && !folder.path().join("saves").exists());

    let output = display
        .recess(folder.path())
        .env("VK_ICD_FILENAMES", "none")
        .env("VK_DRIVER_FILES", "none")
        .env("WGPU_BACKEND", "vulkan")
        .output()
        .unwrap();
    let message = String::from_utf8_lossy(&output.stderr);
    assert!(
        output.status.code() == Some(2) && message.contains("mesa-vulkan-drivers") && !message.contains("panicked"),
        "{message}"
    );
}

#[test]
fn a_screenshot_names_a_damaged_file_and_leaves_it() {
    let display = Display::open();
    let folder = tempfile::tempdir().unwrap();
    let saves = folder.path().join("saves");
    fs::create_dir(&saves).unwrap();
    fs::write(saves.join("scores.ron"), "(").unwrap();
    let output = display.recess(folder.path()).args(["screenshot", "menu", "--out", "shot.png"]).output().unwrap();
    assert!(output.status.success() && String::from_utf8_lossy(&output.stderr).contains("scores.ron is damaged"));
    assert_eq!(
        fs::read_dir(&saves).unwrap().flatten().map(|file| file.file_name()).collect::<Vec<_>>(),
        ["scores.ron"]
    );
}

#[test]
fn a_screenshot_is_the_same_wherever_the_pointer_rests() {
    let display = Display::open();
    let folder = tempfile::tempdir().unwrap();
    // The middle of the display is over a row of the page, and its corner is outside the window.
    let [over_row, outside] = ["800 500", "0 0"].map(|place| {
        display.run(&format!("xdotool mousemove {place}")).unwrap();
        let output = display.recess(folder.path()).args(["screenshot", "settings", "--out", "shot.png"]).output();
        assert!(output.unwrap().status.success());
        image::open(folder.path().join("shot.png")).unwrap().into_bytes()
    });
    assert!(over_row.iter().zip(outside).all(|(a, b)| a.abs_diff(b) <= 8));
}

#[test]
fn chinese_has_the_same_glyphs_under_any_locale() {
    let display = Display::open();
    let folder = tempfile::tempdir().unwrap();
    // The title is 设置, whose second character a Japanese font draws otherwise.
    let titles = ["zh_CN.UTF-8", "C.UTF-8", "ja_JP.UTF-8"].map(|locale| {
        let arguments = ["--lang", "zh", "screenshot", "settings", "--out", "shot.png"];
        assert!(display.recess(folder.path()).env("LC_ALL", locale).args(arguments).output().unwrap().status.success());
        image::open(folder.path().join("shot.png")).unwrap().crop_imm(320, 20, 120, 56).into_luma8()
    });
    assert!(titles[0].pixels().any(|pixel| pixel[0] > 200), "the title is there");
    assert!(titles.iter().all(|title| *title == titles[0]));
}

#[test]
fn keys_are_labelled_by_the_layout_before_any_is_pressed() {
    let display = Display::open();
    let folder = tempfile::tempdir().unwrap();
    let [american, british, german] = ["us", "gb", "de"].map(|layout| {
        display.run(&format!("setxkbmap {layout}")).unwrap();
        let arguments = ["screenshot", "game", "link", "--mode", "relaxed", "--seed", "1", "--out", "shot.png"];
        assert!(display.recess(folder.path()).args(arguments).output().unwrap().status.success());
        image::open(folder.path().join("shot.png")).unwrap().crop_imm(1180, 20, 90, 50)
    });
    // A glyph's place in its atlas can change the rounding of a pixel.
    let differs =
        |other: &image::DynamicImage| american.as_bytes().iter().zip(other.as_bytes()).any(|(a, b)| a.abs_diff(*b) > 8);
    assert!(!differs(&british) && differs(&german), "redo is Y, but on a German keyboard Z");
}

#[test]
fn a_click_after_full_screen_is_where_the_pointer_is() {
    let display = Display::open();
    let folder = tempfile::tempdir().unwrap();
    let window =
        display.start(display.recess(folder.path()).args(["play", "link", "--mode", "relaxed", "--seed", "1"]));
    window.await_bright(&[300..900, 250..500], 0.5);
    window.xdotool("mousemove 420 460 key F11");
    until("full screen", || display.run("xdotool getactivewindow getwindowgeometry").unwrap().contains("1600x1000"));
    window.await_bright(&[1300..1450, 600..700], 0.5);
    // This clicks the same place on the screen, first without moving and then after a move.
    window.xdotool("click 1 click 3 mousemove 421 460 click 1 click 3 key F5");
    let saved = folder.path().join("saves/games/link-relaxed.ron");
    await_text_in(&saved, "Show");
    let log = fs::read_to_string(saved).unwrap();
    let picks: Vec<&str> = log.lines().filter_map(|line| Some(line.split_once("Pick")?.1)).collect();
    assert!(picks.len() == 2 && picks[0] == picks[1], "{picks:?}");
}

#[test]
fn a_sound_device_is_awaited_in_silence_and_used_when_it_appears() {
    let display = Display::open();
    let folder = tempfile::tempdir().unwrap();
    let [devices, log] = ["alsa.conf", "log"].map(|name| folder.path().join(name));
    fs::write(&devices, "").unwrap();
    let mut command = display.recess(folder.path());
    let window = display.start(command.env("ALSA_CONFIG_PATH", &devices).stderr(File::create(&log).unwrap()));
    window.await_bright(&CARD_PICTURES, 0.6);
    let is_playing = || {
        let mut threads = fs::read_dir(format!("/proc/{}/task", window.program.0.id())).unwrap().flatten();
        threads.any(|thread| fs::read_to_string(thread.path().join("comm")).is_ok_and(|name| name.starts_with("cpal")))
    };
    assert!(!is_playing());
    fs::write(devices.with_extension("new"), "pcm.default { type null }").unwrap();
    fs::rename(devices.with_extension("new"), &devices).unwrap();
    until("sound", is_playing);
    assert!(!fs::read_to_string(log).unwrap().contains("ALSA"));
}

/// Opens two windows far from the server, and presses Ready in both.
fn start_match<'a>(displays: &'a [(Display, TempDir); 2], host: &TestServer) -> [Window<'a>; 2] {
    let invite = delayed(&host.invite()).to_string();
    let join = |index: usize, name: &str| {
        let (display, folder) = &displays[index];
        let window = display.start(display.recess(folder.path()).args(["join", &invite, "--name", name]));
        until("the lobby", || window.picture(&READY_BUTTON).share_bright() > 0.7);
        window
    };
    let ann = join(0, "ann");
    let alone = ann.picture(&SECOND_SEAT);
    let bo = join(1, "bo");
    until("the second player", || ann.picture(&SECOND_SEAT) != alone);
    for window in [&ann, &bo] {
        window.xdotool("key Return");
    }
    for window in [&ann, &bo] {
        until("the board", || window.picture(&READY_BUTTON).share_bright() < 0.3);
    }
    [ann, bo]
}

#[test]
fn two_windows_far_from_their_server_play_each_real_time_game() {
    let games = [
        (GameId::Link, "race", "F6", "shuffle"),
        (GameId::Blocks, "versus", "space", "drop"),
        (GameId::Snake, "duel", "Up", "up"),
    ];
    for (game, mode, key, logged) in games {
        let host = TestServer::start();
        let mut terms = settings(game, mode, "");
        if game == GameId::Snake {
            // With edges that join, the snakes live for as long as the test takes.
            terms.options.insert("wrap".into(), true.into());
        }
        let mut watcher = host.guest("watcher", JoinMode::Watch, terms);
        let displays = [(); 2].map(|()| (Display::open(), tempfile::tempdir().unwrap()));
        let windows = start_match(&displays, &host);
        watcher.until(|guest| {
            guest.replies.iter().any(|reply| matches!(reply, Reply::Actions(sent) if sent.until > 1_500))
        });
        for (seat, window) in (1..).map(Seat).zip(&windows) {
            window.xdotool(&format!("key {key}"));
            let is_the_action = |reply: &Reply| matches!(reply, Reply::Actions(sent) if sent.seat == seat && sent.actions.iter().any(|(_, action)| action.contains(logged)));
            watcher.until(|guest| guest.replies.iter().any(is_the_action));
        }
    }
}

#[test]
fn two_windows_play_and_chat() {
    let host = TestServer::start();
    let mut watcher = host.guest("watcher", JoinMode::Watch, MatchSettings::default());
    let displays = [(); 2].map(|()| (Display::open(), tempfile::tempdir().unwrap()));
    let [ann, bo] = start_match(&displays, &host);
    for window in [&ann, &bo] {
        window.await_bright(&BOARD, 0.3);
    }
    let before_any_move = bo.picture(&BOARD);
    ann.xdotool("key space space Up space");
    watcher.await_commands(1);
    until("the first move", || bo.picture(&BOARD) != before_any_move);
    bo.xdotool("key space space Up space");
    watcher.until(|guest| guest.replica().playthrough.as_ref().unwrap().log_len() == 2);
    bo.xdotool("key t m p Return");
    let is_greeting = |reply: &Reply| matches!(reply, Reply::Chat { name, text, .. } if name == "bo" && text == "mp");
    watcher.until(|guest| guest.replies.iter().any(is_greeting));
}
