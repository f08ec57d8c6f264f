//! Lianliankan: join equal tiles by paths of at most two turns.

pub mod entities;
pub mod ui;
pub mod view;
