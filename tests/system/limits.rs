//! Input past each stated limit, given to a process that is killed if it uses too much memory or time.

use std::{fs, process::Command};

use crate::program::{json_of, star};

const MIB: usize = 1 << 20;

fn error_under_limits(arguments: &str, file: &str) -> String {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("file"), file).unwrap();
    let capped = format!("ulimit -d 400000 && ulimit -t 10 && exec \"$0\" {arguments} --lang en");
    let mut command = Command::new("sh");
    let output = command.args(["-c", &capped, env!("CARGO_BIN_EXE_recess")]).current_dir(&folder).output().unwrap();
    let message = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(2), "{arguments}: {message}");
    assert!(message.len() < 1_000, "{arguments} repeats its input");
    message
}

#[test]
fn each_is_refused_with_its_cause() {
    let replay = fs::read_to_string(concat!(env!("CARGO_MANIFEST_DIR"), "/saves/v1/games/snake-classic.ron")).unwrap();
    let cases = [
        ("run link --script /dev/zero", String::new(), "16 MiB"),
        ("run link --position /dev/zero", String::new(), "16 MiB"),
        ("replay --check /dev/zero", String::new(), "16 MiB"),
        ("run link --position file", "A".repeat(15 * MIB), "256×256"),
        ("run snake --position file", ".\n".repeat(7 * MIB), "line 257"),
        ("run blocks --position file", "..........\n".repeat(MIB), "rows"),
        ("run blocks --position file", "v115@".to_owned() + &"vh".repeat(MIB), "fumen"),
        ("run checkers --position file", star(&[&[0]]).repeat(100_000), "holes"),
        ("run snake --script file", "wait 4294967296".into(), "4294967296"),
        ("run snake --script file", "x".repeat(15 * MIB), "line 1"),
        ("run snake --script file", "up ".repeat(5 * MIB), "line 1"),
        ("replay --check file", "(".repeat(15 * MIB), "line 1"),
        ("replay --check file", replay.replace("time_ms: ", "time_ms: 9999999"), "30 days"),
        ("run blocks --queue $(cat file)", "I".repeat(10_001), "10"),
        ("run link --size 258x2", String::new(), "256"),
        ("perft checkers --depth 33", String::new(), "32"),
    ];
    for (arguments, file, cause) in cases {
        let message = error_under_limits(arguments, &file);
        assert!(message.contains(cause), "{arguments}: {message}");
    }
}

#[test]
fn a_replay_past_a_gibibyte_is_refused_unread() {
    let sparse = tempfile::NamedTempFile::new().unwrap();
    sparse.as_file().set_len((1 << 30) + 1).unwrap();
    assert!(error_under_limits(&format!("replay --check {}", sparse.path().display()), "").contains("1 GiB"));
}

#[test]
fn undo_points_on_a_large_board_fit_under_the_cap() {
    let row = "AABB".repeat(64) + "\n";
    let script: String = (0..8_000).map(|cell| format!("pick {} {}\n", cell / 256, cell % 256)).collect();
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("board"), row.repeat(256)).unwrap();
    fs::write(folder.path().join("script"), script + "undo").unwrap();
    let capped = "ulimit -d 400000 && exec \"$0\" run link --mode relaxed --position board --script script";
    let output = Command::new("sh").args(["-c", capped, env!("CARGO_BIN_EXE_recess")]).current_dir(&folder).output();
    assert_eq!(json_of(&output.unwrap())["entities"], 256 * 256 - 7_998);
}
