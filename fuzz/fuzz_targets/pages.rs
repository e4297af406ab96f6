//! The page parser, and the recovery of games from its rows.

#![no_main]

use std::io::Cursor;

use winmine::store::recovery::recover_items;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let counts =
        recover_items(Cursor::new(bytes), |_| Ok(())).expect("reading from memory cannot fail");
    assert!(counts.game_count <= bytes.len());
});
