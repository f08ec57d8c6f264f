//! The `recess` program.

fn main() -> std::process::ExitCode {
    recess::cli::run()
}
