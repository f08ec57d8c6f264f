//! Input files as people save them, and the error messages for bad input.

use std::fs;

use serde_json::json;

use crate::program::{assert_fields, error_message, json_output, output, output_in, star};

#[test]
fn a_position_as_people_type_it_reads_like_a_clean_one() {
    let clean = json_output("run link --seed 1 --position -", "AB.\n#BA\n");
    let utf16: Vec<u8> = "\u{feff}AB.\r\n#BA".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let typed: [&[u8]; 5] = [
        b"\xef\xbb\xbfab.\r\n#ba\r\n",
        b"; mine\n\n  A B .\t\n\n# b A",
        b"AB.\r#BA\r",
        "ＡＢ．\u{3000}\n＃ＢＡ".as_bytes(),
        &utf16,
    ];
    for position in typed {
        assert_eq!(json_output("run link --seed 1 --position -", position), clean);
    }
}

#[test]
fn a_script_is_as_forgiving() {
    let clean = json_output("run blocks --seed 1 --script -", "left\nwait 1500\npress right\n");
    assert_eq!(
        json_output("run BLOCKS --seed 1 --script -", "\u{feff}; go\r\n LEFT \r\n\r\nWait\t1500\r\n1 : Press  Right"),
        clean
    );
}

#[test]
fn a_screenshot_of_a_screen_that_the_game_lacks_is_refused() {
    for (screen, game) in [("levels", "blocks"), ("levels", "checkers"), ("maps", "checkers"), ("editor", "checkers")] {
        let message = error_message(&format!("screenshot {screen} {game} --out shot.png"), "");
        assert!(message.contains(&format!("{game} has no such screen")), "{message}");
    }
}

#[test]
fn a_broken_file_is_named_with_its_line_and_cause() {
    let cases = [
        ("run link --position -", "AA\n\nB", "line 3: this row has 1 cell, where 2"),
        ("run link --position -", "AB\nBC", "line 1: there is an odd number of A"),
        ("run link --position -", "A&\nA.", "line 1: “&” is none of"),
        ("run link --position -", "??\n?.", "the number is odd"),
        ("run link --position -", "AA\n??", "line 2: a map has only"),
        ("moves link --position -", "; nothing", "no rows"),
        ("run blocks --position -", "..........\n###", "line 2: this row has 3"),
        ("run snake --position -", "@.\n.@", "line 2: there is a second head"),
        ("run snake --position -", "@.>.", "column 3 does not lead"),
        ("run snake --position -", "@.7.", "portal 7"),
        ("run checkers --position -", "1.2", "3 holes"),
        ("run checkers --position -", &star(&[&[0], &[1], &[2]]), "seat 3"),
        ("run link --script -", "hint\n\nfly", "line 3: “fly” is none of"),
        ("run link --script -", "pick 1", "takes 2 values"),
        ("run snake --script -", "wait -5", "“-5” is not a whole number"),
        ("run checkers --script -", "0: resign", "not the number of a seat"),
        ("run blocks --script -", "\u{1b}[2J", "\\u{1b}"),
        ("run link --position no-such-file", "", "no-such-file: there is no such file"),
    ];
    for (arguments, input, cause) in cases {
        let message = error_message(arguments, input);
        assert!(message.contains(cause) && message.lines().count() == 1, "{arguments}: {message}");
    }
}

#[test]
fn a_wrong_option_is_named() {
    let cases = [
        ("run link --frobnicate", "--frobnicate"),
        ("run chess", "chess"),
        ("run link --wrap", "link has no option --wrap"),
        ("play snake --seats 2", "--seats needs --mode duel"),
        ("run link --mode zen", "no mode “zen”"),
        ("run link --level 11", "--level must be from 1 to 10"),
        ("run link --size 3x3", "odd"),
        ("run link --size 257x2", "256"),
        ("run link --frame-ms 0", "--frame-ms"),
        ("run blocks --queue IOX", "“x”"),
        ("run snake --size 4x4 --length 5", "no room"),
        ("run checkers --seats 5", "2, 3, 4 or 6"),
        ("run checkers --teams", "4 or 6 seats"),
        ("run checkers --turn 0", "--turn"),
        ("bot checkers --skill 6", "1 to 5"),
        ("run checkers --mode puzzle --seats 3", "only --level"),
        ("moves snake", "not for snake"),
        ("run link --position - --script -", "not both"),
    ];
    for (arguments, cause) in cases {
        let message = error_message(arguments, "");
        assert!(message.contains(cause), "{arguments}: {message}");
    }
}

#[test]
fn the_largest_board_is_accepted() {
    assert_fields(&json_output("run snake --size 256x256", ""), json!({ "head": [128, 128] }));
}

#[test]
fn messages_come_in_the_language_asked_for() {
    assert!(error_message("run link --position - --lang zh", "AB").contains("第 1 行"));
    let output = crate::program::command().env("LANG", "zh_CN.UTF-8").args(["run", "link", "--wrap"]).output().unwrap();
    assert!(String::from_utf8_lossy(&output.stderr).contains("没有"));
}

#[test]
fn with_no_display_the_window_says_what_to_install() {
    let folder = tempfile::tempdir().unwrap();
    let output = output_in(folder.path(), "play link --saves saves", b"");
    let message = String::from_utf8_lossy(&output.stderr);
    assert!(
        output.status.code() == Some(2) && message.contains("libxkbcommon") && !message.contains("panicked"),
        "{message}"
    );
}

#[test]
fn headless_commands_leave_the_saves_alone() {
    let folder = tempfile::tempdir().unwrap();
    assert!(output_in(folder.path(), "run link --script - --saves saves --mute", b"wait 200000").status.success());
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0);
    assert!(String::from_utf8_lossy(&output("--version", "").stdout).contains(env!("CARGO_PKG_VERSION")));
}

#[test]
fn the_manual_has_a_page_for_each_command_and_completions() {
    let folder = tempfile::tempdir().unwrap();
    assert!(crate::program::output_in(folder.path(), "manual --out pages", b"").status.success());
    for (file, word) in
        [("recess.1", "Lianliankan"), ("recess-run.1", "script"), ("recess.bash", "--seed"), ("_recess", "perft")]
    {
        assert!(std::fs::read_to_string(folder.path().join("pages").join(file)).unwrap().contains(word), "{file}");
    }
}
