//! `winmine`: the window.

#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    winmine::cli::window_main()
}
