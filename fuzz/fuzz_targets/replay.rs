//! Every replay and board reader, through detection by contents. What is read is saved again.

#![no_main]

use winmine::analysis::figures::Figures;
use winmine::formats::{self, Format, detection};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // The first byte chooses the file's extension.
    let Some((&selector, bytes)) = bytes.split_first() else {
        return;
    };
    let named_format = Format::EXTENSIONS
        .get(usize::from(selector))
        .map(|known| known.1);
    detection::is_replay_prefix(bytes);
    for loaded in detection::read_any(named_format, bytes).unwrap_or_default() {
        let figures = Figures::of(&loaded.record).expect("a loaded record has a layout");
        if let Ok(saved) = formats::write(
            Format::Evf,
            &loaded.record,
            &figures.layout,
            figures.summary(),
        ) {
            formats::read(Format::Evf, &saved).expect("our own file is readable");
        }
    }
});
