//! The decoder of a game in progress.

#![no_main]

use winmine::analysis::figures::Figures;
use winmine::record::codec;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok((record, _)) = codec::decode(bytes) {
        Figures::of(&record);
    }
});
