//! The deterministic rules of the four games, and their bots. This crate uses neither Bevy nor any I/O.

pub mod blocks;
pub mod checkers;
mod common;
pub mod link;
pub mod snake;

pub use common::*;
