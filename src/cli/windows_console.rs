//! On Windows the program has no console of its own, and prints in the one that it was started from.

use std::{io, os::windows::io::AsRawHandle};

use windows_sys::Win32::System::Console::{ATTACH_PARENT_PROCESS, AttachConsole};

/// Returns whether errors have somewhere to go: a terminal, a pipe or a file. From Explorer they have not.
pub(super) fn attach() -> bool {
    // SAFETY: it takes no pointer. It leaves a redirected stream as it is, and fails if the parent has no console.
    unsafe { AttachConsole(ATTACH_PARENT_PROCESS) };
    !io::stderr().as_raw_handle().is_null()
}

pub(super) fn show_error(message: &str) {
    rfd::MessageDialog::new().set_level(rfd::MessageLevel::Error).set_title("Recess").set_description(message).show();
}
