//! What a screen reader gets from the real window, over a session bus of the test's own.

use std::{
    fs::File,
    io::{BufRead, BufReader, Write},
    process::{Command, Stdio},
};

use super::{await_text_in, display::Display};
use crate::program::KillOnDrop;

#[test]
fn a_screen_reader_follows_the_focus_presses_buttons_and_hears_a_move() {
    let display = Display::open();
    let folder = tempfile::tempdir().unwrap();
    let environment = [("XDG_RUNTIME_DIR", folder.path().to_str().unwrap()), ("GSETTINGS_BACKEND", "memory")];

    let mut bus = Command::new("dbus-daemon");
    bus.args(["--session", "--nofork", "--print-address"]).envs(environment).env_remove("DISPLAY");
    let mut bus = KillOnDrop(bus.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().expect("D-Bus is installed"));
    let address = BufReader::new(bus.0.stdout.as_mut().unwrap()).lines().next().unwrap().unwrap();
    let environment = [environment[0], environment[1], ("DBUS_SESSION_BUS_ADDRESS", &address)];

    let log = folder.path().join("heard");
    let mut reader = Command::new("/usr/bin/python3");
    reader.args(["-c", include_str!("at_spi.py")]).envs(environment).env_remove("DISPLAY");
    let mut reader = KillOnDrop(reader.stdin(Stdio::piped()).stdout(File::create(&log).unwrap()).spawn().unwrap());
    let mut press = |name: &str| writeln!(reader.0.stdin.as_mut().unwrap(), "{name}").unwrap();
    await_text_in(&log, "listening");

    let window = display.start(display.recess(folder.path()).envs(environment));
    await_text_in(&log, "focused: push button Lianliankan, ");
    press("Settings");
    await_text_in(&log, "focused: slider Language: As the system");
    press("Music");
    await_text_in(&log, "pressed: toggle button Music");
    press("Back");
    await_text_in(&log, "focused: push button Settings\nsays: Recess");

    press("Chinese checkers");
    await_text_in(&log, "focused: canvas Chinese checkers board");
    window.xdotool("key n");
    await_text_in(&log, "focused: entry Your move, such as N12 M13");
    window.xdotool("key n 1 2 m 1 3 Return");
    await_text_in(&log, "says: Red: N12 to M13");
    await_text_in(&log, "Blue: ");
}
