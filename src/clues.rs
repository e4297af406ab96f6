//! What the player has seen. Holds neither mines nor marks, so whoever reads it cannot cheat.

use crate::grid::{Grid, Pos, Size};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clues {
    /// The number on each open cell.
    pub numbers: Grid<Option<u8>>,
    /// The mines on the whole board.
    pub mines: usize,
}

impl Clues {
    pub fn size(&self) -> Size {
        self.numbers.size()
    }

    pub fn covered(&self) -> impl Iterator<Item = Pos> {
        self.size()
            .positions()
            .filter(|&pos| self.numbers[pos].is_none())
    }
}
