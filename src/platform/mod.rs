//! What the program needs from the computer: storage, sockets, background tasks, the clipboard and frame scheduling.

pub mod client;
pub mod clipboard;
pub mod redraw;
pub mod storage;
pub mod task;
