//! Chinese checkers: hop ten marbles across the star.

pub mod entities;
pub mod ui;
pub mod view;
