//! `winmine-cli`: the console games and the tools.

fn main() -> std::process::ExitCode {
    winmine::cli::console_main()
}
