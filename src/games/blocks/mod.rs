//! Falling blocks: fill rows with tetrominoes.

pub mod entities;
pub mod tbp;
pub mod ui;
pub mod view;
