//! The reader of board links. Each board is written as a link that reads back the same.

#![no_main]

use winmine::formats::{link, text};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for board in link::read_boards(&text::decode(bytes)).unwrap_or_default() {
        let written =
            link::write(&board.layout, board.start_cell).expect("a link's board fits a link");
        assert_eq!(link::read_boards(&written), Ok(vec![board]));
    }
});
