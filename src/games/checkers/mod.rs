//! Chinese checkers: hop ten marbles across the star.

pub mod bot;
pub mod play;
pub mod rules;
pub mod ui;
pub mod view;
