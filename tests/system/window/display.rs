//! An X server with a window manager, and the windows of Recess on it.

use std::{
    io::{BufRead, BufReader},
    ops::Range,
    path::Path,
    process::{Command, ExitStatus, Stdio},
};

use x11rb::{
    connection::Connection,
    protocol::xproto::{ConnectionExt, CreateWindowAux, ImageFormat, WindowClass},
};

use crate::program::{KillOnDrop, command, until};

pub struct Display {
    name: String,
    _processes: [KillOnDrop; 2],
}

impl Display {
    pub fn open() -> Self {
        let arguments = ["-displayfd", "1", "-screen", "0", "1600x1000x24", "-nolisten", "tcp", "-noreset"];
        let mut server = Command::new("Xvfb");
        server.args(arguments).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut server = KillOnDrop(server.spawn().expect("Xvfb is installed"));
        let name = format!(":{}", BufReader::new(server.0.stdout.as_mut().unwrap()).lines().next().unwrap().unwrap());
        let mut manager = Command::new("openbox");
        manager.env("DISPLAY", &name).stdout(Stdio::null()).stderr(Stdio::null());
        let display = Self { name, _processes: [KillOnDrop(manager.spawn().expect("openbox is installed")), server] };
        until("the window manager", || display.run("xdotool get_desktop").is_some());
        display
    }

    /// Returns what the command printed, if it succeeded.
    pub fn run(&self, line: &str) -> Option<String> {
        let mut words = line.split_whitespace();
        let output = Command::new(words.next()?).env("DISPLAY", &self.name).args(words).output().expect(line);
        output.status.success().then(|| String::from_utf8(output.stdout).unwrap())
    }

    /// Returns a command that runs a copy of the binary, alone in an empty folder.
    pub fn recess(&self, folder: &Path) -> Command {
        let binary = folder.join("recess");
        if !binary.exists() {
            assert!(Command::new("cp").arg(command().get_program()).arg(&binary).status().unwrap().success());
        }
        let mut command = Command::new(binary);
        command.current_dir(folder).args(["--saves", "saves", "--mute"]).env("LC_ALL", "C.UTF-8");
        command.env("DISPLAY", &self.name).env_remove("WAYLAND_DISPLAY").env_remove("LANGUAGE");
        command
    }

    /// Waits until its window has the focus.
    pub fn start(&self, command: &mut Command) -> Window<'_> {
        let program = KillOnDrop(command.spawn().unwrap());
        let focus = || self.run("xdotool getactivewindow getwindowpid").and_then(|pid| pid.trim().parse().ok());
        until("the window", || focus() == Some(program.0.id()));
        let id = self.run("xdotool getactivewindow").unwrap().trim().parse().unwrap();
        Window { display: self, id, program }
    }
}

pub struct Window<'a> {
    display: &'a Display,
    id: u32,
    pub program: KillOnDrop,
}

/// Columns and rows of a window, in pixels.
pub type Area = [Range<i16>; 2];

#[derive(PartialEq)]
pub struct Picture(Vec<[u8; 4]>);

impl Picture {
    pub fn share_bright(&self) -> f32 {
        self.0.iter().filter(|pixel| pixel[..3].iter().any(|&part| part > 150)).count() as f32 / self.0.len() as f32
    }

    pub fn share_different(&self, other: &Self) -> f32 {
        self.0.iter().zip(&other.0).filter(|(own, other)| own != other).count() as f32 / self.0.len() as f32
    }
}

impl Window<'_> {
    pub fn picture(&self, [columns, rows]: &Area) -> Picture {
        let (server, _) = x11rb::connect(Some(&self.display.name)).unwrap();
        let (width, height) = (columns.len() as u16, rows.len() as u16);
        let image = server.get_image(ImageFormat::Z_PIXMAP, self.id, columns.start, rows.start, width, height, !0);
        Picture(image.unwrap().reply().unwrap().data.as_chunks().0.to_vec())
    }

    /// The theme is dark, so a bright area means that something has been drawn there.
    pub fn await_bright(&self, area: &Area, share: f32) {
        until("the picture", || self.picture(area).share_bright() > share);
    }

    /// Waits until nothing has moved for two seconds.
    pub fn picture_at_rest(&self, area: &Area) -> Picture {
        let mut last = self.picture(area);
        until("a still picture", || {
            std::thread::sleep(std::time::Duration::from_secs(2));
            std::mem::replace(&mut last, self.picture(area)) == last
        });
        last
    }

    /// Lays another window over this one, and takes it away again.
    pub fn cover_and_uncover(&self) {
        let (server, screen) = x11rb::connect(Some(&self.display.name)).unwrap();
        let cover = server.generate_id().unwrap();
        let root = server.setup().roots[screen].root;
        let options = CreateWindowAux::new().override_redirect(1).background_pixel(0xff_00ff);
        server.create_window(0, cover, root, 0, 0, 900, 700, 0, WindowClass::INPUT_OUTPUT, 0, &options).unwrap();
        server.map_window(cover).unwrap().check().unwrap();
        server.destroy_window(cover).unwrap().check().unwrap();
    }

    pub fn resize(&self, width: u16, height: u16) {
        self.xdotool(&format!("windowsize --sync {} {width} {height}", self.id));
    }

    pub fn xdotool(&self, arguments: &str) {
        self.display.run(&format!("xdotool {arguments}")).expect(arguments);
    }

    pub fn point_at(&self, x: u16, y: u16) {
        self.xdotool(&format!("mousemove --window {} {x} {y}", self.id));
    }

    pub fn press_ctrl_c(mut self) -> ExitStatus {
        self.display.run(&format!("kill -INT {}", self.program.0.id())).unwrap();
        until("the exit", || self.program.0.try_wait().unwrap().is_some());
        self.program.0.wait().unwrap()
    }
}
