//! What the program needs from the computer: storage, sockets, background tasks, the clipboard and frame scheduling.
//!
//! `desktop` and `browser` have the same items, and only one of them is built.

#[cfg(target_family = "wasm")]
mod browser;
pub mod client;
#[cfg(not(target_family = "wasm"))]
mod desktop;
pub mod redraw;
pub mod storage;
pub mod task;

#[cfg(target_family = "wasm")]
pub use self::browser::*;
#[cfg(not(target_family = "wasm"))]
pub use self::desktop::*;

pub const IS_BROWSER: bool = cfg!(target_family = "wasm");
