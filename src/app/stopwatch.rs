//! The time that a game has run, with its pauses left out.

use std::time::Duration;

#[derive(Clone, Copy, Debug)]
pub struct Stopwatch {
    /// The time before the last start.
    banked: Duration,
    running_since: Option<Duration>,
}

impl Stopwatch {
    pub fn stopped_at(time_ms: u32) -> Self {
        Self {
            banked: Duration::from_millis(time_ms.into()),
            running_since: None,
        }
    }

    pub fn is_running(self) -> bool {
        self.running_since.is_some()
    }

    fn elapsed(self, now: Duration) -> Duration {
        self.banked
            + self
                .running_since
                .map_or(Duration::ZERO, |since| now.saturating_sub(since))
    }

    pub fn time_ms(self, now: Duration) -> u32 {
        self.elapsed(now).as_millis().try_into().unwrap_or(u32::MAX)
    }

    pub fn set_running(&mut self, is_running: bool, now: Duration) {
        if is_running != self.is_running() {
            self.banked = self.elapsed(now);
            self.running_since = is_running.then_some(now);
        }
    }
}
