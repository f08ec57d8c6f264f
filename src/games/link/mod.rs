//! Lianliankan: join equal tiles by paths of at most two turns.

pub mod bot;
pub mod play;
pub mod rules;
pub mod ui;
pub mod view;
