//! Reads the best times in other programs' score files.

mod original;
mod other_programs;
mod score;

pub use score::HighScore;

use super::ReadError;
use crate::record::NAME_LENGTH;

/// The best time on each board. `None` if it is no file of times.
pub fn read(file_name: &str, source: &str) -> Option<Result<Vec<HighScore>, ReadError>> {
    let others = || {
        let found = [
            other_programs::parse_arbiter_scores(source),
            other_programs::parse_kmines_scores(source),
            other_programs::parse_gnome_scores(file_name, source),
        ]
        .concat();
        (!found.is_empty() || source.contains("[KHighscore_")).then_some(Ok(found))
    };
    let best_of_each = |mut times: Vec<HighScore>| {
        times.sort_by_key(|time| (time.spec, time.time_ms));
        times.dedup_by_key(|time| time.spec);
        times
            .iter_mut()
            .for_each(|time| time.name = time.name.chars().take(NAME_LENGTH).collect());
        times
    };
    Some(
        original::parse_scores(source)
            .or_else(others)?
            .map(best_of_each),
    )
}
