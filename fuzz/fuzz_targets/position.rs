//! The readers of positions: rows, `.mine`, `.board` and links.

#![no_main]

use winmine::formats::{metasweeper_board, position, text};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let source = text::decode(bytes);
    _ = metasweeper_board::read_layout(&source);
    if let Ok(parsed) = position::read(&source) {
        parsed.to_game();
        assert_eq!(
            position::read(&parsed.write()).map(|again| again.cells),
            Ok(parsed.cells)
        );
    }
});
