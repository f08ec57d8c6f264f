//! Catches panics from libraries that have no other way to report an error.

use std::panic::{self, AssertUnwindSafe};

/// Runs `work`. If it panics, the message is returned as the error and is not printed.
pub fn catch_panic<T>(work: impl FnOnce() -> T) -> Result<T, String> {
    let previous_hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let outcome = panic::catch_unwind(AssertUnwindSafe(work));
    panic::set_hook(previous_hook);
    outcome.map_err(|payload| {
        let message = payload.downcast_ref::<String>().map(String::as_str).or(payload.downcast_ref::<&str>().copied());
        message.unwrap_or_default().to_owned()
    })
}
