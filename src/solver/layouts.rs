//! Lists every layout of a small set of cells. A layout is a `u64` with a bit for each cell that
//! is a mine.

use std::rc::Rc;

use super::component::Component;
use super::knowledge::At;

pub const MOST_CELLS: usize = 64;

/// A cell's bit in a layout of `cells`, or 0 if it is not one of them.
pub fn bit_of(cells: &[At], at: At) -> u64 {
    cells
        .iter()
        .position(|&cell| cell == at)
        .map_or(0, |index| 1 << index)
}

/// Cells whose mines can be placed without regard to any others, but for the total.
enum Piece<'a> {
    Component(&'a Component<f64>),
    /// The bit of a cell that touches no clue.
    Loose(u64),
}

impl Piece<'_> {
    /// Each number of mines that it can hold.
    fn totals(&self) -> Vec<usize> {
        match self {
            Self::Component(part) => {
                let counted = (part.least()..).zip(part.ways());
                counted
                    .filter(|(_, ways)| **ways > 0.0)
                    .map(|(total, _)| total)
                    .collect()
            }
            Self::Loose(_) => vec![0, 1],
        }
    }

    fn layouts(&self, total: usize, cells: &[At]) -> Vec<u64> {
        match *self {
            Self::Component(part) => part.layouts(total, &|at| bit_of(cells, at)),
            Self::Loose(bit) => vec![if total == 0 { 0 } else { bit }],
        }
    }
}

/// Every way to put `mines` mines in `cells`, which are the components' cells and maybe others.
///
/// Layouts are built up piece by piece. A part-built one is kept only if the pieces still to come
/// can hold exactly the mines that it leaves, so no work goes into dead ends.
pub fn list(cells: &[At], parts: &[Rc<Component<f64>>], mines: usize) -> Vec<u64> {
    let in_parts: u64 = parts
        .iter()
        .flat_map(|part| part.cells())
        .map(|at| bit_of(cells, at))
        .sum();
    let loose = (0..cells.len())
        .map(|index| 1 << index)
        .filter(|bit| bit & in_parts == 0);
    let pieces: Vec<Piece> = parts
        .iter()
        .map(|part| Piece::Component(part))
        .chain(loose.map(Piece::Loose))
        .collect();

    // Bit `n` of `later[i]` is set if the pieces after piece `i` can hold `n` mines between them.
    let mut later = vec![1_u128; pieces.len()];
    for index in (1..pieces.len()).rev() {
        let totals = pieces[index].totals().into_iter();
        later[index - 1] = totals.fold(0, |all, total| all | later[index] << total);
    }

    let mut layouts = vec![0_u64];
    for (piece, later) in pieces.iter().zip(later) {
        let mut longer = Vec::new();
        for total in piece.totals() {
            let leaves_a_fit = |layout: &&u64| {
                let left = mines.checked_sub(layout.count_ones() as usize + total);
                left.is_some_and(|left| later >> left & 1 == 1)
            };
            let mut fitting = layouts.iter().filter(leaves_a_fit).peekable();
            if fitting.peek().is_some() {
                let choices = piece.layouts(total, cells);
                longer.extend(
                    fitting.flat_map(|layout| choices.iter().map(move |choice| layout | choice)),
                );
            }
        }
        layouts = longer;
    }
    layouts
}
