//! A real-time match over a network.
//!
//! Each seat has a stream of timed commands, and a time before which it will add no more. The true game is all the
//! streams merged by time, so it is settled up to the earliest of those times. What lies beyond is shown in one of two
//! ways. Where each seat has a board of its own, each board runs on its own clock, and nothing is ever taken back.
//! On a shared board the game is predicted, and played again from the settled time whenever a command arrives.

mod client;
mod client_clock;
mod messages;
mod server;
mod server_bots;
mod server_clock;
mod streams;

pub use self::{
    client::{AnyClientMatch, ClientMatch, GameRunner},
    messages::{ActionBatch, Resume, SeatActions, StoredActions},
    server_bots::{BotSearch, FinishedSearch},
};
pub(crate) use self::{
    server::{AnyServerMatch, Audience, ServerMatch},
    server_clock::Attendance,
};
