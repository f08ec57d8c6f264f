//! The rules and the bots by themselves, with no Bevy to build.

mod blocks_bot;
mod blocks_handling;
mod blocks_modes;
mod blocks_practice;
mod blocks_rule_sets;
mod checkers_bots;
mod checkers_modes;
mod fairness;
mod jobs;
mod link;
mod link_solver;
mod link_specials;
mod matches;
mod notation;
mod snake_bots;
mod snake_twists;
mod support;
mod word_lists;
