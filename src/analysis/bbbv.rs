//! The figures of a layout: openings, islands and 3BV.

use crate::game::{Game, Layout};
use crate::grid::{Grid, Pos};

/// What a cell adds to the 3BV.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    /// A mine, or a number that some opening reveals.
    Nothing,
    /// A zero of the opening with this index.
    Opening(u16),
    /// A number with no zero beside it, which takes a click of its own.
    Lone,
}

#[derive(Clone, Debug)]
pub struct Survey {
    pub parts: Grid<Part>,
    pub openings: u32,
    pub islands: u32,
    /// The fewest left clicks that clear the board.
    pub bbbv: u32,
}

/// Calls `visit` with each set cell and the index of its connected group. Returns the groups.
fn connect(mut cells: Grid<bool>, mut visit: impl FnMut(Pos, u16)) -> u32 {
    let size = cells.size();
    let mut groups = 0;
    let mut waiting = Vec::new();
    for start in size.positions() {
        if !std::mem::take(&mut cells[start]) {
            continue;
        }
        waiting.push(start);
        while let Some(pos) = waiting.pop() {
            visit(pos, groups);
            waiting.extend(
                size.block(pos)
                    .filter(|&near| std::mem::take(&mut cells[near])),
            );
        }
        groups += 1;
    }
    groups.into()
}

impl Survey {
    pub fn of(layout: &Layout) -> Self {
        let size = layout.size();
        let zeros = Grid::from_fn(size, |pos| layout.number(pos) == 0);
        let zeros_near = zeros.block_counts();
        let mut parts = Grid::filled(size, Part::Nothing);
        let openings = connect(zeros, |pos, index| parts[pos] = Part::Opening(index));
        let mut bbbv = openings;
        let islands = connect(
            Grid::from_fn(size, |pos| !layout.is_mine(pos) && zeros_near[pos] == 0),
            |pos, _| {
                parts[pos] = Part::Lone;
                bbbv += 1;
            },
        );
        Self {
            parts,
            openings,
            islands,
            bbbv,
        }
    }

    /// The open lone numbers, and the openings whose zeros are all open.
    pub fn solved_bbbv(&self, game: &Game) -> u32 {
        let mut is_solved = vec![true; self.openings as usize];
        let mut lone = 0;
        for pos in game.size().positions() {
            let is_open = game.cell(pos).number().is_some();
            match self.parts[pos] {
                Part::Opening(index) => is_solved[usize::from(index)] &= is_open,
                Part::Lone => lone += u32::from(is_open),
                Part::Nothing => {}
            }
        }
        lone + is_solved.into_iter().map(u32::from).sum::<u32>()
    }
}
