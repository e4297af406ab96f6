//! Takes the terminal over, and gives it back on every way out: the end, an error, a panic
//! or a signal.

use std::io::{self, IsTerminal, stdout};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;

use crossterm::event::{
    DisableFocusChange, DisableMouseCapture, EnableFocusChange, EnableMouseCapture,
};
use crossterm::terminal::{
    self, DisableLineWrap, EnableLineWrap, EnterAlternateScreen, LeaveAlternateScreen,
};
use crossterm::{cursor, execute};

pub struct RawMode {
    is_signalled: Arc<AtomicBool>,
}

fn restore() {
    if terminal::is_raw_mode_enabled().unwrap_or(true) {
        _ = execute!(
            stdout(),
            DisableMouseCapture,
            DisableFocusChange,
            EnableLineWrap,
            cursor::Show,
            LeaveAlternateScreen
        );
        _ = terminal::disable_raw_mode();
    }
}

impl RawMode {
    pub fn begin() -> io::Result<Self> {
        let raw_mode = Self {
            is_signalled: Arc::default(),
        };
        #[cfg(unix)]
        for &signal in signal_hook::consts::TERM_SIGNALS {
            signal_hook::flag::register(signal, raw_mode.is_signalled.clone())?;
        }
        // A panic's message has to come after the screen is given back, or it is wiped. A panic on
        // another thread is caught there and shown as a notice, and the game goes on.
        let report = std::panic::take_hook();
        let game_thread_id = thread::current().id();
        std::panic::set_hook(Box::new(move |info| {
            if thread::current().id() == game_thread_id {
                restore();
                report(info);
            }
        }));
        terminal::enable_raw_mode()?;
        execute!(
            stdout(),
            EnterAlternateScreen,
            DisableLineWrap,
            EnableMouseCapture,
            EnableFocusChange
        )?;
        Ok(raw_mode)
    }

    /// Whether a signal has asked for the end, or the terminal has gone.
    pub fn is_over(&self) -> bool {
        self.is_signalled.load(Ordering::Relaxed) || !stdout().is_terminal()
    }
}

impl Drop for RawMode {
    fn drop(&mut self) {
        restore();
    }
}

#[cfg(all(test, unix))]
mod tests {
    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    use super::*;

    /// Set in the copy of this test that runs in a pseudo-terminal.
    const CHILD_VARIABLE: &str = "WINMINE_RAW_MODE_CHILD";

    #[test]
    fn a_panic_on_another_thread_leaves_raw_mode_on() {
        if std::env::var_os(CHILD_VARIABLE).is_some() {
            let _raw_mode = RawMode::begin().unwrap();
            assert!(thread::spawn(|| panic!("on purpose")).join().is_err());
            assert!(terminal::is_raw_mode_enabled().unwrap());
            return;
        }
        let mut command = CommandBuilder::new(std::env::current_exe().unwrap());
        command.args(["--exact", thread::current().name().unwrap()]);
        command.env(CHILD_VARIABLE, "1");
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut child = pty.slave.spawn_command(command).unwrap();
        drop(pty.slave);
        let mut output = Vec::new();
        // Reading fails on some systems once the child has closed the terminal.
        _ = io::copy(&mut pty.master.try_clone_reader().unwrap(), &mut output);
        let output = String::from_utf8_lossy(&output);
        assert!(child.wait().unwrap().success(), "{output}");
        assert!(output.contains("1 passed"), "{output}");
    }
}
