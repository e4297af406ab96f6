//! MBF, which Arbiter calls ABF: a board and nothing else.

use super::bytes::{Bytes, Coordinates};
use super::{Place, ReadError, text};
use crate::game::Layout;
use crate::message::msg;

pub fn read(data: &[u8]) -> Result<Layout, ReadError> {
    // Web tools pass the same bytes round as hex text.
    let hex: Result<Vec<u8>, _> = text::decode(data)
        .split_whitespace()
        .map(|pair| u8::from_str_radix(pair, 16))
        .collect();
    let mut bytes = Bytes::new(hex.as_deref().unwrap_or(data));
    let layout = bytes.board(Coordinates::ColRow)?;
    if bytes.rest().is_empty() {
        Ok(layout)
    } else {
        Err(Place::Byte(bytes.at).error(msg!("bytes-left-over")))
    }
}

pub fn write(layout: &Layout) -> Vec<u8> {
    let mut mines: Vec<[u8; 2]> = layout.mines().map(|pos| [pos.col, pos.row]).collect();
    mines.sort_unstable();
    [
        [layout.size().width(), layout.size().height()],
        (mines.len() as u16).to_be_bytes(),
    ]
    .into_iter()
    .chain(mines)
    .flatten()
    .collect()
}
