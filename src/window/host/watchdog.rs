//! Wakes the event loop when it has missed a deadline. While a title bar is held or a border is
//! dragged, Windows runs a modal loop in which winit delivers events but has no timer.

use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

/// The event loop's own timer gets this long to act first.
const GRACE_PERIOD: Duration = Duration::from_millis(15);

pub struct Watchdog {
    deadlines: Sender<Option<Instant>>,
}

impl Watchdog {
    pub fn start(wake: impl Fn() + Send + 'static) -> Self {
        let (sender, deadlines) = mpsc::channel();
        thread::spawn(move || {
            let mut deadline: Option<Instant> = None;
            loop {
                let timeout = deadline.map_or(Duration::MAX, |deadline| {
                    (deadline + GRACE_PERIOD).saturating_duration_since(Instant::now())
                });
                deadline = match deadlines.recv_timeout(timeout) {
                    Ok(next_deadline) => next_deadline,
                    Err(RecvTimeoutError::Timeout) => {
                        wake();
                        None
                    }
                    Err(RecvTimeoutError::Disconnected) => return,
                };
            }
        });
        Self { deadlines: sender }
    }

    /// Replaces the deadline that was set before.
    pub fn set_deadline(&self, deadline: Option<Instant>) {
        _ = self.deadlines.send(deadline);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_latest_deadline_wakes_and_only_once() {
        let (sender, wakes) = mpsc::channel();
        let watchdog = Watchdog::start(move || sender.send(()).unwrap());
        watchdog.set_deadline(Some(Instant::now() + Duration::from_hours(1)));
        watchdog.set_deadline(Some(Instant::now()));
        wakes.recv_timeout(Duration::from_mins(1)).unwrap();
        drop(watchdog);
        assert_eq!(wakes.iter().count(), 0);
    }
}
