//! Recess (课间): Lianliankan, falling blocks, Snake and Chinese checkers in one program.
//!
//! The modules are public for the tests and benchmarks, and are not a stable interface.
//! Each imports only those below it in this list: `cli`, `app`, `window`, `games`, `screens`, `session`, `ui`, `platform`.

// A Bevy system names in its signature all that it touches.
#![allow(clippy::type_complexity)]

pub mod app;
#[cfg(not(target_family = "wasm"))]
pub mod cli;
pub mod games;
pub mod platform;
pub mod screens;
pub mod session;
pub mod ui;
pub mod window;
