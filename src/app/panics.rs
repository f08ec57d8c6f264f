//! For libraries that report a fault only by panicking.

use std::panic::{self, AssertUnwindSafe};

/// The error is the panic's message, which is not printed.
pub fn catch_panic<T>(work: impl FnOnce() -> T) -> Result<T, String> {
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let outcome = panic::catch_unwind(AssertUnwindSafe(work));
    panic::set_hook(usual_hook);
    outcome.map_err(|payload| {
        let message = payload.downcast_ref::<String>().map(String::as_str).or(payload.downcast_ref::<&str>().copied());
        message.unwrap_or_default().to_owned()
    })
}
