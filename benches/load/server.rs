//! The server's process, and the connections to it.

use std::{
    fs,
    io::{BufRead, BufReader},
    process::{Child, Command, Stdio},
    time::Duration,
};

use futures_util::{SinkExt, StreamExt, future::join_all};
use recess::platform::{
    client::RoomTicket,
    socket::{Socket, connect},
};
use recess_net::{
    Invite, MatchSettings,
    protocol::{JoinMode, Reply, Request, to_json},
};
use tempfile::TempDir;

/// Rooms open this far apart.
pub const ARRIVAL_GAP: Duration = Duration::from_millis(6);

pub struct ServerProcess {
    process: Child,
    pub invite: Invite,
    pub folder: TempDir,
}

impl ServerProcess {
    pub fn start() -> Self {
        let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).expect("a folder");
        let mut command = Command::new(env!("CARGO_BIN_EXE_recess"));
        command.args(["serve", "--listen", "127.0.0.1:0", "--data"]).arg(folder.path());
        let mut process = command.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().expect("a server");
        let first_line = BufReader::new(process.stdout.take().expect("its output")).lines().next();
        let invite = first_line.and_then(|line| line.ok()?.parse().ok()).expect("an invite");
        Self { process, invite, folder }
    }

    pub fn peak_memory(&self) -> String {
        let status = fs::read_to_string(format!("/proc/{}/status", self.process.id())).unwrap_or_default();
        status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap_or("unknown").trim().to_owned()
    }
}

impl Drop for ServerProcess {
    fn drop(&mut self) {
        self.process.kill().and_then(|()| self.process.wait()).expect("its end");
    }
}

/// Runs a task for each room, all on this thread.
pub fn run_rooms<F: Future<Output: Send + 'static> + Send + 'static>(
    rooms: u32,
    room: impl Fn(u32) -> F,
) -> Vec<F::Output> {
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build().expect("a runtime");
    let outputs = runtime.block_on(async { join_all((0..rooms).map(|number| tokio::spawn(room(number)))).await });
    outputs.into_iter().map(|output| output.expect("a room that played")).collect()
}

pub async fn send(socket: &mut Socket, request: &Request) {
    socket.send(to_json(request).into()).await.expect("an open connection");
}

pub async fn receive(socket: &mut Socket) -> Option<Reply> {
    serde_json::from_str(socket.next().await.expect("an open connection").expect("a message").to_text().ok()?).ok()
}

/// Returns the connections of two players who have said that they are ready.
pub async fn open_room(invite: &Invite, number: u32, settings: &MatchSettings) -> [Socket; 2] {
    let mut sockets = [connect(invite).await.expect("a connection"), connect(invite).await.expect("a connection")];
    let mut revision = 0;
    for socket in &mut sockets {
        let hello =
            RoomTicket::new(invite.clone(), &format!("room {number}"), "load").hello(JoinMode::Seat, settings.clone());
        send(socket, &Request::Hello(hello.into())).await;
        revision = loop {
            if let Some(Reply::State(table)) = receive(socket).await {
                break table.revision;
            }
        };
    }
    for socket in &mut sockets {
        send(socket, &Request::Ready { ready: true, revision }).await;
    }
    sockets
}
