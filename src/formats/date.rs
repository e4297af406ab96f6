//! When a game was played, as replay files write it. 0 stands for unknown.

use jiff::Timestamp;
use jiff::civil::DateTime;
use jiff::tz::TimeZone;

/// Files that name no time zone are taken to be in ours.
pub fn local_ms(time: Result<DateTime, jiff::Error>) -> i64 {
    time.and_then(|time| TimeZone::system().to_timestamp(time))
        .map_or(0, Timestamp::as_millisecond)
}

/// The offset that [`local_ms`] used to arrive at `started_ms`.
pub fn get_local_offset_ms(started_ms: i64) -> i32 {
    let time = Timestamp::from_millisecond(started_ms).unwrap_or_default();
    TimeZone::system().to_offset(time).seconds() * 1000
}

/// The offset that [`parse_ms`] assumes for `text`, which is 0 if that names its own time zone.
pub fn get_assumed_offset_ms(text: &str) -> i32 {
    if text.parse::<Timestamp>().is_ok() || text.parse::<i64>().is_ok() {
        0
    } else {
        get_local_offset_ms(parse_ms(text))
    }
}

/// Reads a count since 1970 in seconds, milliseconds or microseconds. Programs differ in which
/// they write, but for any date from 1973 on the size of the number tells.
pub fn since_1970_ms(count: i64) -> i64 {
    match count {
        ..0 => 0,
        0..100_000_000_000 => count * 1000,
        100_000_000_000..100_000_000_000_000 => count,
        _ => count / 1000,
    }
}

/// Reads ISO 8601, a count since 1970, or Arbiter's `3.9.2025.17:00:08:6660`.
pub fn parse_ms(text: &str) -> i64 {
    if let Ok(time) = text.parse::<Timestamp>() {
        return time.as_millisecond();
    }
    if let Ok(count) = text.parse() {
        return since_1970_ms(count);
    }
    let arbiter = text.rsplit_once(':').map_or(text, |(time, _)| time);
    local_ms(
        text.parse()
            .or_else(|_| DateTime::strptime("%d.%m.%Y.%H:%M:%S", arbiter)),
    )
}
