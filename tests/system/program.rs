//! Runs the real program, as a user's script would.

use std::{
    fs,
    io::Write,
    path::Path,
    process::{Child, Command, Output, Stdio},
    thread,
    time::{Duration, Instant},
};

use serde_json::Value;

/// Kills its process when dropped, even if the test panics.
pub struct KillOnDrop(pub Child);

impl Drop for KillOnDrop {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

pub fn until(what: &str, mut has_happened: impl FnMut() -> bool) {
    let began = Instant::now();
    while !has_happened() {
        assert!(began.elapsed() < Duration::from_secs(90), "no sign of {what}");
        thread::sleep(Duration::from_millis(250));
    }
}

pub fn command() -> Command {
    // `scripts/test-windows` puts in a program that starts the Windows build.
    let mut command = Command::new(std::env::var("RECESS_PROGRAM").unwrap_or(env!("CARGO_BIN_EXE_recess").into()));
    command.env("LANG", "en_GB.UTF-8").env_remove("LANGUAGE").env_remove("LC_ALL").env_remove("LC_MESSAGES");
    command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
    command
}

pub fn output_in(folder: &Path, arguments: &str, input: &[u8]) -> Output {
    let mut command = command();
    command.current_dir(folder).args(arguments.split_whitespace());
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    // It may refuse the input before it has all been written.
    _ = child.stdin.take().unwrap().write_all(input);
    child.wait_with_output().unwrap()
}

pub fn output(arguments: &str, input: impl AsRef<[u8]>) -> Output {
    output_in(&std::env::temp_dir(), arguments, input.as_ref())
}

pub fn json_of(output: &Output) -> Value {
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    serde_json::from_slice(&output.stdout).unwrap()
}

pub fn json_output(arguments: &str, input: impl AsRef<[u8]>) -> Value {
    json_of(&output(arguments, input))
}

/// Asserts that the program rejects the input, and returns the error message.
pub fn error_message(arguments: &str, input: impl AsRef<[u8]>) -> String {
    let output = output(arguments, input);
    let message = String::from_utf8(output.stderr).unwrap();
    assert_eq!((output.status.code(), output.stdout.len()), (Some(2), 0), "{arguments}: {message}");
    assert!(!message.contains('⟦'), "{message}");
    message
}

/// Runs `recess run`. Rows of the position are separated by `/` and lines of the script by `,`.
pub fn run(setup: &str, position: &str, script: &str) -> Value {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("position"), position.replace('/', "\n")).unwrap();
    let from = if position.is_empty() { "" } else { "--position position" };
    let seed = if setup.contains("--seed") { "" } else { "--seed 1" };
    json_of(&output_in(
        folder.path(),
        &format!("run {setup} {seed} {from} --script -"),
        script.replace(',', "\n").as_bytes(),
    ))
}

/// Compares only the fields that `expected` has.
#[track_caller]
pub fn assert_fields(state: &Value, expected: Value) {
    for (field, value) in expected.as_object().unwrap() {
        assert_eq!(&state[field], value, "{field} of {state}");
    }
}

pub fn vectors(name: &str) -> Vec<Value> {
    let text = fs::read_to_string(format!("{}/tests/vectors/{name}.jsonl", env!("CARGO_MANIFEST_DIR"))).unwrap();
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

pub fn lines_of(rows: &Value) -> String {
    rows.as_array().unwrap().iter().map(|row| format!("{}\n", row.as_str().unwrap())).collect()
}

/// Builds a checkers position from the holes of each seat in turn.
pub fn star(seats: &[&[usize]]) -> String {
    let owner =
        |hole| seats.iter().position(|holes| holes.contains(&hole)).map_or('.', |seat| (b'1' + seat as u8).into());
    (0..121).map(owner).collect()
}
