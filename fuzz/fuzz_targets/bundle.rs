//! The reader of EVFS bundles.

#![no_main]

use winmine::analysis::figures::Figures;
use winmine::formats::{self, Format};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for loaded in formats::read_all(Format::Evfs, bytes).unwrap_or_default() {
        Figures::of(&loaded.record).expect("a loaded record has a layout");
    }
});
