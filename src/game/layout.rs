//! Where the mines are.

use crate::grid::{Grid, Pos, Size, Spec, SpecError};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    spec: Spec,
    mines: Grid<bool>,
    counts: Grid<u8>,
}

impl Layout {
    /// Fails if no cell is free.
    pub fn new(mines: Grid<bool>) -> Result<Self, SpecError> {
        let spec = Spec::new(
            mines.size(),
            mines.cells().iter().filter(|&&mine| mine).count(),
        )?;
        Ok(Self {
            spec,
            counts: mines.block_counts(),
            mines,
        })
    }

    /// Reads a bit a cell, row after row, high bit first. Missing bits are safe cells.
    pub fn from_bits(size: Size, bits: &[u8]) -> Result<Self, SpecError> {
        let bit = |index: usize| {
            bits.get(index / 8)
                .is_some_and(|byte| byte & (0x80 >> (index % 8)) != 0)
        };
        Self::new(Grid::from_fn(size, |pos| bit(size.index(pos))))
    }

    pub fn to_bits(&self) -> Vec<u8> {
        let byte = |cells: &[bool]| {
            cells
                .iter()
                .zip(0..)
                .map(|(&mine, i)| u8::from(mine) << (7 - i))
                .sum::<u8>()
        };
        self.mines.cells().chunks(8).map(byte).collect()
    }

    pub fn spec(&self) -> Spec {
        self.spec
    }

    pub fn size(&self) -> Size {
        self.spec.size()
    }

    pub fn is_mine(&self, pos: Pos) -> bool {
        self.mines[pos]
    }

    /// The number that a safe cell shows.
    pub fn number(&self, pos: Pos) -> u8 {
        self.counts[pos]
    }

    pub fn mines(&self) -> impl Iterator<Item = Pos> {
        self.size().positions().filter(|&pos| self.mines[pos])
    }

    /// A line a row: `*` for a mine and `.` for a safe cell.
    pub fn rows(&self) -> Vec<String> {
        let line = |row: &[bool]| {
            row.iter()
                .map(|&mine| if mine { '*' } else { '.' })
                .collect()
        };
        self.mines.rows().map(line).collect()
    }
}
