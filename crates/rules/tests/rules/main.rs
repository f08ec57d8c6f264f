//! The rules and the bots by themselves, with no Bevy to build.

mod blocks_bot;
mod checkers_bots;
mod fairness;
mod jobs;
mod link;
mod link_solver;
mod matches;
mod snake_bots;
mod support;
