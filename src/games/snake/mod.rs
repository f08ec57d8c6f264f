//! Snake: eat, grow, and hit nothing.

pub mod bot;
pub mod play;
pub mod rules;
pub mod ui;
pub mod view;
