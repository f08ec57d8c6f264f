//! A real server under load, over TLS, syncing to the disk that the build is on.

mod blocks;
mod checkers;
#[path = "../parts/mod.rs"]
mod parts;
mod server;

fn main() {
    rlimit::increase_nofile_limit(4_000).expect("enough files");
    parts::run(&[("checkers", checkers::run), ("blocks", blocks::run)]);
}
