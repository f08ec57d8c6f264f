//! Every test, in one binary: each further one would link Bevy again.

mod assets;
mod autopilot;
mod blocks_bot;
mod bots;
mod command_line;
mod languages;
mod layers;
mod limits;
mod monkey;
mod mutations;
mod online;
mod persistence;
mod play;
mod program;
mod properties;
mod rules;
mod screens;
mod solver;
mod test_app;
mod window;
