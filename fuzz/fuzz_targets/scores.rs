//! The readers of other programs' best times.

#![no_main]

use winmine::formats::{high_scores, text};
use winmine::record::NAME_LENGTH;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // GNOME Mines names a score file after its board.
    if let Some(Ok(times)) = high_scores::read("8-8-10", &text::decode_code_page(bytes)) {
        for time in times {
            assert!(time.time_ms > 0);
            assert!(time.name.chars().count() <= NAME_LENGTH);
        }
    }
});
