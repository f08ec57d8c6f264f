//! Snake: eat, grow, and hit nothing.

pub mod entities;
pub mod ui;
pub mod view;
