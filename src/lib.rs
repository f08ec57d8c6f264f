//! Recess (课间): Lianliankan, falling blocks, Snake and Chinese checkers in one desktop program.
//!
//! The library is the program: [`main`] is all that it promises.

// A Bevy system names in its signature all that it touches.
#![allow(clippy::type_complexity)]

mod app;
mod cli;
mod games;
mod kit;
mod net;
mod shell;
mod store;

/// For `tests/` and `benches/`. Nothing in it is a promise.
#[cfg(feature = "internals")]
#[doc(hidden)]
pub mod internals {
    pub mod app {
        pub use crate::app::*;
    }
    pub mod games {
        pub use crate::games::*;
    }
    pub mod kit {
        pub use crate::kit::*;
    }
    pub mod net {
        pub use crate::net::*;
    }
    pub mod shell {
        pub use crate::shell::*;
    }
    pub mod store {
        pub use crate::store::*;
    }
}

/// Does what the process's command line asks, and gives its exit status.
pub fn main() -> std::process::ExitCode {
    cli::run()
}
