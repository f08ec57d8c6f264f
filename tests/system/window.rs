//! The real window, under Xvfb, with real key presses and clicks from xdotool.

use std::{
    fs,
    io::{BufRead, BufReader},
    path::Path,
    process::{Command, Stdio},
    time::Duration,
};

use recess::internals::{
    kit::AnyPlaythrough,
    net::{
        Terms,
        protocol::{Reply, Wish},
    },
};

use crate::{
    online::Host,
    program::{Running, command, until},
};

struct Display {
    name: String,
    _processes: [Running; 2],
}

impl Display {
    fn open() -> Self {
        let arguments = ["-displayfd", "1", "-screen", "0", "1400x900x24", "-nolisten", "tcp", "-noreset"];
        let mut server = Running(
            Command::new("Xvfb")
                .args(arguments)
                .stdout(Stdio::piped())
                .stderr(Stdio::null())
                .spawn()
                .expect("Xvfb is installed"),
        );
        let name = format!(":{}", BufReader::new(server.0.stdout.as_mut().unwrap()).lines().next().unwrap().unwrap());
        let manager = Running(
            Command::new("openbox")
                .env("DISPLAY", &name)
                .stdout(Stdio::null())
                .stderr(Stdio::null())
                .spawn()
                .expect("openbox is installed"),
        );
        let display = Self { name, _processes: [manager, server] };
        until("the window manager", || display.xdotool("get_desktop"));
        display
    }

    fn xdotool(&self, arguments: &str) -> bool {
        Command::new("xdotool")
            .env("DISPLAY", &self.name)
            .args(arguments.split_whitespace())
            .output()
            .expect("xdotool is installed")
            .status
            .success()
    }

    /// A copy of the binary alone in an empty folder, with no sound device.
    fn recess(&self, folder: &Path) -> Command {
        let binary = folder.join("recess");
        if !binary.exists() {
            assert!(Command::new("cp").arg(command().get_program()).arg(&binary).status().unwrap().success());
        }
        let mut command = Command::new(binary);
        command
            .current_dir(folder)
            .args(["--saves", "saves", "--lang", "en", "--mute"])
            .env("DISPLAY", &self.name)
            .env_remove("WAYLAND_DISPLAY");
        command
    }
}

#[test]
fn each_game_starts_from_its_card_takes_a_move_and_is_saved_by_ctrl_c() {
    let (display, folder) = (Display::open(), tempfile::tempdir().unwrap());
    let games = [
        ("link", 180, "F5", "Show"),
        ("blocks", 490, "Left", "Left"),
        ("snake", 790, "Up Left", "Up"),
        ("checkers", 1100, "space space Up space", "Act"),
    ];
    for (game, card_x, keys, logged) in games {
        let saved = folder.path().join(format!("saves/games/{game}-classic.ron"));
        // The window takes no click until its first frames are drawn, so each attempt waits longer.
        let was_saved_after = |seconds: u32| {
            _ = fs::remove_dir_all(folder.path().join("saves"));
            let mut program = Running(display.recess(folder.path()).stderr(Stdio::null()).spawn().unwrap());
            until("the window", || display.xdotool("search --onlyvisible --name Recess windowfocus"));
            display.xdotool(&format!(
                "sleep {seconds} search --name Recess mousemove --window %1 {card_x} 200 sleep 0.5 click 1"
            ));
            display.xdotool(&format!("sleep {seconds} key {keys} sleep 0.5"));
            assert!(Command::new("kill").args(["-INT", &program.0.id().to_string()]).status().unwrap().success());
            until("the exit", || program.0.try_wait().unwrap().is_some());
            program.0.wait().unwrap().success() && fs::read_to_string(&saved).is_ok_and(|text| text.contains(logged))
        };
        // A snake that was charged for the wait before its first key would be dead, and not saved.
        assert!([2, 5, 10, 20].into_iter().any(was_saved_after), "{game}");
        assert!(command().args(["replay", "--check"]).arg(&saved).output().unwrap().status.success());
    }
}

#[test]
fn a_screenshot_is_taken_and_a_missing_driver_is_named() {
    let (display, folder) = (Display::open(), tempfile::tempdir().unwrap());
    let shoot = ["screenshot", "game", "checkers", "--window", "800x600", "--out", "shot.png"];
    assert!(display.recess(folder.path()).args(shoot).output().unwrap().status.success());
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
fn two_windows_play_and_chat() {
    let (display, host) = (Display::open(), Host::start());
    let mut watcher = host.guest("watcher", Wish::Watch, Terms::default());
    let windows = ["ann", "bo"].map(|name| {
        let folder = tempfile::tempdir().unwrap();
        let mut command = display.recess(folder.path());
        let program = Running(
            command.args(["join", &host.invite().to_string(), "--name", name]).stderr(Stdio::null()).spawn().unwrap(),
        );
        watcher.until(|guest| guest.table().members.iter().any(|member| member.name == name));
        (program, folder)
    });
    // A window takes no key until its first frames are drawn, so each step is tried until it shows.
    let mut press = |window: usize, keys: &str, has_shown: &dyn Fn(&crate::online::Guest) -> bool| {
        let pid = windows[window].0.0.id();
        until(keys, || {
            display.xdotool(&format!(
                "search --all --onlyvisible --pid {pid} --name Recess windowactivate --sync sleep 0.3 key --window 0 --delay 150 {keys}"
            ));
            watcher.within(Duration::from_secs(6), has_shown)
        });
    };
    press(0, "Return", &|guest| guest.table().members[1].ready);
    press(1, "Return", &|guest| guest.mirror().play.is_some());
    for window in [0, 1] {
        press(window, "space space Up space", &|guest| guest.mirror().play.as_ref().unwrap().deeds() == window + 1);
    }
    let is_greeting =
        |reply: &Reply| matches!(reply, Reply::Chat { name, text, .. } if name == "bo" && text.ends_with("mp"));
    press(1, "t m p Return", &|guest| guest.replies.iter().any(is_greeting));
}
