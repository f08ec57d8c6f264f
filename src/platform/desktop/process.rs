//! Another program, spoken to in lines on its standard input and output.

use std::{
    io::{self, BufRead, BufReader, Read, Write},
    path::{Path, PathBuf},
    process::{Child, Command, Stdio},
    sync::{
        Mutex,
        mpsc::{self, Receiver, RecvTimeoutError, SyncSender},
    },
    thread,
    time::Duration,
};

use recess_rules::{LocalizedText, describe_io_error, tr};

const MAX_LINE_LENGTH: u64 = 1 << 20;
/// A program that has this many lines unread is not listening, and further ones are dropped.
const MAX_WAITING_LINES: usize = 1_024;

/// Without this flag, Windows opens a console window for the program.
#[cfg(windows)]
const CREATE_NO_WINDOW: u32 = 0x0800_0000;

pub struct LineProcess {
    child: Child,
    /// Threads do the reading and writing, so that a program that does neither holds nobody up.
    input: SyncSender<String>,
    /// The mutex only makes it `Sync`.
    output: Mutex<Receiver<Vec<u8>>>,
}

impl LineProcess {
    /// The command is split into words as a shell would, but no shell runs it.
    pub fn launch(command: &str) -> Result<Self, LocalizedText> {
        let failure = |detail: LocalizedText| {
            tr!("tbp-not-started", command = command.escape_debug().to_string(), detail = detail)
        };
        // On Windows a backslash separates folders, and escapes nothing.
        let escaped = if cfg!(windows) { command.replace('\\', r"\\") } else { command.to_owned() };
        let words: Vec<PathBuf> = shlex::split(&escaped).unwrap_or_default().iter().map(expand_home).collect();
        let (name, arguments) = words.split_first().ok_or_else(|| tr!("tbp-no-command"))?;
        let mut program = Command::new(name);
        #[cfg(windows)]
        std::os::windows::process::CommandExt::creation_flags(&mut program, CREATE_NO_WINDOW);
        let spawned = program.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut child = spawned.map_err(|error| failure(describe_io_error(error.kind())))?;
        let (input, to_write) = mpsc::sync_channel::<String>(MAX_WAITING_LINES);
        let (read, output) = mpsc::sync_channel(16);
        if let Some((mut stdin, stdout)) = child.stdin.take().zip(child.stdout.take()) {
            thread::spawn(move || to_write.into_iter().try_for_each(|line| stdin.write_all((line + "\n").as_bytes())));
            thread::spawn(move || {
                lines(BufReader::new(stdout)).map_while(Result::ok).all(|line| read.send(line).is_ok())
            });
        }
        Ok(Self { child, input, output: Mutex::new(output) })
    }

    pub fn send(&self, line: String) {
        // If the program has exited, its output ends too, and `receive` reports that.
        _ = self.input.try_send(line);
    }

    pub fn receive(&self, timeout: Duration) -> Result<Vec<u8>, RecvTimeoutError> {
        self.output.lock().map_err(|_| RecvTimeoutError::Disconnected)?.recv_timeout(timeout)
    }
}

impl Drop for LineProcess {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

/// Expands a leading `~`, as a shell would.
fn expand_home(word: impl AsRef<Path>) -> PathBuf {
    match (word.as_ref().strip_prefix("~"), std::env::home_dir()) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => word.as_ref().to_owned(),
    }
}

/// A line that is too long is an error, so that it is never held in memory.
pub fn lines(mut input: impl BufRead) -> impl Iterator<Item = io::Result<Vec<u8>>> {
    std::iter::from_fn(move || {
        let mut line = Vec::new();
        match input.by_ref().take(MAX_LINE_LENGTH).read_until(b'\n', &mut line) {
            Ok(0) => None,
            Ok(length) if length as u64 == MAX_LINE_LENGTH => Some(Err(io::ErrorKind::FileTooLarge.into())),
            read => Some(read.map(|_| line)),
        }
    })
}
