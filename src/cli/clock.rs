//! The real clock. It counts all time but a suspend of the machine: a stopped process, or a blocked
//! event loop, leaves the board in view.

use std::cell::Cell;
use std::time::{Duration, Instant};

use crate::app::Clock;

/// A smaller difference between the two clocks is their resolution or their drift.
const MIN_SUSPEND_TIME: Duration = Duration::from_secs(1);

/// Two clocks, each from any origin, read at one moment.
#[derive(Clone, Copy, Debug, Default)]
struct Reading {
    /// Stands still while the machine is suspended.
    awake: Duration,
    total: Duration,
}

/// `Instant` is the precise clock. It counts a suspend on Windows and not on Unix, and the system
/// supplies the other kind.
fn read_clocks(instant: Duration) -> Reading {
    cfg_select! {
        windows => {
            let ticks = winsafe::QueryUnbiasedInterruptTime();
            let awake = ticks.map_or(instant, |ticks| Duration::from_nanos(ticks * 100));
            Reading { awake, total: instant }
        }
        any(target_os = "linux", target_os = "macos") => {
            use rustix::time::{ClockId, clock_gettime};
            #[cfg(target_os = "linux")]
            let time = clock_gettime(ClockId::Boottime);
            #[cfg(target_os = "macos")]
            let time = clock_gettime(ClockId::Monotonic);
            Reading { awake: instant, total: time.try_into().unwrap_or_default() }
        }
        _ => Reading { awake: instant, total: instant },
    }
}

/// For how long the machine was suspended between two readings.
fn measure_suspend(earlier: Reading, later: Reading) -> Duration {
    let suspend = later
        .total
        .saturating_sub(earlier.total)
        .saturating_sub(later.awake.saturating_sub(earlier.awake));
    if suspend < MIN_SUSPEND_TIME {
        Duration::ZERO
    } else {
        suspend
    }
}

pub struct SystemClock {
    origin: Instant,
    last_reading: Cell<Reading>,
    suspended_time: Cell<Duration>,
}

impl SystemClock {
    pub fn new() -> Self {
        Self {
            origin: Instant::now(),
            last_reading: Cell::new(read_clocks(Duration::ZERO)),
            suspended_time: Cell::default(),
        }
    }

    /// Brings `suspended_time` up to date, and returns `Instant`'s time since `origin`.
    fn update(&self) -> Duration {
        loop {
            let instant = self.origin.elapsed();
            let reading = read_clocks(instant);
            // A process that is stopped between the two reads would look suspended.
            if self.origin.elapsed() - instant < MIN_SUSPEND_TIME / 2 {
                let suspend = measure_suspend(self.last_reading.replace(reading), reading);
                self.suspended_time.update(|total| total + suspend);
                return instant;
            }
        }
    }
}

impl Clock for SystemClock {
    fn now(&self) -> Duration {
        let instant = self.update();
        if cfg!(windows) {
            instant.saturating_sub(self.suspended_time.get())
        } else {
            instant
        }
    }

    fn get_suspended_time(&self) -> Duration {
        self.update();
        self.suspended_time.get()
    }

    fn date_ms(&self) -> i64 {
        jiff::Timestamp::now().as_millisecond()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn measure_ms(awake_ms: u64, total_ms: u64) -> u128 {
        let later = Reading {
            awake: Duration::from_millis(awake_ms),
            total: Duration::from_millis(total_ms),
        };
        measure_suspend(Reading::default(), later).as_millis()
    }

    #[test]
    fn a_long_gap_on_both_clocks_is_no_suspend() {
        assert_eq!(measure_ms(31_000, 31_016), 0);
    }

    #[test]
    fn a_gap_on_the_total_clock_alone_is_a_suspend() {
        assert_eq!(measure_ms(1000, 61_000), 60_000);
    }
}
