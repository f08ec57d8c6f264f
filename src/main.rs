//! The `recess` program.

#![windows_subsystem = "windows"]

#[cfg(not(target_family = "wasm"))]
fn main() -> std::process::ExitCode {
    recess::cli::run()
}

/// This runs in the page and in each of its workers, which then call the functions of `app::browser`.
#[cfg(target_family = "wasm")]
fn main() {
    recess::app::browser::report_panics();
}
