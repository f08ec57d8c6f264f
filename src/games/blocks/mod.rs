//! Falling blocks: fill rows with tetrominoes.

pub mod bot;
pub mod play;
pub mod rules;
pub mod ui;
pub mod view;
