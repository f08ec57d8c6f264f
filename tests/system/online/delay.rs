//! A proxy on loopback that makes a server seem far away.

use std::{
    io::{Read, Write},
    net::{Shutdown, TcpListener, TcpStream},
    sync::mpsc,
    thread,
    time::{Duration, Instant},
};

use recess_net::Invite;
use recess_rules::SeededRng;

/// Returns an invite that leads through the proxy, with a round trip of 150 ms and 30 ms of jitter each way.
pub fn delayed(invite: &Invite) -> Invite {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    let addresses = vec![listener.local_addr().unwrap().into()];
    let server = invite.address_list();
    thread::spawn(move || {
        for near in listener.incoming().flatten() {
            let Ok(far) = TcpStream::connect(&server) else { continue };
            forward(near.try_clone().unwrap(), far.try_clone().unwrap());
            forward(far, near);
        }
    });
    Invite { addresses, ..invite.clone() }
}

fn forward(mut from: TcpStream, mut to: TcpStream) {
    let (sender, chunks) = mpsc::channel::<(Instant, Vec<u8>)>();
    to.set_nodelay(true).unwrap();
    thread::spawn(move || {
        let mut rng = SeededRng::new(1);
        let mut buffer = [0; 1 << 14];
        while let Ok(length @ 1..) = from.read(&mut buffer) {
            let delay = Duration::from_millis(45 + rng.below(61) as u64);
            _ = sender.send((Instant::now() + delay, buffer[..length].to_vec()));
        }
    });
    thread::spawn(move || {
        for (due, chunk) in chunks {
            thread::sleep(due.saturating_duration_since(Instant::now()));
            _ = to.write_all(&chunk);
        }
        _ = to.shutdown(Shutdown::Write);
    });
}
